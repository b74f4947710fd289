"""French: simplemma's table and spaCy's, which add adverbs and more lemmas of a form."""

from litera.languages.families import Source
from litera.languages.lemma_tables import Pairs, Wanted, simplemma_pairs, spacy_pairs, spacy_table
from litera.languages.lemmatized import Lemmatized


def _pairs(wanted: Wanted) -> Pairs:
    yield from simplemma_pairs("fr", wanted)
    yield from spacy_pairs("fr_lemma_lookup", wanted)
    yield from ((word, word) for word in filter(wanted, spacy_table("fr_lemma_index")["adv"]))


_SOURCE = Source(pairs=_pairs, plurals=("s",), adverb_suffixes=("ement",))
_WORDS = Lemmatized("fr", _SOURCE, familiar_zipf=3.3)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
