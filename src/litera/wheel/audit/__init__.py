"""Faults and figures of any pack, judged from its grids alone."""

from litera.wheel.audit.faults import Fault, level_faults

__all__ = ["Fault", "level_faults"]
