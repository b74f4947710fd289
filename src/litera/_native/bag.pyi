from collections.abc import Sequence
from typing import TypeAlias

from litera._native import Control

_Move: TypeAlias = tuple[int, int, bool, bytes, int, int, int]
"""Row, column, whether it runs down, the word, masks of its laid letters and blanks, the score."""

_Turn: TypeAlias = tuple[tuple[int, int] | None, list[_Move], bytes]
"""The square of a blank taken back, the lines of play, and the tiles kept."""

def build_index(packed: bytes, shortest: int, longest: int, control: Control, /) -> bytes:
    """The index of the words of `Lexicon.packed` within a range of lengths; empty if stopped."""

class WordIndex:
    """Uses the bytes of `build_index` in place."""

    def __init__(self, saved: bytes, /) -> None: ...
    def __len__(self) -> int: ...
    def count(self, length: int, /) -> int: ...

class Rules:
    """A copy of a `litera.bag.play.rules.Rules`."""

    def __init__(self, rules: object, /) -> None: ...

class TileSet:
    """Each list has a number for each letter, then one for the blank. An infinite bag draws by
    `weights`, and the blank's count is its cap."""

    def __init__(
        self, counts: Sequence[int], values: Sequence[int], weights: Sequence[int], /
    ) -> None: ...

class Style:
    """How a bot chooses. What kept tiles are worth is in hundredths of a point."""

    def __init__(
        self, first_lines: int, keep_values: Sequence[int], duplicate_cost: int, /
    ) -> None: ...
    def value_leaves(self, learnt: bytes, /) -> None:
        """Makes it an expert, with the values of `learn_leaves`."""

    def know_only(self, vocabulary: WordIndex, /) -> None:
        """For whole games. These must be some of the game's words."""

def learn_leaves(
    index: WordIndex, rules: Rules, style: Style, bag: TileSet, turns: int, control: Control, /
) -> bytes:
    """What kept tiles are worth, from so many turns of self-play."""

def plan_turn(
    index: WordIndex,
    rules: Rules,
    tiles: TileSet,
    squares: bytes,
    rack: bytes,
    played: bytes,
    style: Style,
    may_exchange: bool,
    draws_again: bool,
    control: Control,
    /,
) -> tuple[_Turn, list[_Turn]]:
    """A bot's turn in a position of `find_moves`, and every turn that it tried."""

def find_moves(
    index: WordIndex,
    rules: Rules,
    tiles: TileSet,
    squares: bytes,
    rack: bytes,
    played: bytes,
    limit: int,
    count_all: bool,
    control: Control,
    /,
) -> tuple[list[_Move], int, int]:
    """The best moves and, with `count_all`, the number of all moves and the sum of their scores.

    A square is a tile number, 128 more for a blank, or 255. A blank on the rack is 64. `played`
    is packed like a lexicon.
    """

def play_games(
    index: WordIndex,
    rules: Rules,
    styles: tuple[Style, Style],
    bags: Sequence[TileSet],
    letters: int,
    seed: int,
    first_game: int,
    games: int,
    control: Control,
    /,
) -> tuple[bytes, bytes, bytes]:
    """Games that take the bags in turn. `litera.bag.play.selfplay.matches` reads the tables."""

def play_both_ways(
    index: WordIndex,
    rules: Rules,
    styles: tuple[Style, Style],
    bags: Sequence[TileSet],
    letters: int,
    seed: int,
    first_game: int,
    games: int,
    control: Control,
    /,
) -> tuple[bytes, bytes, bytes]:
    """Games 2n and 2n + 1 are both deal n of `play_games`, the latter with the seats swapped."""

def transcribe_game(
    index: WordIndex,
    rules: Rules,
    styles: tuple[Style, Style],
    bag: TileSet,
    seed: int,
    game: int,
    control: Control,
    /,
) -> tuple[bytes, bytes, list[_Turn]]:
    """The opening word, every tile drawn, and each turn."""
