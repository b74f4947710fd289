"""From bytes to text: the stated encoding, else UTF-8, else the one that uchardet detects."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from litera.errors import InputError, SettingsError
from litera.files.limits import check_broken_up, check_entries
from litera.files.source import Blob, Source, read_source
from litera.messages import Message, caption, line_of

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE, codecs.BOM_UTF32_BE)
_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): caption("a picture"),
    (b"%PDF-",): caption("a PDF"),
    (b"{\\rtf",): caption("an RTF document"),
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY"): caption(
        "an archive other than gz or zip"
    ),
    (b"SQLite format",): caption("a database"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A code fence comes along when a file is copied from a chat or a README.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SAMPLE_LENGTH = 4096


@dataclass(frozen=True)
class TextFile:
    """Text whose lines all end in LF."""

    name: str
    suffix: str
    text: str = field(repr=False)
    encoding: str = "utf-8"
    encoding_guessed: bool = False

    @property
    def notes(self) -> tuple[str, ...]:
        if not self.encoding_guessed:
            return ()
        return (
            Message(
                "encoding_guessed",
                "Read {name} as {encoding} (`encoding`).",
                name=self.name,
                encoding=self.encoding,
            ),
        )

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, stripped, with its number from 1."""
        check_entries(self.name, self.text.count("\n"))
        stripped = map(str.strip, self.text.split("\n"))
        return ((number, line) for number, line in enumerate(stripped, 1) if line)


def read_text(source: Source, encoding: str | None = None) -> TextFile:
    """Raises `InputError`, naming the file, for what is not text."""
    return decode(read_source(source), encoding)


def decode(blob: Blob, encoding: str | None = None) -> TextFile:
    kind = next((kind for starts, kind in _NOT_TEXT.items() if blob.data.startswith(starts)), None)
    if kind := caption("a spreadsheet or an office document") if blob.is_workbook else kind:
        raise InputError(
            "not_text", "{name} is {kind}, not a text file.", name=blob.name, kind=kind
        )
    # One stated encoding may serve several files, so a file's own mark outranks it.
    stated = None if blob.data.startswith(_BYTE_ORDER_MARKS) else encoding
    text, encoding = (_decode_as(blob, stated), stated) if stated else _detect(blob)
    # Joined files keep their marks, fixed-width exports pad with NUL, and DOS ends with Ctrl-Z.
    for old, new in (("\r\n", "\n"), ("\r", "\n"), ("\ufeff", ""), ("\0", ""), ("\x1a", "")):
        text = text.replace(old, new)
    check_broken_up(blob.name, text)
    text = _FENCE.sub("", text) if "```" in text else text
    is_guess = not stated and not encoding.startswith("utf")
    return TextFile(blob.name, blob.suffix, text, encoding, is_guess)


def _decode_as(blob: Blob, encoding: str) -> str:
    try:
        text = blob.data.decode(encoding)
        text.encode()  # Escape codecs can yield halves of characters.
    except UnicodeDecodeError as error:
        where = line_of(blob.name, blob.data.count(b"\n", 0, error.start) + 1)
        raise InputError(
            "wrong_encoding",
            "this is not {encoding} text.",
            encoding=encoding,
            where=where,
            field="encoding",
        ) from None
    except (LookupError, ValueError):
        raise SettingsError(
            "unknown_encoding",
            "Unknown encoding {encoding!r}: try utf-8 or cp1251.",
            encoding=encoding,
            field="encoding",
        ) from None
    return text


def _detect(blob: Blob) -> tuple[str, str]:
    try:
        text, encoding = blob.data.decode(), "utf-8"
    except UnicodeDecodeError:
        from cchardet import detect

        try:
            # It expects prose, and does better on words that spaces part.
            found = detect(blob.data.replace(b"\r", b"").replace(b"\n", b" "))
            encoding = codecs.lookup(found["encoding"] or "").name
        except LookupError:
            raise _undetected(blob) from None
        # A few bad bytes spoil their own words, not the whole file.
        text = blob.data.decode(encoding, "replace")
    sample = text[:_SAMPLE_LENGTH]
    if len(_CONTROL.findall(sample)) > max(2, len(sample) // 30):
        raise _undetected(blob)
    return text, encoding


def _undetected(blob: Blob) -> InputError:
    return InputError(
        "encoding_unknown",
        "{name} is a binary file, or its encoding cannot be told: "
        "name it, as in `encoding=cp1251` or `encoding=utf-16-le`.",
        name=blob.name,
        field="encoding",
    )
