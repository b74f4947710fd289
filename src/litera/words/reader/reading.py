"""Reading one list, and the account of what was guessed and dropped."""

import gc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from litera.errors import InputError, SettingsError
from litera.files import Blob, cached, code_digest
from litera.messages import Message, caption
from litera.words.alphabet import Alphabet, Yo
from litera.words.language import DEFAULT_LANGS, language, language_codes
from litera.words.lexicon import Lexicon, WeightKind
from litera.words.reader.cells import CellKinds
from litera.words.reader.entries import GIVEN_WORDS, Entries, Hints, sample
from litera.words.reader.formats import entries_of, given_entries
from litera.words.reader.guessing import guess_language, playable_share
from litera.words.reader.sifting import Drop, Sifted, fault_of, shortened, sift

# A smaller file is read as fast as its cache entry.
_MIN_CACHED_BYTES = 100_000
# Below this share of playable entries, a list that another language spells is in that one.
_WRONG_LANGUAGE_SHARE = 0.2
# A few borrowed words, one in so many, say nothing of a file's encoding.
_RARE_LETTERS = 10
_DECODED_SHARE = 0.8
_KIND_NAMES = {
    "count": Message("word_counts", "counts"),
    "zipf": caption("Zipf frequencies"),
    "score": Message("word_scores", "scores"),
}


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


def read_list(blob: Blob, request: Request) -> Reading:
    if len(blob.data) < _MIN_CACHED_BYTES and not request.hints.expand:
        return _read(blob, request)
    alphabet = request.hints.alphabet
    key: list[object] = [
        code_digest("words/*.py", "languages/*/language.toml", "words/reader/*.py", "files/*.py"),
        *(blob.name, blob.suffix, blob.data, repr(request), str(alphabet and alphabet.to_json())),
    ]
    if request.hints.expand:
        from litera.words.reader.hunspell import affix_path

        key.append(affix_path(blob.name).read_bytes())
    return cached("list", key, lambda: _read(blob, request))


def read_given(words: Iterable[str], request: Request) -> Reading:
    return _reading(GIVEN_WORDS, given_entries(words), request)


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
    return _reading(blob.name, entries_of(blob, request.hints), request)


def _reading(name: str, entries: Entries, request: Request) -> Reading:
    if entries.encoding_guessed:
        _check_encoding(name, entries, request.hints.alphabet)
    alphabet = request.hints.alphabet or _guessed_alphabet(name, entries, request.yo)
    if request.count_repeats:
        numbers = entries.numbers or [1.0] * len(entries.texts)
        entries = replace(entries, numbers=numbers, weight_kind="count")
    if request.weight_kind and entries.texts and not entries.numbers:
        raise SettingsError(
            "no_numbers",
            "`weight_kind` needs numbers, and {name} has none: {seen}.",
            name=name,
            seen=_seen(entries),
        )
    kind = request.weight_kind or entries.weight_kind
    sifted = sift(entries, alphabet, kind, drop_names=request.drop_names)
    if not request.may_be_empty:
        _check_playable(name, entries, sifted)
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
    )


def _check_encoding(name: str, entries: Entries, stated: Alphabet | None) -> None:
    """A detector expects prose, and a wrong guess turns letters into those of no alphabet."""
    alphabets = [stated] if stated else map(Alphabet.of, language_codes())
    letters = [char for text in sample(entries.texts) for char in text if not char.isascii()]
    if len(letters) * _RARE_LETTERS < len(sample(entries.texts)):
        return
    if max(playable_share(letters, alphabet) for alphabet in alphabets) < _DECODED_SHARE:
        raise InputError(
            "encoding_doubtful",
            "{name} is not UTF-8, and makes no sense as {encoding}: {seen}. "
            "Save it as UTF-8, or name its `encoding`.",
            name=name,
            encoding=entries.encoding,
            seen=_seen(entries),
            field="encoding",
        )


def _guessed_alphabet(name: str, entries: Entries, yo: Yo) -> Alphabet:
    lang = guess_language(entries.texts)
    if lang is None:
        advice = ""
        if any(map(CellKinds(None).is_word, entries.texts[:100])):
            advice = caption(", in no built-in alphabet: give its letters with `alphabet`")
        elif entries.texts and (
            fault := fault_of(entries.texts[0], Alphabet.of(DEFAULT_LANGS["words"]))
        ):
            advice = caption("; {text!r} {fault}", text=shortened(entries.texts[0]), fault=fault)
        raise InputError(
            "no_playable_word",
            "{name} has no playable word: {seen}{advice}.",
            name=name,
            seen=_seen(entries),
            advice=advice,
        )
    return Alphabet.of(lang, yo)


def _check_playable(name: str, entries: Entries, sifted: Sifted) -> None:
    alphabet, drops = sifted.lexicon.alphabet, sifted.drops
    if len(sifted.lexicon) + sifted.merged > _WRONG_LANGUAGE_SHARE * len(entries.texts):
        return
    lang = guess_language(entries.texts) if alphabet.lang else None
    if lang and lang != alphabet.lang and playable_share(entries.texts, Alphabet.of(lang)) > 0.5:
        raise InputError(
            "wrong_language",
            "{name} looks like {language}, not words of {alphabet}: {seen}. Try `lang={lang}`.",
            name=name,
            language=language(lang).name,
            alphabet=alphabet.name,
            seen=_seen(entries),
            lang=lang,
            field="lang",
        )
    if not len(sifted.lexicon):
        faults = (
            caption("; {text!r} {fault}", text=drop.examples[0][1], fault=drop.reason)
            for drop in drops
        )
        raise InputError(
            "no_word_in_alphabet",
            "{name} has no playable word in {alphabet}: {seen}{advice}.",
            name=name,
            alphabet=alphabet.name,
            seen=_seen(entries),
            advice=next(faults, ""),
        )


def _seen(entries: Entries) -> Message:
    if entries.texts:
        return caption("it starts {texts!r}", texts=map(shortened, entries.texts[:3]))
    if entries.skipped:
        return caption("it has only the heading {text!r}", text=shortened(entries.skipped[-1][1]))
    return caption("it is empty, or holds only comments")


def _note(name: str, entries: Entries, sifted: Sifted, request: Request) -> Message | None:
    lexicon, parts = sifted.lexicon, list[str]()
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
    if sifted.merged and not request.count_repeats:
        parts.append(caption("{count:,} repeated and merged", count=sifted.merged))
    if entries.skipped:
        shown = (shortened(text) for _, text in entries.skipped[:3])
        parts.append(caption("skipped as a title, header or total: {texts!r}", texts=shown))
    if count := sifted.capitalised:
        parts.append(
            caption("{count:,} capitalised, which may be names (`drop_names`)", count=count)
        )
    # Only the main list's numbers matter, and only its settings can settle a doubt.
    is_main = not request.may_be_empty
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
