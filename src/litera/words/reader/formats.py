"""Which kind of file a list is in."""

from dataclasses import replace

from litera.errors import SettingsError
from litera.files import Blob, decode, table_of
from litera.files.limits import check_entries
from litera.words.reader import hunspell
from litera.words.reader.columns import UnknownColumnError, entries_of_rows
from litera.words.reader.entries import Entries, Hints
from litera.words.reader.plain import entries_of_text, without_comments
from litera.words.reader.structured import entries_of_json, is_json


def entries_of(blob: Blob, hints: Hints) -> Entries:
    try:
        return _entries_of(blob, hints)
    except UnknownColumnError as error:
        raise SettingsError(f"{blob.name} has no column {hints.column!r}: {error}.") from None


def _entries_of(blob: Blob, hints: Hints) -> Entries:
    if hints.expand:
        return hunspell.expanded(blob.name)
    if blob.is_workbook:
        table = table_of(blob)
        entries = entries_of_rows(table.rows, "", hints)
        return replace(entries, doubts=table.notes + entries.doubts, place="row")
    file = decode(blob, hints.encoding, hints.alphabet.lang if hints.alphabet else None)
    if is_json(bare := without_comments(file)):
        entries = entries_of_json(bare, hints)
    elif hunspell.is_hunspell(file):
        entries = hunspell.stems(file)
    else:
        entries = entries_of_text(bare, hints)
    check_entries(blob.name, len(entries.texts))
    guessed = (f"the encoding is taken as {file.encoding} (--encoding)",) * file.encoding_guessed
    return replace(entries, encoding=file.encoding, doubts=guessed + entries.doubts)
