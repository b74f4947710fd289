"""English word forms."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache

from litera.files.cache import package_folder
from litera.words.language import Morphology

# Each regular ending, and what it takes the place of.
_ENDINGS = (
    *(("s", ""), ("es", ""), ("ies", "y")),
    *(("ed", ""), ("ed", "e"), ("ied", "y"), ("ing", ""), ("ing", "e")),
)


def base_forms(word: str) -> frozenset[str]:
    """The other words that this lower-case word is an inflection of: SAW gives SEE."""
    listed = listed_lemmas().get(word)
    if listed is not None:
        return listed - {word}
    stems = {
        word.removesuffix(ending) + restored
        for ending, restored in _ENDINGS
        if word.endswith(ending) and not word.endswith("ss")
    }
    return frozenset(stem for stem in stems if len(stem) > 2 and stem in stems_by_form())


@cache
def stems_by_form() -> Mapping[str, str]:
    """Each form of the dictionary, with its stem. A stem of its own wins."""
    from litera.words.reader.hunspell import stems_with_forms

    dic = package_folder("spylls") / "hunspell/data/en/en_US.dic"
    families = list(stems_with_forms(str(dic), suggested_only=True))
    derived = {form: stem for stem, forms in families for form in forms}
    return derived | {stem: stem for stem, _ in families}


@cache
def listed_lemmas() -> Mapping[str, frozenset[str]]:
    import gzip

    # Importing lemminflect would load its neural models, which its table does not need.
    table = package_folder("lemminflect") / "resources/lemma_lu.csv.gz"
    lemmas: dict[str, frozenset[str]] = {}
    for row in gzip.decompress(table.read_bytes()).decode().splitlines():
        word, _, bases = row.split(",")
        lemmas[word] = lemmas.get(word, frozenset()).union(bases.split("/"))
    return lemmas


def _lemmas(word: str) -> set[str]:
    return {word, *base_forms(word)}


def _forms(lemma: str) -> set[str]:
    regular = {
        lemma.removesuffix(restored) + ending
        for ending, restored in _ENDINGS
        if lemma.endswith(restored)
    }
    # SAW has forms of its own, though it is a form of SEE.
    is_lemma = not base_forms(lemma) or len(_listed_forms().get(lemma, ())) > 1
    return regular.union(_listed_forms().get(lemma, ()), [lemma]) if is_lemma else set()


@cache
def _listed_forms() -> Mapping[str, list[str]]:
    forms = defaultdict(list)
    for form, lemmas in listed_lemmas().items():
        for lemma in lemmas:
            forms[lemma].append(form)
    return forms


MORPHOLOGY = Morphology(lemmas=_lemmas, forms=_forms)
