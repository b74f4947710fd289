"""The bag files of MAGPIE, Macondo and Quackle. A row's place is its tile's number there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from litera.bag.formats.alphabets import guarded
from litera.bag.formats.cells import Column, bare_letter, is_blank, is_number
from litera.bag.tileset import BLANK, Bag, EngineRows
from litera.errors import LimitError
from litera.files import Row, Table, TextFile, csv_text, parse_number
from litera.words.alphabet import Alphabet
from litera.words.tiles import lower_partner, nfc, write_tile


@dataclass(frozen=True)
class Engine:
    """The column with no name is how a blank that stands for the letter is written."""

    name: str
    columns: tuple[Column | None, ...]
    most_letters: int
    most_tile_bytes: int | None = None


ENGINES = {
    "magpie": Engine("MAGPIE", ("letter", None, "count", "value", "vowel"), 49, most_tile_bytes=5),
    "macondo": Engine("Macondo", ("letter", "count", "value", "vowel"), 62),
    "quackle": Engine("Quackle", ("letter", None, "value", "count", "vowel"), 55),
}
# Each of them counts a letter's tiles in one byte.
_MOST_COPIES = 255
_QUACKLE_BLANK = "blank"
_QUACKLE_ROW = re.compile(r"\S+\s+[^\s\d]\S*(\s+\d+){2,3}")


def quackle_table(file: TextFile) -> Table | None:
    """Quackle parts its cells by any white space, and its own files mix tabs with spaces."""
    lines = [(n, line) for n, line in file.lines() if not line.startswith("#")]
    if 2 * sum(bool(_QUACKLE_ROW.fullmatch(line)) for _, line in lines) < max(len(lines), 1):
        return None
    return Table(file.name, [Row(n, line.split()) for n, line in lines], " ", file.notes)


def engine_of(body: Sequence[Row], usual: Sequence[Row], *, is_spaced: bool) -> str | None:
    """The format whose shape the `usual` rows of a table with no header have."""
    width = len(usual[0].cells) if usual else 0
    if width >= 4 and not any(is_number(row.cells[1]) for row in usual):
        blanks = [row.cells for row in body if is_blank(row.cells[0])]
        has_one_name = [not all(map(is_blank, cells[:2])) for cells in blanks]
        return "quackle" if any(has_one_name) or (is_spaced and not blanks) else "magpie"
    flags = (row.cells[3] for row in usual)
    is_macondo = width == 4 and all(c.isdigit() or parse_number(c) in (0, 1) for c in flags)
    return "macondo" if is_macondo else None


def spelled_rows(body: Sequence[Row], format: str) -> tuple[list[Row], EngineRows | None]:
    """The rows with their cells in the engine's columns, and how they write their tiles.

    A table that only has the shape of MAGPIE's or Macondo's, with no ? first, numbers no tiles.
    """
    columns, names = ENGINES[format].columns, [row.cells[0].casefold() for row in body]
    has_own_blank = _QUACKLE_BLANK in names if format == "quackle" else names[0] == BLANK
    rows, spellings = [], []
    for name, (line, cells) in zip(names, body, strict=True):
        spelling = [*cells[: 1 + (None in columns)], *cells[len(columns) :]]
        if has_own_blank and is_blank(name) and name not in (BLANK, _QUACKLE_BLANK):
            cells = [f"[{cells[0]}]", *cells[1:]]
        elif is_blank(name) and format == "quackle":
            cells, spelling = [BLANK, "", *filter(is_number, cells)], [BLANK]
        rows.append(Row(line, cells))
        spellings += [" ".join(spelling)] * any(map(is_number, cells))
    is_engines = has_own_blank or format == "quackle"
    return rows, EngineRows(format, tuple(spellings)) if is_engines else None


def engine_text(bag: Bag, format: str) -> str:
    """Raises `LimitError` for a bag that the engine cannot hold."""
    engine, spellings = ENGINES[format], dict(_spellings(bag, format))
    _check_limits(bag, engine, [tile for tile in spellings if tile != BLANK])
    figures = {
        letter: {"count": tile.count, "value": tile.value, "vowel": letter in bag.alphabet.vowels}
        for letter, tile in zip(bag.alphabet.tiles, bag.tiles, strict=True)
    } | {BLANK: {"count": bag.blanks}}
    names, rows = 1 + (None in engine.columns), []
    for tile, spelling in spellings.items():
        numbers = [int(figures.get(tile, {}).get(str(kind), 0)) for kind in engine.columns[names:]]
        rows.append([*spelling[:names], *numbers, *spelling[names:]])
    if format != "quackle":
        return csv_text(sorted(rows, key=lambda row: row[0] != BLANK))
    if not (bag.engine_rows and bag.engine_rows.format == format):
        rows.sort(key=lambda row: row[0] == BLANK)
    rows = [[_QUACKLE_BLANK, 0, bag.blanks] if row[0] == BLANK else row for row in rows]
    return "".join("\t".join(map(str, row)) + "\n" for row in rows)


def _spellings(bag: Bag, format: str) -> Iterator[tuple[str, Sequence[str]]]:
    """Each tile in the order of the bag's file, then those that the file lacked."""
    alphabet, kept = bag.alphabet, bag.engine_rows
    uppers = dict(zip(alphabet.lower_tiles, alphabet.tiles, strict=True))
    names, listed = 1 + (None in ENGINES[format].columns), set()
    for cells in map(str.split, kept.rows if kept else ()):
        written = nfc(bare_letter(cells[0])).strip("[]")
        listed.add(tile := uppers.get(written, written))
        is_own = kept and kept.format == format and written == tile and len(cells) >= names
        yield tile, cells if is_own else _usual_spelling(tile, alphabet, format)[:names]
    for tile, count in zip((*alphabet.tiles, BLANK), (*bag.counts, 1), strict=True):
        if tile not in listed and (count or not kept):
            yield tile, _usual_spelling(tile, alphabet, format)[:names]


