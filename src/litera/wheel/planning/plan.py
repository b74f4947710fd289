"""Planning a pack, or more levels for one."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from statistics import fmean

from litera.checks import check_whole
from litera.messages import Message
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import MAX_WHEEL_TILES, Level
from litera.wheel.pack import Pack
from litera.wheel.planning.avoiding import Packs, avoid_field, packs_in, wheels_in
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.planning.gap_search import GapSearch
from litera.wheel.planning.positions import Positions
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.refusal import not_featured
from litera.wheel.planning.settings import COUNT, GAPS, MAX_LEVELS, PlanSettings
from litera.wheel.planning.target import Target
from litera.wheel.wheels_left import keyword_wheels_left
from litera.wheel.words import WheelWords
from litera.words import WordChoice
from litera.words.choice import Words

# A curve is judged by the mean of so many levels, and is not held if that is off by so much.
_STRETCH, _SLACK = 100, 4


@dataclass(frozen=True)
class Plan:
    """`levels` is the whole pack, of which the last `added` are new.

    `keyword_wheels_left` is about how many more levels like the last ones can be added, and None
    for free wheels. `complete` is false where the time limit came first: the gaps still hold, but
    there may be fewer levels, and their grids are looser.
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
    feature: Words = None,
    avoid: Packs = (),
    start_date: datetime.date | str | None = None,
    seed: int | None = None,
    run: Run | None = None,
) -> Plan:
    """So many levels in which no word comes back within the gap, and no wheel at all.

    With `extend`, they follow that pack's levels, which do not change, and take their settings
    and word lists for whatever is not given. Each word of `feature` gets into a grid, and no
    wheel of an `avoid` pack is used. From `start_date` on, each level has a day.

    Raises `PlanRefusedError`, which says what can be planned instead, and `NoResultError` for
    featured words that found no level.

    >>> plan = plan_pack(settings=PlanSettings(max_letters=3, max_words=2), count=3, seed=1)
    >>> [(level.id, len(level.tiles), len(level.words)) for level in plan.levels]
    [(1, 3, 2), (2, 3, 2), (3, 3, 2)]
    """
    check_whole("count", count, 1, MAX_LEVELS)
    settings, runner = PlanSettings.or_default(settings), Runner(run)
    seed = fresh_seed() if seed is None else seed
    existing, avoided = None if extend is None else ExistingPack(extend), packs_in(avoid)
    if existing:
        settings = settings.inheriting(existing.last_settings())
        words, avoided = (
            existing.words(words, bonus_words, runner.report),
            existing.avoided(avoided),
        )
    else:
        words = WheelWords.of(words, bonus_words, runner.report)
    levels = list(existing.levels if existing else ())
    positions = Positions.after(levels, count, settings.chapter, start_date)
    if feature is not None:
        words = words.accepting(WordChoice().read_other(feature, words.alphabet))
    featured = _featured(words) if feature is not None else ()
    targets = settings.landmarks(words.alphabet.lang)
    longest = max(target.reach(max(map(len, featured), default=0)) for target in targets)
    priced = PricedWords(words, longest, seed, runner, featured, wheels_in(avoided, words.alphabet))
    kept = existing.drafts(priced) if existing else {}
    search = GapSearch(priced, settings, kept, positions, count, seed, runner, priced.ids(featured))
    planner, gap, complete = search.planned()

    origin = {**words.origin, **avoid_field(avoided)}
    stored = replace(settings, wheel=settings.wheel or "keyword", gap=gap).to_json(origin)
    places = takewhile(planner.drafted.__contains__, range(len(kept), len(kept) + count))
    slots = [planner.drafted[place] for place in places]
    for added, slot in enumerate(slots):
        number, chapter, _, date = positions.at(added)
        carried = stored | {"featured": priced.spelled(slot.required)} if slot.required else stored
        level = planner.level(slot)
        levels.append(replace(level, id=number, settings=carried, chapter=chapter, date=date))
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
    if complete and priced.zipfs is not None:
        notes += _curve_not_held(levels[len(kept) :], [slot.target for slot in slots])
    left = None
    if settings.wheel != "free":
        left = keyword_wheels_left(levels, priced.words, priced.families, priced.avoided)
    return Plan(tuple(levels), len(slots), gap, left, complete, tuple(notes))


def _featured(words: WheelWords) -> Sequence[bytes]:
    codes = words.accepted[-1].codes
    if unfit := [c for c in codes if words.is_banned(c) or not 2 <= len(c) <= MAX_WHEEL_TILES]:
        raise not_featured(list(map(words.alphabet.spell, unfit)))
    return codes


def _curve_not_held(levels: Sequence[Level], targets: Sequence[Target]) -> Iterator[Message]:
    """Where a stretch misses the difficulty that it asks for. One that asks only for a shape must
    keep up with what earlier stretches of that shape or a smaller one had."""
    earlier: list[tuple[float, float]] = []
    last = max(0, len(levels) - _STRETCH)
    for start in (*range(0, last, _STRETCH), last):
        stretch, asks = levels[start : start + _STRETCH], targets[start : start + _STRETCH]
        has = fmean(level.difficulty or 0 for level in stretch)
        asked = fmean(target.difficulty for target in asks)
        due = (
            asked
            if asks[0].aim
            else max([has, *(had for then, had in earlier if then <= asked + 1)])
        )
        earlier.append((asked, has))
        if abs(due - has) > _SLACK:
            yield Message(
                "curve_not_held",
                "The curve cannot be held: levels {first:,} to {last:,} have a mean difficulty of "
                "{has:.0f}, not {due:.0f}. Try a wider range of `min_letters` to `max_letters`, a "
                "lower `gap`, free wheels (`wheel=free`) or a longer word list.",
                first=stretch[0].id,
                last=stretch[-1].id,
                has=has,
                due=due,
            )
            return
