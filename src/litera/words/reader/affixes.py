"""Hunspell's affix rules, run forwards: from a stem and its flags to the words it stands for.

A word has at most one prefix and two suffixes. Compounds are not made.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import zip_longest
from typing import NamedTuple

Flag = int
Flags = frozenset[Flag]

_Batch = tuple[str, int, str, list[str]]
"""Forms that start alike: a prefix, how many letters it replaces, a base, and its endings."""


class Letter(NamedTuple):
    """One place of a condition: `[^ae]` is `Letter("ae", negated=True)`."""

    among: str
    negated: bool = False


ANY_LETTER = Letter("", negated=True)


class Affix(NamedTuple):
    """What rules may share. `flags` are the continuation classes, written after the slash."""

    flag: Flag
    strip: str
    flags: Flags
    cross_product: bool
    needs_affix: bool
    circumfix: bool


class Rule(NamedTuple):
    """One PFX or SFX line."""

    affix: Affix
    add: str
    condition: tuple[Letter, ...]

    def mirrored(self) -> "Rule":
        affix = self.affix._replace(strip=self.affix.strip[::-1])
        return Rule(affix, self.add[::-1], self.condition[::-1])


@dataclass
class _Trie:
    """The rules that the letters read so far, from a word's edge inwards, have not ruled out.

    Each rule comes with the places that it has yet to test. Branches grow as words need them.
    """

    rules: list[tuple[Rule, Sequence[Sequence[Letter]]]]

    def __post_init__(self) -> None:
        self.is_settled = not any(places for _, places in self.rules)
        self.branches: dict[str, _Trie] = {}

    def after(self, letters: Iterable[str]) -> "_Trie":
        node = self
        for letter in letters:
            if node.is_settled:
                break
            node = node.branches.get(letter) or node._grow(letter)
        return node

    def _grow(self, letter: str) -> "_Trie":
        self.branches[letter] = _Trie(
            [
                (rule, places[1:])
                for rule, places in self.rules
                if not places or all((letter in among) != negated for among, negated in places[0])
            ]
        )
        return self.branches[letter]

    @cached_property
    def met(self) -> list[tuple[Affix, list[str]]]:
        adds: dict[Affix, list[str]] = {}
        for rule, places in self.rules:
            if not places:
                adds.setdefault(rule.affix, []).append(rule.add)
        return list(adds.items())


def _tries(rules: Iterable[Rule], step: int, full_strip: bool) -> Callable[[Flags], list[_Trie]]:
    """Finds a trie for each class among some flags. `step` is -1 to read words from the end."""
    classes: dict[Flag, list[tuple[Rule, Sequence[Sequence[Letter]]]]] = {}
    for rule in rules:
        # Without FULLSTRIP, a letter of the word must be left.
        kept = [] if full_strip else [ANY_LETTER]
        stripped = [*map(Letter, rule.affix.strip[::step]), *kept]
        places = list(zip_longest(stripped, rule.condition[::step], fillvalue=ANY_LETTER))
        classes.setdefault(rule.affix.flag, []).append((rule, places))
    tries = {flag: _Trie(rules) for flag, rules in classes.items()}
    return cache(lambda flags: [tries[flag] for flag in sorted(flags) if flag in tries])


class Affixes:
    """The rules of one .aff. Forms come in batches, so that a caller can stop a flood of them."""

    def __init__(
        self, prefixes: list[Rule], suffixes: list[Rule], *, full_strip: bool, two_prefixes: bool
    ) -> None:
        # COMPLEXPREFIXES is the usual scheme in a mirror.
        self._mirrored = two_prefixes
        if two_prefixes:
            prefixes, suffixes = [*map(Rule.mirrored, suffixes)], [*map(Rule.mirrored, prefixes)]
        self._prefixes = _tries(prefixes, 1, full_strip)
        self._suffixes = _tries(suffixes, -1, full_strip)
        lenders = {(rule.affix.flag, rule.affix.flags) for rule in prefixes if rule.affix.flags}
        self._with_lent = cache(
            lambda flags: flags.union(*(lent for flag, lent in lenders if flag in flags))
        )

    def forms(self, stem: str, flags: Flags) -> Iterator[list[str]]:
        """The stem with every affix that it may take. A form may come more than once."""
        for add, cut, base, endings in self._batches(stem[::-1] if self._mirrored else stem, flags):
            if cut <= len(base):
                start = add + base[cut:]
                forms = [start + ending for ending in endings]
            else:
                forms = [add + ending[cut - len(base) :] for ending in endings]
            yield [form[::-1] for form in forms] if self._mirrored else forms

    def sizes(self, stem: str, flags: Flags) -> Iterator[int]:
        """The length of each list of `forms`, without the work of spelling them."""
        batches = self._batches(stem[::-1] if self._mirrored else stem, flags)
        return (len(endings) for *_, endings in batches)

    def has_zero_affix(self, stem: str, flags: Flags) -> bool:
        """Whether an affix gives the stem back, which makes a word even of a NEEDAFFIX stem."""
        stem = stem[::-1] if self._mirrored else stem
        return any(
            affix.strip in adds and _stands_alone(affix)
            for tries, letters in ((self._suffixes, stem[::-1]), (self._prefixes, stem))
            for trie in tries(flags)
            for affix, adds in trie.after(letters).met
        )

    def _batches(self, stem: str, flags: Flags) -> Iterator[_Batch]:
        yield from self._prefixed(stem, [""], flags, ())
        for inner, base, endings in self._suffixed(stem, self._with_lent(flags)):
            is_own = inner.flag in flags
            if is_own and _stands_alone(inner):
                yield "", 0, base, endings
            if inner.cross_product and (self._prefixes(flags) or self._prefixes(inner.flags)):
                yield from self._prefixed(base, endings, flags, (inner,))
            if self._suffixes(inner.flags):
                for ending in endings:
                    for outer, longer, last in self._suffixed(base + ending, inner.flags):
                        if is_own and not inner.circumfix and _stands_alone(outer):
                            yield "", 0, longer, last
                        if outer.cross_product:
                            yield from self._prefixed(longer, last, flags, (inner, outer))

    def _suffixed(self, word: str, flags: Flags) -> list[tuple[Affix, str, list[str]]]:
        backwards = word[::-1]
        return [
            (suffix, word.removesuffix(suffix.strip), endings)
            for trie in self._suffixes(flags)
            for suffix, endings in trie.after(backwards).met
        ]

    def _prefixed(
        self, base: str, endings: list[str], flags: Flags, suffixes: tuple[Affix, ...]
    ) -> Iterator[_Batch]:
        offered = flags
        for suffix in suffixes:
            offered = offered | suffix.flags if suffix.flags else offered
        for trie in self._prefixes(offered):
            node = trie.after(base)
            # Only where the base is shorter than a condition do the endings matter.
            for alike in [endings] if node.is_settled else [[ending] for ending in endings]:
                for prefix, adds in node.after(alike[0]).met:
                    if _may_join(prefix, flags, *suffixes):
                        cut = len(prefix.strip)
                        for add in adds:
                            yield add, cut, base, alike


def _stands_alone(affix: Affix) -> bool:
    return not (affix.needs_affix or affix.circumfix)


def _may_join(
    prefix: Affix, stem_flags: Flags, inner: Affix | None = None, outer: Affix | None = None
) -> bool:
    """Whether a prefix, which the stem or a suffix has offered, may go with these suffixes."""
    if inner is None:
        return _stands_alone(prefix)
    if not prefix.cross_product or (prefix.needs_affix and (outer or inner).needs_affix):
        return False
    if outer and prefix.flag in outer.flags:
        return (
            inner.flag in stem_flags and not inner.circumfix and prefix.circumfix == outer.circumfix
        )
    return (
        inner.cross_product
        and (inner.flag in stem_flags or (inner.flag in prefix.flags and prefix.flag in stem_flags))
        and prefix.circumfix == inner.circumfix
        and (prefix.circumfix or not (outer and outer.circumfix))
    )
