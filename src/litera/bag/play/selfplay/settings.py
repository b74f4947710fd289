"""What to simulate and how to tune. Every default and limit is here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated

from litera.bag.play.selfplay.bots import Bot
from litera.bag.settings import BagSize, TileCount, TileValue, check_by_letter
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE
from litera.checks import Between, Checked, check_whole
from litera.errors import SettingsError
from litera.messages import Message

MAX_GAMES = 1_000_000_000
Games = Annotated[int, Between(1, MAX_GAMES)]
PLAYING = Message("stage_playing", "Playing")


@dataclass(frozen=True, kw_only=True)
class SimulateSettings(Checked):
    """`games` are for each bag."""

    games: Games = 4_000
    bot: Bot = "greedy"


@dataclass(frozen=True, kw_only=True)
class TuneSettings(Checked):
    """The budget and the designer's constraints.

    `games` is the whole budget, with the games that check the result. Left out, `tiles` stays
    as it is, and the point total within 10% of what it is for each tile. `pins` are letters that
    keep their count and value; `counts` and `values` fix those at given numbers. `min_count` holds
    for each letter without an entry in `minimums`; left out, a letter that has a tile keeps one.
    """

    games: Games = 200_000
    bot: Bot = "greedy"
    tiles: BagSize | None = None
    points: Annotated[int, Between(0, MAX_BAG_TILES * MAX_VALUE)] | None = None
    pins: Sequence[str] = ()
    counts: Mapping[str, int] = field(default_factory=dict)
    values: Mapping[str, int] = field(default_factory=dict)
    min_count: TileCount | None = None
    minimums: Mapping[str, int] = field(default_factory=dict)
    min_value: TileValue = 1
    max_value: TileValue = 10
    keep_counts: bool = False
    keep_values: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("max_value", self.max_value, self.min_value, MAX_VALUE)
        check_by_letter("count", self.counts, MAX_BAG_TILES)
        check_by_letter("minimum", self.minimums, MAX_BAG_TILES)
        check_by_letter("value", self.values, MAX_VALUE)
        if self.keep_counts and self.keep_values:
            raise SettingsError(
                "nothing_to_tune", "With `keep_counts` and `keep_values` there is nothing to tune."
            )
