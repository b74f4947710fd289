"""The lines of `all_lines` are the same however the search is cut up, and wherever it runs."""

import multiprocessing
import pickle
from concurrent.futures import ProcessPoolExecutor
from itertools import islice

import pytest

from litera.errors import InputError, LimitError
from litera.pangram import Constraints, all_lines, all_sets
from litera.pangram.shards import ShardSearch
from litera.runs import Run
from tests.pangram.oracle import crowded, dictionary_of

WORDS = crowded(16, 150).dictionary


def text_of(dictionary=WORDS, constraints=None, **run):
    return b"".join(all_lines(dictionary, constraints, run=Run(**run)))


@pytest.fixture(scope="module")
def expected():
    text = text_of(jobs=1)
    assert text.count(b"\n") > 1000
    return text


@pytest.fixture
def tiny_shards(monkeypatch):
    """Several rounds of shards, which often overflow."""
    for name in ("_SHARD_SECONDS", "_TRAVELLING_SHARD_SECONDS"):
        monkeypatch.setattr(f"litera.pangram.listing.{name}", 2e-5)
    monkeypatch.setattr("litera.pangram.listing._MOST_ROWS_A_SECOND", 0)
    monkeypatch.setattr("litera.pangram.listing._LEAST_ROWS", 97)
    monkeypatch.setattr("litera.pangram.listing._WORDS_A_CHUNK", 200)
    monkeypatch.setattr("litera.pangram.shards._SHARDS_A_ROUND", 8)


@pytest.mark.parametrize("jobs", [1, 3])
def test_cuts_cores_and_processor_change_nothing(expected, tiny_shards, cpu, jobs):
    shares = []

    def progress(stage, done, total):
        shares.extend([done / total] * (stage == "Searching"))

    assert text_of(jobs=jobs, progress=progress) == expected
    assert len(set(shares)) > 16
    assert shares == sorted(shares)
    assert shares[-1] == 1


def test_other_processes_give_the_same(expected, tiny_shards):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert text_of(executor=pool) == expected


def test_a_task_travels_without_its_index():
    search = ShardSearch(WORDS.masks, 2**16 - 1, 16, 0, 20, 10, listing=object())
    assert pickle.loads(pickle.dumps(search)).listing is None


def test_a_checkpoint_cut_anywhere_goes_on(expected, tiny_shards, tmp_path):
    path = tmp_path / "run.checkpoint"
    assert text_of(checkpoint=path) == expected
    whole = path.read_bytes()
    start = whole.index(b"\n") + 1
    for size in [start, start + 20, *range(start + 99, len(whole), len(whole) // 4), len(whole)]:
        path.write_bytes(whole[:size])
        assert text_of(checkpoint=path, jobs=2) == expected


def test_a_checkpoint_goes_on_under_other_tuning(expected, tiny_shards, tmp_path, monkeypatch):
    path = tmp_path / "run.checkpoint"
    chunks = all_lines(WORDS, run=Run(checkpoint=path))
    assert len(list(islice(chunks, 30))) == 30
    chunks.close()
    monkeypatch.undo()
    assert text_of(constraints=Constraints(memory=100 << 20), checkpoint=path) == expected


@pytest.mark.parametrize(
    ("dictionary", "constraints", "difference"),
    [
        (crowded(16, 149).dictionary, {}, "words"),
        (WORDS, {"without": WORDS.words[0]}, "words"),
        (WORDS, {"with_words": "AB"}, "`with`"),
        (WORDS, {"spare": 1}, "`spare`"),
        (WORDS, {"max_words": 5}, "`max_words`"),
    ],
)
def test_a_checkpoint_of_another_search_is_refused(dictionary, constraints, difference, tmp_path):
    path = tmp_path / "run.checkpoint"
    text_of(checkpoint=path)
    before = path.read_bytes()
    with pytest.raises(InputError, match=f"another run.*{difference}"):
        text_of(dictionary, Constraints(**constraints), checkpoint=path)
    assert path.read_bytes() == before


def test_a_set_with_more_spellings_than_a_shard_holds(tiny_shards):
    words = [a + b + c for a, b, c in ("ABC", "DEF", "GHI", "JKL")]
    turned = [word[n:] + word[:n] for word in words for n in range(3)]
    dictionary = dictionary_of([*turned, *(word[::-1] for word in turned)], "".join(words))
    found = [each.words for each in all_sets(dictionary)]
    assert len(found) == len(set(found)) == 6**4


def test_a_huge_listing_needs_force_and_then_streams():
    dictionary = crowded(26, 3000).dictionary
    with pytest.raises(LimitError, match="`force`"):
        next(all_lines(dictionary))
    chunks = all_lines(dictionary, Constraints(memory=100 << 20), force=True)
    assert bytes(next(chunks)).endswith(b"}\n")
    chunks.close()


def test_near_the_limit_the_lines_are_counted_exactly(expected, monkeypatch):
    monkeypatch.setattr("litera.pangram.listing.MAX_LINES", expected.count(b"\n"))
    assert text_of() == expected
    monkeypatch.setattr("litera.pangram.listing.MAX_LINES", expected.count(b"\n") - 1)
    with pytest.raises(LimitError):
        text_of()
