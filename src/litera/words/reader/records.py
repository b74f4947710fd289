"""Lists in JSON: an array, `{word: number}`, objects, or an object that holds any of these."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from litera.errors import InputError
from litera.files import Row, TextFile, json_lines
from litera.messages import caption
from litera.words.reader.cells import WordCells, variety
from litera.words.reader.columns import entries_of_rows
from litera.words.reader.entries import Doubt, Entries, Hints
from litera.words.reader.samples import sample, share

# `[CH]ICO` opens with a bracket too.
_OPENING = re.compile(r'\s*(?:\[\s*["\[{\]]|\{\s*["}])')
_MAX_FIELDS = 64
_LEVEL_FIELDS = {"rows", "grid", "board", "puzzle", "crossword", "cells", "layout"}
_heading = WordCells().heading


def is_json(file: TextFile) -> bool:
    return bool(_OPENING.match(file.text)) or (
        file.suffix in (".json", ".jsonl") and file.text.lstrip().startswith(("[", "{"))
    )


def entries_of_json(file: TextFile, hints: Hints) -> Entries:
    values = [value for _, value in json_lines(file)]
    finder = _ItemFinder(file.name, hints.column)
    items = finder.items(values[0] if len(values) == 1 and not _is_record(values[0]) else values)
    if share([isinstance(item, dict) for item in sample(items)]) > 0.5:
        keys = (key for item in sample(items) if isinstance(item, dict) for key in item)
        header = list(dict.fromkeys(keys))[:_MAX_FIELDS]
    elif share([isinstance(item, list | tuple) for item in sample(items)]) > 0.5:
        header = []
    else:
        texts, layout = list(map(_text, items)), caption("a JSON array")
        return Entries(texts, range(1, len(texts) + 1), layout, doubts=finder.doubts, place="item")
    rows = [Row(number, _fields(item, header)) for number, item in enumerate(items, 1)]
    if not any(any(row.cells) for row in rows):
        raise InputError(
            "json_without_words", "{name} is JSON with no words in it.", name=file.name
        )
    entries = entries_of_rows(rows, "", replace(hints, column=finder.column), header)
    layout = caption("JSON, {layout}", layout=entries.layout)
    return replace(entries, layout=layout, doubts=finder.doubts + entries.doubts, place="item")


class _ItemFinder:
    """Walks down to the items. `column` is the user's, until it turns out to name a part."""

    def __init__(self, name: str, column: str | None) -> None:
        self._name, self.column = name, column
        self.doubts: tuple[Doubt, ...] = ()

    def items(self, value: Any) -> list[Any]:
        if isinstance(value, dict):
            return self._of_object(value)
        return self._of_array(value) if isinstance(value, list) else [value]

    def _of_array(self, array: list[Any]) -> list[Any]:
        """Records that each hold several words, as levels do, give those."""
        records = [item for item in sample(array) if isinstance(item, dict)]
        if len(records) * 2 <= len(sample(array)):
            return array
        if _are_dictionaries(records):
            parts = (item for item in array if isinstance(item, dict))
            return [_entry(word, value) for part in parts for word, value in part.items()]
        keys = list(dict.fromkeys(key for record in records for key in record))[:_MAX_FIELDS]
        named = [key for key in keys if key == self.column]
        titled = named or sorted(
            (key for key in keys if _heading(key) == "word"), key=lambda key: "bonus" in key.lower()
        )
        nested = [k for k in titled if share([_is_nest(each.get(k)) for each in records]) > 0.5]
        if not titled and self.column is None and not _LEVEL_FIELDS.isdisjoint(keys):
            raise self._levels_error()
        if not nested or (nested != titled and titled[0] not in nested):
            return array
        self._take(nested[0])
        nests = (item.get(nested[0]) for item in array if isinstance(item, dict))
        # An object of answers gives each one's place, which is nothing to a list.
        return [word for nest in nests if isinstance(nest, list | dict) for word in nest]

    def _of_object(self, fields: dict[str, Any]) -> list[Any]:
        nests = {key: item for key, item in fields.items() if _is_nest(item)}
        if self.column in nests:
            return self.items(nests[self._take(self.column)])
        if self.column == "1" and len(nests) > 1:
            return [_entry(key, item) for key, item in fields.items()]
        kinds = Counter(_kind(item) for item in sample([*fields.values()]) if item is not None)
        is_uniform = max(kinds.values(), default=0) >= 0.8 * kinds.total()
        if len(fields) <= _MAX_FIELDS:
            if "ipuz.org" in str(fields.get("version")):
                raise InputError(
                    "ipuz_as_list",
                    "{name} is an ipuz puzzle, not a list of words.",
                    name=self._name,
                )
            # A holder has one part larger than all others; a dictionary with the word WORD has not.
            sizes = sorted([0, *map(len, nests.values())])
            for key, nest in nests.items():
                is_titled = _heading(key) == "word" and (len(nest) > sizes[-2] or not is_uniform)
                if len(nests) == 1 or is_titled:
                    return self.items(nests[self._take(key) if len(nests) > 1 else key])
            if not is_uniform and not _LEVEL_FIELDS.isdisjoint(nests):
                raise self._levels_error()
        if groups := _groups(nests):
            told = caption("its {count:,} parts are taken together", count=len(groups))
            remedy = caption(
                "`column={name}` takes one, and `column=1` their keys", name=next(iter(groups))
            )
            self.doubts += (Doubt(told, remedy),)
            return self._of_array([word for group in groups.values() for word in group])
        if is_uniform or not nests:
            return [_entry(key, item) for key, item in fields.items()]
        return self.items(nests[self._take(max(nests, key=lambda key: len(nests[key])))])

    def _take(self, key: str) -> str:
        if key == self.column:
            self.column = None
        else:
            told = caption("words are taken from {key!r}", key=key[:40])
            self.doubts += (Doubt(told, caption("`column`")),)
        return key

    def _levels_error(self) -> InputError:
        return InputError(
            "levels_as_list",
            "{name} holds a game's levels, with no list of their words.",
            name=self._name,
        )


