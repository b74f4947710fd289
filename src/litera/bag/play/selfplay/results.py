"""What self-play finds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from litera.bag.play.selfplay.bots import Bot
from litera.bag.play.setups import Setup
from litera.bag.tileset import Bag
from litera.messages import Message, caption

RESULT_FORMAT = 1
# The last digits of a regression differ between machines' linear algebra.
_DIGITS = 8
_SURE_ERRORS = 2
_STEP_FIGURES = ("stuck", "tiles_per_turn")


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
DUEL_FIGURES = {
    **FIGURES,
    "bot_wins": FigureKind(
        Message("figure_bot_wins", "Bot wins"),
        caption("Games won against the opponent, on the same deals from both seats."),
        True,
    ),
}


@dataclass(frozen=True)
class Estimate:
    """A figure and its standard error, which one game alone cannot give."""

    mean: float
    error: float | None

    @property
    def side(self) -> int:
        """Its sign if it is over two errors from 0, which chance seldom gives; else 0."""
        if self.error is None or abs(self.mean) <= _SURE_ERRORS * self.error:
            return 0
        return 1 if self.mean > 0 else -1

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


@dataclass(frozen=True)
class Duel:
    """Whom the bot played, and how many words each of them knew."""

    opponent: Bot
    vocabulary: int
    opponent_vocabulary: int


@dataclass(frozen=True, repr=False)
class BagResult:
    """How one setup played. `figures` has the keys of `FIGURES`, and in a `duel` "bot_wins".

    `changes` are the figures less those of the first setup, which has None. `letters` are the
    tiles that were drawn, and `words` count the words played, commonest first. `base_changes` are
    from the setup named `base`: the same bag under the first rules, or else the first setup.
    """

    setup: Setup
    bot: Bot
    seed: int
    games: int
    figures: Mapping[str, Estimate]
    changes: Mapping[str, Estimate] | None
    letters: tuple[LetterResult, ...]
    words: Mapping[str, int]
    duel: Duel | None = None
    base: str | None = None
    base_changes: Mapping[str, Estimate] | None = None

    def __repr__(self) -> str:
        return f"<BagResult of {self.setup.name}: {self.games:,} games of the {self.bot} bot>"

    def to_json(self) -> dict[str, Any]:
        """The figures, rules and letters, without the words played."""
        changes: dict[str, Any] = {"changes": _all_to_json(self.changes)} if self.changes else {}
        if self.base_changes:
            changes |= {"base": self.base, "base_changes": _all_to_json(self.base_changes)}
        return {
            "format": RESULT_FORMAT,
            "bag": self.setup.name,
            "bot": self.bot,
            **(vars(self.duel) if self.duel else {}),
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
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        names = "; ".join(result.setup.name for result in self.results)
        return f"<Simulation of {names:.200}{', cut short' * (not self.complete)}>"

    @property
    def verdict(self) -> list[str]:
        """Paragraphs that say which bag is better, and how surely."""
        from litera.bag.play.reports.verdict import verdict

        return verdict(self)

    def _repr_html_(self) -> str:
        from litera.bag.play.reports.pages import simulation_report

        return simulation_report(self)._repr_html_()

    def to_json(self) -> list[dict[str, Any]]:
        """What `bag simulate --json` prints: a record for each setup."""
        return [{**result.to_json(), "complete": self.complete} for result in self.results]


@dataclass(frozen=True)
class LetterChange:
    """A count or a value that tuning changed. It is `firm` if the rounds of the search, which
    play different games, agree on its direction; else another seed may well undo it."""

    letter: str
    figure: Literal["count", "value"]
    old: int
    new: int
    firm: bool


@dataclass(frozen=True)
class Step:
    """One tile that changes its letter, and how the bag plays with it and the steps before.

    What it buys is the `base_changes` of the `result`.
    """

    removed: str
    added: str
    result: BagResult

    @property
    def firm(self) -> bool:
        """Whether it measurably makes the bag better, on balance."""
        changes = self.result.base_changes or {}
        sides = (changes[name].side * FIGURES[name].better for name in _STEP_FIGURES)
        return sum(sides) > 0

    def to_json(self) -> dict[str, Any]:
        """One of the `steps` of `Tuning.to_json`."""
        return {
            "removed": self.removed,
            "added": self.added,
            "firm": self.firm,
            "buys": _all_to_json(self.result.base_changes or {}),
            "after": _all_to_json(self.result.figures),
        }


@dataclass(frozen=True, repr=False)
class Tuning:
    """The tuned `bag`, and for each bot a check of the old bag against it on fresh seeds.

    It is not `complete` if the time limit cut the search or the checks short. `steps` are the
    few changes that were asked for, the most useful first.
    """

    setup: Setup
    bag: Bag
    seed: int
    checks: tuple[Simulation, ...]
    complete: bool = True
    notes: tuple[str, ...] = ()
    changes: tuple[LetterChange, ...] = ()
    steps: tuple[Step, ...] = ()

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
        tuning = {
            "seed": self.seed,
            "complete": self.complete,
            "checks": checks,
            "changes": [dict(vars(change)) for change in self.changes],
            "steps": [step.to_json() for step in self.steps],
        }
        return {**self.bag.to_json(), "tuning": tuning}


def _all_to_json(estimates: Mapping[str, Estimate]) -> dict[str, Any]:
    return {name: estimate.to_json() for name, estimate in estimates.items()}


def _rounded(number: float) -> float:
    return float(f"{round(number, 12) + 0.0:.{_DIGITS}g}")
