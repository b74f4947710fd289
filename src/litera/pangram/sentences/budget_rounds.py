"""Searches in rounds of a rising cost budget, each a few times the work of the one before."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol, TypeVar

import numpy as np

from litera._native import Control
from litera._native.sentences import Covers, Effort, Puzzle
from litera.errors import TimeLimitError
from litera.messages import Message
from litera.pangram.grammar.model import TENTHS
from litera.pangram.isograms import Ids, Masks, letter_sums, tiles_of
from litera.pangram.kernel import machine_for
from litera.pangram.letter_prices import letter_prices
from litera.pangram.problem import COST_UNIT, Costs, Problem
from litera.runs import Run, Runner

SPARE_COST = 3 * TENTHS
"""For each letter left unused: about what a rare letter adds to a word, so that it pays little."""

LAST_BUDGET = 1000 * TENTHS
"""Far above what the words and the grammar of any readable sentence cost."""

MOST_WORDS = 30_000
"""The words that cost most for their letters slow the search, and are in almost no good cover."""

# About a minute of one core.
_MOST_WORK = 6_000_000_000

_FIRST_BUDGET = 6 * TENTHS
# Steps this long mean that the budget has almost stopped limiting the search.
_LONG_STEP = 8 * TENTHS
_FIRST_WORK = 2_000_000
_USUAL_GROWTH = 4.0
_LEAST_GROWTH = 2.5
# A round that grows more than this has overshot, and a smaller step is tried.
_MOST_GROWTH = 16
# Where this much finds nothing, results are so few that a list needs nearly all of them.
_BARREN_WORK = 30_000_000
_TABLE_LETTERS = (20, 22, 24, 27)
# A table holds costs as bytes, so a larger budget makes it coarser.
_MOST_BUDGETS = (509, 1019, 2039, LAST_BUDGET)
# A byte of the table takes about as long as a step of a walk, and serves several rounds.
_STEPS_A_BYTE = 0.3
# For the solver, the morphology, the grammar's links and the sentences found.
_RESERVED_BYTES = 160 << 20


class _Result(Protocol):
    @property
    def work(self) -> int: ...


Result = TypeVar("Result", bound=_Result)


def in_tenths(costs: Costs) -> Costs:
    step = COST_UNIT // TENTHS
    return (costs + step // 2) // step


class BudgetRounds:
    """A search for covers by some of the words with these masks and costs.

    Every cover pays the same `price` for its letters, so costs and budgets leave it out. `words`
    are the places of the `most_words` that are cheapest then; kernels number them from 0.
    Everything that costs up to `floor` has been seen. `charges` add to what words cost in the
    next rounds, and may only rise.
    """

    def __init__(
        self, problem: Problem, masks: Masks, costs: Costs, runner: Runner, most_words: int | None
    ) -> None:
        bits = tiles_of(problem.letters) if problem.spare else []
        spare = np.array([1 << bit for bit in bits], np.uint64)
        all_masks = np.concatenate([masks, spare])
        all_costs = np.concatenate([costs, np.full(len(spare), SPARE_COST, np.int32)])
        reduced, self.price = _reduced(all_masks, all_costs, problem.letters)
        self.words: Ids = np.sort(np.argsort(reduced[: len(masks)], kind="stable")[:most_words])
        kept = np.concatenate([self.words, np.arange(len(masks), len(all_masks))])
        limits = len(self.words), problem.words_left, problem.spare
        self._puzzle = Puzzle(problem.letters, all_masks[kept], reduced[kept], *limits)
        self.machine = machine_for(problem, runner.run, _RESERVED_BYTES)
        # As for one core, since the table's size decides how far the work reaches.
        memory = machine_for(problem, Run(jobs=1), _RESERVED_BYTES).memory
        memory //= 2 if problem.spare else 1  # Spare letters take a second table.
        self._most_table_letters = min(
            max(problem.letters.bit_count(), _TABLE_LETTERS[0]), memory.bit_length() - 1
        )
        self._runner = runner
        self._covers: Covers | None = None
        self._table_letters = self._most_budget = 0
        self.charges: Sequence[tuple[int, int]] = ()
        self._growth, self._found = _USUAL_GROWTH, 0
        self.floor = -1
        self.gave_up = False

    def expect(self, found: int, wanted: int) -> None:
        """Results grow about as the square of the work. A round aims a little past them."""
        growth = _LEAST_GROWTH * math.sqrt(wanted / max(found, 1))
        self._growth, self._found = min(growth, _USUAL_GROWTH), found

    def rounds(
        self,
        stage: Callable[[], str],
        walk: Callable[[Covers, Effort, Control], Result],
        last_budget: int = LAST_BUDGET,
        *,
        levels_off: bool = False,
    ) -> Iterator[Result]:
        """What each round finds. At the time limit, what the last has so far, then the error.

        Where the work `levels_off` short of the last budget, barren rounds skip to that budget.
        """
        step, last_work, work_left = _FIRST_BUDGET, 0, _MOST_WORK
        while self.floor < last_budget and not self.gave_up:
            if levels_off and not self._found and last_work > _BARREN_WORK:
                step, last_work, levels_off = last_budget, work_left, False
            step = min(step, last_budget - self.floor)
            table_letters = self._table_letters
            covers = self._covers_for(self._growth * last_work, self.floor + step)
            usual = max(_FIRST_WORK, _MOST_GROWTH * last_work)
            most_work = work_left if step == 1 else min(usual, work_left)
            effort = Effort(self.floor + step, most_work, self.charges)
            results: list[Result] = []
            try:
                self._runner.watch(stage, partial(_keep, results, partial(walk, covers, effort)))
            except TimeLimitError:
                yield from results
                raise
            work = results[0].work
            self.gave_up, work_left = work > work_left, max(0, work_left - work)
            if work > most_work and not self.gave_up:
                step = max(1, step // 2)
                continue
            self.floor += step
            yield results[0]
            if self._table_letters > table_letters:
                # A larger table hides how fast the work grows.
                last_work = min(last_work, round(work / _USUAL_GROWTH))
            step, last_work = _next_step(step, work, last_work, self._growth), work

    def _covers_for(self, work: float, budget: int) -> Covers:
        """With a larger table, once that would cost no more than the walks that it shortens."""
        paying = [size for size in _TABLE_LETTERS if _STEPS_A_BYTE * 2**size <= work]
        letters = min(max(paying, default=_TABLE_LETTERS[0]), self._most_table_letters)
        if self._covers is None or letters > self._table_letters or budget > self._most_budget:
            self._covers = None
            self._table_letters = max(letters, self._table_letters)
            self._most_budget = next(most for most in _MOST_BUDGETS if most >= budget)
            sizes = self._table_letters, self._most_budget
            build = partial(Covers, self._puzzle, *sizes, self.machine)
            stage = Message("pangram_pricing", "Pricing sets of letters")
            self._covers = self._runner.watch(stage, build)
        return self._covers


def _reduced(masks: Masks, costs: Costs, letters: int) -> tuple[Costs, int]:
    """The costs less their letters' prices, and the price of all the letters."""
    prices = np.array(letter_prices(masks, costs, letters).tiles[: letters.bit_length()], float)
    return (costs - letter_sums(masks, prices)).astype(np.int32), int(prices.sum())


def _keep(results: list[Result], walk: Callable[[Control], Result], control: Control) -> None:
    results.append(walk(control))


def _next_step(step: int, work: int, last_work: int, wanted: float) -> int:
    least = _FIRST_WORK / _MOST_GROWTH
    growth = max(work, least) / max(last_work, least)
    stretch = math.log(wanted) / math.log(max(growth, 1.01))
    return max(1, round(step * min(stretch, 1.6 if step < _LONG_STEP else 3)))
