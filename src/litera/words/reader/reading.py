"""Reading one list, and the account of what was guessed and dropped."""

import gc
import json
from array import array
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from typing import Any

from litera.errors import InputError, SettingsError
from litera.files import Blob, cached_bytes, code_digest
from litera.words.alphabet import Alphabet, Yo, language_name
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.reader.cells import CellKinds
from litera.words.reader.entries import Entries, Hints
from litera.words.reader.formats import entries_of
from litera.words.reader.language import guess_language, playable_share
from litera.words.reader.sifting import Drop, Sifted, fault_of, shortened, sift

# A smaller file is read as fast as its cache entry.
_MIN_CACHED_BYTES = 100_000
# Below this share of playable entries, a list that another language spells is in that one.
_WRONG_LANGUAGE_SHARE = 0.2
_KIND_NAMES = {"count": "counts", "zipf": "Zipf frequencies", "score": "scores"}


@dataclass(frozen=True)
class Request:
    """How to read a file. `yo` is for an alphabet that is guessed.

    With `count_repeats`, a word's weight is how often it comes, unless the file has numbers.
    """

    hints: Hints
    yo: Yo = "keep"
    weight_kind: WeightKind | None = None
    drop_names: bool = False
    count_repeats: bool = False
    may_be_empty: bool = False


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

    def to_bytes(self) -> bytes:
        """For the cache only."""
        lexicon = self.lexicon
        head = {
            **vars(self),
            "drops": [asdict(drop) for drop in self.drops],
            "lexicon": [lexicon.name, lexicon.weight_kind, dict(lexicon.clues), lexicon.notes],
            "alphabet": lexicon.alphabet.to_json(),
            "packed": len(lexicon.packed),
        }
        weights = array("d", lexicon.weights or ()).tobytes()
        return b"".join([json.dumps(head).encode(), b"\n", lexicon.packed, weights])

    @classmethod
    def from_bytes(cls, content: bytes) -> "Reading":
        line, _, body = content.partition(b"\n")
        head: dict[str, Any] = json.loads(line)
        alphabet, size = Alphabet.from_json(head.pop("alphabet")), head.pop("packed")
        name, kind, clues, notes = head.pop("lexicon")
        weights = array("d", body[size:]) if kind else None
        lexicon = Lexicon(alphabet, body[:size], name, weights, kind, clues, tuple(notes))
        drops = [Drop(d["reason"], d["count"], _pairs(d["examples"])) for d in head.pop("drops")]
        return cls(lexicon, drops=tuple(drops), skipped=_pairs(head.pop("skipped")), **head)


def read_list(blob: Blob, request: Request) -> Reading:
    if len(blob.data) < _MIN_CACHED_BYTES and not request.hints.expand:
        return _read(blob, request)
    alphabet = request.hints.alphabet
    key: list[str | bytes] = [
        code_digest("words/*.py", "words/*.toml", "words/reader/*.py", "files/*.py"),
        *(blob.name, blob.suffix, blob.data, repr(request), str(alphabet and alphabet.to_json())),
    ]
    if request.hints.expand:
        from litera.words.reader.hunspell import affix_path

        key.append(affix_path(blob.name).read_bytes())
    return Reading.from_bytes(cached_bytes("list", key, lambda: _read(blob, request).to_bytes()))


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
def _read(blob: Blob, request: Request) -> Reading:
    entries = entries_of(blob, request.hints)
    alphabet = request.hints.alphabet or _guessed_alphabet(blob.name, entries, request.yo)
    if request.count_repeats:
        numbers = entries.numbers or [1.0] * len(entries.texts)
        entries = replace(entries, numbers=numbers, weight_kind="count")
    if request.weight_kind and entries.texts and not entries.numbers:
        raise SettingsError(
            f"--weight-kind needs numbers, and {blob.name} has none: {_seen(entries)}."
        )
    kind = request.weight_kind or entries.weight_kind
    sifted = sift(entries, alphabet, kind, drop_names=request.drop_names)
    if not request.may_be_empty:
        _check_playable(blob.name, entries, sifted)
    note = _note(blob.name, entries, sifted, request)
    return Reading(
        replace(sifted.lexicon, name=blob.name, notes=(note,) if note else ()),
        entries.layout,
        len(entries.texts),
        entries.encoding,
        entries.place,
        sifted.merged,
        tuple((line, shortened(text)) for line, text in entries.skipped),
        sifted.drops,
    )


