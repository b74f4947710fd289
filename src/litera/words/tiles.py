"""How tiles are written: one character each, or several in brackets, as in `[CH]ICO`."""

import re
import unicodedata

WRITTEN_TILE = re.compile(r"\[([^\[\]]+)\]|(.)", re.DOTALL)


def split_tiles(written: str) -> list[str]:
    """The tiles of text as Litera writes it, without their brackets. Needs no alphabet."""
    if "[" not in written:
        return list(written)
    return [long or short for long, short in WRITTEN_TILE.findall(written)]


def write_tile(tile: str) -> str:
    return tile if len(tile) == 1 else f"[{tile}]"


def nfc(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def script_of(text: str) -> str:
    """That of the first letter, as Unicode names it: LATIN. Empty if there is no letter."""
    letter = next(filter(str.isalpha, text), None)
    return unicodedata.name(letter, "FOREIGN").split()[0] if letter else ""


def upper_partner(text: str) -> str:
    """Upper case that keeps one character one: ß stays ß."""
    return "".join(upper if len(upper := char.upper()) == 1 else char for char in text)


def lower_partner(text: str) -> str:
    """Lower case that keeps one character one, and makes no final sigma."""
    return "".join(lower if len(lower := char.lower()) == 1 else char for char in text)
