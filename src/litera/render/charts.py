"""Charts as plain data that draws itself at any width. None, NaN and infinity leave a gap."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from litera.errors import InputError
from litera.messages import SOURCE_LANG
from litera.render import axes
from litera.render.axes import (
    INK,
    LABEL_SIZE,
    LINE_HEIGHT,
    MARGIN,
    SOFT,
    NumberStyle,
    Plot,
    is_number,
)
from litera.render.svg import Drawing, Style, shorten, text_width

DEFAULT_WIDTH = 880
_AXIS_ROOM = 60
_WIDEST_BAR = 56
_LONGEST_LABEL = 130
# With more points than this, dots would hide the line.
_MOST_DOTS = 40


@dataclass(frozen=True)
class Series:
    """One colour of a chart. `errors` reach that far above and below each value."""

    name: str
    values: Sequence[float | None]
    errors: Sequence[float | None] | None = None

    def points(self) -> Iterator[tuple[int, float, float]]:
        """The place, value and error of each value that can be drawn."""
        for place, value in enumerate(self.values):
            error = None if self.errors is None else self.errors[place]
            if value is not None and is_number(value):
                yield place, value, abs(error) if error and is_number(error) else 0


class Chart(ABC):
    """What a report needs from a chart."""

    @abstractmethod
    def drawing(self, width: float = DEFAULT_WIDTH) -> Drawing:
        """The chart at this width, or wider where its labels would not fit."""

    def svg(self, width: float = DEFAULT_WIDTH) -> str:
        return self.drawing(width).svg()

    def _repr_svg_(self) -> str:
        return self.svg()


@dataclass(frozen=True)
class WordedChart(Chart):
    """Its messages and numbers are written in `lang`; in a report, in the report's language."""

    lang: str = field(default=SOURCE_LANG, kw_only=True)

    def drawing(self, width: float = DEFAULT_WIDTH) -> Drawing:
        return axes.wording_for(self.lang)(self)._draw(width)

    @abstractmethod
    def _draw(self, width: float) -> Drawing: ...


@dataclass(frozen=True)
class BarChart(WordedChart):
    """A group of bars for each label, one bar a series. With `percent`, 0.25 shows as 25%."""

    title: str
    labels: Sequence[str]
    series: Sequence[Series]
    percent: bool = False
    x_label: str = ""
    y_label: str = ""

    def __post_init__(self) -> None:
        _check_lengths(self.series, len(self.labels))

    def _draw(self, width: float) -> Drawing:
        needed = _AXIS_ROOM + len(self.labels) * max(15, 5 * len(self.series) + 3)
        names = [series.name for series in self.series]
        drawing = axes.begin_chart(self.title, names, max(width, needed), width)
        style = NumberStyle(self.lang, self.percent)
        plot = axes.add_plot(drawing, [0, *_extremes(self.series)], style, self.y_label)
        group = (plot.right - plot.left) / max(1, len(self.labels))
        self._draw_bars(drawing, plot, group, style)
        self._draw_labels(drawing, plot, group)
        return axes.end_chart(drawing, plot, self.x_label)

    def _draw_bars(self, drawing: Drawing, plot: Plot, group: float, style: NumberStyle) -> None:
        bar = min(_WIDEST_BAR, 0.8 * group / max(1, len(self.series)))
        shown = [style.short(v) for s in self.series for _, v, _ in s.points()]
        numbers_fit = all(text_width(number, 11) <= bar + 2 for number in shown)
        for number, series in enumerate(self.series):
            for place, value, error in series.points():
                x = plot.left + (place + 0.5) * group + (number - (len(self.series) - 1) / 2) * bar
                top, bottom = sorted((plot.y(0), plot.y(value)))
                tip = _tip(self.labels[place], series.name, value, error, style)
                fill = axes.colour(number)
                drawing.rect(x - bar * 0.46, top, bar * 0.92, bottom - top, tip, rx=1.5, fill=fill)
                _draw_error(drawing, plot, x, value, error, min(4, bar / 3))
                if numbers_fit:
                    above = plot.y(max(0, value + error)) - 8
                    drawing.text(x, above, style.short(value), 11, "middle", **SOFT)

    def _draw_labels(self, drawing: Drawing, plot: Plot, group: float) -> None:
        labels = [shorten(label, LABEL_SIZE, max(group, _LONGEST_LABEL)) for label in self.labels]
        widest = max((text_width(label, LABEL_SIZE) for label in labels), default=0)
        for place, label in enumerate(labels):
            x, y = plot.left + (place + 0.5) * group, plot.bottom + 12
            if widest <= group - 2:
                drawing.text(x, y, label, LABEL_SIZE, "middle", **INK)
            else:
                upright = f"rotate(-90 {x:.1f} {y - 5:.1f})"
                drawing.text(x, y - 5, label, LABEL_SIZE, "end", transform=upright, **INK)
        drawing.height += LINE_HEIGHT if widest <= group - 2 else widest + 8


