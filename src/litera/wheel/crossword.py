"""A level's grid read cell by cell, trusting neither its word list nor whatever made it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from litera.messages import Message, caption
from litera.wheel.level import EMPTY, Cell, Direction, Level, Placement
from litera.words.tiles import split_tiles, write_tile

_STEPS: Mapping[Direction, Cell] = {"across": (0, 1), "down": (1, 0)}


class GridEntry(NamedTuple):
    """Two or more cells in a line, with no letter before or after them."""

    row: int
    col: int
    direction: Direction
    tiles: tuple[str, ...]

    @classmethod
    def of(cls, listed: Placement) -> "GridEntry":
        return cls(listed.row, listed.col, listed.direction, tuple(split_tiles(listed.word)))

    @property
    def word(self) -> str:
        return "".join(map(write_tile, self.tiles))

    @property
    def described(self) -> Message:
        down = self.direction == "down"
        return caption(
            "{word} ({direction} from row {row}, column {col})",
            word=self.word,
            direction=Message("runs_down", "down") if down else Message("runs_across", "across"),
            row=self.row,
            col=self.col,
        )


@dataclass(frozen=True)
class Crossword:
    """The letter cells, and the entries that they form, in reading order."""

    cells: Mapping[Cell, str]
    entries: tuple[GridEntry, ...]
    height: int
    width: int

    @classmethod
    def of(cls, level: Level) -> "Crossword":
        grid = level.grid
        cells = {
            (row, col): tile
            for row, tiles in enumerate(grid)
            for col, tile in enumerate(tiles)
            if tile != EMPTY
        }
        return cls(cells, tuple(_entries(cells)), len(grid), max(map(len, grid), default=0))

    @property
    def fill(self) -> float:
        """Letter cells over all cells."""
        return len(self.cells) / max(1, self.height * self.width)

    @property
    def crossings_per_word(self) -> float:
        """Each crossing counts for both of its words."""
        across, down = (
            {
                (entry.row + step * down_step, entry.col + step * across_step)
                for entry in self.entries
                if entry.direction == direction
                for step in range(len(entry.tiles))
            }
            for direction, (down_step, across_step) in _STEPS.items()
        )
        return 2 * len(across & down) / max(1, len(self.entries))

    @property
    def pieces(self) -> int:
        unseen, count = set(self.cells), 0
        while unseen:
            count += 1
            piece = [unseen.pop()]
            for row, col in piece:
                for cell in ((row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)):
                    if cell in unseen:
                        unseen.remove(cell)
                        piece.append(cell)
        return count


def _entries(cells: Mapping[Cell, str]) -> Iterator[GridEntry]:
    for row, col in cells:
        for direction, (down, across) in _STEPS.items():
            if (row + down, col + across) in cells and (row - down, col - across) not in cells:
                tiles: list[str] = []
                while tile := cells.get((row + down * len(tiles), col + across * len(tiles))):
                    tiles.append(tile)
                yield GridEntry(row, col, direction, tuple(tiles))
