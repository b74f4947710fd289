"""English word forms."""

import gzip
from collections.abc import Mapping
from functools import cache

from litera.files.cache import package_folder
from litera.words.language import Morphology
from litera.words.reader.hunspell import stems_with_forms


def base_forms(word: str) -> frozenset[str]:
    """The other words that this lower-case word is an inflection of: SAW gives SEE."""
    listed = listed_lemmas().get(word)
    if listed is not None:
        return listed - {word}
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
    endings_of_verbs = (("ing", ""), ("ing", "e"))
    stems = {
        word.removesuffix(ending) + restored
        for ending, restored in (*endings, *endings_of_verbs)
        if word.endswith(ending) and not word.endswith("ss")
    }
    return frozenset(stem for stem in stems if len(stem) > 2 and stem in stems_by_form())


@cache
def stems_by_form() -> Mapping[str, str]:
    """Each form of the dictionary, with its stem. A stem of its own wins."""
    dic = package_folder("spylls") / "hunspell/data/en/en_US.dic"
    families = list(stems_with_forms(str(dic), suggested_only=True))
    derived = {form: stem for stem, forms in families for form in forms}
    return derived | {stem: stem for stem, _ in families}


@cache
def listed_lemmas() -> Mapping[str, frozenset[str]]:
    # Importing lemminflect would load its neural models, which its table does not need.
    table = package_folder("lemminflect") / "resources/lemma_lu.csv.gz"
    lemmas: dict[str, frozenset[str]] = {}
    for row in gzip.decompress(table.read_bytes()).decode().splitlines():
        word, _, bases = row.split(",")
        lemmas[word] = lemmas.get(word, frozenset()).union(bases.split("/"))
    return lemmas


MORPHOLOGY = Morphology(lemmas=lambda word: {word, *base_forms(word)})
