"""The cheapest sets of words, exactly."""

from dataclasses import dataclass

import numpy as np

from litera._native import Control
from litera._native import pangram as native
from litera.checks import check_whole
from litera.pangram.anagrams.problem import Anagram, problem_of
from litera.pangram.anagrams.searches import cheapest_anagrams
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import SEARCHING, machine_for, puzzle_of, until_time_limit
from litera.pangram.letter_prices import Prices, letter_prices
from litera.pangram.linear_program import SOLVER_BYTES
from litera.pangram.obstacles import check_obstacle, no_solution
from litera.pangram.problem import Problem, Rows, WordSet
from litera.pangram.settings import DEFAULT_LIMIT, MAX_LIMIT, Constraints
from litera.runs import Run, Runner
from litera.words.choice import Words

# A whole search as short as this ends sooner than the letters are priced.
_SECONDS_WITHOUT_PRICES = 0.1
_SAMPLES = 128
_BYTES_A_SET = 800


@dataclass(frozen=True)
class Cheapest:
    """Sets, cheapest first. If the time limit came first, they are only the best of those seen."""

    sets: tuple[WordSet, ...]
    complete: bool = True

    def __repr__(self) -> str:
        costs = f" from a cost of {self.sets[0].cost:g}" if self.sets else ""
        return f"<Cheapest: {len(self.sets):,} sets{costs}, complete={self.complete}>"


def cheapest_sets(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    limit: int = DEFAULT_LIMIT,
    run: Run | None = None,
) -> Cheapest:
    """The `limit` cheapest sets, or all if there are fewer. Equal costs are in the order of
    `all_sets`. Raises `NoResultError` if there is no set.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> cheapest_sets(words).sets
    (WordSet(words=('FED', 'CAB'), cost=18.0, unused=''),)
    """
    check_whole("limit", limit, 1, MAX_LIMIT)
    runner = Runner(run)
    problem = problem_of(dictionary, constraints, runner)
    if isinstance(problem, Anagram):
        return Cheapest(*cheapest_anagrams(problem, limit, runner))
    return cheapest_of(problem, limit, runner)


def cheapest_of(problem: Problem, limit: int, runner: Runner) -> Cheapest:
    check_obstacle(problem)
    machine = machine_for(problem, runner.run, SOLVER_BYTES + limit * _BYTES_A_SET)

    def search(control: Control) -> Rows:
        puzzle = puzzle_of(problem)
        seconds = native.Listing(puzzle, machine).survey([], [], _SAMPLES).seconds
        prices = Prices() if seconds < _SECONDS_WITHOUT_PRICES else prices_of(problem)
        return native.cheapest(
            puzzle, problem.costs, prices.tiles, prices.word, prices.spare, limit, machine, control
        )

    rows, complete = until_time_limit(runner, SEARCHING, search, np.empty(0, np.int32))
    if complete and not len(rows):
        raise no_solution(problem)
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
