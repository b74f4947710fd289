"""A dictionary as the grammar sees it: each word's role, surcharge and part of speech."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from litera._native.sentences import Language
from litera.files import cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.pangram.dictionary import Dictionary
from litera.pangram.isograms import Ids
from litera.pangram.sentences.grammar import TENTHS, Grammar
from litera.pangram.sentences.readings import COST_STEP, Reader, Reading
from litera.pangram.sentences.tables import NO_ROLE, Compiler, Tables, language
from litera.runs import Runner
from litera.words.frequency import corpus_zipfs

PARTS_OF_SPEECH = {
    "verb": "VERB INFN PRED",
    "noun": "NOUN",
    "adjective": "ADJF ADJS COMP",
    "gerund": "GRND",
    "participle": "PRTF PRTS",
    "adverb": "ADVB",
    "pronoun": "NPRO",
    "numeral": "NUMR",
    "preposition": "PREP",
    "conjunction": "CONJ",
    "particle": "PRCL",
    "interjection": "INTJ",
    "other": "",
}
UNUSABLE = 5 * TENTHS
"""A dictionary word loses the readings that cost this much."""

_PART_BY_TAG = {t: n for n, tags in enumerate(PARTS_OF_SPEECH.values()) for t in tags.split()}
# A form that is this much commoner than its lemma owes the rest of its count to something else:
# a name, an abbreviation or another word.
_FORM_OVER_LEMMA = 0.7
_WORDS_A_REPORT = 2000
_KEY_FILES = ("pangram/sentences/*.py", "words/*.py", "words/labels/*.toml")

_loaded: WeakKeyDictionary[Dictionary, "Vocabulary"] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """By rank: `roles`, the least that the grammar charges, and places in `PARTS_OF_SPEECH`."""

    grammar: Grammar
    tables: Tables
    roles: NDArray[np.int32]
    surcharges: NDArray[np.int32]
    parts: NDArray[np.int32]

    @cached_property
    def language(self) -> Language:
        return language(self.grammar, self.tables)


def vocabulary_of(dictionary: Dictionary, grammar: Grammar, runner: Runner) -> Vocabulary:
    """Kept for as long as the dictionary lives, and in the cache."""
    known = _loaded.get(dictionary)
    if known is None or known.grammar.digest != grammar.digest:
        known = _loaded[dictionary] = _cached(dictionary, grammar, runner)
    return known


def _cached(dictionary: Dictionary, grammar: Grammar, runner: Runner) -> Vocabulary:
    ids, lexicon = np.sort(dictionary.ids), dictionary.isograms.lexicon
    stamps = map(package_stamp, ("pymorphy3", "pymorphy3_dicts_ru", "wordfreq"))
    key = [code_digest(*_KEY_FILES), *stamps, grammar.digest, repr(lexicon.alphabet)]
    content = cached_bytes(
        "readings",
        [*key, lexicon.packed, ids.tobytes()],
        lambda: _analysed(dictionary, ids, grammar, runner),
    )
    stream = io.BytesIO(content)
    readings, options, words = (np.load(stream) for _ in range(3))
    by_id = np.zeros((3, len(lexicon)), np.int32)
    by_id[:, ids] = words.T
    return Vocabulary(grammar, Tables(readings, options), *by_id[:, dictionary.ids])


def _analysed(dictionary: Dictionary, ids: Ids, grammar: Grammar, runner: Runner) -> bytes:
    lexicon = dictionary.isograms.lexicon
    words = lexicon.alphabet.spell_packed(dictionary.isograms.packed(ids), lower=True)
    zipfs = np.asarray(corpus_zipfs(lexicon))[ids].tolist()
    reader, compiler = Reader(grammar, lexicon.alphabet), Compiler(grammar)
    lemma_zipf = cache(_corpus_zipf)
    rows = []
    for done, (word, zipf) in enumerate(zip(words, zipfs, strict=True)):
        if done % _WORDS_A_REPORT == 0:
            runner.report("Reading the words' grammar", done, len(words))
        readings = reader.readings(word)
        costs = [r.cost + max(r.rarity, _excess(word, zipf, r, lemma_zipf)) for r in readings]
        usable = [
            (r.tags, cost) for r, cost in zip(readings, costs, strict=True) if cost < UNUSABLE
        ]
        role, surcharge = compiler.role(usable)
        rows.append((role, UNUSABLE if role == NO_ROLE else surcharge, _part(readings, costs)))
    runner.report("Reading the words' grammar", len(words), len(words))
    stream = io.BytesIO()
    for array in (*compiler.tables(), np.array(rows, np.int32).reshape(-1, 3)):
        np.save(stream, array)
    return stream.getvalue()


def _excess(word: str, zipf: float, reading: Reading, lemma_zipf: Callable[[str], float]) -> int:
    if zipf == 0 or reading.lemma == word:
        return 0
    excess = max(0, zipf - lemma_zipf(reading.lemma) - _FORM_OVER_LEMMA)
    return COST_STEP * round(excess * TENTHS / COST_STEP)


def _corpus_zipf(word: str) -> float:
    from wordfreq import zipf_frequency

    return max(zipf_frequency(spelling, "ru") for spelling in {word, word.replace("ё", "е")})


def _part(readings: Sequence[Reading], costs: Sequence[int]) -> int:
    tag = readings[costs.index(min(costs))].opencorpora_tag if readings else ""
    return _PART_BY_TAG.get(tag[:4], len(PARTS_OF_SPEECH) - 1)
