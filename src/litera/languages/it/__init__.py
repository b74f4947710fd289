"""Italian: simplemma's table, and Morph-it! from spaCy's, which have a table a part of speech."""

from litera.languages.families import Source
from litera.languages.lemma_tables import Pairs, Wanted, simplemma_pairs, spacy_pairs
from litera.languages.lemmatized import Lemmatized


def _pairs(wanted: Wanted) -> Pairs:
    yield from simplemma_pairs("it", wanted)
    for part in ("noun", "adj", "verb", "adv", "adp", "aux", "det", "num", "pron", "other"):
        yield from spacy_pairs(f"it_lemma_lookup_{part}", wanted)


_SOURCE = Source(
    pairs=_pairs, noun_suffixes=("ità", "età", "rtà", "ltà"), adverb_suffixes=("mente",)
)
_WORDS = Lemmatized("it", _SOURCE, familiar_zipf=3.35)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
