"""Reading a board, and a file of positions."""

import re

from litera.bag.play.moves import Position
from litera.errors import InputError
from litera.files import Source, TextFile, check_format, json_lines, read_text

POSITIONS_FORMAT = 1

_MAX_LINES = 1_000
_ROW_NUMBER = re.compile(r"^\d+[\s:|]+(?=\D)|(?<=\D)[\s|]+\d+$")
_COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


def load_positions(source: Source) -> list[Position]:
    """JSON objects with `board` and `rack`, one a line or all in one list."""
    return _positions(read_text(source))


def load_position(source: Source, *, rack: str | None = None) -> Position:
    """A board as text, a row a line, or one JSON position, whose own rack `rack` replaces."""
    file = read_text(source)
    if not re.match(r'\s*(\{|\[\s*["{])', file.text):
        if rack is None:
            raise InputError(f"{file.name} holds only a board: give --rack too.")
        return Position(_text_rows(file), rack, where=file.name)
    values = [value for _, value in json_lines(file)]
    if len(values) > 1:
        raise InputError(f"{file.name} holds {len(values)} positions: use --positions for it.")
    fields = _by_key(values[0]) if isinstance(values[0], dict) else {"board": values[0]}
    return _position({**fields, **({} if rack is None else {"rack": rack})}, file.name)


def _positions(file: TextFile) -> list[Position]:
    positions = []
    for line, value in json_lines(file):
        if isinstance(value, list):
            for number, fields in enumerate(value, 1):
                positions.append(_position(fields, f"{file.name}, position {number}"))
        else:
            positions.append(_position(value, f"{file.name}, line {line}"))
    if not positions:
        raise InputError(f"{file.name} holds no positions.")
    return positions


def _position(value: object, where: str) -> Position:
    fields = _by_key(value) if isinstance(value, dict) else {}
    check_format(fields, POSITIONS_FORMAT, where)
    board, rack, played = fields.get("board"), fields.get("rack"), fields.get("played") or []
    if isinstance(board, str):
        board = board.strip().splitlines()
    if not isinstance(board, list) or not all(isinstance(row, str) for row in board):
        raise InputError(f'{where}: a position needs a "board", which is a list of rows.')
    if not isinstance(rack, str):
        raise InputError(f'{where}: a position needs a "rack", which is a string of tiles.')
    if not isinstance(played, list) or not all(isinstance(word, str) for word in played):
        raise InputError(f'{where}: "played" is a list of words.')
    return Position(tuple(board), rack, tuple(played), where)


def _by_key(fields: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in fields.items()}


def _text_rows(file: TextFile) -> tuple[str, ...]:
    """Less comments, and the row numbers and column letters of a drawn board."""
    if file.text.strip().count("\n") > _MAX_LINES:
        raise InputError(f"{file.name} has more than {_MAX_LINES:,} lines, so it is not a board.")
    lines = [line for line in file.text.split("\n") if not line.lstrip().startswith("#")]
    spaced = (" ".join(_cells(line)).strip() for line in lines)
    rows = [re.sub(r"[\s|]", "", _ROW_NUMBER.sub("", line)) for line in spaced if line]
    heading = rows[0].removeprefix(".").upper() if len(rows) > 1 else ""
    if len(heading) > 4 and _COLUMN_LETTERS.startswith(heading):
        del rows[0]
    if not rows:
        raise InputError(f"{file.name} holds no board. For an empty one, leave out --board.")
    return tuple(rows)


def _cells(line: str) -> list[str]:
    """A spreadsheet's row has empty cells for empty squares. Any other line is one cell."""
    separator = next((mark for mark in ";,\t" if mark in line), None)
    if separator is None or (separator == "\t" and "." in line):
        return [line]
    return [cell.strip().strip('"') or "." for cell in line.split(separator)]
