"""Reading one list, and the account of what was guessed and dropped."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from litera.errors import SettingsError
from litera.files import Blob
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet
from litera.words.language import language
from litera.words.reader.account import Reading, Request
from litera.words.reader.entries import GIVEN_WORDS, Entries, shortened
from litera.words.reader.formats import entries_of, given_entries, stripped
from litera.words.reader.judging import (
    guessed_language,
    judge_layout,
    marks_in,
    no_word_error,
    other_language,
)
from litera.words.reader.sifting import Sifted, sift

_KIND_NAMES = {
    "count": Message("word_counts", "counts"),
    "zipf": caption("Zipf frequencies"),
    "score": Message("word_scores", "scores"),
}


def read_given(words: Iterable[str], request: Request) -> Reading:
    return _reading(GIVEN_WORDS, stripped(given_entries(words), request.hints.strip), request)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Millions of rows hold no cycles, and walking them again and again only costs time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@_collector_paused()
def read_file(blob: Blob, request: Request) -> Reading:
    entries = entries_of(blob, request.hints)
    # A history is a list in which words come again and again.
    judged = replace(entries, is_titled=True) if request.count_repeats else entries
    judge_layout(blob.name, judged, request.hints, is_main=not request.may_be_empty)
    return _reading(blob.name, entries, request)


def _reading(name: str, entries: Entries, request: Request) -> Reading:
    hints = request.hints
    alphabet = hints.alphabet or Alphabet.of(
        guessed_language(name, entries, hints), request.yo
    ).with_rewrites(hints.rewrites)
    if request.count_repeats:
        numbers = entries.numbers or [1.0] * len(entries.texts)
        entries = replace(entries, numbers=numbers, weight_kind="count")
    if request.weight_kind and entries.texts and not entries.numbers:
        raise SettingsError(
            "no_numbers",
            "`weight_kind` needs numbers, and {name} has none.",
            name=name,
        )
    kind = request.weight_kind or entries.weight_kind
    sifted = sift(entries, alphabet, kind, drop_names=request.drop_names, examples=request.examples)
    if not (len(sifted.lexicon) or request.may_be_empty):
        raise no_word_error(name, entries, alphabet)
    note = _note(name, entries, sifted, request)
    return Reading(
        replace(sifted.lexicon, name=name, notes=(note,) if note else ()),
        entries.layout,
        len(entries.texts),
        entries.encoding,
        entries.place,
        sifted.merged,
        tuple((line, shortened(text)) for line, text in entries.skipped),
        sifted.drops,
        entries.first_rows(),
    )


def _note(name: str, entries: Entries, sifted: Sifted, request: Request) -> Message | None:
    lexicon, parts = sifted.lexicon, list[str]()
    # Only the main list's numbers matter, and only its settings can settle a doubt.
    is_main = not request.may_be_empty
    if request.hints.alphabet is None:
        parts.append(
            caption("taken as {language} (`lang`)", language=language(lexicon.alphabet.lang).name)
        )
    if sifted.drops:
        count, first = sum(drop.count for drop in sifted.drops), sifted.drops[0]
        parts.append(
            caption(
                "{count:,} dropped, such as {text!r}, which {fault}",
                count=count,
                text=first.examples[0][1],
                fault=first.reason,
            )
        )
        if lang := other_language(entries.texts, lexicon.alphabet):
            parts.append(caption("most of it looks like {language}", language=language(lang).name))
        if is_main and (marks := marks_in(entries.texts, request.hints.cells)):
            parts.append(caption("`strip={marks}` would take marks off the entries", marks=marks))
    if sifted.merged and not request.count_repeats:
        parts.append(caption("{count:,} repeated and merged", count=sifted.merged))
    if entries.skipped:
        shown = (shortened(text) for _, text in entries.skipped[:3])
        parts.append(caption("skipped as a title, header or total: {texts!r}", texts=shown))
    if count := sifted.capitalised:
        parts.append(
            caption("{count:,} capitalised, which may be names (`drop_names`)", count=count)
        )
    if is_main and lexicon.weight_kind and not request.weight_kind:
        kind = _KIND_NAMES[lexicon.weight_kind]
        parts.append(caption("numbers are taken as {kind} (`weight_kind`)", kind=kind))
    if is_main and (count := sifted.without_number):
        parts.append(
            caption("{count:,} without a readable number, taken as the lowest", count=count)
        )
    for guess, remedy in entries.doubts:
        parts.append(
            caption("{guess} ({remedy})", guess=guess, remedy=remedy)
            if is_main and remedy
            else guess
        )
    if not parts:
        return None
    stop = "" if parts[-1].endswith(".") else "."
    return Message(
        "list_read",
        "{count:# word|# words}; {remarks:; }{stop}",
        where=name,
        count=len(lexicon),
        remarks=parts,
        stop=stop,
    )
