"""A checkpoint that an earlier Litera left half done goes on to the same lines."""

import shutil
from itertools import combinations
from pathlib import Path

from litera.pangram import Ranking, all_lines, rank_words
from litera.pangram.shards import ShardSearch
from litera.runs import Run
from litera.words import Alphabet, Lexicon

SAMPLE = Path(__file__).parent / "samples" / "pangram-search-1.checkpoint"


def short_run(run=None):
    """What the sample is the first part of."""
    letters = "ABCDEFGHIJKL"
    words = ["".join(word) for size in (2, 3, 4) for word in combinations(letters, size)][::7]
    zipfs = {word: place * 37 % 70 / 10 for place, word in enumerate(words)}
    dictionary = rank_words(Lexicon.from_words(zipfs, Alphabet.from_letters(letters)), Ranking())
    return b"".join(all_lines(dictionary, run=run))


def test_a_half_finished_checkpoint_goes_on(tmp_path, monkeypatch):
    expected = short_run()
    found, search = [], ShardSearch.__call__

    def counted(self, shard, control):
        rows, rest = search(self, shard, control)
        found.append(int((rows == -1).sum()))
        return rows, rest

    monkeypatch.setattr(ShardSearch, "__call__", counted)
    assert short_run(Run(checkpoint=shutil.copy(SAMPLE, tmp_path))) == expected
    assert 0 < sum(found) < expected.count(b"\n") * 0.75
