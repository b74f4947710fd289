"""Everything that Litera says is a `Message`: a code, an English template and its values.

A `Wording` makes the sentence for one reader: in that reader's language, and naming each setting
as that reader knows it. A template is a format string, with these additions:

    `min_words`, `lang={lang}`    a setting, alone or with a value
    {count:# word|# words}        plural forms in CLDR order; # is the number
    {names}, {names:or}           a sequence: with commas, `or`, `and`, or any joint, as {parts:; }

A value may be a message itself. The value `where` is put before the sentence, and `field` names
the setting at fault.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields, is_dataclass, replace
from functools import cache
from itertools import takewhile
from numbers import Integral, Real
from pathlib import Path
from string import Formatter
from typing import TYPE_CHECKING, Any, Self, TypeVar

if TYPE_CHECKING:
    from babel import Locale

Value = TypeVar("Value")

SOURCE_LANG = "en"
"""The language that templates are written in. It needs no catalogue, so Babel is not imported."""

LANGUAGES_FOLDER = Path(__file__).with_name("languages")
CATALOGUE = "messages.po"
PLAYERS_ONLY = "X-Scope: players"
"""In the header of a catalogue that has only what a game's players see."""
SETTING = re.compile(r"`([^`=]+)(?:=([^`]*))?`")
_PLURAL_ORDER = ("zero", "one", "two", "few", "many", "other")


class Message(str):
    """As a string, the English sentence with settings named as Python knows them.

    Formatting one into another string loses its code: pass it as a value instead.
    """

    code: str
    template: str
    details: Mapping[str, Any]

    def __new__(cls, code: str, template: str, /, **details: object) -> Self:
        values = {name: _plain(value) for name, value in details.items()}
        message = super().__new__(cls, _PYTHON.sentence(code, template, values))
        message.code, message.template, message.details = code, template, values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str, str], Mapping[str, Any]]:
        return (self.code, self.template), self.details

    def at(self, where: str) -> "Message":
        """The same message, about a place such as a line of a file."""
        if inner := self.details.get("where"):
            where = caption("{outer}: {inner}", outer=where, inner=inner)
        return Message(self.code, self.template, **{**self.details, "where": where})


def caption(template: str, /, **details: object) -> Message:
    """Text that no program needs to recognise: a heading, a label, a part of a sentence."""
    return Message("", template, **details)


def number(value: float, spec: str = ",") -> Message:
    """A number that takes the reader's marks for thousands, decimals and per cent."""
    return Message("", f"{{value:{spec}}}", value=value)


def line_of(name: str, line: int) -> Message:
    return caption("{name}, line {line}", name=name, line=line)


def as_parameter(setting: str, value: str | None) -> str:
    if value is None:
        return f"`{setting}`"
    return f"`{setting}={value if value.replace('.', '').isdigit() else repr(value)}`"


@dataclass(frozen=True)
class Wording:
    """How one reader is told things. What the language's catalogue lacks stays English."""

    lang: str = SOURCE_LANG
    name_setting: Callable[[str, str | None], str] = as_parameter

    def __call__(self, value: Value) -> Value:
        """A message as plain text; or a copy of a dict, sequence or dataclass with all of its."""
        said: Any = value
        if isinstance(value, Message):
            said = self.sentence(value.code, value.template, value.details)
        elif isinstance(value, dict):
            said = {self(key): self(item) for key, item in value.items()}
        elif isinstance(value, list | tuple):
            said = getattr(value, "_make", type(value))(map(self, value))
        elif is_dataclass(value) and not isinstance(value, type):
            said = replace(value, **{f.name: self(getattr(value, f.name)) for f in fields(value)})
        return said  # type: ignore[no-any-return]

    def sentence(self, code: str, template: str, details: Mapping[str, Any]) -> str:
        if code == "language" and self.lang != SOURCE_LANG:
            return str(_locale(self.lang).languages.get(details["lang"], details["name"]))
        translated = catalogue(self.lang).get((code, template))
        filler = _Filler(self, self.lang if translated else SOURCE_LANG, details)
        # Settings are found before values go in, so that a user's text is never taken for one.
        text, *rest = SETTING.split(translated or template)
        text = filler.fill(text)
        for name, value, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
            text += self.name_setting(filler.fill(name), value and filler.fill(value))
            text += filler.fill(after)
        return f"{self(details['where'])}: {text}" if details.get("where") else text

    def number(self, value: float, spec: str = ",") -> str:
        """`format(value, spec)` with this language's marks."""
        text = format(value, spec)
        return text if self.lang == SOURCE_LANG else text.translate(_number_marks(self.lang))


