"""Russian word forms."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any

from litera.progress import Progress
from litera.words.alphabet import Alphabet
from litera.words.language import Morphology

NOT_COMMON_WORDS = frozenset(
    {"Name", "Surn", "Patr", "Geox", "Orgn", "Trad", "Abbr", "Init", "Erro", "Dist"}
)
"""Grammemes of names, abbreviations and misspellings."""


@cache
def analyzer() -> Any:
    """The one `pymorphy3.MorphAnalyzer` of this process."""
    from pymorphy3 import MorphAnalyzer

    return MorphAnalyzer()


def forms_where(
    wanted: Callable[[frozenset[str], bool], bool], stage: str, progress: Progress
) -> Iterator[str]:
    """The lower-case forms of each reading for which `wanted(grammemes, is_base_form)` holds."""
    dictionary = analyzer().dictionary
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


def _lemmas(word: str) -> Iterable[str]:
    """РОТА is not taken for a form of РОТ, nor ВИНА of ВИНО, since each is a noun itself."""
    readings = [
        each
        for each in analyzer().parse(word)
        if each.is_known and NOT_COMMON_WORDS.isdisjoint(each.tag.grammemes)
    ]
    named = [each for each in readings if {"NOUN", "nomn"} <= each.tag.grammemes]
    singular = [each for each in named if "sing" in each.tag.grammemes]
    return {each.normal_form for each in singular or named or readings[:1]} or {word}


def _forms(lemma: str) -> set[str]:
    readings = (each for each in analyzer().parse(lemma) if each.normal_form == lemma)
    return {form.word for reading in readings for form in reading.lexeme}


def _inflected(lemmas: frozenset[str]) -> Iterable[str]:
    """With their forms, except those that an innocent word has too: СУКУ is also of СУК."""
    parse = analyzer().parse
    forms = {form for lemma in lemmas for form in _forms(lemma)}
    innocent = {
        form
        for form in forms
        if any(each.is_known and each.normal_form not in lemmas for each in parse(form))
    }
    return lemmas | {form for form in forms - innocent if form.isalpha()}


MORPHOLOGY = Morphology(
    lemmas=_lemmas,
    forms=_forms,
    has_form=lambda word: word in analyzer().dictionary.words,
    knows=lambda word: analyzer().word_is_known(word),
    inflect=_inflected,
    analyzer=analyzer,
)
