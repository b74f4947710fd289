"""A language is one folder of `litera/languages/`, named by its code, behind one record.

    language.toml   the fields of `Language`; the only file that every language has
    __init__.py     `LISTS`, its built-in lists, and `MORPHOLOGY`
    labels.toml     words to keep out
    messages.po     what Litera says, in that language

Each job looks for files of its own there, such as a curve or a grammar.
"""

import tomllib
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from litera.errors import SettingsError
from litera.files.cache import code_digest, package_stamp
from litera.messages import LANGUAGES_FOLDER, Message
from litera.words.editions import edition

if TYPE_CHECKING:
    from litera.words.builtin import BuiltinList

DEFAULT_LANGS = {"words": "en", "wheel": "en", "bag": "ru", "pangram": "ru"}
"""Each job's language where nothing names one."""


@dataclass(frozen=True, kw_only=True)
class Morphology:
    """What a language knows of word forms. Words are in lower case.

    `lemmas` gives what a word is a form of, and `forms` what may be forms of a word, which
    is among them itself if it is a lemma. `has_form`
    says whether the dictionary has just this
    spelling, and `knows` whether it has this or one that is alike. `inflect` adds their forms to
    labelled words, where the labels hold only base forms. `analyzer` gives the
    `pymorphy3.MorphAnalyzer` that a grammar stands on.
    """

    lemmas: Callable[[str], Iterable[str]]
    forms: Callable[[str], Iterable[str]]
    has_form: Callable[[str], bool] | None = None
    knows: Callable[[str], bool] | None = None
    inflect: Callable[[frozenset[str]], Iterable[str]] | None = None
    analyzer: Callable[[], Any] | None = None


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """The defaults are those of an alphabet with no language."""

    code: str | None = None
    name: str = ""
    tiles: str = ""
    """In upper case and alphabetical order."""
    lower: str = ""
    """Each tile's lower-case partner, where Unicode's is wrong."""
    vowels: str = ""
    rewrites: Mapping[str, str] = field(default_factory=dict)
    """By tiles: the characters, in either case, that are written as those tiles."""
    alike: Mapping[str, str] = field(default_factory=dict)
    """Tiles that texts often write as another tile."""
    headings: Mapping[str, str] = field(default_factory=dict)
    """By what they mean: the words that people put over a table's columns. `freq~` is a stem."""
    one_letter_words: str = ""
    """The vowels, if left out."""
    signs: str = ""
    """Tiles with no sound: they start no word, and are neither vowels nor consonants."""
    syllabic: str = ""
    """Tiles that carry a syllable without being vowels: LYNX, VLK."""
    keyboard: str = ""
    """If it is not Latin: its letters on the keys QWERTYUIOP[]ASDFGHJKL;'ZXCVBNM,.` in turn."""
    letter_weights: str = "dictionary"
    """How Solution 005 draws a seed's letters."""
    packages: Sequence[str] = ()
    """The dependencies that its lists and morphology come from."""
    credit: str = ""
    """The line that the licences of its lists' sources ask a game to show."""

    @property
    def lists(self) -> Sequence["BuiltinList"]:
        return getattr(self._module(), "LISTS", ())

    @property
    def morphology(self) -> Morphology | None:
        return getattr(self._module(), "MORPHOLOGY", None)

    @property
    def stamp(self) -> str:
        """For a cache's key: the code and data that anything derived for it stands on."""
        own = [f"languages/{self.code}/*.toml"] if self.code else []
        return f"{self.unlabelled_stamp} {code_digest(*own)} edition {edition()}"

    @property
    def unlabelled_stamp(self) -> str:
        """`stamp` for what the labels do not change."""
        own = [f"languages/{self.code}/language.toml"] if self.code else []
        own += ["languages/*.py", f"languages/{self.code}/*.py"] if self.file("__init__.py") else []
        return " ".join([code_digest("words/*.py", *own), *map(package_stamp, self.packages)])

    def file(self, name: str) -> Path | None:
        """A file or folder of this language, if it has one of that name."""
        path = LANGUAGES_FOLDER / str(self.code) / name
        return path if path.exists() else None

    def _module(self) -> object:
        return self.file("__init__.py") and import_module(f"litera.languages.{self.code}")


@cache
def language(code: str | None) -> Language:
    if code is None:
        return Language()
    if code not in language_codes():
        raise SettingsError(
            "unknown_language",
            "Unknown language {lang!r}: use one of {known}, or `alphabet`.",
            lang=code,
            known=language_codes(),
            field="lang",
        )
    text = (LANGUAGES_FOLDER / code / "language.toml").read_text(encoding="utf-8")
    facts = tomllib.loads(text)
    name = Message("language", "{name}", name=facts.pop("name"), lang=code)
    return Language(code=code, name=name, **facts)


@cache
def language_codes() -> tuple[str, ...]:
    """The jobs' default languages come first, and so win a tie."""
    found = sorted(path.parent.name for path in LANGUAGES_FOLDER.glob("*/language.toml"))
    return tuple(dict.fromkeys([*DEFAULT_LANGS.values(), *found]))


def languages() -> list[Language]:
    return list(map(language, language_codes()))
