"""A pack in other formats: ipuz, CSV, SVG, JSON, a printable PDF and a playable HTML file."""

from litera.wheel.export.formats import export_pack, save_export
from litera.wheel.export.settings import ExportSettings

__all__ = ["ExportSettings", "export_pack", "save_export"]
