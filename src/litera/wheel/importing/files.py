"""Finding the levels in a file: JSON however it is wrapped, ipuz, and Litera's CSV."""

import html
import io
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from pathlib import Path, PurePath
from typing import Any

from litera.errors import InputError
from litera.files import (
    Source,
    TextFile,
    Upload,
    decode,
    json_lines,
    read_source,
    source_name,
)
from litera.files.limits import check_size
from litera.files.source import Blob
from litera.messages import caption, line_of, player_langs
from litera.wheel.export.captions import Captions
from litera.wheel.export.chapters import INDEX
from litera.wheel.export.ipuz import LEVEL_KEY, WHEEL_KEY
from litera.wheel.importing.fields import is_level
from litera.wheel.importing.tables import table_records
from litera.words.tiles import write_tile

Record = tuple[str, Any]
"""How a message names a level's place, and the level as JSON."""

_SUFFIXES = (".ipuz", ".json", ".jsonl")


def level_records(source: Source, encoding: str | None) -> list[Record]:
    """From one file, or from each file of a folder or a zip archive in their numbers' order."""
    records, shared = list[Record](), dict[str, Any]()
    for blob in _blobs(source):
        if blob.is_workbook or not (file := decode(blob, encoding)).text.lstrip().startswith(
            ("{", "[")
        ):
            records += table_records(blob, encoding)
            continue
        values = list(json_lines(file))
        if (
            PurePath(blob.name).name == INDEX
            and len(values) == 1
            and not _holds_levels(values[0][1])
        ):
            shared = _inherited(values[0][1])
            continue
        found = [level for _, value in values for level in _levels_in(value, {})]
        one_a_line = len(found) == len(values) > 1
        for number, level in enumerate(found, 1):
            place = caption("{name}, level {number}", name=blob.name, number=number)
            records.append(
                (line_of(blob.name, values[number - 1][0]) if one_a_line else place, level)
            )
    if not any(is_level(level) for _, level in records):
        raise InputError(
            "no_levels_to_import",
            "No levels were found in {name}. Import reads JSON whose levels have "
            '"words" or "rows", ipuz, and the CSV that Litera exports.',
            name=source_name(source),
        )
    return [
        (place, shared | level if isinstance(level, dict) else level) for place, level in records
    ]


def is_importable(file: TextFile) -> bool:
    """Whether it holds levels in some form. They may still be faulty."""
    try:
        level_records(Upload("", file.text.encode(errors="replace")), "utf-8")
    except InputError:
        return False
    return True


def _blobs(source: Source) -> Iterator[Blob]:
    if not isinstance(source, Upload) and Path(source).is_dir():
        paths = [str(path) for path in Path(source).iterdir() if path.is_file()]
        yield from map(read_source, _level_files(paths))
    elif source_name(source).lower().endswith(".zip") and (members := _members(source)):
        yield from map(read_source, members)
    else:
        yield read_source(source)


def _members(source: Source) -> list[Upload]:
    """Empty where this is no sound archive of level files: the usual reader then says why."""
    try:
        with zipfile.ZipFile(
            io.BytesIO(source.data) if isinstance(source, Upload) else source
        ) as archive:
            check_size(source_name(source), sum(each.file_size for each in archive.infolist()))
            return [Upload(name, archive.read(name)) for name in _level_files(archive.namelist())]
    except (OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return []


def _level_files(names: Sequence[str]) -> list[str]:
    wanted = (n for n in names if n.lower().endswith(_SUFFIXES) and PurePath(n).name[0] != ".")
    return sorted(wanted, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(12), name))


def _levels_in(value: Any, inherited: Mapping[str, Any]) -> Iterator[Any]:
    """What stands in a list among levels is taken for one, so that none is dropped unsaid."""
    if isinstance(value, dict) and "ipuz.org" in str(value.get("version")):
        yield _ipuz_level(value)
    elif isinstance(value, dict) and _wraps_levels(value):
        inherited = {**inherited, **_inherited(value)}
        for part in filter(_holds_levels, value.values()):
            yield from _levels_in(part, inherited)
    elif isinstance(value, list) and not is_level(value):
        for item in value:
            yield from _levels_in(item, inherited)
    else:
        yield {**inherited, **value} if isinstance(value, dict) else value


def _wraps_levels(value: Mapping[str, Any]) -> bool:
    """A wrapper may have "words" of its own, such as the game's dictionary."""
    parts = [value.get("levels")] if is_level(value) else value.values()
    return any(map(_holds_levels, parts))


def _holds_levels(value: object) -> bool:
    if isinstance(value, dict):
        return is_level(value) or any(map(_holds_levels, value.values()))
    return isinstance(value, list) and any(is_level(item) or _holds_levels(item) for item in value)


def _inherited(wrapper: object) -> dict[str, Any]:
    """What a chapter or a whole game says for each of its levels."""
    fields = wrapper if isinstance(wrapper, dict) else {}
    return {name: fields[name] for name in ("chapter", "credits") if fields.get(name)}


def _ipuz_level(puzzle: Mapping[str, Any]) -> dict[str, Any]:
    try:
        block, wheel = puzzle.get("block", "#"), puzzle.get(WHEEL_KEY, {})
        cells = [[_ipuz_cell(cell, "value") for cell in row] for row in puzzle["solution"]]
        starts = {
            str(_ipuz_cell(cell, "cell")): (row, col)
            for row, line in enumerate(puzzle["puzzle"])
            for col, cell in enumerate(line)
        }
        clues = [
            {"start": starts[str(number)], "direction": way.partition(":")[0].lower(), "clue": text}
            for way, listed in puzzle.get("clues", {}).items()
            for number, text in map(_ipuz_clue, listed)
        ]
        rows = [
            ["" if cell == block or not isinstance(cell, str) else cell for cell in row]
            for row in cells
        ]
        return {
            **puzzle.get(LEVEL_KEY, {}),
            "letters": wheel.get("tiles"),
            "rows": rows,
            "words": [_ipuz_word(rows, **clue) for clue in clues],
            "bonus": wheel.get("bonus"),
        }
    except (LookupError, TypeError, AttributeError, ValueError):
        raise InputError(
            "bad_ipuz", 'An ipuz crossword needs a "solution", and clues that fit its "puzzle".'
        ) from None


def _ipuz_cell(cell: object, key: str) -> object:
    return cell.get(key) if isinstance(cell, dict) else cell


def _ipuz_clue(clue: Any) -> tuple[object, str]:
    number, text = (clue["number"], clue["clue"]) if isinstance(clue, dict) else clue
    return number, html.unescape(re.sub("<[^<>]*>", "", text))


def _ipuz_word(
    rows: Sequence[Sequence[str]], start: tuple[int, int], direction: str, clue: str
) -> dict[str, Any]:
    row, col = start
    line = [cells[col] for cells in rows[row:]] if direction == "down" else rows[row][col:]
    word = "".join(map(write_tile, takewhile(bool, line)))
    # Litera writes a word's length where it has no clue.
    is_stand_in = any(map(str.isdigit, clue)) and any(
        clue == Captions(lang).length(word) for lang in player_langs()
    )
    return {
        "word": word,
        "row": row,
        "col": col,
        "direction": direction,
        "clue": None if is_stand_in else clue,
    }
