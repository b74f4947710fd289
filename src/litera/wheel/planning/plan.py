"""Planning a pack, or more levels for one."""

from dataclasses import dataclass, field, replace

from litera.checks import check_whole
from litera.messages import Message
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import Level
from litera.wheel.pack import Pack
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.gap_search import GapSearch
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.settings import COUNT, GAPS, MAX_LEVELS, PlanSettings
from litera.wheel.wheels_left import keyword_wheels_left
from litera.wheel.words import WheelWords
from litera.words.choice import Words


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
    notes: tuple[str, ...] = field(default=(), repr=False)

    def _repr_html_(self) -> str:
        from litera.wheel.notebook import levels_html

        return levels_html(self, list(enumerate(self.levels, 1)))


def plan_pack(
    words: WheelWords | Words = None,
    settings: PlanSettings | None = None,
    *,
    count: int = COUNT,
    bonus_words: Words = None,
    extend: Pack | None = None,
    seed: int | None = None,
    run: Run | None = None,
) -> Plan:
    """So many levels in which no word comes back within the gap, and no wheel at all.

    With `extend`, they follow that pack's levels, which do not change, and take their settings
    and word lists for whatever is not given. Raises `PlanRefusedError`, which says what can be
    planned instead.

    >>> plan = plan_pack(settings=PlanSettings(max_letters=3, max_words=2), count=3, seed=1)
    >>> [(level.id, len(level.tiles), len(level.words)) for level in plan.levels]
    [(1, 3, 2), (2, 3, 2), (3, 3, 2)]
    """
    check_whole("count", count, 1, MAX_LEVELS)
    settings, runner = settings or PlanSettings(), Runner(run)
    seed = fresh_seed() if seed is None else seed
    existing = None if extend is None else ExistingPack(extend)
    if existing:
        settings = settings.inheriting(existing.last_settings())
        words = existing.words(words, bonus_words, runner.report)
    else:
        words = WheelWords.of(words, bonus_words, runner.report)
    longest = max(target.widest for target in settings.landmarks(words.alphabet.lang))
    priced = PricedWords(words, longest, seed, runner)
    kept, first = (existing.drafts(priced.words), existing.next_number) if existing else ({}, 1)
    planner, gap, complete = GapSearch(priced, settings, kept, first, count, seed, runner).planned()

    stored = replace(settings, wheel=settings.wheel or "keyword", gap=gap).to_json(words.origin)
    levels = list(existing.levels if existing else ())
    for number, slot in enumerate(planner.drafted, first):
        levels.append(replace(planner.level(slot), id=number, settings=stored))
    notes = [*(existing.notes if existing else ()), *words.notes]
    if settings.gap is None and gap != GAPS[0]:
        notes.append(
            Message(
                "gap_narrowed",
                "A gap of {usual} does not hold for these levels, so it is {gap}.",
                usual=GAPS[0],
                gap=gap,
            )
        )
    if priced.zipfs is None:
        notes.append(
            Message(
                "no_rarity_in_plan",
                "{name} has no frequencies, so word rarity plays no part.",
                name=words.grid.name,
            )
        )
    left = None if settings.wheel == "free" else keyword_wheels_left(levels, priced.words)
    return Plan(tuple(levels), len(planner.drafted), gap, left, complete, tuple(notes))
