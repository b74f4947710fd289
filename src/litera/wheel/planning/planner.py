"""The planner's passes over a pack.

`draft` takes the levels in order and gives each the wheel whose words cost least. `revise` chooses
each again, now that the levels after it are known too. `polish` makes the grids dense. After any
one step, all the levels so far keep every promise.

A level that asks for a difficulty or for certain words is settled in its draft.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import repeat, takewhile
from operator import call
from typing import Literal, NamedTuple

from litera._native import Control
from litera.messages import Message
from litera.rng import Rng, derive_seed
from litera.runs import Runner
from litera.wheel.level import Level
from litera.wheel.planning.difficulty import TOLERANCE
from litera.wheel.planning.offers import MISSING_WORD_COST, LayoutJob, brief_of, layout_job
from litera.wheel.planning.pack_memory import Draft, Memory
from litera.wheel.planning.planned_level import planned_level
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.settings import EFFORT
from litera.wheel.planning.target import Target

# At this crowding, a letter costs more than most words differ by.
PACKED = 8
_POLISH_BATCH = 16
# Each try for a difficulty corrects the miss of the one before it.
_AIMED_TRIES = 5

_CHOOSING = Message("choosing_wheels", "Choosing wheels")
_SEARCHING = Message("searching_harder", "Searching harder")
_REVISING = Message("revising_levels", "Revising levels")
_LAYING_OUT = Message("laying_out_grids", "Laying out grids")

Obstacle = Literal["gap", "wheels", "grid", "words"]
"""Why a slot has no level: the gap bars its words, its wheels are used, the words go into no grid,
or no wheel spells enough."""


class Search(NamedTuple):
    """How many wheels to look at, how many of the cheapest to lay out, and with what effort.

    Cheap words tend to be long, so a `packed` grid takes the shortest words whatever they cost.
    """

    tries: int
    wanted: int
    effort: int
    packed: bool = False


# Each is tried only where the one before it found nothing.
SEARCHES = (
    Search(1000, 3, 5),
    Search(5000, 20, 100),
    Search(1000, 5, 200, packed=True),
    Search(50_000, 100, 500, packed=True),
)
# Most keyword wheels stay as they were drafted.
_SECOND_LOOK = Search(400, 3, 5)


class Slot(NamedTuple):
    """A level to plan, and the places whose words and whose wheels it may not have.

    `hint` is a wheel to beat, and its grid must have the `required` words.
    """

    place: int
    target: Target
    word_window: range
    wheel_window: range
    hint: bytes = b""
    required: tuple[int, ...] = ()

    @classmethod
    def within(
        cls, size: int, place: int, target: Target, gap: int, wheel_gap: int | None
    ) -> "Slot":
        """In a pack of `size` levels, with the gaps on both sides."""

        def window(reach: int) -> range:
            return range(max(0, place - reach), min(size, place + reach + 1))

        return cls(place, target, window(gap), window(size if wheel_gap is None else wheel_gap))


class Planner:
    """Plans slots around the `kept` levels. Only one planner at a time may be open on `priced`.

    `drafted` has the slots that it has planned, by place.
    """

    def __init__(
        self,
        priced: PricedWords,
        kept: Mapping[int, Draft],
        seed: int,
        runner: Runner,
        effort: int | None = None,
    ) -> None:
        self._priced, self._seed, self._runner = priced, seed, runner
        self.effort = EFFORT if effort is None else effort
        self.check = runner.check
        self.drafted: dict[int, Slot] = {}
        self._settled: set[int] = set()
        self.memory = Memory(priced)
        for place, draft in kept.items():
            self.memory.put(place, draft)

    def close(self) -> None:
        """Gives the search its wheels back."""
        self.memory.look_at(range(0), range(0))

    def draft(
        self,
        slots: Iterable[Slot],
        count: int,
        stage: str = _CHOOSING,
        searches: Sequence[Search] = SEARCHES,
    ) -> Slot | None:
        """Stops at the first slot for which there is no level, and returns it."""
        for slot in slots:
            self._runner.report(stage, len(self.drafted), count)
            if slot.place not in self.drafted and not self.redraft(slot, searches):
                return slot
        return None

    def redraft(self, slot: Slot, searches: Sequence[Search] = SEARCHES) -> bool:
        """Whether the slot got a level. If not, it keeps the one that it had."""
        old = self.memory.take(slot.place) if slot.place in self.memory.drafts else None
        self.memory.look_at(slot.word_window, slot.wheel_window)
        try:
            settled = self._settle(slot)
            new = settled if settled or slot.required else self._find(slot, searches)
        finally:
            if old:
                self.memory.put(slot.place, old)
        if settled:
            self._settled.add(slot.place)
        if new:
            self.memory.put(slot.place, new)
            self.drafted[slot.place] = slot
        return new is not None

    def level(self, slot: Slot) -> Level:
        draft, rng = self.memory.drafts[slot.place], Rng(self._seed, "order", slot.place)
        return planned_level(self._priced, draft, slot.target.shortest, rng)

    def obstacle(self, stuck: Slot) -> Obstacle:
        """Found by lifting one promise after another."""
        no_gap = stuck._replace(word_window=range(0))
        if self.memory.drafts:
            if self._find(no_gap, SEARCHES[:-1]):
                return "gap"
            if self._find(no_gap._replace(wheel_window=range(0)), SEARCHES[:-1]):
                return "wheels"
        *_, widest = stuck.target.widenings()
        return "grid" if self._wheels(stuck, widest, SEARCHES[1], self._seed) else "words"

    def revise(self) -> None:
        slots = self._unsettled()
        for done, slot in enumerate(slots):
            self._runner.report(_REVISING, done, len(slots))
            with self.lifted(slot) as old:
                search = _SECOND_LOOK if slot.target.keyword else SEARCHES[0]
                new = self._choose(slot._replace(hint=old.wheel), slot.target, search, "revise")
                is_better = new and self._cost(new, slot.target) < self._cost(old, slot.target)
            if new and is_better:
                self.memory.put(slot.place, new)

    def polish(self) -> None:
        """A batch is laid out on all cores. A level that then clashes with an earlier one of its
        batch is laid out again, so the cores do not change the result."""

        def job(slot: Slot) -> LayoutJob:
            with self.lifted(slot) as old:
                seed = derive_seed(self._seed, "polish", slot.place)
                return self.layout_job(old.wheel, slot.target, self.effort, seed)

        slots, cores = self._unsettled(), self._runner.run.cores
        with self._runner.threads(cores) as (pool, check):
            for start in range(0, len(slots), _POLISH_BATCH):
                batch = slots[start : start + _POLISH_BATCH]
                jobs = list(map(job, batch))
                results = (pool.map if cores > 1 else map)(call, jobs, repeat(check))
                for done, (slot, new) in enumerate(zip(batch, results, strict=True), start):
                    self._runner.report(_LAYING_OUT, done, len(slots))
                    with self.lifted(slot) as old:
                        clashes = new and any(map(self.memory.is_nearby, new.words))
                    new = job(slot)(check) if clashes else new
                    if new and len(new.words) >= len(old.words):
                        self.memory.put(slot.place, new)
        self._runner.run.progress(_LAYING_OUT, 1, 1)

    @contextmanager
    def lifted(self, slot: Slot) -> Iterator[Draft]:
        """The slot's level, with the memory as it would be without it."""
        self.memory.look_at(slot.word_window, slot.wheel_window)
        draft = self.memory.take(slot.place)
        try:
            yield draft
        finally:
            self.memory.put(slot.place, draft)

    def layout_job(
        self, wheel: bytes, target: Target, effort: int, seed: int, required: Sequence[int] = ()
    ) -> LayoutJob:
        """Reads the memory now, so that the job can run later, on any thread."""
        surcharges = self.memory.surcharges
        return layout_job(self._priced, surcharges, wheel, target, effort, seed, required)

    def _unsettled(self) -> list[Slot]:
        return [slot for place, slot in self.drafted.items() if place not in self._settled]

    def _settle(self, slot: Slot) -> Draft | None:
        """A finished level, for a slot that asks for a difficulty or for certain words."""
        if not (slot.required or slot.target.aim):
            return None
        families = {self._priced.families[word] for word in slot.required}
        if len(families) < len(slot.required) or any(map(self.memory.is_nearby, slot.required)):
            return None
        # Few wheels have a given word's tiles, so all of them are looked at.
        search = Search(50_000, 10, 0) if slot.required and slot.target.keyword else SEARCHES[0]
        search = search._replace(effort=self.effort)
        tiles = len(self._priced.tiles_for(slot.required))
        if (draft := self._aim_at(slot, search, tiles)) or not slot.required:
            return draft
        return self._first(slot, slot.target.aimed().bends(tiles), [search], "bend")

    def _aim_at(self, slot: Slot, search: Search, tiles: int) -> Draft | None:
        if (aim := slot.target.aim) is None:
            return None
        before = map(self.memory.drafts.get, range(slot.place - aim.outdoes, slot.place))
        beaten = [self._priced.difficulty_of(d.wheel, d.words) for d in before if d and d.words]
        goal = max([aim.difficulty, *(each + TOLERANCE + 1 for each in beaten)])
        best, least, target = None, float("inf"), slot.target.aimed()
        for attempt in range(_AIMED_TRIES):
            targets = (each for each in target.widenings() if each.shape.max_letters >= tiles)
            if draft := self._first(slot, targets, [search], f"aim {attempt}"):
                miss = goal - self._priced.difficulty_of(draft.wheel, draft.words)
                best, least = (draft, abs(miss)) if abs(miss) < least else (best, least)
                # Ever smaller steps, since another wheel may miss the other way.
                points = miss / (attempt + 1)
                target = target.corrected(aim.room, len(draft.wheel), len(draft.words), points)
            else:
                target = target.with_shape(
                    min_letters=aim.room.min_letters, min_words=aim.room.min_words
                )
            if least <= TOLERANCE:
                break
        return best

    def _find(self, slot: Slot, searches: Sequence[Search]) -> Draft | None:
        """A wheel gets more tiles only where every search has failed."""
        self.memory.look_at(slot.word_window, slot.wheel_window)
        return self._first(slot, slot.target.widenings(), searches, "draft")

    def _first(
        self, slot: Slot, targets: Iterable[Target], searches: Sequence[Search], step: str
    ) -> Draft | None:
        found = (self._choose(slot, each, search, step) for each in targets for search in searches)
        return next(filter(None, found), None)

    def _choose(self, slot: Slot, target: Target, search: Search, step: str) -> Draft | None:
        """The cheapest wheel whose words go into a grid, of those that beat the slot's hint."""
        seed = derive_seed(self._seed, step, slot.place)
        if search.packed:
            target = target._replace(crowding=PACKED)
        for wheel in takewhile(slot.hint.__ne__, self._wheels(slot, target, search, seed)):
            self._runner.check()
            job = self.layout_job(wheel, target, search.effort, seed, slot.required)
            if draft := job(self.check):
                return draft
        return None

    def _wheels(self, slot: Slot, target: Target, search: Search, seed: int) -> list[bytes]:
        surcharges, tiles = self.memory.surcharges, b""
        if slot.required:
            surcharges, tiles = surcharges.copy(), self._priced.tiles_for(slot.required)
            surcharges[list(slot.required)] = 0
        brief = brief_of(target.shape, target.keyword, tiles)
        prices = self._priced.prices(target.zipf, target.crowding)
        arguments = brief, prices, surcharges, search.tries, search.wanted, seed
        kernel = partial(self._priced.search.cheapest, *arguments, incumbent=slot.hint)
        # Only the last search is slow enough to need a thread that can be stopped.
        if search == SEARCHES[-1]:
            return self._runner.watch(_SEARCHING, kernel)
        return kernel(Control())

    def _cost(self, draft: Draft, target: Target) -> int:
        price_of = self._priced.prices(target.zipf, target.crowding).item
        costs = sum(map(price_of, draft.words)) + sum(map(self.memory.surcharges.item, draft.words))
        return int(costs) - MISSING_WORD_COST * len(draft.words)
