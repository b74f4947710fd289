import time
from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pytest

from litera.errors import CancelledError, InputError, SettingsError, TimeLimitError
from litera.rng import Rng
from litera.runs import Run, Runner

IDENTITY = {"seed": 7, "settings": {"games": 12}}


def draw(shard, control):
    return shard, Rng(7, shard).random(), "ё", np.arange(shard).tobytes()


def until_stopped(shard, control):
    while not control.stopped:
        time.sleep(0.001)


def results(run, task=draw, identity=IDENTITY):
    return list(Runner(run, identity).map("Drawing", task, range(12)))


def test_the_stream_of_a_seed_is_fixed():
    rng = Rng(1, "level", 2)
    assert [rng.below(1000) for _ in range(3)] == [789, 304, 673]


def test_results_do_not_depend_on_where_shards_run():
    with ThreadPoolExecutor(3) as executor:
        assert results(Run(jobs=1)) == results(Run(jobs=4)) == results(Run(executor=executor))


def test_the_time_limit_stops_a_running_kernel():
    with pytest.raises(TimeLimitError, match=r"0\.05 s"):
        results(Run(time_limit=0.05), until_stopped)


def test_cancelling_stops_a_running_kernel():
    cancel = Event()
    with pytest.raises(CancelledError):
        Runner(Run(cancel=cancel)).watch("Waiting", lambda c: until_stopped(cancel.set(), c))


@pytest.mark.parametrize("fields", [{"jobs": 0}, {"time_limit": 0}, {"time_limit": float("nan")}])
def test_bad_settings(fields):
    with pytest.raises(SettingsError):
        Run(**fields)


def test_a_checkpoint_cut_at_any_byte_goes_on_to_the_same_result(tmp_path):
    run = Run(jobs=1, checkpoint=(path := tmp_path / "run.ckpt"))
    whole, saved = results(run), path.read_bytes()
    for size in range(saved.index(b"\n") + 1, len(saved), 7):
        path.write_bytes(saved[:size])
        assert results(run) == whole
        assert path.read_bytes() == saved


def test_finished_shards_do_not_run_again(tmp_path):
    run = Run(checkpoint=tmp_path / "run.ckpt")
    assert results(run) == results(run, task=None)


def test_stages_of_one_run_share_a_checkpoint(tmp_path):
    def stages(task):
        runner = Runner(Run(checkpoint=tmp_path / "run.ckpt"), IDENTITY)
        return [list(runner.map("Drawing", task, shards)) for shards in ([1, 2], [3], [4, 5])]

    assert stages(draw) == stages(None)


def test_a_checkpoint_of_other_settings_is_refused_by_their_name(tmp_path):
    results(run := Run(checkpoint=tmp_path / "run.ckpt"))
    with pytest.raises(InputError, match="differs in: games"):
        results(run, identity={**IDENTITY, "settings": {"games": 13}})


def test_another_file_is_not_overwritten_as_a_checkpoint(tmp_path):
    (path := tmp_path / "words.txt").write_text("stone\n")
    with pytest.raises(InputError, match="not a checkpoint"):
        results(Run(checkpoint=path))
    assert path.read_text() == "stone\n"
