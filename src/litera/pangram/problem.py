"""A dictionary under constraints: the letters still to cover, and the words that may cover them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from litera.errors import InputError, NoResultError, SettingsError
from litera.pangram.dictionary import ZIPF_CEILING, Dictionary
from litera.pangram.isograms import Ids, Masks, Numbers, letters_of
from litera.pangram.settings import Constraints
from litera.words.alphabet import FOREIGN, Alphabet, Code, mask_of
from litera.words.tiles import nfc, write_tile

COST_UNIT = 10_000
"""Kernels add costs as whole numbers, this many to one Zipf, so that a tie is exactly a tie."""

Costs = NDArray[np.int32]
Rows = NDArray[np.int32]
"""Solutions as kernels give them: the candidates of each, then `ROW_END`."""
ROW_END = -1


@dataclass(frozen=True)
class WordSet:
    """A solution: the given words, then the rest. `unused` are the spare letters that it leaves."""

    words: tuple[str, ...]
    cost: float
    unused: str = ""

    def to_json(self) -> dict[str, Any]:
        unused = {"unused": self.unused} if self.unused else {}
        return {"words": list(self.words), "cost": self.cost, **unused}


@dataclass(frozen=True, eq=False)
class Problem:
    """What is left to solve once the given words are laid down.

    `ranks` name the candidates in the dictionary, best first: the words that fit `letters`, are
    long enough and are not banned. A candidate's id is its place in `ranks`, `masks` and `costs`.
    """

    dictionary: Dictionary
    constraints: Constraints
    given: tuple[str, ...]
    letters: int
    ranks: Ids

    @classmethod
    def of(cls, dictionary: Dictionary, constraints: Constraints | None = None) -> "Problem":
        """Raises `InputError` if the given words repeat a letter or break a constraint."""
        constraints, alphabet = constraints or Constraints(), dictionary.alphabet
        given = phrase_words(constraints.with_words, alphabet)
        banned = phrase_words(constraints.without, alphabet)
        _check_given(given, banned, constraints, alphabet)
        taken = mask_of(b"".join(given))
        fits = dictionary.masks & np.uint64(taken) == 0
        fits &= np.bitwise_count(dictionary.masks) >= constraints.min_word_length
        fits[[rank for code in banned for rank in _banned_ranks(code, dictionary)]] = False
        letters = (1 << len(alphabet)) - 1 - taken
        words = tuple(map(alphabet.spell, given))
        return cls(dictionary, constraints, words, letters, np.flatnonzero(fits))

    @cached_property
    def masks(self) -> Masks:
        return self.dictionary.masks[self.ranks]

    @cached_property
    def costs(self) -> Costs:
        """In `COST_UNIT`s."""
        return _costs(self.dictionary.zipfs[self.ranks])

    @cached_property
    def given_cost(self) -> int:
        codes = map(self.dictionary.alphabet.encode, self.given)
        return int(_costs(np.array([self.dictionary.zipf_of(code) for code in codes])).sum())

    @property
    def words_left(self) -> int:
        """The most words that a solution may add to the given ones."""
        most, letters = self.constraints.max_words, self.letters.bit_count()
        return letters if most is None else min(letters, most - len(self.given))

    @property
    def spare(self) -> int:
        return min(self.constraints.spare, self.letters.bit_count())

    def word_sets(self, rows: Rows) -> Iterator[WordSet]:
        """The solutions that the given words make with each of a kernel's rows."""
        is_word = rows != ROW_END
        used, places = np.unique(rows[is_word], return_inverse=True)
        spelled = self.dictionary.spell(self.ranks[used])
        words = [spelled[place] for place in places.tolist()]
        ends = np.cumsum(is_word)[~is_word]
        costs = _row_sums(self.costs[used][places].astype(np.uint64), ends)
        masks = _row_sums(self.masks[used][places], ends)
        for (start, end), cost, mask in zip(
            pairwise([0, *ends.tolist()]), costs, masks, strict=True
        ):
            unused = self.letters - mask
            yield WordSet(
                (*self.given, *words[start:end]),
                (self.given_cost + cost) / COST_UNIT,
                letters_of(unused, self.dictionary.alphabet) if unused else "",
            )

    def no_solution(self) -> NoResultError:
        """For a problem that is known to have none. It names the cause where that is plain."""
        if cause := self.obstacle():
            return NoResultError(f"No pangram exists. {cause}")
        beside = f" beside {' '.join(self.given)}" if self.given else ""
        return NoResultError(
            f"No pangram exists. The search was complete: the words that fit{beside}, "
            f"{len(self.ranks):,} in all, make none. Try {self._remedies()}."
        )

    def _remedies(self) -> str:
        remedies = {
            "a larger --max-words": self.constraints.max_words,
            "a larger --top-words": self.dictionary.ranking.top_words,
            "a smaller --min-word-length": self.constraints.min_word_length > 1,
            "other given words": self.given,
        }
        listed = ", ".join(text for text, applies in remedies.items() if applies)
        return f"{listed or 'a longer list'}, or --spare {self.spare + 1}"

    def check_obstacle(self) -> None:
        if self.obstacle():
            raise self.no_solution()

    def obstacle(self) -> str | None:
        """Why there can be no solution, where that is plain without a search."""
        dictionary, alphabet = self.dictionary, self.dictionary.alphabet
        needed = self.letters.bit_count() - self.spare
        if needed and not len(dictionary):
            return f"No word of {dictionary.isograms.lexicon.name} is {self._kind_kept()}."
        lacking = self.letters & ~int(np.bitwise_or.reduce(self.masks))
        if lacking.bit_count() > self.spare:
            return self._why_lacking(lacking)
        longest = int(np.bitwise_count(self.masks).max(initial=0))
        if longest * self.words_left < needed:
            more = f"{self.words_left} more word{'' if self.words_left == 1 else 's'}"
            task = f"left for {more}" if self.given else "to be used"
            return (
                f"--max-words {self.constraints.max_words} is too few: {needed} letters of "
                f"{alphabet.name} are {task}, and the longest word that fits has {longest}."
            )
        return None

    def _kind_kept(self) -> str:
        level = self.dictionary.ranking.filter
        filtered = f" that passes --filter {level}" if len(self.dictionary.isogram_zipfs) else ""
        return f"an isogram (a word with no repeated letter){filtered}"

    def _why_lacking(self, lacking: int) -> str:
        dictionary, ranking = self.dictionary, self.dictionary.ranking
        top = f" and is among the top {ranking.top_words:,}" if ranking.top_words else ""
        causes = (
            (dictionary.isograms.masks(), f"No isogram in {dictionary.isograms.lexicon.name}"),
            (dictionary.masks, f"No word that passes --filter {ranking.filter}{top}"),
            (self.masks, f"No word that {self._conditions()}"),
        )
        reasons = []
        for masks, subject in causes:
            if absent := lacking & ~int(np.bitwise_or.reduce(masks)):
                tiles = [t for n, t in enumerate(dictionary.alphabet.tiles) if absent >> n & 1]
                reasons.append(f"{subject} has {', '.join(map(write_tile, tiles))}.")
                lacking -= absent
        return " ".join(reasons)

    def _conditions(self) -> str:
        shortest = self.constraints.min_word_length
        conditions = {
            f"fits beside {' '.join(self.given)}": self.given,
            f"is {shortest} letters or longer": shortest > 1,
            "is not banned": self.constraints.without,
        }
        return " and ".join(text for text, applies in conditions.items() if applies)


