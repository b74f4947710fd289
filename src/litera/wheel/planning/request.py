"""A request for levels at the end of a pack, which can be tried at any gap."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from litera.runs import Runner
from litera.wheel.planning.memory import Entry
from litera.wheel.planning.planner import Planner, Slot
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.planning.stock import Stock


@dataclass(frozen=True)
class Request:
    """A draft depends on neither the count nor the cores, so what held once will hold again."""

    stock: Stock
    settings: PlanSettings
    kept: Mapping[int, Entry]
    first_number: int
    count: int
    seed: int
    runner: Runner

    def planner(self) -> Planner:
        return Planner(self.stock, self.kept, self.seed, self.runner)

    def slots(self, gap: int) -> Iterator[Slot]:
        first, lang = len(self.kept), self.stock.words.alphabet.lang
        for step in range(self.count):
            target = self.settings.target(self.first_number + step, lang)
            yield Slot.within(
                first + self.count, first + step, target, gap, self.settings.wheel_gap
            )