_PYTHON = Wording()


class _Filler(Formatter):
    def __init__(self, wording: Wording, template_lang: str, details: Mapping[str, Any]) -> None:
        self._say, self._template_lang, self._details = wording, template_lang, details

    def fill(self, template: str) -> str:
        return self.vformat(template, (), self._details)

    def convert_field(self, value: Any, conversion: str | None) -> Any:
        if isinstance(value, tuple):
            return tuple(self.convert_field(item, conversion) for item in value)
        return super().convert_field(self._say(value), conversion)

    def format_field(self, value: Any, spec: str) -> str:
        if isinstance(value, tuple):
            return self._joined([self.format_field(item, "") for item in value], spec)
        if "|" in spec:
            forms = spec.split("|")
            form = forms[min(_plural_form(self._template_lang, value), len(forms) - 1)]
            return form.replace("#", self._say.number(value))
        is_number = type(value) in (int, float)
        return self._say.number(value, spec) if is_number else format(value, spec)

    def _joined(self, items: list[str], joint: str) -> str:
        if joint not in ("and", "or"):
            return (joint or ", ").join(items)
        if len(items) < 2:
            return "".join(items)
        first, last = items[:-1], items[-1]
        if joint == "or":
            return self._say(caption("{first} or {last}", first=first, last=last))
        return self._say(caption("{first} and {last}", first=first, last=last))


@cache
def player_langs() -> tuple[str, ...]:
    """The languages of exports and of the playable page."""
    found = LANGUAGES_FOLDER.glob(f"*/{CATALOGUE}")
    return (SOURCE_LANG, *sorted(path.parent.name for path in found))


@cache
def translated_langs() -> tuple[str, ...]:
    """The languages that Litera speaks in full: in errors, reports and the studio too."""
    return tuple(lang for lang in player_langs() if lang == SOURCE_LANG or _is_full(lang))


def _is_full(lang: str) -> bool:
    with (LANGUAGES_FOLDER / lang / CATALOGUE).open(encoding="utf-8") as lines:
        return not any(PLAYERS_ONLY in line for line in takewhile(str.strip, lines))


@cache
def catalogue(lang: str) -> Mapping[tuple[str, str], str]:
    """A language's translations, by code and English template."""
    if lang == SOURCE_LANG or lang not in player_langs():
        return {}
    from babel.messages.pofile import read_po

    with (LANGUAGES_FOLDER / lang / CATALOGUE).open("rb") as stream:
        entries = [each for each in read_po(stream) if each.id and each.string]
    return {(each.context or "", str(each.id)): str(each.string) for each in entries}


@cache
def _locale(lang: str) -> "Locale":
    from babel import Locale

    return Locale.parse(lang.replace("-", "_"))


@cache
def _number_marks(lang: str) -> Mapping[int, str]:
    locale = _locale(lang)
    symbols = locale.number_symbols["latn"]
    per_cent = locale.percent_formats[None].suffix[0] or "%"
    return str.maketrans({",": symbols["group"], ".": symbols["decimal"], "%": per_cent})


def _plural_form(lang: str, count: float) -> int:
    if lang == SOURCE_LANG:
        return int(count != 1)
    rule = _locale(lang).plural_form
    return [form for form in _PLURAL_ORDER if form in {*rule.tags, "other"}].index(rule(count))


def _plain(value: object) -> Any:
    """What pickles, and what JSON can hold."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    return tuple(map(_plain, value)) if isinstance(value, Iterable) else str(value)
