"""Planning a pack, or more levels for one."""

from contextlib import closing
from dataclasses import dataclass, field, replace

from litera.checks import check_whole
from litera.errors import TimeLimitError
from litera.files import Source
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.audit.reading import Pack
from litera.wheel.level import Level
from litera.wheel.planning.finishing import Finisher
from litera.wheel.planning.planner import Planner
from litera.wheel.planning.refusal import refusal
from litera.wheel.planning.request import Request
from litera.wheel.planning.settings import COUNT, GAPS, MAX_LEVELS, PlanSettings
from litera.wheel.planning.shipped import Shipped
from litera.wheel.planning.stock import Stock
from litera.wheel.supply import keyword_wheels_left
from litera.wheel.words import WheelWords, Words


@dataclass(frozen=True)
class Plan:
    """`levels` is the whole pack, of which the last `added` are new.

    `keyword_wheels_left` is None for free wheels. `complete` is false where the time limit came
    first: every promise still holds, but there may be fewer levels, and their grids are looser.
    """

    levels: tuple[Level, ...] = field(repr=False)
    added: int
    gap: int
    keyword_wheels_left: int | None
    complete: bool
    notes: tuple[str, ...] = ()


def plan_pack(
    words: Words = None,
    settings: PlanSettings | None = None,
    *,
    count: int = COUNT,
    bonus_words: Source | None = None,
    extend: Pack | None = None,
    seed: int | None = None,
    run: Run | None = None,
) -> Plan:
    """So many levels in which no word comes back within the gap, and no wheel at all.

    With `extend`, they follow that pack's levels, which do not change, and take their settings
    and word lists for whatever is not given. Raises `PlanRefusedError`, which says what can be
    planned instead.
    """
    check_whole("count", count, 1, MAX_LEVELS)
    settings, runner = settings or PlanSettings(), Runner(run)
    seed = fresh_seed() if seed is None else seed
    shipped = None if extend is None else Shipped(extend)
    if shipped:
        settings = settings.inheriting(shipped.last_settings())
        words = shipped.words(words, bonus_words, runner.run.progress)
    else:
        words = WheelWords.of(words, bonus_words, runner.run.progress)
    longest = max(target.widest for target in settings.landmarks(words.alphabet.lang))
    stock = Stock(words, longest, seed, runner)
    kept, first = (shipped.entries(stock.words), shipped.next_number) if shipped else ({}, 1)
    request = Request(stock, settings, kept, first, count, seed, runner)
    planner, gap, complete = _planned(request)

    stored = replace(settings, wheel=settings.wheel or "keyword", gap=gap).to_json(words.origin)
    finisher, levels = Finisher(stock, seed), list(shipped.levels if shipped else ())
    for number, slot in enumerate(planner.drafted, first):
        levels.append(finisher.level(slot, planner.memory.entries[slot.place], number, stored))
    notes = [*(shipped.notes if shipped else ()), *words.notes]
    if settings.gap is None and gap != GAPS[0]:
        notes.append(f"A gap of {GAPS[0]} does not hold for these levels, so it is {gap}.")
    if stock.zipfs is None:
        notes.append(f"{words.grid.name} has no frequencies, so word rarity plays no part.")
    left = None if settings.wheel == "free" else keyword_wheels_left(levels, stock.words)
    return Plan(tuple(levels), len(planner.drafted), gap, left, complete, tuple(notes))


def _planned(request: Request) -> tuple[Planner, int, bool]:
    """The planner that has the levels, their gap, and whether it finished."""
    settings = request.settings
    gaps = list(GAPS) if settings.gap is None else [settings.gap]
    while True:
        gap = gaps.pop(0)
        with closing(request.planner()) as planner:
            try:
                stuck = planner.draft(request.slots(gap), request.count, "Choosing wheels")
                if stuck is None:
                    planner.revise()
                    planner.polish(settings.effort)
                    return planner, gap, True
            except TimeLimitError:
                if not planner.drafted:
                    raise
                return planner, gap, False
            # A gap that still reaches back to the first level would stick at the same place.
            gaps = [narrower for narrower in gaps if narrower < stuck.place]
            if not gaps:
                obstacle = planner.obstacle(stuck)
                break
    raise refusal(request, gap, stuck, obstacle)
