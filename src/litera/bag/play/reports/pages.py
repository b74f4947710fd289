"""The reports of a simulation and of a tuning, and their charts."""

from collections.abc import Callable, Sequence
from itertools import islice

from litera.bag.designing.report_text import TILES
from litera.bag.play.reports import tables
from litera.bag.play.reports.verdict import round_text
from litera.bag.play.selfplay.bots import BOT_NAMES
from litera.bag.play.selfplay.results import (
    DUEL_FIGURES,
    FIGURES,
    BagResult,
    Estimate,
    LetterResult,
    Simulation,
    Tuning,
)
from litera.messages import Message, caption, number
from litera.render import (
    BarChart,
    Block,
    Details,
    Figure,
    Figures,
    Heading,
    Paragraph,
    Report,
    Series,
    Table,
)

_HEADLINES = ("points_per_turn", "stuck", "variety", "luck")
_COMMONEST_WORDS = 20
CAVEAT = Paragraph(
    caption(
        "A bot sees every move, never bluffs and never defends. People know fewer words "
        "and miss moves, so trust which bag is ahead more than by how much, and try "
        "another bot."
    ),
    "info",
)


def simulation_report(simulation: Simulation) -> Report:
    results = simulation.results
    blocks = [
        *tables.verdict_blocks(simulation),
        *[Heading(results[-1].setup.name)] * (len(results) <= 2),
        *_headlines(results),
        *tables.figures_tables(results),
        *tables.remarks(simulation),
        *_letter_blocks(results),
        *_closing_blocks(results),
    ]
    return Report(
        caption("How the bag plays") if len(results) == 1 else caption("How the bags play"),
        blocks,
        tables.basis(results[0]),
    )


def tuning_report(tuning: Tuning) -> Report:
    old, new = tuning.setup.bag, tuning.bag
    own = tuning.checks[0].results if tuning.checks else ()
    charts = [
        BarChart(title, new.letters, [Series(old.name, before), Series(new.name, after)])
        for title, before, after in (
            (TILES, old.counts, new.counts),
            (Message("chart_tile_values", "Values"), old.values, new.values),
        )
    ]
    blocks: list[Block] = [
        *(tables.verdict_blocks(tuning.checks[0]) if own else []),
        *_headlines(own),
        *(Paragraph(note, "warn") for note in tuning.notes),
        *[Paragraph(caption("Incomplete: the time limit cut the work short."), "warn")]
        * (not tuning.complete),
        Heading(caption("The tuned bag")),
        *tables.steps_blocks(tuning),
        *charts,
        Details(caption("Letter by letter"), [tables.tuned_table(tuning), tables.firmness(tuning)]),
        *tables.tuning_advice(tuning),
    ]
    for check in tuning.checks:
        blocks += [
            Heading(
                caption("Before and after, with the {bot} bot", bot=BOT_NAMES[check.results[0].bot])
            ),
            *tables.check_blocks(check),
        ]
    if own:
        blocks += [*tables.remarks(tuning.checks[0]), *_letter_blocks(own), *_closing_blocks(own)]
    subtitle = caption(
        "From {bag} on {words}, seed {seed}.",
        bag=old.name,
        words=tuning.setup.lexicon.name,
        seed=tuning.seed,
    )
    return Report(caption("A tuned bag of {size:# tile|# tiles}", size=new.size), blocks, subtitle)


def letter_charts(results: Sequence[BagResult]) -> dict[str, BarChart]:
    """The letters' `effect`, `wait` and `stuck`, with a colour for each bag."""
    return {
        "effect": _letter_chart(
            caption("What drawing a tile does to the final margin, in points"),
            results,
            lambda x: x.effect,
        ),
        "wait": _letter_chart(
            caption("Turns that a tile waits on the rack"), results, lambda x: x.wait
        ),
        "stuck": _letter_chart(caption("Tiles that get stuck"), results, _stuck, percent=True),
    }


def _stuck(letter: LetterResult) -> Estimate:
    """With an error bar that stays above zero, or the axis would show shares below it."""
    return Estimate(letter.stuck.mean, min(letter.stuck.mean, letter.stuck.error or 0))


def _letter_chart(
    title: str,
    results: Sequence[BagResult],
    figure: Callable[[LetterResult], Estimate],
    percent: bool = False,
) -> BarChart:
    by_letter = [{letter.letter: figure(letter) for letter in r.letters} for r in results]
    order = max((result.setup.bag.letters for result in results), key=len)
    known = dict.fromkeys([*order, *(letter for found in by_letter for letter in found)])
    labels = [letter for letter in known if any(letter in found for found in by_letter)]
    series = [
        Series(
            result.setup.name,
            [found[letter].mean if letter in found else None for letter in labels],
            [found[letter].error if letter in found else None for letter in labels],
        )
        for result, found in zip(results, by_letter, strict=True)
    ]
    return BarChart(title, labels, series, percent=percent)


def _headlines(results: Sequence[BagResult]) -> list[Block]:
    """For one bag or two; more are only read well from the table."""
    if len(results) not in (1, 2):
        return []
    figures, first, last = [], results[0], results[-1]
    for name in _HEADLINES:
        kind = FIGURES[name]
        old, new = (round_text(result, name) for result in (first, last))
        if last.changes:
            tone = tables.tone_of(last.changes[name], kind.better)
            figures.append(
                Figure(
                    kind.label,
                    new,
                    caption("{figure} with {bag}", figure=old, bag=first.setup.name),
                    tone,
                )
            )
        else:
            exact = tables.estimate_text(last.figures[name], share=kind.is_share)
            figures.append(Figure(kind.label, new, exact))
    return [Figures(figures)]


def _letter_blocks(results: Sequence[BagResult]) -> list[Block]:
    return [
        Heading(caption("The letters in play")),
        *letter_charts(results).values(),
        *(
            Details(
                caption("{name}, as a table", name=result.setup.name),
                [tables.letters_table(result), tables.LETTERS_KEY],
            )
            for result in results
        ),
    ]


def _closing_blocks(results: Sequence[BagResult]) -> list[Block]:
    commonest = [
        [r.setup.name, number(len(r.words)), " ".join(islice(r.words, _COMMONEST_WORDS))]
        for r in results
    ]
    meanings = [
        [kind.label, kind.meaning] for kind in map(DUEL_FIGURES.__getitem__, results[0].figures)
    ]
    settings = [result.setup.rules.to_json() for result in results]
    keys = dict.fromkeys(key for own in settings for key in own if key != "board")
    rules = [[key, *(str(own.get(key, "—")).lower() for own in settings)] for key in keys]
    return [
        Heading(caption("The words played")),
        Table(
            [Message("column_bag", "Bag"), caption("Different words"), caption("The commonest")],
            commonest,
            align="lrl",
        ),
        Heading(caption("How to read this")),
        CAVEAT,
        Details(
            caption("What the figures mean"),
            [
                Table(
                    [Message("column_figure", "Figure"), Message("column_meaning", "Meaning")],
                    meanings,
                    align="ll",
                )
            ],
        ),
        Details(
            caption("The rules"),
            [
                Table(
                    [Message("column_rule", "Rule"), *(result.setup.name for result in results)],
                    rules,
                )
            ],
        ),
    ]
