"""A level as a picture: the puzzle with its wheel and clues, or its answers."""

import math
from collections.abc import Sequence

from litera.messages import caption
from litera.render.svg import Drawing, text_width, wrap
from litera.wheel.export.captions import Captions, cell_numbers, numbered_words
from litera.wheel.level import EMPTY, Cell, Level
from litera.words.tiles import split_tiles

INK, SOFT = "#1d2545", "#596080"

_WASH, _RULE, _BLOCK = "#edf0fa", "#c9cee0", "#9aa1bd"
_GAP = 12
_LARGEST_CELL = 44
_LINE_SPACING = 1.3
# Clues may take this share of a puzzle's box before the box has to grow.
_CLUE_SHARE = 0.45


def level_drawing(
    level: Level,
    title: str = "",
    *,
    answers: bool = False,
    lang: str | None = None,
    credits: Sequence[str] = (),
) -> Drawing:
    """The grid above the wheel, on white. With `answers`, the grid is filled in."""
    margin, width, wheel_size = 20, 360, 160
    captions = Captions.of([level], lang)
    puzzle = _titled(title, width, 13, captions.about(level))
    clues = _clue_columns(level, captions, width)
    grid = _grid(level, width, width, answers, numbered=clues.height > 0)
    _stack(puzzle, grid, _wheel(level.tiles, wheel_size), grid.height + _GAP + wheel_size)
    _append(puzzle, clues)
    _append(puzzle, small_print(credits, width))
    drawing = Drawing(width + 2 * margin, puzzle.height + 2 * margin, title)
    drawing.rect(0, 0, drawing.width, drawing.height, fill="#fff")
    drawing.place(puzzle, margin, margin)
    return drawing


def puzzle_drawing(
    level: Level, title: str, captions: Captions, width: float, height: float
) -> Drawing:
    """Fills a box, with the wheel under the grid or beside it. Many clues make it taller."""
    drawing = _titled(title, width, 13, captions.about(level))
    clues = _clue_columns(level, captions, width)
    room = height - drawing.height - min(clues.height, _CLUE_SHARE * height)
    beside = width > 1.15 * room
    size = min(0.8 * room, 0.32 * width) if beside else min(0.3 * room, 0.5 * width)
    grid_box = (width - size - _GAP, room) if beside else (width, room - size - _GAP)
    grid = _grid(level, *grid_box, answers=False, numbered=clues.height > 0)
    (_side_by_side if beside else _stack)(drawing, grid, _wheel(level.tiles, size), room)
    _append(drawing, clues)
    return drawing


def answer_drawing(level: Level, title: str, captions: Captions, width: float) -> Drawing:
    """The filled grid in small, over the bonus words."""
    drawing = _titled(title, width, 10)
    grid = _grid(level, width, min(width, 14 * len(level.rows)), answers=True, numbered=False)
    _append(drawing, grid)
    drawing.height += 4
    if level.bonus:
        words = ", ".join("".join(split_tiles(word)) for word in level.bonus)
        _add_lines(drawing, captions(caption("Bonus words: {words}", words=words)), 6.5, SOFT)
    return drawing


def small_print(lines: Sequence[str], width: float) -> Drawing:
    drawing = Drawing(width, _GAP / 2 if lines else 0)
    for line in lines:
        _add_lines(drawing, line, 6, SOFT)
    return drawing


def _titled(title: str, width: float, size: float, aside: str = "") -> Drawing:
    drawing = Drawing(width, 0, title)
    if title:
        drawing.text(0, size / 2, title, size, fill=INK, font_weight="bold")
        if aside:
            drawing.text(width, size / 2 + 1, aside, 0.7 * size, "end", fill=SOFT)
        drawing.line(0, size + 3, width, size + 3, stroke=_RULE, stroke_width=0.6)
        drawing.height = 2 * size
    return drawing


def _stack(drawing: Drawing, grid: Drawing, wheel: Drawing, room: float) -> None:
    spare = room - grid.height - _GAP - wheel.height
    drawing.place(grid, (drawing.width - grid.width) / 2, drawing.height + spare / 2)
    drawing.height += room
    drawing.place(wheel, (drawing.width - wheel.width) / 2, drawing.height - wheel.height)


