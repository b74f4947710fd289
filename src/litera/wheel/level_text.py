"""A level drawn in plain text: the wheel beside the grid, and the words below."""

import math
import textwrap
from collections.abc import Sequence
from itertools import zip_longest

_WIDTH = 80


def level_text(
    tiles: Sequence[str],
    grid: Sequence[Sequence[str | None]],
    words: Sequence[str],
    bonus: Sequence[str],
) -> str:
    """An empty cell is None."""
    size = max(map(len, [*tiles, *(tile for row in grid for tile in row if tile)]), default=1)
    rows = [" ".join((tile or "·").ljust(size) for tile in row) for row in grid]
    ring = _ring(tiles, size)
    ring = [""] * ((len(rows) - len(ring)) // 2) + ring
    rows = [""] * ((len(ring) - len(rows)) // 2) + rows
    margin = max(map(len, ring), default=0) + 6
    picture = [
        f"  {left.ljust(margin)}{right}".rstrip()
        for left, right in zip_longest(ring, rows, fillvalue="")
    ]
    return "\n".join([*picture, "", _listed("Words", words), _listed("Bonus", bonus)])


def _ring(tiles: Sequence[str], size: int) -> list[str]:
    """Clockwise from the top, with the tiles on either side in pairs, a pair a line."""
    count = len(tiles)
    radius = count // 2 + size + 1
    lines = [" " * radius + tile for tile in tiles[:1]]
    for place in range(1, count // 2 + 1):
        reach = round(radius * math.sin(2 * math.pi * place / count))
        left = " " * (radius - reach) + tiles[-place] if 2 * place < count else ""
        lines.append(left.ljust(radius + reach) + tiles[place])
    return lines


def _listed(title: str, words: Sequence[str]) -> str:
    head = f"{title} ({len(words)}): ".ljust(12)
    body = " ".join(sorted(words, key=lambda word: -len(word))) or "none"
    return textwrap.fill(body, _WIDTH, initial_indent=head, subsequent_indent=" " * len(head))
