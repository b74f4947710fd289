"""A level: a wheel of tiles, a crossword spelled from them, and its bonus words."""

import datetime
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Literal, TypeVar

from litera.errors import InputError
from litera.messages import Message
from litera.wheel.level_text import level_text
from litera.words.alphabet import Alphabet
from litera.words.tiles import split_tiles, write_tile

Direction = Literal["across", "down"]
Cell = tuple[int, int]
"""A row and a column, from 0."""

FORMAT = 1
EMPTY = "."
MAX_WHEEL_TILES = 12
MAX_GRID_SIDE = 16
USUAL_SHORTEST = 3
"""Players expect words of so many tiles to count."""

_PLACE_KEYS = ["word", "row", "col", "direction"]
_Value = TypeVar("_Value")


@dataclass(frozen=True)
class Placement:
    """A grid word, and the cell where it starts. `extra` keeps fields that Litera does not know."""

    word: str
    row: int
    col: int
    direction: Direction
    clue: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict, repr=False, hash=False)

    def cells(self) -> Iterator[tuple[Cell, str]]:
        """Each cell of the word, with its tile."""
        down = self.direction == "down"
        for step, tile in enumerate(split_tiles(self.word)):
            yield ((self.row + step, self.col) if down else (self.row, self.col + step)), tile

    def to_json(self) -> dict[str, Any]:
        """As an entry of a level's "words"."""
        place = {"word": self.word, "row": self.row, "col": self.col, "direction": self.direction}
        if self.clue is not None:
            place["clue"] = self.clue
        return {**place, **self.extra} if self.extra else place

    @classmethod
    def from_json(cls, value: object) -> "Placement":
        """Raises `InputError` for a missing or mistyped field."""
        if not isinstance(value, dict):
            raise InputError(
                "bad_placement",
                'Each of "words" must be an object with word, row, col and direction.',
            )
        # A large pack has tens of thousands, and nearly all are just this.
        if [*map(type, value.values())] == [str, int, int, str] and [*value] == _PLACE_KEYS:
            word, row, col, way = value.values()
            if way in ("across", "down"):
                return cls(word, row, col, way)
        fields = dict(value)
        word = _required(fields, "word", str)
        row, col = _required(fields, "row", int), _required(fields, "col", int)
        direction = _required(fields, "direction", str).strip().lower()
        if direction not in ("across", "down"):
            raise InputError(
                "bad_direction_in_level",
                'The direction of {word!r} is "across" or "down", not {direction!r}.',
                word=word,
                direction=direction,
            )
        clue = _optional(fields, "clue", str)
        return cls(word, row, col, "down" if direction == "down" else "across", clue, fields)


@dataclass(frozen=True)
class Level:
    """One level, which is also one line of a pack file.

    Text is in upper case, with long tiles in brackets and a dot for an empty cell. Only planned
    levels have an `id`, a `difficulty` from 0 to 100, and the `settings` of their pack. `extra`
    keeps fields that Litera does not know, so a level is written back as it was read.

    The level accepts no word of fewer tiles than `min_word_length`. `chapter` counts from 1, and
    `date` is a daily level's day. No edit or repair changes a level that is `locked`.
    """

    letters: str
    rows: tuple[str, ...]
    words: tuple[Placement, ...]
    bonus: tuple[str, ...] = ()
    id: str | int | None = None
    difficulty: float | None = None
    alphabet: Alphabet | None = None
    settings: Mapping[str, Any] | None = field(default=None, hash=False)
    extra: Mapping[str, Any] = field(default_factory=dict, hash=False)
    min_word_length: int | None = None
    chapter: int | None = None
    date: datetime.date | None = None
    locked: bool = False
    credits: tuple[str, ...] = ()
    """What the licences of its words and clues ask a game to show."""

    @property
    def tiles(self) -> list[str]:
        """The wheel's tiles, without brackets."""
        return split_tiles(self.letters)

    @property
    def grid(self) -> list[list[str]]:
        """The rows as tiles without brackets, and `EMPTY` for an empty cell."""
        return [split_tiles(row) for row in self.rows]

    @property
    def grid_words(self) -> tuple[str, ...]:
        """The words of the grid, as they are listed."""
        return tuple(placement.word for placement in self.words)

    def __repr__(self) -> str:
        return f"<Level {self.letters:.60}: {len(self.words)} grid words, {len(self.bonus)} bonus>"

    def _repr_svg_(self) -> str | None:
        from litera.wheel.notebook import level_svg

        return level_svg(self)

    def __str__(self) -> str:
        """The wheel, the solved grid and the words, for a person to read."""
        grid = [[None if tile == EMPTY else tile for tile in row] for row in self.grid]
        return level_text(self.tiles, grid, self.grid_words, self.bonus)

    def to_json(self) -> dict[str, Any]:
        """As a line of a pack file."""
        return {
            "format": FORMAT,
            **_present(
                id=self.id,
                chapter=self.chapter,
                date=self.date and self.date.isoformat(),
                locked=self.locked or None,
            ),
            "letters": self.letters,
            "rows": list(self.rows),
            "words": [placement.to_json() for placement in self.words],
            "bonus": list(self.bonus),
            **_present(
                min_word_length=self.min_word_length,
                difficulty=self.difficulty,
                alphabet=None if self.alphabet is None else dict(_alphabet_fields(self.alphabet)),
                settings=None if self.settings is None else dict(self.settings),
                credits=list(self.credits) or None,
            ),
            **self.extra,
        }

    @classmethod
    def from_json(cls, value: object) -> "Level":
        """Raises `InputError` for a missing or mistyped field. Whether the wheel, the grid and
        the words agree is for an audit to say."""
        if not isinstance(value, dict):
            raise InputError(
                "not_a_level", "A level must be a JSON object with letters, rows and words."
            )
        fields = dict(value)
        version = _optional(fields, "format", int)
        if version not in (None, FORMAT):
            raise InputError(
                "other_level_format",
                "The level has format {version}; this Litera reads format {known}.",
                version=version,
                known=FORMAT,
            )
        alphabet, settings = (_optional(fields, key, dict) for key in ("alphabet", "settings"))
        return cls(
            letters=_required(fields, "letters", str),
            rows=_texts("rows", _required(fields, "rows", list)),
            words=tuple(map(Placement.from_json, _required(fields, "words", list))),
            bonus=_texts("bonus", _optional(fields, "bonus", list) or []),
            id=_id(fields),
            difficulty=_difficulty(fields.pop("difficulty", None)),
            alphabet=None if alphabet is None else _alphabet_of(json.dumps(alphabet)),
            settings=settings and {name: _whole(value) for name, value in settings.items()},
            min_word_length=_counted(fields, "min_word_length"),
            chapter=_counted(fields, "chapter"),
            date=_date(fields),
            locked=fields.get("locked") is True and fields.pop("locked"),
            credits=_credits(fields),
            extra=fields,
        )


