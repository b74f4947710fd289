"""Russian word forms, from pymorphy3 and the OpenCorpora dictionary."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from litera.progress import Progress
from litera.words.alphabet import Alphabet

NOT_COMMON_WORDS = frozenset(
    {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
)
"""Grammemes of names, abbreviations and misspellings."""


@cache
def russian_analyzer() -> Any:
    """The one `pymorphy3.MorphAnalyzer` of this process."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def is_russian_form(word: str) -> bool:
    """Whether the dictionary has just this lower-case spelling: ЕЖ is not ЁЖ here."""
    return word in russian_analyzer().dictionary.words


def russian_forms(
    wanted: Callable[[frozenset[str], bool], bool], stage: str, progress: Progress
) -> Iterator[str]:
    """The lower-case forms of each reading for which `wanted(grammemes, is_base_form)` holds."""
    dictionary = russian_analyzer().dictionary
    readings = {
        (paradigm, place)
        for paradigm, forms in enumerate(dictionary.paradigms)
        for place in range(len(forms) // 3)
        if wanted(dictionary.build_tag_info(paradigm, place).grammemes, place == 0)
    }
    letters = Alphabet.of("ru").lower_tiles
    for done, letter in enumerate(letters):
        progress(stage, done, len(letters))
        yield from (form for form, kind in dictionary.words.iteritems(letter) if kind in readings)
    progress(stage, len(letters), len(letters))
