"""The flags that the pangram commands share."""

import re
from collections.abc import Callable
from typing import Any

import click

from litera.cli.options import gathered, load_words, option, word_options
from litera.errors import SettingsError
from litera.pangram.dictionary import Dictionary, rank_words
from litera.pangram.settings import FILTERS, MAX_MEMORY, Constraints, Ranking
from litera.words import WordChoice
from litera.words.language import DEFAULT_LANGS

_USUAL = Ranking()
_UNITS = {"K": 1 << 10, "M": 1 << 20, "G": 1 << 30, "T": 1 << 40}
_SIZE = re.compile(r"(\d{1,15}(?:[.,]\d{1,15})?)\s*(?:([KMGT])(?:I?B)?)?", re.ASCII)


def _weight_option(term: str, unit: str, default: float) -> click.Option:
    help_text = f"Usefulness of {unit} ({default:g})."
    return option(f"--{term}-weight", type=float, metavar="X", help=help_text)


ranking_options = gathered(
    "ranking",
    Ranking,
    option(
        "--filter",
        type=click.Choice(FILTERS),
        help=f"Which isograms count as words; {_USUAL.filter} by default.",
    ),
    option("--top-words", type=int, metavar="N", help="Keep only the N most useful words."),
    _weight_option("length", "a letter of length", _USUAL.length_weight),
    _weight_option("frequency", "one Zipf", _USUAL.frequency_weight),
    _weight_option("rarity", "rare letters", _USUAL.rarity_weight),
)
"""Passes `ranking`."""


def parse_memory(text: str) -> int:
    """The bytes in a size such as "500MB" or "1.5 GB". A bare number is in gigabytes."""
    match = _SIZE.fullmatch(text.strip().upper())
    size = int(float(match[1].replace(",", ".")) * _UNITS[match[2] or "G"]) if match else 0
    if not size:
        raise SettingsError(
            "pangram_bad_memory",
            "`memory` is a size above zero, such as 500MB or 4GB, not {text!r}.",
            text=text,
        )
    return min(size, MAX_MEMORY)


def _constraints(memory: str | None = None, **fields: Any) -> Constraints:
    if memory is not None:
        fields["memory"] = parse_memory(memory)
    return Constraints(**fields)


_constraint_options = gathered(
    "constraints",
    _constraints,
    option(
        "--with",
        "with_words",
        multiple=True,
        metavar="WORD",
        help="A word or phrase that every set has, in the list or not. Repeatable.",
    ),
    option("--without", multiple=True, metavar="WORD", help="A word that no set has. Repeatable."),
    option(
        "--without-forms",
        multiple=True,
        metavar="WORD",
        help="A word that no set has in any of its forms. Repeatable.",
    ),
    option("--spare", type=int, metavar="N", help="Up to N letters may stay unused."),
    option("--max-words", type=int, metavar="N", help="At most N words, the given ones included."),
    option(
        "--min-word-length", type=int, metavar="N", help="No shorter words, but for the given ones."
    ),
    option(
        "--memory", metavar="SIZE", help="The most memory to use, such as 500MB; 4GB by default."
    ),
)


def search_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Passes `constraints`, `ranking` and `choice`."""
    return _constraint_options(ranking_options(word_options(command)))


def load_dictionary(choice: WordChoice, ranking: Ranking) -> Dictionary:
    return rank_words(load_words(choice, "isograms", lang=DEFAULT_LANGS["pangram"]), ranking)
