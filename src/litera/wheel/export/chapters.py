"""A pack as compact JSON for a game engine: what a game needs of each level, by chapter."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from litera.wheel.credits import credits_of
from litera.wheel.level import Level
from litera.wheel.pack import lang_of

GAME_FORMAT = 1
INDEX = "index.json"
UNCHAPTERED = 100
"""Levels that have no chapter go in groups of so many."""


def game_text(levels: Sequence[Level], title: str, first: int) -> str:
    return _compact({**_head(levels, title), "chapters": list(_chapters(levels, first))})


def game_files(levels: Sequence[Level], title: str, first: int) -> Iterator[tuple[str, str]]:
    """A file for each chapter, and an index of them, so that a game loads one at a time."""
    listed = []
    for place, chapter in enumerate(_chapters(levels, first), 1):
        name, own = f"chapter-{place:03}.json", chapter["levels"]
        yield name, _compact(chapter)
        span = {"first": own[0]["number"], "count": len(own)}
        listed.append({"chapter": chapter["chapter"], "file": name, **span})
    yield INDEX, _compact({**_head(levels, title), "chapters": listed})


def _head(levels: Sequence[Level], title: str) -> dict[str, Any]:
    about = {"title": title, "lang": lang_of(levels), "credits": credits_of(levels)}
    return {"format": GAME_FORMAT, **about}


def _chapters(levels: Sequence[Level], first: int) -> Iterator[dict[str, Any]]:
    def chapter(numbered: tuple[int, Level]) -> int:
        number, level = numbered
        return level.chapter or (number - 1) // UNCHAPTERED + 1

    for number, members in groupby(enumerate(levels, first), chapter):
        yield {"chapter": number, "levels": [_level(*member) for member in members]}


def _level(number: int, level: Level) -> dict[str, Any]:
    grid = level.grid
    fields = {
        "number": number,
        # Typed languages need one type for a field, and a pack's ids may be of two.
        "id": None if level.id is None else str(level.id),
        "date": level.date and level.date.isoformat(),
        "letters": level.letters,
        "height": len(grid),
        "width": len(grid[0]),
        "words": [replace(word, extra={}).to_json() for word in level.words],
        "bonus": level.bonus,
        "min_word_length": level.min_word_length,
        "difficulty": level.difficulty,
    }
    return {name: value for name, value in fields.items() if value is not None}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n"