def phrase_words(phrases: Iterable[str], alphabet: Alphabet) -> list[Code]:
    """The words of phrases. Spaces and punctuation part them; a foreign letter is an error."""
    codes: list[Code] = []
    for phrase in map(nfc, phrases):
        gaps = [char for char in alphabet.foreign_characters(phrase) if _parts_words(char)]
        words = re.split(f"[{re.escape(''.join(gaps))}]", phrase) if gaps else [phrase]
        codes.extend(filter(None, map(alphabet.encode, words)))
    return codes


def _parts_words(char: str) -> bool:
    return char.isspace() or (unicodedata.category(char)[0] == "P" and char not in "[]")


def _check_given(
    given: list[Code], banned: list[Code], constraints: Constraints, alphabet: Alphabet
) -> None:
    tiles = b"".join(given)
    if repeated := sorted({tile for tile in set(tiles) if tiles.count(tile) > 1}):
        clashes = "; ".join(
            f"{alphabet.spell([tile])} in "
            + " and ".join(alphabet.spell(code) for code in given if tile in code)
            for tile in repeated
        )
        raise InputError(f"A letter is used once, but the given words repeat {clashes}.")
    if both := [code for code in given if code in banned]:
        raise SettingsError(f"{alphabet.spell(both[0])} is in both --with and --without.")
    if constraints.max_words is not None and len(given) > constraints.max_words:
        raise SettingsError(
            f"--max-words is {constraints.max_words}, but {len(given)} words are given."
        )
    if constraints.spare >= len(alphabet):
        raise SettingsError(f"--spare must be below the alphabet's {len(alphabet)} letters.")


def _banned_ranks(code: Code, dictionary: Dictionary) -> list[int]:
    """The word itself, or else its spellings with Ё, which most people type as Е."""
    if (rank := dictionary.rank_of(code)) is not None:
        return [rank]
    plain, dotted = dictionary.alphabet.scan("Е")[0], dictionary.alphabet.scan("Ё")[0]
    if FOREIGN in (plain, dotted):
        return []
    places = [place for place, tile in enumerate(code) if tile == plain]
    ranks = [dictionary.rank_of(code[:n] + bytes([dotted]) + code[n + 1 :]) for n in places]
    return [rank for rank in ranks if rank is not None]


def _costs(zipfs: Numbers) -> Costs:
    costs: Costs = np.rint((ZIPF_CEILING - zipfs) * COST_UNIT).astype(np.int32)
    return costs


def _row_sums(values: NDArray[np.uint64], ends: Ids) -> list[int]:
    # The running sum of masks may wrap, which leaves its differences right.
    running = np.concatenate([np.zeros(1, np.uint64), np.cumsum(values)])
    sums: list[int] = np.diff(running[ends], prepend=np.uint64(0)).tolist()
    return sums
