"""Perfect pangrams: sets of words, and sentences, that use every letter exactly once."""

from litera.pangram.cheapest import Cheapest, cheapest_sets
from litera.pangram.check import Verdict, check_pangram
from litera.pangram.counting import Count, count_sets
from litera.pangram.dictionary import Dictionary, RankedWord, rank_words
from litera.pangram.finishing import can_finish
from litera.pangram.listing import all_lines, all_sets
from litera.pangram.problem import WordSet
from litera.pangram.settings import Constraints, Ranking

__all__ = [
    "Cheapest",
    "Constraints",
    "Count",
    "Dictionary",
    "RankedWord",
    "Ranking",
    "Verdict",
    "WordSet",
    "all_lines",
    "all_sets",
    "can_finish",
    "cheapest_sets",
    "check_pangram",
    "count_sets",
    "rank_words",
]
