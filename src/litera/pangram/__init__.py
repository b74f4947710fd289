"""Perfect pangrams and anagrams: sets of words, and sentences, that use up the letters exactly."""

from importlib import import_module
from typing import TYPE_CHECKING

from litera.pangram.cheapest import Cheapest, cheapest_sets
from litera.pangram.check import PangramCheck, check_pangram
from litera.pangram.counting import Count, can_finish, count_sets
from litera.pangram.dictionary import Dictionary, RankedWord, rank_words
from litera.pangram.listing import all_lines, all_sets
from litera.pangram.problem import WordSet
from litera.pangram.settings import Composing, Constraints, Ranking

if TYPE_CHECKING:
    from litera.pangram.anagrams.of_text import find_anagrams
    from litera.pangram.sentences.composing import compose
    from litera.pangram.sentences.results import Composition, ParsedWord, Sentence
    from litera.pangram.sentences.suggesting import Suggestion, Suggestions, suggest
else:

    def __getattr__(name):
        """These bring the grammars, which a search for sets does without."""
        module = {
            "find_anagrams": "anagrams.of_text",
            "compose": "sentences.composing",
            **dict.fromkeys(("Composition", "ParsedWord", "Sentence"), "sentences.results"),
            **dict.fromkeys(("Suggestion", "Suggestions", "suggest"), "sentences.suggesting"),
        }.get(name)
        if module is None:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{module}"), name)


Verdict = PangramCheck
"""Another name for `PangramCheck`."""

__all__ = [
    "Cheapest",
    "Composing",
    "Composition",
    "Constraints",
    "Count",
    "Dictionary",
    "PangramCheck",
    "ParsedWord",
    "RankedWord",
    "Ranking",
    "Sentence",
    "Suggestion",
    "Suggestions",
    "Verdict",
    "WordSet",
    "all_lines",
    "all_sets",
    "can_finish",
    "cheapest_sets",
    "check_pangram",
    "compose",
    "count_sets",
    "find_anagrams",
    "rank_words",
    "suggest",
]
