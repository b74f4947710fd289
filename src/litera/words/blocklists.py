"""The project's own lists of words to keep out. All of them are model-labelled."""

import re
import tomllib
from functools import cache

from litera.files import cached
from litera.words.alphabet import Alphabet
from litera.words.language import language

_WITH_ENDINGS = re.compile(r"([^\s(]+)(?:\(([^)]*)\))?")


def never_used(alphabet: Alphabet) -> frozenset[str]:
    """Slurs and obscenities with their inflections. Empty in a language with no labels."""
    return _spelled("never", alphabet)


def bonus_only(alphabet: Alphabet) -> frozenset[str]:
    """Words of sex, drugs and violence: accepted from a player, but never put in a grid."""
    return _spelled("bonus_only", alphabet)


@cache
def labelled(lang: str | None, label: str) -> frozenset[str]:
    """One list of a language's labels, in lower case. There, `cat(s,ty)` is cat, cats and catty."""
    path = language(lang).file("labels.toml")
    text = tomllib.loads(path.read_text(encoding="utf-8"))[label] if path else ""
    return frozenset(
        stem + ending
        for stem, endings in _WITH_ENDINGS.findall(text)
        for ending in ("", *endings.split(","))
    )


@cache
def _spelled(label: str, alphabet: Alphabet) -> frozenset[str]:
    own, words = language(alphabet.lang), labelled(alphabet.lang, label)
    if inflect := own.morphology and own.morphology.inflect:
        words = cached("block", [own.stamp, label], lambda: frozenset(inflect(words)))
    return frozenset(map(alphabet.normalize, words))
