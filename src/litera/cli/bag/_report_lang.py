"""The flag for the language of a report."""

from dataclasses import replace

import click

from litera.cli.console import say
from litera.cli.options import gathered, option
from litera.messages import SOURCE_LANG, translated_langs

report_lang_option = gathered(
    "reader",
    lambda report_lang=SOURCE_LANG: replace(say, lang=report_lang),
    option(
        "--report-lang",
        type=click.Choice(translated_langs()),
        help=f"The report's language.  [default: {SOURCE_LANG}]",
    ),
)
"""Passes `reader`, the `Wording` of the report."""
