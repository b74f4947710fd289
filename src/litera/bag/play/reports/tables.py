"""Self-play's results as tables and sentences, the same in the terminal and on the page."""

import math
from collections.abc import Sequence

from litera.bag.designing.report_text import LETTER, TILES, VALUE
from litera.bag.play.reports.verdict import GAMES_FOR_LUCK, verdict, with_bases
from litera.bag.play.rules import rules_text
from litera.bag.play.selfplay.bots import BOT_DESCRIPTIONS, BOT_NAMES
from litera.bag.play.selfplay.results import (
    DUEL_FIGURES,
    FIGURES,
    BagResult,
    Estimate,
    Simulation,
    Tuning,
)
from litera.bag.tileset import BLANK
from litera.messages import Message, caption, number
from litera.render import Block, Cell, Paragraph, Table, Tone


def estimate_text(
    estimate: Estimate, *, share: bool = False, signed: bool = False, digits: int = 2
) -> str:
    """With the digits that the error allows, 37.85 ± 0.11, or with no error so many `digits`."""
    error = (estimate.error or 0) * (100 if share else 1)
    digits = min(3, max(0, 1 - math.floor(math.log10(error)))) if error else digits
    is_negative = round(estimate.mean * (100 if share else 1), digits) < 0
    mean = caption(
        "{sign}{size}",
        sign="−" if is_negative else "+" * signed,
        size=number(abs(estimate.mean), f",.{digits}{'%' if share else 'f'}"),
    )
    if estimate.error is None:
        return mean
    return caption("{mean} ± {error}", mean=mean, error=number(error, f",.{digits}f"))


def tone_of(change: Estimate, better: int) -> Tone | None:
    """Good or bad, for a change that is too large to be chance."""
    side = change.side * better
    return None if not side else "good" if side > 0 else "bad"


def basis(result: BagResult) -> str:
    return caption(
        "{games:# game|# games} a bag on {words}, seed {seed}, under {rules}. The {bot} "
        "bot {description}.",
        games=result.games,
        words=result.setup.lexicon.name,
        seed=result.seed,
        rules=rules_text(result.setup.rules),
        bot=BOT_NAMES[result.bot],
        description=BOT_DESCRIPTIONS[result.bot],
    )


def figures_tables(results: Sequence[BagResult]) -> list[Block]:
    """A narrow table for each bag beside its own base, so that none is too wide to read."""
    pairs = with_bases(results)
    return [_figures_table(base, result) for result, base in pairs] or [_figures_table(results[0])]


def _figures_table(base: BagResult, result: BagResult | None = None) -> Table:
    shown = [base, result] if result else [base]
    rows = []
    for name in base.figures:
        kind = DUEL_FIGURES[name]
        row = [Cell(estimate_text(each.figures[name], share=kind.is_share)) for each in shown]
        if result and result.base_changes:
            change = result.base_changes[name]
            text = estimate_text(change, share=kind.is_share, signed=True)
            row.append(Cell(text, tone_of(change, kind.better)))
        rows.append([Cell(kind.label, tip=kind.meaning), *row])
    change_title = [Message("column_change", "change")] * bool(result)
    return Table(["", *(each.setup.name for each in shown), *change_title], rows)


def verdict_blocks(simulation: Simulation) -> list[Block]:
    return [Paragraph(text, "info") for text in verdict(simulation)]


def check_blocks(simulation: Simulation) -> list[Block]:
    """What was played, and the figures."""
    return [Paragraph(basis(simulation.results[0])), *figures_tables(simulation.results)]


def remarks(simulation: Simulation) -> list[Block]:
    first, *others = simulation.results
    key = [caption("After ± is one standard error.")]
    key += [caption("A change is from the bag beside it, on the same seeds.")] * bool(others)
    blocks: list[Block] = [Paragraph(caption("{sentences: }", sentences=key))]
    blocks += noise_warning(first)
    if not simulation.complete:
        blocks.append(Paragraph(caption("Incomplete: the time limit cut the games short."), "warn"))
    return blocks


def noise_warning(result: BagResult) -> list[Block]:
    noisy = caption(
        "Luck and the letters' effects are mostly noise below {games:,} games.",
        games=GAMES_FOR_LUCK,
    )
    return [Paragraph(noisy, "warn")] if result.games < GAMES_FOR_LUCK else []


