"""Handing a problem to the kernels: what they may use, and what they found if they were cut."""

import os
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from litera._native import Control
from litera._native.pangram import Machine, Puzzle
from litera.errors import LimitError, TimeLimitError
from litera.messages import Message
from litera.pangram.problem import Problem
from litera.pangram.settings import MEGABYTE
from litera.runs import Run, Runner

if TYPE_CHECKING:
    from litera.pangram.anagrams.problem import Anagram

Result = TypeVar("Result")

SEARCHING = Message("pangram_searching", "Searching")
COUNTING = Message("pangram_counting", "Counting")

# Python, the list and the kernels' indexes, which come out of the memory setting first.
_BASE_BYTES = 64 * MEGABYTE
_BYTES_A_WORD = 400
_BYTES_A_THREAD = 4 * MEGABYTE
_LEAST_WORKING_BYTES = 16 * MEGABYTE


def wants_avx2() -> bool:
    return os.environ.get("LITERA_CPU") != "portable"


def machine_for(problem: "Problem | Anagram", run: Run, reserved: int = 0) -> Machine:
    """Raises `LimitError` if the memory setting cannot hold the problem and `reserved` bytes."""
    words, memory = len(problem.dictionary.isogram_zipfs), problem.constraints.memory
    fixed = _BASE_BYTES + _BYTES_A_WORD * words + reserved
    if memory < fixed + _LEAST_WORKING_BYTES:
        raise LimitError(
            "pangram_too_little_memory",
            "`memory` of {given:.4g}MB is too little: with {count:# isogram|# isograms}, "
            "this needs at least {needed:,}MB.",
            given=memory / MEGABYTE,
            count=words,
            needed=-(-(fixed + _LEAST_WORKING_BYTES) // MEGABYTE),
            field="memory",
        )
    threads = min(run.cores, (memory - fixed) // (2 * _BYTES_A_THREAD))
    return Machine(wants_avx2(), threads, memory - fixed - threads * _BYTES_A_THREAD)


def puzzle_of(problem: Problem) -> Puzzle:
    return Puzzle(problem.masks, problem.letters, problem.words_left, problem.spare)


def until_time_limit(
    runner: Runner, stage: str, kernel: Callable[[Control], Result], nothing: Result
) -> tuple[Result, bool]:
    """What the kernel returned, and whether it had the time to finish."""
    found = [nothing]
    try:
        runner.watch(stage, lambda control: found.append(kernel(control)))
    except TimeLimitError:
        return found[-1], False
    return found[-1], True
