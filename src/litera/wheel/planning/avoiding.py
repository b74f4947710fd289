"""Other packs whose wheels a pack may not have."""

import os
from collections.abc import Iterable, Sequence
from typing import cast

from litera.files import Upload, source_name
from litera.wheel.level import Level
from litera.wheel.pack import Pack, read_lines
from litera.words import Alphabet
from litera.words.alphabet import FOREIGN

Packs = Pack | Iterable[Pack]
"""One pack, or several."""


def packs_in(packs: Packs) -> list[Pack]:
    if isinstance(packs, str | os.PathLike | Upload):
        return [packs]
    items = list(packs)
    return cast(list[Pack], [items] if items and isinstance(items[0], Level) else items)


def pack_name(pack: Pack) -> str | None:
    """None for levels in memory."""
    return source_name(pack) if isinstance(pack, str | os.PathLike | Upload) else None


def avoid_field(packs: Sequence[Pack]) -> dict[str, list[str]]:
    """For the origin that a level carries."""
    return {"avoid": names} if (names := [*filter(None, map(pack_name, packs))]) else {}


def wheels_in(packs: Iterable[Pack], alphabet: Alphabet) -> list[bytes]:
    """Those that the alphabet can write."""
    letters = [level.letters for pack in packs for _, level in read_lines(pack).levels]
    return [wheel for wheel in alphabet.scan_all(letters) if FOREIGN not in wheel]
