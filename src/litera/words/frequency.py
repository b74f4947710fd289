"""How common words are, on the Zipf scale: log10 of a word's uses in a billion words."""

import math
from array import array
from collections.abc import Iterator, Sequence

from litera.files import cached_bytes
from litera.files.cache import package_stamp
from litera.words.alphabet import Code, alike_table, is_word_form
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
        shares = _corpus_shares(lexicon)
        hidden = _hidden_shares(lexicon, shares)
        totals = (shares.get(code, 0) + hidden.get(code, 0) for code in lexicon.codes)
        return array("d", [round(_zipf(total), 2) for total in totals]).tobytes()

    key = [
        language(lexicon.alphabet.lang).unlabelled_stamp,
        package_stamp("wordfreq"),
        repr(lexicon.alphabet),
    ]
    return array("d", cached_bytes("zipf", [*key, lexicon.packed], build))


def _corpus_shares(lexicon: Lexicon) -> dict[Code, float]:
    """Spellings that the alphabet writes alike, such as CÔTE and CÔTÉ, add up. So do those
    with Ё and Е, for a list that never writes Ё."""
    alphabet, packed = lexicon.alphabet, lexicon.packed
    same = alike_table(alphabet)
    shares: dict[Code, float] = dict.fromkeys(lexicon.codes, 0)
    shares.update((code.translate(same), 0) for code in lexicon.codes)
    if any(tile != same[tile] and tile in packed for tile in range(len(alphabet))):
        same = bytes(range(256))
    for centibels, words in enumerate(_frequency_bands(str(alphabet.lang))):
        share = 10 ** (-centibels / 100)
        for code in alphabet.scan_all(words):
            if (code := code.translate(same)) in shares:
                shares[code] += share
    return shares


def _frequency_bands(lang: str) -> Iterator[list[str]]:
    """wordfreq's list, a centibel at a time. Its own reader keeps all of it in memory for good,
    which for Russian is over 100 MB."""
    import gzip

    from msgpack import Unpacker
    from wordfreq import available_languages

    with gzip.open(available_languages()[lang]) as stream:
        bands = Unpacker(stream)
        bands.read_array_header()
        bands.skip()  # The format's name and version.
        yield from bands


def _hidden_shares(lexicon: Lexicon, shares: dict[Code, float]) -> dict[Code, float]:
    """What each word is owed from the spelling that texts use for it: ЁЖИК from ЕЖИК."""
    alphabet, hidden = lexicon.alphabet, {}
    same = alike_table(alphabet)
    for code in lexicon.codes:
        if (plain := code.translate(same)) != code and (share := shares.get(plain)):
            cap = _MAX_HIDDEN * shares.get(code, 0) if is_word_form(plain, alphabet) else share
            hidden[code] = min(share, cap)
    return hidden


def _zipf(share: float) -> float:
    return max(0.0, math.log10(share) + 9) if share > 0 else 0.0
