"""The Russian lists."""

import math
from collections.abc import Iterator
from functools import cache

from litera.languages.ru.morphology import NOT_COMMON_WORDS, analyzer, forms_where
from litera.messages import Message, caption
from litera.progress import Progress
from litera.words.alphabet import Alphabet
from litera.words.blocklists import adult, labelled
from litera.words.builtin import BuiltinList, form_of, too_rare
from litera.words.editions import cache_by_edition

FAMILIAR_ZIPF = 2.7

# Slang, archaic and informal words.
_OFF_REGISTER = frozenset({"Slng", "Arch", "Infr", "Litr"})


def _is_base_noun(grammemes: frozenset[str], is_base_form: bool) -> bool:
    return is_base_form and {"NOUN", "nomn"} <= grammemes and NOT_COMMON_WORDS.isdisjoint(grammemes)


def _nouns(stage: str, progress: Progress) -> Iterator[str]:
    yield from filter(str.isalpha, forms_where(_is_base_noun, stage, progress))
    yield from labelled("ru", "words")


def _isograms(stage: str, progress: Progress) -> Iterator[str]:
    forms = forms_where(
        lambda grammemes, _: NOT_COMMON_WORDS.isdisjoint(grammemes), stage, progress
    )
    return (form for form in forms if len(set(form)) == len(form) and form.isalpha())


def _forms_in_use(stage: str, progress: Progress) -> Iterator[str]:
    """A sixth of the dictionary's forms: wordfreq has met no others."""
    from wordfreq import get_frequency_list

    dictionary, bands = analyzer().dictionary, get_frequency_list("ru")

    @cache
    def is_common(paradigm: int, place: int) -> bool:
        return NOT_COMMON_WORDS.isdisjoint(dictionary.build_tag_info(paradigm, place).grammemes)

    for done, band in enumerate(bands):
        progress(stage, done, len(bands))
        for word in filter(str.isalpha, band):
            for form, readings in dictionary.words.similar_items(word, analyzer().char_substitutes):
                if any(is_common(*reading) for reading in readings):
                    yield form


def _coarse(word: str, zipf: float) -> Message | None:
    return caption("is an adult word") if word.upper() in _adult_forms() else None


@cache_by_edition
def _adult_forms() -> frozenset[str]:
    return adult(Alphabet.of("ru"))


def _form_absence(word: str) -> Message:
    readings = (each for each in analyzer().parse(word) if each.is_known and each.word == word)
    if any(NOT_COMMON_WORDS.isdisjoint(each.tag.grammemes) for each in readings):
        return caption("is a form that wordfreq has never met")
    return _absence(word)


def _absence(word: str) -> Message:
    readings = [each for each in analyzer().parse(word) if each.is_known]
    common = [each for each in readings if NOT_COMMON_WORDS.isdisjoint(each.tag.grammemes)]
    if not readings:
        return caption("is not in the OpenCorpora dictionary")
    if not common:
        return caption("is in the dictionary only as a name, an abbreviation or a misspelling")
    if all(each.word != word for each in common):
        return caption(
            "is spelled {word} in the dictionary (`yo=fold` joins the two)", word=common[0].word
        )
    nouns = [each for each in common if each.tag.POS == "NOUN"]
    return form_of(nouns[0].normal_form) if nouns else caption("is not a noun")


def _isogram_absence(word: str) -> Message:
    return caption("repeats a letter") if len(set(word)) < len(word) else _absence(word)


def _not_a_noun(word: str, zipf: float) -> Message | None:
    is_junk = len(word) == 1 or word in labelled("ru", "junk")
    return caption("is an abbreviation, a name or a fragment") if is_junk else None


def _unfamiliar(word: str, zipf: float) -> Message | None:
    if word in labelled("ru", "familiar"):
        return None
    if zipf < FAMILIAR_ZIPF:
        return too_rare(zipf, FAMILIAR_ZIPF)
    readings = [each for each in analyzer().parse(word) if each.word == word]
    own = [
        each
        for each in readings
        if each.normal_form == word
        and each.tag.POS == "NOUN"
        and (NOT_COMMON_WORDS | _OFF_REGISTER).isdisjoint(each.tag.grammemes)
    ]
    if not own or word in labelled("ru", "unfamiliar"):
        return caption("is mostly a name, slang or an old word")
    # The count of СТАТЬ is nearly all the verb's.
    share = sum(each.score for each in own) / sum(each.score for each in readings)
    if share < 0.2 or zipf + math.log10(share) < FAMILIAR_ZIPF:
        return caption("is mostly another word or a name, spelled the same")
    return None


_NOUNS = BuiltinList(
    name="@ru-nouns",
    summary=caption("Russian common nouns in their base form"),
    roles=("accepted",),
    candidates=_nouns,
    objection=_not_a_noun,
    absence=_absence,
)
_COMMON = BuiltinList(
    name="@ru-common",
    summary=caption("familiar Russian nouns"),
    roles=("familiar",),
    parent=_NOUNS,
    objection=_unfamiliar,
)
_ISOGRAMS = BuiltinList(
    name="@ru-isograms",
    summary=caption("Russian word forms with no repeated letter"),
    roles=("isograms",),
    candidates=_isograms,
    absence=_isogram_absence,
)
_FORMS = BuiltinList(
    name="@ru-forms",
    summary=caption("Russian word forms in use, for anagrams"),
    roles=(),
    candidates=_forms_in_use,
    objection=_coarse,
    absence=_form_absence,
)
LISTS = (_NOUNS, _COMMON, _ISOGRAMS, _FORMS)
