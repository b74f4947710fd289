"""Work stops when it is told to, and goes wherever Python can send it."""

import pickle
import signal
import sys
from itertools import permutations
from threading import Event

import pytest

from litera._native.wheel import GridLimits, WordIndex
from litera.errors import CancelledError
from litera.runs import Run, Runner
from litera.wheel import GenerateSettings, Generator, PlanSettings, make_level, plan_pack
from litera.words.lexicon import pack
from tests.dependability.processes import started

WORDS = ["".join(word) for size in (3, 4) for word in permutations("aeistn", size)] + ["aeistn"]
SHAPE = {"min_letters": 6, "max_letters": 6, "min_word_length": 3, "min_words": 5}
SLOW = {**SHAPE, "effort": 100_000}
LAYOUTS = {
    "level": lambda run: Generator(WORDS, GenerateSettings(**SLOW)).next_level(["ate"], run=run),
    "plan": lambda run: plan_pack(WORDS, PlanSettings(**SLOW), count=1, seed=1, run=run),
    "make": lambda run: make_level("aeistn", (), WORDS, PlanSettings(**SLOW), seed=1, run=run),
}


class SetInsideLayout(Event):
    """Is set only for a check that comes from within a layout."""

    def is_set(self):
        frame = sys._getframe()
        while frame and frame.f_code.co_name not in ("lay_out", "attempt"):
            frame = frame.f_back
        return frame is not None


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_layout_is_cancelled_while_it_runs(name):
    with pytest.raises(CancelledError):
        LAYOUTS[name](Run(cancel=SetInsideLayout(), jobs=2))


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer signal")
def test_a_signal_reaches_a_layout_while_it_runs():
    words = list(map(bytes, permutations(range(6), 4)))
    index, checks = WordIndex(pack(words), 12), []
    before = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    try:
        with pytest.raises(KeyboardInterrupt):
            arguments = range(len(words)), GridLimits(16, 16, 1, 60), 256_000, 1
            index.lay_out_longest_first(*arguments, lambda: checks.append(1))
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)
    assert len(checks) < 1000


def test_threads_stop_when_their_caller_gives_up():
    def endless(check):
        running.set()
        while True:
            check()

    running = Event()
    with pytest.raises(KeyboardInterrupt), Runner().threads(1) as (pool, check):
        future = pool.submit(endless, check)
        running.wait()
        raise KeyboardInterrupt
    assert isinstance(future.exception(), CancelledError)


def test_a_generator_pickles():
    generator = Generator(WORDS, GenerateSettings(**SHAPE))
    level = generator.next_level(["ate"], seed=1)
    assert pickle.loads(pickle.dumps(generator)).next_level(["ate"], seed=1) == level


def test_statistics_are_simulated_inside_a_pool(tmp_path):
    (script := tmp_path / "pooled.py").write_text(f"""
from multiprocessing import Pool
from litera.runs import Run
from litera.wheel import GenerateSettings, simulate_stats

def games(seed):
    settings = GenerateSettings(**{SHAPE}, max_words=5)
    return simulate_stats({WORDS}, settings, games=1001, seed=seed, run=Run(jobs=2)).games

if __name__ == "__main__":
    with Pool(1) as pool:
        print(pool.map(games, [1]))
""")
    with started(sys.executable, script) as process:
        assert process.communicate(timeout=100) == ("[1001]\n", "")
