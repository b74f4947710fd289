"""What to simulate and how to tune. Every default and limit is here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from litera.bag.play.selfplay.bots import BOTS, Bot
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE
from litera.checks import check, check_choice, check_whole
from litera.errors import SettingsError

MAX_GAMES = 1_000_000_000


@dataclass(frozen=True, kw_only=True)
class SimulateSettings:
    """`games` are for each bag."""

    games: int = 4_000
    bot: Bot = "greedy"

    def __post_init__(self) -> None:
        check_whole("games", self.games, 1, MAX_GAMES)
        check_choice("bot", self.bot, BOTS)


@dataclass(frozen=True, kw_only=True)
class TuneSettings:
    """The budget and the designer's constraints.

    `games` is the whole budget, with the games that check the result. Left out, `tiles` stays
    as it is, and the point total within 10% of what it is for each tile. `pins` are letters that
    keep their count and value; `counts` and `values` fix those at given numbers. `min_count` holds
    for each letter without an entry in `minimums`; left out, a letter that has a tile keeps one.
    """

    games: int = 200_000
    bot: Bot = "greedy"
    tiles: int | None = None
    points: int | None = None
    pins: Sequence[str] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=dict)
    min_count: int | None = None
    minimums: Mapping[str, int] = field(default_factory=dict)
    min_value: int = 1
    max_value: int = 10
    keep_counts: bool = False
    keep_values: bool = False

    def __post_init__(self) -> None:
        check_whole("games", self.games, 1, MAX_GAMES)
        check_choice("bot", self.bot, BOTS)
        check("pins", self.pins, Sequence[object])
        check_whole("min_value", self.min_value, 0, MAX_VALUE)
        check_whole("max_value", self.max_value, self.min_value, MAX_VALUE)
        for name, number, least, most in (
            ("--tiles", self.tiles, 1, MAX_BAG_TILES),
            ("--points", self.points, 0, MAX_BAG_TILES * MAX_VALUE),
            ("--min-count", self.min_count, 0, MAX_BAG_TILES),
        ):
            if number is not None:
                check_whole(name, number, least, most)
        for what, numbers, most in (
            ("count", self.counts, MAX_BAG_TILES),
            ("minimum", self.minimums, MAX_BAG_TILES),
            ("value", self.values, MAX_VALUE),
        ):
            for letter, number in numbers.items():
                check_whole(f"The {what} of {letter}", number, 0, most)
        if self.keep_counts and self.keep_values:
            raise SettingsError("With --keep-counts and --keep-values there is nothing to tune.")
