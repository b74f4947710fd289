"""Lists in JSON: an array, `{word: number}`, objects, or an object that holds any of these."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from litera.errors import InputError
from litera.files import Row, TextFile, json_lines
from litera.messages import caption
from litera.words.reader.cells import heading_of
from litera.words.reader.columns import entries_of_rows
from litera.words.reader.entries import Entries, Hints, sample, share

# `[CH]ICO` opens with a bracket too.
_OPENING = re.compile(r'\s*(?:\[\s*["\[{\]]|\{\s*["}])')
_MAX_FIELDS = 64


def is_json(file: TextFile) -> bool:
    return bool(_OPENING.match(file.text)) or (
        file.suffix in (".json", ".jsonl") and file.text.lstrip().startswith(("[", "{"))
    )


def entries_of_json(file: TextFile, hints: Hints) -> Entries:
    values = [value for _, value in json_lines(file)]
    if len(values) == 1 and not _is_record(values[0]):
        values = _items(values[0], hints.column)
    if share([isinstance(value, dict) for value in sample(values)]) > 0.5:
        keys = (key for value in sample(values) if isinstance(value, dict) for key in value)
        header = list(dict.fromkeys(keys))[:_MAX_FIELDS]
        cells = [_fields(value, header) for value in values]
    elif share([isinstance(value, list | tuple) for value in sample(values)]) > 0.5:
        header = []
        cells = [_fields(value, ()) for value in values]
    else:
        texts = list(map(_text, values))
        return Entries(texts, range(1, len(texts) + 1), caption("a JSON array"), place="item")
    if not any(map(any, cells)):
        raise InputError(
            "json_without_words", "{name} is JSON with no words in it.", name=file.name
        )
    rows = [Row(number, row) for number, row in enumerate(cells, 1)]
    column = hints.column if header or not _names_array(hints.column) else None
    entries = entries_of_rows(rows, "", replace(hints, column=column), header)
    return replace(entries, layout=caption("JSON, {layout}", layout=entries.layout), place="item")


def _names_array(column: str | None) -> bool:
    return column is not None and column != "all" and not column.isdigit()


def _is_record(value: object) -> bool:
    """The only line of a JSON-lines file. `{"word": 12}` and `{"word": "a clue"}` are not."""
    return (
        isinstance(value, dict)
        and isinstance(value.get("word"), str)
        and " " not in value["word"]
        and all(map(heading_of, value))
    )


def _items(value: Any, wanted: str | None) -> list[Any]:
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    nests = {key: item for key, item in value.items() if isinstance(item, list | dict) and item}
    if wanted in nests:
        return _items(nests[wanted], None)
    # A holder has one part larger than all others; a dictionary with the word WORD has not.
    sizes = sorted(map(len, nests.values()))
    for key, nest in nests.items() if len(value) <= _MAX_FIELDS else ():
        if len(nests) == 1 or (heading_of(key) == "word" and len(nest) > sizes[-2]):
            return _items(nest, None)
    lists = [item for item in nests.values() if isinstance(item, list)]
    firsts = [item[0] for item in sample(lists)]
    # Words in groups, as by length or by theme; lists of prose are the keys' definitions.
    if lists and len(lists) * 2 >= len(nests) and share([" " in _text(x) for x in firsts]) < 0.5:
        return [word for item in lists for word in item]
    return [_entry(key, item) for key, item in value.items()]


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
