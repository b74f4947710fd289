"""A study as one page for a game's players: the verdict first, and the method last."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from litera.bag.designing.report_text import LETTER, TILES, VALUE
from litera.bag.play.reports import tables
from litera.bag.play.reports.pages import letter_charts
from litera.bag.play.reports.verdict import (
    differences,
    gains,
    judgement,
    paragraph,
    reasons,
    round_text,
    sureness,
)
from litera.bag.play.selfplay.results import FIGURES, BagResult, Estimate, Simulation
from litera.bag.play.study_result import Study
from litera.bag.tileset import BLANK, Tile
from litera.messages import Message, caption, number
from litera.render import (
    BarChart,
    Block,
    Bullets,
    Cell,
    Details,
    Heading,
    Paragraph,
    Report,
    Series,
    Table,
    Tone,
)

_SHOWN = ("points_per_turn", "tiles_per_turn", "stuck", "no_move", "variety", "luck")
_SIDES = {1: caption("Pros."), -1: caption("Cons.")}
_RARE_LETTERS = 7
_FEW_REASONS = 3
_CHARTED_LETTERS = 14


def study_report(study: Study) -> Report:
    results, best = study.bags.results, study.best
    present = results[0]
    verdict: list[Block] = []
    for lead, points in _findings(study):
        tone: Tone | None = None if verdict else "info" if best is present else "good"
        verdict += [Paragraph(lead, tone), *[Bullets(points)] * bool(points)]
    blocks: list[Block] = [
        *[Paragraph(caption("Incomplete: the time limit cut the work short."), "warn")]
        * (not study.complete),
        *verdict,
        Heading(caption("The bags side by side")),
        _BAGS_KEY,
        _side_by_side(results),
        Paragraph(caption("Green is surely better than in the first column, and red is worse.")),
        *tables.noise_warning(present),
        Details(caption("What the figures mean"), [_meanings()]),
        *([] if best is present else _proposal(best, present)),
        Details(caption("The tiles of each bag"), _tiles(results)),
        Heading(caption("The letters in play")),
        *_charts(study),
    ]
    if study.few and study.few.steps:
        blocks += [Heading(caption("The few changes that matter")), *tables.steps_blocks(study.few)]
        blocks += [_TUNING_BOT] * (study.few.steps[0].result.bot != present.bot)
    blocks += [
        *_infinite(study.infinite),
        *_rare_letters(present),
        *_longer_words(study.longer_words),
        *_skill(study.skill),
        Heading(caption("How this was measured")),
        Paragraph(tables.basis(present)),
        _CAVEAT,
        Details(
            caption("All the figures, with their errors"),
            [*tables.figures_tables(results), *tables.remarks(study.bags)],
        ),
    ]
    subtitle = caption(
        "Computer players tried each bag in {games:# game|# games}, with a list of "
        "{words:# word|# words}.",
        games=present.games,
        words=len(present.setup.lexicon),
    )
    return Report(caption("Is there a better bag of tiles?"), blocks, subtitle)


def study_verdict(study: Study) -> list[str]:
    """The opening of the page, as paragraphs."""
    return [paragraph(lead, *points) for lead, points in _findings(study)]


def _findings(study: Study) -> list[tuple[str, list[str]]]:
    """The answer, the amateur's opinion and the cheap way to a gain, each with its reasons."""
    results, best = study.bags.results, study.best
    present = results[0]
    if best is present:
        return [(caption("These games found no bag that plays better than the present one."), [])]
    answer = caption("Yes. The best of the bags tried is “{name}”.", name=best.setup.name)
    gone = [
        t.letter for t in present.setup.bag.tiles if t.count and not best.setup.bag[t.letter].count
    ]
    price = caption("The price: no tile for {letters:or}. Only a blank can stand in.", letters=gone)
    points = [*reasons(best, present), *[price] * bool(gone)]
    found = [(paragraph(answer, *sureness(best, present)), points)]
    if study.amateur:
        own, base = study.amateur.results[results.index(best)], study.amateur.results[0]
        lead = caption("A weaker player tried them too.")
        found.append((paragraph(lead, judgement(own, base)), reasons(own, base)[:_FEW_REASONS]))
    if study.few and study.few.steps and results[1].setup.bag == study.few.bag:
        steps = study.few.steps
        swap = caption(
            "A modest way is to change {count:# tile|# tiles} and no values: take out {old:and}, "
            "and put in {new:and}.",
            count=len(steps),
            old=_counted(step.removed for step in steps),
            new=_counted(step.added for step in steps),
        )
        said = reasons(results[1], present)[:_FEW_REASONS] or [judgement(results[1], present)]
        found.append((swap, said))
    return found


def _counted(letters: Iterable[str]) -> list[str]:
    return [f"{letter}×{n}" if n > 1 else letter for letter, n in Counter(letters).items()]


