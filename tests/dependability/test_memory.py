"""What is loaded once is not held twice."""

import gzip
import sys

import pytest
import wordfreq

from litera.runs import Run
from litera.web.routes.bag import bag_words
from litera.web.routes.levels import wheel_words
from litera.web.studio import Studio
from litera.web.word_source import WordSource
from litera.words import load_words
from litera.words.frequency import corpus_zipfs
from tests.dependability.processes import finished


def test_forbidding_a_word_shares_the_wheels_lists():
    studio = Studio()
    whole = wheel_words(studio, WordSource(), Run())
    less = wheel_words(studio, WordSource(forbidden=("stone",)), Run())
    assert less.bonus is whole.bonus and less.grid.codes[0] is whole.grid.codes[0]
    stone = whole.alphabet.encode("stone")
    assert whole.spelled_by(stone, 5) - less.spelled_by(stone, 5) == {stone}


def test_forbidding_many_words_in_turn_keeps_the_bags_list_loaded():
    studio, source = Studio(), WordSource(list="@en-common")
    whole = bag_words(studio, source, Run())
    for word in whole.words[1:20]:
        less = bag_words(studio, source.model_copy(update={"forbidden": (word,)}), Run())
        assert word not in less and len(less) == len(whole) - 1
        assert less.codes[0] is whole.codes[0]


def test_frequencies_leave_no_corpus_in_memory(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    lexicon = load_words(["kale", "yol", "zzvj"], lang="tr")
    wordfreq.get_frequency_list.cache_clear()
    zipfs = corpus_zipfs(lexicon)
    assert wordfreq.get_frequency_list.cache_info().currsize == 0
    expected = [wordfreq.zipf_frequency(word.lower(), "tr") for word in lexicon]
    assert list(zipfs) == pytest.approx(expected, abs=0.011)


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_the_memory_setting_holds_while_a_list_is_read(tmp_path):
    words = tmp_path / "long.txt.gz"
    words.write_bytes(gzip.compress(b"stone\n" * 100_000) * 20)
    code, _, errors = finished("pangram", "count", "--words", words, "--memory", "100MB")
    assert code == 2 and "--memory of 100MB is too little to read this list" in errors
