"""What the reader is asked for, and the account that it gives.

The reader itself is imported late: a list that is built in or cached does not need it.
"""

from dataclasses import dataclass, replace

from litera.files import Blob, cached, code_digest, read_source
from litera.words.alphabet import Yo
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.reader.entries import Hints, Preview
from litera.words.reader.sifting import EXAMPLES, Drop

# A smaller file is read as fast as its cache entry is written.
_MIN_CACHED_BYTES = 4000


@dataclass(frozen=True)
class Request:
    """How to read a file. `yo` is for an alphabet that is guessed.

    With `count_repeats`, a word's weight is how often it comes, unless the file has numbers.
    `examples` is how many entries each drop lists; None is all.
    """

    hints: Hints
    yo: Yo = "keep"
    weight_kind: WeightKind | None = None
    drop_names: bool = False
    count_repeats: bool = False
    may_be_empty: bool = False
    examples: int | None = EXAMPLES


@dataclass(frozen=True)
class Reading:
    """A lexicon, and how it came from its file. `place` says what line numbers count."""

    lexicon: Lexicon
    layout: str
    entries: int
    encoding: str | None = None
    place: str = "line"
    merged: int = 0
    skipped: tuple[tuple[int, str], ...] = ()
    drops: tuple[Drop, ...] = ()
    preview: Preview | None = None

    def noting(self, *notes: str) -> "Reading":
        return (
            replace(self, lexicon=replace(self.lexicon, notes=(*self.lexicon.notes, *notes)))
            if notes
            else self
        )


def read_list(blob: Blob, request: Request) -> Reading:
    def read() -> Reading:
        from litera.words.reader.reading import read_file

        return read_file(blob, request)

    if len(blob.data) < _MIN_CACHED_BYTES and not request.hints.expand:
        return read()
    alphabet = request.hints.alphabet
    key: list[object] = [
        code_digest("words/*.py", "languages/*/language.toml", "words/reader/*.py", "files/*.py"),
        *(blob.name, blob.suffix, blob.data, repr(request), alphabet and alphabet.to_json()),
    ]
    if blob.path and blob.suffix == ".dic":
        from litera.words.reader.hunspell import aff_beside

        key += [read_source(aff).data for aff in [aff_beside(blob.path)] if aff]
    return cached("list", key, read)
