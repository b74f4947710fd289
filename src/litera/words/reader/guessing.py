"""Guessing a list's language from its letters."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.language import DEFAULT_LANGS, language, language_codes
from litera.words.reader.entries import sample, share
from litera.words.tiles import nfc

# The jobs' default languages win where the letters leave doubt: CAFÉ makes no list French.
_USUAL = tuple(dict.fromkeys(DEFAULT_LANGS.values()))
_USUAL_BONUS = 12
_LOG_FOREIGN_LETTER = math.log(1e-5)
_NEARLY_ALL = 0.98
_FEWEST_TELLING_WORDS = 3


def guess_language(texts: Sequence[str], among: Iterable[str | None] = ()) -> str | None:
    """None where no built-in alphabet spells any of them."""
    words = [text[:100] for text in sample(texts)]
    shares = {
        lang: playable_share(words, Alphabet.of(lang))
        for lang in map(str, among or language_codes())
    }
    best = max(shares.values())
    if not best:
        return None
    letters = Counter(filter(str.isalpha, nfc("".join(words))))

    def fit(lang: str) -> float:
        known = _log_shares(lang)
        likelihood = sum(
            count * known.get(letter.lower()[0], _LOG_FOREIGN_LETTER)
            for letter, count in letters.items()
        )
        return likelihood + _USUAL_BONUS * (lang in _USUAL)

    fittest = max((lang for lang in shares if shares[lang] >= best / 2), key=fit)
    usual = next((lang for lang in _USUAL if shares.get(lang, 0) >= _NEARLY_ALL * best), None)
    return usual if usual and not _needs_tiles_of(fittest, usual, words) else fittest


def _needs_tiles_of(lang: str, usual: str, words: Sequence[str]) -> bool:
    """Spanish without accents is spelled like English, but for the one word in a hundred with Ñ."""
    alphabet, shared = Alphabet.of(lang), Alphabet.of(usual).tiles
    own = [number for number, tile in enumerate(alphabet.tiles) if tile not in shared]
    holding = sum(not set(code).isdisjoint(own) for code in alphabet.scan_all(words))
    return holding >= _FEWEST_TELLING_WORDS


def playable_share(texts: Sequence[str], alphabet: Alphabet) -> float:
    return share([code and FOREIGN not in code for code in alphabet.scan_all(sample(texts))])


@cache
def _log_shares(lang: str) -> Mapping[str, float]:
    counts = re.findall(r"(\w)(\d+)", language(lang).letter_shares)
    return {letter: math.log(int(count) / 10_000) for letter, count in counts}