def _side_by_side(drawing: Drawing, grid: Drawing, wheel: Drawing, room: float) -> None:
    spare, middle = drawing.width - grid.width - _GAP - wheel.width, drawing.height + room / 2
    drawing.place(grid, spare / 2, middle - grid.height / 2)
    drawing.place(wheel, drawing.width - wheel.width, middle - wheel.height / 2)
    drawing.height += room


def _append(drawing: Drawing, part: Drawing) -> None:
    drawing.place(part, 0, drawing.height)
    drawing.height += part.height


def _grid(level: Level, width: float, height: float, answers: bool, numbered: bool) -> Drawing:
    grid = level.grid
    cell = min(_LARGEST_CELL, width / len(grid[0]), height / len(grid))
    drawing = Drawing(cell * len(grid[0]), cell * len(grid))
    numbers = cell_numbers(level) if numbered else {}
    # A hole with cells all round it would look like one more cell to fill, and so would the lane
    # between two words if cells were white.
    for row, col in sorted(_holes(grid)):
        drawing.rect(col * cell, row * cell, cell, cell, fill=_BLOCK, stroke=_BLOCK)
    for row, tiles in enumerate(grid):
        for col, tile in enumerate(tiles):
            if tile == EMPTY:
                continue
            x, y = col * cell, row * cell
            drawing.rect(x, y, cell, cell, fill=_WASH, stroke=INK, stroke_width=0.3 + cell / 50)
            if answers:
                _draw_tile(drawing, x + cell / 2, y + cell / 2, tile, 0.62 * cell)
            if number := numbers.get((row, col)):
                drawing.text(x + cell / 14, y + cell / 5, str(number), cell / 3.4, fill=SOFT)
    return drawing


def _holes(grid: Sequence[Sequence[str]]) -> set[Cell]:
    """The empty cells from which no path of empty cells leads out of the grid."""
    holes = {(r, c) for r, row in enumerate(grid) for c, tile in enumerate(row) if tile == EMPTY}
    outside = [(r, c) for r, c in holes if r in (0, len(grid) - 1) or c in (0, len(grid[0]) - 1)]
    holes.difference_update(outside)
    for row, col in outside:
        near = holes & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        holes -= near
        outside += near
    return holes


def _wheel(tiles: Sequence[str], size: float) -> Drawing:
    drawing, centre = Drawing(size, size), size / 2
    drawing.circle(centre, centre, centre - 0.5, fill=_WASH, stroke=INK, stroke_width=0.8)
    type_size = size * min(0.19, 1.45 / len(tiles))
    radius = centre - 0.85 * type_size
    for place, tile in enumerate(tiles):
        angle = math.tau * place / len(tiles)
        x, y = centre + radius * math.sin(angle), centre - radius * math.cos(angle)
        _draw_tile(drawing, x, y, tile, type_size, "bold")
    return drawing


def _draw_tile(
    drawing: Drawing, x: float, y: float, tile: str, size: float, weight: str | None = None
) -> None:
    fitted = size * min(1, 1.2 / text_width(tile, 1))
    drawing.text(x, y, tile, fitted, "middle", fill=INK, font_weight=weight)


def _clue_columns(level: Level, captions: Captions, width: float) -> Drawing:
    drawing, size = Drawing(width, 0), 7 if width < 300 else 9
    if not any(word.clue for word in level.words):
        return drawing
    for x, heading, words in (
        (0, caption("Across"), numbered_words(level, "across")),
        (width / 2 + _GAP / 2, caption("Down"), numbered_words(level, "down")),
    ):
        column = Drawing((width - _GAP) / 2, _GAP)
        _add_lines(column, captions(heading) if words else "", size, INK, "bold")
        for number, word in words:
            length = len(split_tiles(word.word))
            middle = column.height + size * (_LINE_SPACING - 0.5)
            column.text(1.2 * size, middle, str(number), size, "end", fill=INK, font_weight="bold")
            _add_lines(column, f"{word.clue or '…'} ({length})", size, INK, indent=1.8 * size)
        drawing.place(column, x, 0)
        drawing.height = max(drawing.height, column.height)
    return drawing


def _add_lines(
    drawing: Drawing,
    text: str,
    size: float,
    colour: str,
    weight: str | None = None,
    indent: float = 0,
) -> None:
    for line in wrap(text, size, drawing.width - indent):
        drawing.height += size * _LINE_SPACING
        drawing.text(indent, drawing.height - size / 2, line, size, fill=colour, font_weight=weight)
