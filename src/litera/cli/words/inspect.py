"""`litera words inspect`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import click

from litera.cli.console import echo, echo_json, printable, progress_bar, say
from litera.cli.options import json_option, output_option, word_options
from litera.files import write_whole
from litera.words import Inspection, WordChoice, inspect_words
from litera.words.reader.entries import Preview
from litera.words.reader.sifting import EXAMPLES

_BAR_WIDTH = 30


@click.command("inspect")
@word_options
@json_option
@output_option("Write every dropped entry there as CSV, with its line and the reason.")
def command(choice: WordChoice, as_json: bool, output: Path | None) -> None:
    """Show what was read, guessed and dropped, with lengths and letter counts."""
    inspection = inspect_words(choice, progress=progress_bar, examples=None if output else EXAMPLES)
    if output:
        write_whole(output, inspection.dropped_csv(say))
    if as_json:
        echo_json(inspection.to_json())
        return
    for line in _lines(inspection):
        echo(printable(line))


def _lines(inspection: Inspection) -> Iterator[str]:
    reading, lexicon = inspection.reading, inspection.reading.lexicon

    def placed(examples: Sequence[tuple[int, str]]) -> str:
        return ", ".join(f"{text!r} ({reading.place} {n})" if n else text for n, text in examples)

    facts = {
        "List": lexicon.name,
        "Words": f"{len(lexicon):,} of {reading.entries:,} entries",
        "Alphabet": f"{lexicon.alphabet.name}, {lexicon.alphabet.letters}",
        "Encoding": reading.encoding,
        "Layout": reading.layout,
        "Numbers": lexicon.weight_kind,
        "Clues": lexicon.clues and f"{len(lexicon.clues):,}",
        "Merged": reading.merged and f"{reading.merged:,} repeated entries",
        "Skipped": placed(reading.skipped),
    }
    yield from (f"{name:<10}{fact}" for name, fact in facts.items() if fact)
    yield from (f"{'Note':<10}{say(note)}" for note in lexicon.notes)
    if reading.preview:
        yield "\nFirst rows"
        yield from _first_rows(reading.preview)
    if reading.drops:
        yield "\nDropped"
    for drop in reading.drops:
        yield f"{drop.count:>9,} {drop.reason}: {placed(drop.examples[:EXAMPLES])}"
    yield "\nWords by length"
    yield from _bars({str(length): count for length, count in inspection.lengths.items()})
    yield "\nLetters"
    yield from _bars(inspection.letters)


def _first_rows(preview: Preview) -> Iterator[str]:
    roles = {
        "word": preview.word_column,
        "number": preview.weight_column,
        "clue": preview.clue_column,
    }
    for line, cells in preview.rows:
        taken = (
            f"{role} {cells[n]!r}" for role, n in roles.items() if n is not None and n < len(cells)
        )
        yield f"{line:>9} {', '.join(map(repr, cells) if preview.word_column is None else taken)}"


def _bars(counts: Mapping[str, int]) -> Iterator[str]:
    most, total = max(counts.values()), sum(counts.values())
    for name, count in counts.items():
        bar = "█" * round(_BAR_WIDTH * count / most)
        yield f"{name:>4} {count:>10,} {count / total:>7.2%} {bar}".rstrip()
