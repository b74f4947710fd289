"""Published tables of word forms, as pairs of a wanted form and its lemma."""

import gzip
import json
from collections.abc import Callable, Iterable
from typing import Any

from litera.files.cache import package_folder

Pairs = Iterable[tuple[str, str]]
Wanted = Callable[[str], bool]


def simplemma_pairs(lang: str, wanted: Wanted) -> Pairs:
    """One lemma a form. Names have their capitals."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    table = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(lang)
    return ((form, table[form]) for form in filter(wanted, table))


def spacy_table(name: str) -> Any:
    table = package_folder("spacy_lookups_data") / f"data/{name}.json.gz"
    return json.loads(gzip.decompress(table.read_bytes()))


def spacy_pairs(name: str, wanted: Wanted) -> Pairs:
    table = spacy_table(name)
    for form in filter(wanted, table):
        lemmas = table[form]
        yield from ((form, each) for each in ([lemmas] if isinstance(lemmas, str) else lemmas))
