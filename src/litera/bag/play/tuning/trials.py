"""One round of tuning: each game gets its own bag near a centre, and regressions read the slopes.

Since every letter varies at once and on its own, one round gives all the letters' gradients.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from litera._native import Control
from litera._native import bag as native
from litera.bag.play.kernels import drawing_weights
from litera.bag.play.selfplay.jackknife import ratio
from litera.bag.play.selfplay.matches import Floats, Integers, Match, Records
from litera.bag.tileset import MAX_BAG_TILES, MAX_VALUE, Bag
from litera.rng import derive_seed

_GAMES_A_SHARD = 128
# The goal is tiles laid a turn, plus the entropy of the words, less the log of the share of stuck
# tiles. Score would be a poor goal: it fills the bag with the dearest letter.
_ENTROPY_WEIGHT, _STUCK_WEIGHT = 0.9, 0.2
# Below this share, stuck tiles are too few to measure or to mind.
_FEW_STUCK = 0.0005
# Beliefs before any game, as strong as so many draws: letters are alike, and a point of a tile's
# value is worth about two of margin.
_PRIOR_DRAWS, _USUAL_VALUE_SLOPE = 200.0, 2.0


class Sums(NamedTuple):
    """ZᵀZ of two regressions, whose columns are in `Trials`, and the words played."""

    on_counts: Floats
    on_draws: Floats
    word_ids: Integers
    word_counts: Integers


@dataclass(frozen=True)
class Slopes:
    """What a round found.

    `gradient` is the goal's gain from one more tile of each letter. `effects` are the letters'
    draw effects at the centre, which rise by `by_value` with a point of value. `surprisal` is by
    word.
    """

    gradient: Floats
    effects: Floats
    by_value: float
    surprisal: Floats


@dataclass(frozen=True)
class Trials:
    """Counts vary evenly within `count_spread` of the centre, and then counts and values are
    rounded at random. `surprisal` is that of each word in the round before."""

    match: Match
    start: Bag
    counts: Floats
    values: Floats
    count_spread: Floats
    surprisal: Floats
    seed: int
    games: int

    @property
    def shards(self) -> range:
        return range(0, self.games, _GAMES_A_SHARD)

    def __call__(self, first_game: int, control: Control) -> Sums | None:
        games = range(first_game, min(self.games, first_game + _GAMES_A_SHARD))
        counts, values = self._bags(games)
        # An infinite bag's own frequencies hold for as long as its counts do.
        keeps_chances = self.match.rules.infinite_bag and (counts == self.start.counts).all()
        weights, tiles = (
            np.column_stack([counts, np.full(len(games), blanks)])
            for blanks in (self.start.blanks, self.match.rules.most_blanks(self.start.blanks))
        )
        if keeps_chances:
            weights = np.tile(drawing_weights(self.start), (len(games), 1))
        bags = [
            native.TileSet(own_tiles, [*own_values, 0], own_weights)
            for own_tiles, own_values, own_weights in zip(
                tiles.tolist(), values.tolist(), weights.tolist(), strict=True
            )
        ]
        records = self.match.play(bags, self.seed, games, control)
        if len(records.games) < len(games):
            return None
        ids, uses = np.unique(records.words, return_counts=True)
        return Sums(
            _products(self._count_columns(records, counts)),
            _products(self._draw_columns(records, values, weights)),
            ids.astype(np.int64),
            uses.astype(np.int64),
        )

    def slopes(self, results: Iterable[Sums | None]) -> Slopes:
        letters = len(self.counts)
        on_counts, on_draws = np.zeros((letters + 7,) * 2), np.zeros((letters + 4,) * 2)
        uses = np.zeros(len(self.surprisal))
        for sums in (Sums(*result) for result in results if result is not None):
            on_counts += sums.on_counts
            on_draws += sums.on_draws
            uses[sums.word_ids] += sums.word_counts
        prior = np.array([*[0.0] * (letters + 1), _USUAL_VALUE_SLOPE, 0.0])
        gram = on_draws[:-1, :-1] + _PRIOR_DRAWS * np.eye(len(prior))
        fit = np.linalg.solve(gram, on_draws[:-1, -1] + _PRIOR_DRAWS * prior)
        return Slopes(
            _gradient(on_counts, letters),
            fit[:letters],
            float(fit[-2]),
            np.log((uses.sum() + 1) / (uses + 0.5)),
        )

    def _bags(self, games: range) -> tuple[Integers, Integers]:
        # NumPy keeps a generator's raw bits stable, but not its distributions.
        generator = np.random.PCG64(derive_seed(self.seed, "bags", games.start))
        spread, count_rounding, value_rounding = (
            generator.random_raw((3, len(games), len(self.counts))) >> 32
        ) / 2**32
        counts = self.counts + self.count_spread * (2 * spread - 1) + count_rounding
        return (
            np.clip(counts, 0, MAX_BAG_TILES).astype(np.int64),
            np.clip(self.values + value_rounding, 0, MAX_VALUE).astype(np.int64),
        )

    def _count_columns(self, records: Records, counts: Integers) -> list[Floats]:
        """The counts' deviations, 1, and the upper and lower parts of the goal's three ratios."""
        games, words = records.games, records.games["words"]
        game_of_word = np.repeat(np.arange(len(games)), words)
        return [
            counts - self.counts,
            np.ones(len(games)),
            games["tiles_played"],
            np.bincount(game_of_word, self.surprisal[records.words], len(games)).astype(np.float64),
            records.tiles["stuck"][:, :-1].sum(axis=1),
            games["turns"],
            words,
            records.drawn[:, :-1].sum(axis=1),
        ]

    def _draw_columns(self, records: Records, values: Integers, weights: Integers) -> list[Floats]:
        """Draws beyond the expected, those times the values' deviations, 1, and the margin."""
        more = records.drawn_more
        shares = ratio(weights.astype(np.float64), weights.sum(axis=1, keepdims=True))
        unexpected = more - more.sum(axis=1, keepdims=True) * shares
        return [
            unexpected,
            (unexpected[:, :-1] * (values - self.values)).sum(axis=1),
            np.ones(len(more)),
            records.margins,
        ]


def _products(columns: list[Floats]) -> Floats:
    rows = np.column_stack(columns).astype(np.float64)
    products: Floats = np.einsum("gi,gj->ij", rows, rows)
    return products


def _gradient(products: Floats, letters: int) -> Floats:
    """Of the goal, by the quotient rule for each of its ratios."""
    inputs = letters + 1
    ridge = np.diag([*[1.0] * letters, 0.0])
    slopes = np.linalg.solve(products[:inputs, :inputs] + ridge, products[:inputs, inputs:])
    means = products[letters, inputs:] / products[letters, letters]
    (upper, lower), (upper_means, lower_means) = np.hsplit(slopes[:letters], 2), np.split(means, 2)
    ratios = ratio(upper_means, lower_means)
    weights = np.array([1, _ENTROPY_WEIGHT, -_STUCK_WEIGHT / (ratios[-1] + _FEW_STUCK)])
    gradient: Floats = ratio(upper - ratios * lower, lower_means) @ weights
    return gradient
