"""Whether the letters left can still be used up."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from litera._native import pangram as native
from litera.pangram.dictionary import Dictionary
from litera.pangram.isograms import Flags, Ids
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


def finishable(problem: Problem, candidates: Sequence[int] | Ids, runner: Runner) -> Flags:
    """For each of these candidates, whether some set has it."""
    words, machine = np.array(candidates, np.int32), machine_for(problem, runner.run)
    search = partial(native.in_solutions, puzzle_of(problem), words, machine)
    return runner.watch("Trying words", search).astype(bool)
