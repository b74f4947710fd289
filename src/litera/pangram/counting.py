"""Whether there is a set of words, and how many there are."""

from dataclasses import dataclass, field
from functools import partial

from litera._native import pangram as native
from litera.checks import check
from litera.pangram.anagrams.problem import Anagram, problem_of
from litera.pangram.anagrams.searches import count_anagrams, has_anagram
from litera.pangram.dictionary import Dictionary
from litera.pangram.kernel import COUNTING, SEARCHING, machine_for, puzzle_of, until_time_limit
from litera.pangram.obstacles import no_solution, obstacle_of
from litera.pangram.problem import Problem
from litera.pangram.settings import Constraints
from litera.runs import Run, Runner
from litera.words.choice import Words


@dataclass(frozen=True)
class Count:
    """If the time limit came first, there are at least `solutions`. `cause` explains a 0."""

    solutions: int
    complete: bool = True
    cause: str | None = field(default=None, repr=False)

    def to_json(self) -> dict[str, int]:
        return {"solutions" if self.complete else "at_least": self.solutions}


def count_sets(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    merge_anagrams: bool = False,
    run: Run | None = None,
) -> Count:
    """The exact number of sets. With `merge_anagrams`, words of the same letters count as one.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> count_sets(words, Constraints(spare=2)).solutions
    2
    """
    check("merge_anagrams", merge_anagrams, bool)
    runner = Runner(run)
    problem = problem_of(dictionary, constraints, runner)
    if isinstance(problem, Problem):
        return count_of(problem, runner, bool(merge_anagrams))
    total, complete = count_anagrams(problem, runner, bool(merge_anagrams))
    return Count(total, complete, problem.no_solution().message if complete and not total else None)


def count_of(problem: Problem, runner: Runner, merge_anagrams: bool = False) -> Count:
    if obstacle_of(problem):
        return Count(0, cause=no_solution(problem).message)
    machine, puzzle = machine_for(problem, runner.run), puzzle_of(problem)
    count = partial(native.count, puzzle, merge_anagrams, machine)
    digits, complete = until_time_limit(runner, COUNTING, count, [0])
    total = sum(digit << 32 * place for place, digit in enumerate(digits))
    return Count(total, complete, no_solution(problem).message if complete and not total else None)


def can_finish(
    dictionary: Dictionary | Words = None,
    constraints: Constraints | None = None,
    *,
    run: Run | None = None,
) -> bool:
    """Whether any set exists. It stops at the first, and raises `TimeLimitError` if undecided.

    >>> from litera.words import WordChoice
    >>> words = WordChoice(words=["cab", "fed", "fab", "face"], alphabet="ABCDEF")
    >>> [can_finish(words, Constraints(with_words=word)) for word in ("cab", "face")]
    [True, False]
    """
    runner = Runner(run)
    problem = problem_of(dictionary, constraints, runner)
    if isinstance(problem, Anagram):
        return has_anagram(problem, runner)
    return has_solution(problem, runner)


def has_solution(problem: Problem, runner: Runner) -> bool:
    if obstacle_of(problem):
        return False
    machine = machine_for(problem, runner.run)
    return runner.watch(SEARCHING, partial(native.has_solution, puzzle_of(problem), machine))
