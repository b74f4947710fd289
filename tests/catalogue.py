"""Finds every message of the source. Run as a script, it brings the catalogues up to date."""

import ast
import json
import re
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from litera.messages import (
    CATALOGUE,
    LANGUAGES_FOLDER,
    PLAYERS_ONLY,
    SETTING,
    catalogue,
    player_langs,
    translated_langs,
)
from litera.wheel.export.booklet import EXPORTING

PACKAGE = LANGUAGES_FOLDER.parent
_STRING = r'"(?:[^"\\\n]|\\.)*"'
# `t("text")`, or `tc("context", "text")` where one English text has two meanings.
_PAGE_CALL = re.compile(rf"\b(?:t\(|tc\(\s*({_STRING}),)\s*({_STRING})")
_FIELD = re.compile(r"\{\w*[^{}]*\}")


@dataclass(frozen=True)
class Use:
    """`values` is None where the call does not spell them all out."""

    code: str
    template: str
    path: Path
    line: int
    values: frozenset[str] | None = None
    is_error: bool = False

    @property
    def is_for_players(self):
        """All that the player and the exports say, but their errors and their stage."""
        is_shipped = self.path.parent in (PACKAGE / "wheel/player", PACKAGE / "wheel/export")
        return is_shipped and not self.is_error and self.code != EXPORTING.code

    @property
    def has_words(self):
        """A template of only values and signs, quotes apart, is the same in every language."""
        bare = _FIELD.sub("", SETTING.sub("", self.template))
        return bool(re.search(r"[^\W\d]|“", bare) or re.search(r"\{\w+:[^{}]*\|", self.template))

    def __str__(self):
        return f"{self.path.relative_to(PACKAGE)}:{self.line}: {self.template}"


def calls():
    """Each call in the Python source, with the last part of the callee's name."""
    for path in sorted(PACKAGE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call):
                yield path, getattr(node.func, "id", getattr(node.func, "attr", "")), node


def texts_of(call):
    """The leading arguments that are plain strings."""
    texts = []
    for argument in call.args:
        if not (isinstance(argument, ast.Constant) and isinstance(argument.value, str)):
            break
        texts.append(argument.value)
    return texts


def uses():
    for path, name, call in calls():
        texts = [""] * (name == "caption") + texts_of(call)
        if (name in ("Message", "caption") or name.endswith("Error")) and len(texts) == 2:
            values = frozenset(keyword.arg for keyword in call.keywords)
            known = None if None in values else values
            yield Use(*texts, path, call.lineno, known, name.endswith("Error"))
    for path in sorted(PACKAGE.rglob("*.js")):
        source = path.read_text("utf-8")
        # The code tells the server which entries a script needs.
        owner = "player" if path.parent.name == "player" else "page"
        for call in _PAGE_CALL.finditer(source):
            line = source.count("\n", 0, call.start()) + 1
            context = [json.loads(call[1])] if call[1] else []
            yield Use(".".join([owner, *context]), json.loads(call[2]), path, line)


def wanted_in(lang, found):
    """The uses that a language's catalogue must translate."""
    is_full = lang in translated_langs()
    return [use for use in found if use.has_words and (is_full or use.is_for_players)]


def write_catalogue(path, lang, entries):
    """`entries` maps a code and a template to its translation."""
    written = Catalog(lang, fuzzy=False, header_comment="")
    for (code, template), translation in entries.items():
        written.add(template, translation, context=code or None).flags.clear()
    scope = "" if lang in translated_langs() else f'"{PLAYERS_ONLY}\\n"\n'
    with path.open("wb") as stream:
        stream.write(_HEADER.format(lang=lang, scope=scope).encode())
        write_po(stream, written, width=0, omit_header=True)


_HEADER = """# `make messages` adds new entries and drops unused ones. Syntax: litera/messages.py.
msgid ""
msgstr ""
"Language: {lang}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
{scope}
"""

if __name__ == "__main__":
    found = list(uses())
    for lang in player_langs()[1:]:
        keys = [(use.code, use.template) for use in wanted_in(lang, found)]
        entries = {key: catalogue(lang).get(key, "") for key in keys}
        write_catalogue(LANGUAGES_FOLDER / lang / CATALOGUE, lang, entries)
