"""Faults that depend on what was promised: by the planner, the auditor or the word lists."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from litera.checks import Checked
from litera.errors import SettingsError
from litera.messages import caption
from litera.wheel.audit.repeats import TrackedLevel
from litera.wheel.audit.word_lists import AuditLists
from litera.wheel.faults import Fault
from litera.wheel.planning.word_list_names import listed_in
from litera.wheel.words import adult_words
from litera.words.lexicon import Lexicon
from litera.words.tiles import write_tile


@dataclass(frozen=True, kw_only=True)
class AuditSettings(Checked):
    """What every level must keep to, beyond being playable. None asks for nothing.

    A planned level is also held to the promises in its own settings; `gap` replaces its gap.
    """

    gap: int | None = None
    max_rows: int | None = None
    max_cols: int | None = None
    min_words: int | None = None
    min_word_length: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        for name, value in vars(self).items():
            if value is not None and value < 0:
                raise SettingsError(
                    "negative_audit_limit",
                    "`{field}` is a whole number from 0, not {value}.",
                    field=name,
                    value=value,
                )


def shape_faults(seen: TrackedLevel, settings: AuditSettings) -> Iterator[Fault]:
    rows, cols, words = seen.crossword.height, seen.crossword.width, len(seen.words)
    if (most := settings.max_rows) is not None and rows > most:
        said = caption("The grid has {rows} rows; the limit is {most}.", rows=rows, most=most)
        yield Fault("too_large", said)
    if (most := settings.max_cols) is not None and cols > most:
        said = caption("The grid has {cols} columns; the limit is {most}.", cols=cols, most=most)
        yield Fault("too_large", said)
    if words < (least := settings.min_words or 0):
        said = caption("The grid has {words} words, not {least}.", words=words, least=least)
        yield Fault("too_few_words", said)
    for entry in seen.crossword.entries:
        if len(entry.tiles) < (least := settings.min_word_length or 0):
            said = caption("{word} has under {least} tiles.", word=entry.word, least=least)
            yield Fault("short_word", said)


def planning_faults(seen: TrackedLevel, settings: AuditSettings) -> Iterator[Fault]:
    planned = seen.level.settings or {}
    gap = _whole(planned, "gap") if settings.gap is None else settings.gap
    for word, earlier in seen.repeats.items():
        if gap is not None and earlier.distance <= gap:
            said = caption(
                "{word} is also on line {line}, within the gap of {gap} levels.",
                word=word,
                line=earlier.line,
                gap=gap,
            )
            yield Fault("early_repeat", said)
    if planned.get("wheel") not in ("keyword", "free"):
        return
    wheel_gap, wheel, same = _whole(planned, "wheel_gap"), seen.level.letters, seen.same_wheel
    if same and (wheel_gap is None or same.distance <= wheel_gap):
        said = caption("The wheel {wheel} is also on line {line}.", wheel=wheel, line=same.line)
        yield Fault("wheel_twice", said)
    if unneeded := "".join(map(write_tile, seen.unneeded_tiles)):
        said = caption(
            "No grid word needs {tiles} of the wheel {wheel}.", tiles=unneeded, wheel=wheel
        )
        yield Fault("unneeded_tile", said)
    elif planned["wheel"] == "keyword" and not (seen.has_keyword or planned.get("without_keyword")):
        said = caption("No grid word uses all of the wheel {wheel}.", wheel=wheel)
        yield Fault("no_keyword", said)


def id_faults(levels: Sequence[TrackedLevel]) -> Iterator[Fault]:
    lines: dict[str | int, int] = {}
    for seen in levels:
        name = seen.level.id
        if name is not None and (first := lines.setdefault(name, seen.line)) != seen.line:
            said = caption("The id {id!r} is also on line {line}.", id=name, line=first)
            yield Fault("id_twice", said, seen.line)


def list_faults(levels: Sequence[TrackedLevel], lists: AuditLists) -> Iterator[Fault]:
    """A bonus word may come from either list, and a word of the user's own from neither."""
    pack = [seen.level for seen in levels]
    used = list({word for seen in levels for word in (*seen.words, *seen.level.bonus)})
    banned = _among(used, lists.forbidden, any_yo=True)
    adult = set[str]()
    if lists.alphabet and (lists.family_safe or any(map(_is_family_safe, levels))):
        adult = _among(used, adult_words(lists.alphabet))
    in_words = _among(used, lists.words)
    in_either = in_words | _among(used, lists.bonus_words)
    wide = lists.words if lists.bonus_words is None else lists.bonus_words
    grid, bonus = caption("The grid word"), caption("The bonus word")
    own = {word for field in ("featured", "added") for word in listed_in(pack, field)}
    for seen in levels:
        for role, listed, lexicon, allowed in (
            (grid, seen.words, lists.words, in_words),
            (bonus, seen.level.bonus, wide, in_either),
        ):
            for word in listed:
                if word in banned:
                    said = caption("{role} {word} is forbidden.", role=role, word=word)
                    yield Fault("forbidden_word", said, seen.line)
                elif word in adult and (lists.family_safe or _is_family_safe(seen)):
                    said = caption("{role} {word} is not family-safe.", role=role, word=word)
                    yield Fault("adult_word", said, seen.line)
                elif lexicon is not None and word not in allowed and word not in own:
                    said = caption(
                        "{role} {word} is not in {name}.", role=role, word=word, name=lexicon.name
                    )
                    yield Fault(
                        "unknown_word" if role == grid else "unknown_bonus", said, seen.line
                    )


def _is_family_safe(seen: TrackedLevel) -> bool:
    return (seen.level.settings or {}).get("family_safe") is True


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
