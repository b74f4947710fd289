"""Charts of one pack, or of several side by side."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import accumulate
from math import ceil
from statistics import fmean

from litera.messages import SOURCE_LANG, Message, caption
from litera.render import BarChart, Chart, LineChart, Series
from litera.wheel.audit.pack_audit import Audit
from litera.wheel.audit.repeats import LONGEST_WINDOW

# More points than this would show each level's noise, and hide the trend.
_MOST_POINTS = 50
_MOST_USES = 10

_LEVEL = Message("level_axis", "level")
_TRENDS = {
    "difficulty": caption("Difficulty"),
    "words": caption("Grid words a level"),
    "tiles": caption("Tiles on the wheel"),
    "fill": Message("grid_fill", "Fill"),
    "crossings": caption("Crossings a word"),
}


def audit_charts(*audits: Audit, lang: str = SOURCE_LANG) -> dict[str, Chart]:
    """By name: repeats, distinct, uses, words, tiles, fill, crossings, and difficulty where the
    levels have one."""
    longest = max(len(audit.levels) for audit in audits)
    step = ceil(longest / _MOST_POINTS)
    stretches = [slice(start, min(start + step, longest)) for start in range(0, longest, step)]
    windows = range(1, min(LONGEST_WINDOW, max(2, longest - 1)) + 1)
    graded = any(level.difficulty is not None for audit in audits for level in audit.levels)

    def by_level(title: str, values: Callable[[Audit], Sequence[float | None]]) -> Chart:
        series = [Series(audit.name, values(audit)) for audit in audits]
        return LineChart(
            title, [part.stop for part in stretches], series, x_label=_LEVEL, lang=lang
        )

    def trend(name: str) -> Chart:
        return by_level(_TRENDS[name], lambda audit: [_mean(audit, name, s) for s in stretches])

    return {
        "repeats": LineChart(
            caption("Share of a level's words seen in the K levels before"),
            windows,
            [Series(audit.name, [*map(audit.repeat_share, windows)]) for audit in audits],
            percent=True,
            x_label="K",
            lang=lang,
        ),
        "distinct": by_level(
            caption("Distinct grid words so far"), lambda audit: _distinct_words(audit, stretches)
        ),
        "uses": _uses_chart(audits, lang),
        **{name: trend(name) for name in _TRENDS if graded or name != "difficulty"},
    }


def _mean(audit: Audit, figure: str, part: slice) -> float | None:
    values = [
        value for level in audit.levels[part] if (value := getattr(level, figure)) is not None
    ]
    return fmean(values) if values else None


def _distinct_words(audit: Audit, stretches: Sequence[slice]) -> list[float | None]:
    totals = list(accumulate(level.new_words for level in audit.levels))
    return [max(totals[part], default=None) for part in stretches]


def _uses_chart(audits: Sequence[Audit], lang: str) -> Chart:
    uses = range(1, _MOST_USES + 1)
    series = []
    for audit in audits:
        words = Counter(min(_MOST_USES, len(use.grid_levels)) for use in audit.grid_words)
        series.append(Series(audit.name, [words[times] for times in uses]))
    labels = [f"{times}+" if times == _MOST_USES else str(times) for times in uses]
    title = caption("Grid words by number of uses")
    return BarChart(title, labels, series, x_label=Message("uses_axis", "uses"), lang=lang)
