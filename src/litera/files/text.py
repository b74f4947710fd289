"""From bytes to text: a byte-order mark, else strict UTF-8, else the encoding that fits best."""

import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from litera.errors import InputError, SettingsError
from litera.files.encodings import guess_legacy_encoding
from litera.files.limits import check_entries
from litera.files.source import Blob, Source, read_source

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a"): "a picture",
    (b"%PDF-",): "a PDF",
    (b"{\\rtf",): "an RTF document",
    (b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"BZh91AY"): "an archive other than gz or zip",
    (b"SQLite format",): "a database",
}
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# A code fence comes along when a file is copied from a chat or a README.
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_SAMPLE_BYTES = 4096


@dataclass(frozen=True)
class TextFile:
    """Text whose lines all end in LF. `encoding_guessed` is worth a note to the user."""

    name: str
    suffix: str
    text: str = field(repr=False)
    encoding: str = "utf-8"
    encoding_guessed: bool = False

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, stripped, with its number from 1."""
        check_entries(self.name, self.text.count("\n"))
        stripped = map(str.strip, self.text.split("\n"))
        return ((number, line) for number, line in enumerate(stripped, 1) if line)


def read_text(source: Source, encoding: str | None = None, lang: str | None = None) -> TextFile:
    """Raises `InputError`, naming the file, for what is not text. `lang` helps the guess."""
    return decode(read_source(source), encoding, lang)


def decode(blob: Blob, encoding: str | None = None, lang: str | None = None) -> TextFile:
    if blob.is_workbook:
        raise InputError(f"{blob.name} is a spreadsheet or an office document, not a text file.")
    for starts, kind in _NOT_TEXT.items():
        if blob.data.startswith(starts):
            raise InputError(f"{blob.name} is {kind}, not a text file.")
    marked = next((name for mark, name in _MARKS.items() if blob.data.startswith(mark)), None)
    stated = marked or encoding
    text, encoding = (_decode_as(blob, stated), stated) if stated else _decode_by_guess(blob, lang)
    # Joined files keep their marks, fixed-width exports pad with NUL, and DOS ends with Ctrl-Z.
    for old, new in (("\r\n", "\n"), ("\r", "\n"), ("\ufeff", ""), ("\0", ""), ("\x1a", "")):
        text = text.replace(old, new)
    text = _FENCE.sub("", text) if "```" in text else text
    return TextFile(blob.name, blob.suffix, text, encoding, not stated and encoding != "utf-8")


def _decode_as(blob: Blob, encoding: str) -> str:
    try:
        text = blob.data.decode(encoding)
        text.encode()  # Escape codecs can yield halves of characters.
    except UnicodeDecodeError as error:
        line = blob.data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{blob.name}, line {line}: this is not {encoding} text.") from None
    except (LookupError, ValueError):
        raise SettingsError(f"Unknown encoding {encoding!r}: try utf-8 or cp1251.") from None
    return text


def _decode_by_guess(blob: Blob, lang: str | None) -> tuple[str, str]:
    sample = blob.data[:_SAMPLE_BYTES]
    controls = len(_CONTROL.findall(sample))
    if controls and (encoding := _unmarked_utf16(sample)):
        return _decode_as(blob, encoding), encoding
    if controls > max(2, len(sample) // 30):
        raise InputError(f"{blob.name} is a binary file, not text.")
    try:
        return blob.data.decode(), "utf-8"
    except UnicodeDecodeError:
        pass
    # A few bad bytes in UTF-8 spoil their own words, not the whole file.
    text = blob.data.decode(errors="replace")
    bad = text.count("\ufffd")
    if len(text) - len(text.encode("ascii", "ignore")) - bad > 3 * bad:
        return text, "utf-8"
    encoding = guess_legacy_encoding(blob.data, lang)
    return blob.data.decode(encoding, "replace"), encoding


def _unmarked_utf16(sample: bytes) -> str | None:
    # Every second byte of Latin, Greek or Cyrillic UTF-16 text is from 0 to 4.
    for encoding, high_bytes in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
        if (
            sum(byte <= 4 for byte in high_bytes) > 0.9 * len(high_bytes)
            and b"\0" * 4 not in sample
        ):
            return encoding
    return None
