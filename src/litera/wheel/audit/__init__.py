"""Faults and figures of any pack, judged from its grids alone."""

from litera.wheel.audit.charts import audit_charts
from litera.wheel.audit.faults import Fault, level_faults
from litera.wheel.audit.promises import AuditSettings
from litera.wheel.audit.report import audit_report
from litera.wheel.audit.result import Audit, audit_pack, audit_packs, compare_packs

__all__ = [
    "Audit",
    "AuditSettings",
    "Fault",
    "audit_charts",
    "audit_pack",
    "audit_packs",
    "audit_report",
    "compare_packs",
    "level_faults",
]
