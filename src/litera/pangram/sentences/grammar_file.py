"""Reads the grammar's TOML files: the built-in ones, then a user's."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from litera._native.sentences import MAX_RULES
from litera.errors import InputError
from litera.files import Source, TextFile, check_format, parse_toml, read_text
from litera.languages.ru.morphology import analyzer as russian_analyzer
from litera.messages import LANGUAGES_FOLDER
from litera.pangram.sentences.grammar import (
    TENTHS,
    Change,
    Changes,
    Grammar,
    Rule,
    Slots,
    Test,
    without_yo,
)
from litera.pangram.sentences.notation import Notation
from litera.words.tiles import nfc

FORMAT = 1
OWN_FLAGS = ("monosyllable", "guessed", "rude", "labelled")
"""The tags that a reading gets from code, beside its grammemes."""

_FOLDER = LANGUAGES_FOLDER / "ru/grammar"
_MAX_COST = 20
_SLOT_KEYS = ("fills", "needs", "forbids")
_CHANGE_KEYS = ("when", "add", "remove", "cost", "lemmas", "words")
_FILE_KEYS = (
    *("format", "flags", "slots", "guarded_slots", "capitals", "unknown_words", "never"),
    *("scales", "groups", "valencies", "sense", "mark", "rule"),
)
_RULE_KEYS = (
    *("name", "head", "dependent", "match", "prefer", "cost", "place", "before", "after", "ends"),
    *_SLOT_KEYS,
    *(f"dependent_{key}" for key in (*_SLOT_KEYS, "may")),
)
_SEPARATORS = ("", ",", "-", ":", ";", "—")
_KIND_NAMES = {str: "text in quotes", list: "a list", dict: "a table", int: "a whole number"}

Fields = Mapping[str, Any]
Part = TypeVar("Part")
Value = TypeVar("Value", str, int, list[Any], dict[str, Any])


class _Entry(NamedTuple):
    change: Change
    lemmas: list[str]
    words: list[str]


def load_grammar(extra: Source | None = None) -> Grammar:
    """The Russian grammar, with what `extra` adds. Raises `InputError` for a fault in that."""
    return _grammar(None if extra is None else read_text(extra))


@lru_cache(maxsize=4)
def _grammar(extra: TextFile | None) -> Grammar:
    texts = [*_built_in(), *([extra] if extra else [])]
    files = [(text.name, _checked(text)) for text in texts]
    with _within(files[-1][0]):
        notation = _notation([fields for _, fields in files])
        guarded = notation.slots(_joined(files, "guarded_slots"))
        capitals = notation.selector("|".join(_joined(files, "capitals").split()))
        unknown = [notation.tags(text) for text in _listed(files, "unknown_words")]
        never = [_pattern(text) for text in _listed(files, "never")]
    senses = _parts(files, "sense", lambda fields: _sense(fields, notation))
    marks = _parts(files, "mark", lambda fields: _entry(fields, notation))
    rules = _parts(files, "rule", lambda fields: _rule(fields, notation, guarded))
    by_name = {rule.name: rule for rule in rules}
    if len(by_name) > MAX_RULES:
        raise InputError(f"{files[-1][0]} takes the grammar over the limit of {MAX_RULES} rules.")
    return Grammar(
        digest=hashlib.sha256(ascii([text.text for text in texts]).encode()).hexdigest(),
        notation=notation,
        senses=_changes(senses),
        marks=_changes(marks),
        rules=tuple(by_name.values()),
        never=tuple(never),
        capitals=capitals,
        unknown_words=tuple(unknown),
    )


@cache
def _built_in() -> list[TextFile]:
    return [read_text(path, "utf-8") for path in sorted(_FOLDER.glob("*.toml"))]


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{where}: {error}.") from None


def _checked(text: TextFile) -> Fields:
    fields = parse_toml(text)
    if not fields:
        raise InputError(f"{text.name} is empty, so it adds nothing to the grammar.")
    check_format(fields, FORMAT, text.name)
    with _within(text.name):
        _check_keys(fields, _FILE_KEYS)
    return fields


def _check_keys(fields: Fields, known: Sequence[str]) -> None:
    if unknown := [key for key in fields if key not in known]:
        raise InputError(f"{unknown[0]!r:.60} is not one of the keys {', '.join(known)}")


def _get(fields: Fields, key: str, default: Value) -> Value:
    value = fields.get(key, default)
    if not isinstance(value, type(default)) or isinstance(value, bool):
        raise InputError(f"{key} must be {_KIND_NAMES[type(default)]}")
    return value


def _joined(files: Sequence[tuple[str, Fields]], key: str) -> str:
    return " ".join(_get(fields, key, "") for _, fields in files)


def _listed(files: Sequence[tuple[str, Fields]], key: str) -> list[str]:
    return [_get({key: item}, key, "") for _, fields in files for item in _get(fields, key, [])]


def _notation(files: Sequence[Fields]) -> Notation:
    def names(*keys: str) -> list[str]:
        return [name for fields in files for key in keys for name in _get(fields, key, "").split()]

    def table(key: str) -> dict[str, list[str]]:
        merged: defaultdict[str, list[str]] = defaultdict(list)
        for fields in files:
            for name in (entries := _get(fields, key, {})):
                merged[name] += _get(entries, name, "").split()
        return dict(merged)

    grammemes = sorted(russian_analyzer().TagClass.KNOWN_GRAMMEMES)
    valencies = {name: " ".join(scale) for name, scale in table("valencies").items()}
    flags = [*grammemes, *OWN_FLAGS, *names("flags")]
    slots = names("slots", "guarded_slots")
    return Notation(flags, slots, table("scales"), table("groups"), valencies)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise InputError(f"{text!r:.60} is not a regular expression ({error})") from None


def _parts(
    files: Sequence[tuple[str, Fields]], key: str, read: Callable[[Fields], Part]
) -> list[Part]:
    parts = []
    for name, fields in files:
        entries = fields.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise InputError(f"{name}: each {key} starts with the line [[{key}]].")
        for number, entry in enumerate(entries, 1):
            with _within(f"{name}, {key} {number}"):
                parts.append(read(entry))
    return parts


def _cost(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= _MAX_COST:
        raise InputError(f"a cost is a number from 0 to {_MAX_COST}, not {value!r:.60}")
    return round(value * TENTHS)


def _entry(fields: Fields, notation: Notation) -> _Entry:
    _check_keys(fields, _CHANGE_KEYS)
    add, remove = (notation.tags(_get(fields, key, "")) for key in ("add", "remove"))
    lemmas, words = (
        re.findall(r"[^\s,]+", nfc(_get(fields, key, "")).lower()) for key in ("lemmas", "words")
    )
    when, cost = notation.selector(_get(fields, "when", "")), _cost(fields.get("cost", 0))
    return _Entry(Change(when, bool(lemmas or words), add, remove, cost), lemmas, words)


def _sense(fields: Fields, notation: Notation) -> _Entry:
    entry = _entry(fields, notation)
    if not entry.change.is_listed:
        raise InputError("it has neither lemmas nor words")
    return entry


def _changes(entries: Sequence[_Entry]) -> Changes:
    by_lemma, by_word = _index(e.lemmas for e in entries), _index(e.words for e in entries)
    return Changes(tuple(entry.change for entry in entries), by_lemma, by_word)


def _index(lists: Iterable[Sequence[str]]) -> dict[str, tuple[int, ...]]:
    places = defaultdict(list)
    for place, words in enumerate(lists):
        for word in set(map(without_yo, words)):
            places[word].append(place)
    return {word: tuple(found) for word, found in places.items()}


def _rule(fields: Fields, notation: Notation, guarded: int) -> Rule:
    _check_keys(fields, _RULE_KEYS)
    text = {
        key: _get(fields, key, "") for key in _RULE_KEYS if key not in ("prefer", "cost", "place")
    }
    if not text["name"] or not text["dependent"]:
        raise InputError("it needs a name and a dependent")
    if not {text["before"], text["after"]} <= set(_SEPARATORS):
        raise InputError(f"before and after are among {' '.join(_SEPARATORS[1:])}")
    if text["ends"] not in ("", ".", "!", "?"):
        raise InputError("ends is one of . ! ?")
    tests = [_test(pair, None, notation) for pair in text["match"].split()]
    tests += [
        _test(pair, _cost(cost), notation) for pair, cost in _get(fields, "prefer", {}).items()
    ]
    fills, needs, forbids, may = (
        notation.slots(text[f"dependent_{key}"]) for key in (*_SLOT_KEYS, "may")
    )
    return Rule(
        name=text["name"],
        head=notation.selector(text["head"]) if text["head"] else None,
        dependent=notation.selector(text["dependent"]),
        tests=tuple(tests),
        on_head=Slots(*(notation.slots(text[key]) for key in _SLOT_KEYS)),
        on_dependent=Slots(fills, needs, forbids | guarded & ~(may | needs | fills)),
        cost=_cost(fields.get("cost", 0)),
        place=_get(fields, "place", 0),
        before=text["before"],
        after=text["after"],
        ends=text["ends"],
    )


def _test(pair: str, penalty: int | None, notation: Notation) -> Test:
    first, _, second = pair.partition("=")
    of_head, of_dependent = notation.feature(first), notation.feature(second or first)
    if of_head.scale != of_dependent.scale:
        raise InputError(f"{first} and {second} are not on one scale")
    return Test(of_head, of_dependent, penalty)
