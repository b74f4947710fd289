"""Spanish: simplemma's table."""

from functools import partial

from litera.languages.families import Families as Families
from litera.languages.families import Shares as Shares
from litera.languages.families import Source
from litera.languages.lemma_tables import Pairs as Pairs
from litera.languages.lemma_tables import Wanted as Wanted
from litera.languages.lemma_tables import simplemma_pairs
from litera.languages.lemma_tables import spacy_pairs as spacy_pairs
from litera.languages.lemma_tables import spacy_table as spacy_table
from litera.languages.lemmatized import Lemmatized

_SOURCE = Source(
    pairs=partial(simplemma_pairs, "es"), plurals=("s", "es"), adverb_suffixes=("mente",)
)
_WORDS = Lemmatized("es", _SOURCE, familiar_zipf=3.35)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
