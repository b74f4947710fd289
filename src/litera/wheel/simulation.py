"""Word statistics from simulated games of Solution 005, in independent seeded chains."""

from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import itemgetter
from typing import Literal, get_args

from litera import __version__
from litera._native import Control
from litera.checks import check_choice, check_whole
from litera.errors import CancelledError, NoResultError, TimeLimitError
from litera.files import Source, cached_bytes, code_digest
from litera.messages import Message
from litera.rng import Rng, fresh_seed
from litera.runs import Run, Runner
from litera.wheel.previous import Previous, words_of
from litera.wheel.settings import ATTEMPTS, GenerateSettings
from litera.wheel.solution005 import Cycle, Solution005
from litera.wheel.solution005_failure import AttemptsSpentError
from litera.wheel.statsfile import WordStats
from litera.wheel.trace import Step, Trace, steps_of
from litera.wheel.words import WheelWords
from litera.words.choice import Words

Counted = Literal["buildable", "grid"]

GAMES = 10_000
CHAIN_GAMES = 1000
MAX_GAMES = 10**9
# Even where nine games in ten fail, a run this long comes once in 40,000 games.
_FAILURES_IN_A_ROW = 100
# Statistics that nobody asked for must not keep a level waiting on a list where few seeds work.
_ATTEMPTS_A_DEFAULT_CHAIN = 15_000
# Most attempts are so short that a check after each would show in the speed.
_ATTEMPTS_A_CHECK = 16
_WORD_OF_PLACED = itemgetter(0)


def simulate_stats(
    words: WheelWords | Words = None,
    settings: GenerateSettings | None = None,
    *,
    games: int = GAMES,
    counted: Counted = "buildable",
    stats: WordStats | Source | None = None,
    previous: Previous = None,
    seed: int | None = None,
    trace: Trace | None = None,
    run: Run | None = None,
) -> WordStats:
    """How often each word is buildable, or in the grid, in so many games.

    Each chain's first game avoids `previous`, else the top set of `stats`, else nothing. At the
    time limit the finished chains are returned, as not `complete`. Raises `NoResultError` when
    nearly all games fail.

    >>> stats = simulate_stats(games=50, counted="grid", seed=1)
    >>> stats.games, sum(stats.counts.values()) >= 50 * 9
    (50, True)
    """
    check_whole("games", games, 1, MAX_GAMES)
    check_choice("counted", counted, get_args(Counted))
    runner, settings = Runner(run), GenerateSettings.or_default(settings)
    words = WheelWords.of(words, progress=runner.report)
    words.require_enough(settings.shape)
    control: frozenset[int] = frozenset()
    if stats is not None:
        control = WordStats.of(stats).top_set(words.grid, settings.top_share)
    if last_round := words_of(previous, words.alphabet):
        control = words.ids_of(last_round)
    seed = fresh_seed() if seed is None else seed
    chains = _Chains(WheelWords(words.grid), settings, games, seed, control, counted, bool(trace))
    total = _Tally()
    try:
        shards = range(-(-games // CHAIN_GAMES))
        stage = Message("simulating_wheel_games", "Simulating games")
        for tally in runner.map(stage, chains, shards, holds_gil=True):
            total.add(tally)
            if trace:
                for step in tally.steps:
                    trace(step)
    except TimeLimitError:
        if not total.games:
            raise
    return replace(total.stats(words), complete=total.games == games)


def default_top_set(
    words: WheelWords, settings: GenerateSettings, runner: Runner
) -> frozenset[int]:
    """The top set of a list that came with no statistics: always the same, and cached."""
    settings = replace(settings, attempts=None, effort=None)

    def simulate() -> bytes:
        stage = Message("simulating_word_statistics", "Simulating word statistics")
        chains, total = _Chains(words, settings, GAMES, seed=0), _Tally()
        # Where nearly all games fail, the level's own attempts will say why.
        with suppress(NoResultError):
            for chain in range(GAMES // CHAIN_GAMES):
                runner.report(stage, chain * CHAIN_GAMES, GAMES)
                total.add(chains.play(chain, runner.check, _ATTEMPTS_A_DEFAULT_CHAIN))
        runner.report(stage, GAMES, GAMES)
        return array("I", total.stats(words).top_set(words.grid, settings.top_share)).tobytes()

    key = (words.grid.fingerprint, repr(settings), __version__, code_digest("wheel/s*.py"))
    return frozenset(array("I", cached_bytes("wheel-top", key, simulate)))


@dataclass
class _Tally:
    counts: Counter[int] = field(default_factory=Counter)
    games: int = 0
    failed_games: int = 0
    attempts: int = 0
    steps: list[Step] = field(default_factory=list)

    def add(self, other: "_Tally") -> None:
        self.counts.update(other.counts)
        self.games += other.games
        self.failed_games += other.failed_games

    def stats(self, words: WheelWords) -> WordStats:
        spelled = words.grid.words
        counts = {spelled[word]: count for word, count in sorted(self.counts.items())}
        return WordStats(counts, self.games, self.failed_games)


@dataclass(frozen=True)
class _Chains:
    """Plays one chain a call. In a chain, each game's grid words are the next one's control set."""

    words: WheelWords
    settings: GenerateSettings
    games: int
    seed: int
    first_control: frozenset[int] = frozenset()
    counted: Counted = "buildable"
    traced: bool = False

    def __call__(self, chain: int, control: Control) -> _Tally:
        def check() -> None:
            if control.stopped:
                raise CancelledError("cancelled", "Cancelled.")

        return self.play(chain, check)

    def play(self, chain: int, check: Callable[[], None], most_attempts: int = 2**62) -> _Tally:
        first_game = chain * CHAIN_GAMES
        games = min(CHAIN_GAMES, self.games - first_game)
        rng, tally, control = Rng(self.seed, "chain", chain), _Tally(), self.first_control
        seen: list[int] = []

        def watch(attempt: int, cycles: Sequence[Cycle]) -> None:
            if self.traced:
                level = first_game + tally.games + 1
                tally.steps += steps_of(cycles, level, attempt, self.words.alphabet)
            tally.attempts += 1
            if tally.attempts % _ATTEMPTS_A_CHECK == 0:
                check()

        while tally.games < games and tally.attempts < most_attempts:
            game = self._game(control, rng, watch, check, tally)
            control = frozenset(map(_WORD_OF_PLACED, game.layout))
            seen += game.buildable if self.counted == "buildable" else control
            tally.games += 1
        tally.counts.update(seen)
        return tally

    def _game(
        self,
        control: frozenset[int],
        rng: Rng,
        watch: Callable[[int, Sequence[Cycle]], None],
        check: Callable[[], None],
        tally: _Tally,
    ) -> Cycle:
        """A failed game is counted and played again."""
        attempts = self.settings.attempts or ATTEMPTS
        for _ in range(_FAILURES_IN_A_ROW):
            try:
                return self._rules.play(control, attempts, rng, watch, check)
            except AttemptsSpentError as error:
                tally.failed_games += 1
                cause = error.message
        raise NoResultError(
            "games_keep_failing",
            "{count} games in a row failed. {cause}",
            count=_FAILURES_IN_A_ROW,
            cause=cause,
        )

    @cached_property
    def _rules(self) -> Solution005:
        return Solution005(self.words, self.settings, self.settings.effort or 0)
