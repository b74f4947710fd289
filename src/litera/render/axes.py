"""What the charts share: colours, round ticks, the title and legend, and the value axis."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from litera.messages import Wording, translated_langs
from litera.render.svg import Drawing, shorten, text_width, wrap

# Each shape also carries a class, through which a page recolours it for its dark theme.
INK = {"fill": "#1f2430", "class_": "ink"}
SOFT = {"fill": "#5d6575", "class_": "soft"}
STRONG_RULE = {"stroke": "#5d6575", "class_": "strong-rule"}
FAINT_RULE = {"stroke": "#e2e5eb", "class_": "faint-rule"}
# Neighbours differ in lightness as well as hue, for colour-blind readers.
PALETTE = ("#2f6fde", "#f0913a", "#1c9a78", "#b45fc4", "#d8475c", "#8a93a3")

TITLE_SIZE, LABEL_SIZE = 15, 12
# How much wider bold letters are.
_BOLD_WIDTH = 1.12
LINE_HEIGHT = 20
MARGIN = 6


def colour(series: int) -> str:
    return PALETTE[series % len(PALETTE)]


def is_number(value: float | None) -> bool:
    return value is not None and math.isfinite(value)


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten that enclose the range."""
    if math.isclose(low, high, rel_tol=1e-9, abs_tol=1e-12):
        low, high = (0, 1) if abs(high) < 1e-9 else (min(0, low), max(0, high))
    rough = (high - low) / most
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * n for n in (1, 2, 5, 10) if power * n >= rough * (1 - 1e-9))
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [n * step for n in range(first, last + 1)]


def wording_for(lang: str) -> Wording:
    """A language with no catalogue gets English words, and so English numbers too."""
    return Wording(lang) if lang in translated_langs() else Wording()


@dataclass(frozen=True)
class NumberStyle:
    """How an axis writes its numbers. With `percent`, 0.25 shows as 25%."""

    lang: str
    percent: bool = False

    def fixed(self, value: float, decimals: int) -> str:
        spec = f",.{decimals}{'%' if self.percent else 'f'}"
        return wording_for(self.lang).number(value, spec).replace("-", "−")

    def ticks(self, ticks: Sequence[float]) -> list[str]:
        step = (ticks[1] - ticks[0]) * (100 if self.percent else 1)
        return [self.fixed(tick, max(0, -math.floor(math.log10(step) + 1e-9))) for tick in ticks]

    def short(self, value: float) -> str:
        """Three significant digits, but never an exponent or a zero at the end of a fraction."""
        shown = value * 100 if self.percent else value
        decimals = min(6, max(0, 2 - math.floor(math.log10(abs(shown))))) if shown else 0
        return self.fixed(value, len(f"{shown:.{decimals}f}".partition(".")[2].rstrip("0")))


def begin_chart(title: str, names: Sequence[str], width: float, room: float) -> Drawing:
    """A drawing that holds the title and a legend within `room`, and is as tall as they are."""
    drawing, y = Drawing(width, 0, title), MARGIN + LINE_HEIGHT / 2
    for line in wrap(title, TITLE_SIZE * _BOLD_WIDTH, room - 2 * MARGIN):
        drawing.text(MARGIN, y, line, TITLE_SIZE, "start", font_weight=600, **INK)
        y += LINE_HEIGHT
    x: float = MARGIN
    for series, name in enumerate(names if len(names) > 1 else ()):
        label = shorten(name, LABEL_SIZE, room - 40)
        needed = 32 + text_width(label, LABEL_SIZE)
        if x > MARGIN and x + needed > room:
            x, y = MARGIN, y + LINE_HEIGHT
        drawing.rect(x, y - 3, 10, 10, rx=2, fill=colour(series))
        drawing.text(x + 15, y + 2, label, LABEL_SIZE, "start", **SOFT)
        x += needed
    drawing.height = y + (LINE_HEIGHT if x > MARGIN else 0)
    return drawing


@dataclass(frozen=True)
class Plot:
    """The area in which values are drawn, and the range that its height stands for."""

    left: float
    right: float
    top: float
    bottom: float
    low: float
    high: float

    def y(self, value: float) -> float:
        return self.bottom - (self.bottom - self.top) * (value - self.low) / (self.high - self.low)


def add_plot(drawing: Drawing, extremes: Sequence[float], style: NumberStyle, y_label: str) -> Plot:
    """Extends the drawing by a value axis that encloses the numbers, with its grid lines."""
    if y_label:
        drawing.text(MARGIN, drawing.height, y_label, LABEL_SIZE, "start", **SOFT)
        drawing.height += LINE_HEIGHT - 4
    ticks = round_ticks(min(extremes, default=0), max(extremes, default=0))
    labels = style.ticks(ticks)
    left = MARGIN + max(text_width(label, LABEL_SIZE) for label in labels) + 8
    top = drawing.height + 4
    bottom = top + (220 if drawing.width > 500 else 170)
    plot = Plot(left, drawing.width - 3 * MARGIN, top, bottom, ticks[0], ticks[-1])
    for tick, label in zip(ticks, labels, strict=True):
        rule = STRONG_RULE if tick == 0 else FAINT_RULE
        drawing.line(plot.left, plot.y(tick), plot.right, plot.y(tick), **rule)
        drawing.text(left - 8, plot.y(tick), label, LABEL_SIZE, "end", **SOFT)
    drawing.height = bottom
    return plot


def end_chart(drawing: Drawing, plot: Plot, x_label: str) -> Drawing:
    if x_label:
        middle = (plot.left + plot.right) / 2
        drawing.text(middle, drawing.height + 10, x_label, LABEL_SIZE, "middle", **SOFT)
        drawing.height += LINE_HEIGHT
    drawing.height += MARGIN
    return drawing
