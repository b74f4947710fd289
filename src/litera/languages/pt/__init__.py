"""Portuguese: spaCy's table. simplemma's may hold FreeLing's Portuguese, which is under the GPL."""

import re
from functools import partial

from litera.languages.families import Families, Shares, Source
from litera.languages.lemma_tables import spacy_pairs
from litera.languages.lemmatized import Lemmatized

_VERB_ONLY = re.compile(".*([ai]d[ao]|mo|[aei]r[ae]|sse|ste|ava|ria|[^aeo])")


_PLURALS = (("al", "ais"), ("el", "eis"), ("ol", "óis"), ("ão", "ões"), ("r", "res"), ("m", "ns"))


def _add_nouns(families: Families, shares: Shares) -> None:
    """The table lacks many nouns, or files them under a verb. A common plural tells them."""
    listed = {form: lemma for lemma, family in families.items() for form in family}
    for word in [word for word, share in shares.items() if share > 1e-6 and word.isalpha()]:
        old, new = next((pair for pair in _PLURALS if word.endswith(pair[0])), ("", "s"))
        plural = word.removesuffix(old) + new
        is_verbs = listed.get(word, "").endswith(("ar", "er", "ir"))
        is_free = word not in listed or (is_verbs and not _VERB_ONLY.fullmatch(word))
        if is_free and shares.get(plural, 0) > shares[word] / 12:
            families.setdefault(word, set()).update((word, plural))


_SOURCE = Source(
    pairs=partial(spacy_pairs, "pt_lemma_lookup"),
    regroup=_add_nouns,
    noun_suffixes=("ção", "dade", "ismo"),
    plurals=("s", "es"),
    adverb_suffixes=("mente",),
)
_WORDS = Lemmatized("pt", _SOURCE, familiar_zipf=3.3)
LISTS, MORPHOLOGY = _WORDS.lists, _WORDS.morphology
