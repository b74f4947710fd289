"""The words that people put in a table, in any language: headings, totals and blanks."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Literal

from litera.words.language import languages

Heading = Literal[
    "word",
    "clue",
    "letter",
    "vowel",
    "zipf",
    "frequency",
    "count",
    "number",
    "value",
    "weight",
    "other",
    "total",
    "blank",
]
"""`number` may be a count or a row's number; a `weight` is a value, but never a tile's; `other`
is known to be none of the rest."""


def heading_of(cell: str, among: Iterable[Heading]) -> Heading | None:
    """The first of these that a word of the cell means: `Freq (ipm)` is a frequency."""
    names = names_in(cell) + [cell.casefold()]  # noqa: RUF005
    return next((kind for kind in among if any(map(_pattern(kind).fullmatch, names))), None)


def names_in(cell: str) -> list[str]:
    apart = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", cell[:200].replace("-", ""))
    return re.findall(r"[^\W\d_]+|[#№%]", apart.casefold())


@cache
def _pattern(kind: Heading) -> re.Pattern[str]:
    kinds = (kind, "weight") if kind == "value" else (kind,)
    names = " ".join(each.headings.get(k, "") for each in languages() for k in kinds).split()
    return re.compile("|".join(re.escape(name).replace(r"\~", r"\w*") for name in names))