def _usual_spelling(tile: str, alphabet: Alphabet, format: str) -> tuple[str, str]:
    if tile == BLANK:
        return BLANK, BLANK
    lowers = dict(zip(alphabet.tiles, alphabet.lower_tiles, strict=True))
    lower = lowers.get(tile) or lower_partner(tile)
    upper, blank = guarded(tile, alphabet), guarded(lower, alphabet)
    if format == "quackle":
        # It takes the shortest match, and tells a blank by its second spelling.
        upper, blank = (f"|{tile}|", f"|{lower}|") if len(tile) > 1 else (upper, blank)
        return upper, blank if blank != upper else f"[{blank}]"
    # Macondo takes the longest match, so a bare CH would leave no way to write C and H.
    is_ambiguous = format == "macondo" and len(tile) > 1 and set(tile) <= set(alphabet.tiles)
    return write_tile(tile) if is_ambiguous else upper, blank


def _check_limits(bag: Bag, engine: Engine, tiles: Sequence[str]) -> None:
    counts = zip((*bag.letters, BLANK), (*bag.counts, bag.blanks), strict=True)
    if crowded := [letter for letter, count in counts if count > _MOST_COPIES]:
        raise LimitError(
            "engine_count_too_large",
            "{engine} holds at most {most} tiles of a letter, and the bag has more of {letters: }.",
            engine=engine.name,
            most=_MOST_COPIES,
            letters=crowded,
        )
    if len(tiles) > engine.most_letters:
        raise LimitError(
            "engine_alphabet_too_long",
            "{engine} holds at most {most} letters, and the bag has {count}.",
            engine=engine.name,
            most=engine.most_letters,
            count=len(tiles),
        )
    most = engine.most_tile_bytes
    if long := [write_tile(tile) for tile in tiles if most and len(tile.encode()) > most]:
        raise LimitError(
            "engine_tile_too_long",
            "{engine} cannot hold {letters: }: its tiles have at most {most} bytes of UTF-8.",
            engine=engine.name,
            letters=long,
            most=most,
        )
