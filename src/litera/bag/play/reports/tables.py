"""Self-play's results as tables and sentences, the same in the terminal and on the page."""

import math
from collections.abc import Sequence

from litera.bag.designing.report_text import LETTER, TILES, VALUE
from litera.bag.play.rules import rules_text
from litera.bag.play.selfplay.bots import BOT_DESCRIPTIONS, BOT_NAMES
from litera.bag.play.selfplay.results import (
    FIGURES,
    BagResult,
    Estimate,
    FigureKind,
    Simulation,
    Tuning,
)
from litera.bag.tileset import BLANK
from litera.messages import Message, caption, number
from litera.render import Block, Cell, Paragraph, Table, Tone

_SURE_ERRORS = 2
_GAMES_FOR_LUCK = 1_000


def estimate_text(estimate: Estimate, *, share: bool = False, signed: bool = False) -> str:
    """With the digits that the error allows: 37.85 ± 0.11."""
    error = (estimate.error or 0) * (100 if share else 1)
    digits = min(3, max(0, 1 - math.floor(math.log10(error)))) if error else 2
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
    if not better or change.error is None or abs(change.mean) <= _SURE_ERRORS * change.error:
        return None
    return "good" if change.mean * better > 0 else "bad"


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


def figures_table(results: Sequence[BagResult]) -> Table:
    """A column a bag, and after each but the first its change from the first."""
    columns = [""]
    for result in results:
        columns += [result.setup.name, *[Message("column_change", "change")] * bool(result.changes)]
    rows = [
        [Cell(kind.label, tip=kind.meaning), *(c for r in results for c in _cells(r, name, kind))]
        for name, kind in FIGURES.items()
    ]
    return Table(columns, rows)


def check_blocks(simulation: Simulation) -> list[Block]:
    """What was played, and the figures."""
    return [Paragraph(basis(simulation.results[0])), figures_table(simulation.results)]


def remarks(simulation: Simulation) -> list[Block]:
    first, *others = simulation.results
    key = [caption("After ± is one standard error.")]
    key += [caption("A change is from the first bag, on the same seeds.")] * bool(others)
    blocks: list[Block] = [Paragraph(caption("{sentences: }", sentences=key))]
    if first.games < _GAMES_FOR_LUCK:
        noisy = caption(
            "Luck and the letters' effects are mostly noise below {games:,} games.",
            games=_GAMES_FOR_LUCK,
        )
        blocks.append(Paragraph(noisy, "warn"))
    if not simulation.complete:
        blocks.append(Paragraph(caption("Incomplete: the time limit cut the games short."), "warn"))
    return blocks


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
    def cell(new: int, old: int) -> Cell:
        return (
            Cell(number(new))
            if new == old
            else Cell(caption("{old:,} → {new:,}", old=old, new=new), "accent")
        )

    old_bag, new_bag = tuning.setup.bag, tuning.bag
    rows: list[list[str | Cell]] = [
        [new.letter, cell(new.count, old.count), cell(new.value, old.value)]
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


def _cells(result: BagResult, name: str, kind: FigureKind) -> list[Cell]:
    cells = [Cell(estimate_text(result.figures[name], share=kind.is_share))]
    if change := result.changes and result.changes[name]:
        text = estimate_text(change, share=kind.is_share, signed=True)
        cells.append(Cell(text, tone_of(change, kind.better)))
    return cells


def _effect_tone(effect: Estimate) -> Tone | None:
    """Only the effects that a player would notice: five points and more."""
    return tone_of(effect, 1) if abs(effect.mean) >= 5 else None
