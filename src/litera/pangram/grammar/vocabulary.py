"""A dictionary as the grammar sees it: each word's role, surcharge, part of speech and lemma."""

import io
import math
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from litera.errors import LimitError
from litera.files import cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.messages import Message
from litera.pangram.dictionary import ZIPF_CEILING, Dictionary
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, Tables
from litera.pangram.grammar.model import TENTHS, Grammar, plain_spelling
from litera.pangram.grammar.readings import PART_LETTERS, Reader, Reading, in_steps
from litera.pangram.isograms import Ids
from litera.pangram.settings import MEGABYTE, Style
from litera.runs import Runner
from litera.words.frequency import corpus_zipfs

UNUSABLE = 10 * TENTHS
"""A dictionary word loses the readings that cost this much."""
GUESSED = 45
"""What the grammar only guesses at costs at least this much, in tenths."""

# A form that is this much commoner than its lemma owes the rest of its count to something else:
# a name, an abbreviation or another word.
_FORM_OVER_LEMMA = 0.7
# A guess about a lemma that is rarer than this costs more: few readers know the word.
_OBSCURE_ZIPF = 3
_OBSCURITY_COST = 1.5
# Reading this many words takes no longer than finding the listed ones.
_FEW_WORDS = 5000
_WORDS_A_REPORT = 2000
# The morphology and the corpus's frequencies, and then what each word adds.
_READING_BYTES, _BYTES_A_WORD = 290 * MEGABYTE, 750
_STAGE = Message("pangram_reading_grammar", "Reading the words' grammar")

_loaded: WeakKeyDictionary[Dictionary, dict[tuple[Style, bool], "Vocabulary"]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """By rank: `roles`, the least that the grammar charges, places in `Grammar.part_names`,
    and a hash of each word's likeliest lemma."""

    grammar: Grammar
    tables: Tables
    roles: NDArray[np.int32]
    surcharges: NDArray[np.int32]
    parts: NDArray[np.int32]
    lemmas: NDArray[np.int32]


def vocabulary_of(
    dictionary: Dictionary,
    grammar: Grammar,
    runner: Runner,
    *,
    listed_only: bool = False,
    memory: float = math.inf,
) -> Vocabulary:
    """Kept while the dictionary lives, and in the cache.

    With `listed_only`, a word that no sense names may have no role, which spares reading most
    of a list. Raises `LimitError` if the words must be read, and that takes over `memory` bytes.
    """
    known, kind = _loaded.setdefault(dictionary, {}), (grammar.style, listed_only)
    if kind not in known or known[kind].grammar.digest != grammar.digest:
        known[kind] = _cached(dictionary, grammar, listed_only, runner, memory)
    return known[kind]


def _cached(
    dictionary: Dictionary, grammar: Grammar, listed_only: bool, runner: Runner, memory: float
) -> Vocabulary:
    ids, lexicon = np.sort(dictionary.ids), dictionary.isograms.lexicon
    code = [code_digest("pangram/grammar/*.py"), *map(package_stamp, ("pymorphy3", "wordfreq"))]
    key = [*code, grammar.language.stamp, grammar.digest, repr(lexicon.alphabet), listed_only]

    def analysed() -> bytes:
        if memory < (needed := _READING_BYTES + _BYTES_A_WORD * len(ids)):
            raise LimitError(
                "pangram_too_little_memory_for_grammar",
                "`memory` of {given:.4g}MB is too little to read these words' grammar. Give "
                "{needed:,}MB once: the readings are cached.",
                given=memory / MEGABYTE,
                needed=math.ceil(needed / MEGABYTE),
                field="memory",
            )
        return _analysed(dictionary, ids, grammar, listed_only, runner)

    stream = io.BytesIO(cached_bytes("readings", [*key, lexicon.packed, ids.tobytes()], analysed))
    readings, options, words = (np.load(stream) for _ in range(3))
    by_id = np.zeros((words.shape[1], len(lexicon)), np.int32)
    by_id[:, ids] = words.T
    return Vocabulary(grammar, Tables(readings, options), *by_id[:, dictionary.ids])


def _analysed(
    dictionary: Dictionary, ids: Ids, grammar: Grammar, listed_only: bool, runner: Runner
) -> bytes:
    lexicon = dictionary.isograms.lexicon
    words = dictionary.isograms.spell(ids, lower=True)
    zipfs = np.asarray(corpus_zipfs(lexicon))[ids].tolist()
    reader, compiler = Reader(grammar, lexicon.alphabet), Compiler(grammar)
    lemma_zipf = _corpus_zipf(grammar)
    parts = {tag: n for n, tags in enumerate(grammar.parts_of_speech.values()) for tag in tags}
    other = len(grammar.parts_of_speech)
    wanted = listed_forms(grammar) if listed_only and len(words) > _FEW_WORDS else set(words)
    places = [place for place, word in enumerate(words) if word in wanted]
    rows = np.tile(np.array([NO_ROLE, UNUSABLE, other, -1], np.int32), (len(words), 1))
    for done, place in enumerate(places):
        if done % _WORDS_A_REPORT == 0:
            runner.report(_STAGE, done, len(places))
        word, zipf = words[place], zipfs[place]
        if not (readings := reader.readings(word)):
            continue
        costs = [_cost(word, zipf, each, lemma_zipf(each.lemma)) for each in readings]
        # A reader would not think of a reading that is far less likely than the word's best.
        limit = min(UNUSABLE, min(costs) + GUESSED)
        usable = [(r.tags, cost) for r, cost in zip(readings, costs, strict=True) if cost < limit]
        role, surcharge = compiler.role(usable)
        best = readings[costs.index(min(costs))]
        part = parts.get(best.opencorpora_tag[:PART_LETTERS], other)
        lemma = zlib.crc32(best.lemma.encode()) >> 1
        rows[place] = role, UNUSABLE if role == NO_ROLE else surcharge, part, lemma
    runner.report(_STAGE, len(places), len(places))
    stream = io.BytesIO()
    for array in (*compiler.tables(), rows):
        np.save(stream, array)
    return stream.getvalue()


def listed_forms(grammar: Grammar) -> set[str]:
    """The words that the senses name, with every form of their lemmas, in lower case."""
    parse, senses = grammar.analyzer.parse, grammar.senses
    lexemes = (
        each.lexeme
        for lemma in senses.by_lemma
        for each in parse(lemma)
        if plain_spelling(each.normal_form, grammar.language) == lemma
    )
    named = {each.word for word in senses.by_word for each in parse(word)}
    return {*senses.by_word, *named, *(form.word for lexeme in lexemes for form in lexeme)}


def _cost(word: str, zipf: float, reading: Reading, lemma_zipf: float) -> int:
    excess = 0 if reading.lemma == word else zipf - lemma_zipf - _FORM_OVER_LEMMA
    obscurity = max(0, _OBSCURE_ZIPF - lemma_zipf) if reading.cost >= GUESSED else 0
    return (
        reading.cost + max(reading.rarity, in_steps(excess)) + in_steps(_OBSCURITY_COST * obscurity)
    )


def _corpus_zipf(grammar: Grammar) -> Callable[[str], float]:
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict(str(grammar.language.code))

    @cache
    def zipf(word: str) -> float:
        share = max(shares.get(word, 0), shares.get(plain_spelling(word, grammar.language), 0))
        return math.log10(share) + ZIPF_CEILING if share else 0

    return zipf
