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
    """A mark or a sense: what happens to a reading that it fits."""

    when: Selector
    add: Tags
    remove: Tags
    cost: int

    def applied(self, tags: Tags) -> Tags:
        return tags & ~self.remove | self.add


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
    """`senses_by_lemma` and `senses_by_word` give places in `senses`. `digest` names the text."""

    digest: str
    notation: Notation
    senses: tuple[Change, ...]
    senses_by_lemma: Mapping[str, tuple[int, ...]]
    senses_by_word: Mapping[str, tuple[int, ...]]
    marks: tuple[Change, ...]
    rules: tuple[Rule, ...]
    never: tuple[re.Pattern[str], ...]
    capitals: Selector
    unknown_words: tuple[Tags, ...]
