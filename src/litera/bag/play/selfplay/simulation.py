"""Judge bags by self-play: the same seeds for each, in shards that can run anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from litera._native import Control
from litera.bag.play.kernels import games_seed, tile_set
from litera.bag.play.selfplay.bots import Bot
from litera.bag.play.selfplay.jackknife import Measurement
from litera.bag.play.selfplay.matches import Integers, Match
from litera.bag.play.selfplay.results import BagResult, LetterResult, Simulation
from litera.bag.play.selfplay.settings import PLAYING, SimulateSettings
from litera.bag.play.selfplay.tally import Tally
from litera.bag.play.setups import Setup
from litera.bag.settings import several
from litera.bag.tileset import BLANK, Bag, Tile
from litera.checks import check
from litera.errors import SettingsError, TimeLimitError
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.words.alphabet import WORD_END

# With 64 groups, an error is itself right to about a tenth.
_GROUPS = 64
_GAMES_A_SHARD = 128


def simulate(
    setups: Setup | Sequence[Setup],
    settings: SimulateSettings | None = None,
    *,
    seed: int | None = None,
    run: Run | None = None,
) -> Simulation:
    """Play each setup on the same seeds. The result does not depend on `run`.

    At the time limit it returns the games that every setup has finished, as not `complete`, or
    raises `TimeLimitError` if there are none.

    >>> from litera.bag.play import load_setups
    >>> setups = load_setups("@en-common", versus=["rack=9"])
    >>> played = simulate(setups, SimulateSettings(games=20), seed=1)
    >>> played.results[1].changes["tiles_per_turn"].mean > 0
    True
    """
    setups = [setups] if isinstance(setups, Setup) else several("setups", setups)
    check("setups", setups, Sequence[Setup])
    settings, seed = settings or SimulateSettings(), fresh_seed() if seed is None else seed
    if not setups:
        raise SettingsError("no_bag_to_play", "There is no bag to play.")
    setups = [setup.for_run(run) for setup in setups]
    identity = {
        "command": "bag simulate",
        "seed": seed,
        **vars(settings),
        "bags": {str(number): setup.identity() for number, setup in enumerate(setups)},
    }
    return simulate_on(Runner(run, identity), PLAYING, setups, settings, seed)


def simulate_on(
    runner: Runner, stage: str, setups: Sequence[Setup], settings: SimulateSettings, seed: int
) -> Simulation:
    """`simulate` as one part of a longer run."""
    matches = tuple(Match.of(setup, settings.bot) for setup in setups)
    task = _Games(matches, tuple(setup.bag for setup in setups), games_seed(seed), settings.games)
    groups: list[list[Tally]] = [[] for _ in setups]
    batch: list[Tally] = []
    complete = True
    try:
        for shard, sums in enumerate(runner.map(stage, task, range(task.batches * len(setups)))):
            batch.append(Tally(*sums))
            if len(batch) == len(setups):
                _add_batch(groups, batch, shard // len(setups))
                batch = []
    except TimeLimitError:
        if not groups[0]:
            raise
        complete = False
    measured = [Measurement.of(g, _lengths(t)) for g, t in zip(groups, matches, strict=True)]
    results = (
        _result(setup, match, settings.bot, seed, measurement, measured[0])
        for setup, match, measurement in zip(setups, matches, measured, strict=True)
    )
    return Simulation(tuple(results), complete)


@dataclass(frozen=True)
class _Games:
    """A shard is one batch of games with one bag; the bags take each batch in turn."""

    matches: tuple[Match, ...]
    bags: tuple[Bag, ...]
    seed: int
    games: int

    @property
    def batches(self) -> int:
        """As many for each group."""
        return min(self.games, _GROUPS * -(-self.games // (_GROUPS * _GAMES_A_SHARD)))

    def __call__(self, shard: int, control: Control) -> Tally:
        batch, bag = divmod(shard, len(self.bags))
        games = range(self.games * batch // self.batches, self.games * (batch + 1) // self.batches)
        return Tally.of(
            self.matches[bag].play([tile_set(self.bags[bag])], self.seed, games, control)
        )


def _add_batch(groups: list[list[Tally]], batch: list[Tally], number: int) -> None:
    for own, tally in zip(groups, batch, strict=True):
        if number < _GROUPS:
            own.append(tally)
        else:
            own[number % _GROUPS] = own[number % _GROUPS].plus(tally)


def _lengths(match: Match) -> Integers:
    ends = np.flatnonzero(np.frombuffer(match.words.packed, np.uint8) == WORD_END[0])
    return np.diff(ends, prepend=-1).astype(np.int64) - 1


def _result(
    setup: Setup, match: Match, bot: Bot, seed: int, measured: Measurement, first: Measurement
) -> BagResult:
    tally = measured.tally
    tiles = (*setup.bag.tiles, Tile(BLANK, setup.bag.blanks, 0))
    by_tile = (sample.estimates() for sample in (measured.stuck, measured.wait, measured.effect))
    letters = tuple(
        LetterResult(tile.letter, tile.count, tile.value, float(drawn) / tally.games, *estimates)
        for tile, drawn, *estimates in zip(tiles, tally.drawn, *by_tile, strict=True)
        if drawn
    )
    order, spelled = np.argsort(-tally.word_counts, kind="stable"), match.words.words
    counted = zip(tally.word_ids[order].tolist(), tally.word_counts[order].tolist(), strict=True)
    words = {spelled[word]: count for word, count in counted}
    changes = None if measured is first else measured.changes_from(first)
    return BagResult(setup, bot, seed, tally.games, measured.estimates(), changes, letters, words)
