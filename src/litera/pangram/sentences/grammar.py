"""A grammar in memory. `docs/sentences.md` says what each part means."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from litera.pangram.sentences.notation import Feature, Notation, Selector, Tags

TENTHS = 10
"""The sentence search adds costs as whole numbers, this many to one Zipf."""


@dataclass(frozen=True)
class Change:
    """A mark or a sense: what happens to a reading that it fits. One that `is_listed` is only for
    the words that it names."""

    when: Selector
    is_listed: bool
    add: Tags
    remove: Tags
    cost: int

    def applied(self, tags: Tags) -> Tags:
        return tags & ~self.remove | self.add


@dataclass(frozen=True)
class Changes:
    """The indexes give places in `all`. They spell Ё as Е, so that a table may have either."""

    all: tuple[Change, ...]
    by_lemma: Mapping[str, tuple[int, ...]]
    by_word: Mapping[str, tuple[int, ...]]

    def naming(self, word: str, lemma: str = "") -> tuple[int, ...]:
        return self.by_word.get(without_yo(word), ()) + self.by_lemma.get(without_yo(lemma), ())


def without_yo(word: str) -> str:
    return word.replace("ё", "е")


class Slots(NamedTuple):
    fills: int
    needs: int
    forbids: int


@dataclass(frozen=True)
class Test:
    """Passes when the two features share a value. With no `penalty`, it has to pass."""

    of_head: Feature
    of_dependent: Feature
    penalty: int | None


@dataclass(frozen=True)
class Rule:
    """How a dependent hangs on a head; with no `head`, how a word is the root of a sentence."""

    name: str
    head: Selector | None
    dependent: Selector
    tests: tuple[Test, ...]
    on_head: Slots
    on_dependent: Slots
    cost: int
    place: int
    before: str
    after: str
    ends: str


@dataclass(frozen=True, eq=False)
class Grammar:
    """`digest` names the text of its files."""

    digest: str
    notation: Notation
    senses: Changes
    marks: Changes
    rules: tuple[Rule, ...]
    never: tuple[re.Pattern[str], ...]
    capitals: Selector
    unknown_words: tuple[Tags, ...]
