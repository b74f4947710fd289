"""Reads the grammar's TOML files: the built-in ones, then a user's."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from litera._native.sentences import MAX_RULES
from litera.errors import InputError
from litera.files import Source, TextFile, check_format, parse_toml, read_text
from litera.messages import Message, caption
from litera.pangram.grammar.model import (
    ENDS,
    SEPARATORS,
    TENTHS,
    Change,
    Changes,
    Grammar,
    Rule,
    Slots,
    Test,
    plain_spelling,
)
from litera.pangram.grammar.notation import Notation
from litera.pangram.settings import STYLES, Style
from litera.words.language import Language, languages
from litera.words.tiles import nfc

FORMAT = 1
OWN_FLAGS = ("monosyllable", "guessed", "rude", "labelled", "barred")
"""The tags that code gives to a reading or looks for, beside its grammemes."""

_MAX_COST = 20
_LOUD_MARKS = ("!", "?", ":", ";")
_SLOT_KEYS = ("fills", "needs", "forbids")
_CHANGE_KEYS = ("when", "add", "remove", "cost", "lemmas", "words", "spelled", "style")
_FILE_KEYS = (
    *("format", "flags", "slots", "guarded_slots", "capitals", "unknown_words", "never"),
    *("scales", "groups", "valencies", "parts_of_speech", "sense", "mark", "rule"),
)
_RULE_KEYS = (
    *("name", "head", "dependent", "match", "prefer", "cost", "place", "before", "after", "ends"),
    *("style", *_SLOT_KEYS),
    *(f"dependent_{key}" for key in (*_SLOT_KEYS, "may")),
)
_KIND_NAMES = {
    str: Message("grammar_text", "text in quotes"),
    list: Message("grammar_list", "a list"),
    dict: Message("grammar_table", "a table"),
    int: Message("grammar_whole_number", "a whole number"),
}

Fields = Mapping[str, Any]
Files = Sequence[tuple[str, Fields]]
"""Each file's name and content."""
Part = TypeVar("Part")
Value = TypeVar("Value", str, int, list[Any], dict[str, Any])


class _ListedChange(NamedTuple):
    change: Change
    lemmas: list[str]
    words: list[str]
    pattern: re.Pattern[str] | None


def load_grammar(
    language: Language, extra: Source | None = None, style: Style = "any", phrases: bool = False
) -> Grammar | None:
    """The language's grammar in a style, if it has one, with what `extra` adds.

    Raises `InputError` for a fault in that. With `phrases`, it has what anagrams add.
    """
    folder, morphology = language.file("grammar"), language.morphology
    if not (folder and morphology and morphology.analyzer):
        return None
    added = () if extra is None else (read_text(extra),)
    folders = filter(None, [folder, language.file("phrases") if phrases else None])
    built_in = (read_text(path, "utf-8") for f in folders for path in sorted(f.glob("*.toml")))
    return _grammar(language, morphology.analyzer(), style, *built_in, *added)


def only_some_have_grammars() -> str:
    """The start of a note for a language that has none."""
    names = [each.name for each in languages() if each.file("grammar")]
    return caption("Only {names:and} {count:has|have} a grammar", names=names, count=len(names))


@lru_cache(maxsize=4)
def _grammar(language: Language, analyzer: Any, style: Style, *texts: TextFile) -> Grammar:
    files = [(text.name, _checked(text)) for text in texts]
    with _within(files[-1][0]):
        notation = _notation(files, sorted(analyzer.TagClass.KNOWN_GRAMMEMES))
        parts_of_speech = _merged(files, "parts_of_speech")
        guarded = notation.slots(_joined(files, "guarded_slots"))
        capitals = notation.selector("|".join(_joined(files, "capitals").split()))
        unknown = [notation.tags(text) for text in _listed(files, "unknown_words")]
        never = [_pattern(text) for text in _listed(files, "never")]
    senses = _parts(files, "sense", style, lambda fields: _sense(fields, notation))
    marks = _parts(files, "mark", style, lambda fields: _listed_change(fields, notation))
    rules = _parts(files, "rule", style, lambda fields: _rule(fields, notation, guarded))
    by_name = {rule.name: rule for rule in rules}
    if len(by_name) > MAX_RULES:
        raise InputError(
            "grammar_too_many_rules",
            "{name} takes the grammar over the limit of {most} rules.",
            name=files[-1][0],
            most=MAX_RULES,
        )
    return Grammar(
        digest=hashlib.sha256(ascii([style, *(each.text for each in texts)]).encode()).hexdigest(),
        style=style,
        language=language,
        analyzer=analyzer,
        parts_of_speech=parts_of_speech,
        notation=notation,
        senses=_changes(senses, language),
        marks=_changes(marks, language),
        rules=tuple(by_name.values()),
        never=tuple(never),
        capitals=capitals,
        unknown_words=tuple(unknown),
    )


