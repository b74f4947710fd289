"""Alphabets, word lists and the lexicon that all three jobs stand on."""

from litera.files import Upload
from litera.words.alphabet import Alphabet
from litera.words.builtin import Role
from litera.words.choice import WordChoice, load_words
from litera.words.explaining import WordStatus, explain_word
from litera.words.inspection import Inspection, inspect_words
from litera.words.lexicon import Lexicon
from litera.words.merging import Merged

Verdict = WordStatus
"""Another name for `WordStatus`."""

__all__ = [
    "Alphabet",
    "Inspection",
    "Lexicon",
    "Merged",
    "Role",
    "Upload",
    "Verdict",
    "WordChoice",
    "WordStatus",
    "explain_word",
    "inspect_words",
    "load_words",
]
