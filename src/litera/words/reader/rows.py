"""Rows of a long list, kept in a third of the memory that a list of them takes."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import repeat, starmap
from typing import overload

from litera.files import Row

# Decoded text never holds it.
_CELL_END = "\0"


@dataclass(frozen=True)
class PackedRows(Sequence[Row]):
    _lines: Sequence[int]
    _texts: Sequence[str]

    @classmethod
    def of(cls, rows: Iterable[tuple[int, Sequence[str]]]) -> "PackedRows":
        """Each row has at least one cell."""
        lines, texts = array("I"), []
        for line, cells in rows:
            lines.append(line)
            texts.append(_CELL_END.join(cells))
        return cls(lines, texts)

    def __len__(self) -> int:
        return len(self._texts)

    def __iter__(self) -> Iterator[Row]:
        return starmap(Row, self.pairs())

    def pairs(self) -> Iterator[tuple[int, Sequence[str]]]:
        return zip(self._lines, map(str.split, self._texts, repeat(_CELL_END)), strict=True)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> "PackedRows": ...
    def __getitem__(self, index: int | slice) -> "Row | PackedRows":
        if isinstance(index, slice):
            return PackedRows(self._lines[index], self._texts[index])
        return Row(self._lines[index], self._texts[index].split(_CELL_END))


def pairs_of(rows: Sequence[Row]) -> Iterable[tuple[int, Sequence[str]]]:
    """Each row's line and cells. Making a `Row` of them would take longer than splitting."""
    return rows.pairs() if isinstance(rows, PackedRows) else rows
