"""Guessing a legacy encoding: the one under which the letters best fit some language.

Membership alone cannot tell KOI8-R from cp1251, since both fill the same bytes with Russian
letters; their frequencies can.
"""

import math
import re
from collections import Counter
from itertools import pairwise

from litera.files.letter_shares import log_share

_CYRILLIC, _WESTERN, _CENTRAL = ("ru", "uk"), ("en", "fr", "it", "de", "es"), ("pl", "cs")
# Each encoding's languages, and the evidence (a log likelihood) that it needs to beat the usual.
_CANDIDATES = {
    "cp1252": (_WESTERN, 0),
    "cp1251": (_CYRILLIC, 0),
    "cp1250": (_CENTRAL, 1),
    "cp1254": (("tr",), 1),
    "cp1253": (("el",), 2),
    "koi8-r": (("ru",), 2),
    "koi8-u": (("uk",), 3),
    "cp866": (("ru",), 2),
    "iso8859-2": (_CENTRAL, 2),
    "iso8859-7": (("el",), 3),
    "iso8859-15": (("fr",), 3),
    "iso8859-5": (_CYRILLIC, 5),
    "mac-cyrillic": (_CYRILLIC, 5),
    "mac-roman": (_WESTERN, 5),
    "cp850": (_WESTERN, 5),
    "cp852": (_CENTRAL, 5),
}
_NOT_LATIN = {*_CYRILLIC, "el"}
_PUNCTUATION = "«»„“”‘’–—…№°·•\u00a0"
_LOG_PUNCTUATION, _LOG_SYMBOL = math.log(1e-3), math.log(1e-7)
_GIVEN_LANGUAGE_BONUS = 8
# A Russian or Greek letter hardly ever touches a Latin one, nor a small letter a capital.
_LOWER_THEN_UPPER = re.compile("[а-яё][А-ЯЁ]")
_MIXED_SCRIPT_COST = 10
_SAMPLE_BYTES = 2**17


def guess_legacy_encoding(data: bytes, lang: str | None) -> str:
    sample = _telling_sample(data)
    counts = Counter(sample)
    mixed = len(re.findall(rb"[A-Za-z][\xc0-\xff]|[\xc0-\xff][A-Za-z]", sample))
    lone = re.findall(rb"(?<![\x80-\xffA-Za-z])[\x80-\xff](?![\x80-\xffA-Za-z])", sample)[:200]

    def fit(encoding: str) -> float:
        langs, handicap = _CANDIDATES[encoding]
        chars = {bytes([byte]).decode(encoding, "replace"): n for byte, n in counts.items()}
        best = max(
            sum(n * _log_chance(char, each) for char, n in chars.items())
            + _GIVEN_LANGUAGE_BONUS * (each == lang)
            - _MIXED_SCRIPT_COST * mixed * (each in _NOT_LATIN)
            for each in langs
        )
        best -= _MIXED_SCRIPT_COST * len(
            _LOWER_THEN_UPPER.findall(sample.decode(encoding, "replace"))
        )
        return best - handicap + _alphabet_runs(b"".join(lone).decode(encoding, "replace"))

    return max(_CANDIDATES, key=fit)


def _telling_sample(data: bytes) -> bytes:
    """From the line of the first byte that is not ASCII; in parts, since lists are sorted."""
    first = re.search(rb"[\x80-\xff]", data)
    start = max(0, first.start() - 40) if first else 0
    step = max((len(data) - start) // 16, _SAMPLE_BYTES // 16)
    return b"".join(data[at : at + _SAMPLE_BYTES // 16] for at in range(start, len(data), step))


def _log_chance(char: str, lang: str) -> float:
    if char.isascii():
        return log_share("en" if lang in _NOT_LATIN else lang, char) if char.isalpha() else 0.0
    if char.isalpha():
        return log_share(lang, char)
    return _LOG_PUNCTUATION if char in _PUNCTUATION else _LOG_SYMBOL


def _alphabet_runs(letters: str) -> int:
    """A bag's file has each letter once, so only their order tells its encoding."""
    return sum(a.isalpha() and ord(b) - ord(a) == 1 for a, b in pairwise(letters.lower()))
