"""Counting, listing and the cheapest sets, by the kernel over letter counts. It uses one core."""

from collections.abc import Callable, Iterator, Sized
from functools import partial
from typing import NamedTuple, TypeVar

import numpy as np

from litera._native import Control
from litera._native import anagrams as native
from litera.errors import LimitError, SettingsError
from litera.pangram.anagrams.prices import prices_of
from litera.pangram.anagrams.problem import Anagram
from litera.pangram.kernel import COUNTING, SEARCHING, machine_for, until_time_limit
from litera.pangram.letter_prices import Prices
from litera.pangram.line_formats import LineStyle
from litera.pangram.linear_program import SOLVER_BYTES
from litera.pangram.problem import ROW_END, Costs, Rows, WordSet
from litera.runs import Run, Runner
from litera.words.tiles import write_tile

Chunk = TypeVar("Chunk", bound=Sized)

_ANY_WORK = 1 << 62
# A search of this much work ends sooner than the letters are priced.
_WORK_WITHOUT_PRICES = 10_000_000
_BYTES_A_SET = 800
_NUMBERS_A_CHUNK = 1 << 17
_CHUNK_BYTES = 16 << 20


class Found(NamedTuple):
    """Not `complete` if the time limit came first. It `gave_up` if its work ran out."""

    rows: Rows
    complete: bool
    gave_up: bool


def count_anagrams(
    problem: Anagram, runner: Runner, merge_anagrams: bool = False, enough: int = 0
) -> tuple[int, bool]:
    """The count, and whether it had the time to finish. It may stop once past `enough`."""
    total, memory = 0, _memory(problem)
    for puzzle in problem.puzzles():
        count = partial(native.count, puzzle, merge_anagrams, enough, memory)
        try:
            digits, complete = until_time_limit(runner, COUNTING, count, [0])
        except OverflowError:
            raise LimitError("anagram_count_too_large", "The count is too large.") from None
        total += sum(digit << 32 * place for place, digit in enumerate(digits))
        if not complete or total > enough > 0:
            return total, complete
    return total, True


def has_anagram(problem: Anagram, runner: Runner) -> bool:
    total, complete = count_anagrams(problem, runner, enough=1)
    if not (total or complete):
        runner.check()
    return total > 0


def cheapest_anagrams(
    problem: Anagram, limit: int, runner: Runner
) -> tuple[tuple[WordSet, ...], bool]:
    """The shortest, and among them the cheapest; and whether it had the time to finish."""
    sets: list[WordSet] = []
    for repeats in range(problem.tiles.repeats + 1):
        search = CheapestSearch(problem, problem.packed, problem.costs, repeats)
        found = search.find(limit - len(sets), runner)
        sets += problem.word_sets(found.rows)
        if len(sets) == limit or not found.complete:
            return tuple(sets), found.complete
    if not sets:
        raise problem.no_solution()
    return tuple(sets), True


class CheapestSearch:
    """A problem's letters and exactly `repeats` more, with any words at any costs."""

    def __init__(
        self, problem: Anagram, packed: bytes, costs: Costs, repeats: int, spare_cost: int = 0
    ) -> None:
        self._problem = problem
        self._puzzle = problem.puzzle(packed, costs, repeats, spare_cost)
        self._price = partial(prices_of, problem, packed, costs, repeats, spare_cost)
        self._prices: Prices | None = None

    def find(self, limit: int, runner: Runner, most_work: int = _ANY_WORK) -> Found:
        memory = _memory(self._problem, SOLVER_BYTES + limit * _BYTES_A_SET)

        def search(control: Control) -> tuple[Rows, bool]:
            def within(prices: Prices, work: int) -> tuple[Rows, bool]:
                given = self._puzzle, prices.tiles, prices.word
                return native.cheapest(*given, limit, work, memory, control)

            rows = nothing
            if self._prices is None:
                rows, gave_up = within(Prices(), _WORK_WITHOUT_PRICES)
                if not gave_up:
                    return rows, False
                self._prices = self._price()
                if control.stopped:
                    return rows, False
            more, gave_up = within(self._prices, most_work)
            is_cut = gave_up or control.stopped
            return rows if is_cut and row_count(rows) > row_count(more) else more, gave_up

        nothing = np.empty(0, np.int32)
        (rows, gave_up), complete = until_time_limit(runner, SEARCHING, search, (nothing, False))
        return Found(rows, complete, gave_up)


def row_count(rows: Rows) -> int:
    return int(np.count_nonzero(rows == ROW_END))


def anagram_sets(problem: Anagram, run: Run) -> Iterator[WordSet]:
    chunks = _chunks(problem, _at_home(run), lambda listing: listing.rows)
    return (found for rows in chunks for found in problem.word_sets(rows))


def anagram_lines(problem: Anagram, style: LineStyle, run: Run) -> Iterator[bytes]:
    frame = style.start, style.between, style.before_cost, style.before_unused, style.after_unused
    writer = native.LineWriter(
        (*frame, style.end),
        style.between.join(map(style.escape, problem.given)),
        problem.given_cost,
        [*map(style.escape, problem.words)],
        next(problem.puzzles()),
        [style.escape(write_tile(tile)) for tile in problem.dictionary.alphabet.tiles],
    )
    chunks = _chunks(problem, _at_home(run), lambda listing: partial(listing.lines, writer))
    return (chunk if n else style.header.encode() + chunk for n, chunk in enumerate(chunks))


def _chunks(
    problem: Anagram, run: Run, reader: Callable[[native.Listing], Callable[[int], Chunk]]
) -> Iterator[Chunk]:
    runner, memory, found = Runner(run), _memory(problem, _CHUNK_BYTES), False
    for puzzle in problem.puzzles():
        read = reader(listing := native.Listing(puzzle, memory))
        while not listing.is_done:
            runner.report(SEARCHING, listing.progress, 1)
            if len(chunk := read(_NUMBERS_A_CHUNK)):
                found = True
                yield chunk
    run.progress(SEARCHING, 1, 1)
    if not found:
        raise problem.no_solution()


def _at_home(run: Run) -> Run:
    if run.checkpoint is not None or run.cluster is not None:
        raise SettingsError(
            "anagram_runs_at_home",
            "`checkpoint` and `cluster` are for perfect pangrams, not for these letters.",
        )
    return run


def _memory(problem: Anagram, reserved: int = 0) -> int:
    return machine_for(problem, Run(jobs=1), reserved).memory
