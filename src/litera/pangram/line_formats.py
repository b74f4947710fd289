"""Sets of words as lines of text, JSON or a table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from litera._native.pangram import LineWriter
from litera.checks import check
from litera.files import json_line
from litera.pangram.problem import Problem, WordSet
from litera.words.alphabet import Alphabet
from litera.words.tiles import write_tile

LineFormat = Literal["txt", "jsonl", "csv", "tsv"]

# In an alphabet of such tiles, a spreadsheet could take a cell for a formula.
_FORMULA_SIGNS = frozenset("=+-@")


@dataclass(frozen=True)
class LineStyle:
    """The text around the parts of a line. `escape` applies to words and unused letters."""

    start: str = ""
    between: str = " "
    before_cost: str = ""
    before_unused: str = ""
    after_unused: str = ""
    end: str = "\n"
    header: str = ""
    escape: Callable[[str], str] = str

    @classmethod
    def of(cls, name: LineFormat, alphabet: Alphabet, has_spare: bool) -> "LineStyle":
        check("line_format", name, LineFormat)
        if name == "txt":
            return cls(before_cost=" (", before_unused=", unused ", end=")\n")
        if name == "jsonl":
            return cls(
                '{"words": ["', '", "', '"], "cost": ', ', "unused": "', '"', "}\n", "", _json_text
            )
        gap = "," if name == "csv" else "\t"
        opening = '"' if _FORMULA_SIGNS.isdisjoint(alphabet.letters) else "\"'"
        header = gap.join(["words", "cost", "unused"][: 3 if has_spare else 2]) + "\n"
        return cls(opening, " ", f'"{gap}', gap + opening, '"', "\n", header, _csv_text)

    def line(self, found: WordSet) -> str:
        words = self.between.join(map(self.escape, found.words))
        unused = found.unused and self.before_unused + self.escape(found.unused) + self.after_unused
        return f"{self.start}{words}{self.before_cost}{found.cost}{unused}{self.end}"

    def writer(self, problem: Problem) -> LineWriter:
        """Does for a kernel's rows what `line` does for a set, many times faster."""
        frame = self.start, self.between, self.before_cost, self.before_unused, self.after_unused
        return LineWriter(
            style=(*frame, self.end),
            given=self.between.join(map(self.escape, problem.given)).encode(errors="replace"),
            given_cost=problem.given_cost,
            letters=problem.letters,
            words=self._joined(problem.dictionary.spell(problem.ranks), problem),
            masks=problem.masks,
            costs=problem.costs,
            tiles=self._joined(map(write_tile, problem.dictionary.alphabet.tiles), problem),
        )

    def _joined(self, texts: Iterable[str], problem: Problem) -> bytes:
        letters = problem.dictionary.alphabet.letters
        escaped = texts if self.escape(letters) == letters else map(self.escape, texts)
        return "\n".join([*escaped, ""]).encode(errors="replace")


def _json_text(text: str) -> str:
    return json_line(text)[1:-1]


def _csv_text(text: str) -> str:
    return text.replace('"', '""')
