"""Polish: simplemma's table."""

from functools import partial

from litera.languages.families import Source
from litera.languages.lemma_tables import simplemma_pairs
from litera.languages.lemmatized import Lemmatized

_SOURCE = Source(pairs=partial(simplemma_pairs, "pl"))
_WORDS = Lemmatized("pl", _SOURCE, familiar_zipf=3.45)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
