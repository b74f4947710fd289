"""The planner's passes over a pack.

`draft` takes the levels in order and gives each the wheel whose words cost least. `revise` chooses
each again, now that the levels after it are known too. `polish` makes the grids dense. After any
one step, all the levels so far keep every promise.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import lru_cache, partial
from operator import call
from typing import Literal, NamedTuple

from litera._native import Control
from litera._native.wheel import Brief, GridLimits
from litera.messages import Message
from litera.rng import Rng, derive_seed
from litera.runs import Runner
from litera.wheel.level import Level
from litera.wheel.planning.pack_memory import BARRED, Draft, Memory
from litera.wheel.planning.planned_level import planned_level
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.settings import EFFORT, Target
from litera.wheel.shape import Shape

# For each word that a level has fewer than it should: more than a much used word costs.
MISSING_WORD_COST = 4000
# For each word that a keyword wheel spells. A rich wheel still works where most of its words are
# barred, so it is saved for the levels that have no other.
RICHNESS_COST = 70
# So much of a word's cost weighs as much as a hundredth of a crossing, in a grid.
COST_A_POINT = 6
# The layout chooses among the cheapest words: so many more than it needs.
SPARE_OFFERS = 16
# At this crowding, a letter costs more than most words differ by.
PACKED = 8
_POLISH_BATCH = 16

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


class Slot(NamedTuple):
    """A level to plan, and the places whose words and whose wheels it may not have.

    `hint` is a wheel that is worth a look.
    """

    place: int
    target: Target
    word_window: range
    wheel_window: range
    hint: bytes = b""

    @classmethod
    def within(
        cls, size: int, place: int, target: Target, gap: int, wheel_gap: int | None
    ) -> "Slot":
        """In a pack of `size` levels, with the gaps on both sides."""

        def window(reach: int) -> range:
            return range(max(0, place - reach), min(size, place + reach + 1))

        return cls(place, target, window(gap), window(size if wheel_gap is None else wheel_gap))


class Planner:
    """Plans slots around the `kept` levels. Only one planner at a time may be open on `priced`."""

    def __init__(
        self, priced: PricedWords, kept: Mapping[int, Draft], seed: int, runner: Runner
    ) -> None:
        self._priced, self._seed, self._runner = priced, seed, runner
        self.drafted: list[Slot] = []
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
            if (draft := self._find(slot, searches)) is None:
                return slot
            self.memory.put(slot.place, draft)
            self.drafted.append(slot)
        return None

    def level(self, slot: Slot) -> Level:
        draft, rng = self.memory.drafts[slot.place], Rng(self._seed, "order", slot.place)
        return planned_level(self._priced, draft, slot.target.shape.min_word_length, rng)

    def obstacle(self, stuck: Slot) -> Obstacle:
        """Found by lifting one promise after another."""
        no_gap = stuck._replace(word_window=range(0))
        if self.memory.drafts:
            if self._find(no_gap, SEARCHES[:-1]):
                return "gap"
            if self._find(no_gap._replace(wheel_window=range(0)), SEARCHES[:-1]):
                return "wheels"
        *_, widest = stuck.target.widenings()
        return "grid" if self._wheels(widest, SEARCHES[1], self._seed) else "words"

    def revise(self) -> None:
        for done, slot in enumerate(self.drafted):
            self._runner.report(_REVISING, done, len(self.drafted))
            with self._lifted(slot) as old:
                new = self._choose(slot.place, slot.target, SEARCHES[0], "revise", old.wheel)
                is_better = new and self._cost(new, slot.target) < self._cost(old, slot.target)
            if new and is_better:
                self.memory.put(slot.place, new)

    def polish(self, effort: int | None) -> None:
        """A batch is laid out on all cores. A level that then clashes with an earlier one of its
        batch is laid out again, so the cores do not change the result."""
        rounds = EFFORT if effort is None else effort

        def job(slot: Slot) -> Callable[[], Draft | None]:
            with self._lifted(slot) as old:
                seed = derive_seed(self._seed, "polish", slot.place)
                return self._layout_job(old.wheel, slot.target, rounds, seed)

        with ExitStack() as stack:
            pool = ThreadPoolExecutor(self._runner.run.cores)
            stack.callback(pool.shutdown, cancel_futures=True)
            for start in range(0, len(self.drafted), _POLISH_BATCH):
                batch = self.drafted[start : start + _POLISH_BATCH]
                results = pool.map(call, list(map(job, batch)))
                for done, (slot, new) in enumerate(zip(batch, results, strict=True), start):
                    self._runner.report(_LAYING_OUT, done, len(self.drafted))
                    with self._lifted(slot) as old:
                        clashes = new and BARRED in self.memory.surcharges[list(new.words)]
                    new = job(slot)() if clashes else new
                    if new and len(new.words) >= len(old.words):
                        self.memory.put(slot.place, new)
        self._runner.run.progress(_LAYING_OUT, 1, 1)

    @contextmanager
    def _lifted(self, slot: Slot) -> Iterator[Draft]:
        """The slot's level, with the memory as it would be without it."""
        self.memory.look_at(slot.word_window, slot.wheel_window)
        draft = self.memory.take(slot.place)
        try:
            yield draft
        finally:
            self.memory.put(slot.place, draft)

    def _find(self, slot: Slot, searches: Sequence[Search]) -> Draft | None:
        """A wheel gets more tiles only where every search has failed."""
        self.memory.look_at(slot.word_window, slot.wheel_window)
        found = (
            self._choose(slot.place, target, search, "draft", slot.hint)
            for target in slot.target.widenings()
            for search in searches
        )
        return next(filter(None, found), None)

    def _choose(
        self, place: int, target: Target, search: Search, step: str, incumbent: bytes
    ) -> Draft | None:
        """The cheapest wheel whose words go into a grid."""
        seed = derive_seed(self._seed, step, place)
        if search.packed:
            target = target._replace(crowding=PACKED)
        for wheel in self._wheels(target, search, seed, incumbent):
            self._runner.check()
            if draft := self._layout_job(wheel, target, search.effort, seed)():
                return draft
        return None

    def _wheels(
        self, target: Target, search: Search, seed: int, incumbent: bytes = b""
    ) -> list[bytes]:
        brief = _brief(target.shape, target.keyword)
        prices = self._priced.prices(target.zipf, target.crowding)
        arguments = brief, prices, self.memory.surcharges, search.tries, search.wanted, seed
        kernel = partial(self._priced.search.cheapest, *arguments, incumbent=incumbent)
        # Only the last search is slow enough to need a thread that can be stopped.
        if search == SEARCHES[-1]:
            return self._runner.watch(_SEARCHING, kernel)
        return kernel(Control())

    def _layout_job(
        self, wheel: bytes, target: Target, effort: int, seed: int
    ) -> Callable[[], Draft | None]:
        """Reads the memory now, so that the job can run later, on any thread."""
        shape, offers = target.shape, self._offers(wheel, target)
        limits = GridLimits(shape.max_rows, shape.max_cols, shape.min_words, shape.max_words)

        def lay_out() -> Draft | None:
            layout = self._priced.words.index.lay_out_offers(offers, limits, effort, seed)
            return Draft(wheel, [placed[0] for placed in layout], layout) if layout else None

        return lay_out

    def _offers(self, wheel: bytes, target: Target) -> Sequence[tuple[int, int, int, int]]:
        """The words that are not barred, each with its worth, its family and its marks.

        A grid has every mark. A keyword bears the only one; on a free wheel, each tile is a mark.
        """
        shape, priced, all_slots = target.shape, self._priced, (1 << len(wheel)) - 1
        price_of = priced.prices(target.zipf, target.crowding).item
        surcharge_of = self.memory.surcharges.item
        open_words = sorted(
            (price_of(word) + surcharge_of(word), word, slots)
            for word, slots in priced.words.index.buildable_with_slots(wheel, shape.min_word_length)
            if surcharge_of(word) != BARRED
        )
        offers: list[tuple[int, int, int, int]] = []
        marked = 0
        for cost, word, slots in open_words:
            if slots.bit_count() > max(shape.max_rows, shape.max_cols):
                continue
            marks = int(slots == all_slots) if target.keyword else slots
            if len(offers) < shape.max_words + SPARE_OFFERS or marks & ~marked:
                offers.append((word, -cost // COST_A_POINT, priced.families[word], marks))
                marked |= marks
        return offers

    def _cost(self, draft: Draft, target: Target) -> int:
        words, prices = list(draft.words), self._priced.prices(target.zipf, target.crowding)
        costs = prices[words].sum() + self.memory.surcharges[words].sum()
        return int(costs) - MISSING_WORD_COST * len(words)


@lru_cache(maxsize=256)
def _brief(shape: Shape, keyword: bool) -> Brief:
    return Brief(
        keyword=keyword,
        min_letters=shape.min_letters,
        max_letters=shape.max_letters,
        min_word_length=shape.min_word_length,
        max_word_length=max(shape.max_rows, shape.max_cols),
        min_words=shape.min_words,
        max_words=shape.max_words,
        missing_word_cost=MISSING_WORD_COST,
        richness_cost=RICHNESS_COST if keyword else 0,
    )
