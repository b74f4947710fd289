"""What a study finds."""

from dataclasses import dataclass
from typing import Any

from litera.bag.play.reports.verdict import merit
from litera.bag.play.selfplay.results import RESULT_FORMAT, BagResult, Simulation, Tuning


@dataclass(frozen=True, repr=False)
class Study:
    """The `bags`, the present one first, as the judge played them and as an `amateur` did.

    `infinite` and `longer_words` hold bags under a changed rule, each after itself under the given
    rules. `skill` is the duel of the judge and the amateur. `few` is the tuning that made a few
    changes. What could not be asked of these rules is None, as is what the time limit cut off.
    """

    bags: Simulation
    amateur: Simulation | None = None
    few: Tuning | None = None
    infinite: Simulation | None = None
    longer_words: Simulation | None = None
    skill: Simulation | None = None
    complete: bool = True

    def __repr__(self) -> str:
        return f"<Study of {len(self.bags.results)} bags{', cut short' * (not self.complete)}>"

    def _repr_html_(self) -> str:
        from litera.bag.play.reports.study_page import study_report

        return study_report(self)._repr_html_()

    @property
    def best(self) -> BagResult:
        """The bag that gains most on the present one, or that one if none gains."""
        return max(self.bags.results, key=lambda result: merit(result, self.bags.results[0]))

    @property
    def verdict(self) -> list[str]:
        """Paragraphs that say whether there is a better bag, and why."""
        from litera.bag.play.reports.study_page import study_verdict

        return study_verdict(self)

    def to_json(self) -> dict[str, Any]:
        """What `bag study --json` prints. Each of the "bags" has its bag file as "tiles"."""
        parts = ("amateur", "infinite", "longer_words", "skill")
        return {
            "format": RESULT_FORMAT,
            "complete": self.complete,
            "verdict": self.verdict,
            "best": self.best.setup.name,
            "bags": [{**r.to_json(), "tiles": r.setup.bag.to_json()} for r in self.bags.results],
            "steps": [step.to_json() for step in self.few.steps] if self.few else [],
            **{name: (part := getattr(self, name)) and part.to_json() for name in parts},
        }
