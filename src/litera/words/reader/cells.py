"""What a cell of a word list holds: a word, a number, a heading or something else."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from litera.files import parse_number
from litera.words.alphabet import APOSTROPHES, FOREIGN, Alphabet
from litera.words.reader.headings import Heading, heading_of, names_in
from litera.words.reader.samples import share

MARKS = "%#$+*!^&~<=@†‡°"
"""What lexicons put after a word to say something of it."""

_QUOTES = {'"': '"', "'": "'", "«": "»", "“": "”", "„": "“", "‘": "’", "`": "`"}
_JOINERS = re.compile(f"[-{APOSTROPHES}\\[\\]\u00ad\u200b-\u200d\u2060]")
# Earlier kinds win: `word_count` holds counts, and `word length` neither words nor counts.
_LIST_HEADINGS: Sequence[Heading] = ("zipf", "other", "frequency", "count", "value", "clue", "word")


@dataclass(frozen=True)
class WordCells:
    """A given alphabet has the last word, since its tiles may be digits or signs."""

    alphabet: Alphabet | None = None
    marks: str = ""
    key: Heading = "word"

    def is_playable(self, cell: str) -> bool:
        return bool(cell and self.alphabet and FOREIGN not in self.alphabet.scan(cell[:200]))

    def is_entry(self, cell: str) -> bool:
        """One word of some language, playable or not."""
        if cell.isalpha():
            return True
        letters = _JOINERS.sub("", cell[:100].strip(self.marks).rstrip(MARKS))
        is_spelled = all(unicodedata.category(char)[0] in "LM" for char in letters)
        return bool(letters and is_spelled) or self.is_playable(cell)

    def is_number(self, cell: str) -> bool:
        return not cell.isalpha() and parse_number(cell) is not None and not self.is_playable(cell)

    def heading(self, cell: str) -> Heading | None:
        # "a word for a thing" is prose, not a title.
        names = names_in(cell)
        is_title = len(names) == 2 or (
            0 < len(names) < 4 and heading_of(names[0], get_args(Heading))
        )
        return heading_of(cell, _LIST_HEADINGS) if is_title else None


def unquoted(cell: str) -> str:
    return cell[1:-1].strip() if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1] else cell


def unquoted_all(cells: list[str]) -> list[str]:
    joined = "".join(cells)
    if not any(quote in joined for quote in _QUOTES):
        return cells
    return [unquoted(cell) if cell[:1] in _QUOTES else cell for cell in cells]


def variety(cells: Sequence[str]) -> float:
    """The share of different cells: near 1 for words, low for tags and keys."""
    return len(set(cells)) / max(len(cells), 1)


def sorted_share(cells: Sequence[str]) -> float:
    """Of the cells long enough to tell, those whose letters stand in order: alphagrams, hooks."""
    long = [list(cell.casefold()) for cell in cells if len(cell) > 3 and cell.isalpha()]
    return share([letters == sorted(letters) for letters in long])
