"""What a list holds, and what was guessed and dropped in reading it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from litera.files import Source
from litera.progress import Progress, no_progress
from litera.words.alphabet import Yo
from litera.words.builtin import Role
from litera.words.choice import WordChoice, choice_of
from litera.words.reader.reading import Reading
from litera.words.tiles import write_tile


@dataclass(frozen=True)
class Inspection:
    """`lengths` counts words by their tiles, and `letters` each tile's uses in all the words."""

    reading: Reading
    lengths: Mapping[int, int]
    letters: Mapping[str, int]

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
                    **asdict(drop),
                    "examples": [{"line": n or None, "text": t} for n, t in drop.examples],
                }
                for drop in reading.drops
            ],
            "notes": list(lexicon.notes),
            "lengths": {str(length): count for length, count in self.lengths.items()},
            "letters": dict(self.letters),
        }


def inspect_words(
    choice: WordChoice | Source | None = None,
    *,
    role: Role = "accepted",
    lang: str = "en",
    yo: Yo = "keep",
    progress: Progress = no_progress,
) -> Inspection:
    """What the list holds. The arguments after `choice` are those of `WordChoice.load`."""
    reading = choice_of(choice).read(role, lang=lang, yo=yo, progress=progress)
    lexicon = reading.lexicon
    tiles = enumerate(lexicon.alphabet.tiles)
    return Inspection(
        reading,
        dict(sorted(Counter(map(len, lexicon.codes)).items())),
        {write_tile(tile): lexicon.packed.count(number) for number, tile in tiles},
    )
