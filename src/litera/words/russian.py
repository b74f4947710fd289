"""The Russian lists, from the OpenCorpora dictionary of pymorphy3."""

import math
from collections.abc import Iterator

from litera.progress import Progress
from litera.words.blocklists import labelled
from litera.words.derivation import Derivation
from litera.words.morphology import NOT_COMMON_WORDS, russian_analyzer, russian_forms

FAMILIAR_ZIPF = 2.7

# Slang, archaic and informal words.
_OFF_REGISTER = frozenset({"Slng", "Arch", "Infr", "Litr"})


def _is_base_noun(grammemes: frozenset[str], is_base_form: bool) -> bool:
    return is_base_form and {"NOUN", "nomn"} <= grammemes and NOT_COMMON_WORDS.isdisjoint(grammemes)


def _nouns(stage: str, progress: Progress) -> Iterator[str]:
    return filter(str.isalpha, russian_forms(_is_base_noun, stage, progress))


def _isograms(stage: str, progress: Progress) -> Iterator[str]:
    forms = russian_forms(
        lambda grammemes, _: NOT_COMMON_WORDS.isdisjoint(grammemes), stage, progress
    )
    return (form for form in forms if len(set(form)) == len(form) and form.isalpha())


def _absence(word: str) -> str:
    readings = [each for each in russian_analyzer().parse(word) if each.is_known]
    common = [each for each in readings if NOT_COMMON_WORDS.isdisjoint(each.tag.grammemes)]
    if not readings:
        return "is not in the OpenCorpora dictionary"
    if not common:
        return "is in the dictionary only as a name, an abbreviation or a misspelling"
    if all(each.word != word for each in common):
        return f"is spelled {common[0].word} in the dictionary (--yo fold joins the two)"
    nouns = [each for each in common if each.tag.POS == "NOUN"]
    return f"is a form of {nouns[0].normal_form}" if nouns else "is not a noun"


def _isogram_absence(word: str) -> str:
    return "repeats a letter" if len(set(word)) < len(word) else _absence(word)


def _not_a_noun(word: str, zipf: float) -> str | None:
    is_junk = len(word) == 1 or word in labelled("ru", "junk")
    return "is an abbreviation, a name or a fragment" if is_junk else None


def _unfamiliar(word: str, zipf: float) -> str | None:
    if word in labelled("ru", "familiar"):
        return None
    if zipf < FAMILIAR_ZIPF:
        return f"is too rare for a grid: Zipf {zipf:.2f}, below {FAMILIAR_ZIPF}"
    readings = [each for each in russian_analyzer().parse(word) if each.word == word]
    own = [
        each
        for each in readings
        if each.normal_form == word
        and each.tag.POS == "NOUN"
        and (NOT_COMMON_WORDS | _OFF_REGISTER).isdisjoint(each.tag.grammemes)
    ]
    if not own or word in labelled("ru", "unfamiliar"):
        return "is mostly a name, slang or an old word"
    # The count of СТАТЬ is nearly all the verb's.
    share = sum(each.score for each in own) / sum(each.score for each in readings)
    if share < 0.2 or zipf + math.log10(share) < FAMILIAR_ZIPF:
        return "is mostly another word or a name, spelled the same"
    return None


NOUNS = Derivation(_not_a_noun, _nouns, _absence)
FAMILIAR = Derivation(_unfamiliar)
ISOGRAMS = Derivation(lambda word, zipf: None, _isograms, _isogram_absence)
