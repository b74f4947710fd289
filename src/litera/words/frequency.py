"""How common words are, on the Zipf scale: log10 of a word's uses in a billion words."""

import math
from array import array
from collections.abc import Sequence

from litera.files import cached_bytes
from litera.files.cache import package_stamp
from litera.words.alphabet import Alphabet, Code, alike_table
from litera.words.language import language
from litera.words.lexicon import Lexicon

# Texts write ё as е four times in five, which bounds what ЛЁТ may take from ЛЕТ.
_MAX_HIDDEN = 4
# Scores are spread over the range of everyday Zipf values.
_SCORE_SPAN = 6


def zipf_of(lexicon: Lexicon) -> Sequence[float] | None:
    """By id: from the list's own counts or Zipf values, else from wordfreq, else from its scores.

    An unknown word has 0. None is for a list with no numbers in an alphabet with no language.
    """
    weights, kind = lexicon.weights, lexicon.weight_kind
    if weights is not None and kind == "zipf":
        return weights
    if weights is not None and kind == "count" and (most := max(weights, default=0)) > 0:
        total = sum(max(weight, 0) / most for weight in weights)
        return array("d", [_zipf(weight / most / total) for weight in weights])
    if lexicon.alphabet.lang is not None:
        return corpus_zipfs(lexicon)
    if weights is None:
        return None
    least, most = min(weights, default=0), max(weights, default=0)
    span = (most / 2 - least / 2) or 1
    return array("d", [(weight / 2 - least / 2) / span * _SCORE_SPAN for weight in weights])


def corpus_zipfs(lexicon: Lexicon) -> Sequence[float]:
    """From wordfreq alone, for an alphabet with a language."""

    def build() -> bytes:
        shares = _corpus_shares(lexicon.alphabet, lexicon.packed)
        hidden = _hidden_shares(lexicon, shares)
        totals = (shares.get(code, 0) + hidden.get(code, 0) for code in lexicon.codes)
        return array("d", [round(_zipf(total), 2) for total in totals]).tobytes()

    key = [
        language(lexicon.alphabet.lang).unlabelled_stamp,
        package_stamp("wordfreq"),
        repr(lexicon.alphabet),
    ]
    return array("d", cached_bytes("zipf", [*key, lexicon.packed], build))


def _corpus_shares(alphabet: Alphabet, packed: bytes) -> dict[Code, float]:
    """Spellings that the alphabet writes alike, such as CÔTE and CÔTÉ, add up. So do those
    with Ё and Е, for a list that never writes Ё."""
    from wordfreq import get_frequency_list

    same = alike_table(alphabet)
    if any(tile != same[tile] and tile in packed for tile in range(len(alphabet))):
        same = bytes(range(256))
    shares: dict[Code, float] = {}
    for centibels, words in enumerate(get_frequency_list(str(alphabet.lang))):
        share = 10 ** (-centibels / 100)
        for code in alphabet.scan_all(words):
            code = code.translate(same)
            shares[code] = shares.get(code, 0) + share
    return shares


def _hidden_shares(lexicon: Lexicon, shares: dict[Code, float]) -> dict[Code, float]:
    """What each word is owed from the spelling that texts use for it: ЁЖИК from ЕЖИК."""
    alphabet, hidden = lexicon.alphabet, {}
    same, morphology = alike_table(alphabet), language(alphabet.lang).morphology
    has_form = morphology and morphology.has_form
    for code in lexicon.codes:
        if (plain := code.translate(same)) != code and (share := shares.get(plain)):
            is_other_word = has_form and has_form(alphabet.lowercase(alphabet.spell(plain)))
            cap = _MAX_HIDDEN * shares.get(code, 0) if is_other_word else share
            hidden[code] = min(share, cap)
    return hidden


def _zipf(share: float) -> float:
    return max(0.0, math.log10(share) + 9) if share > 0 else 0.0
