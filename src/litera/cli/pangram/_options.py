"""The flags that the pangram commands share."""

from typing import Any

import click

from litera.cli.options import gathered, load_words, option
from litera.pangram.dictionary import Dictionary, rank_words
from litera.pangram.settings import FILTERS, Constraints, Ranking, parse_memory
from litera.words import WordChoice

_USUAL = Ranking()

ranking_options = gathered(
    "ranking",
    Ranking,
    option(
        "--filter",
        type=click.Choice(FILTERS),
        help=f"Which isograms count as words; {_USUAL.filter} by default.",
    ),
    option("--top-words", type=int, metavar="N", help="Keep only the N most useful words."),
    option(
        "--length-weight",
        type=float,
        metavar="X",
        help=f"Usefulness of a letter of length ({_USUAL.length_weight:g}).",
    ),
    option(
        "--frequency-weight",
        type=float,
        metavar="X",
        help=f"Usefulness of one Zipf ({_USUAL.frequency_weight:g}).",
    ),
    option(
        "--rarity-weight",
        type=float,
        metavar="X",
        help=f"Usefulness of rare letters ({_USUAL.rarity_weight:g}).",
    ),
)
"""Passes `ranking`."""


def _constraints(memory: str | None = None, **fields: Any) -> Constraints:
    if memory is not None:
        fields["memory"] = parse_memory(memory)
    return Constraints(**fields)


constraint_options = gathered(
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
    option("--spare", type=int, metavar="N", help="Up to N letters may stay unused."),
    option("--max-words", type=int, metavar="N", help="At most N words, the given ones included."),
    option(
        "--min-word-length", type=int, metavar="N", help="No shorter words, but for the given ones."
    ),
    option(
        "--memory", metavar="SIZE", help="The most memory to use, such as 500MB; 4GB by default."
    ),
)
"""Passes `constraints`."""


def load_dictionary(choice: WordChoice, ranking: Ranking) -> Dictionary:
    return rank_words(load_words(choice, "isograms", lang="ru"), ranking)
