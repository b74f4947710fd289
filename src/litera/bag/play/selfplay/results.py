"""What self-play finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from litera.bag.play.selfplay.bots import Bot
from litera.bag.play.setups import Setup
from litera.bag.tileset import Bag
from litera.messages import Message, caption

RESULT_FORMAT = 1
# The last digits of a regression differ between machines' linear algebra.
_DIGITS = 8


class FigureKind(NamedTuple):
    """`better` is 1 where more is better for a game, -1 where less is, and 0 where neither."""

    label: str
    meaning: str
    is_share: bool = False
    better: int = 0


FIGURES = {
    "turns": FigureKind(
        Message("figure_turns", "Turns"), caption("Turns in a game, of both players.")
    ),
    "points_per_turn": FigureKind(
        Message("figure_points_per_turn", "Points a turn"),
        caption("Exchanges and passes count as turns."),
    ),
    "no_move": FigureKind(
        Message("figure_no_move", "No move"),
        caption("Turns with a full rack and no legal move."),
        True,
        -1,
    ),
    "stuck": FigureKind(
        Message("figure_stuck", "Stuck tiles"),
        caption("Letter tiles still held as their fourth turn on the rack begins."),
        True,
        -1,
    ),
    "short_words": FigureKind(
        Message("figure_short_words", "Short words"),
        caption("Played words of 2 or 3 letters."),
        True,
        -1,
    ),
    "variety": FigureKind(
        Message("figure_variety", "Variety"),
        caption("The effective number of words played; it grows with the games."),
        better=1,
    ),
    "luck": FigureKind(
        Message("figure_luck", "Luck"),
        caption("How much letters differ in what drawing one is worth, in points."),
        better=-1,
    ),
    "tiles_per_turn": FigureKind(
        Message("figure_tiles_per_turn", "Tiles a turn"), caption("Tiles laid in a turn."), better=1
    ),
    "all_tiles": FigureKind(
        Message("figure_all_tiles", "Whole racks"), caption("Turns that lay a full rack."), True
    ),
    "word_length": FigureKind(
        Message("figure_word_length", "Word length"), caption("Letters in a played word.")
    ),
    "margin": FigureKind(
        Message("figure_margin", "Margin"), caption("The root mean square of the final margin.")
    ),
    "first_wins": FigureKind(
        Message("figure_first_wins", "First wins"),
        caption("Games won by the first player; a draw is half."),
        True,
    ),
}


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error, which one game alone cannot give."""

    mean: float
    error: float | None

    def to_json(self) -> dict[str, float | None]:
        """Rounded, so that it is the same on every machine."""
        error = None if self.error is None else _rounded(self.error)
        return {"mean": _rounded(self.mean), "error": error}


@dataclass(frozen=True, repr=False)
class LetterResult:
    """One kind of tile in play; ? is the blank.

    `drawn` is tiles a game. `wait` is the turns that one is on the rack, with that in which it is
    played. `effect` is what drawing one adds to its owner's margin, beyond an average letter.
    """

    letter: str
    count: int
    value: int
    drawn: float
    stuck: Estimate
    wait: Estimate
    effect: Estimate

    def __repr__(self) -> str:
        return f"<LetterResult {self.letter}: drawing it is worth {self.effect.mean:+.1f} points>"

    def to_json(self) -> dict[str, Any]:
        """One of the `letters` of `BagResult.to_json`."""
        estimates = {name: getattr(self, name).to_json() for name in ("stuck", "wait", "effect")}
        return {**vars(self), "drawn": _rounded(self.drawn), **estimates}


@dataclass(frozen=True, repr=False)
class BagResult:
    """How one setup played. `figures` has the keys of `FIGURES`.

    `changes` are the figures less those of the first setup, which has None. `letters` are the
    tiles that were drawn, and `words` count the words played, commonest first.
    """

    setup: Setup
    bot: Bot
    seed: int
    games: int
    figures: Mapping[str, Estimate]
    changes: Mapping[str, Estimate] | None
    letters: tuple[LetterResult, ...]
    words: Mapping[str, int]

    def __repr__(self) -> str:
        return f"<BagResult of {self.setup.name}: {self.games:,} games of the {self.bot} bot>"

    def to_json(self) -> dict[str, Any]:
        """The figures, rules and letters, without the words played."""
        changes = {"changes": _all_to_json(self.changes)} if self.changes else {}
        return {
            "format": RESULT_FORMAT,
            "bag": self.setup.name,
            "bot": self.bot,
            "seed": self.seed,
            "games": self.games,
            "rules": self.setup.rules.to_json(),
            **_all_to_json(self.figures),
            **changes,
            "letters": [letter.to_json() for letter in self.letters],
        }


@dataclass(frozen=True, repr=False)
class Simulation:
    """A result for each setup. It is not `complete` if the time limit cut the games short."""

    results: tuple[BagResult, ...]
    complete: bool = True

    def __repr__(self) -> str:
        names = "; ".join(result.setup.name for result in self.results)
        return f"<Simulation of {names:.200}{', cut short' * (not self.complete)}>"

    def _repr_html_(self) -> str:
        from litera.bag.play.reports.pages import simulation_report

        return simulation_report(self)._repr_html_()

    def to_json(self) -> list[dict[str, Any]]:
        """What `bag simulate --json` prints: a record for each setup."""
        return [{**result.to_json(), "complete": self.complete} for result in self.results]


@dataclass(frozen=True, repr=False)
class Tuning:
    """The tuned `bag`, and for each bot a check of the old bag against it on fresh seeds.

    It is not `complete` if the time limit cut the search or the checks short.
    """

    setup: Setup
    bag: Bag
    seed: int
    checks: tuple[Simulation, ...]
    complete: bool = True
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"<Tuning of {self.setup.name}{', cut short' * (not self.complete)}: {self.bag!r}>"

    def _repr_html_(self) -> str:
        from litera.bag.play.reports.pages import tuning_report

        return tuning_report(self)._repr_html_()

    def to_json(self) -> dict[str, Any]:
        """A bag file, which also holds the checks."""
        checks = [
            {
                "bot": after.bot,
                "seed": after.seed,
                "games": after.games,
                "before": _all_to_json(before.figures),
                "after": _all_to_json(after.figures),
            }
            for before, after in (check.results for check in self.checks)
        ]
        tuning = {"seed": self.seed, "complete": self.complete, "checks": checks}
        return {**self.bag.to_json(), "tuning": tuning}


def _all_to_json(estimates: Mapping[str, Estimate]) -> dict[str, Any]:
    return {name: estimate.to_json() for name, estimate in estimates.items()}


def _rounded(number: float) -> float:
    return float(f"{round(number, 12) + 0.0:.{_DIGITS}g}")
