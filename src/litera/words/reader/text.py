"""Lists in plain text: each way to split the lines is tried on a sample, and the fittest wins."""

import re
from array import array
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress, count
from operator import methodcaller

from litera.files import TextFile
from litera.files.limits import check_cells, check_entries
from litera.files.tables import split_rows, stated_separator
from litera.words.reader.cells import WordCells
from litera.words.reader.columns import (
    UnknownColumnError,
    entries_of_column,
    entries_of_rows,
    word_fitness,
)
from litera.words.reader.entries import Entries, Hints
from litera.words.reader.rows import PackedRows
from litera.words.reader.samples import sample, sample_text, share

# How each separator shows in a line, in the order in which they win a doubt. Two spaces stand for
# columns that are padded to a width; a comma between digits alone may be decimal.
_SEPARATORS = {
    "\t": re.compile("\t"),
    ";": re.compile(";"),
    "|": re.compile(r"\|"),
    "-": re.compile(r" +[-–—] +"),
    ":": re.compile(r":(?!$)"),
    "=": re.compile("="),
    ",": re.compile(r"(?<!\d),|,(?!\d)"),
    "  ": re.compile(r" {2,}"),
    " ": re.compile(r"\S\s+\S"),
}
# A later way to split must be so much fitter. A space is in any prose, so it counts for less, and
# so do words that come after other text.
_NEARLY_AS_FIT = 0.8
_SPACE_HANDICAP = 0.8
_LATE_COLUMN_HANDICAP = 0.75

_TABLE_SUFFIXES = (".csv", ".tsv")
_COMMENT = re.compile(r"^[ \t]*(?:#(?![,;\t])|//).*", re.MULTILINE)
_END_COMMENT = re.compile(r"(?<=[ \t])#(?![\d\t]|[A-Z/0]+[!?]).*")
_BULLET = re.compile(r"^ *(?:\d+[.)](?![\d,;|])|[-*•–](?=[ \t]))[ \t]*", re.MULTILINE)
_GROUPING_SPACE = re.compile(r"(?<=\d)[\u00a0\u202f](?=\d{3})")
_TABLE_RULE = re.compile(r"^[ |:]*---[-| :]*$", re.MULTILINE)


def entries_of_text(file: TextFile, hints: Hints) -> Entries:
    """For a file `without_comments`."""
    check_entries(file.name, file.text.count("\n"))
    file = replace(file, text=_without_decoration(file))
    part = replace(file, text=sample_text(file.text))
    lines = [line for line in part.text.split("\n") if line.strip()]
    stated = stated_separator(file)
    separators = [stated] if stated else _possible_separators(lines, hints)
    if len(separators) > 1:
        fits = [_fitness(part, separator, hints) for separator in separators]
        least = min(max(fits), _NEARLY_AS_FIT * max(fits))
        separators = [each for each, fit in zip(separators, fits, strict=True) if fit >= least]
    return _read_with(file, separators[0], hints)


def without_comments(file: TextFile) -> TextFile:
    """With each line that is a comment left empty."""
    has_any = "#" in file.text or "//" in file.text
    return replace(file, text=_COMMENT.sub("", file.text)) if has_any else file


def _possible_separators(lines: Sequence[str], hints: Hints) -> list[str | None]:
    """Those that half of the lines have. None stands for one entry a line."""
    found: list[str | None] = [
        separator
        for separator, sign in _SEPARATORS.items()
        if share([sign.search(line.rstrip(" ")) for line in lines]) >= 0.5
        and not hints.cells.is_playable(separator)
    ]
    if "\t" in found:
        found = [each for each in found if each not in ("  ", " ")]
    sizes = [len(line.split()) for line in lines]
    # One long line of words under a one-word title is no list of single words.
    is_single = share([size == 1 for size in sizes]) >= 0.5 and (len(sizes) > 2 or sum(sizes) < 6)
    if hints.column == "all":
        # Lines of one word need no separator, so any that parts the others will do.
        text = "\n".join(lines)
        seen = [each for each in "\t;," if each in text and not hints.cells.is_playable(each)]
        return list(dict.fromkeys([*found, *seen, " "]))
    if is_single:
        return [*(each for each in found if each != " "), None]
    return found or [None]


def _fitness(file: TextFile, separator: str | None, hints: Hints) -> float:
    try:
        entries = _read_with(file, separator, hints)
    except UnknownColumnError:
        return -1
    fitness, table = word_fitness(sample(entries.texts), hints.cells), entries.first_rows()
    before = [cell for row in table.rows for cell in row.cells[: table.word_column or 0]]
    if not entries.is_titled and any(" " in cell for cell in before):
        fitness *= _LATE_COLUMN_HANDICAP
    return fitness * _SPACE_HANDICAP if separator == " " else fitness


def _read_with(file: TextFile, separator: str | None, hints: Hints) -> Entries:
    if separator not in (None, "-", "  ", " "):
        return entries_of_rows(PackedRows.of(split_rows(file, separator)), separator, hints)
    # An indent is an empty first column where columns are padded.
    stripped = list(map(str.rstrip if separator == "  " else str.strip, file.text.split("\n")))
    lines, texts = array("I", compress(count(1), stripped)), list(filter(None, stripped))
    del stripped
    if separator is None:
        return entries_of_column(texts, lines, hints, is_table=file.suffix in _TABLE_SUFFIXES)
    check_cells(file.name, file.text, " ")
    split = _splitter(separator, sample(texts), hints.cells)
    rows = PackedRows.of(zip(lines, map(split, texts), strict=True))
    del texts
    return entries_of_rows(rows, separator, hints)


def _splitter(separator: str, lines: Sequence[str], kinds: WordCells) -> Callable[[str], list[str]]:
    if separator != " ":
        return lambda line: _SEPARATORS[separator].split(line, maxsplit=separator == "-")
    # Among lines of a word and a number, `ice cream 90` has two cells as well.
    pairs = [cells if len(cells := line[:2000].split()) == 2 else ["", ""] for line in lines]
    if share([kinds.is_number(last) for _, last in pairs]) >= 0.5:
        return methodcaller("rsplit", None, 1)
    if share([kinds.is_number(first) for first, _ in pairs]) >= 0.5:
        return methodcaller("split", None, 1)
    return str.split


def _without_decoration(file: TextFile) -> str:
    """The text less its numbering and end comments, with each line still in its place."""
    text = file.text
    if "#" in text and file.suffix not in _TABLE_SUFFIXES:
        text = _END_COMMENT.sub("", text)
    start = [line for line in text[:20_000].split("\n") if line.strip()]
    if share([*map(_BULLET.match, start)]) >= 0.5:
        text = _BULLET.sub("", text)
    text = _TABLE_RULE.sub("", text) if "---" in text else text
    return _GROUPING_SPACE.sub("", text) if "\u00a0" in text or "\u202f" in text else text
