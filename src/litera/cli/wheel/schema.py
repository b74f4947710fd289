import json
from pathlib import Path

import click

from litera.cli import options
from litera.cli.console import echo, echo_json, note
from litera.files import write_whole
from litera.wheel.schema import level_schema


@click.command("schema")
@options.json_option
@options.output_option("Save it there.")
def command(as_json: bool, output: Path | None) -> None:
    """Print the JSON Schema of a level."""
    text = json.dumps(level_schema(), ensure_ascii=False, indent=2)
    if output is not None:
        write_whole(output, text + "\n")
        note(f"Wrote {output}.")
    if as_json:
        echo_json(level_schema())
    elif output is None:
        echo(text)
