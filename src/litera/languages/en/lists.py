"""The English lists."""

import re
from collections.abc import Iterator
from functools import cache

from litera.languages.en.additions import additions
from litera.languages.en.morphology import base_forms, listed_lemmas, stems_by_form
from litera.messages import Message, caption
from litera.progress import Progress
from litera.words.blocklists import labelled
from litera.words.builtin import BuiltinList, form_of, too_rare
from litera.words.editions import edition

FAMILIAR_ZIPF = 2.9

_ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_VOWEL = re.compile("[aeiouy]")
_W_AS_VOWEL = re.compile("[^aeiouy]+w[^aeiouy]+")


def _accepted_candidates(stage: str, progress: Progress) -> Iterator[str]:
    progress(stage, 0, 1)
    yield from (form for form, stem in stems_by_form().items() if stem.islower() and form.isalpha())
    if edition() > 1:
        yield from labelled("en", "words")
        yield from additions()


def _absence(word: str) -> Message:
    if any(spelling in stems_by_form() for spelling in (word.title(), word.upper())):
        return caption("is in the dictionary only with a capital, as a name or an abbreviation")
    return caption("is not in Hunspell's en_US dictionary")


def _not_a_word(word: str, zipf: float) -> Message | None:
    if word in labelled("en", "words"):
        return None
    stem = stems_by_form().get(word, word)
    if _ROMAN_NUMERAL.fullmatch(word):
        return caption("is a Roman numeral")
    is_bare = len(word) == 1 or not _VOWEL.search(word) or (len(stem) == 1 and word == stem + "s")
    is_junk = is_bare or word in labelled("en", "junk")
    return caption("is an abbreviation or a fragment") if is_junk else None


def _unfamiliar(word: str, zipf: float) -> Message | None:
    if word in labelled("en", "familiar"):
        return None
    if zipf < FAMILIAR_ZIPF:
        return too_rare(zipf, FAMILIAR_ZIPF)
    if word in labelled("en", "unfamiliar") or not _VOWEL.search(word):
        return caption("is mostly a name, slang or a clipping")
    if word not in stems_by_form():
        return caption("is not in Hunspell's en_US dictionary")
    bases = base_forms(word)
    # SAW and BUILDING are words in their own right, which their plurals show.
    stands_alone = word in listed_lemmas().get(word, ()) and not word.endswith(("s", "ed"))
    if (
        bases
        and not (stands_alone and word + "s" in stems_by_form())
        and word not in labelled("en", "bases")
    ):
        return form_of(min(bases))
    return None


@cache
def _webster() -> frozenset[str]:
    """The lower-case words of Webster's Second, but for the shortest, which are mostly letters."""
    from english_words import get_english_words_set

    words = get_english_words_set(["web2"])
    return frozenset(word for word in words if len(word) > 2 and word.islower() and word.isalpha())


def _rare_candidates(stage: str, progress: Progress) -> Iterator[str]:
    yield from _accepted_candidates(stage, progress)
    yield from _webster() if edition() > 1 else ()


def _not_a_rare_word(word: str, zipf: float) -> Message | None:
    is_welsh = edition() > 1 and _W_AS_VOWEL.fullmatch(word) and word in _webster()
    return None if is_welsh else _not_a_word(word, zipf)


_ALL = BuiltinList(
    name="@en-all",
    summary=caption("accepted English words"),
    roles=("accepted",),
    candidates=_accepted_candidates,
    objection=_not_a_word,
    absence=_absence,
)
_COMMON = BuiltinList(
    name="@en-common",
    summary=caption("familiar English base forms"),
    roles=("familiar",),
    parent=_ALL,
    objection=_unfamiliar,
)
_RARE = BuiltinList(
    name="@en-rare",
    summary=caption("accepted and rare English words, for pangrams"),
    roles=("isograms",),
    candidates=_rare_candidates,
    objection=_not_a_rare_word,
    absence=lambda word: caption("is neither in @en-all nor in Webster's Second in lower case"),
)
LISTS = (_ALL, _COMMON, _RARE)
