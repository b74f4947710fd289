"""The English lists: Hunspell's en_US from spylls, with base forms from lemminflect."""

import gzip
import re
from collections.abc import Iterator, Mapping
from functools import cache

from litera.files.cache import package_folder
from litera.progress import Progress
from litera.words.blocklists import labelled
from litera.words.derivation import Derivation
from litera.words.reader.hunspell import stems_with_forms

FAMILIAR_ZIPF = 2.9

_ROMAN_NUMERAL = re.compile(r"c{0,3}(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_VOWEL = re.compile("[aeiouy]")


def base_forms(word: str) -> frozenset[str]:
    """The other words that this lower-case word is an inflection of: SAW gives SEE."""
    listed = _lemmas().get(word)
    if listed is not None:
        return listed - {word}
    endings = (("s", ""), ("es", ""), ("ies", "y"), ("ed", ""), ("ed", "e"), ("ied", "y"))
    endings_of_verbs = (("ing", ""), ("ing", "e"))
    stems = {
        word.removesuffix(ending) + restored
        for ending, restored in (*endings, *endings_of_verbs)
        if word.endswith(ending) and not word.endswith("ss")
    }
    return frozenset(stem for stem in stems if len(stem) > 2 and stem in _forms())


@cache
def _forms() -> Mapping[str, str]:
    """Each form of the dictionary, with its stem. A stem of its own wins."""
    dic = package_folder("spylls") / "hunspell/data/en/en_US.dic"
    families = list(stems_with_forms(str(dic), suggested_only=True))
    derived = {form: stem for stem, forms in families for form in forms}
    return derived | {stem: stem for stem, _ in families}


@cache
def _lemmas() -> Mapping[str, frozenset[str]]:
    # Importing lemminflect would load its neural models, which its table does not need.
    table = package_folder("lemminflect") / "resources/lemma_lu.csv.gz"
    lemmas: dict[str, frozenset[str]] = {}
    for row in gzip.decompress(table.read_bytes()).decode().splitlines():
        word, _, bases = row.split(",")
        lemmas[word] = lemmas.get(word, frozenset()).union(bases.split("/"))
    return lemmas


def _accepted_candidates(stage: str, progress: Progress) -> Iterator[str]:
    progress(stage, 0, 1)
    return (form for form, stem in _forms().items() if stem.islower() and form.isalpha())


def _absence(word: str) -> str:
    if any(spelling in _forms() for spelling in (word.title(), word.upper())):
        return "is in the dictionary only with a capital, as a name or an abbreviation"
    return "is not in Hunspell's en_US dictionary"


def _not_a_word(word: str, zipf: float) -> str | None:
    if word in labelled("en", "words"):
        return None
    stem = _forms().get(word, word)
    if _ROMAN_NUMERAL.fullmatch(word):
        return "is a Roman numeral"
    is_bare = len(word) == 1 or not _VOWEL.search(word) or (len(stem) == 1 and word == stem + "s")
    return "is an abbreviation or a fragment" if is_bare or word in labelled("en", "junk") else None


def _unfamiliar(word: str, zipf: float) -> str | None:
    if zipf < FAMILIAR_ZIPF:
        return f"is too rare for a grid: Zipf {zipf:.2f}, below {FAMILIAR_ZIPF}"
    if word in labelled("en", "unfamiliar") or not _VOWEL.search(word):
        return "is mostly a name, slang or a clipping"
    bases = base_forms(word)
    # SAW and BUILDING are words in their own right, which their plurals show.
    stands_alone = word in _lemmas().get(word, ()) and not word.endswith(("s", "ed"))
    if (
        bases
        and not (stands_alone and word + "s" in _forms())
        and word not in labelled("en", "bases")
    ):
        return f"is a form of {min(bases)}"
    return None


ACCEPTED = Derivation(_not_a_word, _accepted_candidates, _absence)
FAMILIAR = Derivation(_unfamiliar)
