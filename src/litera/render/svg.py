"""A small SVG canvas. All text and all attribute values are escaped on the way in."""

import html
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

Style = str | float | None
"""An SVG attribute's value. Keywords name them with `_` for `-`, and `class_` for `class`."""

# typst ships only one font without serifs, the last one named; it would fall back to a serif.
FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, 'Liberation Sans', 'DejaVu Sans Mono'"

_ILLEGAL_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# Capitals are about 0.7 em tall, so this much below a point centres them on it.
_HALF_CAPITAL = 0.35


def escape(text: str) -> str:
    """Text that is safe in SVG and HTML, between tags or in a quoted attribute.

    >>> escape("<b> & co")
    '&lt;b&gt; &amp; co'
    """
    return html.escape(_ILLEGAL_IN_XML.sub("\ufffd", text))


def text_width(text: str, size: float) -> float:
    """A slightly generous guess, since the reader's font is unknown.

    >>> text_width("ILL", 10) < text_width("MOW", 10)
    True
    """
    return size * sum(map(_ems, text))


def shorten(text: str, size: float, room: float) -> str:
    """The text, cut with an ellipsis where it is wider than `room`."""
    if text_width(text, size) <= room:
        return text
    return _pieces(text, size, room - text_width("…", size))[0] + "…"


def wrap(text: str, size: float, room: float) -> list[str]:
    """The text as lines that fit in `room`, broken at spaces where it has them."""
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines += _pieces(word, size, room)
    return lines


class Drawing:
    """A picture of `width` by `height` units, painted in the order of the calls.

    `title` names the picture for screen readers; a shape's `tip` shows under the pointer.
    """

    def __init__(self, width: float, height: float, title: str = "") -> None:
        self.width, self.height, self.title = width, height, title
        self._shapes: list[str] = []

    def rect(
        self, x: float, y: float, width: float, height: float, tip: str = "", **style: Style
    ) -> None:
        self._add("rect", _tip(tip), x=x, y=y, width=width, height=height, **style)

    def circle(self, x: float, y: float, radius: float, tip: str = "", **style: Style) -> None:
        self._add("circle", _tip(tip), cx=x, cy=y, r=radius, **style)

    def line(self, x1: float, y1: float, x2: float, y2: float, **style: Style) -> None:
        self._add("line", "", x1=x1, y1=y1, x2=x2, y2=y2, **style)

    def polyline(self, points: Iterable[tuple[float, float]], **style: Style) -> None:
        path = " ".join(f"{_number(x)},{_number(y)}" for x, y in points)
        self._add("polyline", "", points=path, **{"fill": "none", **style})

    def text(
        self, x: float, y: float, text: str, size: float, anchor: str = "start", **style: Style
    ) -> None:
        """One line whose capitals are centred on `y`. `anchor` is start, middle or end."""
        baseline = y + size * _HALF_CAPITAL
        self._add(
            "text", escape(text), x=x, y=baseline, font_size=size, text_anchor=anchor, **style
        )

    def place(self, other: "Drawing", x: float, y: float, scale: float = 1) -> None:
        """Paints another drawing with its top left corner at a point."""
        move = f"translate({_number(x)} {_number(y)}) scale({scale:.4g})"
        self._add("g", "".join(other._shapes), transform=move)

    def svg(self) -> str:
        """A whole SVG document, which can also stand inside an HTML page."""
        attributes = _attributes(
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {_number(self.width)} {_number(self.height)}",
            width=self.width,
            height=self.height,
            font_family=f"{FONTS}, sans-serif",
            role="img",
            aria_label=self.title or None,
        )
        return "\n".join([f"<svg{attributes}>", *self._shapes, "</svg>\n"])

    def _repr_svg_(self) -> str:
        return self.svg()

    def _add(self, tag: str, content: str, /, **style: Style) -> None:
        ending = f">{content}</{tag}>" if content else "/>"
        self._shapes.append(f"<{tag}{_attributes(**style)}{ending}")


def _attributes(**style: Style) -> str:
    return "".join(
        f" {name.rstrip('_').replace('_', '-')}="
        f'"{escape(value) if isinstance(value, str) else _number(value)}"'
        for name, value in style.items()
        if value is not None
    )


def _tip(text: str) -> str:
    return f"<title>{escape(text)}</title>" if text else ""


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _pieces(text: str, size: float, room: float) -> list[str]:
    pieces, used = [""], 0.0
    for char in text:
        used += size * _ems(char)
        if used > room and pieces[-1]:
            pieces.append("")
            used = size * _ems(char)
        pieces[-1] += char
    return pieces


@lru_cache(maxsize=1024)
def _ems(char: str) -> float:
    if char in " .,:;!|'ijlI":
        return 0.3
    if char in "MWЖШЩЮЫМФ%…" or unicodedata.east_asian_width(char) == "W":
        return 0.98
    return 0.72 if char.isupper() else 0.57
