"""A grammar in memory. `docs/sentences.md` says what each part means."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from litera.pangram.grammar.notation import Feature, Notation, Selector, Tags
from litera.pangram.settings import Style
from litera.words.language import Language

TENTHS = 10
"""The sentence search adds costs as whole numbers, this many to one Zipf."""

# Where several marks meet, the last of these wins.
SEPARATORS = {"": " ", ",": ", ", "—": " — ", ":": ": ", ";": "; ", "-": "-"}
ENDS = ("", ".", "!", "?")


@dataclass(frozen=True)
class Change:
    """A mark or a sense: what happens to a reading that it fits. One that `is_listed` is only for
    the words that it names or spells."""

    when: Selector
    is_listed: bool
    add: Tags
    remove: Tags
    cost: int

    def applied(self, tags: Tags) -> Tags:
        return tags & ~self.remove | self.add


@dataclass(frozen=True)
class Changes:
    """The indexes give places in `all`. Their keys are in `plain_spelling`."""

    all: tuple[Change, ...]
    by_lemma: Mapping[str, tuple[int, ...]]
    by_word: Mapping[str, tuple[int, ...]]
    by_pattern: tuple[tuple[re.Pattern[str], int], ...]

    def naming(self, word: str) -> tuple[int, ...]:
        spelling = [place for pattern, place in self.by_pattern if pattern.search(word)]
        return (*self.by_word.get(word, ()), *spelling)


def plain_spelling(word: str, language: Language) -> str:
    """A lower-case word as texts write it, such as with Е for Ё. A table may have either."""
    for meant, typed in language.alike.items():
        word = word.replace(meant.lower(), typed.lower())
    return word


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
    """In one style. `digest` names that and the text of its files. `parts_of_speech` has the
    grammemes of each."""

    digest: str
    style: Style
    language: Language
    analyzer: Any
    parts_of_speech: Mapping[str, Sequence[str]]
    notation: Notation
    senses: Changes
    marks: Changes
    rules: tuple[Rule, ...]
    never: tuple[re.Pattern[str], ...]
    capitals: Selector
    unknown_words: tuple[Tags, ...]

    @property
    def part_names(self) -> tuple[str, ...]:
        return (*self.parts_of_speech, "other")
