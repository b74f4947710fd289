"""Choosing a pack's levels, checking them, and handing them to the format's writer."""

import io
import os
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from litera.checks import check
from litera.errors import InputError, SettingsError
from litera.files import write_folder, write_whole
from litera.files.writing import check_not_input, is_stream
from litera.messages import line_of
from litera.progress import Progress, no_progress
from litera.render import to_pdf
from litera.runs import Run
from litera.runs.runner import reporter
from litera.wheel.credits import credits_of
from litera.wheel.export.booklet import EXPORTING, booklet_pages
from litera.wheel.export.captions import Captions
from litera.wheel.export.chapters import game_files, game_text
from litera.wheel.export.ipuz import ipuz_text
from litera.wheel.export.pictures import level_drawing
from litera.wheel.export.playable import playable_page
from litera.wheel.export.settings import ExportSettings, format_named_by
from litera.wheel.export.spreadsheets import pack_csv
from litera.wheel.faults import CHECKING, require_playable
from litera.wheel.level import Level
from litera.wheel.pack import Pack, read_lines


def export_pack(
    pack: Pack,
    settings: ExportSettings,
    *,
    progress: Progress = no_progress,
    run: Run | None = None,
) -> bytes:
    """The export as one file, which for ipuz, SVG and JSON is a zip archive.

    Raises `InputError`, with the line and the fault, for a level that could not be played.

    >>> from litera.wheel import Generator
    >>> levels = Generator().levels(3, previous=["stone"], seed=1)
    >>> export_pack(levels, ExportSettings("csv")).decode("utf-8-sig")[:40]
    'level,id,letters,height,width,difficulty'
    """
    settings, progress = check("settings", settings, ExportSettings), reporter(run, progress)
    return _one_file(_chosen_levels(pack, settings, progress), settings, progress)


def save_export(
    pack: Pack,
    path: str | os.PathLike[str],
    settings: ExportSettings,
    *,
    progress: Progress = no_progress,
    run: Run | None = None,
) -> int:
    """Writes the export, whole or not at all, and returns the number of levels in it.

    For ipuz and SVG, `path` is a folder, unless it ends in .zip, or in the format's own suffix
    for a single level. For JSON it is a folder too, unless it ends in .zip or .json. A
    stream such as /dev/stdout gets the one file if there is one, else a zip.

    >>> from litera.wheel import Generator
    >>> levels = Generator().levels(3, previous=["stone"], seed=1)
    >>> save_export(levels, "pictures", ExportSettings("svg", first=2))
    2
    >>> sorted(os.listdir("pictures"))
    ['level-0002.svg', 'level-0003.svg']
    """
    settings, progress = check("settings", settings, ExportSettings), reporter(run, progress)
    check_not_input(path, pack)
    is_bare_stream = is_stream(path) and not Path(path).suffix
    named = settings.format if is_bare_stream else format_named_by(Path(path))
    if named not in (None, settings.format):
        raise SettingsError(
            "export_named_as_other",
            "{name} is named as {named}, not as {format}.",
            name=path,
            named=named,
            format=settings.format,
        )
    levels = _chosen_levels(pack, settings, progress)
    if settings.suffix != ".zip" or Path(path).suffix.lower() == ".zip":
        write_whole(path, _one_file(levels, settings, progress))
    elif named == "json":
        title = settings.title or Captions.of(levels, settings.lang).untitled
        write_whole(path, _utf8(game_text(levels, title, settings.first)))
    elif named and len(levels) == 1 and not Path(path).is_dir():
        write_whole(path, next(_files(levels, settings, progress))[1])
    elif is_bare_stream:
        write_whole(path, _one_file(levels, settings, progress))
    else:
        write_folder(path, _files(levels, settings, progress))
    return len(levels)


def _chosen_levels(pack: Pack, settings: ExportSettings, progress: Progress) -> list[Level]:
    read = read_lines(pack)
    chosen = read.levels[settings.first - 1 : settings.last]
    if not chosen:
        raise SettingsError(
            "no_such_level",
            "{name} has no level {number}: it has {count}.",
            name=read.name,
            number=settings.first,
            count=len(read.levels),
        )
    for done, (line, level) in enumerate(chosen, 1):
        try:
            require_playable(level)
        except InputError as error:
            raise error.at(line_of(read.name, line)) from None
        progress(CHECKING, done, len(chosen))
    return [level for _, level in chosen]


def _one_file(levels: Sequence[Level], settings: ExportSettings, progress: Progress) -> bytes:
    if settings.suffix != ".zip":
        return next(_files(levels, settings, progress))[1]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        for name, content in _files(levels, settings, progress):
            # A ZipInfo of our own has a fixed date, so the same pack gives the same bytes.
            member = zipfile.ZipInfo(name)
            member.external_attr = 0o644 << 16
            files.writestr(member, content, zipfile.ZIP_DEFLATED)
    return archive.getvalue()


def _files(
    levels: Sequence[Level], settings: ExportSettings, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    captions = Captions.of(levels, settings.lang)
    title = settings.title or captions.untitled
    if settings.format == "pdf":
        yield (
            "pack.pdf",
            to_pdf(booklet_pages(levels, settings, captions, progress), title, progress),
        )
    elif settings.format == "html":
        yield "pack.html", _utf8(playable_page(levels, title, settings.first, captions))
    elif settings.format == "csv":
        yield "pack.csv", _utf8(pack_csv(levels, settings.first))
    elif settings.format == "json":
        for name, text in game_files(levels, title, settings.first):
            yield name, _utf8(text)
    else:
        for number, level in enumerate(levels, settings.first):
            name = captions.level(number)
            if settings.format == "ipuz":
                text = ipuz_text(level, f"{title}: {name}", captions)
            else:
                filled, credits = bool(settings.answers), credits_of([level])
                text = level_drawing(
                    level, name, answers=filled, lang=captions.lang, credits=credits
                ).svg()
            yield f"level-{number:04}.{settings.format}", _utf8(text)
            progress(EXPORTING, number - settings.first + 1, len(levels))


def _utf8(text: str) -> bytes:
    """JSON can spell half of a surrogate pair, which UTF-8 cannot."""
    return text.encode(errors="replace")
