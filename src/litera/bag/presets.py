"""The bags of published games, from each language's `bags.toml`."""

import re
import tomllib
from pathlib import Path

from litera.bag.tileset import Bag
from litera.errors import SettingsError
from litera.words.alphabet import Alphabet
from litera.words.language import languages

_FILES = {
    each.code: tomllib.loads(path.read_text(encoding="utf-8"))
    for each in languages()
    if each.code and (path := each.file("bags.toml"))
}
_LANG_OF_PRESET = {name: lang for lang, file in _FILES.items() for name in file["bags"]}

PRESET_BAGS = tuple(sorted(_LANG_OF_PRESET))
CLASSIC_BAGS: dict[str | None, str] = {lang: file["classic_bag"] for lang, file in _FILES.items()}
"""By language, the preset that its players know best."""
CLASSIC_RULES: dict[str | None, str] = {
    lang: file["classic_rules"] for lang, file in _FILES.items()
}


def preset_bag(name: str) -> Bag:
    """One of `PRESET_BAGS`.

    >>> preset_bag("scrabble-en")["Q"]
    Tile(letter='Q', count=1, value=10, frequency=None)
    """
    if name not in PRESET_BAGS:
        raise SettingsError(
            "unknown_bag",
            "Unknown bag {name!r}: the presets are {known}.",
            name=name,
            known=PRESET_BAGS,
        )
    lang = _LANG_OF_PRESET[name]
    preset = _FILES[lang]["bags"][name]
    tiles = {
        letter: (int(count), int(value))
        for value, written in preset["tiles"].items()
        for letter, count in re.findall(r"([^\d\s]+)(\d+)", written)
    }
    alphabet = Alphabet.of(lang, preset.get("yo", "keep"))
    return Bag.of(alphabet, tiles, blanks=preset["blanks"], name=name)


def classic_bag(alphabet: Alphabet) -> Bag | None:
    """The bag that players of this language know, if there is a preset for it."""
    name = CLASSIC_BAGS.get(alphabet.lang)
    return preset_bag(name).for_alphabet(alphabet) if name else None


def means_preset(source: str, presets: tuple[str, ...]) -> bool:
    """A bare name that is no file is a slip in a preset's name, and should be told so."""
    is_bare = re.fullmatch(r"\w[\w-]{0,40}", source) is not None
    return source in presets or (is_bare and not Path(source).exists())
