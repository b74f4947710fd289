"""How levels, packs and audits draw themselves in a notebook."""

from collections.abc import Sequence

from litera.render import Drawing, escape
from litera.wheel.audit import Audit
from litera.wheel.audit.summary import summary_rows, verdict
from litera.wheel.export.pictures import level_drawing
from litera.wheel.level import Level

_MOST_LEVELS = 12
_MOST_FAULTS = 10


def level_svg(level: Level, scale: float = 0.7) -> str | None:
    """Solved. None for a damaged level that has nothing to draw."""
    if not (level.letters and level.rows and level.rows[0]):
        return None
    whole = level_drawing(level, answers=True)
    small = Drawing(whole.width * scale, whole.height * scale, level.letters)
    small.place(whole, 0, 0, scale)
    return small.svg()


def levels_html(result: object, levels: Sequence[tuple[int, Level]]) -> str:
    """A result's repr, over some numbered levels from its first to its last."""
    shown = min(len(levels), _MOST_LEVELS)
    places = (step * (len(levels) - 1) // max(1, shown - 1) for step in range(shown))
    pictures = (
        f"<div>Level {number}<br>{level_svg(level, 0.5) or ''}</div>"
        for number, level in map(levels.__getitem__, places)
    )
    style = "display: flex; flex-wrap: wrap; gap: 8px; text-align: center"
    return f'<p>{escape(repr(result))}</p><div style="{style}">{"".join(pictures)}</div>'


def audit_html(audit: Audit) -> str:
    faults = "".join(f"<li>{escape(str(fault))}</li>" for fault in audit.faults[:_MOST_FAULTS])
    rows = "".join(
        f"<tr><td>{escape(name)}</td><td>{escape(value)}</td></tr>"
        for name, value in summary_rows([audit])
    )
    return f"<p>{escape(verdict(audit))}</p><ul>{faults}</ul><table>{rows}</table>"
