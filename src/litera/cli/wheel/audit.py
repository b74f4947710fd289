from collections.abc import Sequence
from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import echo, note, printable, progress_bar, write_lines
from litera.cli.options import gathered, option
from litera.cli.wheel._flags import bonus_option
from litera.errors import SettingsError
from litera.files import json_line, write_whole
from litera.files.writing import format_suffix
from litera.wheel.audit import Audit, AuditSettings, audit_report, compare_audits
from litera.wheel.audit.pack_audit import audit_against
from litera.wheel.audit.summary import (
    briefly_named,
    missing_sentence,
    overlap_sentence,
    summary_rows,
    two_forms_sentence,
    verdict,
)
from litera.wheel.audit.word_lists import ListSources
from litera.wheel.export.spreadsheets import words_csv
from litera.words import WordChoice
from litera.words.choice import Words

_SUFFIXES = (".html", ".htm", ".json", ".jsonl", ".csv", ".txt")
_MOST_FAULTS = 50
_MOST_USED = 10
_MOST_PAIRS = 5

_limit_options = gathered(
    "settings",
    AuditSettings,
    option(
        "--gap",
        type=int,
        metavar="N",
        help="No grid word may come back within N levels (a planned pack's own gap).",
    ),
    option("--min-word-length", type=int, metavar="N", help="Shortest grid word allowed."),
    option("--min-words", type=int, metavar="N", help="Fewest grid words allowed."),
    option("--max-rows", type=int, metavar="N", help="Most rows allowed."),
    option("--max-cols", type=int, metavar="N", help="Most columns allowed."),
)


@click.command("audit")
@click.argument("pack")
@click.argument("other", required=False)
@click.option("--list-words", is_flag=True, help="List every word, in place of the figures.")
@_limit_options
@options.word_options
@bonus_option
@options.json_option
@options.output_option(
    "Also write a report (.html), the figures (.json) or the words (.csv, .txt)."
)
def command(
    pack: str,
    other: str | None,
    list_words: bool,
    settings: AuditSettings,
    choice: WordChoice,
    bonus_words: Words,
    as_json: bool,
    output: Path | None,
) -> None:
    """Check a pack and measure its repeats and grids; compare it with OTHER. Exits 1 on a fault."""
    packs = [pack] if other is None else [pack, other]
    suffix = format_suffix(output) if output else None
    if output is not None and suffix not in _SUFFIXES:
        raise SettingsError(
            "bad_audit_suffix",
            "An audit is saved as .html, .json, .csv or .txt, not {name}.",
            name=output.name,
        )
    if other is not None and (list_words or suffix in (".csv", ".txt")):
        raise SettingsError("words_of_two_packs", "Words are listed for one pack at a time.")
    sources = ListSources(choice, bonus_words, None)
    audits = [audit_against(sources, each, settings, progress_bar) for each in packs]
    note(*dict.fromkeys(text for audit in audits for text in audit.notes))
    unknown = (fault for audit in audits for fault in audit.faults if fault.kind == "unknown_bonus")
    if bonus_words is None and any(unknown):
        note("Bonus words were checked against --words; give --bonus-words for a wider list.")
    if output is not None:
        _save(audits, output, list_words)
    if list_words:
        note(verdict(audits[0]))
    if as_json:
        write_lines(_json_lines(audits, list_words))
    elif list_words:
        write_lines(map(printable, _words(audits[0])))
    else:
        _show(briefly_named(audits))
    if not all(audit.sound for audit in audits):
        click.get_current_context().exit(1)


def _save(audits: Sequence[Audit], output: Path, list_words: bool) -> None:
    match format_suffix(output):
        case ".html" | ".htm":
            write_whole(output, audit_report(*audits))
        case ".csv":
            write_whole(output, words_csv(audits[0]))
        case ".txt":
            write_lines(_words(audits[0]), output)
        case ".json" if list_words or len(audits) > 1:
            write_whole(output, "[" + ",\n".join(_json_lines(audits, list_words)) + "]\n")
        case _:
            write_lines(_json_lines(audits, list_words), output)
    note(f"Wrote {output}.")


def _words(audit: Audit) -> list[str]:
    return sorted(use.word for use in audit.words)


def _json_lines(audits: Sequence[Audit], list_words: bool) -> list[str]:
    if list_words:
        return [json_line(use.to_json()) for use in audits[0].words]
    shared = compare_audits(*audits).to_json() if len(audits) > 1 else {}
    return [json_line(audit.to_json() | shared) for audit in audits]


def _show(audits: Sequence[Audit]) -> None:
    rows = [("", *(printable(audit.name) for audit in audits)), *summary_rows(audits)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        figures = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        echo(printable("  ".join([name.ljust(widths[0]), *figures])))
    if len(audits) > 1:
        echo(f"\n{overlap_sentence(*audits)}")
    for audit in audits:
        echo()
        uses = ((use.word, len(use.grid_levels)) for use in audit.grid_words[:_MOST_USED])
        if repeated := ", ".join(f"{word} {times}" for word, times in uses if times > 1):
            echo(printable(f"Most used: {repeated}"))
        if sentence := two_forms_sentence(audit, _MOST_PAIRS):
            echo(printable(sentence))
        if sentence := missing_sentence(audit, _MOST_USED):
            echo(printable(sentence))
        for fault in audit.faults[:_MOST_FAULTS]:
            echo(printable(f"{audit.name}, {fault}"))
        if len(audit.faults) > _MOST_FAULTS:
            echo(f"And {len(audit.faults) - _MOST_FAULTS:,} more; --json has them all.")
        echo(printable(verdict(audit)))
