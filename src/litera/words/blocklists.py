"""The project's own labels, in each language's labels.toml. All of them are model-labelled.

    never        slurs and obscenities: in no list
    adult        sex, drugs and vulgar words: never in a grid, accepted unless family-safe
    bonus_only   illness, death, violence, abuse and insults: accepted, never in a grid
    junk         not words: in no list
    unfamiliar   names, brands, clippings, obscure and foreign words: accepted, not for grids
    words        accepted, whatever the rules say
    familiar     put in grids, whatever the rules say

Each is optional. Where the language has `inflect`, a base form stands for its forms too.
"""

import re
import tomllib

from litera.files import cached
from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.editions import cache_by_edition, edition
from litera.words.language import language

_WITH_ENDINGS = re.compile(r"([^\s(]+)(?:\(([^)]*)\))?")


def never_used(alphabet: Alphabet) -> frozenset[str]:
    """Slurs and obscenities with their inflections. Empty in a language with no labels."""
    return _spelled("never", alphabet)


def adult(alphabet: Alphabet) -> frozenset[str]:
    """Words of sex and drugs, and vulgar ones, which a family game does not accept."""
    return _spelled("adult", alphabet)


@cache_by_edition
def bonus_only(alphabet: Alphabet) -> frozenset[str]:
    """Accepted from a player, but never put in a grid. The adult words are among them."""
    return _spelled("bonus_only", alphabet) | adult(alphabet)


@cache_by_edition
def labelled(lang: str | None, label: str) -> frozenset[str]:
    """One list of a language's labels, in lower case. There, `cat(s,ty)` is cat, cats and catty."""
    path = language(lang).file(f"labels-{edition()}.toml") or language(lang).file("labels.toml")
    text = tomllib.loads(path.read_text(encoding="utf-8")).get(label, "") if path else ""
    return frozenset(
        stem + ending
        for stem, endings in _WITH_ENDINGS.findall(text)
        for ending in ("", *endings.split(","))
    )


@cache_by_edition
def _spelled(label: str, alphabet: Alphabet) -> frozenset[str]:
    own, words = language(alphabet.lang), labelled(alphabet.lang, label)
    if inflect := own.morphology and own.morphology.inflect:
        words = words and cached("block", [own.stamp, label], lambda: frozenset(inflect(words)))
    return frozenset(alphabet.spell(c) for c in alphabet.scan_all(list(words)) if FOREIGN not in c)
