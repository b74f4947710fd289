"""Tune a bag within a budget of games, and check the result on fresh seeds."""

from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, NamedTuple

import numpy as np

from litera.bag.play.kernels import games_seed
from litera.bag.play.selfplay.bots import BOT_NAMES, Bot
from litera.bag.play.selfplay.matches import matches_of, untrained_match
from litera.bag.play.selfplay.results import Simulation, Step, Tuning
from litera.bag.play.selfplay.resuming import as_begun, begun_with
from litera.bag.play.selfplay.settings import SimulateSettings, TuneSettings
from litera.bag.play.selfplay.simulation import simulate_on
from litera.bag.play.setups import Setup
from litera.bag.play.tuning.constraints import Constraints
from litera.bag.play.tuning.fitting import is_ordered
from litera.bag.play.tuning.search import Search
from litera.errors import InputError, SettingsError, TimeLimitError
from litera.messages import Message, caption
from litera.rng import derive_seed, fresh_seed
from litera.runs import Run, Runner


class _Round(NamedTuple):
    """A share of the budget, and how far its findings move the counts and the values."""

    share: float
    count_step: float
    value_step: float


# The first round learns how common words are. Steps then shrink, which averages out the noise.
# The last rounds play whole counts, so that the values suit the very bag that is returned.
_ROUNDS = (
    _Round(0.03, 0, 1),
    *(_Round(0.06, 1, 0.8) for _ in range(3)),
    *(_Round(0.09, step, 0.6) for step in (0.8, 0.6, 0.45, 0.3)),
    *(_Round(0.09, 0, step) for step in (0.7, 0.45, 0.3)),
)
# Each for both bags. The strong bot and the expert are several times slower than the others.
_OWN_CHECK_SHARE = 0.05
_OTHER_CHECK_SHARES: dict[str | None, dict[Bot, float]] = {
    "ordered": {"greedy": 0.02, "expert": 0.0125, "casual": 0.02},
    "free": {"greedy": 0.02, "strong": 0.01, "casual": 0.02},
}
# Fewer games would tell too little to be worth training an expert for.
_FEWEST_EXPERT_GAMES = 200
# For the bag after each of a few changes, and for all of those bags together.
_STEP_SHARE, _STEPS_SHARE = 0.05, 0.3
# The counts' distance from the language's shares grows so until the constraints can be met.
_SLACKS = (1, 2, 4, 8)


def tune(
    setup: Setup,
    settings: TuneSettings | None = None,
    *,
    seed: int | None = None,
    run: Run | None = None,
) -> Tuning:
    """Counts that play more tiles and more different words, and values that leave least to luck.

    The result does not depend on `run`. At the time limit it is the bag so far, not `complete`.

    >>> from litera.bag.play import load_setups
    >>> (setup,) = load_setups("@en-common")
    >>> bag = tune(setup, TuneSettings(games=200, pins=["Q"]), seed=1).bag
    >>> bag.size, bag["Q"].value, bag == setup.bag
    (98, 10, False)
    """
    settings, seed = TuneSettings.or_default(settings), fresh_seed() if seed is None else seed
    setup = setup.for_run(run)
    saved = begun_with(run)
    if settings.valuation is None:
        # A free tuning's checkpoint does not name its valuation.
        is_free = saved.get("command") == "bag tune" and "valuation" not in saved
        settings = replace(settings, valuation="free" if is_free else "ordered")
    setup, notes = as_begun(setup, saved)
    identity = {"command": "bag tune", "seed": seed, **_identity(settings), **setup.identity()}
    tuning = tune_on(Runner(run, identity), setup, settings, seed)
    return replace(tuning, notes=(*notes, *tuning.notes))


def _search_for(runner: Runner, setup: Setup, settings: TuneSettings) -> Search:
    """Raises `InputError` for what could never be tuned."""
    limits = Constraints.of(setup, settings)
    untrained_match(runner, setup, SimulateSettings(bot=settings.bot))
    for slack in _SLACKS if limits.ordered else ():
        with suppress(SettingsError):
            if near := limits.near(setup, settings, slack):
                return Search(setup, near, settings.changes)
    return Search(setup, limits, settings.changes)


