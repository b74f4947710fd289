"""A pack as pages to print: the puzzles, and then their answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from litera.messages import Message, caption
from litera.progress import Progress
from litera.render.svg import Drawing, shorten, text_width
from litera.wheel.credits import credits_of
from litera.wheel.export.captions import Captions
from litera.wheel.export.pictures import INK, SOFT, answer_drawing, puzzle_drawing, small_print
from litera.wheel.export.settings import PAGE_LAYOUTS, PAPERS, ExportSettings
from litera.wheel.level import Level

EXPORTING = Message("exporting_levels", "Exporting levels")

_MARGIN = 40
_HEAD, _FOOT = 76, 50
_GUTTER = 22
_ANSWER_WIDTH = 140


class _Placed(NamedTuple):
    drawing: Drawing
    x: float
    y: float
    scale: float


def booklet_pages(
    levels: Sequence[Level], settings: ExportSettings, captions: Captions, progress: Progress
) -> list[Drawing]:
    paper_width, paper_height = PAPERS[settings.paper]
    width = paper_width - 2 * _MARGIN
    credits = small_print(credits_of(levels), width)
    height = max(paper_height / 2, paper_height - _HEAD - _FOOT - credits.height)

    def titled() -> Iterator[tuple[Level, str]]:
        for done, level in enumerate(levels):
            progress(EXPORTING, done, len(levels))
            yield level, captions.level(settings.first + done)

    has_clues = any(word.clue for level in levels for word in level.words)
    columns, rows = PAGE_LAYOUTS[settings.per_page or (2 if has_clues else 4)]
    box = _share(width, columns), _share(height, rows)
    puzzles = [puzzle_drawing(level, title, captions, *box) for level, title in titled()]
    sheets = [(captions.rule, sheet) for sheet in _flow(puzzles, columns, box[1], height)]
    if settings.answers is not False:
        columns = int((width + _GUTTER) // (_ANSWER_WIDTH + _GUTTER))
        answers = [answer_drawing(*pair, captions, _share(width, columns)) for pair in titled()]
        note = captions(caption("Answers"))
        sheets += [(note, sheet) for sheet in _flow(answers, columns, 0, height)]
    sheets[-1][1].append(_Placed(credits, 0, height, 1))
    return [
        _page(settings.paper, settings.title or captions.untitled, note, sheet, number)
        for number, (note, sheet) in enumerate(sheets, 1)
    ]


def _share(length: float, parts: int) -> float:
    return (length - _GUTTER * (parts - 1)) / parts


def _flow(
    drawings: Sequence[Drawing], columns: int, least_row: float, height: float
) -> Iterator[list[_Placed]]:
    """Rows of drawings, as many to a page as fit. A row taller than a page is shrunk."""
    sheet: list[_Placed] = []
    y = 0.0
    for start in range(0, len(drawings), columns):
        row = drawings[start : start + columns]
        row_height = min(height, max(least_row, *(drawing.height for drawing in row)))
        if y + row_height > height + 0.01:
            yield sheet
            sheet, y = [], 0
        for column, drawing in enumerate(row):
            x = column * (drawing.width + _GUTTER)
            sheet.append(_Placed(drawing, x, y, min(1, height / drawing.height)))
        y += row_height + _GUTTER
    yield sheet


def _page(paper: str, title: str, note: str, sheet: Sequence[_Placed], number: int) -> Drawing:
    page = Drawing(*PAPERS[paper])
    width = page.width - 2 * _MARGIN
    page.text(_MARGIN, 38, shorten(title, 16, width), 16, fill=INK, font_weight="bold")
    page.text(_MARGIN, 56, note, min(9, width / text_width(note, 1)), fill=SOFT)
    for drawing, x, y, scale in sheet:
        page.place(drawing, _MARGIN + x, _HEAD + y, scale)
    page.text(page.width / 2, page.height - 26, str(number), 9, "middle", fill=SOFT)
    return page
