import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from litera.cli import options
from litera.cli.console import note, progress_bar
from litera.cli.wheel._clues import clues_option, with_clues
from litera.errors import SettingsError
from litera.messages import caption, player_langs
from litera.wheel.export import ExportSettings, save_export
from litera.wheel.export.settings import FORMATS, PAGE_LAYOUTS, PAPERS, format_named_by
from litera.wheel.pack import read_pack


@click.command("export")
@click.argument("pack")
@click.option("--format", "kind", type=click.Choice(FORMATS), help="By default, the suffix of -o.")
@options.output_option(
    "The file to write; for ipuz and svg, a folder or a .zip of one file a level; for json, "
    "one file, or a folder or a .zip of one file a chapter.",
    required=True,
    folder=True,
)
@click.option("--levels", metavar="FIRST-LAST", help="Only these levels: 7, 1-50 or 51-.")
@click.option("--title", help="The pack's name, for pages and headings.")
@click.option(
    "--lang",
    type=click.Choice(player_langs()),
    help="Captions' language; by default the pack's.",
)
@click.option(
    "--answers/--no-answers",
    default=None,
    help="Answer pages in a PDF (yes); filled grids in SVG (no).",
)
@click.option(
    "--paper", type=click.Choice(list(PAPERS), case_sensitive=False), help="A PDF's paper (a4)."
)
@click.option(
    "--per-page",
    type=click.Choice(list(PAGE_LAYOUTS)),
    help="Levels on a page (4, or 2 with clues).",
)
@clues_option
def command(
    pack: str, kind: str | None, output: Path, levels: str | None, clues: str | None, **looks: Any
) -> None:
    """Write a pack as ipuz, CSV, SVG, JSON for a game, a PDF to print, or one HTML file to play."""
    kind = kind or format_named_by(output)
    if kind is None:
        raise SettingsError(
            "export_format_unknown",
            "The name {name} does not tell the format: give `format={formats}`.",
            name=output,
            formats="|".join(FORMATS),
        )
    chosen = looks | _level_range(levels)
    given: dict[str, Any] = {name: value for name, value in chosen.items() if value is not None}
    settings = ExportSettings(kind, **given)
    # An export changes no pack, so its locked levels get clues too.
    source = (
        pack
        if clues is None
        else with_clues((replace(level, locked=False) for level in read_pack(pack)), clues)
    )
    count = save_export(source, output, settings, progress=progress_bar)
    note(caption("Wrote {count:# level|# levels} to {name}.", count=count, name=output))


def _level_range(text: str | None) -> dict[str, int | None]:
    if text is None:
        return {}
    match = re.fullmatch(r"(\d{1,9})(-(\d{1,9})?)?", text.replace(" ", ""))
    if match is None:
        raise SettingsError(
            "not_a_level_range",
            "`levels` is a number or a range, as in 7, 1-50 or 51-, not {text!r}.",
            text=text,
        )
    last = match[3] if match[2] else match[1]
    return {"first": int(match[1]), "last": int(last) if last else None}
