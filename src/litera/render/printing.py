"""Drawings to PDF and PNG, through typst. One unit of a drawing is one point."""

import json
from collections.abc import Iterable
from typing import Literal

from litera.errors import InputError, MissingExtraError, OutputError
from litera.render.svg import Drawing

# The pages reach typst as data, so nothing in them is ever read as typst's own markup.
_DOCUMENT = b"""
#set document(title: sys.inputs.title)
#set page(width: auto, height: auto, margin: 0pt, fill: white)
#for (svg, width) in json(bytes(sys.inputs.pages)) {
  page(image(bytes(svg), format: "svg", width: width * 1pt))
}
"""


def to_pdf(pages: Iterable[Drawing], title: str = "") -> bytes:
    """A page of its own size for each drawing. Raises `MissingExtraError` without typst."""
    return _compile(list(pages), "pdf", title)


def to_png(drawing: Drawing, scale: float = 2) -> bytes:
    """The drawing on white, at `scale` pixels a unit. Raises `MissingExtraError` without typst."""
    return _compile([drawing], "png", drawing.title, 72 * scale)


def _compile(
    pages: list[Drawing], kind: Literal["pdf", "png"], title: str, ppi: float | None = None
) -> bytes:
    try:
        import typst
    except ImportError:
        raise MissingExtraError.needed_for(f"Writing a {kind.upper()}", "pdf") from None
    if not pages:
        raise InputError(f"A {kind.upper()} needs at least one page.")
    inputs = {
        "title": title.encode(errors="replace").decode(),
        "pages": json.dumps([(page.svg(), page.width) for page in pages], ensure_ascii=False),
    }
    try:
        result = typst.compile(_DOCUMENT, format=kind, ppi=ppi, sys_inputs=inputs)
    except RuntimeError as error:
        raise OutputError(f"The {kind.upper()} could not be made: {error}") from error
    return result[0] if isinstance(result, list) else result
