"""Which bag is better, and how surely, in sentences for people who will read no table."""

import math
from collections.abc import Sequence

from litera.bag.play.selfplay.bots import BOT_NAMES
from litera.bag.play.selfplay.results import DUEL_FIGURES, FIGURES, BagResult, Simulation
from litera.messages import caption, number

# The figures that decide, each with the least relative change that a player might notice.
_NOTICEABLE = {"stuck": 0.1, "no_move": 0.1, "luck": 0.1, "variety": 0.02, "tiles_per_turn": 0.02}
# With fewer games, luck is often cut off at 0, and its error with it.
GAMES_FOR_LUCK = 1_000
# Chance gives a change of so many errors less than once in ten thousand, if the games are
# enough to measure the error itself.
_CERTAIN_ERRORS, _CERTAIN_GAMES = 4, 100
# Gains settle the matter when they are so many times the losses, and the other way round.
_DECISIVE = 2.5
# What has become ten times rarer is gone, as far as a player can tell.
_TENFOLD = 10


def verdict(simulation: Simulation) -> list[str]:
    """A paragraph for each bag against its base, or for a lone bag; in a duel, also who wins."""
    results = simulation.results
    compared = [comparison(result, base) for result, base in with_bases(results)]
    return [*(compared or [_summary(results[0])]), *(_duel(r) for r in results if r.duel)]


def with_bases(results: Sequence[BagResult]) -> list[tuple[BagResult, BagResult]]:
    """Each result but the first, and the one that it is compared with."""
    by_name = {result.setup.name: result for result in reversed(results)}
    return [(result, by_name[result.base]) for result in results if result.base is not None]


def gains(result: BagResult, base: BagResult) -> dict[str, int]:
    """The deciding figures that surely and noticeably changed: 1 for better, -1 for worse."""
    changes = result.base_changes or {}
    return {
        name: changes[name].side * FIGURES[name].better
        for name, least in _NOTICEABLE.items()
        if changes and changes[name].side and (name != "luck" or result.games >= GAMES_FOR_LUCK)
        if abs(changes[name].mean) >= least * base.figures[name].mean
    }


def merit(result: BagResult, base: BagResult) -> float:
    """The sum of its gains and losses, each counted in noticeable changes."""
    return sum(_merits(result, base).values())


def _merits(result: BagResult, base: BagResult) -> dict[str, float]:
    merits = {}
    for name, side in gains(result, base).items():
        low, high = sorted(each.figures[name].mean for each in (result, base))
        merits[name] = side * math.log(high / max(low, high / _TENFOLD)) / _NOTICEABLE[name]
    return merits


def comparison(result: BagResult, base: BagResult) -> str:
    return paragraph(judgement(result, base), *reasons(result, base), *sureness(result, base))


def judgement(result: BagResult, base: BagResult) -> str:
    sides, new, old = set(gains(result, base).values()), result.setup.name, base.setup.name
    if sides == {1}:
        return caption("“{new}” plays better than “{old}”.", new=new, old=old)
    if sides == {-1}:
        return caption("“{new}” plays worse than “{old}”.", new=new, old=old)
    merits = _merits(result, base).values()
    won, lost = sum(m for m in merits if m > 0), -sum(m for m in merits if m < 0)
    if won > _DECISIVE * lost:
        return caption("On the whole, “{new}” plays better than “{old}”.", new=new, old=old)
    if lost > _DECISIVE * won:
        return caption("On the whole, “{new}” plays worse than “{old}”.", new=new, old=old)
    if sides:
        return caption(
            "“{new}” is better than “{old}” in some ways and worse in others.", new=new, old=old
        )
    return caption(
        "{games:# game shows|# games show} no difference between “{new}” and “{old}” that a "
        "player would notice.",
        games=result.games,
        new=new,
        old=old,
    )


def reasons(result: BagResult, base: BagResult) -> list[str]:
    """The gains, and then the losses."""
    return [
        caption(
            "{change}: {new} instead of {old}.",
            change=change,
            new=round_text(result, name),
            old=round_text(base, name),
        )
        for name, change in differences(result, base).items()
    ]


def differences(result: BagResult, base: BagResult) -> dict[str, str]:
    """By figure, each gain and then each loss in a few words."""
    ranked = sorted(gains(result, base).items(), key=lambda gain: -gain[1])
    return {name: _CHANGES[name][side < 0] for name, side in ranked}


def sureness(result: BagResult, base: BagResult) -> list[str]:
    """Of the gains and of the losses, each by its clearest figure."""
    changes, clearest = result.base_changes or {}, dict[int, float]()
    for name, side in gains(result, base).items():
        errors = abs(changes[name].mean) / (changes[name].error or math.ulp(1))
        clearest[side] = max(clearest.get(side, 0), errors)
    if not clearest:
        return []
    if min(clearest.values()) >= _CERTAIN_ERRORS and result.games >= _CERTAIN_GAMES:
        return [
            caption(
                "After {games:# game|# games} with each, this is no accident.", games=result.games
            )
        ]
    return [
        caption(
            "This is likely, but {games:# game|# games} with each cannot make it certain.",
            games=result.games,
        )
    ]


def paragraph(*sentences: str) -> str:
    return caption("{sentences: }", sentences=sentences)


def round_text(result: BagResult, name: str) -> str:
    """With no error beside it, a figure has few digits."""
    mean = result.figures[name].mean
    if DUEL_FIGURES[name].is_share:
        return number(mean, ".2%" if mean < 0.01 else ".1%")
    return number(mean, ",.1f" if mean < 100 else ",.0f")


_CHANGES = {
    "stuck": (
        caption("Fewer tiles get stuck on the rack"),
        caption("More tiles get stuck on the rack"),
    ),
    "no_move": (
        caption("Fewer turns have no possible move"),
        caption("More turns have no possible move"),
    ),
    "luck": (
        caption("A lucky or unlucky letter moves the score by fewer points"),
        caption("A lucky or unlucky letter moves the score by more points"),
    ),
    "variety": (
        caption("More different words are in use"),
        caption("Fewer different words are in use"),
    ),
    "tiles_per_turn": (caption("A turn lays more tiles"), caption("A turn lays fewer tiles")),
}


def _summary(result: BagResult) -> str:
    return caption(
        "With “{name}”, a turn scores {points}, {stuck} of the tiles get stuck on the rack, and "
        "{no_move} of the turns have no move.",
        name=result.setup.name,
        points=round_text(result, "points_per_turn"),
        stuck=round_text(result, "stuck"),
        no_move=round_text(result, "no_move"),
    )


def _duel(result: BagResult) -> str:
    assert result.duel
    return caption(
        "With “{name}”, the {bot} bot that knows {words:# word|# words} wins {share} of its games "
        "against the {opponent} bot that knows {other_words:# word|# words}.",
        name=result.setup.name,
        bot=BOT_NAMES[result.bot],
        words=result.duel.vocabulary,
        share=round_text(result, "bot_wins"),
        opponent=BOT_NAMES[result.duel.opponent],
        other_words=result.duel.opponent_vocabulary,
    )
