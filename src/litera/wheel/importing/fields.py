"""What other games call the parts of a level, and one level read by those names."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from litera.errors import InputError
from litera.messages import Message
from litera.words.tiles import nfc, split_tiles

Note = Callable[[Message], None]
"""Takes what was assumed about the level in hand."""

# Without case, hyphens or underscores. Litera's own name is the first, and wins over the others.
_NAMES = {
    "letters": "letters wheel tiles chars characters letterset wheelletters availableletters",
    "rows": "rows grid board matrix layout solution",
    "words": "words crosswordwords gridwords answers solutions targetwords mainwords "
    "requiredwords placedwords placements entries",
    "bonus": "bonus bonuswords extrawords extra extras additionalwords",
    "id": "id levelid level levelnumber number",
    "size": "height width cols columns gridwidth gridheight",
    "word": "word answer text value",
    "clue": "clue hint definition",
    "start": "start startpos startposition position pos",
    "row": "row startrow r",
    "col": "col column startcol startcolumn c",
    "x": "x startx posx",
    "y": "y starty posy",
    "direction": "direction dir orientation",
    "across": "across horizontal isacross ishorizontal",
    "down": "down vertical isdown isvertical",
}
_ROLES = {name: role for role, names in _NAMES.items() for name in names.split()}
_IS_DOWN = {
    **dict.fromkeys(("across", "horizontal", "right", "a", "h", "0"), False),
    **dict.fromkeys(("down", "vertical", "d", "v", "1"), True),
}
_SEPARATORS = re.compile(r"[\s,;|]+")


@dataclass(frozen=True)
class ForeignWord:
    """`start` is a row and a column; they may be the other way round unless `named_axes`."""

    text: str
    start: tuple[int, int] | None = None
    down: bool | None = None
    named_axes: bool = True
    clue: str | None = None
    extra: Mapping[str, Any] | None = None


@dataclass(frozen=True)
class ForeignLevel:
    """Text is as the file has it. A row is a text, or a list of cells. Any part may be empty."""

    tiles: Sequence[str]
    rows: Sequence[str | Sequence[str]]
    words: Sequence[ForeignWord]
    bonus: Sequence[str]
    id: str | int | None
    extra: Mapping[str, Any]


def role_of(key: str) -> str | None:
    return _ROLES.get(re.sub(r"[-_ ]", "", key.lower()))


def is_level(value: object) -> bool:
    """An object with words or a grid, or only a list of words."""
    if isinstance(value, list):
        return bool(value) and all(isinstance(item, str) for item in value)
    if not isinstance(value, dict):
        return False
    parts = (part for key, part in value.items() if role_of(key) in ("rows", "words"))
    return any(part and isinstance(part, list | dict | str) for part in parts)


def read_level(value: object, note: Note) -> ForeignLevel:
    if not is_level(value):
        raise InputError("nothing_to_import", "It has neither words nor a grid.")
    fields = _Fields(value if isinstance(value, dict) else {"words": value}, note)
    letters, rows = fields.take("letters", str, list), fields.take("rows", list, str)
    words, bonus = fields.take("words", list, dict, str), fields.take("bonus", list, str)
    if isinstance(words, dict):
        words = [_keyed_word(key, about) for key, about in words.items()]
    return ForeignLevel(
        tiles=_tiles(letters or ""),
        rows=[_row(row) for row in (rows.splitlines() if isinstance(rows, str) else rows or ())],
        words=[_word(word, note) for word in _items(words)],
        bonus=[_word(word, note).text for word in _items(bonus)],
        id=fields.take("id", int, str, first=True),
        # The grid is cropped, so a stated size would go stale.
        extra={
            key: part
            for key, part in fields.rest.items()
            if not (role_of(key) in ("size", "rows") and isinstance(part, int))
        },
    )


class _Fields:
    """An object whose fields are taken by their meaning. Those not taken are the game's own."""

    def __init__(self, fields: Mapping[str, Any], note: Note) -> None:
        self._note = note
        self.rest = {key: _whole(value) for key, value in fields.items() if value is not None}

    def take(self, role: str, *kinds: type, first: bool = False) -> Any:
        keys = [k for k, value in self.rest.items() if role_of(k) == role and type(value) in kinds]
        if not keys:
            return None
        key = role if role in keys else keys[0]
        if key != role and len(keys) > 1 and not first:
            raise InputError(
                "rival_fields",
                '{keys!r:and} could each be "{role}": give that name to one of them.',
                keys=keys,
                role=role,
            )
        if key != role:
            self._note(Message("field_read_as", '"{key}" is read as "{role}"', key=key, role=role))
        return self.rest.pop(key)


def _whole(value: object) -> object:
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _items(value: str | list[Any] | None) -> list[Any]:
    return (
        _SEPARATORS.split(value.strip()) if value and isinstance(value, str) else [*(value or ())]
    )


def _tiles(letters: str | list[Any]) -> list[str]:
    if isinstance(letters, str):
        parts = _SEPARATORS.split(nfc(letters).strip())
        letters = parts if len(parts) > 1 else split_tiles(parts[0])
    if not all(isinstance(tile, str) for tile in letters):
        raise _unreadable(letters)
    return [nfc(tile).strip("[] ") for tile in letters if tile.strip()]


def _row(row: object) -> str | list[str]:
    if isinstance(row, str):
        return nfc(row)
    if not isinstance(row, list) or any(isinstance(cell, list | dict) for cell in row):
        raise _unreadable(row)
    return [nfc(cell) if isinstance(cell, str) else "" for cell in row]


def _keyed_word(word: str, about: object) -> dict[str, Any]:
    if not isinstance(about, dict | str):
        raise _unreadable({word: about})
    return {"word": word, **(about if isinstance(about, dict) else {"clue": about})}


def _word(value: object, note: Note) -> ForeignWord:
    if isinstance(value, str):
        return ForeignWord(value.strip())
    fields = _Fields(value if isinstance(value, dict) else {}, note)
    if not (text := fields.take("word", str)):
        raise _unreadable(value)
    start = fields.take("start", dict, list)
    if isinstance(start, list):
        start = dict(zip("yx", start, strict=False))
    place = fields if start is None else _Fields(start, note)
    row, col, x, y = (_number(place.take(role, int, str)) for role in ("row", "col", "x", "y"))
    named = row is not None and col is not None
    row, col = (row, col) if named else (y, x)
    cell = None if row is None or col is None else (row, col)
    down, clue = _is_down(fields), fields.take("clue", str)
    return ForeignWord(text.strip(), cell, down, named, clue, fields.rest)


def _number(value: int | str | None) -> int | None:
    if isinstance(value, str) and not re.fullmatch(r"-?[0-9]{1,9}", value):
        raise _unreadable(value)
    return None if value is None else int(value)


def _is_down(fields: _Fields) -> bool | None:
    if (named := fields.take("direction", str, int)) is not None:
        if (down := _IS_DOWN.get(str(named).strip().lower())) is None:
            raise _unreadable({"direction": named})
        return down
    across, down = (fields.take(role, bool, int) for role in ("across", "down"))
    return bool(down) if down is not None else None if across is None else not across


def _unreadable(value: object) -> InputError:
    return InputError(
        "unreadable_part", "{value} cannot be read as a part of a level.", value=f"{value!r:.60}"
    )
