"""Pack files: one level a line, as JSON."""

import json
from collections.abc import Iterable
from pathlib import Path

from litera.errors import InputError
from litera.wheel.level import Level


def read_pack(source: str | Path) -> list[Level]:
    """The levels of a pack file. Raises `InputError` with the line number of a damaged one."""
    return [level for _, level in read_numbered_pack(source)]


def read_numbered_pack(source: str | Path) -> list[tuple[int, Level]]:
    """Each level with the number of its line."""
    levels = []
    for number, line in enumerate(Path(source).read_text(encoding="utf-8").split("\n"), 1):
        try:
            if line.strip():
                levels.append((number, Level.from_json(json.loads(line))))
        except ValueError as error:
            raise InputError(f"{source}, line {number}: {error}") from None
    return levels


def pack_text(levels: Iterable[Level]) -> str:
    return "".join(json.dumps(level.to_json(), ensure_ascii=False) + "\n" for level in levels)


def write_pack(path: str | Path, levels: Iterable[Level]) -> None:
    Path(path).write_text(pack_text(levels), encoding="utf-8")
