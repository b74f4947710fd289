"""Portuguese: spaCy's table. simplemma's may hold FreeLing's Portuguese, which is under the GPL."""

import re
from functools import partial

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import spacy_pairs
from litera.languages.lemmatized import Lemmatized

_VERB_ONLY = re.compile(".*([ai]d[ao]|mo|[aei]r[ae]|sse|ste|ava|ria|[^aeo])")
_PLURALS = (("al", "ais"), ("el", "eis"), ("ol", "óis"), ("ão", "ões"), ("r", "res"), ("m", "ns"))
# What Brazil and the 1990 agreement write otherwise: a silent consonant, a stressed vowel's accent.
_SILENT = re.compile("(?<=[aeiouáéíóú])[cp](?=[cçt])")
_OPEN_BEFORE_NASAL = re.compile("[éó](?=[mn][aeiou])")
# The endings of a regular verb in -ar. Texts must have the first three.
_CONJUGATION = """
ou ando ado ar o a as amos am e es emos em ei aste aram ava avas avam ada ados adas arei ará aremos
arão aria ariam asse assem arem armos
"""
# A verb's endings that have lost their S before a pronoun, as in FALAMO-NOS.
_CLIPPED = re.compile("[aeiáêéí](r|ra|va|a|sse)?mo|[aei]r(e|de)|ávei")


def _agreed(word: str) -> str:
    """ACÇÃO is AÇÃO, and GÉNERO is GÊNERO."""
    closed = _OPEN_BEFORE_NASAL.sub(lambda vowel: {"é": "ê", "ó": "ô"}[vowel[0]], word)
    return _SILENT.sub("", closed)


def _respell(families: Families, shares: Shares) -> None:
    """The table is European and older than the agreement. Add the spellings that texts prefer."""
    for lemma, family in list(families.items()):
        for old in (lemma, *sorted(family)):
            new = _agreed(old)
            if new != old and shares.get(new, 0) > shares.get(old, 0) / 5:
                families.setdefault(_agreed(lemma), {_agreed(lemma)}).add(new)


def _is_outdated(lemma: str, families: Families, shares: Shares) -> bool:
    new = _agreed(lemma)
    return new in families and shares.get(new, 0) > shares.get(lemma, 0)


def _add_verbs(families: Families, shares: Shares) -> None:
    """The table lacks Brazil's verbs, and new ones. Their forms in the texts tell them."""
    known = {lemma.replace("ç", "c") for lemma in families} | set(families)
    for word in [word for word, share in shares.items() if share > 1e-7 and word.endswith("ar")]:
        forms = [word.removesuffix("ar") + ending for ending in _CONJUGATION.split()]
        if len(word) > 4 and word not in known and all(form in shares for form in forms[:3]):
            families[word] = {form for form in forms if form in shares}


def _add_nouns(families: Families, shares: Shares) -> None:
    """The table lacks many nouns, or files them under a verb. A common plural tells them."""
    from wordfreq import get_frequency_dict

    english = get_frequency_dict("en", "small")
    listed = {form: lemma for lemma, family in families.items() for form in family}
    for word in [word for word, share in shares.items() if share > 1e-6 and word.isalpha()]:
        old, new = next((pair for pair in _PLURALS if word.endswith(pair[0])), ("", "s"))
        plural = word.removesuffix(old) + new
        is_verbs = listed.get(word, "").endswith(("ar", "er", "ir"))
        is_new = word not in listed and len(word) > 2 and english.get(word, 0) < 4 * shares[word]
        is_free = is_new or (is_verbs and not _VERB_ONLY.fullmatch(word))
        if is_free and shares.get(plural, 0) > shares[word] / 12:
            families.setdefault(word, set()).update((word, plural))


def _drop_clipped(families: Families) -> None:
    for lemma, family in families.items():
        if lemma.endswith(("ar", "er", "ir")):
            family -= {form for form in family if _CLIPPED.fullmatch(form.removeprefix(lemma[:-2]))}


def _regroup(families: Families, shares: Shares) -> None:
    _drop_clipped(families)
    _respell(families, shares)
    _add_verbs(families, shares)
    _add_nouns(families, shares)


_SOURCE = Source(
    pairs=partial(spacy_pairs, "pt_lemma_lookup"),
    regroup=_regroup,
    is_form=_is_outdated,
    noun_suffixes=("ção", "dade", "ismo", "mento", "agem", "ência", "ância", "logia"),
    plurals=("s", "es"),
    adverb_suffixes=("mente",),
)
_WORDS = Lemmatized("pt", _SOURCE, familiar_zipf=3.3)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
