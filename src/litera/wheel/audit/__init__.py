"""Faults and figures of any pack, judged from its grids alone."""

from litera.wheel.audit.faults import Fault, level_faults
from litera.wheel.audit.promises import AuditSettings
from litera.wheel.audit.report import audit_report
from litera.wheel.audit.result import Audit, Overlap, audit_pack, compare_audits

__all__ = [
    "Audit",
    "AuditSettings",
    "Fault",
    "Overlap",
    "audit_pack",
    "audit_report",
    "compare_audits",
    "level_faults",
]
