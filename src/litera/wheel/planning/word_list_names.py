"""How a pack names its word lists.

A pack ships inside a game, so it must not tell where its author keeps files. An absolute path is
stored as the file's name and a tag, as in `words.txt#3fa9c2d1`. The cache remembers the path, as
one more place to look.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Any

from litera.files import cached_bytes
from litera.wheel.level import Level
from litera.words.builtin import builtin_lists

_LIST_FIELDS = ("words", "bonus_words")
# What any level names in these holds for the whole pack.
_GROWING_FIELDS = ("forbidden", "accepted", "avoid")
_CACHE_KIND = "list-path"
_TAG = re.compile(r"#[0-9a-f]{8}\Z")


def stored_name(name: str) -> str:
    """A relative path keeps its folders, with the slashes that every system reads."""
    path = PurePath(name)
    if not path.anchor:
        return path.as_posix()
    whole = os.fsencode(path)
    stored = f"{path.name}#{hashlib.sha256(whole).hexdigest()[:8]}"
    cached_bytes(_CACHE_KIND, [stored], lambda: whole)
    return stored


def stored_origin(origin: Mapping[str, Any]) -> dict[str, Any]:
    """The origin of a `WheelWords`, with each list's name as a pack has it."""
    stored = dict(origin)
    for field in stored.keys() & _LIST_FIELDS:
        names = list(map(stored_name, names_in(stored[field])))
        stored[field] = names[0] if len(names) == 1 else names
    for field in stored.keys() & _GROWING_FIELDS:
        stored[field] = list(dict.fromkeys(map(stored_name, stored[field])))
    return stored


def names_in(stored: object) -> list[str]:
    """A field of a level's settings names one list, several that were merged, or none."""
    return list(map(str, stored if isinstance(stored, list) else [stored] * (stored is not None)))


def plain_name(stored: object) -> str:
    return _TAG.sub("", str(stored))


def file_names(names: Iterable[str]) -> set[str]:
    """Without their folders and tags."""
    return {Path(plain_name(name)).name for name in names}


def forbidden_names(levels: Iterable[Level]) -> list[str]:
    """The forbidden lists that the levels name, each once."""
    return listed_in(levels, "forbidden")


def listed_in(levels: Iterable[Level], field: str) -> list[str]:
    """All that the levels' settings list under one name, each once."""
    lists = ((level.settings or {}).get(field) for level in levels)
    return list(dict.fromkeys(str(n) for names in lists if isinstance(names, list) for n in names))


def list_names(levels: Iterable[Level]) -> set[str]:
    """The lists of grid and bonus words, and the avoided packs, that the levels name."""
    fields = (*_LIST_FIELDS, "accepted", "avoid")
    names = ((level.settings or {}).get(field) for level in levels for field in fields)
    return {name for each in names for name in names_in(each)}


def folders_of(pack: object) -> list[Path]:
    """Where a pack's lists may be. An uploaded one must not get the files that it names opened."""
    return [Path(), Path(pack).parent] if isinstance(pack, str | os.PathLike) else []


def find_list(stored: object, folders: Iterable[Path]) -> str | None:
    """A built-in list, or the file where it was or in one of the folders. None if not at hand.

    With no folders, no file is looked for.
    """
    if not isinstance(stored, str):
        return None
    if stored.lower() in builtin_lists():
        return stored
    name = plain_name(stored)
    paths = [folder / part for folder in folders for part in (name, Path(name).name)]
    if paths:
        with suppress(LookupError):
            paths.insert(0, Path(os.fsdecode(cached_bytes(_CACHE_KIND, [stored], _unknown))))
    return next((str(path) for path in paths if os.path.isfile(path)), None)  # noqa: PTH113


def _unknown() -> bytes:
    raise LookupError
