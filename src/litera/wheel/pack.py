"""Pack files: one level a line, as JSON. A `.json` file holds the same levels as an array."""

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from litera.errors import InputError, SettingsError
from litera.files import (
    Source,
    TextFile,
    Upload,
    json_line,
    json_lines,
    read_text,
    source_name,
    whole_file,
)
from litera.messages import Message, caption, line_of
from litera.wheel.level import EMPTY, Level
from litera.words.language import languages
from litera.words.tiles import upper_partner

_EXPORT_SUFFIXES = (".csv", ".html", ".ipuz", ".pdf", ".svg")
_FOREIGN_SUFFIXES = (".gz", ".png", ".toml", ".tsv", ".xlsx", ".zip")
_BEFORE_ITEM = re.compile(r"\s*+([\[,])\s*+(?!\])")


class LevelList(list[Level]):
    """A list that prints briefly, and draws some of its levels in a notebook."""

    def __repr__(self) -> str:
        return f"<LevelList: {len(self):,} levels>"

    def _repr_html_(self) -> str:
        from litera.wheel.notebook import levels_html

        return levels_html(self, list(enumerate(self, 1)))


@dataclass(frozen=True)
class PackLines:
    """Each level with its line in the file, or with its number where there is no file."""

    name: str
    levels: Sequence[tuple[int, Level]]


Pack = Source | Iterable[Level]


def read_pack(source: Source) -> list[Level]:
    """The levels of a pack file. Raises `InputError` with the line number of a damaged one.

    >>> from litera.words import Upload
    >>> read_pack(Upload("pack.jsonl", b'{"letters": "ETA", "rows": ["TEA"], "words": []}'))[0].grid
    [['T', 'E', 'A']]
    """
    return LevelList(level for _, level in parse_pack(read_text(source)))


def read_lines(pack: Pack) -> PackLines:
    if isinstance(pack, str | os.PathLike | Upload):
        return PackLines(source_name(pack), parse_pack(read_text(pack)))
    name = caption("the pack")
    return PackLines(name, _not_empty(name, list(enumerate(pack, 1))))


def parse_pack(file: TextFile) -> list[tuple[int, Level]]:
    levels = []
    try:
        for line, name_place, value in _records(file):
            try:
                levels.append((line, Level.from_json(value)))
            except InputError as error:
                raise error.at(name_place(file.name, line)) from None
    except InputError as error:
        raise (error if levels else _pointing_to_import(error, file)) from None
    return _not_empty(file.name, levels)


def _pointing_to_import(error: InputError, file: TextFile) -> InputError:
    from litera.wheel.importing.files import is_importable

    if not is_importable(file):
        return error
    return InputError(
        "pack_needs_import",
        '{fault} For levels in another form, "litera wheel import" makes a pack.',
        fault=error.message,
    )


def tiles_of(levels: Iterable[Level]) -> set[str]:
    return {upper_partner(tile) for level in levels for tile in level.tiles} - {EMPTY, "?"}


def lang_of(levels: Sequence[Level]) -> str | None:
    """As the pack says; or else a guess, among the languages that have all its tiles."""
    from litera.words.reader.guessing import guess_language

    if levels[0].alphabet is not None:
        return levels[0].alphabet.lang
    tiles = tiles_of(levels)
    fitting = [each.code for each in languages() if tiles <= set(each.tiles)]
    texts = [text for level in levels for text in (level.letters, *level.grid_words)]
    return guess_language(texts, fitting) if fitting else None


def pack_text(levels: Iterable[Level]) -> str:
    return "".join(json_line(level.to_json()) + "\n" for level in levels)


def write_pack(path: str | os.PathLike[str], levels: Iterable[Level]) -> None:
    """Writes the file whole or not at all, in a form that `read_pack` reads.

    >>> from litera.wheel import Generator
    >>> levels = list(Generator().levels(3, previous=["stone"], seed=1))
    >>> write_pack("pack.jsonl", levels)
    >>> read_pack("pack.jsonl") == levels
    True
    """
    check_pack_name(path)
    lines = (json_line(level.to_json()).encode() for level in levels)
    with whole_file(path) as stream:
        if PurePath(path).suffix.lower() == ".json":
            stream.write(b"[" + b",\n".join(lines) + b"]\n")
        else:
            stream.writelines(line + b"\n" for line in lines)


def check_pack_name(path: str | os.PathLike[str]) -> None:
    """Refuses a suffix that promises something other than a pack."""
    suffix = PurePath(path).suffix.lower()
    if suffix in _EXPORT_SUFFIXES:
        raise SettingsError(
            "pack_named_as_export",
            'A pack is saved as .jsonl or .json, not as {suffix}; "litera wheel export" makes '
            "{suffix} from it.",
            suffix=suffix,
        )
    if suffix in _FOREIGN_SUFFIXES:
        raise SettingsError(
            "bad_pack_suffix", "A pack is saved as .jsonl or .json, not as {suffix}.", suffix=suffix
        )


def _not_empty(name: str, levels: list[tuple[int, Level]]) -> list[tuple[int, Level]]:
    if not levels:
        raise InputError("empty_pack", "There are no levels in {name}.", name=name)
    return levels


def _level_of(name: str, number: int) -> Message:
    return caption("{name}, level {number}", name=name, number=number)


def _records(file: TextFile) -> Iterator[tuple[int, Callable[[str, int], Message], object]]:
    """Each level's line, how a message names its place, and its JSON."""
    for line, value in json_lines(file):
        if not isinstance(value, list):
            yield line, line_of, value
            continue
        lines = _item_lines(file.text, line)
        # Where levels share a line, their numbers tell them apart.
        if len(set(lines)) != len(value):
            yield from ((n, _level_of, item) for n, item in enumerate(value, 1))
        else:
            yield from ((n, line_of, item) for n, item in zip(lines, value, strict=True))


def _item_lines(text: str, line: int) -> list[int]:
    """Where each item starts, in a file that is one array. Empty for any other file."""
    start = text.find("[")
    if line != 1 + text.count("\n", 0, start):
        return []
    lines, decoder, end = [], json.JSONDecoder(), start
    while (gap := _BEFORE_ITEM.match(text, end)) and (end == start) == (gap[1] == "["):
        line, start = line + text.count("\n", start, gap.end()), gap.end()
        lines.append(line)
        _, end = decoder.raw_decode(text, start)
    return lines
