"""The previous round, whose words the next level avoids."""

import re
from collections.abc import Iterable

from litera.checks import check
from litera.errors import InputError
from litera.files import Source, decode, read_source
from litera.files.source import held_source
from litera.messages import line_of
from litera.wheel.level import Level
from litera.wheel.pack import parse_pack
from litera.words import Alphabet, Merged, WordChoice
from litera.words.builtin import builtin_list
from litera.words.choice import FILE_TYPES, Words

Previous = Level | Words
"""A level, whose grid words count; a pack file, whose last level counts; or any list of words.
None before the first level."""

# Any other string is the words themselves, with spaces between them.
_NAMES_A_LIST = re.compile(r"^@|[./\\]")


def words_of(previous: Previous, alphabet: Alphabet) -> tuple[str, ...]:
    if isinstance(previous, Level):
        return previous.grid_words
    if isinstance(previous, str) and not _NAMES_A_LIST.search(previous):
        return tuple(previous.split())
    if isinstance(previous, (*FILE_TYPES, WordChoice, Merged)):
        return read_previous(previous, alphabet)[0]
    words = tuple(previous) if isinstance(previous, Iterable) else previous or ()
    check("previous", words, tuple[str, ...])
    return words


def read_previous(
    source: Source | WordChoice | Merged, alphabet: Alphabet
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The words of a list, or the grid words of a pack's last level; then the reader's notes."""
    if not isinstance(source, WordChoice | Merged) and not builtin_list(source):
        blob = read_source(source := held_source(source))
        if not blob.is_workbook and _is_pack((file := decode(blob)).text):
            line, last = parse_pack(file)[-1]
            try:
                return tuple(map(alphabet.normalize, last.grid_words)), ()
            except InputError as error:
                raise error.at(line_of(file.name, line)) from None
    words = WordChoice().read_other(source, alphabet)
    return tuple(words), words.notes


def _is_pack(text: str) -> bool:
    return text.lstrip().startswith(("{", "[")) and '"rows"' in text and '"letters"' in text
