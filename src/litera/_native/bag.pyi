from collections.abc import Sequence
from typing import TypeAlias

from litera._native import Control

_Move: TypeAlias = tuple[int, int, bool, bytes, int, int, int]
"""Row, column, whether it runs down, the word, masks of its laid letters and blanks, the score."""

def build_index(packed: bytes, shortest: int, longest: int, /) -> bytes:
    """The index of the words of `Lexicon.packed` within a range of lengths."""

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

def transcribe_game(
    index: WordIndex,
    rules: Rules,
    styles: tuple[Style, Style],
    bag: TileSet,
    seed: int,
    game: int,
    control: Control,
    /,
) -> tuple[bytes, bytes, list[tuple[tuple[int, int] | None, list[_Move]]]]:
    """The opening word, every tile drawn, and each turn's blank taken back and lines of play."""
