"""What a design's report says beyond its table: lengths, rare letters and bag sizes."""

from dataclasses import asdict, dataclass
from itertools import chain, islice
from math import prod
from typing import Any

from litera.bag.designing.apportionment import smallest_totals
from litera.bag.designing.design import Design
from litera.bag.designing.statistics import LengthGroup
from litera.bag.tileset import MAX_BAG_TILES, Bag

RACK = 7
MAX_EXAMPLES = 40
"""Enough for every short Russian noun with Ъ."""


@dataclass(frozen=True)
class LengthFindings:
    """The words of one length.

    `share` is of all the words, repeats counted. `weight` is this length's part in the
    frequencies, Y for short words. `letter_shares` are X, by tile number.
    """

    length: int
    words: int
    share: float
    weight: float
    letter_shares: tuple[float, ...]


@dataclass(frozen=True)
class LetterFindings:
    """One letter.

    `words` hold it, `counted_words` of them have a length that was counted, and `twice` hold it
    more than once. A letter below one tile has `examples`, shortest first. `earns_tile_at` is the
    smallest bag that gives it a tile without a minimum; None if no allowed size does. `in_rack` is
    its chance to be in an opening rack. `by_method` is its exact count under the other methods.
    """

    letter: str
    words: int
    counted_words: int
    twice: int
    examples: tuple[str, ...]
    earns_tile_at: int | None
    in_rack: float
    in_compared_rack: float | None
    by_method: dict[str, float]


@dataclass(frozen=True, repr=False)
class Findings:
    """The figures behind a design. With only a frequency table there are no `lengths` or words."""

    words: int
    counted_words: int
    lengths: tuple[LengthFindings, ...]
    letters: tuple[LetterFindings, ...]

    @classmethod
    def of(cls, design: Design) -> "Findings":
        """Counted from the design's own statistics."""
        groups = design.statistics.groups if design.statistics else ()
        weights = design.estimate.length_weights
        counted = tuple(group for group in groups if group.length in weights or not weights)
        uses = sum(group.uses for group in groups)
        sizes = smallest_totals(
            design.estimate.frequencies, design.settings.rounding, MAX_BAG_TILES
        )
        return cls(
            words=sum(group.words for group in groups),
            counted_words=sum(group.words for group in counted),
            lengths=tuple(
                LengthFindings(g.length, g.words, g.uses / uses, weights.get(g.length, 0), g.shares)
                for g in groups
            ),
            letters=tuple(
                _letter_findings(design, number, groups, counted, size)
                for number, size in enumerate(sizes)
            ),
        )

    def __repr__(self) -> str:
        return f"<Findings: {len(self.letters)} letters in {self.words:,} words>"

    def to_json(self) -> dict[str, Any]:
        """All the fields, as plain dictionaries."""
        return asdict(self)


def chance_in_rack(bag: Bag, number: int) -> float:
    """The chance that a first rack holds at least one such tile."""
    tiles = bag.size + bag.blanks
    others = tiles - bag.counts[number]
    return 1 - prod(max(others - n, 0) / (tiles - n) for n in range(min(RACK, tiles)))


def _letter_findings(
    design: Design,
    number: int,
    groups: tuple[LengthGroup, ...],
    counted: tuple[LengthGroup, ...],
    earns_tile_at: int | None,
) -> LetterFindings:
    bag, letter = design.bag, design.letters[number]
    codes = chain.from_iterable(group.codes_holding(number) for group in counted)
    examples = islice(codes, MAX_EXAMPLES if "below_one" in letter.flags else 0)
    return LetterFindings(
        letter=letter.letter,
        words=sum(group.holding[number][0] for group in groups),
        counted_words=sum(group.holding[number][0] for group in counted),
        twice=sum(group.holding[number][1] for group in groups),
        examples=tuple(map(bag.alphabet.spell, examples)),
        earns_tile_at=earns_tile_at,
        in_rack=chance_in_rack(bag, number),
        in_compared_rack=chance_in_rack(design.compared, number) if design.compared else None,
        by_method={other.method: other.frequencies[number] * bag.size for other in design.others},
    )
