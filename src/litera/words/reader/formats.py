"""Which kind of file a list is in."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from litera.errors import SettingsError
from litera.files import Blob, decode, table_of
from litera.files.limits import check_entries
from litera.messages import caption
from litera.words.reader import hunspell
from litera.words.reader.columns import UnknownColumnError, entries_of_rows
from litera.words.reader.entries import GIVEN_WORDS, Doubt, Entries, Hints
from litera.words.reader.plain import entries_of_text, without_comments
from litera.words.reader.structured import entries_of_json, is_json
from litera.words.reader.weights import guess_weight_kind


def entries_of(blob: Blob, hints: Hints) -> Entries:
    try:
        return _entries_of(blob, hints)
    except UnknownColumnError as error:
        raise SettingsError(
            "unknown_column",
            "{name} has no column {column!r}: {known}.",
            name=blob.name,
            column=hints.column,
            known=error.args[0],
            field="column",
        ) from None


def given_entries(words: Iterable[str]) -> Entries:
    """Strings in memory: each is an entry, and none is a title."""
    texts = [word.strip() for word in words]
    entries = Entries(texts, range(1, len(texts) + 1), GIVEN_WORDS, place="item")
    if not isinstance(words, Mapping):
        return entries
    numbers = list(map(float, words.values()))
    return replace(entries, numbers=numbers, weight_kind=guess_weight_kind(numbers, None))


def _entries_of(blob: Blob, hints: Hints) -> Entries:
    if hints.expand:
        return hunspell.expanded(blob.name)
    if blob.is_workbook:
        table = table_of(blob)
        entries = entries_of_rows(table.rows, "", hints)
        return replace(entries, doubts=(*map(Doubt, table.notes), *entries.doubts), place="row")
    file = decode(blob, hints.encoding)
    if is_json(bare := without_comments(file)):
        entries = entries_of_json(bare, hints)
    elif hunspell.is_hunspell(file):
        entries = hunspell.stems(file)
    else:
        entries = entries_of_text(bare, hints)
    check_entries(blob.name, len(entries.texts))
    guessed = (
        Doubt(
            caption("the encoding is taken as {encoding}", encoding=file.encoding),
            caption("`encoding`"),
        ),
    ) * file.encoding_guessed
    return replace(
        entries,
        encoding=file.encoding,
        encoding_guessed=file.encoding_guessed,
        doubts=guessed + entries.doubts,
    )
