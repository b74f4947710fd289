"""Pack files: one level a line, as JSON. A `.json` file holds the same levels as an array."""

import json
import os
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from litera.errors import InputError, SettingsError
from litera.files import Source, TextFile, json_line, json_lines, read_text, whole_file
from litera.wheel.level import Level

_EXPORT_SUFFIXES = (".csv", ".html", ".ipuz", ".pdf", ".svg")
_FOREIGN_SUFFIXES = (".gz", ".png", ".toml", ".tsv", ".xlsx", ".zip")
_BEFORE_ITEM = re.compile(r"\s*+([\[,])\s*+(?!\])")


def read_pack(source: Source) -> list[Level]:
    """The levels of a pack file. Raises `InputError` with the line number of a damaged one."""
    return [level for _, level in read_numbered_pack(source)]


def read_numbered_pack(source: Source) -> list[tuple[int, Level]]:
    """Each level with the number of its line."""
    return parse_pack(read_text(source))


def parse_pack(file: TextFile) -> list[tuple[int, Level]]:
    levels = []
    for line, where, value in _records(file):
        try:
            levels.append((line, Level.from_json(value)))
        except InputError as error:
            raise InputError(f"{file.name}, {where}: {error}") from None
    if not levels:
        raise InputError(f"There are no levels in {file.name}.")
    return levels


def pack_text(levels: Iterable[Level]) -> str:
    return "".join(json_line(level.to_json()) + "\n" for level in levels)


def write_pack(path: str | os.PathLike[str], levels: Iterable[Level]) -> None:
    """Writes the file whole or not at all, in a form that `read_pack` reads."""
    check_pack_name(path)
    lines = (json_line(level.to_json()).encode() for level in levels)
    with whole_file(path) as stream:
        if PurePath(path).suffix.lower() == ".json":
            stream.write(b"[" + b",\n".join(lines) + b"]\n")
        else:
            stream.writelines(line + b"\n" for line in lines)


def check_pack_name(path: str | os.PathLike[str]) -> None:
    """Refuses a suffix that promises something other than a pack."""
    suffix = PurePath(path).suffix.lower()
    if suffix in _EXPORT_SUFFIXES + _FOREIGN_SUFFIXES:
        hint = f"; `litera wheel export` makes {suffix} from it" * (suffix in _EXPORT_SUFFIXES)
        raise SettingsError(f"A pack is saved as .jsonl or .json, not as {suffix}{hint}.")


def _records(file: TextFile) -> Iterator[tuple[int, str, object]]:
    """Each level's line, how a message names its place, and its JSON."""
    for line, value in json_lines(file):
        if not isinstance(value, list):
            yield line, f"line {line}", value
            continue
        lines = _item_lines(file.text, line)
        # Where levels share a line, their numbers tell them apart.
        if len(set(lines)) != len(value):
            yield from ((n, f"level {n}", item) for n, item in enumerate(value, 1))
        else:
            yield from ((n, f"line {n}", item) for n, item in zip(lines, value, strict=True))


def _item_lines(text: str, line: int) -> list[int]:
    """Where each item starts, in a file that is one array. Empty for any other file."""
    start = text.find("[")
    if line != 1 + text.count("\n", 0, start):
        return []
    lines, decoder, end = [], json.JSONDecoder(), start
    while (gap := _BEFORE_ITEM.match(text, end)) and (end == start) == (gap[1] == "["):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        lines.append(line)
        _, end = decoder.raw_decode(text, start)
    return lines
