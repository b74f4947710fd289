"""Levels by Solution 005, one after another."""

from collections.abc import Iterator, Sequence
from threading import Lock
from typing import Any

from litera.checks import check_whole
from litera.errors import NoResultError
from litera.files import Source
from litera.messages import Message, caption
from litera.rng import Rng, fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import Level
from litera.wheel.previous import Previous, words_of
from litera.wheel.settings import ATTEMPTS, ATTEMPTS_AGAINST_SIMULATED_TOP, EFFORT, GenerateSettings
from litera.wheel.simulation import default_top_set
from litera.wheel.solution005 import Cycle, Solution005
from litera.wheel.statsfile import WordStats
from litera.wheel.trace import Trace, steps_of
from litera.wheel.words import WheelWords
from litera.words.choice import Words

MAX_LEVELS = 10**9
_STAGE = Message("generating_levels", "Generating levels")


class Generator:
    """Solution 005 on one word list. It remembers nothing of play, so threads may share it.

    Without `stats`, they are simulated and cached when a level first needs the top set.
    `bonus_words` is a wider list, for bonus words only. `run` is for loading the lists.

    >>> generator = Generator(settings=GenerateSettings(max_letters=6, min_words=5))
    >>> level = generator.next_level(previous=["stone", "notes"], seed=1)
    >>> len(level.tiles) <= 6, len(level.words) >= 5
    (True, True)
    """

    def __init__(
        self,
        words: WheelWords | Words = None,
        settings: GenerateSettings | None = None,
        *,
        stats: WordStats | Source | None = None,
        bonus_words: Words = None,
        run: Run | None = None,
    ) -> None:
        self.settings = settings = GenerateSettings.or_default(settings)
        self._words = WheelWords.of(words, bonus_words, Runner(run).report)
        effort = EFFORT if settings.effort is None else settings.effort
        self._rules = Solution005(self._words, settings, effort)
        self._shortest = settings.shape.min_word_length
        self._simulates_stats = stats is None
        self._top_set: frozenset[int] | None = None
        if stats is not None:
            self._top_set = WordStats.of(stats).top_set(self._words.grid, settings.top_share)
        self._top_set_lock = Lock()

    def __repr__(self) -> str:
        return f"<Generator: {len(self._words.grid):,} words of {self._words.grid.name:.100}>"

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_top_set_lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _top_set_lock=Lock())

    def next_level(
        self,
        previous: Previous = None,
        *,
        seed: int | None = None,
        trace: Trace | None = None,
        run: Run | None = None,
    ) -> Level:
        """A level with few of the words of `previous`: a level, or the last round's words.

        With none, it has few of the list's most frequent words. The same seed and `previous` give
        the same level, so one seed can serve a whole game. Raises `NoResultError` when every
        attempt fails.
        """
        seed = fresh_seed() if seed is None else seed
        return self._level(1, previous, seed, trace, Runner(run))

    def levels(
        self,
        count: int,
        *,
        previous: Previous = None,
        seed: int | None = None,
        trace: Trace | None = None,
        run: Run | None = None,
    ) -> Iterator[Level]:
        """`next_level` so many times, each level being the next one's previous round."""
        check_whole("count", count, 1, MAX_LEVELS)
        if not isinstance(previous, Level):
            previous = words_of(previous, self._words.alphabet)
        return self._chain(
            count, previous, fresh_seed() if seed is None else seed, trace, Runner(run)
        )

    def _chain(
        self, count: int, previous: Previous, seed: int, trace: Trace | None, runner: Runner
    ) -> Iterator[Level]:
        for number in range(1, count + 1):
            try:
                previous = self._level(number, previous, seed, trace, runner)
            except NoResultError as error:
                place = caption("Level {number:,} of {count:,}", number=number, count=count)
                raise (error if count == 1 else error.at(place)) from None
            runner.run.progress(_STAGE, number, count)
            yield previous

    def _level(
        self, number: int, previous: Previous, seed: int, trace: Trace | None, runner: Runner
    ) -> Level:
        last_round = words_of(previous, self._words.alphabet)
        control = self._words.ids_of(last_round) if last_round else self._top(runner)
        patient = self._simulates_stats and not last_round
        attempts = ATTEMPTS_AGAINST_SIMULATED_TOP if patient else ATTEMPTS

        def watch(attempt: int, cycles: Sequence[Cycle]) -> None:
            if trace:
                for step in steps_of(cycles, number, attempt, self._words.alphabet):
                    trace(step)
            runner.check()

        # Two levels may have the same words, which would send a game with one seed round in a
        # circle; their wheels and grids are all but never the same too.
        shown = (previous.letters, *previous.rows) if isinstance(previous, Level) else ()
        rng = Rng(seed, "level", number, *shown, *(sorted(control) if last_round else ()))
        game = self._rules.play(
            control, self.settings.attempts or attempts, rng, watch, runner.check
        )
        wheel = needed_tiles(game.seed, [self._words.grid.codes[word] for word in game.buildable])
        return self._words.level(wheel, game.layout, self._shortest)

    def _top(self, runner: Runner) -> frozenset[int]:
        with self._top_set_lock:
            if self._top_set is None:
                self._top_set = default_top_set(self._words, self.settings, runner)
            return self._top_set


def needed_tiles(seed: bytes, words: Sequence[bytes]) -> bytes:
    """The seed without the tiles that none of the words needs."""
    wheel = bytearray()
    for tile in seed:
        copies = wheel.count(tile)
        if any(word.count(tile) > copies for word in words):
            wheel.append(tile)
    return bytes(wheel)
