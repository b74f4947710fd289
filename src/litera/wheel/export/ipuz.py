"""A level as an ipuz crossword (version 2), with its wheel in an extension field."""

import hashlib
import html
import json
from typing import Any

from litera.wheel.credits import credits_of
from litera.wheel.export.captions import Captions, cell_numbers, numbered_words
from litera.wheel.level import EMPTY, Direction, Level, Placement

WHEEL_KEY = "litera:wheel"
LEVEL_KEY = "litera:level"
WHEEL_FORMAT = 1
_CARRIED = ("id", "difficulty", "chapter", "date", "min_word_length", "alphabet", "credits")


def ipuz_text(level: Level, title: str, captions: Captions) -> str:
    grid, numbers = level.grid, cell_numbers(level)
    # By default "#" means a block and 0 an empty cell, but an alphabet may hold either.
    marks = {"block": ".", "empty": "?"} if {"#", "0"} & set(level.tiles) else {}
    unnumbered = marks.get("empty", 0)
    credits, fields = credits_of([level]), level.to_json()
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": "Litera",
        "title": _as_html(title),
        "intro": _as_html(f"{' '.join(level.tiles)}. {captions.rule}"),
        "uniqueid": _unique_id(level),
        **({"copyright": _as_html(" ".join(credits))} if credits else {}),
        **({"date": f"{level.date:%m/%d/%Y}"} if level.date else {}),
        **({} if level.difficulty is None else {"difficulty": f"{level.difficulty:g}"}),
        **marks,
        "charset": "".join(sorted(set("".join(level.tiles)))),
        "dimensions": {"width": len(grid[0]), "height": len(grid)},
        "puzzle": [
            [
                None if tile == EMPTY else numbers.get((r, c), unnumbered)
                for c, tile in enumerate(row)
            ]
            for r, row in enumerate(grid)
        ],
        "solution": [[None if tile == EMPTY else tile for tile in row] for row in grid],
        "clues": {
            "Across": _clues(level, "across", captions),
            "Down": _clues(level, "down", captions),
        },
        WHEEL_KEY: {"format": WHEEL_FORMAT, "tiles": level.tiles, "bonus": list(level.bonus)},
        LEVEL_KEY: {name: fields[name] for name in _CARRIED if name in fields},
    }
    return json.dumps(puzzle, ensure_ascii=False) + "\n"


def _unique_id(level: Level) -> str:
    """Solvers keep progress under it, so it differs between packs and changes with the grid."""
    content = json.dumps([level.id, level.letters, level.rows])
    return f"litera-{hashlib.sha256(content.encode()).hexdigest()[:20]}"


def _clues(level: Level, direction: Direction, captions: Captions) -> list[list[Any]]:
    def clue(word: Placement) -> str:
        return word.clue or captions.length(word.word)

    return [[number, _as_html(clue(word))] for number, word in numbered_words(level, direction)]


def _as_html(text: str) -> str:
    """ipuz reads titles and clues as HTML."""
    return html.escape(text, quote=False)
