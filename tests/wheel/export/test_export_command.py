import pytest

from litera.wheel.pack import pack_text
from tests.wheel.audit.examples import NOON, STARE, TEAM

PACK = pack_text([STARE, NOON, TEAM])


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("args", "start"),
    [
        (["-o", "p.PDF", "--paper", "A5", "--per-page", 2], b"%PDF"),
        (["-o", "p.htm"], b"<!doctype html>"),
        (["-o", "table", "--format", "csv"], b"level,id"),
        (["-o", "p.zip", "--format", "ipuz"], b"PK"),
        (["-o", "p.svg", "--levels", 2], b"<svg"),
    ],
)
def test_one_file_is_written(litera, tmp_path, args, start):
    litera("wheel", "export", "-", *args, stdin=PACK)
    assert (tmp_path / args[1]).read_bytes().startswith(start)


@pytest.mark.parametrize(("levels", "numbers"), [("2", "2"), ("1-2", "12"), ("2-", "23")])
def test_chosen_levels_go_into_a_folder(litera, tmp_path, levels, numbers):
    litera("wheel", "export", "-", "--format", "svg", "-o", "out", "--levels", levels, stdin=PACK)
    names = sorted(path.name for path in (tmp_path / "out").iterdir())
    assert names == [f"level-000{number}.svg" for number in numbers]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["-o", "out"], "give --format"),
        (["-o", "p.pdf", "--format", "csv"], "named as pdf"),
        (["-o", "p.csv", "--levels", "some"], "a number or a range"),
        (["-o", "p.csv", "--levels", "0"], "counts from 1"),
        (["-o", "pack.jsonl", "--format", "csv"], "also the input"),
        (["-o", "nowhere/p.csv"], "folder does not exist"),
    ],
)
def test_bad_usage_changes_nothing(litera, tmp_path, args, cause):
    (pack := tmp_path / "pack.jsonl").write_text(PACK)
    assert cause in litera("wheel", "export", "pack.jsonl", *args, code=2).err
    assert list(tmp_path.iterdir()) == [pack]
    assert pack.read_text() == PACK
