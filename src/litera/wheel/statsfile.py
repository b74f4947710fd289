"""How often each word came up in simulated games, and `005.stat.txt`, the file that holds it."""

import os
import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil

from litera.errors import InputError
from litera.files import Source, read_text, write_whole
from litera.messages import caption, line_of
from litera.words.lexicon import Lexicon

FORMAT = "v1"

_COMMENT = re.compile(r'"?#\s*(\w+)\s*=\s*(.*?)["\s,;]*')
_ENTRY = r'"?([^\s:,;"]+)"?\s*{separator}\s*"?([0-9]{{1,18}})(?:\.0+)?["\s,;]*'
# A file that has been through a spreadsheet has lost its colons, but all of them.
_WITH_COLON, _WITHOUT_COLON = (re.compile(_ENTRY.format(separator=s)) for s in (":", r"[\s,;]"))


@dataclass(frozen=True)
class WordStats:
    """`counts` says in how many of `games` each word came up. A word that is absent counts 0.

    `complete` is false where a time limit stopped the simulation.
    """

    counts: Mapping[str, int] = field(repr=False)
    games: int | None = None
    failed_games: int = 0
    complete: bool = True
    name: str = field(default=caption("The statistics"), compare=False)

    def top_set(self, dictionary: Lexicon, share: float) -> frozenset[int]:
        """The ids of that share of the whole dictionary which has the highest counts."""
        counts = [0] * len(dictionary)
        codes = dictionary.alphabet.scan_all(list(self.counts))
        ids = list(map(dictionary.find_code, codes))
        if ids and ids.count(None) == len(ids):
            raise InputError(
                "stats_of_other_list",
                "{name} has no word of {words}: it is of another list or language.",
                name=self.name,
                words=dictionary.name,
            )
        for word, count in zip(ids, self.counts.values(), strict=True):
            if word is not None:
                counts[word] += count
        # Ids are in alphabetical order, and the sort keeps that order among equal counts.
        ranked = sorted(range(len(counts)), key=counts.__getitem__, reverse=True)
        # In floats, a tenth of 7,070 is a hair over 707.
        return frozenset(ranked[: ceil(len(ranked) * Fraction(str(share)))])

    def ranked(self) -> list[tuple[str, int]]:
        """The words that came up, with their counts, the most frequent first."""
        return sorted((item for item in self.counts.items() if item[1]), key=lambda item: -item[1])

    def text(self) -> str:
        """The content of a `005.stat.txt`."""
        comments = {
            "format": FORMAT,
            "crosswords_generated": self.games,
            "failed_runs": self.failed_games,
        }
        lines = [f"# {key}={value}" for key, value in comments.items() if value is not None]
        lines += [f"{word}:{count}" for word, count in self.ranked()]
        return "\n".join(lines) + "\n"

    def write(self, path: str | os.PathLike[str]) -> None:
        """Writes a `005.stat.txt`, whole or not at all."""
        write_whole(path, self.text())

    @classmethod
    def of(cls, stats: "WordStats | Source") -> "WordStats":
        """The statistics themselves, or those of a file."""
        return stats if isinstance(stats, WordStats) else cls.read(stats)

    @classmethod
    def read(cls, source: Source) -> "WordStats":
        """Raises `InputError`, with the line number, for a line that is not `WORD:count`."""
        file = read_text(source)
        lines = [(number, line) for number, line in file.lines() if line.strip(",;")]
        if not lines:
            raise InputError(
                "empty_stats", '{name} is empty: make it with "litera wheel stats".', name=file.name
            )
        entries = [(number, line) for number, line in lines if not line.startswith(("#", '"#'))]
        pattern = _WITH_COLON if any(":" in line for _, line in entries) else _WITHOUT_COLON
        counts: Counter[str] = Counter()
        for number, line in entries:
            if not (entry := pattern.fullmatch(line)):
                raise InputError(
                    "bad_stats_line",
                    "expected WORD:count, with a whole number of 0 or more, or a # comment; "
                    "found {text!r}.",
                    text=line[:40],
                    where=line_of(file.name, number),
                )
            counts[entry[1]] += int(entry[2])
        numbers = _comment_numbers(file.name, lines)
        games, failed = numbers.get("crosswords_generated"), numbers.get("failed_runs", 0)
        return cls(dict(counts), games, failed, name=file.name)


def _comment_numbers(name: str, lines: list[tuple[int, str]]) -> dict[str, int]:
    numbers = {}
    for number, line in lines:
        if not (comment := _COMMENT.fullmatch(line)):
            continue
        key, value, where = comment[1].lower(), comment[2].lower(), line_of(name, number)
        if key == "format" and value != FORMAT:
            raise InputError(
                "other_stats_format",
                "this Litera reads only format {known}.",
                known=FORMAT,
                where=where,
            )
        if key in ("crosswords_generated", "failed_runs"):
            if not re.fullmatch(r"[0-9]{1,18}", value):
                raise InputError(
                    "bad_stats_number", "{key} must be a whole number.", key=key, where=where
                )
            numbers[key] = int(value)
    return numbers
