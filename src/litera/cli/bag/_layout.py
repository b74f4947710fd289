"""Tables and paragraphs as lines for the terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.text import Text

from litera.cli.console import printable, rich_console

TEXT_WIDTH = 100


def aligned(
    headings: Sequence[str], body: Iterable[Iterable[str | Text]], gap: str = "  ", sides: str = ""
) -> list[Text]:
    """Columns stand to the right, unless `sides` has an l for them.

    Rich's own tables are slower, and trim the space that aligns a mark.
    """
    rows = [[Text(printable(text), "dim") for text in headings]]
    rows += [[Text(printable(c)) if isinstance(c, str) else c for c in row] for row in body]
    for column, side in zip(zip(*rows, strict=True), sides.ljust(len(rows[0]), "r"), strict=True):
        width = max(cell.cell_len for cell in column)
        for cell in column:
            (cell.pad_right if side == "l" else cell.pad_left)(width - cell.cell_len)
    return [Text(gap).join(row) for row in rows]


def prose(text: str, width: int, style: str = "") -> list[Text]:
    lines = textwrap.wrap(printable(text), min(width, TEXT_WIDTH), break_on_hyphens=False)
    return [Text(line, style) for line in lines]


def heading(text: str) -> list[Text]:
    return [Text(), Text(printable(text), "bold")]


def show_lines(lines: Sequence[Text]) -> None:
    for line in lines:
        line.rstrip()
    rich_console().print(Text("\n").join(lines), soft_wrap=True)
