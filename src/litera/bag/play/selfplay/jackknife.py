"""From tallies to figures with errors.

Games are tallied in groups, and each figure is worked out again with one group left out at a time
(the jackknife). That gives an error for any figure, and for a difference between two bags that
played the same seeds.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers
from litera.bag.play.selfplay.results import DUEL_FIGURES, Estimate
from litera.bag.play.selfplay.tally import TOTALS, Tally

_SHORT_WORD = 3
# As much as one game. It keeps the fit finite for a tile that was seldom or never drawn.
_RIDGE = 1.0


@dataclass(frozen=True)
class Sample:
    """Numbers from all the games, and in each row of `left_out` from all groups but one."""

    whole: Floats
    left_out: Floats

    def minus(self, other: "Sample") -> "Sample":
        return Sample(self.whole - other.whole, self.left_out - other.left_out)

    def estimates(self) -> list[Estimate]:
        groups = len(self.left_out)
        if groups < 2:
            return [Estimate(float(mean), None) for mean in self.whole]
        errors = np.sqrt((groups - 1) * self.left_out.var(axis=0))
        return [Estimate(float(m), float(e)) for m, e in zip(self.whole, errors, strict=True)]


@dataclass(frozen=True)
class Measurement:
    """`figures` are those of the results, but with luck squared; the others are by tile."""

    tally: Tally
    figures: Sample
    stuck: Sample
    wait: Sample
    effect: Sample

    @classmethod
    def of(cls, groups: Sequence[Tally], word_lengths: Integers) -> "Measurement":
        total = reduce(Tally.plus, groups)
        even = sum((group.products for group in groups[::2]), np.zeros_like(total.products))
        whole = _numbers(total, even, word_lengths)
        left_out = [
            _numbers(total.minus(group), even - (n % 2 == 0) * group.products, word_lengths)
            for n, group in enumerate(groups)
        ]
        samples = (
            Sample(all_, np.array(rest)) for all_, *rest in zip(whole, *left_out, strict=True)
        )
        return cls(total, *samples)

    def estimates(self) -> dict[str, Estimate]:
        figures = dict(zip(DUEL_FIGURES, self.figures.estimates(), strict=False))
        return {**figures, "luck": _root(figures["luck"])}

    def changes_from(self, other: "Measurement") -> dict[str, Estimate]:
        """How the figures differ from those of other games on the same seeds."""
        changes = dict(
            zip(DUEL_FIGURES, self.figures.minus(other.figures).estimates(), strict=False)
        )
        own, others = self.estimates()["luck"], other.estimates()["luck"]
        # A root is too steep near zero for the jackknife, so luck's errors are added instead.
        error = None if own.error is None else math.hypot(own.error, others.error or 0)
        return {**changes, "luck": Estimate(own.mean - others.mean, error)}


def draw_effects(products: Floats, drawn: Floats) -> Floats:
    """What drawing each tile adds to the margin, beyond drawing an average letter."""
    tiles = len(drawn)
    # From draws to draws less the expected ones: the tile's share of the extra draws.
    change = np.eye(tiles + 1)
    change[:tiles, :tiles] -= ratio(drawn, drawn.sum())
    gram = change.T @ products[:-1, :-1] @ change + _RIDGE * np.eye(tiles + 1)
    effects: Floats = np.linalg.solve(gram, change.T @ products[:-1, -1])[:tiles]
    return effects - letter_shares(drawn) @ effects[:-1]


def letter_shares(drawn: Floats) -> Floats:
    return ratio(drawn[:-1], drawn[:-1].sum())


def ratio(parts: Floats | float, wholes: Floats | float) -> Floats:
    """0 where the whole is 0."""
    return np.asarray(parts / np.where(wholes, wholes, np.inf), np.float64)


def _numbers(tally: Tally, even: Floats, word_lengths: Integers) -> tuple[Floats, ...]:
    """`even` are the products of half of the games."""
    counts, lengths = tally.word_counts, word_lengths[tally.word_ids]
    games, turns, words = tally.games, tally.total("turns"), float(counts.sum())
    shares = counts[counts > 0] / words
    # The halves' noise is independent, so it drops out of their product.
    halves = [draw_effects(products, tally.drawn) for products in (even, tally.products - even)]
    wins = ratio(tally.totals[len(TOTALS) :], games)
    figures = {
        "turns": ratio(turns, games),
        "points_per_turn": ratio(tally.total("points"), turns),
        "no_move": ratio(tally.total("no_move_turns"), tally.total("full_rack_turns")),
        "stuck": ratio(tally.stuck[:-1].sum(), tally.drawn[:-1].sum()),
        "short_words": ratio(counts[lengths <= _SHORT_WORD].sum(), words),
        "variety": math.exp(-shares @ np.log(shares)) if words else 0,
        "luck": letter_shares(tally.drawn) @ (halves[0] * halves[1])[:-1],
        "tiles_per_turn": ratio(tally.total("tiles_played"), turns),
        "all_tiles": ratio(tally.total("all_tiles_turns"), turns),
        "word_length": ratio(float(counts @ lengths), words),
        "margin": np.sqrt(abs(ratio(tally.products[-1, -1], games))),
        **dict(zip(("first_wins", "bot_wins"), wins, strict=False)),
    }
    return (
        np.array([figures[name] for name in DUEL_FIGURES if name in figures], np.float64),
        ratio(tally.stuck, tally.drawn),
        ratio(tally.waited, tally.drawn),
        draw_effects(tally.products, tally.drawn),
    )


def _root(square: Estimate) -> Estimate:
    """Noise can make a square negative, which is read as 0."""
    mean = max(0.0, square.mean)
    if square.error is None:
        return Estimate(math.sqrt(mean), None)
    low, high = (math.sqrt(max(0.0, mean + side * square.error)) for side in (-1, 1))
    return Estimate(math.sqrt(mean), (high - low) / 2)
