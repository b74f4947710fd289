"""Tables and paragraphs as lines for the terminal."""

import textwrap
from collections.abc import Sequence

from rich.text import Text

from litera.cli.console import printable

TEXT_WIDTH = 100


def aligned(rows: Sequence[Sequence[Text]], gap: str, sides: str = "") -> list[Text]:
    """Columns stand to the right, unless `sides` has an l for them.

    Rich's own tables are slower, and trim the space that aligns a mark.
    """
    for column, side in zip(zip(*rows, strict=True), sides.ljust(len(rows[0]), "r"), strict=True):
        width = max(cell.cell_len for cell in column)
        for cell in column:
            (cell.pad_right if side == "l" else cell.pad_left)(width - cell.cell_len)
    return [Text(gap).join(row) for row in rows]


def prose(text: str, width: int, style: str = "") -> list[Text]:
    lines = textwrap.wrap(printable(text), min(width, TEXT_WIDTH), break_on_hyphens=False)
    return [Text(line, style) for line in lines]
