"""Letter statistics of a body of words, by word length. Count once, design many bags."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from litera.errors import InputError
from litera.runs import Run
from litera.words.alphabet import WORD_END, Alphabet, Code
from litera.words.choice import Words, choice_of
from litera.words.language import DEFAULT_LANGS
from litera.words.lexicon import Lexicon, pack


@dataclass(frozen=True, repr=False)
class LengthGroup:
    """The words of one length.

    `packed` holds each word once. `uses` counts the words and `letters` each tile, both with
    repeats where the words come from a text or from games.
    """

    length: int
    packed: bytes
    uses: float
    letters: tuple[float, ...]

    @property
    def words(self) -> int:
        return len(self.packed) // (self.length + 1)

    @property
    def shares(self) -> tuple[float, ...]:
        """Each letter's share of the letters in these words: X in the short-words formula."""
        return tuple(count / (self.uses * self.length) for count in self.letters)

    @cached_property
    def holding(self) -> tuple[tuple[int, int], ...]:
        """For each tile, how many different words hold it, and how many hold it twice or more."""
        counts = []
        for number in range(len(self.letters)):
            tile = bytes([number])
            # With all other tiles deleted, a word that held this one ends in it.
            rest = self.packed.translate(None, bytes(range(len(self.letters))).replace(tile, b""))
            counts.append((rest.count(tile + WORD_END), rest.count(tile * 2 + WORD_END)))
        return tuple(counts)

    def codes_holding(self, tile: int) -> Iterator[Code]:
        place = self.packed.find(tile)
        while place >= 0:
            start = place - place % (self.length + 1)
            yield self.packed[start : start + self.length]
            place = self.packed.find(tile, start + self.length)


@dataclass(frozen=True, repr=False)
class LetterStatistics:
    """All that a design needs to know of a word list, a text or a history of games."""

    alphabet: Alphabet
    groups: tuple[LengthGroup, ...]
    name: str

    @classmethod
    def of(cls, lexicon: Words, *, run: Run | None = None) -> "LetterStatistics":
        """Of a word list, where each word counts once whatever its weight."""
        if not isinstance(lexicon, Lexicon):
            lexicon = choice_of(lexicon).load(lang=DEFAULT_LANGS["bag"], run=run)
        tiles, groups = range(len(lexicon.alphabet)), []
        for length, codes in _by_length(lexicon.codes):
            packed = pack(codes)
            groups.append(LengthGroup(length, packed, len(codes), tuple(map(packed.count, tiles))))
        return cls(lexicon.alphabet, tuple(groups), lexicon.name)

    @classmethod
    def of_uses(cls, lexicon: Lexicon) -> "LetterStatistics":
        """Of a text or of played games, where a word's weight is how often it was used."""
        if lexicon.weights is None:
            return cls.of(lexicon)
        if lexicon.weight_kind != "count":
            raise InputError(
                "weights_not_counts", "The weights of {name} are not counts.", name=lexicon.name
            )
        uses = {code: n for code, n in zip(lexicon.codes, lexicon.weights, strict=True) if n > 0}
        groups = []
        for length, codes in _by_length(uses):
            letters = [0.0] * len(lexicon.alphabet)
            for code in codes:
                times = uses[code]
                for tile in code:
                    letters[tile] += times
            groups.append(LengthGroup(length, pack(codes), sum(letters) / length, tuple(letters)))
        return cls(lexicon.alphabet, tuple(groups), lexicon.name)

    @property
    def words(self) -> int:
        """The number of different words."""
        return sum(group.words for group in self.groups)

    def __repr__(self) -> str:
        return f"<LetterStatistics of {self.name}: {self.words:,} words>"


def pooled_shares(groups: Sequence[LengthGroup]) -> tuple[float, ...]:
    """Each letter's share of all the letters."""
    letters = [sum(counts) for counts in zip(*(group.letters for group in groups), strict=True)]
    total = sum(letters)
    return tuple(count / total for count in letters)


def weighted_shares(groups: Sequence[LengthGroup], weights: Sequence[float]) -> tuple[float, ...]:
    """Z = Σ Xₙ·Yₙ, given each group's Y."""
    return tuple(
        sum(share * weight for share, weight in zip(shares, weights, strict=True))
        for shares in zip(*(group.shares for group in groups), strict=True)
    )


def _by_length(codes: Iterable[Code]) -> list[tuple[int, list[Code]]]:
    by_length = defaultdict(list)
    for code in codes:
        by_length[len(code)].append(code)
    return sorted(by_length.items())