@dataclass(frozen=True)
class LineChart(WordedChart):
    """A line for each series over the same rising `x`. `from_zero` keeps 0 on the value axis."""

    title: str
    x: Sequence[float]
    series: Sequence[Series]
    percent: bool = False
    x_label: str = ""
    y_label: str = ""
    from_zero: bool = True

    def __post_init__(self) -> None:
        _check_lengths(self.series, len(self.x))
        if not all(map(is_number, self.x)):
            raise InputError(
                "chart_x_not_a_number",
                "The chart {title!r} has an x that is not a number.",
                title=self.title,
            )

    def _draw(self, width: float) -> Drawing:
        drawing = axes.begin_chart(self.title, [s.name for s in self.series], width, width)
        extremes = [*_extremes(self.series), *([0] if self.from_zero else [])]
        plot = axes.add_plot(drawing, extremes, NumberStyle(self.lang, self.percent), self.y_label)
        first, last = min(self.x, default=0), max(self.x, default=1)
        first, last = (first - 1, last + 1) if first == last else (first, last)
        scale = (plot.right - plot.left) / (last - first)
        ticks = axes.round_ticks(first, last, max(2, int(width / 80)))
        if ticks[1] - ticks[0] < 1 and all(x == int(x) for x in self.x):
            ticks = [float(n) for n in range(math.floor(first), math.ceil(last) + 1)]
        for tick, label in zip(ticks, NumberStyle(self.lang).ticks(ticks), strict=True):
            if first - 1e-9 <= tick <= last + 1e-9:
                x = plot.left + (tick - first) * scale
                drawing.text(x, plot.bottom + 13, label, LABEL_SIZE, "middle", **SOFT)
        places = [plot.left + (x - first) * scale for x in self.x]
        for number, series in enumerate(self.series):
            self._draw_line(drawing, plot, places, series, axes.colour(number))
        drawing.height += LINE_HEIGHT
        return axes.end_chart(drawing, plot, self.x_label)

    def _draw_line(
        self, drawing: Drawing, plot: Plot, places: list[float], series: Series, colour: str
    ) -> None:
        # Neighbouring points keep the same distance between their place and their rank.
        for _, ranked in groupby(enumerate(series.points()), lambda pair: pair[1][0] - pair[0]):
            stretch = [point for _, point in ranked]
            line = [(places[place], plot.y(value)) for place, value, _ in stretch]
            drawing.polyline(line, stroke=colour, stroke_width=2, stroke_linejoin="round")
            for place, value, error in stretch:
                _draw_error(drawing, plot, places[place], value, error, 3)
                if len(self.x) <= _MOST_DOTS or len(stretch) == 1:
                    x = NumberStyle(self.lang).short(self.x[place])
                    tip = _tip(x, series.name, value, error, NumberStyle(self.lang, self.percent))
                    drawing.circle(places[place], plot.y(value), 3, tip, fill=colour)


