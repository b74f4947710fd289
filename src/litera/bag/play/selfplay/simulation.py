"""Judge bags by self-play: the same seeds for each, in shards that can run anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from litera._native import Control
from litera.bag.play.kernels import games_seed, tile_set
from litera.bag.play.selfplay.bots import vocabulary
from litera.bag.play.selfplay.jackknife import Measurement
from litera.bag.play.selfplay.matches import Integers, Match, matches_of
from litera.bag.play.selfplay.results import BagResult, Duel, LetterResult, Simulation
from litera.bag.play.selfplay.resuming import as_begun, begun_with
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
    settings, seed = SimulateSettings.or_default(settings), fresh_seed() if seed is None else seed
    if not setups:
        raise SettingsError("no_bag_to_play", "There is no bag to play.")
    setups = [setup.for_run(run) for setup in setups]
    saved = begun_with(run).get("bags")
    begun = saved if isinstance(saved, dict) else {}
    resumed = [as_begun(setup, begun.get(str(n))) for n, setup in enumerate(setups)]
    setups = [setup for setup, _ in resumed]
    notes = dict.fromkeys(note for _, said in resumed for note in said)
    identity = {
        "command": "bag simulate",
        "seed": seed,
        **_players_identity(settings, setups[0]),
        "bags": {str(number): setup.identity() for number, setup in enumerate(setups)},
    }
    played = simulate_on(Runner(run, identity), PLAYING, setups, settings, seed)
    return replace(played, notes=tuple(notes))


def simulate_on(
    runner: Runner,
    stage: str,
    setups: Sequence[Setup],
    settings: SimulateSettings,
    seed: int,
    bases: Sequence[int] | None = None,
) -> Simulation:
    """`simulate` as one part of a longer run. `bases` are the setups that each is compared with."""
    matches = tuple(matches_of(runner, setups, settings))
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
    results = [_result(*each, seed) for each in zip(setups, matches, measured, strict=True)]
    for n, base in enumerate(bases or _own_bases(setups)):
        if n:
            results[n] = replace(
                results[n],
                changes=measured[n].changes_from(measured[0]),
                base=setups[base].name,
                base_changes=measured[n].changes_from(measured[base]),
            )
    return Simulation(tuple(results), complete)


def _own_bases(setups: Sequence[Setup]) -> list[int]:
    """A bag under changed rules is compared with itself, and another bag with the first."""
    tiles = [[(t.letter, t.count, t.value) for t in s.bag.tiles if t.count] for s in setups]
    firsts = [tiles.index(own) for own in tiles]
    return [
        first if setups[first].rules != setups[n].rules else 0 for n, first in enumerate(firsts)
    ]


def _players_identity(settings: SimulateSettings, setup: Setup) -> dict[str, Any]:
    """A list stands for its words, and a setting that is not given for nothing."""
    return {
        name: vocabulary(settings.bot, setup.lexicon, value).fingerprint
        if name.endswith("vocabulary")
        else value
        for name, value in vars(settings).items()
        if value is not None
    }


@dataclass(frozen=True)
class _Games:
    """A shard is one batch of games with one bag; the bags take each batch in turn."""

    matches: tuple[Match, ...]
    bags: tuple[Bag, ...]
    seed: int
    games: int

    @property
    def deals(self) -> int:
        """The two games of a duel's deal are not independent, so they stay in one batch."""
        return -(-self.games // self._games_a_deal)

    @property
    def batches(self) -> int:
        """As many for each group."""
        return min(self.deals, _GROUPS * -(-self.games // (_GROUPS * _GAMES_A_SHARD)))

    @property
    def _games_a_deal(self) -> int:
        return 2 if self.matches[0].both_ways else 1

    def __call__(self, shard: int, control: Control) -> Tally:
        batch, bag = divmod(shard, len(self.bags))
        first, end = (
            self.deals * n // self.batches * self._games_a_deal for n in (batch, batch + 1)
        )
        match, games = self.matches[bag], range(first, min(end, self.games))
        records = match.play([tile_set(self.bags[bag], match.rules)], self.seed, games, control)
        seats = np.arange(first, first + len(records.games)) % 2
        return Tally.of(records, seats if match.both_ways else None)


def _add_batch(groups: list[list[Tally]], batch: list[Tally], number: int) -> None:
    for own, tally in zip(groups, batch, strict=True):
        if number < _GROUPS:
            own.append(tally)
        else:
            own[number % _GROUPS] = own[number % _GROUPS].plus(tally)


def _lengths(match: Match) -> Integers:
    ends = np.flatnonzero(np.frombuffer(match.words.packed, np.uint8) == WORD_END[0])
    return np.diff(ends, prepend=-1).astype(np.int64) - 1


def _result(setup: Setup, match: Match, measured: Measurement, seed: int) -> BagResult:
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
    own, other = match.players
    duel = Duel(other.bot, len(own.words), len(other.words)) if match.both_ways else None
    figures = measured.estimates()
    return BagResult(setup, own.bot, seed, tally.games, figures, None, letters, words, duel)
