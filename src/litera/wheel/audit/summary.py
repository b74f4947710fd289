"""An audit's figures in words, for the terminal and the report alike."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from litera.messages import Message, caption, number
from litera.wheel.audit.figures import Coverage
from litera.wheel.audit.pack_audit import WINDOWS, Audit, compare_audits
from litera.wheel.planning.changes import listed


def summary_rows(audits: Sequence[Audit]) -> list[tuple[str, ...]]:
    """A row for each figure that any of the packs has: its name, then a cell for each pack."""
    columns = [_figures(audit) for audit in audits]
    return [
        (name, *(column[name] or "–" for column in columns))
        for name in columns[0]
        if any(column[name] for column in columns)
    ]


def briefly_named(audits: Sequence[Audit]) -> list[Audit]:
    """Named by their files without the folders, unless that would make two alike."""
    brief = [replace(audit, name=_file_name(audit.name)) for audit in audits]
    return brief if len({audit.name for audit in brief}) == len(audits) else list(audits)


def verdict(audit: Audit) -> Message:
    name, levels = audit.name, len(audit.levels)
    if audit.sound:
        return caption("{name}: no faults in {levels:# level|# levels}.", name=name, levels=levels)
    return caption(
        "{name}: {faults:# fault|# faults} in {faulty:,} of {levels:# level|# levels}.",
        name=name,
        faults=len(audit.faults),
        faulty=len({fault.line for fault in audit.faults}),
        levels=levels,
    )


def overlap_sentence(first: Audit, second: Audit) -> Message:
    shared = compare_audits(first, second)
    return caption(
        "The packs share {words:# grid word|# grid words} and {wheels:# wheel|# wheels}.",
        words=len(shared.words),
        wheels=len(shared.wheels),
    )


def two_forms_sentence(audit: Audit, most: int) -> Message | None:
    if not audit.two_forms:
        return None
    pairs = [
        caption("{words:and} (line {line})", words=pair.words, line=pair.line)
        for pair in audit.two_forms[:most]
    ]
    more = ["…"] if len(audit.two_forms) > most else []
    return caption("Two forms of a word: {pairs}", pairs=[*pairs, *more])


def missing_sentence(audit: Audit, most: int) -> Message | None:
    """Of the missing bonus words that are no fault."""
    missing = (each for each in audit.missing_bonus or () if not each.is_fault)
    if not (words := list(dict.fromkeys(word for each in missing for word in each.words))):
        return None
    return caption(
        "Words that a wheel spells and its level refuses: {words}",
        words=listed(words, most),
    )


def percent(share: float) -> Message:
    """Only none at all reads as 0%."""
    if 0 < share < 0.0005:
        return caption("<{least:.1%}", least=0.001)
    return number(share, ".1%" if share else ".0%")


def _file_name(name: str) -> str:
    return name if isinstance(name, Message) else PurePath(name).name


def _window(levels: int) -> Message:
    return caption("r{levels}: words seen in the last {levels:level|# levels}", levels=levels)


def _coverage(coverage: Coverage) -> Message:
    name = _file_name(coverage.list_name)
    return caption("{share} of {name}", share=percent(coverage.share), name=name)


def _figures(audit: Audit) -> dict[str, str | None]:
    figures = audit.to_json()

    def shown(name: str, spec: str = ",") -> Message | None:
        return None if figures[name] is None else number(figures[name], spec)

    gap = (
        caption("no repeats")
        if audit.gap is None
        else caption("{count:# level|# levels}", count=audit.gap)
    )
    return {
        Message("level_count", "Levels"): shown("levels"),
        **{_window(window): percent(audit.repeat_share(window)) for window in WINDOWS},
        caption("Gap kept"): gap,
        caption("Distinct grid words"): shown("distinct_words"),
        caption("Distinct bonus words"): shown("distinct_bonus_words"),
        Message("list_coverage", "Coverage"): _coverage(audit.coverage) if audit.coverage else None,
        Message("grid_fill", "Fill"): shown("fill", ".3f"),
        caption("Crossings a word"): shown("crossings", ".2f"),
        caption("Tiles a level"): shown("tiles_a_level", ".1f"),
        caption("Grid words a level"): shown("words_a_level", ".1f"),
        caption("Bonus words a level"): shown("bonus_words_a_level", ".1f"),
        caption("Repeated wheels"): shown("repeated_wheels"),
        caption("Levels with an unneeded tile"): shown("levels_with_unneeded_tiles"),
        caption("Levels with two forms of a word"): shown("levels_with_two_forms"),
        caption("Levels that lack a bonus word"): shown("levels_missing_bonus_words"),
        caption("Levels with a keyword"): shown("keyword_levels"),
        caption("Keyword wheels left"): shown("keyword_wheels_left"),
    }
