"""One of self-play's games, played again through `Game`."""

from collections.abc import Iterator

from litera.bag.game_bags import FiniteBag, GameBag, InfiniteBag
from litera.bag.play.game import Game, make_turn
from litera.bag.play.kernels import BLANK_NUMBER, games_seed, tile_set
from litera.bag.play.selfplay.bots import Bot, Vocabulary
from litera.bag.play.selfplay.matches import matches_of
from litera.bag.play.selfplay.settings import MAX_GAMES, PLAYING, SimulateSettings
from litera.bag.play.setups import Setup
from litera.checks import check
from litera.errors import SettingsError
from litera.runs import Run, Runner


def bot_game(
    setup: Setup,
    *,
    seed: int,
    number: int = 1,
    bot: Bot = "greedy",
    run: Run | None = None,
    opponent: Bot | None = None,
    vocabulary: Vocabulary = None,
    opponent_vocabulary: Vocabulary = None,
) -> Game:
    """The finished game that `simulate` plays as its `number`, from 1, on this seed.

    In a duel, `bot` moves first in the games of odd numbers.

    >>> from litera.bag.play import load_setups
    >>> game = bot_game(load_setups("@en-common")[0], seed=1)
    >>> game.over, min(game.scores) > 100
    (True, True)
    """
    players = SimulateSettings(
        bot=bot, opponent=opponent, vocabulary=vocabulary, opponent_vocabulary=opponent_vocabulary
    )
    if not 1 <= check("number", number, int) <= MAX_GAMES:
        raise SettingsError(
            "bad_game_number",
            "Games are numbered from 1 to {most:,}, not {number}.",
            most=MAX_GAMES,
            number=number,
        )
    runner, tiles = Runner(run), tile_set(setup.bag, setup.rules)
    (match,) = matches_of(runner, [setup], players)
    opening, draws, turns = runner.watch(
        PLAYING, lambda control: match.transcribe(tiles, games_seed(seed), number - 1, control)
    )
    bag: _Dealt = _DealtFinite(setup.bag, seed=seed)
    if setup.rules.infinite_bag:
        bag = _DealtInfinite(setup.bag, seed=seed, blank_cap=setup.rules.blank_cap)
    bag.script = (len(setup.alphabet) if tile == BLANK_NUMBER else tile for tile in draws)
    game = Game(setup, bag=bag, opening_word=setup.alphabet.spell(opening) or None)
    for turn in turns:
        make_turn(game, turn)
    return game


class _Dealt(GameBag):
    """Gives the tiles that the kernel drew, as far as a real bag could."""

    script: Iterator[int]

    def _draw(self, count: int) -> list[int]:
        drawn: list[int] = []
        while len(drawn) < count and self.holds(1):
            drawn.append(next(self.script))
            self.take([self._names[drawn[-1]]])
        return drawn


class _DealtFinite(_Dealt, FiniteBag):
    pass


class _DealtInfinite(_Dealt, InfiniteBag):
    pass
