"""What a file holds, before any alphabet judges it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from litera.files import Row
from litera.files.limits import MAX_COLUMNS
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet
from litera.words.lexicon import WeightKind
from litera.words.reader.cells import WordCells

GIVEN_WORDS = caption("the given words")

PREVIEW_ROWS = 6
_SHOWN_LENGTH = 40


@dataclass(frozen=True)
class Hints:
    """What the user said about a file. None is left to the reader's guess."""

    alphabet: Alphabet | None = None
    encoding: str | None = None
    column: str | None = None
    expand: bool = False
    weight_column: str | None = None
    clue_column: str | None = None
    strip: str = ""
    rewrites: tuple[tuple[str, str], ...] = ()

    @property
    def cells(self) -> WordCells:
        return WordCells(self.alphabet, self.strip)

    @property
    def named_columns(self) -> Mapping[str, str]:
        """By setting: the title or number of each column that was asked for."""
        names = {name: getattr(self, name) for name in ("column", "weight_column", "clue_column")}
        return {key: name for key, name in names.items() if name not in (None, "all", "none")}

    @property
    def titles(self) -> list[str]:
        return [name for name in self.named_columns.values() if not name.isdigit()]


class Doubt(NamedTuple):
    """A guess that a user should hear of, and the setting that would settle it."""

    guess: str
    remedy: str = ""


@dataclass(frozen=True)
class Preview:
    """A table's first rows as they were split, and the columns that were taken, from 0.

    With no `word_column`, every cell is a word.
    """

    rows: tuple[Row, ...]
    titles: tuple[str, ...] = ()
    word_column: int | None = None
    weight_column: int | None = None
    clue_column: int | None = None

    @classmethod
    def of(
        cls,
        rows: Sequence[Row],
        titles: Sequence[str] = (),
        *columns: int | None,
        open_from: int | None = None,
        joint: str = " ",
    ) -> "Preview":
        """The cells from `open_from` on are one."""
        shown = []
        for line, cells in rows[:PREVIEW_ROWS]:
            if open_from is not None:
                cells = [*cells[:open_from], joint.join(cells[open_from:])]
            shown.append(Row(line, tuple(map(shortened, cells[:MAX_COLUMNS]))))
        return cls(tuple(shown), tuple(map(shortened, titles)) if any(titles) else (), *columns)

    def to_json(self) -> dict[str, Any]:
        """Columns count from 1 here, as the settings that name them do."""
        columns = {
            "column": self.word_column,
            "weight_column": self.weight_column,
            "clue_column": self.clue_column,
        }
        return {
            "titles": list(self.titles),
            "rows": [{"line": line, "cells": list(cells)} for line, cells in self.rows],
            **{name: None if place is None else place + 1 for name, place in columns.items()},
        }


@dataclass(frozen=True)
class Entries:
    """Columns of equal length. `place` says what `lines` count: lines, or a JSON array's items.

    `skipped` holds titles, headers and totals. `layout` is how the file was understood.
    `is_titled` says that the file itself calls these its words, `is_spaced` that only spaces
    part them from their clues, and `preview` is for a table.
    """

    texts: Sequence[str]
    lines: Sequence[int]
    layout: str
    numbers: Sequence[float | None] | None = None
    weight_kind: WeightKind | None = None
    clues: Sequence[str] | None = None
    skipped: tuple[tuple[int, str], ...] = ()
    doubts: tuple[Doubt, ...] = ()
    encoding: str | None = None
    encoding_guessed: bool = False
    place: str = "line"
    is_titled: bool = False
    is_spaced: bool = False
    preview: Preview | None = None

    def first_rows(self) -> Preview:
        rows = list(map(Row, self.lines[:PREVIEW_ROWS], zip(self.texts[:PREVIEW_ROWS])))
        return self.preview or Preview.of(rows, (), 0)


def place_of(place: str, number: int) -> Message:
    """One of `Entries.lines`, in words."""
    return {
        "line": caption("line {number}", number=number),
        "row": caption("row {number}", number=number),
        "item": caption("item {number}", number=number),
    }[place]


def shortened(text: str) -> str:
    return text if len(text) <= _SHOWN_LENGTH else text[: _SHOWN_LENGTH - 1] + "…"
