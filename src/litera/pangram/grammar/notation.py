"""The grammar's notation for tags. A set of tags is an integer, with a bit for each."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from functools import reduce
from operator import or_

from litera.errors import InputError
from litera.messages import Message, caption

Tags = int
NEEDS = "needs"
"""The valency whose values are slots: `needs:object`."""

_MAX_VALUES = 64


@dataclass(frozen=True)
class Selector:
    """A condition on tags: every clause must hold.

    A clause is the tags of which one is enough, and sets of tags of which having none is enough.
    """

    clauses: tuple[tuple[Tags, tuple[Tags, ...]], ...]

    def fits(self, tags: Tags) -> bool:
        for present, absent in self.clauses:
            if not tags & present and (not absent or all(tags & each for each in absent)):
                return False
        return True

    @property
    def mentioned(self) -> Tags:
        return union(union([present, *absent]) for present, absent in self.clauses)


@dataclass(frozen=True)
class Feature:
    """A scale or a valency: a run of bits, one for each value of its scale."""

    scale: str
    shift: int
    size: int

    @property
    def tags(self) -> Tags:
        return (1 << self.size) - 1 << self.shift

    def values(self, tags: Tags) -> int:
        return (tags & self.tags) >> self.shift


class Notation:
    """Every name that a grammar may use. Its methods raise `InputError` for any other."""

    def __init__(
        self,
        flags: Iterable[str],
        slots: Sequence[str],
        scales: Mapping[str, Sequence[str]],
        groups: Mapping[str, Sequence[str]],
        valencies: Mapping[str, str],
    ) -> None:
        self._bits: dict[str, Tags] = {}
        self._groups = groups
        self._features: dict[str, Feature] = {}
        for name, values in scales.items():
            self._add_feature(name, name, values)
        for name, scale in valencies.items():
            if scale not in scales:
                raise _unknown(Message("grammar_scale", "scale"), scale, scales)
            self._add_feature(name, scale, [f"{name}:{value}" for value in scales[scale]])
        self._add_feature(NEEDS, NEEDS, [f"{NEEDS}:{slot}" for slot in slots])
        for flag in flags:
            self._bits.setdefault(flag, 1 << len(self._bits))

    def feature(self, name: str) -> Feature:
        if name not in self._features:
            raise _unknown(Message("grammar_feature", "scale or valency"), name, self._features)
        return self._features[name]

    def tags(self, text: str) -> Tags:
        """For `VERB plur object:food,drink`. A group or a feature stands for all its values."""
        return union(map(self._term, text.split()))

    def slots(self, text: str) -> int:
        return self.feature(NEEDS).values(union(self._term(f"{NEEDS}:{s}") for s in text.split()))

    def selector(self, text: str) -> Selector:
        """For `NOUN nomn|accs !plur`: a space is "and", `|` is "or" and `!` is "not"."""
        choices = [clause.split("|") for clause in text.split()]
        return Selector(
            tuple(
                (
                    union(self._term(term) for term in terms if not term.startswith("!")),
                    tuple(self._term(term[1:]) for term in terms if term.startswith("!")),
                )
                for terms in choices
            )
        )

    def _add_feature(self, name: str, scale: str, tags: Sequence[str]) -> None:
        if len(tags) > _MAX_VALUES:
            raise InputError(
                "grammar_long_scale",
                "{name} has more than {most} values.",
                name=name,
                most=_MAX_VALUES,
            )
        self._features[name] = Feature(scale, len(self._bits), len(tags))
        for tag in tags:
            if tag in self._bits:
                raise InputError("grammar_tag_twice", "{tag} is declared twice.", tag=tag)
            self._bits[tag] = 1 << len(self._bits)

    def _term(self, term: str) -> Tags:
        if term in self._features:
            return self._features[term].tags
        valency, colon, values = term.rpartition(":")
        names = [valency + colon + name for name in self._expanded(values.split(","))]
        for name in names:
            if name not in self._bits:
                raise _unknown(Message("grammar_tag", "tag"), name, self._bits)
        return union(self._bits[name] for name in names)

    def _expanded(self, names: Iterable[str]) -> list[str]:
        seen: dict[str, None] = {}
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in seen:
                seen[name] = None
                waiting.extend(self._groups.get(name, ()))
        return [name for name in seen if name not in self._groups]


def union(sets: Iterable[int]) -> int:
    return reduce(or_, sets, 0)


def _unknown(kind: str, name: str, known: Iterable[str]) -> InputError:
    near = get_close_matches(name, list(known), 1)
    hint = caption(" ({near} is)", near=near[0]) if near else ""
    return InputError(
        "grammar_unknown_name",
        "no {kind} is called {name!r:.60}{hint}.",
        kind=kind,
        name=name,
        hint=hint,
    )
