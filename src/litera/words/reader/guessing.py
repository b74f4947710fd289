"""Guessing a list's language: how much of it each one spells, knows, or could have made."""

import math
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, pairwise
from typing import NamedTuple

from litera.errors import InputError
from litera.files.cache import cached, code_digest, package_stamp
from litera.words.alphabet import FOREIGN, WORD_END, Alphabet
from litera.words.language import DEFAULT_LANGS, language_codes
from litera.words.lexicon import pack
from litera.words.reader.samples import sample, share
from litera.words.tiles import lower_partner, nfc, script_of

_KNOWN_WORDS = 20_000
# An alphabet that spells less than this share of what the best one does is no rival to it.
_RIVAL_SHARE = 0.8
# These are log likelihoods. The jobs' default languages start ahead, and no one word costs a
# language much: NOTE and CAFÉ make no list French.
_HEAD_START = 10
_MOST_A_WORD_COSTS = 8
_UNSEEN_PAIR = -10
_TELLING_WORDS = 250
# Any long list has a few borrowed words, whose letters are no part of its alphabet.
_RAREST_LETTER = 1e-4


class _Vocabulary(NamedTuple):
    """A language's commonest words in that order, and the log chance of a tile after another."""

    alphabet: Alphabet
    packed: bytes
    pairs: Mapping[tuple[int, int], float]


def guess_language(texts: Sequence[str], among: Iterable[str | None] = ()) -> str | None:
    """None where no built-in alphabet spells any of them."""
    words = [text[:100] for text in sample(texts)]
    langs = map(str, among or language_codes())
    spelled = {lang: playable_share(words, Alphabet.of(lang)) for lang in langs}
    rivals = [lang for lang in spelled if spelled[lang] >= _RIVAL_SHARE * max(spelled.values()) > 0]
    if len(rivals) < 2:
        return next(iter(rivals), None)
    words = words[:: len(words) // _TELLING_WORDS + 1]
    scores = {lang: float(_HEAD_START * (lang in DEFAULT_LANGS.values())) for lang in rivals}
    for chances in zip(*(_log_chances(words, lang) for lang in rivals), strict=True):
        for lang, chance in zip(rivals, chances, strict=True):
            scores[lang] += max(chance - max(chances), -_MOST_A_WORD_COSTS)
    return max(rivals, key=scores.__getitem__)


def playable_share(texts: Sequence[str], alphabet: Alphabet) -> float:
    return share([code and FOREIGN not in code for code in alphabet.scan_all(sample(texts))])


def known_share(texts: Sequence[str], lang: str | None) -> float:
    """The share of common words of this language among the texts; 0 with no language."""
    return share([rank < _KNOWN_WORDS for rank in ranks(sample(texts), lang)]) if lang else 0


def ranks(words: Sequence[str], lang: str) -> list[int]:
    """Each word's place among the language's commonest, from 0. An unknown one comes after all."""
    alphabet, packed, _ = _vocabulary(lang)
    wanted = set(codes := alphabet.scan_all(words))
    found = {code: rank for rank, code in enumerate(packed.split(WORD_END)[:-1]) if code in wanted}
    return [found.get(code, _KNOWN_WORDS) for code in codes]


def fitting_alphabet(words: Sequence[str]) -> Alphabet | None:
    """The letters that the words use, if they make an alphabet that spells most of them."""
    counts = Counter(nfc("".join(words)).replace("İ", "i"))
    uses = Counter[str]()
    for char, count in counts.items():
        uses[lower_partner(char).replace("ς", "σ")] += count
    scripts = Counter(script_of(word) for word in sample(words))
    letters = [
        char
        for char in sorted(uses)
        if uses[char] > _RAREST_LETTER * uses.total()
        and unicodedata.name(char, "").startswith(max(scripts, key=scripts.__getitem__) or "?")
    ]
    with suppress(InputError):
        alphabet = Alphabet.from_letters("".join(f"[{letter}]" for letter in letters))
        if playable_share(words, alphabet) > 0.5:
            return alphabet
    return None


def _log_chances(words: Sequence[str], lang: str) -> list[float]:
    """Of each word: by Zipf's law if it is known, and else as a chain of tiles."""
    alphabet, _, pairs = _vocabulary(lang)
    return [
        -math.log(10 * (rank + 10))
        if rank < _KNOWN_WORDS
        else sum(pairs.get(pair, _UNSEEN_PAIR) for pair in pairwise(WORD_END + code + WORD_END))
        for code, rank in zip(alphabet.scan_all(words), ranks(words, lang), strict=True)
    ]


@cache
def _vocabulary(lang: str) -> _Vocabulary:
    alphabet = Alphabet.of(lang, "fold")

    def build() -> tuple[bytes, Mapping[tuple[int, int], float]]:
        from wordfreq import available_languages, iter_wordlist

        listed = iter_wordlist(lang, "small") if lang in available_languages("small") else ()
        codes = alphabet.scan_all([*islice(listed, 2 * _KNOWN_WORDS)])
        packed = pack([*dict.fromkeys(c for c in codes if FOREIGN not in c)][:_KNOWN_WORDS])
        tiles, pairs = Counter(packed), Counter(pairwise(packed))
        return packed, {pair: math.log(count / tiles[pair[0]]) for pair, count in pairs.items()}

    key = [code_digest("words/reader/guessing.py"), package_stamp("wordfreq")]
    return _Vocabulary(
        alphabet, *cached(f"commonest-{lang}", [*key, alphabet.tiles, alphabet.rewrites], build)
    )