def letters_table(result: BagResult) -> Table:
    rows: list[list[str | Cell]] = [
        [
            letter.letter,
            number(letter.count),
            number(letter.value),
            number(letter.drawn, ".2f"),
            number(letter.wait.mean, ".2f"),
            number(letter.stuck.mean, ".1%"),
            Cell(estimate_text(letter.effect, signed=True), _effect_tone(letter.effect)),
        ]
        for letter in result.letters
    ]
    columns = [
        LETTER,
        TILES,
        VALUE,
        caption("Drawn"),
        caption("Wait"),
        caption("Stuck"),
        caption("Effect"),
    ]
    return Table(columns, rows, caption("The letters of {name}", name=result.setup.name))


LETTERS_KEY = Paragraph(
    caption(
        "Drawn: tiles a game. Wait: turns on the rack. Effect: what drawing one adds to "
        "its owner's final margin, beyond an average letter. ? is a blank."
    )
)


def tuned_table(tuning: Tuning) -> Table:
    firm = {(change.letter, change.figure) for change in tuning.changes if change.firm}

    def cell(new: int, old: int, is_firm: bool = True) -> Cell:
        if new == old:
            return Cell(number(new))
        if is_firm:
            return Cell(caption("{old:,} → {new:,}", old=old, new=new), "accent")
        return Cell(caption("{old:,} → {new:,} ?", old=old, new=new), "muted")

    old_bag, new_bag = tuning.setup.bag, tuning.bag
    rows: list[list[str | Cell]] = [
        [
            new.letter,
            cell(new.count, old.count, (new.letter, "count") in firm),
            cell(new.value, old.value, (new.letter, "value") in firm),
        ]
        for old, new in zip(old_bag.tiles, new_bag.tiles, strict=True)
    ]
    rows.append([BLANK, number(new_bag.blanks), "0"])
    rows.append(
        [
            Message("row_total", "Total"),
            cell(new_bag.size, old_bag.size),
            cell(new_bag.points, old_bag.points),
        ]
    )
    return Table([LETTER, TILES, VALUE], rows)


def firmness(tuning: Tuning) -> Paragraph:
    firm = sum(change.firm for change in tuning.changes)
    return Paragraph(
        caption(
            "Firm changes: {firm} of {all}. One with a question mark may be noise: the rounds of "
            "the search disagree on it, and another seed may undo it.",
            firm=firm,
            all=len(tuning.changes),
        )
    )


def steps_blocks(tuning: Tuning) -> list[Block]:
    """The few changes in order, each with what it buys."""
    if not tuning.steps:
        return []
    first = tuning.steps[0].result
    start = first.figures["stuck"].mean - (first.base_changes or {})["stuck"].mean
    rows: list[list[str | Cell]] = [[caption("No change"), number(abs(start), ".2%"), "", ""]]
    for place, step in enumerate(tuning.steps, 1):
        bought = step.result.base_changes or {}
        rows.append(
            [
                caption("{place}. {change}", place=place, change=step.result.setup.name),
                number(step.result.figures["stuck"].mean, ".2%"),
                estimate_text(
                    Estimate(bought["points_per_turn"].mean, None), signed=True, digits=1
                ),
                Cell(caption("firm"), "good")
                if step.firm
                else Cell(caption("may be noise"), "muted"),
            ]
        )
    columns = [
        caption("Tile changed"),
        FIGURES["stuck"].label,
        FIGURES["points_per_turn"].label,
        caption("Gain"),
    ]
    key = caption(
        "Each row changes one more tile, and shows what that adds to the rows above, in "
        "{games:# game|# games} of the {bot} bot.",
        games=first.games,
        bot=BOT_NAMES[first.bot],
    )
    return [Table(columns, rows), Paragraph(key)]


def tuning_advice(tuning: Tuning) -> list[Block]:
    """Names a letter that no value could make fair, since only the designer may drop it."""
    if not tuning.checks:
        return []
    letters = [one for one in tuning.checks[0].results[1].letters if one.letter != BLANK]
    squares = [letter.drawn * letter.effect.mean**2 for letter in letters]
    return [
        Paragraph(
            caption(
                "Most of the luck that is left comes from {letter}, which costs {cost:.0f} "
                "points. `min_count=0`, or a minimum of 0 for it alone, lets it go.",
                letter=letter.letter,
                cost=-letter.effect.mean,
            ),
            "info",
        )
        for letter, square in zip(letters, squares, strict=True)
        if 2 * square > sum(squares) and letter.count == 1 and tone_of(letter.effect, 1) == "bad"
    ]


def _effect_tone(effect: Estimate) -> Tone | None:
    """Only the effects that a player would notice: five points and more."""
    return tone_of(effect, 1) if abs(effect.mean) >= 5 else None
