"""Perfect pangrams that are sentences. The grammar is the data in `russian/`."""

from litera.pangram.sentences.composing import compose
from litera.pangram.sentences.results import Composition, ParsedWord, Sentence
from litera.pangram.sentences.settings import Composing
from litera.pangram.sentences.suggesting import Suggestion, Suggestions, suggest

__all__ = [
    "Composing",
    "Composition",
    "ParsedWord",
    "Sentence",
    "Suggestion",
    "Suggestions",
    "compose",
    "suggest",
]
