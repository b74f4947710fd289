"""Writing a bag in Litera's formats and in those of other engines."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from litera.bag.designing.design import Design
from litera.bag.formats.alphabets import guarded
from litera.bag.formats.engines import ENGINES, engine_text
from litera.bag.tileset import BLANK, Bag
from litera.checks import check_choice
from litera.errors import SettingsError
from litera.files import csv_text, json_line, write_whole
from litera.files.writing import format_suffix
from litera.messages import SOURCE_LANG, Wording, translated_langs

if TYPE_CHECKING:
    from litera.render import Report

Reader = str | Wording
"""The language of a report; or a `Wording`, which also says how its advice names a setting."""

BAG_FORMATS = ("json", "csv", "tsv", *ENGINES)
REPORT_FORMAT = "html"

_SUFFIXES = {"quackle_alphabet": "quackle", "jsonl": "json", "htm": "html"}


def export_bag(bag: Bag | Design, format: str = "json", *, lang: Reader = SOURCE_LANG) -> bytes:
    """The file's content in one of `BAG_FORMATS`, or for a `Design` its report as `html`.

    Raises `LimitError` for a bag that an engine cannot hold.

    >>> from litera.bag import load_bag
    >>> export_bag(load_bag("scrabble-en"), "macondo").decode().split()[:2]
    ['?,2,0,0', 'A,9,1,1']
    """
    if format == REPORT_FORMAT and isinstance(bag, Design):
        from litera.bag.designing.report import design_report

        return report_page(design_report(bag), lang)
    check_choice("format", format, BAG_FORMATS)
    tiles = bag.bag if isinstance(bag, Design) else bag
    if format in ENGINES:
        return engine_text(tiles, format).encode()
    if format == "json":
        return _json_text(bag.to_json()).encode()
    return csv_text(_table_rows(bag, tiles), "\t" if format == "tsv" else ",").encode()


def save_bag(
    bag: Bag | Design,
    path: str | os.PathLike[str],
    *,
    format: str | None = None,
    lang: Reader = SOURCE_LANG,
) -> None:
    """Write the file whole or not at all, in the format that its suffix names unless given.

    >>> from litera.bag import load_bag
    >>> save_bag(load_bag("erudit"), "mine.tsv")
    >>> load_bag("mine.tsv") == load_bag("erudit")
    True
    """
    write_whole(path, export_bag(bag, format or format_of(path), lang=lang))


def report_page(report: "Report", lang: Reader) -> bytes:
    say = lang if isinstance(lang, Wording) else Wording(lang)
    check_choice("lang", say.lang, translated_langs())
    return replace(say(report), lang=say.lang).html().encode()


def format_of(
    path: str | os.PathLike[str], formats: Sequence[str] = (*BAG_FORMATS, REPORT_FORMAT)
) -> str:
    """The one of these formats that the suffix names."""
    suffix = format_suffix(path).removeprefix(".")
    format = _SUFFIXES.get(suffix, suffix)
    if format not in formats:
        known = [f".{name}" for name in formats]
        raise SettingsError(
            "suffix_names_no_format",
            "{path} names no format: end it in one of {known}.",
            path=path,
            known=known,
        )
    return format


def _json_text(fields: dict[str, Any]) -> str:
    """One tile a line, so that the file is easy to edit and to compare."""
    head = json_line({key: value for key, value in fields.items() if key != "tiles"})
    tiles = ",\n  ".join(map(json_line, fields["tiles"]))
    return f'{head[:-1]}, "tiles": [\n  {tiles}\n]}}\n'


def _table_rows(source: Bag | Design, bag: Bag) -> Iterator[list[object]]:
    design = source if isinstance(source, Design) else None
    more = ["frequency"] * bool(bag.frequencies) + ["exact", "flags"] * bool(design)
    yield ["letter", "count", "value", "vowel", *more]
    for number, (tile, letter) in enumerate(zip(bag.tiles, bag.alphabet.tiles, strict=True)):
        written = guarded(letter, bag.alphabet) if len(letter) == 1 else tile.letter
        row: list[object] = [written, tile.count, tile.value, int(letter in bag.alphabet.vowels)]
        row += [tile.frequency] if bag.frequencies else []
        if design:
            row += [round(design.letters[number].exact, 6), " ".join(design.letters[number].flags)]
        yield row
    yield [BLANK, bag.blanks, 0, 0, *[""] * len(more)]