@contextmanager
def _within(where: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(where) from None


def _checked(text: TextFile) -> Fields:
    fields = parse_toml(text)
    if not fields:
        raise InputError(
            "grammar_empty", "{name} is empty, so it adds nothing to the grammar.", name=text.name
        )
    check_format(fields, FORMAT, text.name)
    with _within(text.name):
        _check_keys(fields, _FILE_KEYS)
    return fields


def _check_keys(fields: Fields, known: Sequence[str]) -> None:
    if unknown := [key for key in fields if key not in known]:
        raise InputError(
            "grammar_unknown_key",
            "{key!r:.60} is not one of the keys {known}.",
            key=unknown[0],
            known=known,
        )


def _get(fields: Fields, key: str, default: Value) -> Value:
    value = fields.get(key, default)
    if not isinstance(value, type(default)) or isinstance(value, bool):
        kind = _KIND_NAMES[type(default)]
        raise InputError("grammar_wrong_kind", "{key} must be {kind}.", key=key, kind=kind)
    return value


def _joined(files: Files, *keys: str) -> str:
    return " ".join(_get(fields, key, "") for _, fields in files for key in keys)


def _listed(files: Files, key: str) -> list[str]:
    return [_get({key: item}, key, "") for _, fields in files for item in _get(fields, key, [])]


def _merged(files: Files, key: str) -> dict[str, list[str]]:
    merged: defaultdict[str, list[str]] = defaultdict(list)
    for _, fields in files:
        for name in (table := _get(fields, key, {})):
            merged[name] += _get(table, name, "").split()
    return dict(merged)


def _notation(files: Files, grammemes: Sequence[str]) -> Notation:
    valencies = {name: " ".join(scale) for name, scale in _merged(files, "valencies").items()}
    flags = [*grammemes, *OWN_FLAGS, *_joined(files, "flags").split()]
    slots = [*dict.fromkeys(_joined(files, "slots", "guarded_slots").split())]
    return Notation(flags, slots, _merged(files, "scales"), _merged(files, "groups"), valencies)


def _pattern(text: str) -> re.Pattern[str]:
    try:
        return re.compile(text)
    except (re.error, OverflowError, RecursionError) as error:
        raise InputError(
            "grammar_bad_pattern",
            "{text!r:.60} is not a regular expression ({cause}).",
            text=text,
            cause=error,
        ) from None


def _parts(files: Files, key: str, style: Style, read: Callable[[Fields], Part]) -> list[Part]:
    """Those of the style, though all are checked."""
    parts = []
    for name, fields in files:
        entries = fields.get(key, [])
        if not isinstance(entries, list) or not all(isinstance(each, dict) for each in entries):
            raise InputError(
                "grammar_not_tables",
                "each {key} starts with the line [[{key}]].",
                key=key,
                where=name,
            )
        for number, entry in enumerate(entries, 1):
            with _within(caption("{name}, {key} {number}", name=name, key=key, number=number)):
                part = read(entry)
                if style in _styles(entry):
                    parts.append(part)
    return parts


def _styles(fields: Fields) -> Sequence[str]:
    """Unless it says so, a rule that exclaims, asks or brings a colon is not for a story."""
    is_loud = any(fields.get(key) in _LOUD_MARKS for key in ("before", "after", "ends"))
    style = _get(fields, "style", "any" if is_loud else "")
    if style and style not in STYLES:
        raise InputError("grammar_bad_style", "style is {styles:or}.", styles=STYLES)
    return [style] if style else STYLES


def _cost(value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= _MAX_COST:
        raise InputError(
            "grammar_bad_cost",
            "a cost is a number from 0 to {most}, not {value}.",
            most=_MAX_COST,
            value=f"{value!r:.60}",
        )
    return round(value * TENTHS)


def _listed_change(fields: Fields, notation: Notation) -> _ListedChange:
    _check_keys(fields, _CHANGE_KEYS)
    add, remove = (notation.tags(_get(fields, key, "")) for key in ("add", "remove"))
    lemmas, words = (
        re.findall(r"[^\s,]+", nfc(_get(fields, key, "")).lower()) for key in ("lemmas", "words")
    )
    when, cost = notation.selector(_get(fields, "when", "")), _cost(fields.get("cost", 0))
    pattern = _pattern(spelled) if (spelled := _get(fields, "spelled", "")) else None
    change = Change(when, bool(lemmas or words or pattern), add, remove, cost)
    return _ListedChange(change, lemmas, words, pattern)


def _sense(fields: Fields, notation: Notation) -> _ListedChange:
    entry = _listed_change(fields, notation)
    if not entry.change.is_listed:
        raise InputError("grammar_unlisted_sense", "it has neither lemmas nor words.")
    return entry


def _changes(entries: Sequence[_ListedChange], language: Language) -> Changes:
    by_lemma = _index((entry.lemmas for entry in entries), language)
    by_word = _index((entry.words for entry in entries), language)
    by_pattern = tuple((each.pattern, place) for place, each in enumerate(entries) if each.pattern)
    return Changes(tuple(entry.change for entry in entries), by_lemma, by_word, by_pattern)


def _index(lists: Iterable[Sequence[str]], language: Language) -> dict[str, tuple[int, ...]]:
    places = defaultdict(list)
    for place, words in enumerate(lists):
        for word in {plain_spelling(word, language) for word in words}:
            places[word].append(place)
    return {word: tuple(found) for word, found in places.items()}


def _rule(fields: Fields, notation: Notation, guarded: int) -> Rule:
    _check_keys(fields, _RULE_KEYS)
    text = {
        key: _get(fields, key, "") for key in _RULE_KEYS if key not in ("prefer", "cost", "place")
    }
    if not text["name"] or not text["dependent"]:
        raise InputError("grammar_bare_rule", "it needs a name and a dependent.")
    if not {text["before"], text["after"]} <= set(SEPARATORS):
        raise InputError(
            "grammar_bad_mark", "before and after are among {marks: }.", marks=[*SEPARATORS][1:]
        )
    if text["ends"] not in ENDS:
        raise InputError("grammar_bad_end", "ends is one of . ! ?")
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
        raise InputError(
            "grammar_two_scales",
            "{first} and {second} are not on one scale.",
            first=first,
            second=second,
        )
    return Test(of_head, of_dependent, penalty)
