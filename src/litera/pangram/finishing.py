"""Whether the letters left can still be used up."""

from functools import partial

from litera._native import pangram as native
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import machine_for, puzzle_of
from litera.pangram.problem import Problem
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner


def can_finish(
    dictionary: Dictionary, constraints: Constraints | None = None, *, run: Run | None = None
) -> bool:
    """Whether any set exists. It stops at the first, and raises `TimeLimitError` if undecided."""
    problem, runner = Problem.of(dictionary, constraints), Runner(run)
    if problem.obstacle():
        return False
    machine = machine_for(problem, runner.run)
    return runner.watch("Searching", partial(native.has_solution, puzzle_of(problem), machine))
