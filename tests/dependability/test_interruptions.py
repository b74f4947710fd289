"""Ctrl-C, a closed pipe, a full disk and a busy cache, on real processes."""

import json
import os
import signal
from importlib.metadata import version
from itertools import product
from pathlib import Path

import pytest

import litera as package
from tests.dependability.processes import (
    LITERA,
    finished,
    heed_ctrl_c,
    saved_bytes,
    started,
    wait_until,
)

resource = pytest.importorskip("resource")


def room_for(size):
    """As on a full disk, a write that would take a file past this size fails."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_the_version_is_the_packages():
    assert finished("--version") == (0, f"litera {version('litera')}\n", "")
    assert package.__version__ == version("litera")


def test_a_closed_pipe_ends_the_run_quietly():
    with started(*LITERA, "bag", "draw", "--bag", "erudit", "--games", 10**6, "--seed", 1) as run:
        run.stdout.readline()
        run.stdout.close()
        assert (run.wait(timeout=100), run.stderr.read()) == (0, "")


@pytest.mark.parametrize("name", ["simulate", "tune", "search"])
def test_ctrl_c_leaves_the_old_output(name, long_commands, tmp_path):
    (output := tmp_path / "out.json").write_text("old")
    command = *long_commands[name], "--jobs", 1, "--checkpoint", tmp_path / "ckpt", "-o", output
    with started(*LITERA, *command, preexec_fn=heed_ctrl_c) as process:
        wait_until(lambda: saved_bytes(tmp_path / "ckpt"), process)
        process.send_signal(signal.SIGINT)
        _, errors = process.communicate(timeout=100)

    assert (process.returncode, errors.splitlines()[-1]) == (130, "Interrupted.")
    assert output.read_text() == "old"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["ckpt", "out.json"]


def test_a_full_disk_leaves_the_old_output(tmp_path):
    (output := tmp_path / "bag.json").write_text("old")
    code, _, errors = finished("bag", "show", "erudit", "-o", output, preexec_fn=room_for(100))
    assert (code, f"Cannot write {output}" in errors) == (2, True), errors
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("bag.json", "old")]


def test_a_checkpoint_outlives_a_full_disk(long_commands, tmp_path):
    command = *long_commands["simulate"], "--games", 600
    saving = "--checkpoint", tmp_path / "ckpt"
    code, _, errors = finished(*command, *saving, preexec_fn=room_for(12_000))
    assert (code, "still good" in errors) == (2, True), errors
    assert saved_bytes(tmp_path / "ckpt")
    assert finished(*command, *saving)[:2] == (0, finished(*command)[1])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_under_standard_output_is_reported():
    with Path("/dev/full").open("w") as full:
        code, _, errors = finished("bag", "show", "erudit", "--json", stdout=full)
    assert (code, errors) == (2, "Error: Cannot go on: No space left on device.\n")


@pytest.mark.parametrize(
    ("closed", "flags", "outcome"),
    [
        (0, ("-",), (2, "Error: Standard input is closed.\n")),
        (1, ("erudit", "--json"), (2, "Error: Standard output is closed.\n")),
        (1, ("erudit", "-o", "bag.json"), (0, "")),
        (2, ("no-such-bag",), (2, "")),
    ],
)
def test_a_closed_standard_stream(closed, flags, outcome, tmp_path):
    closing = {"cwd": tmp_path, "preexec_fn": lambda: os.close(closed)}
    code, _, errors = finished("bag", "show", *flags, **closing)
    assert (code, errors if code else "") == outcome


def test_standard_output_by_name_is_appended_to_or_piped(tmp_path):
    command = "bag", "draw", "--bag", "erudit", "--seed", 1, "-o", "/dev/stdout"
    code, piped, _ = finished(*command)
    (log := tmp_path / "log").write_text("kept\n")
    with log.open("a") as appended:
        finished(*command, stdout=appended)
    assert (code, log.read_text(encoding="utf-8")) == (0, f"kept\n{piped}") and piped


@pytest.mark.parametrize(
    ("command", "suffix"),
    [
        ("bag show erudit", ".json"),
        ("bag simulate --games 4 --seed 1 --bag scrabble-en --words words.txt", ".json"),
        ("bag simulate --show-game --seed 1 --bag scrabble-en --words words.txt", ".gcg"),
        ("wheel audit pack.jsonl --json", ".json"),
        ("wheel export pack.jsonl --format json", ".json"),
        ("wheel export pack.jsonl --format svg", ".zip"),
        ("wheel export pack.jsonl --format svg --levels 2", ".svg"),
    ],
)
def test_standard_output_gets_the_file_alone(command, suffix, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("words.txt").write_text("stone\nnote\ntone\nnest\nsent\ntoes\nones\n")
    litera("wheel", "plan", "--count", 2, "--seed", 1, "-o", "pack.jsonl")
    litera(*command.split(), "-o", f"named{suffix}")
    with Path("sent").open("wb") as stream:
        assert finished(*command.split(), "-o", "/dev/stdout", stdout=stream)[0] == 0
    assert Path("sent").read_bytes() == Path(f"named{suffix}").read_bytes() != b""


def test_two_outputs_cannot_share_a_pipe(litera, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    for name in (pipe, "/dev/stdout"):
        assert "same file" in litera("bag", "draw", "--save", name, "-o", name, code=2).err
    litera("bag", "draw", "--bag", "erudit", "--save", os.devnull, "-o", os.devnull)


def test_the_cache_never_changes_an_answer(long_commands, tmp_path):
    # Only a large list is worth caching.
    (words := tmp_path / "words.txt").write_text(
        "\n".join(map("".join, product("aeiostn", repeat=6)))
    )
    command = *long_commands["simulate"], "--games", 20, "--words", words
    (cache := tmp_path / "cache").mkdir()
    own_cache = {"env": {**os.environ, "LITERA_CACHE_DIR": str(cache)}}
    _, expected, _ = finished(*command, **own_cache, preexec_fn=room_for(10))
    assert json.loads(expected)["games"] == 20
    assert not any(cache.iterdir())

    with started(*LITERA, *command, **own_cache) as rival:
        assert finished(*command, **own_cache)[1] == rival.communicate()[0] == expected
    assert any(cache.iterdir())

    for entry in cache.iterdir():
        content = bytearray(entry.read_bytes())
        content[len(content) // 2] ^= 1
        entry.write_bytes(content)
    assert finished(*command, **own_cache)[1] == expected
