"""Levels from Litera's own CSV, as a spreadsheet may have saved it again."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import Any

from litera.errors import InputError
from litera.files import Blob, Row, parse_number, table_of
from litera.messages import line_of

_NEEDED = {"level", "letters", "kind", "word"}
_OF_A_LEVEL = ("id", "letters", "difficulty", "chapter", "date", "min_word_length")
_NOT_OF_A_WORD = {*_OF_A_LEVEL, "level", "height", "width", "kind", "credits"}
_NUMBERS = ("level", "difficulty", "chapter", "min_word_length", "row", "col")
_DEFUSED = re.compile(r"(?:^|(?<=[;\t\n]))(\s*)'(?=\s*[-=+@＝＋－＠])")


def table_records(blob: Blob, encoding: str | None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each level's first line, and the level as JSON. Nothing for any other table."""
    rows = dropwhile(lambda row: not set(_titles(row)) >= _NEEDED, table_of(blob, encoding).rows)
    titles = _titles(next(rows, Row(0, ())))
    # The rows may have been sorted by any column.
    levels: dict[float, list[dict[str, Any]]] = {}
    lines, credits = dict[float, int](), list[str]()
    for line, texts in rows:
        cells = {t: _cell(t, text) for t, text in zip(titles, texts, strict=False) if text}
        is_whole = cells.keys() >= _NEEDED and isinstance(cells["level"], float)
        if not is_whole or cells["kind"] not in ("grid", "bonus"):
            raise InputError(
                "bad_csv_row",
                'A row needs a level, letters, a word, and the kind "grid" or "bonus".',
                where=line_of(blob.name, line),
            )
        levels.setdefault(cells["level"], []).append(cells)
        lines.setdefault(cells["level"], line)
        credits += [cells["credits"]] if "credits" in cells else []
    for number in sorted(levels):
        yield line_of(blob.name, lines[number]), _level(levels[number], credits)


def _titles(row: Row) -> list[str]:
    return [re.sub(r"[-\s]+", "_", title.lower()) for title in row.cells]


def _cell(title: str, text: str) -> Any:
    if title in _NUMBERS or (title == "id" and re.fullmatch(r"[1-9][0-9]{0,14}(\.0)?", text)):
        number = parse_number(text)
        return text if number is None else float(number)
    return text.lower() if title == "kind" else _DEFUSED.sub(r"\1", text)


def _level(rows: Sequence[Mapping[str, Any]], credits: Sequence[str]) -> dict[str, Any]:
    grid = (row for row in rows if row["kind"] == "grid")
    return {
        **{name: row[name] for row in reversed(rows) for name in _OF_A_LEVEL if name in row},
        "words": [{name: row[name] for name in row if name not in _NOT_OF_A_WORD} for row in grid],
        "bonus": [row["word"] for row in rows if row["kind"] == "bonus"],
        "credits": list(dict.fromkeys(credits)) or None,
    }
