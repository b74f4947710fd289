"""Changing a grid's words while the others stay where they are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from litera.wheel.level import Cell
from litera.wheel.words import Layout

Placed = tuple[int, int, int, bool]


def is_crossword(layout: Layout, codes: Sequence[bytes]) -> bool:
    """Whether the words hang together, and tiles touch only along a word."""
    spans = [_cells_of(placed, codes) for placed in layout]
    links = {pair for span in spans for pair in pairwise(span)}
    cells = {cell for span in spans for cell in span}
    beside = [(cell, (cell[0] + down, cell[1] + 1 - down)) for cell in cells for down in (0, 1)]
    if not spans or any(pair[1] in cells and pair not in links for pair in beside):
        return False
    reached, rest = set(spans[0]), spans[1:]
    while joined := [span for span in rest if not reached.isdisjoint(span)]:
        reached.update(*joined)
        rest = [span for span in rest if span not in joined]
    return not rest


def with_word(
    layout: Layout, word: int, codes: Sequence[bytes], max_rows: int, max_cols: int
) -> Layout | None:
    """The smallest crossword that is these words as they lie and one more, if any."""
    grown = ([*layout, placed] for placed in sorted(set(_places(layout, word, codes))))
    sized = [(size_of(each, codes), each) for each in grown if is_crossword(each, codes)]
    fitting = [(h * w, each) for (h, w), each in sized if h <= max_rows and w <= max_cols]
    return cropped(min(fitting)[1]) if fitting else None


def size_of(layout: Layout, codes: Sequence[bytes]) -> tuple[int, int]:
    """Its rows and columns."""
    rows, cols = zip(*(cell for placed in layout for cell in _cells_of(placed, codes)), strict=True)
    return max(rows) - min(rows) + 1, max(cols) - min(cols) + 1


def cropped(layout: Layout) -> Layout:
    top, left = (min((placed[axis] for placed in layout), default=0) for axis in (1, 2))
    return [(word, row - top, col - left, down) for word, row, col, down in layout]


def _places(layout: Layout, word: int, codes: Sequence[bytes]) -> Iterator[Placed]:
    """Where it crosses a word, agrees with each tile that it meets, and runs along no word."""
    tiles: dict[Cell, int] = {}
    taken: set[tuple[Cell, bool]] = set()
    for placed in layout:
        span = _cells_of(placed, codes)
        tiles.update(zip(span, codes[placed[0]], strict=True))
        taken.update((cell, placed[3]) for cell in span)
    code = codes[word]
    for (row, col), along in taken:
        for step in (step for step, tile in enumerate(code) if tile == tiles[row, col]):
            down = not along
            placed = word, row - step * down, col - step * along, down
            span = _cells_of(placed, codes)
            ends = [
                (r + way * down, c + way * along) for (r, c), way in ((span[0], -1), (span[-1], 1))
            ]
            if not any(end in tiles for end in ends) and all(
                tiles.get(cell, tile) == tile and (cell, down) not in taken
                for cell, tile in zip(span, code, strict=True)
            ):
                yield placed


def _cells_of(placed: Placed, codes: Sequence[bytes]) -> list[Cell]:
    word, row, col, down = placed
    return [(row + step, col) if down else (row, col + step) for step in range(len(codes[word]))]
