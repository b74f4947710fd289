"""A pack to audit or export, whether it is a file or levels in memory."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from litera.errors import InputError
from litera.files import Source, Upload, source_name
from litera.wheel.level import Level
from litera.wheel.pack import read_numbered_pack


@dataclass(frozen=True)
class PackLines:
    """Each level with its line in the file, or with its number where there is no file."""

    name: str
    levels: Sequence[tuple[int, Level]]


Pack = Source | Iterable[Level] | PackLines


def read_lines(pack: Pack) -> PackLines:
    if isinstance(pack, PackLines):
        return pack
    if isinstance(pack, str | os.PathLike | Upload):
        lines = PackLines(source_name(pack), read_numbered_pack(pack))
    else:
        lines = PackLines("the pack", list(enumerate(pack, 1)))
    if not lines.levels:
        raise InputError(f"There are no levels in {lines.name}.")
    return lines
