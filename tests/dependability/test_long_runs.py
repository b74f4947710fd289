"""A long command ends with the same output, whatever happens on the way."""

import socket
from contextlib import ExitStack
from functools import cache
from operator import is_

import pytest

from litera import __version__
from litera.errors import WorkerError
from litera.runs import Run, Runner, cluster, workers
from tests.dependability.processes import (
    LITERA,
    Cluster,
    finished,
    saved_bytes,
    started,
    wait_until,
)

COMMANDS = "simulate", "tune", "search"


@pytest.fixture(scope="module")
def undisturbed(long_commands, tmp_path_factory):
    @cache
    def output_of(name):
        output = tmp_path_factory.mktemp(name) / "out.json"
        code, _, errors = finished(*long_commands[name], "--jobs", 1, "-o", output)
        assert code == 0, errors
        return output.read_bytes()

    return output_of


@pytest.fixture
def dask(tmp_path_factory):
    with ExitStack() as stack:
        yield lambda workers: Cluster(stack, tmp_path_factory.mktemp("cluster"), workers)


def saving(folder):
    return "--checkpoint", folder / "run.ckpt", "-o", folder / "out.json"


def wait_for_a_shard(folder, process):
    before = saved_bytes(folder / "run.ckpt")
    wait_until(lambda: saved_bytes(folder / "run.ckpt") > before, process)
    return saved_bytes(folder / "run.ckpt")


@pytest.mark.parametrize("name", COMMANDS)
def test_a_killed_run_goes_on_from_its_checkpoint(name, long_commands, undisturbed, tmp_path):
    command = *long_commands[name], *saving(tmp_path)
    for _ in range(2):
        with started(*LITERA, *command, "--jobs", 1) as process:
            saved = wait_for_a_shard(tmp_path, process)
        assert not (tmp_path / "out.json").exists()

    assert finished(*command, "--jobs", 2)[0] == 0
    assert saved_bytes(tmp_path / "run.ckpt") > saved
    assert (tmp_path / "out.json").read_bytes() == undisturbed(name)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.json", "run.ckpt"]


@pytest.mark.parametrize("name", COMMANDS)
def test_a_checkpoint_of_another_list_is_refused(name, long_commands, litera, tmp_path):
    command = *long_commands[name], *saving(tmp_path)
    with started(*LITERA, *command) as process:
        wait_for_a_shard(tmp_path, process)
    saved = (tmp_path / "run.ckpt").read_bytes()
    words = command[command.index("--words") + 1].read_text().split()
    (forbidden := tmp_path / "forbidden.txt").write_text(words[0])

    assert "another run" in litera(*command, "--forbidden", forbidden, code=2).err
    assert (tmp_path / "run.ckpt").read_bytes() == saved


@pytest.mark.parametrize("name", COMMANDS)
def test_a_cluster_that_loses_a_worker_gives_the_same_result(
    name, long_commands, undisturbed, dask, tmp_path
):
    machines = dask(workers=2)
    command = *long_commands[name], *saving(tmp_path), "--cluster", machines.address
    with started(*LITERA, *command) as process:
        wait_for_a_shard(tmp_path, process)
        machines.kill_worker()
        saved = saved_bytes(tmp_path / "run.ckpt")
        _, errors = process.communicate(timeout=300)

    assert (process.returncode, "Traceback" in errors) == (0, False), errors
    assert saved_bytes(tmp_path / "run.ckpt") > saved
    assert (tmp_path / "out.json").read_bytes() == undisturbed(name)


def test_a_run_that_loses_its_scheduler_can_be_finished_at_home(
    long_commands, undisturbed, dask, tmp_path
):
    machines = dask(workers=1)
    command = *long_commands["simulate"], *saving(tmp_path)
    with started(*LITERA, *command, "--cluster", machines.address) as process:
        wait_for_a_shard(tmp_path, process)
        machines.scheduler.kill()
        _, errors = process.communicate(timeout=300)

    assert (process.returncode, "Traceback" in errors) == (2, False), errors
    assert f"{machines.address} was lost" in errors
    assert finished(*command)[0] == 0
    assert (tmp_path / "out.json").read_bytes() == undisturbed("simulate")


def test_an_address_without_a_scheduler_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unused.getsockname()[1]}"
        with pytest.raises(WorkerError, match=f"No Dask scheduler answers at {address}"):
            list(Runner(Run(cluster=address)).map("Working", max, [1]))


def test_a_worker_of_another_version_refuses_the_work(monkeypatch):
    packed = workers.PackedTask.of(max)
    monkeypatch.setattr(workers, "__version__", "99.0")
    with pytest.raises(WorkerError, match=r"has Litera 99\.0"):
        workers.run_packed(packed, 1)


def test_a_machine_without_this_litera_is_named_on_connecting(tmp_path, monkeypatch):
    def refusal():
        with pytest.raises(WorkerError) as caught:
            list(Runner(Run(cluster=machines.address)).map("Working", max, [1]))
        return caught.value

    # A module in this folder takes the package's place, even before an editable install's finder.
    (tmp_path / "sitecustomize.py").write_text(
        "import sys, importlib.machinery as m\nsys.meta_path.insert(0, m.PathFinder)"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    (stand_in := tmp_path / "litera.py").write_text("raise ImportError('not installed')")
    with ExitStack() as stack:
        machines = Cluster(stack, tmp_path, workers=1)
        error = refusal()
        assert (error.code, error.details["machine"]) == ("machine_lacks_litera", machines.address)
        stand_in.write_text(
            f"import sys\n__version__ = {__version__!r} + '.1' * ('worker' in sys.argv)"
        )
        error = refusal()
        assert error.code == "machine_version" and error.details["machine"] != machines.address


def test_a_run_with_no_worker_left_says_so_and_ends(dask, monkeypatch):
    def progress(stage, done, total):
        stages.add(stage)
        if machines.workers:
            machines.kill_worker()

    monkeypatch.setattr(cluster, "_NO_WORKER_SECONDS", 1)
    machines, stages = dask(workers=1), set()
    run = Run(cluster=machines.address, progress=progress, time_limit=100)
    with pytest.raises(WorkerError, match="has had no worker"):
        list(Runner(run).map("Working", is_, range(100)))
    assert "No Dask worker is left; waiting for one" in stages
