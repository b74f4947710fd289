"""One of self-play's games, played again through `Game`."""

from collections.abc import Iterator

from litera.bag.game_bags import FiniteBag, GameBag, InfiniteBag
from litera.bag.play.game import Game
from litera.bag.play.kernels import BLANK_NUMBER, games_seed, move_of, tile_set
from litera.bag.play.selfplay.bots import BOTS, Bot
from litera.bag.play.selfplay.matches import Match
from litera.bag.play.selfplay.settings import MAX_GAMES, PLAYING
from litera.bag.play.setups import Setup
from litera.checks import check, check_choice
from litera.errors import SettingsError
from litera.runs import Run, Runner


def bot_game(
    setup: Setup, *, seed: int, number: int = 1, bot: Bot = "greedy", run: Run | None = None
) -> Game:
    """The finished game that `simulate` plays as its `number`, from 1, on this seed.

    >>> from litera.bag.play import load_setups
    >>> game = bot_game(load_setups("@en-common")[0], seed=1)
    >>> game.over, min(game.scores) > 100
    (True, True)
    """
    check_choice("bot", bot, BOTS)
    if not 1 <= check("number", number, int) <= MAX_GAMES:
        raise SettingsError(
            "bad_game_number",
            "Games are numbered from 1 to {most:,}, not {number}.",
            most=MAX_GAMES,
            number=number,
        )
    match, tiles = Match.of(setup, bot), tile_set(setup.bag)
    opening, draws, turns = Runner(run).watch(
        PLAYING, lambda control: match.transcribe(tiles, games_seed(seed), number - 1, control)
    )
    bag = (_DealtInfinite if setup.rules.infinite_bag else _DealtFinite)(setup.bag, seed=seed)
    bag.script = (len(setup.alphabet) if tile == BLANK_NUMBER else tile for tile in draws)
    game = Game(setup, bag=bag, opening_word=setup.alphabet.spell(opening) or None)
    for take_back, lines in turns:
        rack = game.racks[game.player]
        if lines:
            game.play(*(move_of(line, setup.alphabet) for line in lines), take_back=take_back)
        elif rack and game.bag.holds(setup.rules.rack):
            game.exchange(rack)
        else:
            game.pass_turn()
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
