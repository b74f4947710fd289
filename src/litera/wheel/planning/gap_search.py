"""Planning levels at the end of a pack, at the gap that is asked for or at one that holds."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from typing import Any

from litera.errors import TimeLimitError
from litera.messages import Message, caption
from litera.rng import Rng
from litera.runs import Runner
from litera.wheel.planning.features import place_features
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.planner import SEARCHES, Obstacle, Planner, Slot
from litera.wheel.planning.positions import Positions
from litera.wheel.planning.priced_words import PricedWords
from litera.wheel.planning.refusal import (
    PlanRefusedError,
    lack,
    not_featured,
    refusal,
    remedies,
    what_works,
)
from litera.wheel.planning.settings import GAPS, PlanSettings

# Narrower gaps are tried on at most so many levels, so that the answer comes soon.
_TRIAL_LEVELS = 3000
# A gap that fails does so early, while one that holds costs a whole draft: hence small steps down.
_NARROWING = 0.92
# After so many steps, it is worth asking whether any gap holds.
_STEPS_BEFORE_NO_GAP = 4


@dataclass(frozen=True)
class GapSearch:
    """A draft depends on neither the count nor the cores, so what held once will hold again.

    Only featured words are spread by the count.
    """

    priced: PricedWords
    settings: PlanSettings
    kept: Mapping[int, Draft]
    positions: Positions
    count: int
    seed: int
    runner: Runner
    featured: Sequence[int] = ()

    def planned(self) -> tuple[Planner, int, bool]:
        """The planner that has the levels, their gap, and whether it finished."""
        gaps = list(GAPS) if self.settings.gap is None else [self.settings.gap]
        while True:
            gap = gaps.pop(0)
            with self._planner() as planner:
                try:
                    stuck = self._draft(planner, gap)
                    if stuck is None:
                        planner.revise()
                        planner.polish()
                        return planner, gap, True
                except TimeLimitError:
                    if len(self.kept) not in planner.drafted:
                        raise
                    return planner, gap, False
                # A gap that still reaches back to the first level would stick at the same place.
                gaps = [narrower for narrower in gaps if narrower < stuck.place]
                if not gaps:
                    obstacle = planner.obstacle(stuck)
                    break
        raise self._refused(gap, stuck, obstacle)

    def _planner(self) -> closing[Planner]:
        effort = self.settings.effort
        return closing(Planner(self.priced, self.kept, self.seed, self.runner, effort))

    def _draft(self, planner: Planner, gap: int, *how: Any) -> Slot | None:
        if self.featured:
            slots, rng = list(self._slots(gap)), Rng(self.seed, "features")
            left = place_features(planner, self.priced, slots, self.featured, rng, self.runner)
            shipped = {word for draft in self.kept.values() for word in draft.words}
            if left := sorted(set(left) - shipped):
                raise not_featured(self.priced.spelled(left))
        return planner.draft(self._slots(gap), self.count, *how)

    def _slots(self, gap: int) -> Iterator[Slot]:
        first, lang = len(self.kept), self.priced.words.alphabet.lang
        for step in range(self.count):
            at = self.positions.at(step)
            target = self.settings.target(at.number, lang, at.date, at.step_in_chapter)
            yield Slot.within(
                first + self.count, first + step, target, gap, self.settings.wheel_gap
            )

    def _refused(self, gap: int, stuck: Slot, obstacle: Obstacle) -> PlanRefusedError:
        made = stuck.place - len(self.kept)
        options, widest = [(made, gap)] if made else [], None
        trial = replace(self, count=min(self.count, _TRIAL_LEVELS))
        if obstacle == "gap" and made < trial.count:
            # With no time left to try other gaps, the rest is still worth saying.
            with suppress(TimeLimitError):
                narrower, levels = trial._narrower_gap(min(gap, stuck.place))
                widest = narrower if levels == trial.count else None
                options += [(levels, narrower)] * (levels > made)
        number, needed = self.positions.at(made).number, lack(stuck, obstacle)
        advice = [
            caption("Level {number:,} needs {lack}.", number=number, lack=needed),
            *([what_works(self.seed, options)] if options else []),
            remedies(stuck, obstacle),
        ]
        return PlanRefusedError(refusal(made, self.count, gap, advice), made, widest)

    def _narrower_gap(self, failed: int) -> tuple[int, int]:
        """The widest gap found to give all the levels, or else 0; and the levels that it gives."""
        gap, steps = failed, 0
        while True:
            gap, steps = int(gap * _NARROWING), steps + 1
            if (levels := self._reach(gap)) == self.count or gap == 0:
                return gap, levels
            if steps == _STEPS_BEFORE_NO_GAP and (most := self._reach(0)) < self.count:
                return 0, most

    def _reach(self, gap: int) -> int:
        """Without the last and slowest search. What holds without it never needs it."""
        with self._planner() as planner:
            stage = Message("trying_gap", "Trying a gap of {gap:,}", gap=gap)
            stuck = self._draft(planner, gap, stage, SEARCHES[:-1])
            return stuck.place - len(self.kept) if stuck else self.count
