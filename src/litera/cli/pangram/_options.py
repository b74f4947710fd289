"""The flags that the pangram commands share."""

import re
from collections.abc import Callable
from typing import Any

import click

from litera.cli.console import note, progress_bar
from litera.cli.options import gathered, option, word_options
from litera.cli.pangram._memory import reading_within
from litera.errors import SettingsError
from litera.pangram.dictionary import Dictionary
from litera.pangram.settings import FILTERS, MAX_MEMORY, Constraints, Ranking
from litera.pangram.sources import choice_for, dictionary_for
from litera.runs import Runner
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


_LETTER_OPTIONS = (
    option(
        "--letters",
        metavar="TEXT",
        help="Exactly these tiles, with repeats, in place of the alphabet.",
    ),
    option(
        "--repeats",
        type=int,
        metavar="N",
        help="Every letter, and up to N more; the shortest first.",
    ),
)
_CONSTRAINT_OPTIONS = (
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


def search_options(command: Callable[..., Any], letters: bool = True) -> Callable[..., Any]:
    """Passes `constraints`, `ranking` and `choice`. A command may take its `letters` otherwise."""
    options = [*(_LETTER_OPTIONS if letters else ()), *_CONSTRAINT_OPTIONS]
    return gathered("constraints", _constraints, *options)(ranking_options(word_options(command)))


def load_dictionary(
    choice: WordChoice, ranking: Ranking, constraints: Constraints | None = None
) -> Dictionary:
    constraints = constraints or Constraints()
    chosen = choice_for(choice, constraints)
    with reading_within(constraints.memory):
        lexicon = chosen.load("isograms", lang=DEFAULT_LANGS["pangram"], progress=progress_bar)
        if choice.words is not None or choice.forbidden is not None:
            note(*lexicon.notes)
        return dictionary_for(lexicon, constraints, Runner(), ranking)
