"""Charts of one pack, or of several side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil
from statistics import fmean

from litera.render import BarChart, Chart, LineChart, Series
from litera.wheel.audit.figures import LONGEST_WINDOW
from litera.wheel.audit.result import Audit

# More points than this would show each level's noise, and hide the trend.
_MOST_POINTS = 50
_MOST_USES = 10

# Each chart's title and the name of its horizontal axis.
_CAPTIONS = {
    "en": {
        "repeats": ("Share of a level's words seen in the K levels before", "K"),
        "distinct": ("Distinct grid words so far", "level"),
        "uses": ("Grid words by number of uses", "uses"),
        "difficulty": ("Difficulty", "level"),
        "words": ("Grid words a level", "level"),
        "tiles": ("Tiles on the wheel", "level"),
        "fill": ("Fill", "level"),
        "crossings": ("Crossings a word", "level"),
    },
    "ru": {
        "repeats": ("Доля слов уровня, которые были в K предыдущих уровнях", "K"),
        "distinct": ("Разных слов в сетках с начала набора", "уровень"),
        "uses": ("Слова сеток по числу появлений", "появлений"),
        "difficulty": ("Сложность", "уровень"),
        "words": ("Слов в сетке", "уровень"),
        "tiles": ("Букв в круге", "уровень"),
        "fill": ("Плотность сетки", "уровень"),
        "crossings": ("Пересечений на слово", "уровень"),
    },
}


def audit_charts(*audits: Audit, lang: str = "en") -> dict[str, Chart]:
    """By name: repeats, distinct, uses, words, tiles, fill, crossings, and difficulty where the
    levels have one. Captions are in English or Russian."""
    captions = _CAPTIONS.get(lang, _CAPTIONS["en"])
    longest = max(len(audit.levels) for audit in audits)
    step = ceil(longest / _MOST_POINTS)
    stretches = [slice(start, min(start + step, longest)) for start in range(0, longest, step)]

    def line(
        name: str, x: Sequence[int], values: Callable[[Audit], Sequence[float | None]]
    ) -> Chart:
        title, x_label = captions[name]
        series = [Series(audit.name, values(audit)) for audit in audits]
        return LineChart(title, x, series, percent=name == "repeats", x_label=x_label)

    def trend(name: str) -> Chart:
        return line(name, ends, lambda audit: [_mean(audit, name, part) for part in stretches])

    ends = [part.stop for part in stretches]
    windows = range(1, min(LONGEST_WINDOW, max(2, longest - 1)) + 1)
    graded = any(level.difficulty is not None for audit in audits for level in audit.levels)
    trends = [*(["difficulty"] if graded else []), "words", "tiles", "fill", "crossings"]
    return {
        "repeats": line("repeats", windows, lambda audit: [*map(audit.repeat_share, windows)]),
        "distinct": line("distinct", ends, lambda audit: _distinct_words(audit, stretches)),
        "uses": _uses_chart(audits, *captions["uses"]),
        **{name: trend(name) for name in trends},
    }


def _mean(audit: Audit, figure: str, part: slice) -> float | None:
    values = [
        value for level in audit.levels[part] if (value := getattr(level, figure)) is not None
    ]
    return fmean(values) if values else None


def _distinct_words(audit: Audit, stretches: Sequence[slice]) -> list[float | None]:
    totals = list(accumulate(level.new_words for level in audit.levels))
    return [max(totals[part], default=None) for part in stretches]


def _uses_chart(audits: Sequence[Audit], title: str, x_label: str) -> Chart:
    uses = range(1, _MOST_USES + 1)
    series = []
    for audit in audits:
        words = Counter(min(_MOST_USES, len(use.grid_levels)) for use in audit.grid_words)
        series.append(Series(audit.name, [words[times] for times in uses]))
    labels = [f"{times}+" if times == _MOST_USES else str(times) for times in uses]
    return BarChart(title, labels, series, x_label=x_label)
