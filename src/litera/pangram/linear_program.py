"""A linear program with a row for each word, of which few matter."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from litera.pangram.isograms import Numbers

SOLVER_BYTES = 16 << 20

_WORDS_A_ROUND = 200
_MOST_ROUNDS = 50
_TOLERANCE = 1e-4


class LinearProgram:
    """Minimises `objective` over unknowns within `bounds`."""

    def __init__(self, objective: Sequence[float], bounds: Sequence[tuple[float, float]]) -> None:
        from highspy import Highs

        self._solver = Highs()
        self._solver.setOptionValue("output_flag", False)
        self._size = size = len(objective)
        self._solver.addVars(size, *np.array(bounds, float).T)
        self._solver.changeColsCost(size, np.arange(size, dtype=np.int32), np.array(objective))

    def add(self, rows: NDArray[np.generic], limits: ArrayLike) -> None:
        """Each row times the unknowns is at most its limit."""
        row, column = np.nonzero(rows)
        starts = np.searchsorted(row, np.arange(len(rows))).astype(np.int32)
        entries = len(row), starts, column.astype(np.int32), rows[row, column].astype(float)
        upper = np.broadcast_to(limits, len(rows)).astype(float)
        self._solver.addRows(len(rows), np.full(len(rows), -np.inf), upper, *entries)

    def solved(
        self,
        rows_of: Callable[[NDArray[np.intp]], NDArray[np.generic]],
        limits: Numbers,
        slacks_of: Callable[[Numbers], Numbers],
        first_slacks: Numbers,
    ) -> Numbers:
        """It starts with the words that are least by `first_slacks`, and round by round takes in
        those whose rows fail most. The rows hold only nearly."""
        from highspy import HighsModelStatus

        found, slacks = np.zeros(self._size), first_slacks
        for _ in range(_MOST_ROUNDS):
            words = np.argpartition(slacks, min(_WORDS_A_ROUND, len(slacks) - 1))[:_WORDS_A_ROUND]
            self.add(rows_of(words), limits[words])
            self._solver.run()
            if self._solver.getModelStatus() != HighsModelStatus.kOptimal:
                break
            found = np.array(self._solver.getSolution().col_value)
            if (slacks := slacks_of(found)).min() > -_TOLERANCE:
                break
        return found
