"""How many sets of words there are."""

from dataclasses import dataclass

from litera._native import pangram as native
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import machine_for, puzzle_of, until_time_limit
from litera.pangram.problem import Problem
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner


@dataclass(frozen=True)
class Count:
    """If the time limit came first, there are at least `solutions`. `cause` explains a 0."""

    solutions: int
    complete: bool = True
    cause: str | None = None

    def to_json(self) -> dict[str, int]:
        return {"solutions" if self.complete else "at_least": self.solutions}


def count_sets(
    dictionary: Dictionary,
    constraints: Constraints | None = None,
    *,
    merge_anagrams: bool = False,
    run: Run | None = None,
) -> Count:
    """The exact number of sets. With `merge_anagrams`, words of the same letters count as one."""
    return count_of(Problem.of(dictionary, constraints), Runner(run), merge_anagrams)


def count_of(problem: Problem, runner: Runner, merge_anagrams: bool = False) -> Count:
    if problem.obstacle():
        return Count(0, cause=str(problem.no_solution()))
    machine, puzzle = machine_for(problem, runner.run), puzzle_of(problem)
    digits, complete = until_time_limit(
        runner,
        "Counting",
        lambda control: native.count(puzzle, merge_anagrams, machine, control),
        [0],
    )
    total = sum(digit << 32 * place for place, digit in enumerate(digits))
    return Count(total, complete, str(problem.no_solution()) if complete and not total else None)
