"""What can be planned, where a request cannot."""

from contextlib import closing, suppress
from dataclasses import replace

from litera.errors import NoResultError, TimeLimitError
from litera.wheel.planning.planner import SEARCHES, Slot
from litera.wheel.planning.request import Request
from litera.wheel.planning.supply import unused_keyword_wheels

# Narrower gaps are tried on at most so many levels, so that the answer comes soon.
_TRIAL_LEVELS = 3000
# A gap that fails does so early, while one that holds costs a whole draft: hence small steps down.
_NARROWING = 0.92
# After so many steps, it is worth asking whether any gap holds.
_STEPS_BEFORE_NO_GAP = 4


class PlanRefusedError(NoResultError):
    """With the same seed, `levels` new levels can be planned at the gap that was asked for.

    `gap` is the widest that was found to hold, for all the levels or the first 3,000; or None.
    """

    def __init__(self, message: str, levels: int = 0, gap: int | None = None) -> None:
        super().__init__(message)
        self.levels, self.gap = levels, gap


def refusal(request: Request, gap: int, stuck: Slot, used: list[bytes]) -> PlanRefusedError:
    """`used` has the wheels of all the levels before the slot that stuck."""
    made, count = stuck.place - len(request.kept), request.count
    told = [
        f"Only {made:,} of {count:,} levels can be planned at a gap of {gap:,}.",
        f"For level {request.first_number + made:,}, {lack(stuck)}.",
    ]
    if stuck.target.keyword and made:
        shape = stuck.target.shape
        sizes = range(shape.min_letters, stuck.target.widest + 1)
        words, shortest = request.stock.words, shape.min_word_length
        left = unused_keyword_wheels(words, used, sizes, shortest, shape.min_words)
        told.append(f"Unused keyword wheels that spell enough words: {left:,}.")

    options, widest = [f"--count {made} at this gap"] if made else [], None
    trial = replace(request, count=min(count, _TRIAL_LEVELS))
    # With no time left to try other gaps, the rest is still worth saying.
    with suppress(TimeLimitError):
        widest = _widest_gap(trial, min(gap, stuck.place)) if made < trial.count else None
    if widest is not None:
        reach = "all" if trial.count == count else "at least"
        options.append(f"--gap {widest} for {reach} {trial.count:,} levels")
    if options:
        told.append(f"With --seed {request.seed}, what works is {', or '.join(options)}.")
    told.append(f"For more: {remedies(stuck, request.settings.wheel_gap is None and made > 0)}.")
    return PlanRefusedError(" ".join(told), made, widest)


def lack(slot: Slot) -> str:
    shape, widest = slot.target.shape, slot.target.widest
    tiles = f"{widest}" if shape.min_letters == widest else f"{shape.min_letters} to {widest}"
    return (
        f"no {'keyword' if slot.target.keyword else 'free'} wheel of {tiles} tiles is left with "
        f"{shape.min_words} words of {shape.min_word_length} or more letters that are outside the "
        f"gap and go into {shape.max_rows} by {shape.max_cols} cells"
    )


def remedies(slot: Slot, wheels_may_return: bool = False) -> str:
    ways = ["a lower --min-words", "a higher --max-letters", "a larger grid"]
    ways += ["--wheel free"] * slot.target.keyword + ["--wheel-gap"] * wheels_may_return
    return f"{', '.join(ways)} or a longer word list"


def _widest_gap(request: Request, failed: int) -> int | None:
    gap, steps = failed, 0
    while gap > 0:
        gap, steps = int(gap * _NARROWING), steps + 1
        if _holds(request, gap):
            return gap
        if steps == _STEPS_BEFORE_NO_GAP and not _holds(request, 0):
            break
    return None


def _holds(request: Request, gap: int) -> bool:
    """Without the last and slowest search. What holds without it never needs it."""
    with closing(request.planner()) as planner:
        stage = f"Trying a gap of {gap:,}"
        return planner.draft(request.slots(gap), request.count, stage, SEARCHES[:-1]) is None
