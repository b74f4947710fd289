"""Faults and figures of any pack, judged from its grids alone."""

from litera.wheel.audit.pack_audit import Audit, Overlap, audit_pack, compare_audits
from litera.wheel.audit.pack_faults import AuditSettings
from litera.wheel.audit.report import audit_report
from litera.wheel.faults import Fault, level_faults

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