def _proposal(best: BagResult, present: BagResult) -> list[Block]:
    by_value: dict[int, list[str]] = {}
    for tile in sorted(best.setup.bag.tiles, key=lambda tile: (tile.value, -tile.count)):
        if tile.count:
            by_value.setdefault(tile.value, []).append(f"{tile.letter}×{tile.count}")
    rows = [[number(value), "  ".join(tiles)] for value, tiles in by_value.items()]
    title = caption("What is in “{name}”", name=best.setup.name)
    # The cut that players will object to first.
    halved = [
        each
        for each in present.letters
        if each.letter != BLANK and each.effect.side > 0
        if best.setup.bag[each.letter].count and 2 * best.setup.bag[each.letter].value <= each.value
    ]
    why = caption(
        "Why fewer points for {letters:and}? At present, drawing such a tile is a gift of up to "
        "{points:# point|# points} by the end of the game.",
        letters=[each.letter for each in halved],
        points=round(max((each.effect.mean for each in halved), default=0)),
    )
    return [Table([VALUE, TILES], rows, title, align="cl"), *[Paragraph(why)] * bool(halved)]


def _charts(study: Study) -> list[Block]:
    """The expert throws awkward tiles back, so it is the amateur who shows which get stuck."""
    places = sorted({0, study.bags.results.index(study.best)})
    effect, stuck = (
        letter_charts([played.results[n] for n in places])[name]
        for played, name in ((study.bags, "effect"), (study.amateur or study.bags, "stuck"))
    )
    return [
        Paragraph(caption("The charts show the letters that stand out most in the present bag.")),
        _extremes(effect),
        *[Paragraph(caption("This is how the weaker player fares:"))] * bool(study.amateur),
        _extremes(stuck),
    ]


def _extremes(chart: BarChart) -> BarChart:
    """So few bars fit a phone."""
    present = [value or 0 for value in chart.series[0].values]
    letters = [n for n, label in enumerate(chart.labels) if label != BLANK]
    shown = sorted(letters, key=lambda n: -abs(present[n]))[:_CHARTED_LETTERS]
    shown.sort(key=present.__getitem__)
    series = [Series(each.name, [each.values[n] for n in shown]) for each in chart.series]
    return replace(chart, labels=[chart.labels[n] for n in shown], series=series)


_CAVEAT = Paragraph(
    caption(
        "A computer sees every move and never defends, and people play otherwise. So trust which "
        "bag is ahead more than by how much."
    ),
    "info",
)
_TUNING_BOT = Paragraph(
    caption("That bot always takes the top score, so its figures differ from those above.")
)
_BAGS_KEY = Paragraph(
    caption(
        "“Recounted” has as many tiles of each letter as its share of the list's short words, at "
        "the present values. “Tuned” began from it, and has counts and values found by play."
    )
)


def _side_by_side(results: Sequence[BagResult], shown: Sequence[str] = _SHOWN) -> Table:
    """The first is the base of the others."""
    rows = []
    for name in shown:
        sides = [gains(r, results[0]).get(name) if r is not results[0] else None for r in results]
        cells = (
            Cell(round_text(result, name), None if not side else "good" if side > 0 else "bad")
            for result, side in zip(results, sides, strict=True)
        )
        rows.append([Cell(FIGURES[name].label, tip=FIGURES[name].meaning), *cells])
    return Table(["", *(result.setup.name for result in results)], rows)


def _meanings() -> Table:
    titles = [Message("column_figure", "Figure"), Message("column_meaning", "Meaning")]
    return Table(titles, [[FIGURES[n].label, FIGURES[n].meaning] for n in _SHOWN], align="ll")


def _tiles(results: Sequence[BagResult]) -> list[Block]:
    def cell(tile: Tile, old: Tile) -> Cell:
        text = (
            caption("{count} ({value})", count=tile.count, value=tile.value) if tile.count else "—"
        )
        is_same = tile.count == old.count and (tile.value == old.value or not tile.count)
        return Cell(text, None if is_same else "accent")

    bags = [result.setup.bag for result in results]
    by_letter = ([bag[letter] for bag in bags] for letter in bags[0].letters)
    rows: list[list[str | Cell]] = [
        [tiles[0].letter, *(cell(tile, tiles[0]) for tile in tiles)]
        for tiles in by_letter
        if any(tile.count for tile in tiles)
    ]
    return [
        Paragraph(caption("The number of tiles, and in brackets the points for each.")),
        Table([LETTER, *(result.setup.name for result in results)], rows),
    ]


