"""The previous round, whose words the next level avoids."""

from collections.abc import Iterable

from litera.errors import InputError
from litera.files import Source, Upload, decode, read_source
from litera.wheel.level import Level
from litera.wheel.pack import parse_pack
from litera.words import Alphabet, WordChoice

Previous = Level | Iterable[str] | None
"""A level, whose grid words count, or the words themselves. None before the first level."""


def words_of(previous: Previous) -> tuple[str, ...]:
    if isinstance(previous, Level):
        return previous.grid_words
    # A string would pass for its letters.
    return tuple(previous.split() if isinstance(previous, str) else previous or ())


def read_previous(source: Source, alphabet: Alphabet) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words of a list, or the grid words of a pack's last level; then the reader's notes."""
    blob = read_source(source)
    if not blob.is_workbook and _is_pack((file := decode(blob)).text):
        line, last = parse_pack(file)[-1]
        try:
            return tuple(map(alphabet.normalize, last.grid_words)), ()
        except InputError as error:
            raise InputError(f"{file.name}, line {line}: {error}") from None
    # Standard input cannot be read twice.
    again = Upload(blob.name, blob.data) if source == "-" else source
    words = WordChoice().read_other(again, alphabet)
    return tuple(words), words.notes


def _is_pack(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and '"rows"' in text and '"letters"' in text
