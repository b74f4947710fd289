"""Why a request cannot be met, and what can be planned instead."""

from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import replace

from litera.errors import NoResultError, TimeLimitError
from litera.wheel.level import MAX_GRID_SIDE, MAX_WHEEL_TILES
from litera.wheel.planning.planner import SEARCHES, Obstacle, Slot
from litera.wheel.planning.request import Request

# Narrower gaps are tried on at most so many levels, so that the answer comes soon.
_TRIAL_LEVELS = 3000
# A gap that fails does so early, while one that holds costs a whole draft: hence small steps down.
_NARROWING = 0.92
# After so many steps, it is worth asking whether any gap holds.
_STEPS_BEFORE_NO_GAP = 4
_USUAL_SHORTEST = 3

_FINDINGS: Mapping[Obstacle, str] = {
    "gap": "the unused ones have too many of their words within the gap",
    "wheels": "all that were found are used already",
    "grid": "no wheel's words were found to fit",
    "words": "none was found that spells so many",
}


class PlanRefusedError(NoResultError):
    """With the same seed, `levels` new levels can be planned at the gap that was asked for.

    `gap` is the widest that was found to hold, for all the levels or the first 3,000; or None.
    """

    def __init__(self, message: str, levels: int = 0, gap: int | None = None) -> None:
        super().__init__(message)
        self.levels, self.gap = levels, gap


def refusal(request: Request, gap: int, stuck: Slot, obstacle: Obstacle) -> PlanRefusedError:
    made, count = stuck.place - len(request.kept), request.count
    told = [
        f"Only {made:,} of {count:,} levels can be planned at a gap of {gap:,}."
        if made
        else "No level can be planned.",
        f"Level {request.first_number + made:,} {lack(stuck, obstacle)}.",
    ]
    options, widest = [f"--count {made} --gap {gap}"] if made else [], None
    trial = replace(request, count=min(count, _TRIAL_LEVELS))
    if obstacle == "gap" and made < trial.count:
        # With no time left to try other gaps, the rest is still worth saying.
        with suppress(TimeLimitError):
            narrower, levels = _narrower_gap(trial, min(gap, stuck.place))
            widest = narrower if levels == trial.count else None
            options += [f"--count {levels} --gap {narrower}"] * (levels > made)
    if options:
        told.append(f"What works with --seed {request.seed}: {', or '.join(options)}.")
    return PlanRefusedError(" ".join([*told, remedies(stuck, obstacle)]), made, widest)


def lack(slot: Slot, obstacle: Obstacle) -> str:
    shape, widest = slot.target.shape, slot.target.widest
    tiles = f"{widest}" if shape.min_letters == widest else f"{shape.min_letters} to {widest}"
    return (
        f"needs a {'keyword' if slot.target.keyword else 'free'} wheel of {tiles} tiles with "
        f"{shape.min_words} word{'s' * (shape.min_words > 1)} of {shape.min_word_length} or more "
        f"letters in {shape.max_rows} by {shape.max_cols} cells, and {_FINDINGS[obstacle]}"
    )


def remedies(slot: Slot, obstacle: Obstacle) -> str:
    shape = slot.target.shape
    helps = {
        "a lower --gap": obstacle == "gap",
        "--wheel-gap": obstacle == "wheels",
        "a higher --max-rows and --max-cols": obstacle == "grid"
        and min(shape.max_rows, shape.max_cols) < MAX_GRID_SIDE,
        "a lower --min-words": shape.min_words > 1,
        "a lower --min-word-length": shape.min_word_length > _USUAL_SHORTEST,
        "a higher --max-letters": slot.target.widest < MAX_WHEEL_TILES,
        "--wheel free": slot.target.keyword,
    }
    ways = ", ".join(way for way, applies in helps.items() if applies)
    return f"Try {ways}{' or ' * bool(ways)}a longer word list."


def _narrower_gap(request: Request, failed: int) -> tuple[int, int]:
    """The widest gap found to give all the levels, or else 0; and the levels that it gives."""
    gap, steps = failed, 0
    while True:
        gap, steps = int(gap * _NARROWING), steps + 1
        if (levels := _reach(request, gap)) == request.count or gap == 0:
            return gap, levels
        if steps == _STEPS_BEFORE_NO_GAP and (most := _reach(request, 0)) < request.count:
            return 0, most


def _reach(request: Request, gap: int) -> int:
    """Without the last and slowest search. What holds without it never needs it."""
    with closing(request.planner()) as planner:
        stage = f"Trying a gap of {gap:,}"
        planner.draft(request.slots(gap), request.count, stage, SEARCHES[:-1])
        return len(planner.drafted)
