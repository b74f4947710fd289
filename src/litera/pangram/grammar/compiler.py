"""The grammar and a vocabulary as the numbers that the kernels take.

Readings that no rule can tell apart share a row, and words with the same rows at the same costs
share a role.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from litera._native import Control
from litera._native.sentences import MAX_RULES, NEVER, Language
from litera.pangram.grammar.model import Grammar, Test
from litera.pangram.grammar.notation import NEEDS, Feature, Tags, union

Row = tuple[int, ...]
NO_ROLE = -1
_WORD_BITS = 64


class Tables(NamedTuple):
    """`readings` has a `Row` a line; `options` has a role, a row's number and an extra cost."""

    readings: NDArray[np.uint64]
    options: NDArray[np.int32]

    def joined(self, more: "Tables") -> "Tables":
        """`more`'s roles and rows are numbered after these."""
        options = more.options + np.array([self.roles, len(self.readings), 0], np.int32)
        return Tables(np.vstack([self.readings, more.readings]), np.vstack([self.options, options]))

    def of_roles(self, roles: Sequence[int]) -> tuple["Tables", NDArray[np.int32]]:
        """Tables of just these roles, and the new number of each."""
        kept, numbers = np.unique(np.array(roles, np.int32), return_inverse=True)
        role, row, extra = self.options[np.isin(self.options[:, 0], kept)].T
        rows, row = np.unique(row, return_inverse=True)
        options = np.column_stack([np.searchsorted(kept, role), row, extra]).astype(np.int32)
        return Tables(self.readings[rows], options), numbers.astype(np.int32)

    def with_rules(self, numbers: Iterable[int]) -> "Tables":
        """In which a word can hang only by these rules."""
        allowed, readings = np.array(_rule_set(numbers), np.uint64), self.readings.copy()
        readings[:, len(allowed) : 2 * len(allowed)] &= allowed
        return Tables(readings, self.options)

    @property
    def roles(self) -> int:
        return int(self.options[-1, 0]) + 1 if len(self.options) else 0


class Compiler:
    """Collects the roles of words into `Tables`."""

    def __init__(self, grammar: Grammar) -> None:
        self._rules = grammar.rules
        self._needs = grammar.notation.feature(NEEDS)
        self._features = _features(grammar)
        selectors = [s for rule in grammar.rules for s in (rule.head, rule.dependent) if s]
        self._telling = union(selector.mentioned for selector in selectors)
        self._telling |= union(feature.tags for feature in [self._needs, *self._features])
        self._compiled: dict[Tags, tuple[Row, int | None]] = {}
        self._rows: dict[Row, int] = {}
        self._roles: dict[tuple[tuple[int, int], ...], int] = {}

    def row(self, tags: Tags) -> Row:
        return self._compile(tags)[0]

    def role(self, readings: Iterable[tuple[Tags, int]]) -> tuple[int, int]:
        """A word's role, and the least that any sentence charges for it, which the role's costs
        leave out. `NO_ROLE` if no rule takes any of the readings."""
        costs: dict[int, int] = {}
        least = NEVER
        for tags, cost in readings:
            row, cheapest_rule = self._compile(tags)
            if cheapest_rule is not None:
                number = self._rows.setdefault(row, len(self._rows))
                costs[number] = min(cost, costs.get(number, cost))
                least = min(least, cost + cheapest_rule)
        if not costs:
            return NO_ROLE, 0
        options = tuple(sorted((number, cost - least) for number, cost in costs.items()))
        return self._roles.setdefault(options, len(self._roles)), least

    def tables(self) -> Tables:
        options = [(role, *option) for each, role in self._roles.items() for option in each]
        return Tables(
            np.array(list(self._rows), np.uint64).reshape(-1, len(self.row(0))),
            np.array(options, np.int32).reshape(-1, 3),
        )

    def _compile(self, tags: Tags) -> tuple[Row, int | None]:
        tags &= self._telling
        if tags not in self._compiled:
            rules = list(enumerate(self._rules))
            as_head = [n for n, rule in rules if rule.head and rule.head.fits(tags)]
            as_dependent = [n for n, rule in rules if rule.dependent.fits(tags)]
            values = (feature.values(tags) for feature in [self._needs, *self._features])
            row = (*_rule_set(as_head), *_rule_set(as_dependent), *values)
            cheapest = min((self._rules[number].cost for number in as_dependent), default=None)
            self._compiled[tags] = row, cheapest
        return self._compiled[tags]


def kernel_grammar(grammar: Grammar, tables: Tables, control: Control | None = None) -> Language:
    """Unusable if the control is stopped meanwhile."""
    column = {feature: place for place, feature in enumerate(_features(grammar))}

    def numbers(test: Test) -> tuple[int, int, int]:
        penalty = NEVER if test.penalty is None else test.penalty
        return column[test.of_head], column[test.of_dependent], penalty

    rules = [
        (rule.head is None, rule.cost, rule.on_head, rule.on_dependent, [*map(numbers, rule.tests)])
        for rule in grammar.rules
    ]
    return Language(rules, *tables, control or Control())


def _features(grammar: Grammar) -> list[Feature]:
    tests = [test for rule in grammar.rules for test in rule.tests]
    return list(dict.fromkeys(each for test in tests for each in (test.of_head, test.of_dependent)))


def _rule_set(numbers: Iterable[int]) -> list[int]:
    bits = sum(1 << number for number in numbers)
    return [(bits >> start) % (1 << _WORD_BITS) for start in range(0, MAX_RULES, _WORD_BITS)]
