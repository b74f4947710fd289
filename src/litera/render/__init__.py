"""Pictures and reports: SVG drawings, charts, a self-contained HTML page, PDF and PNG.

Every text given to this package is shown as it is, never read as markup.
"""

from litera.render.charts import BarChart, Chart, HeatTable, LineChart, Series
from litera.render.printing import to_pdf, to_png
from litera.render.report import (
    Block,
    Bullets,
    Cell,
    Details,
    Figure,
    Figures,
    Heading,
    Paragraph,
    Report,
    Table,
    Tone,
)
from litera.render.svg import Drawing, escape, text_width

__all__ = [
    "BarChart",
    "Block",
    "Bullets",
    "Cell",
    "Chart",
    "Details",
    "Drawing",
    "Figure",
    "Figures",
    "Heading",
    "HeatTable",
    "LineChart",
    "Paragraph",
    "Report",
    "Series",
    "Table",
    "Tone",
    "escape",
    "text_width",
    "to_pdf",
    "to_png",
]
