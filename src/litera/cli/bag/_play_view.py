"""Boards, games and tables of figures in the terminal."""

from collections.abc import Collection, Iterable

from rich.cells import cell_len
from rich.text import Text

from litera.bag.play import Board, Game, Rules, Turn
from litera.bag.play.board import Square, column_name, square_name
from litera.cli.bag._layout import aligned, heading, prose, show_lines
from litera.cli.console import printable, rich_console
from litera.render import Block, Bullets, Cell, Heading, Paragraph, Table

# Letters would be taken for blanks, so premiums have the marks that Scrabble's programs use.
_PREMIUM_MARKS = {
    ".": ("·", "dim"),
    "l": ("'", "cyan"),
    "L": ('"', "blue"),
    "q": ("^", "blue"),
    "w": ("-", "magenta"),
    "W": ("=", "red"),
    "Q": ("~", "red"),
}
_STYLES = {"good": "green", "bad": "red", "warn": "yellow", "accent": "dark_orange"}


def show_blocks(blocks: Iterable[Block]) -> None:
    """A report's headings, paragraphs and tables."""
    for block in blocks:
        lines = []
        match block:
            case Heading(text):
                lines = heading(text)
            case Paragraph(text, tone):
                lines = prose(text, rich_console().width, _STYLES.get(tone or "", ""))
            case Bullets(points):
                lines = [
                    line for each in points for line in prose(f"- {each}", rich_console().width)
                ]
            case Table():
                caption = [Text(printable(block.caption), "bold")] if block.caption else []
                rows = (map(_cell_text, row) for row in block.rows)
                lines = [
                    Text(),
                    *caption,
                    *aligned(block.columns, rows, "   ", block.align),
                    Text(),
                ]
        show_lines(lines)


def show_board(board: Board, rules: Rules, laid: Collection[Square] = ()) -> None:
    """The tiles of `laid` are coloured, and starred for screens without colour."""
    width = max(cell_len(board.face(square)) for square in [rules.centre, *board.tiles])
    lines = [Text("   " + " ".join(column_name(c).rjust(width) for c in range(board.width)), "dim")]
    for row, premiums in enumerate(rules.board):
        line = Text.assemble((f"{row + 1:>2} ", "dim"))
        for col, premium in enumerate(premiums):
            face, style = _PREMIUM_MARKS[premium]
            if (row, col) in board.tiles:
                face, style = board.face((row, col)), "bold green" if (row, col) in laid else "bold"
            line.append(" " * (width - cell_len(face)) + printable(face), style)
            line.append("*" if (row, col) in laid else " ", "green")
        lines.append(line)
    show_lines(lines)


def show_game(game: Game) -> None:
    scores = [0, 0]
    opening = [Paragraph(f"The game opens with {game.opening_word}.")] * bool(game.opening_word)
    show_blocks([Heading(game.setup.name), *opening])
    for number, turn in enumerate(game.turns, 1):
        scores[turn.player] += turn.score
        title = f"Turn {number}: player {turn.player + 1} holds {turn.rack or 'nothing'}"
        show_blocks(
            [Heading(title), Paragraph(f"{_story(turn)} Score: {scores[0]} to {scores[1]}.")]
        )
        if turn.moves:
            show_board(turn.board, game.setup.rules, turn.laid)
    show_blocks([Heading(f"{game.scores[0]} to {game.scores[1]}; ended by {game.ending}.")])


def _story(turn: Turn) -> str:
    if not turn.moves:
        return f"Exchanges {turn.exchanged}." if turn.exchanged else "No move: passes."
    taken = f"Takes back the blank at {square_name(turn.take_back)}. " if turn.take_back else ""
    parts = [f"{word} {score}" for word, score in turn.words]
    parts += [f"bonus {turn.bonus}"] * bool(turn.bonus)
    return f"{taken}{' + '.join(parts)}{f' = {turn.score}' if len(parts) > 1 else ''}."


def _cell_text(cell: str | Cell) -> Text:
    cell = Cell(cell) if isinstance(cell, str) else cell
    return Text(printable(cell.text), _STYLES.get(cell.tone or "", ""))
