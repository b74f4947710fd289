"""An audit as an HTML page."""

from collections.abc import Iterator, Sequence

from litera.checks import check_choice
from litera.messages import SOURCE_LANG, Message, caption, number, translated_langs
from litera.render import Block, Details, Figure, Figures, Heading, Paragraph, Report, Table
from litera.wheel.audit.charts import audit_charts
from litera.wheel.audit.pack_audit import MOST_USED, Audit
from litera.wheel.audit.summary import (
    briefly_named,
    overlap_sentence,
    percent,
    summary_rows,
    two_forms_sentence,
    verdict,
)

_MOST_FAULTS = 200
_MOST_LEVELS_NAMED = 12


def audit_report(audit: Audit, other: Audit | None = None, *, lang: str = SOURCE_LANG) -> str:
    """One self-contained HTML page about a pack, or about two side by side, in that language.

    >>> from litera.wheel import Generator
    >>> from litera.wheel.audit import audit_pack
    >>> audit = audit_pack([Generator().next_level(["stone"], seed=1)])
    >>> "<h1>Проверка набора</h1>" in audit_report(audit, lang="ru")
    True
    """
    check_choice("lang", lang, translated_langs())
    audits = briefly_named([audit] if other is None else [audit, other])
    charts = audit_charts(*audits)
    blocks: list[Block] = [block for each in audits for block in _fault_blocks(each)]
    blocks += [
        _key_figures(audit) if other is None else Paragraph(overlap_sentence(audit, other), "info"),
        Table(
            [Message("audit_figure", "Figure"), *(each.name for each in audits)],
            summary_rows(audits),
        ),
        Heading(caption("Repeats")),
        Paragraph(
            caption("The longer the first curve stays low, the longer players go without a repeat.")
        ),
        *(charts.pop(name) for name in ("repeats", "distinct", "uses")),
        Heading(caption("From the first level to the last")),
        Paragraph(
            caption(
                "In a long pack, a point is the mean of the levels since the point before it. "
                "Fill is the share of a grid's cells that hold a letter; a crossing counts for "
                "both its words."
            )
        ),
        *charts.values(),
        Heading(Message("words_of_pack", "Words")),
        *(block for each in audits for block in _word_blocks(each)),
    ]
    names = caption("{names:and}", names=[each.name for each in audits])
    return Report(caption("Pack audit"), blocks, names, lang).html()


def _fault_blocks(audit: Audit) -> Iterator[Block]:
    yield Paragraph(verdict(audit), "good" if audit.sound else "bad")
    if audit.faults:
        rows = [(str(fault.line), fault.message) for fault in audit.faults[:_MOST_FAULTS]]
        yield Table(
            [Message("line_of_pack", "Line"), Message("fault_of_level", "Fault")], rows, align="rl"
        )
    if (unshown := len(audit.faults) - _MOST_FAULTS) > 0:
        yield Paragraph(
            caption(
                "And {count:# more fault|# more faults}; the JSON output has them all.",
                count=unshown,
            )
        )


def _key_figures(audit: Audit) -> Figures:
    return Figures(
        [
            Figure(Message("level_count", "Levels"), number(len(audit.levels))),
            Figure(
                caption("Repeats"), percent(audit.repeat_share(100)), caption("within 100 levels")
            ),
            Figure(
                caption("Distinct words"), number(len(audit.grid_words)), caption("in the grids")
            ),
            Figure(
                Message("grid_fill", "Fill"),
                number(audit.fill, ".2f"),
                caption("letters over cells"),
            ),
            Figure(
                caption("Crossings"), number(audit.crossings, ".2f"), Message("per_word", "a word")
            ),
        ]
    )


def _word_blocks(audit: Audit) -> Iterator[Block]:
    grid_words = audit.grid_words
    rows = [
        (use.word, number(len(use.grid_levels)), _some_levels(use.grid_levels))
        for use in grid_words[:MOST_USED]
    ]
    columns = [caption("Word"), Message("word_uses", "Uses"), Message("level_numbers", "Levels")]
    yield Table(columns, rows, caption("The most used in {name}", name=audit.name), "lrl")
    if sentence := two_forms_sentence(audit, _MOST_FAULTS):
        yield Paragraph(sentence)
    grid = [use.word for use in grid_words]
    bonus = [use.word for use in audit.words if not use.grid_levels]
    for title, words in (
        (caption("{count:# grid word|# grid words}", count=len(grid)), grid),
        (caption("{count:# other bonus word|# other bonus words}", count=len(bonus)), bonus),
    ):
        if words:
            yield Details(title, [Paragraph(", ".join(sorted(words)))])


def _some_levels(numbers: Sequence[int]) -> str:
    more = ", …" if len(numbers) > _MOST_LEVELS_NAMED else ""
    return ", ".join(map(str, numbers[:_MOST_LEVELS_NAMED])) + more