@dataclass(frozen=True)
class HeatTable(WordedChart):
    """Numbers by row and column, shaded by size: blue above zero and orange below."""

    title: str
    rows: Sequence[str]
    columns: Sequence[str]
    values: Sequence[Sequence[float | None]]
    percent: bool = False
    decimals: int = 1

    def __post_init__(self) -> None:
        if len(self.values) != len(self.rows):
            raise InputError(
                "chart_rows_differ",
                "{named} rows are named, but {given} are given.",
                named=len(self.rows),
                given=len(self.values),
            )
        _check_lengths(self._series(), len(self.columns))

    def _draw(self, width: float) -> Drawing:
        points = [
            (r, c, value) for r, row in enumerate(self._series()) for c, value, _ in row.points()
        ]
        names = [shorten(name, LABEL_SIZE, _LONGEST_LABEL) for name in self.rows]
        left = MARGIN + 8 + max((text_width(name, LABEL_SIZE) for name in names), default=0)
        texts = [*(self._label(value) for *_, value in points), *self.columns]
        narrowest = 6 + min(_LONGEST_LABEL, max((text_width(t, 11) for t in texts), default=0))
        cell = max(narrowest, min(110, (width - left - MARGIN) / max(1, len(self.columns))))
        needed = left + cell * len(self.columns) + MARGIN
        drawing = axes.begin_chart(self.title, (), max(width, needed), width)
        for column, name in enumerate(self.columns):
            x = left + (column + 0.5) * cell
            drawing.text(x, drawing.height + 2, shorten(name, 11, cell), 11, "middle", **SOFT)
        top, row_height = drawing.height + 12, 22
        for row, name in enumerate(names):
            drawing.text(left - 8, top + (row + 0.5) * row_height, name, LABEL_SIZE, "end", **INK)
        largest = max((abs(value) for *_, value in points), default=0) or 1
        for row, column, value in points:
            x, y = left + column * cell, top + row * row_height
            # Shades stop at 0.7, where both themes' ink can still be read on them.
            shade: dict[str, Style] = {
                "fill": axes.colour(value < 0),
                "fill_opacity": 0.04 + 0.66 * abs(value) / largest,
            }
            drawing.rect(x + 0.5, y + 0.5, cell - 1, row_height - 1, "", rx=2, **shade)
            drawing.text(x + cell / 2, y + row_height / 2, self._label(value), 11, "middle", **INK)
        drawing.height = top + len(self.rows) * row_height + MARGIN
        return drawing

    def _series(self) -> list[Series]:
        return [Series(name, row) for name, row in zip(self.rows, self.values, strict=True)]

    def _label(self, value: float) -> str:
        return NumberStyle(self.lang, self.percent).fixed(value, self.decimals)


def _check_lengths(all_series: Sequence[Series], length: int) -> None:
    for series in all_series:
        for numbers in (series.values, series.errors):
            if numbers is not None and len(numbers) != length:
                raise InputError(
                    "chart_series_length",
                    "{name!r} has {count} numbers, not {length}.",
                    name=series.name,
                    count=len(numbers),
                    length=length,
                )


def _extremes(all_series: Sequence[Series]) -> list[float]:
    points = [point for series in all_series for point in series.points()]
    return [value + side * error for _, value, error in points for side in (-1, 1)]


def _tip(place: str, name: str, value: float, error: float, style: NumberStyle) -> str:
    spread = f" ± {style.short(error)}" if error else ""
    return f"{place}{', ' if name else ''}{name}: {style.short(value)}{spread}"


def _draw_error(
    drawing: Drawing, plot: Plot, x: float, value: float, error: float, cap: float
) -> None:
    if error:
        high, low = plot.y(value + error), plot.y(value - error)
        corners = [(x + side, y) for y in (high, low) for side in (0, -cap, cap, 0)]
        drawing.polyline(corners, stroke=INK["fill"], stroke_width=1.2, class_="error")
