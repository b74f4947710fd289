"""Numbers as spreadsheets write them: decimal commas, grouped thousands, per cent signs."""

import math
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache, partial

_NUMBER = re.compile(r"[-+]?(?:\d[\d.,]*|[.,]\d+)(?:[eE][-+]?\d+)?")
_GROUPING_SPACE = re.compile(r"(?<=\d)[ '’](?=\d{3}(?!\d))")
_GROUPED = {mark: re.compile(rf"[-+]?[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+") for mark in ",."}
_OTHER_MARK = {",": ".", ".": ","}


def parse_number(text: str, thousands: str | None = None) -> float | None:
    """A finite number, or None. A lone comma or point is decimal unless it is `thousands`.

    A per cent sign is dropped, so 5% is 5.
    """
    if not (text.isascii() and text.isdigit()):
        text = _tidy(text)
        if not _NUMBER.fullmatch(text):
            return None
        if mark := _sure_thousands(text) or (
            thousands if thousands and thousands in text else None
        ):
            whole, point, fraction = text.partition(_OTHER_MARK[mark])
            if not _GROUPED[mark].fullmatch(whole):
                return None
            text = whole.replace(mark, "") + point + fraction
    try:
        number = float(text.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None


def parse_numbers(cells: Sequence[str]) -> list[float | None]:
    """`parse_number` for a column, whose cells together tell what 1,234 means."""
    if (digits := "".join(cells)).isascii() and digits.isdigit() and all(cells):
        numbers: list[float | None] = list(map(float, cells))
        if math.inf not in numbers:
            return numbers
    # Most counts in a long list are the same few small numbers.
    parse = lru_cache(2**14)(partial(parse_number, thousands=thousands_mark(cells)))
    return list(map(parse, cells))


def thousands_mark(cells: Sequence[str]) -> str | None:
    """The mark that groups thousands in this column, if any.

    Where every mark is followed by just three digits, they are thousands if most other cells
    are whole numbers below 1,000, and decimals if there are no other cells.
    """
    step = len(cells) // 2000 + 1
    numbers = [text for cell in cells[::step] if _NUMBER.fullmatch(text := _tidy(cell))]
    for mark in ",.":
        marked = [text for text in numbers if mark in text]
        wholes = [text.partition(_OTHER_MARK[mark])[0] for text in marked]
        if not marked or not all(map(_GROUPED[mark].fullmatch, wholes)):
            continue
        others = [text for text in numbers if mark not in text]
        if any(map(_sure_thousands, marked)) or any(_OTHER_MARK[mark] in text for text in others):
            return mark
        if others and all(len(text) <= 3 for text in others) and max(map(len, others)) > 1:
            return mark
    return None


def _tidy(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).replace("−", "-").strip().removesuffix("%").strip()
    return _GROUPING_SPACE.sub("", text)


def _sure_thousands(text: str) -> str | None:
    marks = re.findall(r"[.,]", text)
    return marks[0] if len(marks) > 1 else None