def tune_on(
    runner: Runner,
    setup: Setup,
    settings: TuneSettings,
    seed: int,
    *,
    checked: bool = True,
) -> Tuning:
    """`tune` as one part of a longer run, which may do its own checks."""
    search = _search_for(runner, setup, settings)
    checks: list[Simulation] = []
    steps: tuple[Step, ...] = ()
    check_seed = derive_seed(seed, "check") >> 32
    try:
        _search(runner, search, setup, settings, seed)
        pair = [setup, replace(setup, bag=search.bag(), name="")]
        for bot, share in _check_shares(runner, setup, settings).items() if checked else ():
            games = SimulateSettings(games=max(1, int(share * settings.budget)), bot=bot)
            stage = Message("stage_checking_bag", "Checking with the {bot} bot", bot=BOT_NAMES[bot])
            checks.append(simulate_on(runner, stage, pair, games, check_seed))
        complete = all(check.complete for check in checks)
        if search.swaps:
            steps, weighed = _steps(runner, search, setup, settings, check_seed)
            complete = complete and weighed
    except TimeLimitError:
        complete = False
    bag, limits, notes = search.bag(), search.limits, []
    if not limits.fewest_points <= bag.points <= limits.most_points:
        notes.append(
            Message(
                "tuned_points_missed",
                "These counts cannot make {wanted}; the nearest is {nearest:,}.",
                wanted=limits.points_text(),
                nearest=bag.points,
            )
        )
    if limits.ordered and not is_ordered(np.array(bag.counts), np.array(bag.values), limits):
        notes.append(
            Message(
                "tuned_values_unordered",
                "To come near {wanted}, some commoner letter had to be dearer than a rarer one.",
                wanted=limits.points_text(),
            )
        )
    return Tuning(
        setup, bag, seed, tuple(checks), complete, tuple(notes), search.changes(bag, steps), steps
    )


def _identity(settings: TuneSettings) -> dict[str, Any]:
    """Settings that checkpoints did not always hold are named only where they are used."""
    unused = {"valuation": "free", "changes": None, "max_count": None}
    given = {**asdict(settings), "games": settings.budget}
    return {name: value for name, value in given.items() if unused.get(name, ...) != value}


def _steps(
    runner: Runner, search: Search, setup: Setup, settings: TuneSettings, seed: int
) -> tuple[tuple[Step, ...], bool]:
    """Plays the bag after each change, at the old values, and compares it with the one before."""
    setups, swaps = [setup], [[setup.bag.letters[n] for n in swap] for swap in search.swaps]
    new_values = {tile.letter: tile.value for tile in search.bag().tiles}
    for removed, added in swaps:
        bag = setups[-1].bag
        counts = {removed: bag[removed].count - 1, added: bag[added].count + 1}
        bag = bag.edited(counts=counts, values={added: bag[added].value or new_values[added]})
        setups.append(
            replace(setup, bag=bag, name=caption("{old} → {new}", old=removed, new=added))
        )
    games = max(1, int(settings.budget * min(_STEP_SHARE, _STEPS_SHARE / len(setups))))
    played = simulate_on(
        runner,
        Message("stage_weighing_changes", "Weighing each change"),
        setups,
        SimulateSettings(games=games, bot=settings.bot),
        seed,
        [0, *range(len(swaps))],
    )
    made = zip(swaps, played.results[1:], strict=True)
    return tuple(Step(removed, added, result) for (removed, added), result in made), played.complete


def _search(
    runner: Runner, search: Search, setup: Setup, settings: TuneSettings, seed: int
) -> None:
    players = SimulateSettings(bot=settings.bot)
    (match,) = matches_of(runner, [setup], players)
    for number, planned in enumerate(_ROUNDS):
        if number and not planned.count_step:
            search.settle_counts()
            if settings.bot == "expert":  # What it learnt of the old bag no longer holds.
                (match,) = matches_of(runner, [replace(setup, bag=search.bag())], players)
        games = max(1, int(planned.share * settings.budget))
        round_seed = games_seed(derive_seed(seed, "round", number))
        trials = search.trials(match, round_seed, games, vary_counts=planned.count_step > 0)
        stage = Message(
            "stage_tuning",
            "Tuning, round {round} of {rounds}",
            round=number + 1,
            rounds=len(_ROUNDS),
        )
        slopes = trials.slopes(runner.map(stage, trials, trials.shards))
        search.learn(trials, slopes, planned.count_step, planned.value_step)


def _check_shares(runner: Runner, setup: Setup, settings: TuneSettings) -> dict[Bot, float]:
    """The bot that tuned, and then each other one that can play."""
    others = {
        bot: share
        for bot, share in _OTHER_CHECK_SHARES[settings.valuation].items()
        if bot != settings.bot and can_play(runner, setup, bot)
        if bot != "expert" or share * settings.budget >= _FEWEST_EXPERT_GAMES
    }
    return {settings.bot: _OWN_CHECK_SHARE, **others}


def can_play(runner: Runner, setup: Setup, bot: Bot) -> bool:
    try:
        untrained_match(runner, setup, SimulateSettings(bot=bot))
    except InputError:
        return False
    return True