def rows_of(words: Iterable[Placement]) -> tuple[str, ...]:
    """The grid that these words make."""
    runs = [(each.row, each.col, each.direction == "down", _written(each.word)) for each in words]
    height = max(row + (len(tiles) if down else 1) for row, _, down, tiles in runs)
    width = max(col + (1 if down else len(tiles)) for _, col, down, tiles in runs)
    cells = [EMPTY] * (height * width)
    for row, col, down, tiles in runs:
        start, step = row * width + col, width if down else 1
        cells[start : start + step * len(tiles) : step] = tiles
    return tuple("".join(cells[start : start + width]) for start in range(0, len(cells), width))


# The levels of a pack share one alphabet, which takes longer to read and write than their words.
@lru_cache(maxsize=16)
def _alphabet_of(stored: str) -> Alphabet:
    return Alphabet.from_json(json.loads(stored))


@lru_cache(maxsize=16)
def _alphabet_fields(alphabet: Alphabet) -> Mapping[str, Any]:
    return alphabet.to_json()


def _written(word: str) -> Sequence[str]:
    return list(map(write_tile, split_tiles(word))) if "[" in word else word


_KINDS: Mapping[type, Message] = {
    str: Message("must_be_text", "text"),
    int: Message("must_be_whole", "a whole number"),
    float: Message("must_be_number", "a number"),
    list: Message("must_be_list", "a list"),
    dict: Message("must_be_object", "an object"),
}


def _mistyped(key: str, kind: type, value: object) -> InputError:
    return InputError(
        "mistyped_level_field",
        '"{key}" must be {kind}, not {value}.',
        key=key,
        kind=_KINDS[kind],
        value=f"{value!r:.40}",
    )


def _whole(value: Any) -> Any:
    """Some JSON writers have only one kind of number."""
    return int(value) if type(value) is float and value.is_integer() else value


def _optional(fields: dict[str, Any], key: str, kind: type[_Value]) -> _Value | None:
    value = fields.pop(key, None)
    if kind is int:
        value = _whole(value)
    if value is None or type(value) is kind:
        return value
    raise _mistyped(key, kind, value)


def _required(fields: dict[str, Any], key: str, kind: type[_Value]) -> _Value:
    value = _optional(fields, key, kind)
    if value is None:
        raise InputError("missing_level_field", '"{key}" is missing.', key=key)
    return value


def _texts(key: str, values: list[Any]) -> tuple[str, ...]:
    for value in values:
        if not isinstance(value, str):
            raise InputError(
                "mistyped_level_item",
                'Each of "{key}" must be text, not {value}.',
                key=key,
                value=f"{value!r:.40}",
            )
    return tuple(values)


def _id(fields: dict[str, Any]) -> str | int | None:
    if type(fields.get("id")) in (int, float):
        return _optional(fields, "id", int)
    return _optional(fields, "id", str)


def _counted(fields: dict[str, Any], key: str) -> int | None:
    """A game may have a field of its own by this name: any other value stays in `extra`."""
    value = _whole(fields.get(key))
    return _whole(fields.pop(key)) if type(value) is int and value > 0 else None


def _credits(fields: dict[str, Any]) -> tuple[str, ...]:
    """Only a list of texts; any other value stays in `extra`."""
    lines = fields.get("credits")
    is_ours = isinstance(lines, list) and lines and all(isinstance(line, str) for line in lines)
    return tuple(fields.pop("credits")) if is_ours else ()


def _date(fields: dict[str, Any]) -> datetime.date | None:
    """Only as 2028-01-31; any other value stays in `extra`."""
    with suppress(KeyError, TypeError, ValueError):
        if (date := datetime.date.fromisoformat(fields["date"])).isoformat() == fields["date"]:
            del fields["date"]
            return date
    return None


def _difficulty(value: object) -> float | None:
    if value is None:
        return None
    if isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e15:
        return value
    raise _mistyped("difficulty", float, value)


def _present(**fields: object) -> dict[str, object]:
    return {key: value for key, value in fields.items() if value is not None}
