"""A level as an ipuz crossword (version 2), with its wheel in an extension field."""

import html
import json
from typing import Any

from litera.messages import Message
from litera.wheel.export.captions import Captions, cell_numbers, numbered_words
from litera.wheel.level import EMPTY, Direction, Level, Placement
from litera.words.tiles import split_tiles

WHEEL_KEY = "litera:wheel"
WHEEL_FORMAT = 1


def ipuz_text(level: Level, title: str, captions: Captions) -> str:
    grid, numbers = level.grid, cell_numbers(level)
    # By default "#" means a block and 0 an empty cell, but an alphabet may hold either.
    marks = {"block": ".", "empty": "?"} if {"#", "0"} & set(level.tiles) else {}
    unnumbered = marks.get("empty", 0)
    puzzle = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "origin": "Litera",
        "title": _as_html(title),
        "intro": _as_html(f"{' '.join(level.tiles)}. {captions.rule}"),
        **({} if level.id is None else {"uniqueid": str(level.id)}),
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
    }
    return json.dumps(puzzle, ensure_ascii=False) + "\n"


def _clues(level: Level, direction: Direction, captions: Captions) -> list[list[Any]]:
    def clue(word: Placement) -> str:
        length = len(split_tiles(word.word))
        return word.clue or captions(Message("length_as_clue", "{count} letters", count=length))

    return [[number, _as_html(clue(word))] for number, word in numbered_words(level, direction)]


def _as_html(text: str) -> str:
    """ipuz reads titles and clues as HTML."""
    return html.escape(text, quote=False)
