"""Sums over games, from which every figure follows. Their size does not grow with the games."""

from typing import NamedTuple

import numpy as np

from litera.bag.play.selfplay.matches import Floats, Integers, Records

TOTALS = ("points", "turns", "full_rack_turns", "no_move_turns", "all_tiles_turns", "tiles_played")


class Tally(NamedTuple):
    """`totals` are the sums of `TOTALS`, then the first player's wins, a draw being half, and in a
    duel the wins of its first bot.

    `drawn`, `stuck` and `waited` are by tile, the blank last. `products` is ZᵀZ, where a game's row
    of Z holds how many more of each tile the first player drew, then 1, then the margin.
    """

    totals: Floats
    drawn: Floats
    stuck: Floats
    waited: Floats
    products: Floats
    word_ids: Integers
    word_counts: Integers

    @classmethod
    def of(cls, records: Records, bot_seats: Integers | None = None) -> "Tally":
        margins = records.margins
        totals = [records.games[name].sum(dtype=np.float64) for name in TOTALS]
        rows = np.column_stack([records.drawn_more, np.ones(len(margins)), margins])
        sides = [margins] if bot_seats is None else [margins, margins * (1 - 2 * bot_seats)]
        ids, counts = np.unique(records.words, return_counts=True)
        return cls(
            np.array([*totals, *((np.sign(side) + 1).sum() / 2 for side in sides)]),
            records.drawn.sum(axis=0),
            records.tiles["stuck"].sum(axis=0, dtype=np.float64),
            records.tiles["waited"].sum(axis=0, dtype=np.float64),
            # Unlike BLAS, einsum adds in the same order on every machine.
            np.einsum("gi,gj->ij", rows, rows),
            ids.astype(np.int64),
            counts.astype(np.int64),
        )

    @property
    def games(self) -> int:
        return int(self.products[-2, -2])

    def total(self, name: str) -> float:
        return float(self.totals[TOTALS.index(name)])

    def plus(self, other: "Tally") -> "Tally":
        # A stable sort merges two sorted runs, several times faster than union1d.
        ids = np.concatenate([self.word_ids, other.word_ids])
        order = np.argsort(ids, kind="stable")
        ids, counts = ids[order], np.concatenate([self.word_counts, other.word_counts])[order]
        is_first = np.diff(ids, prepend=-1) != 0
        repeats = np.flatnonzero(~is_first)
        counts[repeats - 1] += counts[repeats]
        return self._combined(other, 1, ids[is_first], counts[is_first])

    def minus(self, part: "Tally") -> "Tally":
        """Without some of its own games."""
        counts = self.word_counts.copy()
        counts[np.searchsorted(self.word_ids, part.word_ids)] -= part.word_counts
        return self._combined(part, -1, self.word_ids, counts)

    def _combined(self, other: "Tally", sign: int, ids: Integers, counts: Integers) -> "Tally":
        return Tally(
            self.totals + sign * other.totals,
            self.drawn + sign * other.drawn,
            self.stuck + sign * other.stuck,
            self.waited + sign * other.waited,
            self.products + sign * other.products,
            ids,
            counts,
        )
