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

from litera.errors import InputError, SettingsError
from litera.messages import caption
from litera.pangram.dictionary import ZIPF_CEILING, Dictionary, ranked
from litera.pangram.isograms import Ids, Masks, Numbers, letters_of
from litera.pangram.settings import Constraints
from litera.pangram.sources import dictionary_for
from litera.pangram.tiles import Tiles
from litera.runs import Runner
from litera.words.alphabet import Alphabet, Code, alike_table, is_word_form
from litera.words.choice import Words
from litera.words.language import language, languages
from litera.words.tiles import nfc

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
    def of(
        cls,
        dictionary: Dictionary | Words,
        constraints: Constraints | None = None,
        runner: Runner | None = None,
    ) -> "Problem":
        """Raises `InputError` if the given words repeat a letter or break a constraint."""
        constraints = Constraints.or_default(constraints, "constraints")
        runner = runner or Runner()
        dictionary = dictionary_for(dictionary, constraints, runner)
        lexicon = dictionary.isograms.lexicon
        if (earlier := lexicon.as_in(runner.run.checkpoint)) is not lexicon:
            dictionary = ranked(earlier, dictionary.ranking, runner)
        alphabet = dictionary.alphabet
        given = phrase_words(constraints.with_words, alphabet)
        banned = phrase_words(constraints.without, alphabet)
        _check_given(given, banned, constraints, alphabet)
        letters = Tiles.of(constraints, alphabet).without(given).mask
        fits = dictionary.masks & ~np.uint64(letters) == 0
        fits &= np.bitwise_count(dictionary.masks) >= constraints.min_word_length
        fits[banned_ranks(constraints, dictionary)] = False
        words = tuple(map(alphabet.spell, given))
        return cls(dictionary, constraints, words, letters, np.flatnonzero(fits))

    @cached_property
    def masks(self) -> Masks:
        return self.dictionary.masks[self.ranks]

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
        clashes = [
            caption(
                "{letter} in {words:and}",
                letter=alphabet.spell([tile]),
                words=[alphabet.spell(code) for code in given if tile in code],
            )
            for tile in repeated
        ]
        raise InputError(
            "pangram_given_words_repeat",
            "A letter is used once, but the given words repeat {clashes:; }.",
            clashes=clashes,
            field="with_words",
        )
    check_constraints(given, banned, constraints, alphabet)


def check_constraints(
    given: list[Code], banned: list[Code], constraints: Constraints, alphabet: Alphabet
) -> None:
    if both := [code for code in given if code in banned]:
        raise SettingsError(
            "pangram_given_and_banned",
            "{word} is in both `with_words` and `without`.",
            word=alphabet.spell(both[0]),
        )
    if both := sorted({*given} & banned_forms_as_typed(constraints, alphabet)):
        raise SettingsError(
            "pangram_given_form_banned",
            "{word} is given, but `without_forms` bans it.",
            word=alphabet.spell(both[0]),
        )
    if constraints.max_words is not None and len(given) > constraints.max_words:
        raise SettingsError(
            "pangram_too_many_given",
            "`max_words` is {most}, but {count:# word is|# words are} given.",
            most=constraints.max_words,
            count=len(given),
        )
    if constraints.letters is None and constraints.spare >= len(alphabet):
        raise SettingsError(
            "pangram_too_many_spare",
            "`spare` must be below the alphabet's {count:# letter|# letters}.",
            count=len(alphabet),
        )


def banned_ranks(constraints: Constraints, dictionary: Dictionary) -> list[int]:
    banned = phrase_words(constraints.without, dictionary.alphabet)
    forms = _banned_forms(constraints, dictionary.alphabet)
    banned += [code for code in forms if dictionary.tiles or len(set(code)) == len(code)]
    return [rank for code in banned for rank in _banned_ranks(code, dictionary)]


def _banned_ranks(code: Code, dictionary: Dictionary) -> list[int]:
    """The word itself, or else its spellings with a letter that people type as another: Ё as Е."""
    if (rank := dictionary.rank_of(code)) is not None:
        return [rank]
    lang, scan = dictionary.alphabet.lang, dictionary.alphabet.scan
    spellings = [
        code[:place] + scan(meant) + code[place + 1 :]
        for each in ([language(lang)] if lang else languages())
        for meant, typed in each.alike.items()
        for place in range(len(code))
        if code.startswith(scan(typed), place)
    ]
    return [rank for rank in map(dictionary.rank_of, spellings) if rank is not None]


def _banned_forms(constraints: Constraints, alphabet: Alphabet) -> list[Code]:
    codes = phrase_words(constraints.without_forms, alphabet)
    words = {alphabet.lowercase(alphabet.spell(code)) for code in codes}
    if words and (morphology := language(alphabet.lang).morphology):
        lemmas = {lemma for word in words for lemma in (word, *morphology.lemmas(word))}
        words.update(form for lemma in lemmas for form in morphology.forms(lemma))
    return [*map(alphabet.scan, words)]


def banned_forms_as_typed(constraints: Constraints, alphabet: Alphabet) -> set[Code]:
    """A person may type ЖДЁТ as ЖДЕТ. ШЛЕМ is a word of its own, though, and is not ШЛЁМ."""
    forms, same = _banned_forms(constraints, alphabet), alike_table(alphabet)
    typed = (code.translate(same) for code in forms)
    return {*forms, *(code for code in typed if not is_word_form(code, alphabet))}


def costs_of(zipfs: Numbers) -> Costs:
    costs: Costs = np.rint((ZIPF_CEILING - zipfs) * COST_UNIT).astype(np.int32)
    return costs


def _row_sums(values: NDArray[np.uint64], ends: Ids) -> list[int]:
    # The running sum of masks may wrap, which leaves its differences right.
    running = np.concatenate([np.zeros(1, np.uint64), np.cumsum(values)])
    sums: list[int] = np.diff(running[ends], prepend=np.uint64(0)).tolist()
    return sums