def _groups(nests: dict[str, Any]) -> dict[str, list[Any]]:
    """Words in groups, as by length, letter or theme. Empty where the keys are the words."""
    lists = {key: item for key, item in nests.items() if isinstance(item, list)}
    if len(lists) * 2 >= len(nests):
        is_prose = share([" " in _text(item[0]) for item in sample([*lists.values()])]) >= 0.5
        return {} if is_prose else lists
    objects = {key: item for key, item in nests.items() if isinstance(item, dict)}
    seen = sample([*objects.values()])
    if sum(map(len, seen)) < 2 * len(seen) or not _are_dictionaries(seen):
        return {}
    return {key: [_entry(*pair) for pair in item.items()] for key, item in objects.items()}


def _are_dictionaries(objects: Sequence[dict[str, Any]]) -> bool:
    """Records share their keys, and the parts of a dictionary do not."""
    keys = [key for each in objects for key in each]
    is_enough = len(objects) > 1 or len(keys) > _MAX_FIELDS
    return is_enough and variety(keys) > 0.9 and share([*map(_heading, sample(keys))]) < 0.3


def _is_nest(value: object) -> bool:
    return isinstance(value, list | dict) and bool(value)


def _kind(value: object) -> type:
    return float if type(value) is int else type(value)


def _is_record(value: object) -> bool:
    """The only line of a JSON-lines file. `{"word": 12}` and `{"word": "a clue"}` are not."""
    return (
        isinstance(value, dict)
        and isinstance(value.get("word"), str)
        and " " not in value["word"]
        and all(map(_heading, value))
    )


def _entry(word: str, value: object) -> object:
    if isinstance(value, bool):  # A set, written as an object: "true" is no clue.
        return word
    return {"word": word, **value} if isinstance(value, dict) else (word, value)


def _fields(value: Any, header: Sequence[str]) -> list[str]:
    if isinstance(value, Mapping):
        return [_text(value.get(key)) for key in header]
    return list(map(_text, value)) if isinstance(value, list | tuple) else [_text(value)]


def _text(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(_text, value))
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        # An exponent keeps 1.234 from being taken for grouped thousands.
        return f"{value:.15e}"
    return "" if value is None or isinstance(value, dict) else str(value).strip()
