"""What to simulate and how to tune. Every default and limit is here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from numbers import Real
from typing import Annotated, Literal

from litera.bag.play.selfplay.bots import MAX_VOCABULARY, Bot, Vocabulary
from litera.bag.settings import BagSize, TileCount, TileValue, check_by_letter
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE
from litera.checks import Between, Checked, check, check_whole
from litera.errors import SettingsError
from litera.messages import Message
from litera.words.choice import WordChoice, held

MAX_GAMES = 1_000_000_000
Games = Annotated[int, Between(1, MAX_GAMES)]
VocabularySize = Annotated[int, Between(1, MAX_VOCABULARY)]
Valuation = Literal["ordered", "free"]
# Ordered values and bounded counts leave less to search.
TUNING_GAMES: dict[Valuation, int] = {"ordered": 80_000, "free": 200_000}
MAX_CHANGES = 100
PLAYING = Message("stage_playing", "Playing")


@dataclass(frozen=True, kw_only=True)
class SimulateSettings(Checked):
    """`games` are for each bag.

    Any of the last three makes a duel: `bot` with `vocabulary` plays each deal from both seats
    against `opponent`, by default the same bot, with `opponent_vocabulary`. A vocabulary is a
    number of the commonest words, or a word list; left out, it is the bot's usual one.
    """

    games: Games = 4_000
    bot: Bot = "greedy"
    opponent: Bot | None = None
    vocabulary: "Vocabulary" = None
    opponent_vocabulary: "Vocabulary" = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("vocabulary", "opponent_vocabulary"):
            known = getattr(self, name)
            if isinstance(known, Real):
                known = check(name, known, VocabularySize)
            elif known is not None and not isinstance(known, WordChoice):
                # It is read once for each bag.
                known = held(WordChoice(words=known).words)
            object.__setattr__(self, name, known)

    @property
    def is_duel(self) -> bool:
        """Whether the seats have players of their own."""
        return (self.opponent, self.vocabulary, self.opponent_vocabulary) != (None, None, None)


@dataclass(frozen=True, kw_only=True)
class TuneSettings(Checked):
    """The budget and the designer's constraints.

    `games` is the whole budget, with the games that check the result. Left out, `tiles` stays
    as it is, and the point total within 10% of what it is for each tile. `pins` are letters that
    keep their count and value; `counts` and `values` fix those at given numbers. `min_count` holds
    for each letter without an entry in `minimums`; left out, a letter that has a tile keeps one.

    With the `valuation` "ordered", the default, a commoner letter is never dearer than a rarer
    one, and counts stay near the language's shares; "free" has neither rule. Left out, it is that
    of a checkpoint, and `games` is 80,000, or 200,000 for "free". `changes` is the most tiles
    that may change their letter, and `max_count` the most tiles of any letter that is not pinned.
    """

    games: Games | None = None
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
    valuation: Valuation | None = None
    changes: Annotated[int, Between(1, MAX_CHANGES)] | None = None
    max_count: BagSize | None = None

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
        if self.keep_counts and self.changes:
            raise SettingsError(
                "changes_with_kept_counts", "`changes` moves tiles, which `keep_counts` forbids."
            )

    @property
    def budget(self) -> int:
        """`games`, or its default."""
        return self.games or TUNING_GAMES[self.valuation or "ordered"]


@dataclass(frozen=True, kw_only=True)
class StudySettings(Checked):
    """`bot` is the judge, and plays `games` with each bag and rule. Each of the two tunings, the
    whole one and that of a few `changes`, has a budget of `tuning_games`."""

    games: Games = 4_000
    bot: Bot = "expert"
    tuning_games: Games = 60_000
    changes: Annotated[int, Between(1, MAX_CHANGES)] = 5
