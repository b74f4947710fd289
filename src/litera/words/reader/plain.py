"""Lists in plain text: the layout is decided once a file, from most of its lines."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import compress, count
from operator import methodcaller

from litera.files import Row, TextFile
from litera.files.limits import check_cells, check_entries
from litera.files.tables import split_rows, stated_separator
from litera.messages import caption
from litera.words.reader.cells import CellKinds, is_prose_after_first, unquoted, variety
from litera.words.reader.columns import entries_of_cells, entries_of_column, entries_of_rows
from litera.words.reader.entries import Doubt, Entries, Hints, sample, share
from litera.words.reader.rows import PackedRows

_TABLE_SUFFIXES = (".csv", ".tsv")
_COMMENT = re.compile(r"^[ \t]*(?:#(?![,;\t])|//).*", re.MULTILINE)
_END_COMMENT = re.compile(r"(?<=[ \t])#(?![\d\t]|[A-Z/0]+[!?]).*")
_BULLET = re.compile(r"^ *(?:\d+[.)](?![\d,;|])|[-*•–](?=[ \t]))[ \t]*", re.MULTILINE)
_CODE_OPENING = re.compile(r"""\s*(?:\w[\w :\[\]]{0,60}=\s*)?[\[({]\s*(?=['"])""")
_GROUPING_SPACE = re.compile(r"(?<=\d)[\u00a0\u202f](?=\d{3})")
_QUOTED = re.compile(r'"[^"]*"')
# A comma between digits may be decimal, so it does not vote.
_SEPARATOR = re.compile(r"[;|:=]|(?<!\d),|,(?!\d)| [-–—] ")
_DASH = re.compile(r" +[-–—] +")
_TABLE_RULE = re.compile(r"^[ |:]*---[-| :]*$", re.MULTILINE)


def entries_of_text(file: TextFile, hints: Hints) -> Entries:
    """For a file `without_comments`."""
    check_entries(file.name, file.text.count("\n"))
    file = replace(file, text=_without_decoration(file))
    lines, texts = _filled_lines(file.text)
    kinds, seen = CellKinds(hints.alphabet), [text[:2000] for text in sample(texts)]
    separator = stated_separator(file) or _separator(seen, kinds)
    if separator and separator != "-":
        del texts
        return entries_of_rows(PackedRows.of(split_rows(file, separator)), separator, hints)
    if separator:
        pairs = (_DASH.split(text, maxsplit=1) for text in texts)
        return entries_of_rows(PackedRows.of(zip(lines, pairs, strict=True)), separator, hints)
    if not texts or (hints.column != "all" and _are_single_words(seen)):
        return entries_of_column(texts, lines, hints, is_table=file.suffix in _TABLE_SUFFIXES)
    check_cells(file.name, file.text, " ")
    rows = PackedRows.of(zip(lines, map(_splitter(seen, kinds), texts), strict=True))
    del texts
    return _entries_of_tokens(rows, hints)


def without_comments(file: TextFile) -> TextFile:
    """With each line that is a comment left empty."""
    has_any = "#" in file.text or "//" in file.text
    return replace(file, text=_COMMENT.sub("", file.text)) if has_any else file


def _filled_lines(text: str) -> tuple[Sequence[int], list[str]]:
    """The numbers of the lines that are not blank, and those lines stripped."""
    stripped = list(map(str.strip, text.split("\n")))
    return array("I", compress(count(1), stripped)), list(filter(None, stripped))


def _without_decoration(file: TextFile) -> str:
    """The text less its numbering and end comments, with each line still in its place."""
    text = file.text
    if "#" in text and file.suffix not in _TABLE_SUFFIXES:
        text = _END_COMMENT.sub("", text)
    if (opening := _CODE_OPENING.match(text)) and text.rstrip("; \n").endswith(tuple("])}")):
        text = "\n" * opening[0].count("\n") + text[opening.end() :].rstrip("; \n")[:-1]
    start = [line for line in text[:20_000].split("\n") if line.strip()]
    if share([*map(_BULLET.match, start)]) >= 0.5:
        text = _BULLET.sub("", text)
    text = _TABLE_RULE.sub("", text) if "---" in text else text
    return _GROUPING_SPACE.sub("", text) if "\u00a0" in text or "\u202f" in text else text


def _separator(lines: Sequence[str], kinds: CellKinds) -> str | None:
    """What parts the cells, other than spaces. A dash with spaces around it is `-`."""
    if share(["\t" in line for line in lines]) >= 0.5:
        return "\t"
    bare = [_DASH.sub(" - ", _QUOTED.sub("x", line)).removesuffix(":") for line in lines]
    firsts = Counter(found[0] for line in bare if (found := _SEPARATOR.search(line)))
    usual = [
        mark
        for mark in dict.fromkeys([*(mark for mark, _ in firsts.most_common()), *";|,"])
        if share([mark in line for line in bare]) >= 0.5 and not kinds.is_playable(mark)
    ]
    # A clue may hold any of the marks, but only the separator comes right after the first word.
    for mark in usual:
        cells = [line.split(mark)[0].split() for line in bare if mark in line]
        is_decimal = mark == "," and not firsts[mark]
        if share([len(cell) <= 1 for cell in cells]) >= 0.5 and not is_decimal:
            return mark.strip()
    for mark in usual:
        lasts = [unquoted(line.split(mark)[1].strip()) for line in lines if mark in line]
        if share([*map(kinds.is_word, lasts)]) > 0.7 and variety(lasts) > 0.7:
            return mark.strip()
    return None


def _are_single_words(lines: Sequence[str]) -> bool:
    sizes = [len(line.split()) for line in lines]
    # One long line of words under a one-word title is no list of single words.
    return share([size == 1 for size in sizes]) >= 0.5 and (len(sizes) > 2 or sum(sizes) < 6)


def _splitter(lines: Sequence[str], kinds: CellKinds) -> Callable[[str], list[str]]:
    """Among lines of a word and a number, `ice cream 90` has two cells as well."""
    pairs = [cells if len(cells := line.split()) == 2 else ["", ""] for line in lines]
    if share([kinds.is_number(last) for _, last in pairs]) >= 0.5:
        return methodcaller("rsplit", None, 1)
    if share([kinds.is_number(first) for first, _ in pairs]) >= 0.5:
        return methodcaller("split", None, 1)
    return str.split


def _entries_of_tokens(rows: Sequence[Row], hints: Hints) -> Entries:
    kinds = CellKinds(hints.alphabet)
    seen = [row.cells[:50] for row in sample(rows)]
    if len(rows) == 1 and len(rows[0].cells) > 2:
        return entries_of_cells(rows, hints)
    if hints.column or share([any(map(kinds.is_number, cells[:3])) for cells in seen]) >= 0.5:
        return entries_of_rows(rows, " ", hints)
    first = rows[0]
    has_title = len(rows) > 1 and (
        first.cells[-1].endswith(":")
        or (
            (rows[1].line > first.line + 1 and (len(rows) < 3 or rows[2].line == rows[1].line + 1))
            and first.cells[0].istitle() > rows[1].cells[0].istitle()
        )
    )
    rows, seen = rows[has_title:], seen[has_title:]
    if is_prose_after_first([list(map(unquoted, cells)) for cells in seen], kinds):
        doubt = Doubt(
            caption("each line is taken as a word and its clue"),
            caption("`column=all` takes every word"),
        )
        pairs = [Row(line, [cells[0], " ".join(cells[1:])]) for line, cells in rows]
        entries = entries_of_rows(pairs, "\t", replace(hints, column="1"))
        entries = replace(entries, doubts=(doubt,))
    else:
        entries = entries_of_cells(rows, hints)
    title = ((first.line, " ".join(first.cells)),) if has_title else ()
    return replace(entries, skipped=title + entries.skipped)
