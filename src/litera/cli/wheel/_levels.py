"""Where levels go: into a pack file, or to standard output as JSON or as pictures."""

from collections.abc import Iterable
from pathlib import Path

from litera.cli.console import echo, echo_json, note, printable
from litera.wheel.level import Level
from litera.wheel.pack import write_pack


def put_levels(levels: Iterable[Level], output: Path | None, as_json: bool) -> None:
    """With both a file and `as_json`, they go to both."""
    if output is not None:
        levels = list(levels) if as_json else levels
        write_pack(output, levels)
        note(f"Wrote {output}.")
        if not as_json:
            return
    for number, level in enumerate(levels, 1):
        if as_json:
            echo_json(level.to_json())
            continue
        title = f"Level {number if level.id is None else level.id}: {level.letters}"
        if level.difficulty is not None:
            title += f", difficulty {level.difficulty:g}"
        echo(printable(("" if number == 1 else "\n") + f"{title}\n\n{level}"))
