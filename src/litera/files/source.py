"""Where input comes from, and how gz and zip are unpacked."""

import io
import os
import sys
import zlib
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import IO, TYPE_CHECKING

from litera.errors import InputError
from litera.files.limits import check_size
from litera.messages import caption

if TYPE_CHECKING:
    from zipfile import ZipFile, ZipInfo

_CHUNK = 2**20
_GZIP, _ZIP = b"\x1f\x8b", (b"PK\x03\x04", b"PK\x05\x06")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
# A list inside a gz inside a zip is the deepest that people make.
_MAX_PACKINGS = 3
_NOT_THE_DATA = ("readme", "license", "licence", "copying", "changelog", "thumbs.db", ".")


@dataclass(frozen=True)
class Upload:
    """A file's bytes in place of a path. The name is for messages and for its suffix."""

    name: str
    data: bytes = field(repr=False)


Source = str | os.PathLike[str] | Upload
"""A path, `-` for standard input, or an `Upload`."""


@dataclass(frozen=True)
class Blob:
    """Unpacked bytes. `suffix` is that of the innermost name, in lower case: `.csv`."""

    name: str
    suffix: str
    data: bytes = field(repr=False)
    is_workbook: bool = False
    path: Path | None = None  # Only for a file on disk.


def source_name(source: Source) -> str:
    """How messages name a source."""
    if isinstance(source, Upload):
        return source.name
    return caption("standard input") if source == "-" else os.fspath(source)


def held_source(source: Source) -> Source:
    """The same source, but with standard input kept in memory, so that it can be read twice."""
    return Upload(source_name("-"), read_source("-").data) if source == "-" else source


def read_source(source: Source) -> Blob:
    """The content of a source. Packing is told by content, so a wrong suffix does no harm."""
    name = inner_name = source_name(source)
    data = source.data if isinstance(source, Upload) else _read(source, name)
    check_size(name, len(data))
    for _ in range(_MAX_PACKINGS):
        if data.startswith(_GZIP):
            data = _gunzip(name, data)
            inner_name = inner_name[:-3] if inner_name.lower().endswith(".gz") else inner_name
        elif data.startswith(_ZIP) and (member := _unzip(name, data)):
            inner_name, data = member
        else:
            is_workbook = data.startswith((*_ZIP, _OLD_EXCEL))
            path = None if isinstance(source, Upload) or source == "-" else Path(source)
            return Blob(name, PurePath(inner_name).suffix.lower(), data, is_workbook, path)
    raise InputError(
        "nested_archive", "{name} is an archive within archives: unpack it first.", name=name
    )


def _read(source: str | os.PathLike[str], name: str) -> bytes:
    try:
        if source == "-":
            if sys.stdin is None:
                raise InputError("input_closed", "Standard input is closed.")
            return _read_within_limit(name, sys.stdin.buffer)
        with Path(source).open("rb") as stream:
            check_size(name, os.fstat(stream.fileno()).st_size)
            return _read_within_limit(name, stream)
    except FileNotFoundError:
        raise InputError("no_such_file", "{name}: no such file.", name=name) from None
    except OSError as error:
        # Windows says of a folder only that permission is denied.
        if isinstance(error, IsADirectoryError) or (os.name == "nt" and Path(source).is_dir()):
            raise InputError(
                "is_folder", "{name} is a folder, not a file.", name=name or "."
            ) from None
        raise unreadable(name, error) from None


def unreadable(name: str | os.PathLike[str], error: OSError) -> InputError:
    return InputError(
        "cannot_read", "Cannot read {name}: {cause}.", name=name, cause=error.strerror
    )


def _read_within_limit(name: str, stream: IO[bytes] | io.BufferedIOBase) -> bytes:
    content = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        check_size(name, content.tell() + len(chunk))
        content.write(chunk)
    return content.getvalue()


def _gunzip(name: str, data: bytes) -> bytes:
    import gzip

    try:
        return _read_within_limit(name, gzip.GzipFile(fileobj=io.BytesIO(data)))
    except (OSError, EOFError, zlib.error):
        raise InputError(
            "damaged_gz", "{name} is a damaged or unfinished gz file.", name=name
        ) from None


def _unzip(name: str, data: bytes) -> tuple[str, bytes] | None:
    """The name and content of the one file that matters, or None for a spreadsheet."""
    import lzma
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if not _WORKBOOK_PARTS.isdisjoint(archive.namelist()):
                check_size(name, sum(member.file_size for member in archive.infolist()))
                return None
            member = _data_member(name, archive)
            with archive.open(member) as stream:
                return member.filename, _read_within_limit(name, stream)
    except InputError:
        raise
    except RuntimeError:
        raise InputError(
            "locked_zip", "{name} has a password or an unusual packing: unpack it first.", name=name
        ) from None
    except (zipfile.BadZipFile, lzma.LZMAError, zlib.error, OSError, EOFError, ValueError):
        raise InputError(
            "damaged_zip", "{name} is a damaged or unfinished zip file.", name=name
        ) from None


def _data_member(name: str, archive: "ZipFile") -> "ZipInfo":
    if "word/document.xml" in archive.namelist():
        raise InputError(
            "word_document", "{name} is a Word document: save it as plain text.", name=name
        )
    files = [member for member in archive.infolist() if not member.filename.endswith("/")]
    members = [
        member
        for member in files
        if not PurePath(member.filename).name.lower().startswith(_NOT_THE_DATA)
        and not member.filename.lower().endswith(".aff")
    ]
    if len(members) == 1:
        return members[0]
    if not members:
        raise InputError(
            "empty_archive", "{name} is an archive with no data file in it.", name=name
        )
    raise InputError(
        "several_files",
        "{name} holds {count:# file|# files} ({files}): unpack the one that you mean.",
        name=name,
        count=len(members),
        files=[member.filename for member in members[:4]],
    )
