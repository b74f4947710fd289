"""The trace of Solution 005: a step for every cycle."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from typing import Any

from litera.wheel.solution005 import Action, Cycle
from litera.words import Alphabet


@dataclass(frozen=True)
class Step:
    """One cycle of one attempt. `letters` is the seed before any swap."""

    level: int
    attempt: int
    cycle: int
    letters: str
    buildable: int
    repeats: int | None
    action: Action
    removed: str | None = None
    added: str | None = None

    def to_json(self) -> dict[str, Any]:
        """As a line of a trace."""
        return {key: value for key, value in asdict(self).items() if value is not None}


Trace = Callable[[Step], object]


def steps_of(cycles: Iterable[Cycle], level: int, attempt: int, alphabet: Alphabet) -> list[Step]:
    return [
        Step(
            level=level,
            attempt=attempt,
            cycle=number,
            letters=alphabet.spell(cycle.seed),
            buildable=len(cycle.buildable),
            repeats=cycle.repeats,
            action=cycle.action,
            removed=None if cycle.removed is None else alphabet.spell([cycle.removed]),
            added=None if cycle.added is None else alphabet.spell([cycle.added]),
        )
        for number, cycle in enumerate(cycles, 1)
    ]
