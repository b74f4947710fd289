"""Small tables of results, as text."""

from collections.abc import Iterable, Iterator, Sequence

from litera.files import csv_text


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]


def spreadsheet(rows: Sequence[Sequence[object]], line_format: str) -> str:
    return csv_text(rows, "\t" if line_format == "tsv" else ",").removesuffix("\n")


def encoded(lines: Iterable[str]) -> Iterator[bytes]:
    return (f"{line}\n".encode(errors="replace") for line in lines)
