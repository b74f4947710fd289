"""A dictionary as the grammar sees it: each word's role, surcharge and part of speech."""

import io
import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from litera._native.sentences import Language
from litera.files import Source, cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.messages import Message
from litera.pangram.dictionary import ZIPF_CEILING, Dictionary
from litera.pangram.grammar.compiler import NO_ROLE, Compiler, Tables, kernel_grammar
from litera.pangram.grammar.loading import load_grammar
from litera.pangram.grammar.model import TENTHS, Grammar, plain_spelling
from litera.pangram.grammar.readings import PART_LETTERS, Reader, Reading, in_steps
from litera.pangram.isograms import Ids
from litera.runs import Runner
from litera.words.alphabet import Alphabet
from litera.words.frequency import corpus_zipfs
from litera.words.language import language

UNUSABLE = 10 * TENTHS
"""A dictionary word loses the readings that cost this much."""
GUESSED = 45
"""What the grammar only guesses at costs at least this much, in tenths."""

# A form that is this much commoner than its lemma owes the rest of its count to something else:
# a name, an abbreviation or another word.
_FORM_OVER_LEMMA = 0.7
# A guess about a lemma that is rarer than this costs more: few readers know the word.
_OBSCURE_ZIPF = 2.5
_WORDS_A_REPORT = 2000
_STAGE = Message("pangram_reading_grammar", "Reading the words' grammar")

_loaded: WeakKeyDictionary[Dictionary, "Vocabulary"] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """By rank: `roles`, the least that the grammar charges, and places in `part_names`."""

    grammar: Grammar
    alphabet: Alphabet
    tables: Tables
    roles: NDArray[np.int32]
    surcharges: NDArray[np.int32]
    parts: NDArray[np.int32]

    @property
    def part_names(self) -> tuple[str, ...]:
        return (*self.grammar.parts_of_speech, "other")

    @cached_property
    def compiled(self) -> Language:
        return kernel_grammar(self.grammar, self.tables)

    # Both are kept for what they remember.
    @cached_property
    def reader(self) -> Reader:
        return Reader(self.grammar, self.alphabet)

    @cached_property
    def compiler(self) -> Compiler:
        return Compiler(self.grammar)


def vocabulary_of(
    dictionary: Dictionary, runner: Runner, extra_grammar: Source | None = None
) -> Vocabulary | None:
    """None if the language has no grammar. Kept while the dictionary lives, and in the cache."""
    if (grammar := load_grammar(language(dictionary.alphabet.lang), extra_grammar)) is None:
        return None
    known = _loaded.get(dictionary)
    if known is None or known.grammar.digest != grammar.digest:
        known = _loaded[dictionary] = _cached(dictionary, grammar, runner)
    return known


def _cached(dictionary: Dictionary, grammar: Grammar, runner: Runner) -> Vocabulary:
    ids, lexicon = np.sort(dictionary.ids), dictionary.isograms.lexicon
    code = [code_digest("pangram/grammar/*.py"), *map(package_stamp, ("pymorphy3", "wordfreq"))]
    key = [*code, grammar.language.stamp, grammar.digest, repr(lexicon.alphabet)]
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
    words = dictionary.isograms.spell(ids, lower=True)
    zipfs = np.asarray(corpus_zipfs(lexicon))[ids].tolist()
    reader, compiler = Reader(grammar, lexicon.alphabet), Compiler(grammar)
    lemma_zipf = _corpus_zipf(grammar)
    parts = {tag: n for n, tags in enumerate(grammar.parts_of_speech.values()) for tag in tags}
    rows = []
    for done, (word, zipf) in enumerate(zip(words, zipfs, strict=True)):
        if done % _WORDS_A_REPORT == 0:
            runner.report(_STAGE, done, len(words))
        readings = reader.readings(word)
        costs = [_cost(word, zipf, each, lemma_zipf(each.lemma)) for each in readings]
        # A reader would not think of a reading that is far less likely than the word's best.
        limit = min(UNUSABLE, min(costs, default=0) + GUESSED)
        usable = [(r.tags, cost) for r, cost in zip(readings, costs, strict=True) if cost < limit]
        role, surcharge = compiler.role(usable)
        best = readings[costs.index(min(costs))].opencorpora_tag if readings else ""
        part = parts.get(best[:PART_LETTERS], len(grammar.parts_of_speech))
        rows.append((role, UNUSABLE if role == NO_ROLE else surcharge, part))
    runner.report(_STAGE, len(words), len(words))
    stream = io.BytesIO()
    for array in (*compiler.tables(), np.array(rows, np.int32).reshape(-1, 3)):
        np.save(stream, array)
    return stream.getvalue()


def _cost(word: str, zipf: float, reading: Reading, lemma_zipf: float) -> int:
    excess = 0 if reading.lemma == word else zipf - lemma_zipf - _FORM_OVER_LEMMA
    obscurity = max(0, _OBSCURE_ZIPF - lemma_zipf) if reading.cost >= GUESSED else 0
    return reading.cost + max(reading.rarity, in_steps(excess)) + in_steps(obscurity)


def _corpus_zipf(grammar: Grammar) -> Callable[[str], float]:
    from wordfreq import get_frequency_dict

    shares = get_frequency_dict(str(grammar.language.code))

    @cache
    def zipf(word: str) -> float:
        share = max(shares.get(word, 0), shares.get(plain_spelling(word, grammar.language), 0))
        return math.log10(share) + ZIPF_CEILING if share else 0

    return zipf
