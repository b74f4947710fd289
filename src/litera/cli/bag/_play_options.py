"""The flags that the commands for play share."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import click

from litera.bag.formats.writing import REPORT_FORMAT, format_of
from litera.bag.play import BOTS, PRESET_RULES, Setup, load_setups
from litera.cli.console import note, progress_bar
from litera.cli.options import Decorator, gathered, option
from litera.files.writing import check_writable
from litera.words import WordChoice


@dataclass(frozen=True)
class RulesChoice:
    source: str | None = None
    changes: Sequence[str] = ()

    def setups(
        self,
        choice: WordChoice,
        bags: Sequence[str],
        versus: Sequence[str] = (),
        *,
        as_played: bool = False,
    ) -> list[Setup]:
        """`load_setups` with a progress bar, showing each note once."""
        setups = load_setups(
            choice,
            bags=bags,
            rules=self.source,
            changes=self.changes,
            versus=versus,
            progress=progress_bar,
            as_played=as_played,
        )
        note(*dict.fromkeys(text for setup in setups for text in setup.notes))
        return setups


rules_options = gathered(
    "rules",
    lambda rules_source=None, rule=(): RulesChoice(rules_source, rule),
    option(
        "--rules",
        "rules_source",
        metavar="RULES",
        help=f"A TOML file, or one of {', '.join(PRESET_RULES)}.  [default: to suit the bag]",
    ),
    option(
        "--rule", "rule", metavar="KEY=VALUE", multiple=True, help="Change one rule; repeatable."
    ),
)
"""Passes `rules`, a `RulesChoice`."""

BOT_OPTION = option(
    "--bot",
    type=click.Choice(BOTS),
    help="Top score; the best of 8 played out; common words only; or with learnt values for the "
    "tiles kept, and exchanges.  [default: greedy]",
)


def file_option(flag: str, help_text: str, *formats: str) -> Decorator:
    """A second output, checked before the work: writable, and named as one of any `formats`."""

    def checked(context: click.Context, parameter: click.Parameter, path: Path | None) -> object:
        if path is not None:
            check_writable(path)
        if path is not None and formats and path.suffix:
            format_of(path, formats)
        return path

    path = click.Path(path_type=Path, dir_okay=False, readable=False)
    return click.option(flag, type=path, metavar="FILE", callback=checked, help=help_text)


report_option = file_option("--report", "Save the report with charts, as HTML.", REPORT_FORMAT)
