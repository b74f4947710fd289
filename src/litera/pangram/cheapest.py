"""The cheapest sets of words, exactly."""

from dataclasses import dataclass

import numpy as np

from litera._native import Control
from litera._native import pangram as native
from litera.checks import check_whole
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import machine_for, puzzle_of, until_time_limit
from litera.pangram.prices import Prices, letter_prices
from litera.pangram.problem import Problem, Rows, WordSet
from litera.pangram.settings import DEFAULT_LIMIT, MAX_LIMIT, Constraints
from litera.runs import Run, Runner

# A whole search as short as this ends sooner than SciPy is imported.
_SECONDS_WITHOUT_PRICES = 0.3
_SAMPLES = 128
_BYTES_A_SET = 800
_SCIPY_BYTES = 48 << 20


@dataclass(frozen=True)
class Cheapest:
    """Sets, cheapest first. If the time limit came first, they are only the best of those seen."""

    sets: tuple[WordSet, ...]
    complete: bool = True


def cheapest_sets(
    dictionary: Dictionary,
    constraints: Constraints | None = None,
    *,
    limit: int = DEFAULT_LIMIT,
    run: Run | None = None,
) -> Cheapest:
    """The `limit` cheapest sets, or all if there are fewer. Equal costs are in the order of
    `all_sets`. Raises `NoResultError` if there is no set."""
    return cheapest_of(Problem.of(dictionary, constraints), limit, Runner(run))


def cheapest_of(problem: Problem, limit: int, runner: Runner) -> Cheapest:
    check_whole("limit", limit, 1, MAX_LIMIT)
    problem.check_obstacle()
    machine = machine_for(problem, runner.run, _SCIPY_BYTES + limit * _BYTES_A_SET)

    def search(control: Control) -> Rows:
        puzzle = puzzle_of(problem)
        seconds = native.Listing(puzzle, machine).survey([], [], _SAMPLES).seconds
        prices = Prices() if seconds < _SECONDS_WITHOUT_PRICES else prices_of(problem)
        return native.cheapest(
            puzzle, problem.costs, prices.tiles, prices.word, prices.spare, limit, machine, control
        )

    rows, complete = until_time_limit(runner, "Searching", search, np.empty(0, np.int32))
    if complete and not len(rows):
        raise problem.no_solution()
    return Cheapest(tuple(problem.word_sets(rows)), complete)


def prices_of(problem: Problem) -> Prices:
    most_words = None if problem.constraints.max_words is None else problem.words_left
    return letter_prices(
        problem.masks,
        problem.costs,
        problem.letters,
        most_words=most_words,
        most_spare=problem.spare,
    )
