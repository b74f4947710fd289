"""A dictionary as the grammar sees it: each word's role, surcharge and part of speech."""

import io
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from litera._native.sentences import Language
from litera.files import cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.pangram.dictionary import ZIPF_CEILING, Dictionary
from litera.pangram.isograms import Ids
from litera.pangram.sentences.grammar import TENTHS, Grammar, without_yo
from litera.pangram.sentences.readings import PART_LETTERS, Reader, Reading, in_steps
from litera.pangram.sentences.tables import NO_ROLE, Compiler, Tables, language
from litera.runs import Runner
from litera.words.alphabet import Alphabet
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
UNUSABLE = 10 * TENTHS
"""A dictionary word loses the readings that cost this much."""
GUESSED = 45
"""What the grammar only guesses at costs at least this much, in tenths."""

_PART_BY_TAG = {t: n for n, tags in enumerate(PARTS_OF_SPEECH.values()) for t in tags.split()}
# A form that is this much commoner than its lemma owes the rest of its count to something else:
# a name, an abbreviation or another word.
_FORM_OVER_LEMMA = 0.7
# A guess about a lemma that is rarer than this costs more: few readers know the word.
_OBSCURE_ZIPF = 2.5
_WORDS_A_REPORT = 2000
_KEY_MODULES = ("grammar", "grammar_file", "notation", "readings", "tables", "vocabulary")
_KEY_FILES = (
    *(f"pangram/sentences/{name}.py" for name in _KEY_MODULES),
    "words/*.py",
    "languages/ru/labels.toml",
)

_loaded: WeakKeyDictionary[Dictionary, "Vocabulary"] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """By rank: `roles`, the least that the grammar charges, and places in `PARTS_OF_SPEECH`."""

    grammar: Grammar
    alphabet: Alphabet
    tables: Tables
    roles: NDArray[np.int32]
    surcharges: NDArray[np.int32]
    parts: NDArray[np.int32]

    @cached_property
    def language(self) -> Language:
        return language(self.grammar, self.tables)

    # Both are kept for what they remember.
    @cached_property
    def reader(self) -> Reader:
        return Reader(self.grammar, self.alphabet)

    @cached_property
    def compiler(self) -> Compiler:
        return Compiler(self.grammar)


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
    return Vocabulary(
        grammar, lexicon.alphabet, Tables(readings, options), *by_id[:, dictionary.ids]
    )


def _analysed(dictionary: Dictionary, ids: Ids, grammar: Grammar, runner: Runner) -> bytes:
    lexicon = dictionary.isograms.lexicon
    words = lexicon.alphabet.spell_packed(dictionary.isograms.packed(ids), lower=True)
    zipfs = np.asarray(corpus_zipfs(lexicon))[ids].tolist()
    reader, compiler = Reader(grammar, lexicon.alphabet), Compiler(grammar)
    lemma_zipf = _corpus_zipf()
    rows = []
    for done, (word, zipf) in enumerate(zip(words, zipfs, strict=True)):
        if done % _WORDS_A_REPORT == 0:
            runner.report("Reading the words' grammar", done, len(words))
        readings = reader.readings(word)
        costs = [_cost(word, zipf, each, lemma_zipf(each.lemma)) for each in readings]
        # A reader would not think of a reading that is far less likely than the word's best.
        limit = min(UNUSABLE, min(costs, default=0) + GUESSED)
        usable = [(r.tags, cost) for r, cost in zip(readings, costs, strict=True) if cost < limit]
        role, surcharge = compiler.role(usable)
        rows.append((role, UNUSABLE if role == NO_ROLE else surcharge, _part(readings, costs)))
    runner.report("Reading the words' grammar", len(words), len(words))
    stream = io.BytesIO()
    for array in (*compiler.tables(), np.array(rows, np.int32).reshape(-1, 3)):
        np.save(stream, array)
    return stream.getvalue()


def _cost(word: str, zipf: float, reading: Reading, lemma_zipf: float) -> int:
    excess = 0 if reading.lemma == word else zipf - lemma_zipf - _FORM_OVER_LEMMA
    obscurity = max(0, _OBSCURE_ZIPF - lemma_zipf) if reading.cost >= GUESSED else 0
    return reading.cost + max(reading.rarity, in_steps(excess)) + in_steps(obscurity)


def _corpus_zipf() -> Callable[[str], float]:
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict("ru")

    @cache
    def zipf(word: str) -> float:
        share = max(shares.get(word, 0), shares.get(without_yo(word), 0))
        return math.log10(share) + ZIPF_CEILING if share else 0

    return zipf


def _part(readings: Sequence[Reading], costs: Sequence[int]) -> int:
    tag = readings[costs.index(min(costs))].opencorpora_tag if readings else ""
    return _PART_BY_TAG.get(tag[:PART_LETTERS], len(PARTS_OF_SPEECH) - 1)
