"""German: simplemma's table."""

import re
from functools import partial

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import simplemma_pairs
from litera.languages.lemmatized import Lemmatized

_PARTICIPLE = re.compile("(ab|an|auf|aus|ein|mit|nach|um|vor|zu)?ge.{3,}t")


def _is_form(lemma: str, families: Families, shares: Shares) -> bool:
    """The table has lemmas such as GEKLEBT, FÄHIGE and KARTEN."""
    word = lemma.casefold()
    adjective = re.sub("e[rs]?$", "", lemma.lower())
    is_declined = adjective != lemma.lower() and adjective + "em" in families.get(adjective, ())
    is_plural = lemma.istitle() and lemma.endswith("en") and lemma[:-1] in families
    return (
        bool(_PARTICIPLE.fullmatch(lemma))
        or (is_declined and shares.get(adjective.casefold(), 0) > shares.get(word, 0) / 3)
        or (is_plural and shares.get(word[:-1], 0) > shares.get(word, 0) / 3)
    )


_SOURCE = Source(pairs=partial(simplemma_pairs, "de"), capitalises_nouns=True, is_form=_is_form)
_WORDS = Lemmatized("de", _SOURCE, familiar_zipf=3.4)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
