"""The level player's static files, which the studio serves and an exported pack embeds."""

import re
from pathlib import Path

FOLDER = Path(__file__).parent

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def read_static(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def bundle(entry: str) -> str:
    """A module and all that it imports as one script, since file:// pages cannot import.

    The modules then share one scope, so their top-level names must differ.
    """
    sources: dict[str, str] = {}

    def add(name: str) -> None:
        if name not in sources:
            source = read_static(name)
            for imported in _IMPORT.findall(source):
                add(imported)
            sources[name] = _IMPORT.sub("", source)

    add(entry)
    return "\n".join(sources.values())
