"""Self-play's figures, and that they do not depend on how the games are run."""

import math
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from statistics import stdev
from threading import Event

import numpy as np
import pytest

from litera._native import Control
from litera._native import bag as native
from litera.bag import Bag
from litera.bag.play import SimulateSettings, bot_game, simulate
from litera.bag.play.kernels import tile_set, word_index
from litera.bag.play.reports.pages import simulation_report
from litera.bag.play.selfplay.bots import style_terms, vocabulary
from litera.bag.play.selfplay.jackknife import Measurement
from litera.bag.play.selfplay.matches import Match
from litera.bag.play.selfplay.tally import Tally
from litera.errors import CancelledError, InputError, TimeLimitError
from litera.runs import Run
from litera.words import Alphabet, Lexicon
from tests.bag.play.worlds import ENGLISH, english_setup

SETUP = english_setup()
PAIR = [SETUP, replace(SETUP, bag=SETUP.bag.edited(counts={"Q": 0}), name="no Q")]


def figures_of(setup, games, seed=1, bot="greedy"):
    return simulate(setup, SimulateSettings(games=games, bot=bot), seed=seed).results[0].figures


def test_the_figures_are_those_of_the_games_replayed():
    (result,) = simulate(SETUP, SimulateSettings(games=20), seed=5).results
    games = [bot_game(SETUP, seed=5, number=number) for number in range(1, 21)]
    turns = [turn for game in games for turn in game.turns]
    words = Counter(word for turn in turns for word, _ in turn.words)
    shares = [count / words.total() for count in words.values()]
    full = [turn for turn in turns if len(turn.rack) == 7]
    margins = [game.scores[0] - game.scores[1] for game in games]
    expected = {
        "turns": len(turns) / 20,
        "points_per_turn": sum(turn.score for turn in turns) / len(turns),
        "no_move": sum(not turn.moves for turn in full) / len(full),
        "short_words": sum(n for word, n in words.items() if len(word) <= 3) / words.total(),
        "variety": math.exp(-sum(share * math.log(share) for share in shares)),
        "tiles_per_turn": sum(len(turn.laid) for turn in turns) / len(turns),
        "all_tiles": sum(len(turn.laid) == 7 for turn in turns) / len(turns),
        "word_length": sum(len(word) * n for word, n in words.items()) / words.total(),
        "margin": math.sqrt(sum(margin**2 for margin in margins) / 20),
        "first_wins": sum((margin > 0) + (margin == 0) / 2 for margin in margins) / 20,
    }
    assert {name: result.figures[name].mean for name in expected} == pytest.approx(expected)
    assert result.words == words


def test_errors_match_the_spread_between_seeds():
    runs = [figures_of(SETUP, 64, seed) for seed in range(24)]
    for name in ("points_per_turn", "stuck", "variety"):
        errors = np.mean([run[name].error for run in runs])
        assert 0.6 < stdev(run[name].mean for run in runs) / errors < 1.5


@pytest.mark.parametrize("spread", [0, 3])
def test_luck_recovers_known_effects_whatever_the_noise(spread):
    rng = np.random.default_rng(1)
    effects = np.array([spread, -spread] * 10 + [20])
    groups = []
    for _ in range(64):
        first, second = rng.multinomial(30, [1 / 21] * 21, (2, 100))
        margins = (first - second) @ effects + rng.normal(10, 60, 100)
        rows = np.column_stack([first - second, np.ones(100), margins])
        nothing = np.zeros(21)
        tally = Tally(
            np.ones(7),
            (first + second).sum(0),
            nothing,
            nothing,
            rows.T @ rows,
            *[np.zeros(0, int)] * 2,
        )
        groups.append(tally)
    measured = Measurement.of(groups, np.zeros(0, int))
    # Without the two halves, noise alone would give 0.45.
    assert measured.estimates()["luck"].mean == pytest.approx(spread, abs=0.3)
    assert measured.effect.whole == pytest.approx(effects, abs=1.6)


def test_a_bag_compared_with_itself_has_no_change():
    _, twin = simulate([SETUP, SETUP], SimulateSettings(games=70), seed=1).results
    assert {(e.mean, e.error) for name, e in twin.changes.items() if name != "luck"} == {(0, 0)}


def test_a_hard_letter_shows_in_its_own_figures_and_the_bags():
    with_q, without = simulate(PAIR, SimulateSettings(games=600), seed=1).results
    letters = {letter.letter: letter for letter in with_q.letters}
    assert max(letters, key=lambda name: letters[name].wait.mean) == "Q"
    assert without.changes["stuck"].mean < -3 * without.changes["stuck"].error < 0
    assert "Q" not in [letter.letter for letter in without.letters]


