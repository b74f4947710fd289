"""Faults that depend on what was promised: by the planner, the auditor or the word lists."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

from litera.errors import SettingsError
from litera.wheel.audit.faults import Fault, FaultKind
from litera.wheel.audit.survey import Surveyed
from litera.wheel.shape import flag
from litera.words.lexicon import Lexicon
from litera.words.tiles import write_tile


@dataclass(frozen=True, kw_only=True)
class AuditSettings:
    """What every level must keep to, beyond being playable. None asks for nothing.

    A planned level is also held to the promises in its own settings; `gap` replaces its gap.
    """

    gap: int | None = None
    max_rows: int | None = None
    max_cols: int | None = None
    min_words: int | None = None
    min_word_length: int | None = None

    def __post_init__(self) -> None:
        for field in fields(self):
            value = getattr(self, field.name)
            if value is not None and (type(value) is not int or value < 0):
                raise SettingsError(f"{flag(field.name)} is a whole number from 0, not {value!r}.")


def shape_faults(seen: Surveyed, settings: AuditSettings) -> Iterator[Fault]:
    crossword = seen.crossword
    for size, limit, unit in (
        (crossword.height, settings.max_rows, "rows"),
        (crossword.width, settings.max_cols, "columns"),
    ):
        if limit is not None and size > limit:
            yield Fault("too_large", f"The grid has {size} {unit}; the limit is {limit}.")
    if (count := len(seen.words)) < (settings.min_words or 0):
        yield Fault("too_few_words", f"The grid has {count} words, not {settings.min_words}.")
    for entry in crossword.entries:
        if len(entry.tiles) < (settings.min_word_length or 0):
            yield Fault("short_word", f"{entry.word} has under {settings.min_word_length} tiles.")


def planning_faults(seen: Surveyed, settings: AuditSettings) -> Iterator[Fault]:
    planned = seen.level.settings or {}
    gap = _whole(planned, "gap") if settings.gap is None else settings.gap
    for word, earlier in seen.repeats.items():
        if gap is not None and earlier.distance <= gap:
            message = f"{word} is also on line {earlier.line}, within the gap of {gap} levels."
            yield Fault("early_repeat", message)
    if planned.get("wheel") not in ("keyword", "free"):
        return
    wheel_gap, letters = _whole(planned, "wheel_gap"), seen.level.letters
    if seen.same_wheel and (wheel_gap is None or seen.same_wheel.distance <= wheel_gap):
        yield Fault("wheel_twice", f"The wheel {letters} is also on line {seen.same_wheel.line}.")
    if unneeded := "".join(map(write_tile, seen.unneeded_tiles)):
        yield Fault("unneeded_tile", f"No grid word needs {unneeded} of the wheel {letters}.")
    elif planned["wheel"] == "keyword" and not seen.has_keyword:
        yield Fault("no_keyword", f"No grid word uses all of the wheel {letters}.")


def id_faults(levels: Sequence[Surveyed]) -> Iterator[Fault]:
    lines: dict[str | int, int] = {}
    for seen in levels:
        name = seen.level.id
        if name is not None and (first := lines.setdefault(name, seen.line)) != seen.line:
            yield Fault("id_twice", f"The id {name!r} is also on line {first}.", seen.line)


def list_faults(
    levels: Sequence[Surveyed],
    words: Lexicon | None,
    bonus_words: Lexicon | None,
    forbidden: Lexicon | None,
) -> Iterator[Fault]:
    """A bonus word may come from either list."""
    used = list({word for seen in levels for word in (*seen.words, *seen.level.bonus)})
    banned = _among(used, forbidden, any_yo=True)
    in_words = _among(used, words)
    allowed_bonus = in_words | _among(used, bonus_words)
    wide = words if bonus_words is None else bonus_words
    for seen in levels:
        for role, listed, lexicon, allowed in (
            ("grid", seen.words, words, in_words),
            ("bonus", seen.level.bonus, wide, allowed_bonus),
        ):
            for word in listed:
                if word in banned:
                    yield Fault(
                        "forbidden_word", f"The {role} word {word} is forbidden.", seen.line
                    )
                elif lexicon is not None and word not in allowed:
                    message = f"The {role} word {word} is not in {lexicon.name}."
                    kind: FaultKind = "unknown_word" if role == "grid" else "unknown_bonus"
                    yield Fault(kind, message, seen.line)


def _among(words: Sequence[str], lexicon: Lexicon | None, any_yo: bool = False) -> set[str]:
    if lexicon is None:
        return set()
    alphabet = lexicon.alphabet.with_yo_folded() if any_yo else lexicon.alphabet
    same = alphabet == lexicon.alphabet
    known = set(lexicon.codes if same else alphabet.scan_all(lexicon.words))
    return {
        word for word, code in zip(words, alphabet.scan_all(words), strict=True) if code in known
    }


def _whole(settings: Mapping[str, Any], key: str) -> int | None:
    value = settings.get(key)
    return value if type(value) is int else None
