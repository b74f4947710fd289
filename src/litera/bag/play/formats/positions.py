"""Reading a board, and a file of positions."""

import re

from litera.bag.play.moves import Position
from litera.errors import InputError, LimitError
from litera.files import Source, TextFile, check_format, json_lines, read_text
from litera.messages import caption, line_of

POSITIONS_FORMAT = 1

_MAX_LINES = 1_000
_MAX_CHARACTERS = 100_000
_ROW_NUMBER = re.compile(r"^\d+[\s:|]+(?=\D)|(?<=\D)[\s|]+\d+$")
_COLUMN_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXY"


def load_positions(source: Source) -> list[Position]:
    """JSON objects with `board` and `rack`, one a line or all in one list.

    >>> from litera.files import Upload
    >>> [each.rack for each in load_positions(Upload("p.jsonl", b'{"board": [], "rack": "AT?"}'))]
    ['AT?']
    """
    return _positions(read_text(source))


def load_position(source: Source, *, rack: str | None = None) -> Position:
    """A board as text, a row a line, or one JSON position, whose own rack `rack` replaces.

    >>> from litera.files import Upload
    >>> load_position(Upload("board.txt", b". . .\\nC A T\\n. . ."), rack="S").board
    ('...', 'CAT', '...')
    """
    file = read_text(source)
    if not re.match(r'\s*(\{|\[\s*["{])', file.text):
        if rack is None:
            raise InputError(
                "board_without_rack", "{name} holds only a board: give `rack` too.", name=file.name
            )
        return Position(_text_rows(file), rack, where=file.name)
    values = [value for _, value in json_lines(file)]
    if len(values) > 1:
        raise InputError(
            "several_positions",
            "{name} holds {count} positions: read it as `positions`.",
            name=file.name,
            count=len(values),
        )
    fields = _by_key(values[0]) if isinstance(values[0], dict) else {"board": values[0]}
    return _position({**fields, **({} if rack is None else {"rack": rack})}, file.name)


def _positions(file: TextFile) -> list[Position]:
    positions = []
    for line, value in json_lines(file):
        if isinstance(value, list):
            for number, fields in enumerate(value, 1):
                positions.append(
                    _position(
                        fields, caption("{name}, position {number}", name=file.name, number=number)
                    )
                )
        else:
            positions.append(_position(value, line_of(file.name, line)))
    if not positions:
        raise InputError("no_positions", "{name} holds no positions.", name=file.name)
    return positions


def _position(value: object, where: str) -> Position:
    fields = _by_key(value) if isinstance(value, dict) else {}
    check_format(fields, POSITIONS_FORMAT, where)
    board, rack, played = fields.get("board"), fields.get("rack"), fields.get("played") or []
    if isinstance(board, str):
        board = board.strip().splitlines()
    if not isinstance(board, list) or not all(isinstance(row, str) for row in board):
        raise InputError(
            "position_without_board",
            'a position needs a "board", which is a list of rows.',
            where=where,
        )
    if not isinstance(rack, str):
        raise InputError(
            "position_without_rack",
            'a position needs a "rack", which is a string of tiles.',
            where=where,
        )
    if not isinstance(played, list) or not all(isinstance(word, str) for word in played):
        raise InputError("bad_played_words", '"played" is a list of words.', where=where)
    _check_length(sum(map(len, [rack, *board])), where)
    return Position(tuple(board), rack, tuple(played), where)


def _check_length(characters: int, where: str) -> None:
    if characters > _MAX_CHARACTERS:
        raise LimitError(
            "position_too_long",
            "this has more than {most:,} characters, so it is not a position.",
            most=_MAX_CHARACTERS,
            where=where,
        )


def _by_key(fields: dict[str, object]) -> dict[str, object]:
    return {key.strip().lower(): value for key, value in fields.items()}


def _text_rows(file: TextFile) -> tuple[str, ...]:
    """Less comments, and the row numbers and column letters of a drawn board."""
    if file.text.strip().count("\n") > _MAX_LINES:
        raise InputError(
            "board_file_too_long",
            "{name} has more than {most:,} lines, so it is not a board.",
            name=file.name,
            most=_MAX_LINES,
        )
    _check_length(len(file.text), file.name)
    lines = [line for line in file.text.split("\n") if not line.lstrip().startswith("#")]
    spaced = (" ".join(_cells(line)).strip() for line in lines)
    rows = [re.sub(r"[\s|]", "", _ROW_NUMBER.sub("", line)) for line in spaced if line]
    heading = rows[0].removeprefix(".").upper() if len(rows) > 1 else ""
    if len(heading) > 4 and _COLUMN_LETTERS.startswith(heading):
        del rows[0]
    if not rows:
        raise InputError(
            "no_board_in_file",
            "{name} holds no board. For an empty one, leave out `board`.",
            name=file.name,
        )
    return tuple(rows)


def _cells(line: str) -> list[str]:
    """A spreadsheet's row has empty cells for empty squares. Any other line is one cell."""
    separator = next((mark for mark in ";,\t" if mark in line), None)
    if separator is None or (separator == "\t" and "." in line):
        return [line]
    return [cell.strip().strip('"') or "." for cell in line.split(separator)]
