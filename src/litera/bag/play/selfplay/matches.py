"""A match of two bots: runs games in the kernel, and hands back what happened as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from litera._native import Control
from litera._native import bag as native
from litera.bag.play.kernels import NativeTurn, watched_index, word_index
from litera.bag.play.rules import Rules
from litera.bag.play.selfplay.bots import BOT_NAMES, Bot, Player, trained
from litera.bag.play.selfplay.settings import SimulateSettings
from litera.bag.play.setups import Setup
from litera.errors import InputError
from litera.runs import Runner
from litera.words.lexicon import Lexicon

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.int64]

_COUNTS = (
    "first_score",
    "second_score",
    "points",
    "turns",
    "full_rack_turns",
    "no_move_turns",
    "all_tiles_turns",
    "tiles_played",
    "words",
)
_GAME = np.dtype([(name, np.int64) for name in _COUNTS])
_TILE = np.dtype([(name, np.int32) for name in ("first_drew", "second_drew", "stuck", "waited")])


@dataclass(frozen=True)
class Records:
    """`games` has a row a game; `tiles` too, with a column a letter and the last for the blank.

    `words` are the ids of the words played, game after game.
    """

    games: NDArray[np.void]
    tiles: NDArray[np.void]
    words: NDArray[np.uint32]

    @property
    def margins(self) -> Floats:
        return np.asarray(self.games["first_score"] - self.games["second_score"], np.float64)

    @property
    def drawn(self) -> Floats:
        return np.asarray(self.tiles["first_drew"] + self.tiles["second_drew"], np.float64)

    @property
    def drawn_more(self) -> Floats:
        """How many more of each tile the first player drew than the second."""
        return np.asarray(self.tiles["first_drew"] - self.tiles["second_drew"], np.float64)


@dataclass(frozen=True)
class Match:
    """All that games need but a bag. It pickles, and indexes its words wherever it lands.

    With `both_ways`, games 2n and 2n + 1 are one deal, and the players swap seats for the latter.
    """

    words: Lexicon
    rules: Rules
    players: tuple[Player, Player]
    both_ways: bool = False

    @classmethod
    def of(cls, setup: Setup, bot: Bot) -> "Match":
        """A bot against itself."""
        return matches_of(Runner(), [setup], SimulateSettings(bot=bot))[0]

    def play(
        self, bags: Sequence[native.TileSet], seed: int, games: range, control: Control
    ) -> Records:
        """The games with these numbers, which take the bags in turn."""
        letters = len(self.words.alphabet)
        kernel = native.play_both_ways if self.both_ways else native.play_games
        counts, tiles, words = kernel(
            *self._seated(), bags, letters, seed, games.start, len(games), control
        )
        return Records(
            np.frombuffer(counts, _GAME),
            np.frombuffer(tiles, _TILE).reshape(-1, letters + 1),
            np.frombuffer(words, np.uint32),
        )

    def transcribe(
        self, bag: native.TileSet, seed: int, game: int, control: Control
    ) -> tuple[bytes, bytes, list[NativeTurn]]:
        """One of the games of `play`: its opening word, its draws and its turns."""
        deal, swapped = divmod(game, 2) if self.both_ways else (game, 0)
        return native.transcribe_game(*self._seated(swapped), bag, seed, deal, control)

    def _seated(
        self, first: int = 0
    ) -> tuple[native.WordIndex, native.Rules, tuple[native.Style, native.Style]]:
        styles = [player.style(self.words, self.rules) for player in self.players]
        index = word_index(self.words.packed, self.rules)
        return index, native.Rules(self.rules), (styles[first], styles[1 - first])


def matches_of(runner: Runner, setups: Sequence[Setup], settings: SimulateSettings) -> list[Match]:
    """A match for each setup, with its experts trained."""
    matches = [untrained_match(runner, setup, settings) for setup in setups]
    pairs = zip(matches, setups, strict=True)
    players = iter(trained(runner, [(p, setup) for match, setup in pairs for p in match.players]))
    return [replace(match, players=(next(players), next(players))) for match in matches]


def untrained_match(runner: Runner, setup: Setup, settings: SimulateSettings) -> Match:
    """Raises `InputError` if a bot could never play, or the game not open."""
    rules, own = setup.rules, Player.of(setup, settings.bot, settings.vocabulary)
    match = Match(own.words, rules, (own, own))
    if settings.is_duel:
        other = Player.of(setup, settings.opponent or settings.bot, settings.opponent_vocabulary)
        match = Match(setup.lexicon, rules, (own, other), both_ways=True)
    for player in match.players:
        if not len(watched_index(runner, player.words.packed, rules)):
            raise InputError(
                "bot_knows_no_word",
                "The {bot} bot knows no word of {shortest} to {longest} letters in {name}.",
                shortest=rules.min_word_length,
                longest=rules.longest_word,
                bot=BOT_NAMES[player.bot],
                name=setup.lexicon.name,
            )
    index = watched_index(runner, match.words.packed, rules)
    if rules.opening_word and not index.count(rules.opening_word):
        raise InputError(
            "bot_knows_no_opening",
            "The {bot} bot knows no word of {length} letters in {name} to open with.",
            length=rules.opening_word,
            bot=BOT_NAMES[settings.bot],
            name=setup.lexicon.name,
        )
    return match
