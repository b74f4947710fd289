"""Tune a bag within a budget of games, and check the result on fresh seeds."""

from dataclasses import asdict, replace
from typing import NamedTuple

from litera.bag.play.kernels import games_seed
from litera.bag.play.selfplay.bots import BOT_NAMES, BOTS, Bot
from litera.bag.play.selfplay.matches import Match
from litera.bag.play.selfplay.results import Simulation, Tuning
from litera.bag.play.selfplay.settings import SimulateSettings, TuneSettings
from litera.bag.play.selfplay.simulation import simulate_on
from litera.bag.play.setups import Setup
from litera.bag.play.tuning.constraints import Constraints
from litera.bag.play.tuning.search import Search
from litera.errors import InputError, TimeLimitError
from litera.messages import Message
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
# Each for both bags. The strong bot is several times slower than the others.
_OWN_CHECK_SHARE = 0.05
_OTHER_CHECK_SHARES: dict[Bot, float] = {"greedy": 0.02, "casual": 0.02, "strong": 0.01}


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
    settings, seed = settings or TuneSettings(), fresh_seed() if seed is None else seed
    setup = setup.for_run(run)
    limits = Constraints.of(setup, settings)
    search = Search(setup, Match.of(setup, settings.bot), limits)
    identity = {"command": "bag tune", "seed": seed}
    runner = Runner(run, {**identity, **asdict(settings), **setup.identity()})
    checks: list[Simulation] = []
    try:
        _search(runner, search, settings, seed)
        pair = [setup, replace(setup, bag=search.bag(), name="")]
        for bot, share in _check_shares(setup, settings.bot).items():
            games = SimulateSettings(games=max(1, int(share * settings.games)), bot=bot)
            stage = Message("stage_checking_bag", "Checking with the {bot} bot", bot=BOT_NAMES[bot])
            checks.append(simulate_on(runner, stage, pair, games, derive_seed(seed, "check") >> 32))
        complete = all(check.complete for check in checks)
    except TimeLimitError:
        complete = False
    bag, notes = search.bag(), []
    if not limits.fewest_points <= bag.points <= limits.most_points:
        notes.append(
            Message(
                "tuned_points_missed",
                "These counts cannot make {wanted}; the nearest is {nearest:,}.",
                wanted=limits.points_text(),
                nearest=bag.points,
            )
        )
    return Tuning(setup, bag, seed, tuple(checks), complete, tuple(notes))


def _search(runner: Runner, search: Search, settings: TuneSettings, seed: int) -> None:
    for number, planned in enumerate(_ROUNDS):
        if number and not planned.count_step:
            search.settle_counts()
        games = max(1, int(planned.share * settings.games))
        round_seed = games_seed(derive_seed(seed, "round", number))
        trials = search.trials(round_seed, games, vary_counts=planned.count_step > 0)
        stage = Message(
            "stage_tuning",
            "Tuning, round {round} of {rounds}",
            round=number + 1,
            rounds=len(_ROUNDS),
        )
        slopes = trials.slopes(runner.map(stage, trials, trials.shards))
        search.learn(trials, slopes, planned.count_step, planned.value_step)


def _check_shares(setup: Setup, own: Bot) -> dict[Bot, float]:
    """The bot that tuned, and then each other one that can play."""
    others = (bot for bot in BOTS if bot != own and _can_play(setup, bot))
    return {own: _OWN_CHECK_SHARE, **{bot: _OTHER_CHECK_SHARES[bot] for bot in others}}


def _can_play(setup: Setup, bot: Bot) -> bool:
    try:
        Match.of(setup, bot)
    except InputError:
        return False
    return True