def _variants(played: Simulation, shown: Sequence[str]) -> list[Block]:
    """Each bag under the changed rule, beside itself under the usual ones."""
    blocks: list[Block] = []
    for base, result in zip(played.results[::2], played.results[1::2], strict=True):
        found, sides = differences(result, base), gains(result, base)
        said = {
            side: [caption("{change}.", change=found[n]) for n in shown if sides.get(n) == side]
            for side in _SIDES
        }
        points = [paragraph(title, *said[side]) for side, title in _SIDES.items() if said[side]]
        blocks += [
            Paragraph(judgement(result, base)),
            *[Bullets(points)] * bool(points),
            _side_by_side([base, result], shown),
        ]
    return blocks


def _infinite(played: Simulation | None) -> list[Block]:
    if played is None:
        return []
    lead: str = caption(
        "An infinite bag gives each letter at a constant chance, however many have been drawn. "
        "So a rare letter can be rarer than one tile, but awkward letters never run out."
    )
    if turns := played.results[0].setup.rules.max_turns:
        even = caption("Both kinds of game stop after {turns:# round|# rounds}.", turns=turns)
        lead = paragraph(lead, even)
    title = Heading(caption("Would an infinite bag be better?"))
    return [title, Paragraph(lead), *_variants(played, _SHOWN)]


def _longer_words(played: Simulation | None) -> list[Block]:
    if played is None:
        return []
    usual, longer = played.results[:2]
    lead = caption(
        "At present {share} of the words played have two or three letters. With a minimum of "
        "{length} letters and the present bag, a game takes {new} turns instead of {old}.",
        share=round_text(usual, "short_words"),
        length=longer.setup.rules.min_word_length,
        new=round_text(longer, "turns"),
        old=round_text(usual, "turns"),
    )
    title = Heading(caption("What if short words were banned?"))
    return [
        title,
        Paragraph(lead),
        *_variants(played, ("points_per_turn", "stuck", "no_move", "variety")),
    ]


def _rare_letters(result: BagResult) -> list[Block]:
    setup = result.setup
    holding = {
        letter: sum(n in code for code in setup.lexicon.codes)
        for n, letter in enumerate(setup.bag.letters)
    }
    letters = [letter for letter in result.letters if letter.letter != BLANK]
    rare = sorted(letters, key=lambda x: (x.count, holding[x.letter]))[:_RARE_LETTERS]
    rare.sort(key=lambda letter: letter.effect.mean)
    if not rare:
        return []
    costly = [letter for letter in rare if letter.effect.side < 0]
    useful = [letter.letter for letter in rare if letter.effect.side > 0]
    said = [
        caption(
            "Drawing {letter} costs its owner {cost:# point|# points} by the end of the game, "
            "compared with an average letter.",
            letter=letter.letter,
            cost=round(-letter.effect.mean),
        )
        for letter in costly[:1]
    ] or [caption("None of the rarest letters measurably hurts the player who draws it.")]
    said += [
        caption("Rare does not mean bad: it pays to draw {letters:and}.", letters=useful)
    ] * bool(useful)
    rows: list[list[str | Cell]] = [
        [
            letter.letter,
            number(holding[letter.letter]),
            number(letter.wait.mean, ".1f"),
            Cell(
                tables.estimate_text(Estimate(letter.effect.mean, None), signed=True, digits=0),
                tables.tone_of(letter.effect, 1),
            ),
        ]
        for letter in rare
    ]
    titles = [
        LETTER,
        caption("Words with it"),
        caption("Turns on the rack"),
        caption("Points won or lost"),
    ]
    return [
        Heading(caption("What do the rare letters cost?")),
        Paragraph(paragraph(*said)),
        Table(titles, rows),
    ]


def _skill(played: Simulation | None) -> list[Block]:
    if played is None or (duel := played.results[0].duel) is None:
        return []
    lead = caption(
        "A professor who knows {words:# word|# words} played a schoolboy who knows "
        "{other_words:# word|# words} and always takes the top score. Each deal was played from "
        "both seats. The more often the professor wins, the less the game is a lottery.",
        words=duel.vocabulary,
        other_words=duel.opponent_vocabulary,
    )
    sides = [(r, r.base_changes["bot_wins"].side if r.base_changes else 0) for r in played.results]
    more, less = ([r.setup.name for r, side in sides if side == way] for way in (1, -1))
    said = [
        *[caption("Skill counts for more with: {bags}.", bags=more)] * bool(more),
        *[caption("Skill counts for less with: {bags}.", bags=less)] * bool(less),
    ] or [caption("No bag measurably changes how much skill counts.")]
    rows = [[r.setup.name, round_text(r, "bot_wins")] for r, _ in sides]
    return [
        Heading(caption("Does the bag reward skill?")),
        Paragraph(lead),
        Paragraph(paragraph(*said)),
        Table([Message("column_bag", "Bag"), caption("The professor wins")], rows),
    ]
