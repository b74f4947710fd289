"""JSON and TOML with errors that give the line, and the version that every stored format has."""

import json
import re
import tomllib
from collections.abc import Iterator, Mapping
from itertools import accumulate, repeat
from typing import Any

from litera.errors import InputError, LimitError
from litera.files.limits import MAX_JSON_DEPTH, check_entries
from litera.files.text import TextFile
from litera.messages import caption, line_of

_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?)*+([\[\]{}]?)')
_DEPTH_STEPS = {"[": 1, "{": 1, "]": -1, "}": -1}
_SPACE = re.compile(r"\s*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def parse_json(file: TextFile) -> Any:
    """The one value of a JSON file."""
    values = list(json_lines(file))
    if not values:
        raise InputError("empty_file", "{name} is empty.", name=file.name)
    if len(values) > 1:
        where = line_of(file.name, values[1][0])
        raise InputError("second_json_value", "a second JSON value; expected one.", where=where)
    return values[0][1]


def json_lines(file: TextFile) -> Iterator[tuple[int, Any]]:
    """Each JSON value with the line that it starts on. A value may span lines."""
    _check_limits(file)
    text, decoder = file.text, json.JSONDecoder(parse_constant=_refuse_constant)
    line, counted, end = 1, 0, 0
    while (start := _skip_space(text, end)) < len(text):
        line, counted = line + text.count("\n", counted, start), start
        try:
            value, end = decoder.raw_decode(text, start)
            if _SURROGATE_ESCAPE.search(text, start, end):
                json_line(value).encode()
        except json.JSONDecodeError as error:
            # A line that was cut short is only found out on the next one.
            cut = error.lineno > line and not text[start : error.pos].strip().count("\n")
            is_short = cut or error.pos >= len(text.rstrip())
            fault = caption("it ends too soon") if is_short else error.msg.removesuffix(" at")
            where = line_of(file.name, line if cut else error.lineno)
            raise InputError(
                "bad_json", "not valid JSON ({fault}).", fault=fault, where=where
            ) from None
        except UnicodeError:
            where = line_of(file.name, line)
            raise InputError(
                "half_character", "half of a Unicode character.", where=where
            ) from None
        except ValueError:
            where = line_of(file.name, line)
            raise InputError("bad_number", "a number is NaN or too large.", where=where) from None
        yield line, value


def json_line(value: object) -> str:
    """One line of JSON as Litera writes it, without the line end."""
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def parse_toml(file: TextFile) -> dict[str, Any]:
    try:
        return tomllib.loads(file.text)
    except ValueError as error:
        raise InputError(
            "bad_toml", "{name} is not valid TOML: {fault}.", name=file.name, fault=error
        ) from None
    except RecursionError:
        raise _too_deep(file) from None


def check_format(record: Mapping[str, Any], newest: int, where: str) -> int:
    """A stored record's format version; 1 where it has none, as in a file made by hand."""
    version = record.get("format", 1)
    if isinstance(version, bool) or version not in range(1, 1000):
        raise InputError(
            "bad_format",
            '"format" must be a version number such as 1, not {value}.',
            value=repr(version),
            where=where,
        )
    if version > newest:
        raise InputError(
            "newer_format",
            "{name} has format {version}, from a newer Litera; this reads {newest}.",
            name=where,
            version=version,
            newest=newest,
        )
    return int(version)


def _skip_space(text: str, start: int) -> int:
    space = _SPACE.match(text, start)
    return space.end() if space else start


def _refuse_constant(name: str) -> float:
    raise ValueError(name)


def _check_limits(file: TextFile) -> None:
    """Before parsing, which would take the memory and the stack that the limits protect."""
    # An object's fields are not entries, so only a file of few objects is judged by its commas.
    objects = file.text.count("{")
    check_entries(file.name, objects if objects > 1000 else file.text.count(",") + 1)
    tokens = (token[1] for token in _NEXT_BRACKET.finditer(file.text))
    depths = accumulate(map(_DEPTH_STEPS.get, tokens, repeat(0)))
    if any(depth > MAX_JSON_DEPTH for depth in depths):
        raise _too_deep(file)


def _too_deep(file: TextFile) -> LimitError:
    return LimitError(
        "too_deep",
        "{name} is over the limit of values nested {depth} deep.",
        name=file.name,
        depth=MAX_JSON_DEPTH,
    )
