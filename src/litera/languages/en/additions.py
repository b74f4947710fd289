"""Words that Hunspell's en_US lacks: British spellings, and newer or rarer words."""

import re

from litera.languages.en.morphology import listed_lemmas, stems_by_form
from litera.words.blocklists import labelled

# Zipf 2.3. Below it, most of what only simplemma knows is a name, a code or a misspelling.
_LEAST_SHARE = 2e-7

# A part of an American spelling, and the British for it.
_BRITISH = [
    (re.compile(american), british)
    for american, british in (
        (r"(?<=\w\w)or", "our"),
        (r"(?<=\w[bght])er(?=s?$)", "re"),
        (r"(?<=\w[bt])er(?=ed$|ing$)", "r"),
        (r"(?<=\w\w[iy])z(?=[eia])", "s"),
        (r"(?<=\w\w[aeiou])l(?=ed$|ing|ers?$|ors?$|ous|ists?$)", "ll"),
        (r"(?<=\w\wen)s(?=es?$|eless)", "c"),
        (r"(?<=\wog)(?=s?$)", "ue"),
        (r"(?<=^gr)a(?=y)", "e"),
        (r"(?<=mo)(?=l[dt])", "u"),
        (r"(?<=sul)f", "ph"),
        (r"(?<=^s)k(?=ept)", "c"),
        (r"(?<=pl)ow", "ough"),
    )
]


def additions() -> set[str]:
    """Those of simplemma's words that respell an American one, are in lemminflect's table or are
    frequent, with their plurals. Its dictionary holds too much junk to be the only witness."""
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory
    from wordfreq import get_frequency_dict

    american, shares = stems_by_form(), get_frequency_dict("en")
    british = {
        part.sub(spelling, form)
        for form, stem in american.items()
        if stem.islower()
        for part, spelling in _BRITISH
    }
    lemmas = {
        word: lemma
        for word, lemma in DefaultDictionaryFactory().get_dictionary("en").items()
        if word in shares and word.isalpha() and word.islower() and word not in american
    }

    def has_witness(word: str) -> bool:
        is_name = word.title() in american or word.upper() in american
        is_known = word in listed_lemmas() or shares[word] >= _LEAST_SHARE
        return word in british or (is_known and not is_name and len(word) > 2)

    refused = labelled("en", "junk") | labelled("en", "never")
    found = set(filter(has_witness, lemmas.keys() - refused))
    plurals = {word + "s" for word in found if lemmas.get(word + "s") == word}
    return found | plurals
