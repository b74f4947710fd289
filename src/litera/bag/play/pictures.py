"""A board as a picture, alone or with the premiums, values and scores of a game."""

from collections.abc import Collection
from itertools import product

from litera.bag.pictures import draw_tile
from litera.bag.play.board import Board, Square, column_name
from litera.bag.play.game import Game
from litera.bag.play.rules import PREMIUMS
from litera.bag.play.setups import Setup
from litera.bag.tileset import Tile
from litera.render import Drawing
from litera.render.axes import INK, SOFT

_SQUARE = 30
# Blue multiplies a letter and red a word; the darker, the more.
_FILLS = {".": "#eef0f4", "l": "#cfe3fb", "L": "#93bdf3", "q": "#6b9fe8"}
_FILLS |= {"w": "#fbd5d9", "W": "#f29ba5", "Q": "#e8747f"}


def board_drawing(
    board: Board, setup: Setup | None = None, new: Collection[Square] = ()
) -> Drawing:
    """A blank is in lower case, and the tiles of `new` are brighter."""
    drawing = Drawing((board.width + 1.3) * _SQUARE, (board.height + 1.3) * _SQUARE)
    drawing.rect(0, 0, drawing.width, drawing.height, rx=6, fill="white")
    for col in range(board.width):
        drawing.text((col + 1.5) * _SQUARE, 0.6 * _SQUARE, column_name(col), 11, "middle", **SOFT)
    for row in range(board.height):
        drawing.text(0.8 * _SQUARE, (row + 1.5) * _SQUARE, str(row + 1), 11, "end", **SOFT)
    for square in product(range(board.height), range(board.width)):
        y, x, size = (square[0] + 1) * _SQUARE + 1, (square[1] + 1) * _SQUARE + 1, _SQUARE - 2
        mark = setup.rules.board[square[0]][square[1]] if setup else "."
        if square in board.tiles:
            scores = setup and (setup.rules.blank_scores or square not in board.blanks)
            value = setup.bag.values[board.tiles[square]] if setup and scores else 0
            draw_tile(drawing, x, y, size, Tile(board.face(square), 1, value), is_new=square in new)
        else:
            drawing.rect(x, y, size, size, rx=3, fill=_FILLS[mark])
            if mark != ".":
                factor = f"×{max(PREMIUMS[mark])}"
                drawing.text(x + size / 2, y + size / 2, factor, 10, "middle", **SOFT)
    return drawing


def game_drawing(game: Game) -> Drawing:
    """Under the board are each player's score and rack."""
    drawing = board_drawing(game.board, game.setup, game.turns[-1].laid if game.turns else ())
    top, drawing.height = drawing.height, drawing.height + 4 + 20 * game.players
    drawing.rect(0, top - 6, drawing.width, 10 + 20 * game.players, rx=6, fill="white")
    for player, (score, rack) in enumerate(zip(game.scores, game.racks, strict=True)):
        weight = 700 if player == game.player and not game.over else None
        line = f"{score} · {rack}"
        drawing.text(_SQUARE, top + 8 + 20 * player, line, 14, font_weight=weight, **INK)
    return drawing
