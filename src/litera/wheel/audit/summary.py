"""An audit's figures in words, for the terminal and the report alike."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from litera.wheel.audit.figures import Coverage
from litera.wheel.audit.result import WINDOWS, Audit, compare_audits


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
    brief = [replace(audit, name=PurePath(audit.name).name) for audit in audits]
    return brief if len({audit.name for audit in brief}) == len(audits) else list(audits)


def verdict(audit: Audit) -> str:
    levels = counted(len(audit.levels), "level")
    if audit.sound:
        return f"{audit.name}: no faults in {levels}."
    faulty = len({fault.line for fault in audit.faults})
    return f"{audit.name}: {counted(len(audit.faults), 'fault')} in {faulty:,} of {levels}."


def overlap_sentence(first: Audit, second: Audit) -> str:
    shared = compare_audits(first, second)
    words, wheels = counted(len(shared.words), "grid word"), counted(len(shared.wheels), "wheel")
    return f"The packs share {words} and {wheels}."


def two_forms_sentence(audit: Audit, most: int) -> str | None:
    if not audit.two_forms:
        return None
    more = ", …" if len(audit.two_forms) > most else ""
    return f"Two forms of a word: {', '.join(map(str, audit.two_forms[:most]))}{more}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """Only none at all reads as 0%."""
    return "0%" if share == 0 else "<0.1%" if share < 0.0005 else f"{share:.1%}"


def _coverage(coverage: Coverage) -> str:
    return f"{percent(coverage.share)} of {PurePath(coverage.list_name).name}"


def _figures(audit: Audit) -> dict[str, str | None]:
    figures, left, forms = audit.to_json(), audit.keyword_wheels_left, audit.two_forms
    return {
        "Levels": f"{figures['levels']:,}",
        **{
            f"r{window}: words seen in the last {counted(window, 'level').removeprefix('1 ')}": (
                percent(audit.repeat_share(window))
            )
            for window in WINDOWS
        },
        "Gap kept": "no repeats" if audit.gap is None else counted(audit.gap, "level"),
        "Distinct grid words": f"{figures['distinct_words']:,}",
        "Distinct bonus words": f"{figures['distinct_bonus_words']:,}",
        "Coverage": _coverage(audit.coverage) if audit.coverage else None,
        "Fill": f"{audit.fill:.3f}",
        "Crossings a word": f"{audit.crossings:.2f}",
        "Tiles a level": f"{figures['tiles_a_level']:.1f}",
        "Grid words a level": f"{figures['words_a_level']:.1f}",
        "Bonus words a level": f"{figures['bonus_words_a_level']:.1f}",
        "Repeated wheels": f"{figures['repeated_wheels']:,}",
        "Levels with an unneeded tile": f"{audit.levels_with_unneeded_tiles:,}",
        "Levels with two forms of a word": None if forms is None else f"{len(forms):,}",
        "Levels with a keyword": f"{audit.keyword_levels:,}",
        "Keyword wheels left": None if left is None else f"{left:,}",
    }
