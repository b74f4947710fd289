from pathlib import Path
from typing import Any

import click

from litera.cli import options
from litera.cli.wheel._clues import CLUES_HELP, with_clues
from litera.cli.wheel._levels import put_levels
from litera.wheel.pack import check_pack_name, read_pack


@click.command("clues")
@click.argument("pack")
@click.option("--clues", metavar="FILE", required=True, help=CLUES_HELP)
@click.option("--replace-clues", is_flag=True, help="Also for words that have a clue.")
@click.option("--credit", default="", help="A line that the definitions' licence asks for.")
@click.option("--encoding", metavar="NAME", help="The list's encoding, where the guess is wrong.")
@click.option("--column", metavar="NAME|N", help="The list's column of words.")
@click.option("--clue-column", metavar="NAME|N", help="Its column of definitions.")
@options.json_option
@options.output_option("Save the pack there; it may be PACK itself.")
def command(pack: str, clues: str, as_json: bool, output: Path | None, **settings: Any) -> None:
    """Give a pack's grid words clues that do not give them away."""
    if output is not None:
        check_pack_name(output)
    put_levels(with_clues(read_pack(pack), clues, **settings), output, as_json)
