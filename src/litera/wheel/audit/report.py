"""An audit as an HTML page, and its words as a table."""

from collections.abc import Iterator, Sequence

from litera.render import Block, Details, Figure, Figures, Heading, Paragraph, Report, Table
from litera.wheel.audit.charts import audit_charts
from litera.wheel.audit.result import MOST_USED, Audit
from litera.wheel.audit.summary import (
    briefly_named,
    counted,
    overlap_sentence,
    percent,
    summary_rows,
    two_forms_sentence,
    verdict,
)

_MOST_FAULTS = 200
_MOST_LEVELS_NAMED = 12


def audit_report(audit: Audit, other: Audit | None = None) -> str:
    """One self-contained HTML page about a pack, or about two side by side."""
    audits = briefly_named([audit] if other is None else [audit, other])
    charts = audit_charts(*audits)
    blocks: list[Block] = [block for each in audits for block in _fault_blocks(each)]
    blocks += [
        _key_figures(audit) if other is None else Paragraph(overlap_sentence(audit, other), "info"),
        Table(["Figure", *(each.name for each in audits)], summary_rows(audits)),
        Heading("Repeats"),
        Paragraph("The longer the first curve stays low, the longer players go without a repeat."),
        *(charts.pop(name) for name in ("repeats", "distinct", "uses")),
        Heading("From the first level to the last"),
        Paragraph(
            "In a long pack, a point is the mean of the levels since the point before it. Fill is "
            "the share of a grid's cells that hold a letter; a crossing counts for both its words."
        ),
        *charts.values(),
        Heading("Words"),
        *(block for each in audits for block in _word_blocks(each)),
    ]
    return Report("Pack audit", blocks, " and ".join(each.name for each in audits)).html()


def _fault_blocks(audit: Audit) -> Iterator[Block]:
    yield Paragraph(verdict(audit), "good" if audit.sound else "bad")
    if audit.faults:
        rows = [(str(fault.line), fault.message) for fault in audit.faults[:_MOST_FAULTS]]
        yield Table(["Line", "Fault"], rows, align="rl")
    if (unshown := len(audit.faults) - _MOST_FAULTS) > 0:
        yield Paragraph(f"And {counted(unshown, 'more fault')}; the JSON output has them all.")


def _key_figures(audit: Audit) -> Figures:
    return Figures(
        [
            Figure("Levels", f"{len(audit.levels):,}"),
            Figure("Repeats", percent(audit.repeat_share(100)), "within 100 levels"),
            Figure("Distinct words", f"{len(audit.grid_words):,}", "in the grids"),
            Figure("Fill", f"{audit.fill:.2f}", "letters over cells"),
            Figure("Crossings", f"{audit.crossings:.2f}", "a word"),
        ]
    )


def _word_blocks(audit: Audit) -> Iterator[Block]:
    grid_words = audit.grid_words
    rows = [
        (use.word, f"{len(use.grid_levels):,}", _some_levels(use.grid_levels))
        for use in grid_words[:MOST_USED]
    ]
    yield Table(["Word", "Uses", "Levels"], rows, f"The most used in {audit.name}", "lrl")
    if sentence := two_forms_sentence(audit, _MOST_FAULTS):
        yield Paragraph(sentence)
    for kind, words in (
        ("grid word", [use.word for use in grid_words]),
        ("other bonus word", [use.word for use in audit.words if not use.grid_levels]),
    ):
        if words:
            yield Details(counted(len(words), kind), [Paragraph(", ".join(sorted(words)))])


def _some_levels(numbers: Sequence[int]) -> str:
    more = ", …" if len(numbers) > _MOST_LEVELS_NAMED else ""
    return ", ".join(map(str, numbers[:_MOST_LEVELS_NAMED])) + more
