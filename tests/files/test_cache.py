import os
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from litera.files import cache, cached_bytes


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    return tmp_path


def test_an_entry_is_built_once_for_each_key():
    assert cached_bytes("a", ["x", "y"], lambda: b"first") == b"first"
    assert cached_bytes("a", ["x", "y"], lambda: b"second") == b"first"
    assert cached_bytes("a", ["xy"], lambda: b"third") == b"third"


@pytest.mark.parametrize("damage", [lambda b: b[:-1], lambda b: b"", lambda b: b[:-1] + b"?"])
def test_a_damaged_entry_is_rebuilt(folder, damage):
    cached_bytes("a", [], lambda: b"content")
    [entry] = folder.iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert cached_bytes("a", [], lambda: b"content") == b"content"
    assert cached_bytes("a", [], lambda: b"unused") == b"content"


def test_a_cache_that_cannot_be_written_costs_only_time(folder, monkeypatch):
    (folder / "file").touch()
    monkeypatch.setenv("LITERA_CACHE_DIR", str(folder / "file" / "cache"))
    assert cached_bytes("a", [], lambda: b"content") == b"content"


def test_two_writers_at_once_leave_one_whole_entry(folder):
    content, both_missed = os.urandom(2**21), Barrier(2, timeout=20)

    def build():
        both_missed.wait()
        return content

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: cached_bytes("a", [], build), "12")) == [content] * 2
    assert len(list(folder.iterdir())) == 1
    assert cached_bytes("a", [], bytes) == content


def test_the_oldest_entries_go_and_other_files_stay(folder, monkeypatch):
    monkeypatch.setattr(cache, "MAX_CACHE_BYTES", 150)
    (folder / "mine.txt").write_bytes(bytes(500))
    cached_bytes("old", [], lambda: bytes(100))
    os.utime(next(folder.glob("old-*")), (0, 0))
    cached_bytes("new", [], lambda: bytes(100))
    assert sorted(each.name[:3] for each in folder.iterdir()) == ["min", "new"]
