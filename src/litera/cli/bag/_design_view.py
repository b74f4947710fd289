"""A design's report in the terminal. Every colour has a mark too, for pipes and plain screens."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from litera.bag.designing import report_text
from litera.bag.designing.design import Design, DesignedLetter, Flag
from litera.bag.designing.findings import Findings
from litera.bag.tileset import Tile
from litera.cli.bag._layout import TEXT_WIDTH, aligned, heading, prose, show_lines
from litera.cli.console import printable, rich_console

_STYLES: dict[Flag, str] = {"below_one": "red", "borderline": "yellow", "changed": "dark_orange"}
_MARKS: dict[Flag, str] = {"below_one": "<", "borderline": "~", "changed": "*"}
_MOST_ABREAST = 3
_GUTTER = " │ "
_BAR_WIDTH = 30
_SHARE_WIDTH = len("  12.34")
_EXAMPLES = 8


def show_design(design: Design, *, brief: bool) -> None:
    console = rich_console()
    lines = list(_bag_lines(design, console.width))
    if not brief:
        width, findings = min(console.width, TEXT_WIDTH), Findings.of(design)
        lines += _rare_lines(design, findings, width)
        lines += _length_lines(design, findings, width)
        lines += heading("Letter by letter")
        lines += aligned(*report_text.letters_table(design, findings))
        lines += prose(report_text.letters_key(design, findings), width)
    show_lines(lines)


def _bag_lines(design: Design, width: int) -> Iterator[Text]:
    yield Text(report_text.title(design), "bold")
    yield from prose(report_text.basis(design) + ".", width)
    yield Text()
    yield from _bag_table(design, width)
    yield Text()
    yield Text("   ").join(
        Text(f"{_MARKS[flag]} {meaning}", _STYLES[flag])
        for flag, meaning in report_text.flag_meanings(design).items()
    )
    for sentence in report_text.totals(design):
        yield from prose(sentence, width)


def _bag_table(design: Design, width: int) -> Iterator[Text]:
    """The letters in as many columns as fit, like a table in a magazine."""
    old = design.compared.tiles if design.compared else (None,) * len(design.letters)
    cells = list(map(_letter_cells, design.letters, old))
    head, *rows = aligned(("", "Freq.", "Exact ", "Tiles ", "Value"), cells, gap=" ")
    fitting = (width + len(_GUTTER)) // (head.cell_len + len(_GUTTER))
    height = -(-len(rows) // max(1, min(_MOST_ABREAST, fitting)))
    gutter = Text(_GUTTER, "dim")
    # `join` would spread the gutter's style over the whole line.
    for line in ([head] * len(rows[::height]), *(rows[n::height] for n in range(height))):
        yield Text.assemble(*[part for letter in line for part in (gutter, letter)][1:])


def _letter_cells(letter: DesignedLetter, was: Tile | None) -> list[Text]:
    count, value = str(letter.count), str(letter.value)
    if was:
        count += f" ({was.count})".rjust(5)
        value += f" ({was.value if was.count else '-'})".rjust(5)
    return [
        Text(printable(letter.letter), f"bold {_STYLES[letter.flags[0]] if letter.flags else ''}"),
        Text(f"{letter.frequency:.6f}"),
        _marked(f"{letter.exact:.2f}", [flag for flag in letter.flags if flag != "changed"]),
        _marked(count, [flag for flag in letter.flags if flag == "changed"]),
        Text(value),
    ]


def _marked(text: str, flags: Sequence[Flag]) -> Text:
    return Text(text + _MARKS[flags[0]], _STYLES[flags[0]]) if flags else Text(text + " ")


def _rare_lines(design: Design, findings: Findings, width: int) -> Iterator[Text]:
    rare = list(report_text.rare_letters(design, findings))
    if rare:
        yield from heading("Rare letters")
    for sentence, found in rare:
        yield from prose(sentence, width)
        if found.examples:
            yield from prose("  " + report_text.examples(found, _EXAMPLES), width, "dim")


def _length_lines(design: Design, findings: Findings, width: int) -> Iterator[Text]:
    if not findings.lengths:
        return
    yield from heading("Words by length")
    head, *rows = aligned(*report_text.lengths_table(findings))
    yield head
    most = max(length.share for length in findings.lengths)
    for row, length in zip(rows, findings.lengths, strict=True):
        bar = "█" * round(_BAR_WIDTH * length.share / most)
        yield Text.assemble(row, "  ", (bar, "cyan" if length.weight else "dim"))
    yield from prose(report_text.lengths_remark(design, findings), width)

    yield from heading("Each letter's share by word length, in per cent")
    shown = report_text.shown_lengths(findings, max(1, width // _SHARE_WIDTH - 1))
    shares = [
        [letter, *(f"{100 * length.letter_shares[n]:5.2f}" for length in shown)]
        for n, letter in enumerate(design.bag.letters)
    ]
    yield from aligned(["", *(str(length.length) for length in shown)], shares)
