"""The bags of published games."""

from typing import NamedTuple

from litera.bag.tileset import Bag
from litera.errors import SettingsError
from litera.words.alphabet import Alphabet, Yo


class _Preset(NamedTuple):
    lang: str
    yo: Yo
    blanks: int
    tiles_by_value: dict[int, str]


_PRESETS = {
    "erudit": _Preset(
        "ru",
        "fold",
        3,
        {
            1: "А10 Е9 И8 Н8 О10",
            2: "В5 Д5 Й4 К6 Л4 М5 П6 Р6 С6 Т5",
            3: "Б3 Г3 У3 Я3",
            5: "Ж2 З2 Х2 Ч2 Ы2 Ь2",
            10: "Ф1 Ц1 Ш1 Щ1 Ъ1 Э1 Ю1",
        },
    ),
    "scrabble-en": _Preset(
        "en",
        "keep",
        2,
        {
            1: "A9 E12 I9 L4 N6 O8 R6 S4 T6 U4",
            2: "D4 G3",
            3: "B2 C2 M2 P2",
            4: "F2 H2 V2 W2 Y2",
            5: "K1",
            8: "J1 X1",
            10: "Q1 Z1",
        },
    ),
    "scrabble-ru": _Preset(
        "ru",
        "keep",
        2,
        {
            1: "А8 В4 Е8 И5 Н5 О10 Р5 С5 Т5",
            2: "Д4 К4 Л4 М3 П4 У4",
            3: "Б2 Г2 Ё1 Ь2 Я2",
            4: "Й1 Ы2",
            5: "Ж1 З2 Х1 Ц1 Ч1",
            8: "Ш1 Э1 Ю1",
            10: "Ф1 Щ1 Ъ1",
        },
    ),
}

PRESET_BAGS = tuple(_PRESETS)

_CLASSIC = {"ru": "erudit", "en": "scrabble-en"}


def preset_bag(name: str) -> Bag:
    """One of `PRESET_BAGS`."""
    if name not in _PRESETS:
        raise SettingsError(f"Unknown bag {name!r}: the presets are {', '.join(PRESET_BAGS)}.")
    lang, yo, blanks, tiles_by_value = _PRESETS[name]
    tiles = {
        tile[0]: (int(tile[1:]), value)
        for value, written in tiles_by_value.items()
        for tile in written.split()
    }
    return Bag.of(Alphabet.of(lang, yo), tiles, blanks=blanks, name=name)


def classic_bag(alphabet: Alphabet) -> Bag | None:
    """The bag that players of this language know, if there is a preset for it."""
    name = _CLASSIC.get(alphabet.lang or "")
    return preset_bag(name).for_alphabet(alphabet) if name else None
