"""A design as one self-contained page with charts."""

from collections.abc import Iterator

from litera.bag.designing import report_text
from litera.bag.designing.apportionment import apportion
from litera.bag.designing.design import Design, DesignedLetter, Flag
from litera.bag.designing.findings import Findings
from litera.bag.designing.report_text import LETTER, METHOD_NAMES, TILES, VALUE, beside
from litera.bag.tileset import Tile
from litera.messages import Message, caption, number
from litera.render import (
    BarChart,
    Cell,
    Details,
    Figure,
    Figures,
    Heading,
    HeatTable,
    Paragraph,
    Report,
    Series,
    Table,
)
from litera.render.report import Block, Tone

_TONES: dict[Flag, Tone] = {"below_one": "bad", "borderline": "warn", "changed": "accent"}
_COLOURS = {"bad": caption("Red"), "warn": caption("Yellow"), "accent": caption("Orange")}
_POINTS = Message("column_points", "Points")
_TABLES_ABREAST = 2
# From half a usual bag to the 3,000 tiles that Erudit's authors thought ideal.
_BAG_SIZES = (64, 100, 128, 200, 256, 500, 1000, 2000, 3000)
# Wider than this, the table of shares would not fit a page, and says little about a board.
_MOST_LENGTHS = 15


def design_report(design: Design) -> Report:
    """Call its `html()` for the page."""
    findings = Findings.of(design)
    blocks = [
        _key_figures(design),
        *_bag_section(design),
        *_rare_section(design, findings),
        *_length_section(design, findings),
        *_letter_section(design, findings),
    ]
    return Report(report_text.title(design), blocks, subtitle=report_text.basis(design))


def _tiles_chart(design: Design, title: str, column: str, y_label: str) -> BarChart:
    bags = [(caption("New bag"), design.bag), *((b.name, b) for b in [design.compared] if b)]
    series = [Series(name, getattr(bag, column)) for name, bag in bags]
    return BarChart(title, design.bag.letters, series, y_label=y_label)


def _key_figures(design: Design) -> Figures:
    bag, old = design.bag, design.compared
    figures = [
        Figure(
            _POINTS,
            number(bag.points),
            caption("{points:,} in {name}", points=old.points, name=old.name) if old else "",
        ),
        Figure(
            caption("Rounding error"),
            number(design.rounding_error, ".2f"),
            caption("tiles moved between letters"),
        ),
        Figure(
            caption("Letters with no tile"), str(len(design.left_out)), " ".join(design.left_out)
        ),
    ]
    if old:
        figures.insert(
            0,
            Figure(
                caption("Counts changed"),
                str(design.changed),
                caption("against {name}", name=old.name),
            ),
        )
    return Figures(figures)


def _bag_section(design: Design) -> Iterator[Block]:
    old = design.compared
    was: tuple[Tile | None, ...] = old.tiles if old else (None,) * len(design.letters)
    cells = list(map(_letter_cells, design.letters, was))
    height = -(-len(cells) // _TABLES_ABREAST)
    columns = [
        LETTER,
        Message("column_frequency", "Frequency"),
        Message("column_exact", "Exact"),
        TILES,
        VALUE,
    ]
    cells += [[Cell("")] * len(columns)] * (height * _TABLES_ABREAST - len(cells))
    rows = [[cell for letter in cells[row::height] for cell in letter] for row in range(height)]
    yield Heading(caption("The bag"))
    yield Table(columns * _TABLES_ABREAST, rows, align="crrrr" * _TABLES_ABREAST)
    key = report_text.flag_meanings(design).items()
    colours = [
        caption("{colour}: {meaning}.", colour=_COLOURS[_TONES[f]], meaning=m) for f, m in key
    ]
    yield Paragraph(caption("{sentences: }", sentences=colours))
    yield from map(Paragraph, report_text.totals(design))
    yield from (Paragraph(note, "muted") for note in design.notes)
    yield _tiles_chart(design, caption("Tiles of each letter"), "counts", TILES)
    yield _tiles_chart(design, caption("Value of each letter"), "values", _POINTS)


def _letter_cells(letter: DesignedLetter, was: Tile | None) -> list[Cell]:
    tone = _TONES[letter.flags[0]] if letter.flags else None
    tip = caption("{flags:; }", flags=map(report_text.FLAG_MEANINGS.get, letter.flags))
    return [
        Cell(letter.letter, tone, tip),
        Cell(number(letter.frequency, ".6f")),
        Cell(number(letter.exact, ".2f"), tone if letter.flags[:1] != ("changed",) else None, tip),
        Cell(
            beside(letter.count, was.count if was else None),
            _TONES["changed"] if "changed" in letter.flags else None,
        ),
        Cell(beside(letter.value, (was.value if was.count else "-") if was else None)),
    ]


def _rare_section(design: Design, findings: Findings) -> Iterator[Block]:
    yield Heading(caption("Rare letters and the size of the bag"))
    rare = list(report_text.rare_letters(design, findings))
    yield from (Paragraph(sentence) for sentence, _ in rare)
    examples = [
        Paragraph(f"{found.letter}: {report_text.examples(found)}")
        for _, found in rare
        if found.examples
    ]
    if examples:
        yield Details(caption("The shortest words with these letters"), examples)
    sizes = sorted({*_BAG_SIZES, design.bag.size})
    errors = Series("", [_rounding_share(design, size) for size in sizes])
    labels = list(map(number, sizes))
    title = caption("Share of the bag that rounding moves")
    yield BarChart(title, labels, [errors], percent=True, x_label=caption("Tiles in the bag"))


def _rounding_share(design: Design, size: int) -> float:
    frequencies = design.estimate.frequencies
    counts = apportion(frequencies, size, rounding=design.settings.rounding)
    return sum(abs(count / size - z) for count, z in zip(counts, frequencies, strict=True)) / 2


def _length_section(design: Design, findings: Findings) -> Iterator[Block]:
    if not findings.lengths:
        return
    yield Heading(caption("Word length"))
    yield Paragraph(report_text.lengths_remark(design, findings))
    labels = [str(length.length) for length in findings.lengths]
    series = [Series(caption("Share of the words"), [length.share for length in findings.lengths])]
    if design.estimate.length_weights:
        series += [
            Series(caption("Weight in the design"), [n.weight or None for n in findings.lengths])
        ]
    yield BarChart(
        caption("Words by length"),
        labels,
        series,
        percent=True,
        x_label=caption("Letters in the word"),
    )
    yield Details(
        caption("Words by length, in figures"), [Table(*report_text.lengths_table(findings))]
    )
    shown = report_text.shown_lengths(findings, _MOST_LENGTHS)
    shares = list(zip(*(length.letter_shares for length in shown), strict=True))
    columns = [str(length.length) for length in shown]
    title = caption("Each letter's share by word length")
    yield HeatTable(title, design.bag.letters, columns, shares, percent=True, decimals=2)


def _letter_section(design: Design, findings: Findings) -> Iterator[Block]:
    yield Heading(caption("Letter by letter"))
    if design.others:
        series = [
            Series(
                METHOD_NAMES[estimate.method], [z * design.bag.size for z in estimate.frequencies]
            )
            for estimate in (design.estimate, *design.others)
        ]
        yield BarChart(
            caption("Exact tiles by each method"), design.bag.letters, series, y_label=TILES
        )
    yield Table(*report_text.letters_table(design, findings))
    yield Paragraph(report_text.letters_key(design, findings))
