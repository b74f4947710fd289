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
from litera.words.reader.programs import (
    CODE_SUFFIXES,
    android_entries,
    code_entries,
    without_questions,
)
from litera.words.reader.records import entries_of_json, is_json
from litera.words.reader.text import entries_of_text, without_comments
from litera.words.reader.weights import guess_weight_kind


def entries_of(blob: Blob, hints: Hints) -> Entries:
    try:
        return stripped(_entries_of(blob, hints), hints.strip)
    except UnknownColumnError as error:
        setting, column, known = error.args
        raise SettingsError(
            "unknown_column",
            "{name} has no column {column!r}: {known}.",
            name=blob.name,
            column=column,
            known=known,
            field=setting,
        ) from None


def stripped(entries: Entries, marks: str) -> Entries:
    return (
        replace(entries, texts=[text.strip(marks) for text in entries.texts]) if marks else entries
    )


def given_entries(words: Iterable[str]) -> Entries:
    """Strings in memory: each is an entry, and none is a title."""
    texts = [word.strip() for word in words]
    entries = Entries(texts, range(1, len(texts) + 1), GIVEN_WORDS, is_titled=True, place="item")
    if not isinstance(words, Mapping):
        return entries
    numbers = list(map(float, words.values()))
    return replace(entries, numbers=numbers, weight_kind=guess_weight_kind(numbers, None))


def _entries_of(blob: Blob, hints: Hints) -> Entries:
    if hints.expand:
        if not blob.path:
            raise hunspell.not_a_dic(blob.name)
        return hunspell.expanded(blob.name, hints.encoding)
    if blob.path and hunspell.aff_beside(blob.path):
        return hunspell.checked_stems(blob.name, hints.encoding)
    if blob.is_workbook:
        table = table_of(blob)
        entries = entries_of_rows(table.rows, "", hints)
        return replace(entries, doubts=(*map(Doubt, table.notes), *entries.doubts), place="row")
    file = decode(blob, hints.encoding)
    bare = without_comments(file)
    if file.suffix not in CODE_SUFFIXES and is_json(bare):
        entries = entries_of_json(bare, hints)
    elif coded := code_entries(file, bare, hints):
        entries = coded
    elif hunspell.is_hunspell(file):
        entries = hunspell.stems(file)
    else:
        entries = android_entries(bare, hints) or entries_of_text(without_questions(bare), hints)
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