def _guessed_alphabet(name: str, entries: Entries, yo: Yo) -> Alphabet:
    lang = guess_language(entries.texts)
    if lang is None:
        advice = ""
        if any(map(CellKinds(None).is_word, entries.texts[:100])):
            advice = ", in no built-in alphabet: give its letters with --alphabet"
        elif entries.texts and (fault := fault_of(entries.texts[0], Alphabet.of("en"))):
            advice = f"; {shortened(entries.texts[0])!r} {fault}"
        raise InputError(f"{name} has no playable word: {_seen(entries)}{advice}.")
    return Alphabet.of(lang, yo)


def _check_playable(name: str, entries: Entries, sifted: Sifted) -> None:
    alphabet, drops = sifted.lexicon.alphabet, sifted.drops
    if len(sifted.lexicon) + sifted.merged > _WRONG_LANGUAGE_SHARE * len(entries.texts):
        return
    lang = guess_language(entries.texts) if alphabet.lang else None
    if lang and lang != alphabet.lang and playable_share(entries.texts, Alphabet.of(lang)) > 0.5:
        raise InputError(
            f"{name} looks like {language_name(lang)}, not words of {alphabet.name}: "
            f"{_seen(entries)}. Try --lang {lang}."
        )
    if not len(sifted.lexicon):
        fault = f"; {drops[0].examples[0][1]!r} {drops[0].reason}" if drops else ""
        raise InputError(
            f"{name} has no playable word in {alphabet.name}: {_seen(entries)}{fault}."
        )


def _seen(entries: Entries) -> str:
    if entries.texts:
        return "it starts " + ", ".join(repr(shortened(text)) for text in entries.texts[:3])
    if entries.skipped:
        return f"it has only the heading {shortened(entries.skipped[-1][1])!r}"
    return "it is empty, or holds only comments"


def _note(name: str, entries: Entries, sifted: Sifted, request: Request) -> str | None:
    lexicon, parts = sifted.lexicon, []
    if request.hints.alphabet is None:
        parts.append(f"taken as {language_name(str(lexicon.alphabet.lang))} (--lang)")
    if sifted.drops:
        count, first = sum(drop.count for drop in sifted.drops), sifted.drops[0]
        parts.append(f"{count:,} dropped, such as {first.examples[0][1]!r}, which {first.reason}")
    if sifted.merged and not request.count_repeats:
        parts.append(f"{sifted.merged:,} repeated and merged")
    if entries.skipped:
        shown = ", ".join(repr(shortened(text)) for _, text in entries.skipped[:3])
        parts.append(f"skipped as a title, header or total: {shown}")
    if sifted.capitalised:
        parts.append(f"{sifted.capitalised:,} capitalised, which may be names (--drop-names)")
    # Only the main list's numbers matter, and only its flags can settle a doubt.
    if lexicon.weight_kind and not (request.weight_kind or request.may_be_empty):
        parts.append(f"numbers are taken as {_KIND_NAMES[lexicon.weight_kind]} (--weight-kind)")
    if sifted.without_number and not request.may_be_empty:
        parts.append(f"{sifted.without_number:,} without a readable number, taken as the lowest")
    parts += [
        doubt.partition(" (--")[0] if request.may_be_empty else doubt for doubt in entries.doubts
    ]
    words = f"{len(lexicon):,} word{'s' * (len(lexicon) != 1)}"
    return f"{name}: {words}; {'; '.join(parts)}".removesuffix(".") + "." if parts else None


def _pairs(pairs: list[list[Any]]) -> tuple[tuple[int, str], ...]:
    return tuple((line, text) for line, text in pairs)
