"""A report as plain data, and its self-contained HTML page: no scripts, no network."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from litera.messages import SOURCE_LANG
from litera.render.axes import wording_for
from litera.render.charts import DEFAULT_WIDTH, Chart, WordedChart
from litera.render.svg import escape

Tone = Literal["good", "bad", "warn", "accent", "info", "muted"]
"""Green, red, yellow, orange, blue or grey, in shades that suit both themes."""

# What a screen of 320 pixels leaves inside a card.
_PHONE_WIDTH = 286
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


@dataclass(frozen=True)
class Heading:
    text: str
    minor: bool = False


@dataclass(frozen=True)
class Paragraph:
    """Running text. With a tone, it stands out in a coloured box."""

    text: str
    tone: Tone | None = None


@dataclass(frozen=True)
class Bullets:
    """Short points, one under another."""

    points: Sequence[str]


@dataclass(frozen=True)
class Figure:
    """One key figure, already formatted, with a small note under it."""

    label: str
    value: str
    note: str = ""
    tone: Tone | None = None


@dataclass(frozen=True)
class Figures:
    """Key figures side by side."""

    figures: Sequence[Figure]


@dataclass(frozen=True)
class Cell:
    """A table cell with a colour, or with a note that shows under the pointer."""

    text: str
    tone: Tone | None = None
    tip: str = ""


@dataclass(frozen=True)
class Table:
    """Formatted cells. `align` has an l, c or r for each column; by default l, then all r."""

    columns: Sequence[str]
    rows: Sequence[Sequence[str | Cell]]
    caption: str = ""
    align: str = "l"


@dataclass(frozen=True)
class Details:
    """Blocks that stay folded until the reader opens them."""

    summary: str
    blocks: Sequence["Block"]


Block = Heading | Paragraph | Bullets | Figures | Table | Details | Chart


@dataclass(frozen=True)
class Report:
    """A page that follows the reader's light or dark theme, and fits a phone.

    Its messages, and the numbers of its charts, are written in `lang`.
    """

    title: str
    blocks: Sequence[Block]
    subtitle: str = ""
    lang: str = SOURCE_LANG

    def html(self) -> str:
        style = Path(__file__).with_name("report.css").read_text(encoding="utf-8")
        said = wording_for(self.lang)(self)
        subtitle = _tag("p", said.subtitle, "subtitle") if self.subtitle else ""
        return f"""<!doctype html>
<html lang="{escape(self.lang)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<link rel="icon" href="data:,">
{_tag("title", said.title)}
<style>
{style}</style>
</head>
<body>
<main>
<header>{_tag("h1", said.title)}{subtitle}</header>
{_blocks(said.blocks, self.lang)}
</main>
<footer>Litera</footer>
</body>
</html>
"""

    def _repr_html_(self) -> str:
        """In a frame, so that its styles and the notebook's leave each other alone."""
        frame = 'sandbox style="width: 100%; height: 640px; border: 0"'
        return f'<iframe {frame} srcdoc="{escape(self.html())}"></iframe>'


def _blocks(blocks: Iterable[Block], lang: str) -> str:
    return "\n".join(_block(block, lang) for block in blocks)


def _block(block: Block, lang: str) -> str:
    match block:
        case Heading(text, minor):
            return _tag("h3" if minor else "h2", text)
        case Paragraph(text, tone):
            return _tag("p", text, tone and f"callout {tone}")
        case Bullets(points):
            return f"<ul>{''.join(_tag('li', point) for point in points)}</ul>"
        case Figures(figures):
            return f'<dl class="figures">{"".join(map(_figure, figures))}</dl>'
        case Table():
            return _table(block)
        case Details(summary, blocks):
            return f"<details>{_tag('summary', summary)}{_blocks(blocks, lang)}</details>"
        case Chart():
            block = replace(block, lang=lang) if isinstance(block, WordedChart) else block
            # A wide chart shrunk to a phone could not be read, so it is drawn for each.
            return (
                f'<figure class="card wide">{block.svg(DEFAULT_WIDTH)}</figure>'
                f'<figure class="card narrow" tabindex="0">{block.svg(_PHONE_WIDTH)}</figure>'
            )
    raise TypeError(f"A report cannot hold a {type(block).__name__}.")


def _figure(figure: Figure) -> str:
    note = _tag("dd", figure.note, "note") if figure.note else ""
    content = _tag("dt", figure.label) + _tag("dd", figure.value, "value") + note
    return f'<div class="card {escape(figure.tone or "plain")}">{content}</div>'


def _table(table: Table) -> str:
    caption = _tag("h3", table.caption) if table.caption else ""
    head = _row("th", table.columns, table.align)
    body = "\n".join(_row("td", row, table.align) for row in table.rows)
    return (
        f'{caption}<div class="card table" tabindex="0">'
        f"<table><thead>{head}</thead>\n<tbody>{body}</tbody></table></div>"
    )


def _row(tag: str, cells: Sequence[str | Cell], align: str) -> str:
    row = ""
    for given, side in zip(cells, align.ljust(len(cells), "r"), strict=False):
        cell = given if isinstance(given, Cell) else Cell(str(given))
        row += _tag(tag, cell.text, f"{side} {cell.tone}" if cell.tone else side, cell.tip)
    return f"<tr>{row}</tr>"


def _tag(name: str, text: str, classes: str | None = None, tip: str = "") -> str:
    given = {"class": classes, "title": tip}
    attributes = "".join(f' {key}="{escape(value)}"' for key, value in given.items() if value)
    return f"<{name}{attributes}>{escape(text)}</{name}>"
