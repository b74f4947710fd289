"""The dictionary of a pangram search: a list's isograms, filtered, the most useful first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from litera.messages import Message
from litera.pangram.filters import passing
from litera.pangram.isograms import Ids, Masks, Numbers, Spellings, letter_counts, letter_sums
from litera.pangram.settings import Ranking
from litera.pangram.tiles import Tiles
from litera.runs import Run, Runner
from litera.words.alphabet import WORD_END, Alphabet, Code
from litera.words.choice import Words, choice_of
from litera.words.frequency import zipf_of
from litera.words.language import DEFAULT_LANGS
from litera.words.lexicon import Lexicon, pack
from litera.words.tiles import write_tile

ZIPF_CEILING = 9
"""A word costs this less its Zipf frequency. Zipf 9 is a text of that word alone."""

_DECIMALS = 4
_STAGE = Message("pangram_ranking", "Ranking the words")


@dataclass(frozen=True)
class RankedWord:
    """A word of the dictionary. `score` is its usefulness, as `Ranking` weighs it."""

    word: str
    zipf: float
    score: float

    def to_json(self) -> dict[str, Any]:
        return {"word": self.word, "zipf": self.zipf, "score": round(self.score, 2)}


@dataclass(frozen=True, eq=False, repr=False)
class Dictionary:
    """What `rank_words` makes. It iterates over `RankedWord`s, best first.

    Every search takes one, or else any words, which it first ranks with the defaults. A time limit
    that comes before they are ranked raises `TimeLimitError`.

    `ranking`, `alphabet`, `words`, `letter_counts` and `longest` are public. The rest serves the
    searches and may change: a word's rank, from 0, is its place in every array here.
    `isograms` and `isogram_zipfs` hold every isogram of the list, in or out of the dictionary;
    `ids` are the ranked words' places among them. Bit n of a mask is tile n of the alphabet.
    """

    ranking: Ranking
    isograms: Spellings
    isogram_zipfs: Numbers
    ids: Ids
    masks: Masks
    scores: Numbers
    source: Lexicon | None = None
    """The whole list, which a search of other letters ranks anew."""
    tiles: Tiles | None = None
    """If given, `isograms` holds the words that these tiles spell, with repeats."""

    @property
    def alphabet(self) -> Alphabet:
        return self.isograms.lexicon.alphabet

    @cached_property
    def words(self) -> Sequence[str]:
        """All the words by rank, in upper case. For a few, `spell` is faster."""
        return tuple(self.isograms.spell(self.ids))

    @cached_property
    def zipfs(self) -> Numbers:
        return self.isogram_zipfs[self.ids]

    @cached_property
    def letter_counts(self) -> dict[str, int]:
        """How many words have each letter, in alphabetical order."""
        counts = letter_counts(self.masks, len(self.alphabet)).tolist()
        return dict(zip(map(write_tile, self.alphabet.tiles), counts, strict=True))

    @cached_property
    def longest(self) -> tuple[str, ...]:
        """The words of the greatest length, by rank."""
        lengths = np.bitwise_count(self.masks)
        return tuple(self.spell(np.flatnonzero(lengths == lengths.max(initial=0))))

    def spell(self, ranks: Sequence[int] | Ids) -> list[str]:
        return self.isograms.spell(self.ids[np.asarray(ranks, np.intp)])

    def rank_of(self, code: Code) -> int | None:
        """The rank of a word, or None if it is not in the dictionary."""
        place = self._isogram_id(code)
        ranks = [] if place is None else np.flatnonzero(self.ids == place).tolist()
        return ranks[0] if ranks else None

    def zipf_of(self, code: Code) -> float:
        """The Zipf frequency of any word, in the dictionary or not."""
        if (place := self._isogram_id(code)) is not None:
            return float(self.isogram_zipfs[place])
        if self.isograms.lexicon.weight_kind in ("zipf", "count"):
            return 0.0
        return float(_zipfs(Lexicon(self.alphabet, pack([code])))[0])

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[RankedWord]:
        return map(RankedWord, self.words, self.zipfs.tolist(), self.scores.tolist())

    def __repr__(self) -> str:
        return f"<Dictionary of {self.isograms.lexicon.name:.200}: {len(self):,} isograms>"

    def _isogram_id(self, code: Code) -> int | None:
        packed = self.isograms.lexicon.packed
        offset = (WORD_END + packed).find(WORD_END + code + WORD_END)
        return None if offset < 0 else int(np.searchsorted(self.isograms.starts, offset))


def rank_words(
    lexicon: Words = None, ranking: Ranking | None = None, *, run: Run | None = None
) -> Dictionary:
    """A list's isograms that pass the filter, best first, and alphabetically on a tie.

    >>> rank_words(["the", "quiz", "letter"]).words
    ('THE', 'QUIZ')
    """
    return ranked(lexicon, Ranking.or_default(ranking, "ranking"), Runner(run))


def ranked(
    words: Words, ranking: Ranking, runner: Runner, tiles: Tiles | None = None
) -> Dictionary:
    lexicon, lang = words, DEFAULT_LANGS["pangram"]
    if not isinstance(lexicon, Lexicon):
        lexicon = choice_of(words).load("isograms", lang=lang, progress=runner.report)
    runner.report(_STAGE, 0, 2)
    spellings = Spellings.of(lexicon)
    fits = tiles.spell(lexicon) if tiles else spellings.are_isograms()
    isograms = spellings.select(fits)
    masks = isograms.masks()
    # A count is a share of the whole list's, and any letters can use the whole list's cached
    # frequencies. Otherwise wordfreq need only be asked about the isograms.
    is_whole = tiles or lexicon.weight_kind == "count"
    zipfs = _zipfs(lexicon)[fits] if is_whole else _zipfs(isograms.lexicon)

    runner.report(_STAGE, 1, 2)
    kept = np.flatnonzero(passing(isograms, masks, zipfs, ranking.filter))
    scores = _scores(masks[kept], zipfs[kept], len(lexicon.alphabet), ranking)
    order = np.argsort(-scores, kind="stable")[: ranking.top_words]
    runner.report(_STAGE, 2, 2)
    ids = kept[order]
    return Dictionary(ranking, isograms, zipfs, ids, masks[ids], scores[order], lexicon, tiles)


def _scores(masks: Masks, zipfs: Numbers, letters: int, ranking: Ranking) -> Numbers:
    # On Zipf's scale of powers of ten: 1 for a letter in a tenth as many words as the average one.
    # A common letter counts against a word, since a pangram has only one of it to spend.
    counts = np.maximum(letter_counts(masks, letters), 1)
    rarities = np.log10(counts.mean() / counts)
    letter_values = ranking.length_weight + ranking.rarity_weight * rarities
    # Rounded, so that the last bit of a logarithm cannot change the order between machines.
    return np.round(letter_sums(masks, letter_values) + ranking.frequency_weight * zipfs, _DECIMALS)


def _zipfs(lexicon: Lexicon) -> Numbers:
    known = zipf_of(lexicon)
    zipfs = np.zeros(len(lexicon)) if known is None else np.asarray(known)
    return np.round(np.clip(zipfs, 0, ZIPF_CEILING), _DECIMALS)
