"""What to export, and how it should look."""

import re
from dataclasses import KW_ONLY, dataclass
from pathlib import PurePath

from litera.checks import Checked, check_choice
from litera.errors import SettingsError
from litera.messages import SOURCE_LANG, player_langs

MEDIA_TYPES = {
    "ipuz": "application/zip",
    "csv": "text/csv",
    "svg": "application/zip",
    "pdf": "application/pdf",
    "html": "text/html",
    "json": "application/zip",
}
FORMATS = tuple(MEDIA_TYPES)
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0), "a5": (419.53, 595.28)}
"""Width and height in points."""
PAGE_LAYOUTS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}
"""Columns and rows, by the number of levels on a page."""
MAX_TITLE = 200


@dataclass(frozen=True)
class ExportSettings(Checked):
    """`lang` is the language of captions, by default the pack's. `first` and `last` choose
    levels, counted from 1. `answers` are by default in a PDF, and not in SVG pictures. A page
    holds 4 levels, or 2 where they have clues, unless `per_page` is given."""

    format: str
    _: KW_ONLY
    title: str = ""
    lang: str | None = None
    first: int = 1
    last: int | None = None
    answers: bool | None = None
    paper: str = "a4"
    per_page: int | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        check_choice("format", self.format, FORMATS)
        check_choice("lang", self.lang or SOURCE_LANG, player_langs())
        check_choice("paper", self.paper, PAPERS)
        if self.per_page is not None:
            check_choice("per_page", self.per_page, PAGE_LAYOUTS)
        if len(self.title) > MAX_TITLE:
            raise SettingsError(
                "pack_title_too_long",
                "`title` has {count} characters; {most} is the limit.",
                count=len(self.title),
                most=MAX_TITLE,
            )
        if self.first < 1 or (self.last is not None and self.last < self.first):
            raise SettingsError(
                "bad_level_range",
                "A range of levels counts from 1 and goes upward, as in 1-50.",
                field="first" if self.first < 1 else "last",
            )

    @property
    def one_file_a_level(self) -> bool:
        """True of ipuz and SVG."""
        return self.format in ("ipuz", "svg")

    @property
    def suffix(self) -> str:
        """That of a file which holds the result of `export_pack`."""
        return ".zip" if self.media_type == "application/zip" else f".{self.format}"

    def file_name(self, untitled: str = "pack") -> str:
        """For the result of `export_pack`: after the title, and different in each format."""
        stem = "-".join(re.findall(r"\w+", self.title))[:60] or untitled
        return f"{stem}-{self.format}.zip" if self.suffix == ".zip" else stem + self.suffix

    @property
    def media_type(self) -> str:
        """That of the result of `export_pack`."""
        return MEDIA_TYPES[self.format]


def format_named_by(path: PurePath) -> str | None:
    suffix = path.suffix.lower().removeprefix(".")
    return "html" if suffix == "htm" else suffix if suffix in FORMATS else None
