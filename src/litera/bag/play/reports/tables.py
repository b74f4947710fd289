"""Self-play's results as tables and sentences, the same in the terminal and on the page."""

import math
from collections.abc import Sequence

from litera.bag.designing.report_text import plural
from litera.bag.play.rules import Rules, preset_rules
from litera.bag.play.selfplay.bots import BOT_DESCRIPTIONS
from litera.bag.play.selfplay.results import (
    FIGURES,
    BagResult,
    Estimate,
    FigureKind,
    Simulation,
    Tuning,
)
from litera.bag.tileset import BLANK
from litera.render import Block, Cell, Paragraph, Table, Tone

_SURE_ERRORS = 2
_GAMES_FOR_LUCK = 1_000
_RULES_TITLES = {
    "erudit": "Erudit's rules",
    "erudit-tournament": "Erudit's tournament rules",
    "scrabble-en": "Scrabble's rules",
}


def estimate_text(estimate: Estimate, *, share: bool = False, signed: bool = False) -> str:
    """With the digits that the error allows: 37.85 ± 0.11."""
    scale, unit = (100, "%") if share else (1, "")
    mean, error = estimate.mean * scale, (estimate.error or 0) * scale
    digits = min(3, max(0, 1 - math.floor(math.log10(error)))) if error else 2
    text = f"{mean:{'+' if signed else ''}z,.{digits}f}{unit}".replace("-", "−")
    return text if estimate.error is None else f"{text} ± {error:,.{digits}f}"


def tone_of(change: Estimate, better: int) -> Tone | None:
    """Good or bad, for a change that is too large to be chance."""
    if not better or change.error is None or abs(change.mean) <= _SURE_ERRORS * change.error:
        return None
    return "good" if change.mean * better > 0 else "bad"


def rules_text(rules: Rules) -> str:
    """The nearest preset, and how these rules differ from it."""

    def changes(preset: str) -> list[str]:
        usual = preset_rules(preset).to_json()
        return [
            "another board" if key == "board" else f"{key}={str(value).lower()}"
            for key, value in rules.to_json().items()
            if value != usual[key]
        ]

    nearest = min(_RULES_TITLES, key=lambda preset: len(changes(preset)))
    return " with ".join(filter(None, [_RULES_TITLES[nearest], ", ".join(changes(nearest))]))


def basis(result: BagResult) -> str:
    return (
        f"{plural(result.games, 'game')} a bag on {result.setup.lexicon.name}, seed {result.seed}, "
        f"under {rules_text(result.setup.rules)}. "
        f"The {result.bot} bot {BOT_DESCRIPTIONS[result.bot]}."
    )


def figures_table(results: Sequence[BagResult]) -> Table:
    """A column a bag, and after each but the first its change from the first."""
    columns = [""]
    for result in results:
        columns += [result.setup.name, *["change"] * bool(result.changes)]
    rows = [
        [Cell(kind.label, tip=kind.meaning), *(c for r in results for c in _cells(r, name, kind))]
        for name, kind in FIGURES.items()
    ]
    return Table(columns, rows)


def remarks(simulation: Simulation) -> list[Block]:
    first, *others = simulation.results
    changes = " A change is from the first bag, on the same seeds." if others else ""
    blocks: list[Block] = [Paragraph(f"After ± is one standard error.{changes}")]
    if first.games < _GAMES_FOR_LUCK:
        noisy = f"Luck and the letters' effects are mostly noise below {_GAMES_FOR_LUCK:,} games."
        blocks.append(Paragraph(noisy, "warn"))
    if not simulation.complete:
        blocks.append(Paragraph("Incomplete: the time limit cut the games short.", "warn"))
    return blocks


def letters_table(result: BagResult) -> Table:
    rows: list[list[str | Cell]] = [
        [
            letter.letter,
            f"{letter.count:,}",
            f"{letter.value:,}",
            f"{letter.drawn:.2f}",
            f"{letter.wait.mean:.2f}",
            f"{letter.stuck.mean:.1%}",
            Cell(estimate_text(letter.effect, signed=True), _effect_tone(letter.effect)),
        ]
        for letter in result.letters
    ]
    columns = ["Letter", "Tiles", "Value", "Drawn", "Wait", "Stuck", "Effect"]
    return Table(columns, rows, f"The letters of {result.setup.name}")


LETTERS_KEY = Paragraph(
    "Drawn: tiles a game. Wait: turns on the rack. Effect: what drawing one adds to its owner's "
    "final margin, beyond an average letter. ? is a blank."
)


def tuned_table(tuning: Tuning) -> Table:
    def cell(new: int, old: int) -> Cell:
        return Cell(f"{new:,}") if new == old else Cell(f"{old:,} → {new:,}", "accent")

    old_bag, new_bag = tuning.setup.bag, tuning.bag
    rows: list[list[str | Cell]] = [
        [new.letter, cell(new.count, old.count), cell(new.value, old.value)]
        for old, new in zip(old_bag.tiles, new_bag.tiles, strict=True)
    ]
    rows.append([BLANK, f"{new_bag.blanks:,}", "0"])
    rows.append(["Total", cell(new_bag.size, old_bag.size), cell(new_bag.points, old_bag.points)])
    return Table(["Letter", "Tiles", "Value"], rows)


def tuning_advice(tuning: Tuning) -> list[Block]:
    """Names a letter that no value could make fair, since only the designer may drop it."""
    if not tuning.checks:
        return []
    letters = [one for one in tuning.checks[0].results[1].letters if one.letter != BLANK]
    squares = [letter.drawn * letter.effect.mean**2 for letter in letters]
    return [
        Paragraph(
            f"Most of the luck that is left comes from {letter.letter}, which costs "
            f"{-letter.effect.mean:.0f} points. --minimum {letter.letter}=0 lets it go.",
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
