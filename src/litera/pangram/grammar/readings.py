"""The ways to read a word: pymorphy3's analyses, split into senses and marked by the grammar."""

import math
from functools import cache
from typing import Any, NamedTuple

from litera.pangram.grammar.model import TENTHS, Grammar, plain_spelling
from litera.pangram.grammar.notation import Tags
from litera.words.alphabet import Alphabet
from litera.words.blocklists import adult, never_used

# The morphology's shares are rough, and coarse steps let many words share one role.
_COST_STEP = 5
PART_LETTERS = 4
"""An OpenCorpora tag starts with its part of speech, in this many letters."""
_UNKNOWN_TAG = "UNKN"

_Naming = tuple[tuple[int, ...], tuple[int, ...]]
"""The places of the senses and of the marks that name a word."""


class Reading(NamedTuple):
    """`cost` is what the grammar charges for it, and `rarity` what its share of the uses does."""

    tags: Tags
    cost: int
    rarity: int
    lemma: str
    opencorpora_tag: str


class Reader:
    def __init__(self, grammar: Grammar, alphabet: Alphabet) -> None:
        self._grammar = grammar
        self._keeps_alike_apart = set(grammar.language.alike) <= set(alphabet.tiles)
        self._vowels = frozenset(grammar.language.vowels.lower())
        self._rude = {word.lower() for word in adult(alphabet) | never_used(alphabet)}
        self._marked = cache(self._mark)
        self._tags = cache(grammar.notation.tags)

    def readings(self, word: str) -> list[Reading]:
        """Of a word in lower case. One that the morphology lacks has guesses."""
        analyses = self._analyses(word)
        is_known = any(analysis.is_known for analysis in analyses)
        own = self._own_tags(word, is_known)
        parses = [(each.normal_form, str(each.tag), each.score) for each in analyses]
        shares: dict[tuple[str, str], float] = {}
        for lemma, tag, score in parses:
            lexeme = lemma, tag[:PART_LETTERS]
            shares[lexeme] = shares.get(lexeme, 0) + score
        whole = sum(shares.values())

        senses, plain = self._grammar.senses, plain_spelling(word, self._grammar.language)
        own_naming = senses.naming(plain), self._grammar.marks.naming(plain)
        own_senses = [senses.all[place] for place in own_naming[0]]
        naming = {lemma: self._naming(own_naming, lemma) for lemma, _ in shares}
        readings = []
        for lemma, tag, _ in parses:
            grammemes = self._tags(tag.replace(",", " ")) | own
            # A form that the grammar lists by itself is common in that sense, whatever its share.
            is_listed = own_senses and any(sense.when.fits(grammemes) for sense in own_senses)
            rarity = 0 if is_listed else _rarity(shares[lemma, tag[:PART_LETTERS]], whole)
            for tags, cost in self._marked(grammemes, *naming[lemma]):
                readings.append(Reading(tags, cost, rarity, lemma, tag))
        for unknown in () if is_known else self._grammar.unknown_words:
            for tags, cost in self._marked(unknown | own, *self._naming(own_naming, word)):
                readings.append(Reading(tags, cost, 0, word, _UNKNOWN_TAG))
        return readings

    def _naming(self, of_word: _Naming, lemma: str) -> _Naming:
        grammar, plain = self._grammar, plain_spelling(lemma, self._grammar.language)
        senses, marks = grammar.senses.by_lemma, grammar.marks.by_lemma
        return of_word[0] + senses.get(plain, ()), of_word[1] + marks.get(plain, ())

    def _analyses(self, word: str) -> list[Any]:
        """The morphology also tries spellings that are alike, which count only if none is exact."""
        analyses: list[Any] = self._grammar.analyzer.parse(word)
        exact = [analysis for analysis in analyses if analysis.word == word]
        return exact if exact and self._keeps_alike_apart else analyses

    def _own_tags(self, word: str, is_known: bool) -> Tags:
        tags = 0 if is_known else self._tags("guessed")
        if len(self._vowels.intersection(word)) == 1:
            tags |= self._tags("monosyllable")
        return tags | self._tags("rude") if word in self._rude else tags

    def _mark(
        self, tags: Tags, sense_places: tuple[int, ...], mark_places: tuple[int, ...]
    ) -> list[tuple[Tags, int]]:
        senses = (self._grammar.senses.all[place] for place in sense_places)
        marks = [
            mark
            for place, mark in enumerate(self._grammar.marks.all)
            if not mark.is_listed or place in mark_places
        ]
        labelled = tags | self._tags("labelled")
        starts = [
            (sense.applied(labelled), sense.cost) for sense in senses if sense.when.fits(tags)
        ]
        marked = []
        for each, cost in starts or [(tags, 0)]:
            for mark in marks:
                if mark.when.fits(each):
                    each, cost = mark.applied(each), cost + mark.cost
            if not each & self._tags("barred"):
                marked.append((each, cost))
        return marked


def _rarity(share: float, whole: float) -> int:
    return in_steps(math.log10(whole / share)) if 0 < share < whole else 0


def in_steps(zipf: float) -> int:
    return _COST_STEP * round(zipf * TENTHS / _COST_STEP)
