"""The tiles on a board, and a line of play."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from litera.bag.play.rules import Rules
from litera.bag.tileset import find_tile
from litera.errors import InputError
from litera.words.alphabet import Alphabet, Code
from litera.words.tiles import nfc, split_tiles, write_tile

Direction = Literal["across", "down"]
Square = tuple[int, int]
"""A row and a column, counted from 0."""
Chain = tuple[Square, ...]
"""Filled squares side by side in one line."""

STEPS: dict[Direction, Square] = {"across": (0, 1), "down": (1, 0)}
_EMPTY_MARKS = (".", "·", "-", "_")


@dataclass(frozen=True)
class Move:
    """One line of play: the whole word, from its first square, with the letters already there.

    `blanks` are the places in the word, from 0, where it lays a blank. `score` is filled in on
    the moves that Litera finds, and is ignored on those that it is given.
    """

    row: int
    col: int
    direction: Direction
    word: str
    blanks: tuple[int, ...] = ()
    score: int = field(default=0, compare=False)

    @property
    def place(self) -> str:
        """As players write it: 8H across, H8 down."""
        row, column = self.row + 1, column_name(self.col)
        return f"{row}{column}" if self.direction == "across" else f"{column}{row}"

    def squares(self, length: int) -> Chain:
        """The first `length` squares of its line."""
        down, across = STEPS[self.direction]
        return tuple((self.row + n * down, self.col + n * across) for n in range(length))

    def to_json(self) -> dict[str, Any]:
        """What `bag moves --json` prints."""
        return {**vars(self), "blanks": list(self.blanks)}


@dataclass(frozen=True, repr=False)
class Board:
    """A board at one moment. `tiles` holds tile numbers, and `blanks` the squares of blanks."""

    alphabet: Alphabet
    height: int
    width: int
    tiles: Mapping[Square, int] = field(default_factory=dict)
    blanks: frozenset[Square] = frozenset()

    @classmethod
    def from_rows(cls, rows: Sequence[str], alphabet: Alphabet, rules: Rules) -> "Board":
        """From a string a row: a dot is empty, and lower case a blank. No rows mean no tiles."""
        if rows and len(rows) != rules.rows:
            raise InputError(
                "board_height",
                "The board has {count} rows, but the rules' has {wanted}.",
                count=len(rows),
                wanted=rules.rows,
            )
        tiles, blanks = {}, set()
        for row, text in enumerate(rows):
            cells = split_tiles(nfc("".join(text.split())))
            if len(cells) != rules.cols:
                raise InputError(
                    "board_row_width",
                    "Row {row} has {count} squares, not {wanted}.",
                    row=row + 1,
                    count=len(cells),
                    wanted=rules.cols,
                )
            for col, cell in enumerate(cells):
                number = None if cell == "." else find_tile(alphabet, cell)
                if number is not None:
                    tiles[row, col] = number
                    if cell.islower() and cell != alphabet.tiles[number]:
                        blanks.add((row, col))
                elif cell not in _EMPTY_MARKS:
                    raise InputError(
                        "board_letter_unknown",
                        "{square} has {cell!r:.20}, which {alphabet} lacks.",
                        square=square_name((row, col)),
                        cell=cell,
                        alphabet=alphabet.name,
                    )
        return cls(alphabet, rules.rows, rules.cols, tiles, frozenset(blanks))

    @property
    def rows(self) -> tuple[str, ...]:
        """As `from_rows` reads them."""
        return tuple(
            "".join(write_tile(self.face((row, col))) for col in range(self.width))
            for row in range(self.height)
        )

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"<Board of {self.height} by {self.width}: {len(self.tiles)} tiles>"

    def _repr_svg_(self) -> str:
        from litera.bag.play.pictures import board_drawing

        return board_drawing(self).svg()

    def __contains__(self, square: Square) -> bool:
        return 0 <= square[0] < self.height and 0 <= square[1] < self.width

    def face(self, square: Square) -> str:
        """The letter there, in lower case for a blank, or a dot."""
        if square not in self.tiles:
            return "."
        letters = self.alphabet.lower_tiles if square in self.blanks else self.alphabet.tiles
        return letters[self.tiles[square]]

    def chain(self, square: Square, direction: Direction) -> Chain:
        """The run of tiles through a filled square."""
        (row, col), (down, across) = square, STEPS[direction]
        while (row - down, col - across) in self.tiles:
            row, col = row - down, col - across
        squares = []
        while (row, col) in self.tiles:
            squares.append((row, col))
            row, col = row + down, col + across
        return tuple(squares)

    def words_through(self, squares: Sequence[Square]) -> list[Chain]:
        """The runs of two or more tiles that hold one of these filled squares, each once."""
        chains = (self.chain(square, direction) for square in squares for direction in STEPS)
        return [chain for chain in dict.fromkeys(chains) if len(chain) > 1]

    def code(self, chain: Chain) -> Code:
        """The tile numbers on these filled squares."""
        return bytes(self.tiles[square] for square in chain)

    def spell(self, chain: Chain) -> str:
        """The word on these filled squares, in upper case even where it has a blank."""
        return self.alphabet.spell(self.code(chain))

    def with_tile(self, square: Square, number: int, *, blank: bool = False) -> "Board":
        """Another board, with this tile number on the square."""
        blanks = self.blanks | {square} if blank else self.blanks - {square}
        return replace(self, tiles={**self.tiles, square: number}, blanks=blanks)


def neighbours(square: Square) -> Iterator[Square]:
    row, col = square
    yield from ((row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col))


def column_name(col: int) -> str:
    return chr(ord("A") + col) if 0 <= col < 26 else "?"


def square_name(square: Square) -> str:
    """For messages: H8 is the centre of the usual board."""
    return f"{column_name(square[1])}{square[0] + 1}"


def square_named(name: str) -> Square | None:
    found = re.fullmatch("([A-Z])([1-9][0-9]*)", name)
    return (int(found[2]) - 1, ord(found[1]) - ord("A")) if found else None
