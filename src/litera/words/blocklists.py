"""The project's own lists of words to keep out. All of them are model-labelled."""

import json
import re
import tomllib
from functools import cache
from pathlib import Path

from litera.files import cached_bytes, code_digest
from litera.files.cache import package_stamp
from litera.words.alphabet import Alphabet
from litera.words.morphology import russian_analyzer

_LABELS = Path(__file__).with_name("labels")
_WITH_ENDINGS = re.compile(r"([^\s(]+)(?:\(([^)]*)\))?")


def never_used(alphabet: Alphabet) -> frozenset[str]:
    """Slurs and obscenities with their inflections. Empty except in English and Russian."""
    return _spelled("never", alphabet)


def bonus_only(alphabet: Alphabet) -> frozenset[str]:
    """Words of sex, drugs and violence: accepted from a player, but never put in a grid."""
    return _spelled("bonus_only", alphabet)


@cache
def labelled(lang: str, label: str) -> frozenset[str]:
    """One list of `labels/`, in lower case. There, `cat(s,ty)` is cat, cats and catty."""
    path = _LABELS / f"{lang}.toml"
    text = tomllib.loads(path.read_text(encoding="utf-8"))[label] if path.exists() else ""
    return frozenset(
        stem + ending
        for stem, endings in _WITH_ENDINGS.findall(text)
        for ending in ("", *endings.split(","))
    )


@cache
def _spelled(label: str, alphabet: Alphabet) -> frozenset[str]:
    words = labelled(str(alphabet.lang), label)
    if alphabet.lang == "ru":
        key = [
            code_digest("words/blocklists.py"),
            package_stamp("pymorphy3_dicts_ru"),
            *sorted(words),
        ]
        forms = cached_bytes("block", key, lambda: json.dumps(_inflected(words)).encode())
        words = frozenset(json.loads(forms))
    return frozenset(map(alphabet.normalize, words))


def _inflected(lemmas: frozenset[str]) -> list[str]:
    """With their forms, except those that an innocent word has too: СУКУ is also of СУК."""
    analyzer = russian_analyzer()
    forms = {
        form.word
        for lemma in lemmas
        for reading in analyzer.parse(lemma)
        if reading.normal_form == lemma
        for form in reading.lexeme
    }
    innocent = {
        form
        for form in forms
        if any(each.is_known and each.normal_form not in lemmas for each in analyzer.parse(form))
    }
    return sorted(lemmas | {form for form in forms - innocent if form.isalpha()})
