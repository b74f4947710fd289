"""Turkish: simplemma's table."""

from collections import defaultdict
from functools import partial

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import simplemma_pairs
from litera.languages.lemmatized import Lemmatized


def _name_verbs(families: Families, shares: Shares) -> None:
    """The table files a verb under its stem, GEL, but its base form is GELMEK.

    A stem that is a noun too, such as YAZ, keeps its family.
    """
    for stem in list(families):
        if infinitives := families[stem] & {stem + "mek", stem + "mak"}:
            is_noun = any(stem + plural in shares for plural in ("ları", "leri", "ların", "lerin"))
            verb = families.setdefault(min(infinitives), set())
            verb.update(infinitives if is_noun else families.pop(stem))


def _names(shares: Shares) -> list[str]:
    """The table has names in lower case, but texts part them from their endings: Ankara'da."""
    parted: defaultdict[str, float] = defaultdict(float)
    for word, share in shares.items():
        if "'" in word:
            parted[word.partition("'")[0]] += share
    return [word for word, share in parted.items() if share > shares.get(word, 0) / 20]


_SOURCE = Source(
    pairs=partial(simplemma_pairs, "tr"), regroup=_name_verbs, names=_names, least_forms=5
)
_WORDS = Lemmatized("tr", _SOURCE, familiar_zipf=3.0)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
