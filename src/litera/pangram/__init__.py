"""Perfect pangrams: sets of words, and sentences, that use every letter exactly once."""

from litera.pangram.cheapest import Cheapest, cheapest_sets
from litera.pangram.check import Verdict, check_pangram
from litera.pangram.counting import Count, count_sets
from litera.pangram.dictionary import Dictionary, RankedWord, rank_words
from litera.pangram.finishing import can_finish
from litera.pangram.listing import all_lines, all_sets
from litera.pangram.problem import WordSet
from litera.pangram.sentences import (
    Composing,
    Composition,
    ParsedWord,
    Sentence,
    Suggestion,
    Suggestions,
    compose,
    suggest,
)
from litera.pangram.settings import Constraints, Ranking

__all__ = [
    "Cheapest",
    "Composing",
    "Composition",
    "Constraints",
    "Count",
    "Dictionary",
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
    "rank_words",
    "suggest",
]
