# noqa: N999 (a command's module has its name)
from pathlib import Path
from typing import Any, get_args

import click

from litera.cli import options
from litera.cli.console import note, progress_bar
from litera.cli.wheel._levels import put_levels
from litera.messages import caption
from litera.runs import Run
from litera.wheel.importing import ImportSettings, import_pack
from litera.wheel.importing.conversion import Faulty
from litera.wheel.pack import check_pack_name


@click.command("import")
@click.argument("pack", metavar="FILE")
@click.option("--lang", metavar="CODE", help="The levels' language; by default a guess.")
@click.option(
    "--alphabet", metavar="LETTERS", help="Any other alphabet, with long tiles as in [CH]."
)
@click.option("--encoding", metavar="NAME", help="The file's encoding, where the guess is wrong.")
@click.option(
    "--faulty",
    type=click.Choice(get_args(Faulty)),
    default=ImportSettings.faulty,
    help="At a level that cannot be played: stop (the default), skip it, or lay out its words.",
)
@click.option("--seed", type=int, default=0, metavar="N", help="For grids that are laid out (0).")
@options.json_option
@options.output_option("Save the pack, as .jsonl or .json.")
def command(pack: str, seed: int, as_json: bool, output: Path | None, **settings: Any) -> None:
    """Read another game's levels, or an export, as a pack.

    FILE is JSON, ipuz or Litera's CSV; or a folder or a .zip of JSON or ipuz files.
    """
    if output is not None:
        check_pack_name(output)
    imported = import_pack(
        pack, ImportSettings(**settings), seed=seed, run=Run(progress=progress_bar)
    )
    note(*imported.notes)
    put_levels(imported.levels, output, as_json)
    note(caption("Imported {count:# level|# levels}.", count=len(imported.levels)))