def test_an_infinite_bag_draws_by_its_frequencies_and_caps_its_blanks():
    bag = replace(SETUP.bag, frequencies=tuple(float(letter in "AT") for letter in ENGLISH.tiles))
    setup = replace(english_setup(infinite_bag=True, blank_take_back=False), bag=bag)
    letters = simulate(setup, SimulateSettings(games=50), seed=1).results[0].letters
    assert [letter.letter for letter in letters] == ["A", "T", "?"]
    assert max(len(bot_game(setup, seed=seed).board.blanks) for seed in range(10)) == 2


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize(
    ("tiles", "blanks"),
    [
        ({"Q": (1, 0)}, 0),
        ({"Q": (100_000, 10)}, 0),
        ({"A": (50, 0), "T": (50, 0)}, 0),
        ({"Z": (1, 1)}, 99),
        ({"A": (60, 10**6), "T": (60, 10**6)}, 3),
    ],
)
def test_every_game_ends_whatever_the_bag(tiles, blanks, infinite):
    setup = english_setup(infinite_bag=infinite, target_score=0, repeats=True)
    simulation = simulate(
        replace(setup, bag=Bag.of(ENGLISH, tiles, blanks=blanks)), SimulateSettings(games=3), seed=1
    )
    assert all(math.isfinite(e.mean + e.error) for e in simulation.results[0].figures.values())
    assert "nan" not in simulation_report(simulation).html().lower().replace("dominant", "")


def test_one_game_has_figures_but_no_errors():
    assert figures_of(SETUP, 1)["turns"].error is None


def test_the_strong_bot_saves_its_blanks_where_a_turn_is_one_line():
    setup = english_setup(multi_word=False, blank_take_back=False, repeats=True)
    greedy, strong = (
        simulate(setup, SimulateSettings(games=100, bot=bot), seed=1).results[0].letters[-1].wait
        for bot in ("greedy", "strong")
    )
    assert strong.mean > greedy.mean + 3 * (strong.error + greedy.error)


def test_the_strong_bot_beats_the_greedy_one():
    setup = english_setup(repeats=True)
    strong, greedy = (native.Style(*style_terms(bot, setup)) for bot in ("strong", "greedy"))
    table = word_index(setup.lexicon.packed, setup.rules), native.Rules(setup.rules)
    lead = 0
    for sign, seats in ((1, (strong, greedy)), (-1, (greedy, strong))):
        games, _, _ = native.play_games(
            *table, seats, [tile_set(setup.bag)], 26, 1, 0, 400, Control()
        )
        scores = np.frombuffer(games, np.int64).reshape(400, -1)
        lead += sign * (scores[:, 0] - scores[:, 1]).mean() / 2
    assert lead > 10


def test_the_casual_bot_plays_only_the_commoner_half():
    (result,) = simulate(SETUP, SimulateSettings(games=30, bot="casual"), seed=1).results
    assert set(result.words) <= set(vocabulary("casual", SETUP.lexicon))
    assert max(map(len, result.words)) == 3
    alphabet = Alphabet.from_letters("AT")
    plain = replace(
        SETUP, lexicon=Lexicon.from_words(["AT"], alphabet), bag=Bag.of(alphabet, {"A": (9, 1)})
    )
    with pytest.raises(InputError, match="which words"):
        figures_of(plain, 1, bot="casual")


def test_a_list_with_nothing_to_play_is_refused():
    with pytest.raises(InputError, match="no word of 9 to 15 letters"):
        Match.of(english_setup(min_word_length=9), "greedy")
    with pytest.raises(InputError, match=r"no word of 9 letters .* to open with"):
        Match.of(english_setup(opening_word=9), "greedy")


def stopping_after(steps, stop):
    def progress(stage, done, total):
        if done >= steps:
            stop()

    return progress


def test_the_result_is_the_same_however_it_is_run(tmp_path):
    def played(**run):
        return simulate(PAIR, SimulateSettings(games=150), seed=3, run=Run(**run)).to_json()

    expected, cancel, checkpoint = played(jobs=1), Event(), tmp_path / "run"
    with ThreadPoolExecutor(2) as executor:
        assert played(jobs=3) == played(executor=executor) == expected
    with pytest.raises(CancelledError):
        played(checkpoint=checkpoint, cancel=cancel, progress=stopping_after(51, cancel.set))
    assert played(checkpoint=checkpoint) == played(checkpoint=checkpoint) == expected
    with pytest.raises(InputError, match="differs in: rack"):
        simulate(
            [english_setup(rack=6), PAIR[1]],
            SimulateSettings(games=150),
            seed=3,
            run=Run(checkpoint=checkpoint),
        )


def test_the_time_limit_keeps_the_games_that_every_bag_has_finished():
    def time_up():
        raise TimeLimitError

    simulation = simulate(
        PAIR, SimulateSettings(games=640), seed=1, run=Run(progress=stopping_after(7, time_up))
    )
    assert ([result.games for result in simulation.results], simulation.complete) == (
        [30, 30],
        False,
    )
    with pytest.raises(TimeLimitError):
        simulate(PAIR, None, seed=1, run=Run(progress=stopping_after(1, time_up)))


def test_names_stay_text_in_the_report():
    hostile = replace(SETUP, name="<script>alert(1)</script>")
    page = simulation_report(simulate([hostile, PAIR[1]], SimulateSettings(games=5), seed=1)).html()
    assert "<script" not in page
    assert "&lt;script&gt;" in page
    assert page.count("<svg") == 6
