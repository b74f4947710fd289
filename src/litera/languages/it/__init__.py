"""Italian: simplemma's table, and Morph-it! from spaCy's, which have a table a part of speech."""

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import Pairs, Wanted, simplemma_pairs, spacy_pairs
from litera.languages.lemmatized import Lemmatized


def _pairs(wanted: Wanted) -> Pairs:
    yield from simplemma_pairs("it", wanted)
    for part in ("noun", "adj", "verb", "adv", "adp", "aux", "det", "num", "pron", "other"):
        yield from spacy_pairs(f"it_lemma_lookup_{part}", wanted)


def _drop_clipped(families: Families, shares: Shares) -> None:
    """The tables clip every verb as verse may. Keep what texts use: AVER, but not ZIGAN."""
    for lemma, family in families.items():
        family -= {form for form in family - {lemma} if form[-1] in "lmnr" and form not in shares}


_SOURCE = Source(
    pairs=_pairs,
    noun_suffixes=("ità", "età", "rtà", "ltà"),
    adverb_suffixes=("mente",),
    regroup=_drop_clipped,
)
_WORDS = Lemmatized("it", _SOURCE, familiar_zipf=3.35)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
