"""Spanish: simplemma's table."""

import re
from functools import partial

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import simplemma_pairs
from litera.languages.lemmatized import Lemmatized

_WITH_PRONOUNS = re.compile("(.+?(?:r|ndo))(?=.)(?:me|te|se|nos)?(?:l[aeo]s?)?")
_UNSTRESSED = str.maketrans("áé", "ae")


def _attach_pronouns(families: Families, shares: Shares) -> None:
    """The table has few infinitives and gerunds with pronouns. Take the texts': VERLOS, DÁNDOLE."""
    verbs = {
        form: lemma
        for lemma, family in families.items()
        if lemma.endswith(("ar", "er", "ir", "ír"))
        for form in family
        if form.endswith(("r", "ndo")) and any(each.endswith("ndo") for each in family)
    }
    for word, share in shares.items():
        match = share > 5e-8 and _WITH_PRONOUNS.fullmatch(word)
        if match and (lemma := verbs.get(match[1].translate(_UNSTRESSED))):
            families[lemma].add(word)


_SOURCE = Source(
    pairs=partial(simplemma_pairs, "es"),
    regroup=_attach_pronouns,
    plurals=("s", "es"),
    adverb_suffixes=("mente",),
)
_WORDS = Lemmatized("es", _SOURCE, familiar_zipf=3.35)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
