"""The level player's static files, which the studio serves and an exported pack embeds."""

import re
from pathlib import Path
from typing import Any

from litera.messages import catalogue
from litera.words.language import languages

FOLDER = Path(__file__).parent

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./([\w.]+)";\n', re.MULTILINE)


def read_static(name: str) -> str:
    return (FOLDER / name).read_text(encoding="utf-8")


def script_phrases(lang: str, owner: str = "player") -> dict[str, dict[str, str]]:
    """What `translator` in phrases.js takes: the entries coded OWNER or OWNER.CONTEXT."""
    phrases: dict[str, dict[str, str]] = {}
    for (code, english), translated in catalogue(lang).items():
        start, _, context = code.partition(".")
        if start == owner:
            phrases.setdefault(context, {})[english] = translated
    return phrases


def keyboards() -> list[dict[str, Any]]:
    return [{"keys": each.keyboard, "alike": each.alike} for each in languages() if each.keyboard]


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
