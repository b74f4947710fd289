"""Finds every message of the source. Run as a script, it brings the catalogues up to date."""

import ast
import json
import re
from dataclasses import dataclass
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from litera.messages import CATALOGUE, LANGUAGES_FOLDER, SETTING, catalogue, translated_langs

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
            yield Use(*texts, path, call.lineno, None if None in values else values)
    for path in sorted(PACKAGE.rglob("*.js")):
        source = path.read_text("utf-8")
        # The code tells the server which entries a script needs.
        owner = "player" if path.parent.name == "player" else "page"
        for call in _PAGE_CALL.finditer(source):
            line = source.count("\n", 0, call.start()) + 1
            context = [json.loads(call[1])] if call[1] else []
            yield Use(".".join([owner, *context]), json.loads(call[2]), path, line)


def write_catalogue(path, lang, entries):
    """`entries` maps a code and a template to its translation."""
    written = Catalog(lang, fuzzy=False, header_comment="")
    for (code, template), translation in entries.items():
        written.add(template, translation, context=code or None).flags.clear()
    with path.open("wb") as stream:
        stream.write(_HEADER.format(lang=lang).encode())
        write_po(stream, written, width=0, omit_header=True)


_HEADER = """# `make messages` adds new entries and drops unused ones. Syntax: litera/messages.py.
msgid ""
msgstr ""
"Language: {lang}\\n"
"Content-Type: text/plain; charset=UTF-8\\n"

"""

if __name__ == "__main__":
    keys = [(use.code, use.template) for use in uses() if use.has_words]
    for lang in translated_langs()[1:]:
        entries = {key: catalogue(lang).get(key, "") for key in keys}
        write_catalogue(LANGUAGES_FOLDER / lang / CATALOGUE, lang, entries)
