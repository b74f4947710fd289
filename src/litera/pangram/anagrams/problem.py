"""A `Problem` whose letters may repeat, and in which a word may come twice."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from litera._native.anagrams import Puzzle, fitting
from litera.errors import NoResultError
from litera.messages import Message, caption
from litera.pangram.dictionary import Dictionary
from litera.pangram.isograms import Ids, tiles_of
from litera.pangram.problem import (
    COST_UNIT,
    ROW_END,
    Costs,
    Problem,
    Rows,
    WordSet,
    banned_ranks,
    check_constraints,
    costs_of,
    phrase_words,
)
from litera.pangram.settings import Constraints
from litera.pangram.sources import dictionary_for
from litera.pangram.tiles import Tiles
from litera.runs import Runner
from litera.words.choice import Words

FIRST_UNUSED = -2
"""In a kernel's row, the tiles left unused follow the words, counted down from this."""


def problem_of(
    words: Dictionary | Words, constraints: Constraints | None, runner: Runner
) -> "Problem | Anagram":
    """The problem for the kernels that suit its letters."""
    constraints = Constraints.or_default(constraints, "constraints")
    dictionary = dictionary_for(words, constraints, runner)
    if dictionary.tiles is None:
        return Problem.of(dictionary, constraints, runner)
    return Anagram.of(dictionary, constraints)


@dataclass(frozen=True, eq=False)
class Anagram:
    """`tiles` are what the `given` words leave. `ranks` name the words that may use them."""

    dictionary: Dictionary
    constraints: Constraints
    given: tuple[str, ...]
    tiles: Tiles
    ranks: Ids

    @classmethod
    def of(cls, dictionary: Dictionary, constraints: Constraints) -> "Anagram":
        alphabet = dictionary.alphabet
        given = phrase_words(constraints.with_words, alphabet)
        banned = phrase_words(constraints.without, alphabet)
        tiles = Tiles.of(constraints, alphabet).without(given)
        check_constraints(given, banned, constraints, alphabet)
        fits = np.zeros(len(dictionary), bool)
        packed = dictionary.isograms.packed(dictionary.ids)
        fits[fitting(packed, tiles.counts, tiles.repeats)] = True
        fits &= dictionary.isograms.lengths[dictionary.ids] >= constraints.min_word_length
        fits[banned_ranks(constraints, dictionary)] = False
        words = tuple(map(alphabet.spell, given))
        return cls(dictionary, constraints, words, tiles, np.flatnonzero(fits))

    @cached_property
    def packed(self) -> bytes:
        return self.dictionary.isograms.packed(self.dictionary.ids[self.ranks])

    @cached_property
    def words(self) -> list[str]:
        return self.dictionary.alphabet.spell_packed(self.packed)

    @cached_property
    def costs(self) -> Costs:
        """In `COST_UNIT`s."""
        return costs_of(self.dictionary.zipfs[self.ranks])

    @cached_property
    def given_cost(self) -> int:
        codes = map(self.dictionary.alphabet.encode, self.given)
        return int(costs_of(np.array([self.dictionary.zipf_of(code) for code in codes])).sum())

    @property
    def words_left(self) -> int:
        """The most words that a solution may add to the given ones."""
        most, letters = self.constraints.max_words, len(self.tiles.code) + self.tiles.repeats
        return letters if most is None else min(letters, most - len(self.given))

    @property
    def spare(self) -> int:
        return min(self.constraints.spare, len(self.tiles.code))

    def puzzles(self) -> Iterator[Puzzle]:
        """One for each number of repeats, from none up."""
        for repeats in range(self.tiles.repeats + 1):
            yield self.puzzle(self.packed, self.costs, repeats)

    def puzzle(self, packed: bytes, costs: Costs, repeats: int, spare_cost: int = 0) -> Puzzle:
        limits = self.words_left, self.spare, repeats
        return Puzzle(packed, costs, self.tiles.counts, *limits, spare_cost)

    def split(self, rows: Rows) -> Iterator[tuple[list[int], str]]:
        """The word numbers of each row, and its unused letters."""
        words, unused = list[int](), list[int]()
        for number in rows.tolist():
            if number >= 0:
                words.append(number)
            elif number != ROW_END:
                unused.append(FIRST_UNUSED - number)
            else:
                yield words, self.dictionary.alphabet.spell(unused) if unused else ""
                words, unused = [], []

    def word_sets(self, rows: Rows) -> Iterator[WordSet]:
        costs = self.costs.tolist()
        for numbers, unused in self.split(rows):
            cost = self.given_cost + sum(costs[number] for number in numbers)
            words = (*self.given, *(self.words[number] for number in numbers))
            yield WordSet(words, cost / COST_UNIT, unused)

    def no_solution(self) -> NoResultError:
        """For a problem that is known to have none."""
        if self.constraints.letters is None:
            return NoResultError("no_pangram", "No pangram exists. {cause}", cause=self._cause())
        return NoResultError("no_anagram", "No anagram exists. {cause}", cause=self._cause())

    def _cause(self) -> Message:
        covered = int(np.bitwise_or.reduce(self.dictionary.masks[self.ranks]))
        lacking = tiles_of(self.tiles.mask & ~covered)
        if sum(map(self.tiles.code.count, lacking)) > self.spare:
            return (
                Message(
                    "anagram_lacking_letters",
                    "No word that fits has {letters}. Try `spare={spare}`.",
                    letters=[self.dictionary.alphabet.spell([tile]) for tile in lacking],
                    spare=sum(map(self.tiles.code.count, lacking)),
                )
                if len(self.ranks)
                else Message("anagram_no_word", "No word fits these letters.")
            )
        remedies = {
            Message("try_more_words", "a larger `max_words`"): self.constraints.max_words,
            caption("a larger `repeats`"): self.constraints.repeats,
            caption("other given words"): self.given,
        }
        return Message(
            "pangram_searched_in_vain",
            "The search was complete: the words that fit{beside}, {count:,} in all, make none. "
            "Try {remedies}, or `spare={spare}`.",
            beside=caption(" beside {given: }", given=self.given) if self.given else "",
            count=len(self.ranks),
            remedies=[*filter(remedies.get, remedies)]
            or [Message("try_longer_list", "a longer list")],
            spare=self.spare + 1,
        )
