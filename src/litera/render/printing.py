"""Drawings to PDF and PNG, through typst. One unit of a drawing is one point."""

import io
import json
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Literal

from litera.errors import InputError, MissingExtraError, OutputError
from litera.messages import Message, caption
from litera.progress import Progress, no_progress
from litera.render.svg import Drawing

if TYPE_CHECKING:
    import typst

# The pages reach typst as data, so nothing in them is ever read as typst's own markup.
_DOCUMENT = b"""
#set document(title: sys.inputs.title, date: none)
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#for (svg, width) in json(bytes(sys.inputs.pages)) {
  page(image(bytes(svg), format: "svg", width: width * 1pt))
}
"""
# typst holds about 2 MB for a page of text until ten more documents are done, so a long
# document is made in short parts.
_PAGES_A_PART = 5


def to_pdf(pages: Iterable[Drawing], title: str = "", progress: Progress = no_progress) -> bytes:
    """A page of its own size for each drawing. Raises `MissingExtraError` without typst.

    >>> to_pdf([Drawing(200, 100), Drawing(100, 200)], "Two pages")[:4]
    b'%PDF'
    """
    pages, title = list(pages), title.encode(errors="replace").decode()
    if len(pages) <= _PAGES_A_PART:
        return _compile(pages, "pdf", title)
    try:
        from pypdf import PdfWriter
    except ImportError:
        raise MissingExtraError.needed_for(_writing("pdf"), "pdf") from None
    whole, output = PdfWriter(), io.BytesIO()
    for start in range(0, len(pages), _PAGES_A_PART):
        part = pages[start : start + _PAGES_A_PART]
        whole.append(io.BytesIO(_compile(part, "pdf", title)))
        progress(Message("stage_printing_pages", "Printing pages"), start + len(part), len(pages))
    whole.add_metadata({"/Title": title})
    whole.write(output)
    return output.getvalue()


def to_png(drawing: Drawing, scale: float = 2) -> bytes:
    """The drawing on white, at `scale` pixels a unit. Raises `MissingExtraError` without typst.

    >>> int.from_bytes(to_png(Drawing(200, 100), scale=3)[16:20])  # The width in its header.
    600
    """
    return _compile([drawing], "png", "", 72 * scale)


def _compile(
    pages: Sequence[Drawing], kind: Literal["pdf", "png"], title: str, ppi: float | None = None
) -> bytes:
    try:
        import typst
    except ImportError:
        raise MissingExtraError.needed_for(_writing(kind), "pdf") from None
    if not pages:
        raise InputError("no_pages", "A {kind} needs at least one page.", kind=kind.upper())
    inputs = {
        "title": title,
        "pages": json.dumps([(page.svg(), page.width) for page in pages], ensure_ascii=False),
    }
    try:
        result = typst.compile(
            _DOCUMENT, format=kind, font_paths=_fonts(), ppi=ppi, sys_inputs=inputs
        )
    except RuntimeError as error:
        raise OutputError(
            "printing_failed",
            "The {kind} could not be made: {reason}",
            kind=kind.upper(),
            reason=error,
        ) from error
    return result[0] if isinstance(result, list) else result


def _writing(kind: str) -> Message:
    return caption("Writing a {kind}", kind=kind.upper())


@cache
def _fonts() -> "typst.Fonts":
    """Looking through the system's fonts takes longer than setting a page."""
    import typst

    return typst.Fonts()
