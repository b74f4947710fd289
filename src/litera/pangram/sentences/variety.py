"""Keeps a list of sentences unlike each other."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import takewhile

from litera.pangram.problem import Problem
from litera.pangram.sentences.results import Sentence

COUNTED_LETTERS = 3
"""Shorter words are mostly function words, which any text repeats."""
# Two sentences are alike if more than this share of the free letters lie in words of both.
_ALIKE_SHARE = 2 / 3

Lengths = Mapping[str, int]
"""A sentence's words, given ones aside, with their numbers of letters."""


class Variety:
    """Takes sentences best first, and turns away those that are like the ones that it has."""

    def __init__(self, problem: Problem, limit: int, max_share: float) -> None:
        self.sentences: list[Sentence] = []
        self._problem = problem
        self.limit = limit
        self.max_share = max_share
        self._quota = self._quota_of(limit)
        self._most_shared = problem.letters.bit_count() * _ALIKE_SHARE
        self._places_by_word: defaultdict[str, list[int]] = defaultdict(list)
        self._counted: list[list[str]] = []
        self._spent: set[str] = set()
        self._taken: set[frozenset[str]] = set()
        self._found_alike = False
        self._final_length = 0

    @property
    def is_full(self) -> bool:
        return len(self.sentences) == self.limit

    @property
    def spent(self) -> frozenset[str]:
        """The words that no further sentence may have."""
        return frozenset(self._spent)

    @property
    def has_refused(self) -> bool:
        """Whether any sentence may have been kept out."""
        return self._found_alike or bool(self._spent)

    def copy(self) -> "Variety":
        other = Variety(self._problem, self.limit, self.max_share)
        for sentence in self.sentences:
            other.offer(sentence)
        return other

    def admits(self, words: Iterable[str]) -> bool:
        lengths = self._lengths(words)
        if self.is_full or not self._spent.isdisjoint(lengths):
            return False
        if frozenset(lengths) in self._taken:
            return False
        if self.max_share == 1:
            return True
        shared: Counter[int] = Counter()
        for word, length in lengths.items():
            for place in self._places_by_word.get(word, ()):
                shared[place] += length
        is_alike = max(shared.values(), default=0) > self._most_shared
        self._found_alike |= is_alike
        return not is_alike

    def offer(self, sentence: Sentence) -> None:
        if not self.admits(sentence.words):
            return
        lengths = self._lengths(sentence.words)
        self._taken.add(frozenset(lengths))
        for word, length in lengths.items():
            places = self._places_by_word[word]
            places.append(len(self.sentences))
            if length >= COUNTED_LETTERS and len(places) == self._quota:
                self._spent.add(word)
        self._counted.append([word for word in lengths if lengths[word] >= COUNTED_LETTERS])
        self.sentences.append(sentence)

    def final(self) -> Sequence[Sentence]:
        """A short list is cut further, until the share holds for its own length."""
        limit = len(self.sentences)
        while len(kept := self._within(self._quota_of(limit))) < limit:
            limit = max(len(kept), self._final_length)
        self._final_length = limit
        return kept[:limit]

    def settled(self) -> Sequence[Sentence]:
        """The start of `final` that no further sentence can change."""
        pairs = zip(self.final(), self.sentences, strict=False)
        return [kept for kept, _ in takewhile(lambda pair: pair[0] is pair[1], pairs)]

    def _quota_of(self, limit: int) -> int:
        return max(1, int(limit * self.max_share + 1e-9))

    def _within(self, quota: int) -> list[Sentence]:
        uses: Counter[str] = Counter()
        kept = []
        for sentence, words in zip(self.sentences, self._counted, strict=True):
            if all(uses[word] < quota for word in words):
                uses.update(words)
                kept.append(sentence)
        return kept

    def _lengths(self, words: Iterable[str]) -> Lengths:
        encode, given = self._problem.dictionary.alphabet.encode, self._problem.given
        return {word: len(encode(word)) for word in words if word not in given}
