"""From entries to playable words, with a reason for each entry that is dropped."""

import math
import sys
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, compress, count
from operator import ne, not_

from litera.errors import SettingsError
from litera.messages import Message, caption
from litera.words.alphabet import APOSTROPHES, FOREIGN, Alphabet, Code
from litera.words.lexicon import MAX_WORD_TILES, Lexicon, WeightKind, pack
from litera.words.reader.entries import Entries, shortened
from litera.words.tiles import script_of

EXAMPLES = 5
_MARKS = {
    " \t\n\u00a0": Message("has_space", "has a space"),
    "-‐‑–—": Message("has_hyphen", "has a hyphen"),
    APOSTROPHES: Message("has_apostrophe", "has an apostrophe"),
    ".": Message("has_dot", "has a dot"),
    "0123456789": Message("has_digit", "has a digit"),
    "\ufffd": Message("has_damage", "has a damaged character"),
}
_TOO_LONG = Message("too_long", "has more than {most} tiles", most=MAX_WORD_TILES)
_NO_LETTERS = Message("no_letters", "has no letters")
_SIGN = Message("has_sign", "has a sign that is not a letter")
_CAPITALISED = Message("capitalised", "is capitalised")


@dataclass(frozen=True)
class Drop:
    """The entries that are out for one reason, and the first few with their line numbers."""

    reason: str
    count: int
    examples: tuple[tuple[int, str], ...]


@dataclass(frozen=True)
class Sifted:
    lexicon: Lexicon
    drops: tuple[Drop, ...]
    merged: int
    capitalised: int
    without_number: int


def sift(
    entries: Entries,
    alphabet: Alphabet,
    kind: WeightKind | None,
    *,
    drop_names: bool,
    examples: int | None = EXAMPLES,
) -> Sifted:
    """`kind` is None where the entries have no numbers. With None `examples`, drops list all."""
    codes = alphabet.scan_all(entries.texts)
    playable = [0 < len(code) <= MAX_WORD_TILES and FOREIGN not in code for code in codes]
    not_lower = compress(count(), map(not_, map(str.islower, entries.texts)))
    names = [n for n in not_lower if playable[n] and is_capitalised(entries.texts[n])]
    for place in names if drop_names else ():
        playable[place] = False
    kept = list(compress(codes, playable))
    # Sorting brings repeats together, and is much quicker than hashing where a list comes sorted.
    words = sorted(kept)
    words = list(compress(words, map(ne, words, chain([b""], words))))
    lexicon = Lexicon(alphabet, pack(words))
    numbers = list(compress(entries.numbers or (), playable))
    if kind:
        lexicon = replace(lexicon, weights=_weights(words, kept, numbers, kind), weight_kind=kind)
    if entries.clues:
        clues = zip(kept[::-1], list(compress(entries.clues, playable))[::-1], strict=True)
        lexicon = replace(lexicon, clues={alphabet.spell(c): clue for c, clue in clues if clue})
    dropped = list(compress(count(), map(not_, playable))) if len(kept) < len(codes) else []
    return Sifted(
        lexicon,
        _drops(entries, dropped, alphabet, examples),
        merged=len(kept) - len(words),
        capitalised=0 if drop_names or len(names) == len(kept) else len(names),
        without_number=numbers.count(None),
    )


def sift_words(words: Sequence[str], alphabet: Alphabet) -> Lexicon:
    """Those of the words that are playable."""
    return sift(Entries(words, range(len(words)), ""), alphabet, None, drop_names=False).lexicon


def respelled(lexicon: Lexicon, alphabet: Alphabet, *, may_be_empty: bool = False) -> Lexicon:
    """Those of the words that another alphabet can spell."""
    if lexicon.alphabet == alphabet:
        return lexicon
    words = lexicon.words
    clues = [lexicon.clues.get(word, "") for word in words] if lexicon.clues else None
    entries = Entries(words, range(len(words)), "", lexicon.weights, clues=clues)
    found = sift(entries, alphabet, lexicon.weight_kind, drop_names=False).lexicon
    if not (len(found) or may_be_empty):
        raise SettingsError(
            "nothing_spelled",
            "No word of {name} can be spelled in {alphabet}.",
            name=lexicon.name,
            alphabet=alphabet.name,
        )
    return replace(found, name=lexicon.name, notes=lexicon.notes)


def is_capitalised(text: str) -> bool:
    return text[:1].isupper() and not text.isupper()


def fault_of(text: str, alphabet: Alphabet) -> Message | None:
    """What keeps an entry from being a word, as in "has a hyphen"."""
    code = alphabet.scan(text[: 20 * MAX_WORD_TILES])
    if FOREIGN not in code:
        if len(code) > MAX_WORD_TILES:
            return _TOO_LONG
        return None if code else _NO_LETTERS
    for marks, fault in _MARKS.items():
        if any(mark in text and FOREIGN in alphabet.scan(mark) for mark in marks):
            return fault
    stranger = next(iter(alphabet.foreign_characters(text[: 20 * MAX_WORD_TILES])), "")
    if not stranger.isalpha():
        return _SIGN
    if code.count(FOREIGN) < len(code) and script_of(stranger) != script_of(alphabet.tiles[0]):
        return _look_alike(script_of(stranger))
    return _outside(alphabet)


@cache
def _look_alike(script: str) -> Message:
    named = {"LATIN": caption("Latin"), "CYRILLIC": caption("Cyrillic"), "GREEK": caption("Greek")}
    return Message(
        "has_look_alike",
        "has a {script} look-alike among its letters",
        script=named.get(script, script.title()),
    )


@cache
def _outside(alphabet: Alphabet) -> Message:
    return Message("has_foreign_letter", "has a letter outside {alphabet}", alphabet=alphabet.name)


def _drops(
    entries: Entries, places: Sequence[int], alphabet: Alphabet, most: int | None
) -> tuple[Drop, ...]:
    counts: Counter[str] = Counter()
    examples: dict[str, list[tuple[int, str]]] = {}
    for place in places:
        text = entries.texts[place]
        reason = fault_of(text, alphabet) or _CAPITALISED
        counts[reason] += 1
        if most is None or counts[reason] <= most:
            examples.setdefault(reason, []).append(
                (entries.lines[place], text if most is None else shortened(text))
            )
    return tuple(Drop(reason, n, tuple(examples[reason])) for reason, n in counts.most_common())


def _weights(
    words: Sequence[Code], codes: Sequence[Code], numbers: Sequence[float | None], kind: WeightKind
) -> Sequence[float]:
    """A word's counts add up; of its Zipf values or scores, the greatest stands."""
    least = min(0.0, min(filter(None, numbers), default=0.0))
    if len(words) == len(codes):  # No word is repeated.
        missing = 0.0 if kind == "count" else least
        in_order = map(numbers.__getitem__, sorted(range(len(codes)), key=codes.__getitem__))
        return array("d", [missing if number is None else number for number in in_order])
    weights = dict.fromkeys(words, 0.0 if kind == "count" else least)
    for code, number in zip(codes, numbers, strict=True):
        if number is not None:
            weight = weights[code] + number if kind == "count" else max(weights[code], number)
            weights[code] = weight if weight < math.inf else sys.float_info.max
    return array("d", weights.values())
