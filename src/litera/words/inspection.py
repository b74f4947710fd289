"""What a list holds, and what was guessed and dropped in reading it."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from litera.files import csv_text
from litera.messages import Wording
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.words.alphabet import Yo
from litera.words.builtin import Role
from litera.words.choice import Words, choice_of
from litera.words.language import DEFAULT_LANGS
from litera.words.reader.account import Reading
from litera.words.reader.sifting import EXAMPLES
from litera.words.tiles import write_tile


@dataclass(frozen=True)
class Inspection:
    """`lengths` counts words by their tiles, and `letters` each tile's uses in all the words."""

    reading: Reading
    lengths: Mapping[int, int]
    letters: Mapping[str, int]

    def __repr__(self) -> str:
        lexicon = self.reading.lexicon
        return (
            f"<Inspection of {lexicon.name}: {len(lexicon):,} of {self.reading.entries:,} entries>"
        )

    def dropped_csv(self, say: Wording | None = None) -> str:
        """The dropped entries that `examples` let it list, with their lines and reasons."""
        say = say or Wording()
        rows = [
            (line or "", text, reason)
            for drop in self.reading.drops
            for reason in [say(drop.reason)]
            for line, text in drop.examples
        ]
        rows.sort(key=lambda row: row[0] or math.inf)
        return csv_text([("line", "entry", "reason"), *rows])

    def to_json(self) -> dict[str, Any]:
        """What `words inspect --json` prints."""
        reading, lexicon = self.reading, self.reading.lexicon
        return {
            "name": lexicon.name,
            "words": len(lexicon),
            "entries": reading.entries,
            "lang": lexicon.alphabet.lang,
            "alphabet": lexicon.alphabet.letters,
            "encoding": reading.encoding,
            "layout": reading.layout,
            "weight_kind": lexicon.weight_kind,
            "clues": len(lexicon.clues),
            "merged": reading.merged,
            "skipped": [{"line": line, "text": text} for line, text in reading.skipped],
            "dropped": [
                {
                    **vars(drop),
                    "examples": [{"line": n or None, "text": t} for n, t in drop.examples],
                }
                for drop in reading.drops
            ],
            "preview": reading.preview and reading.preview.to_json(),
            "notes": list(lexicon.notes),
            "lengths": {str(length): count for length, count in self.lengths.items()},
            "letters": dict(self.letters),
        }


def inspect_words(
    choice: Words = None,
    *,
    role: Role = "accepted",
    lang: str = DEFAULT_LANGS["words"],
    yo: Yo = "keep",
    progress: Progress = no_progress,
    run: Run | None = None,
    examples: int | None = EXAMPLES,
) -> Inspection:
    """What the list holds. The arguments after `choice` are those of `WordChoice.read`.

    >>> inspect_words(["cat", "dog", "mouse", "b2b"]).lengths
    {3: 2, 5: 1}
    """
    reading = choice_of(choice).read(
        role, lang=lang, yo=yo, progress=progress, run=run, examples=examples
    )
    lexicon = reading.lexicon
    tiles = enumerate(lexicon.alphabet.tiles)
    return Inspection(
        reading,
        dict(sorted(Counter(map(len, lexicon.codes)).items())),
        {write_tile(tile): lexicon.packed.count(number) for number, tile in tiles},
    )
