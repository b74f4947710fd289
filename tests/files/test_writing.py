import csv
import io
import os
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import OutputError
from litera.files import csv_text, whole_file, write_folder, write_whole


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "pack.jsonl").write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("pack.jsonl", "old")]


def test_a_link_and_its_files_mode_are_kept(tmp_path):
    (real := tmp_path / "real").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_read_only_file_is_not_replaced(tmp_path):
    (path := tmp_path / "2.svg").write_text("old")
    path.chmod(0o444)
    with pytest.raises(OutputError, match="read-only"):
        write_whole(path, "new")
    with pytest.raises(OutputError, match=r"2\.svg: it is read-only"):
        write_folder(tmp_path, [("1.svg", "one"), ("2.svg", "two")])
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("2.svg", "old")]


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/fd")
def test_a_pipe_is_written_by_its_number(litera):
    reading, writing = os.pipe()
    litera("bag", "draw", "--bag", "erudit", "--draws", 3, "-o", f"/dev/fd/{writing}")
    os.close(writing)
    with os.fdopen(reading, encoding="utf-8") as pipe:
        assert len(pipe.read().strip()) == 3


@pytest.mark.parametrize(
    "command",
    [
        "bag simulate -o a.csv --save-words ./a.csv",
        "bag simulate -o a.json --checkpoint a.json",
        "bag tune --report a.html --checkpoint a.html",
        "bag study --save-bag a.json -o a.json",
        "bag draw --bag erudit --save a.json -o a.json",
        "wheel generate --trace a.jsonl -o a.jsonl",
        "pangram search --all --checkpoint a.txt -o a.txt",
    ],
)
def test_two_outputs_cannot_share_a_file(command, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "name the same file" in litera(*command.split(), code=2).err
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "command",
    [
        "bag simulate --bag a.json -o a.json",
        "bag simulate --rules a.json -o a.json",
        "bag draw --resume a.json -o a.json",
        "bag study --bag a.json -o a.json",
    ],
)
def test_an_output_cannot_replace_an_input_of_another_kind(command, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.json").write_text("mine")
    assert "also the input" in litera(*command.split(), code=2).err


@pytest.mark.parametrize(
    "command",
    [
        "show a.json -o a.json",
        "design --compare a.json -o a.json",
        "tune --bag a.json -o a.json",
        "study --bag a.json --save-bag a.json",
    ],
)
def test_a_bag_may_be_saved_in_place(command, litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.json").write_text("{")
    assert "not valid JSON" in litera("bag", *command.split(), code=2).err


def test_a_checkpoint_cannot_be_a_device(litera):
    errors = litera("bag", "simulate", "--checkpoint", os.devnull, code=2).err
    assert "ordinary file" in errors


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(OutputError, match="folder does not exist"):
        write_whole(tmp_path / "none" / "a.txt", "text")


def test_a_folder_gets_all_of_its_files_or_none(tmp_path):
    def failing():
        yield "1.svg", "one"
        raise OSError(28, "No space left on device")

    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(OutputError, match="No space"):
        write_folder(tmp_path, failing())
    assert [each.name for each in tmp_path.iterdir()] == ["mine.txt"]
    write_folder(tmp_path, [("1.svg", "one")])
    assert sorted(each.name for each in tmp_path.iterdir()) == ["1.svg", "mine.txt"]


@given(st.text('=+-@a ;,"\t\r\n', max_size=6))
def test_no_cell_can_start_a_formula_however_it_is_split(text):
    [[_, cell]] = csv.reader(io.StringIO(csv_text([["x", text]])))
    assert not cell.startswith(("\t", "\r", "\n"))
    assert not any(part.strip().startswith(tuple("=+-@")) for part in re.split("[;\t\n]", cell))
