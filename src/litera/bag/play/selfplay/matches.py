"""A match of two bots: runs games in the kernel, and hands back what happened as arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from litera._native import Control
from litera._native import bag as native
from litera.bag.play.kernels import NativeMove, word_index
from litera.bag.play.rules import Rules
from litera.bag.play.selfplay.bots import BOT_NAMES, Bot, style_terms, vocabulary
from litera.bag.play.setups import Setup
from litera.errors import InputError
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
    """All that games need but a bag. It pickles, and indexes its words wherever it lands."""

    words: Lexicon
    rules: Rules
    style: tuple[int, list[int], int]

    @classmethod
    def of(cls, setup: Setup, bot: Bot) -> "Match":
        """Raises `InputError` if the bot could never play, or the game not open."""
        rules = setup.rules
        match = cls(vocabulary(bot, setup.lexicon), rules, style_terms(bot, setup))
        known = {"bot": BOT_NAMES[bot], "name": setup.lexicon.name}
        if not len(match._index()):
            raise InputError(
                "bot_knows_no_word",
                "The {bot} bot knows no word of {shortest} to {longest} letters in {name}.",
                shortest=rules.min_word_length,
                longest=rules.longest_word,
                **known,
            )
        if rules.opening_word and not match._index().count(rules.opening_word):
            raise InputError(
                "bot_knows_no_opening",
                "The {bot} bot knows no word of {length} letters in {name} to open with.",
                length=rules.opening_word,
                **known,
            )
        return match

    def play(
        self, bags: Sequence[native.TileSet], seed: int, games: range, control: Control
    ) -> Records:
        """The games with these numbers, which take the bags in turn."""
        letters = len(self.words.alphabet)
        counts, tiles, words = native.play_games(
            *self._seated(), bags, letters, seed, games.start, len(games), control
        )
        return Records(
            np.frombuffer(counts, _GAME),
            np.frombuffer(tiles, _TILE).reshape(-1, letters + 1),
            np.frombuffer(words, np.uint32),
        )

    def transcribe(
        self, bag: native.TileSet, seed: int, game: int, control: Control
    ) -> tuple[bytes, bytes, list[tuple[tuple[int, int] | None, list[NativeMove]]]]:
        """One of the games of `play`: its opening word, its draws and its turns."""
        return native.transcribe_game(*self._seated(), bag, seed, game, control)

    def _index(self) -> native.WordIndex:
        return word_index(self.words.packed, self.rules)

    def _seated(self) -> tuple[native.WordIndex, native.Rules, tuple[native.Style, native.Style]]:
        style = native.Style(*self.style)
        return self._index(), native.Rules(self.rules), (style, style)
