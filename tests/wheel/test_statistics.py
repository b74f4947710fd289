from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError, NoResultError
from litera.files import Upload
from litera.runs import Run
from litera.wheel import GenerateSettings, WordStats, simulate_stats
from tests.wheel import oracles

WORDS = oracles.invented_words()
LEXICON = oracles.lexicon_of(WORDS)


def read(content):
    data = content if isinstance(content, bytes) else content.encode()
    return WordStats.read(Upload("005.stat.txt", data))


def test_buildable_words_are_counted():
    steps = []
    stats = simulate_stats(LEXICON, games=20, seed=1, trace=steps.append)
    seeds = [step.letters for step in steps if step.action == "accept"]
    assert stats.games == len(seeds) == 20
    assert stats.counts == Counter(w for seed in seeds for w in oracles.buildable(WORDS, seed, 4))


def test_grid_words_are_counted_on_request():
    stats = simulate_stats(LEXICON, GenerateSettings(max_words=9), games=50, counted="grid", seed=1)
    assert sum(stats.counts.values()) == 50 * 9


def test_the_cores_do_not_change_the_result():
    one, two = (simulate_stats(LEXICON, games=2100, seed=3, run=Run(jobs=n)) for n in (1, 2))
    assert one == two and one.games == 2100


def test_each_chain_starts_from_the_top_set_and_has_its_own_seed():
    steps, settings = [], GenerateSettings(top_share=1, max_repeat_share=1)
    simulate_stats(
        LEXICON,
        settings,
        games=1002,
        stats=WordStats({}),
        seed=1,
        trace=steps.append,
        run=Run(jobs=1),
    )
    accepted = [step for step in steps if step.action == "accept"]
    assert [step.level for step in accepted if step.repeats == step.buildable] == [1, 1001]
    assert accepted[0].letters != accepted[1000].letters


def test_a_failed_game_is_counted_and_played_again():
    steps = []
    stats = simulate_stats(
        LEXICON, GenerateSettings(attempts=1), games=30, seed=1, trace=steps.append
    )
    assert stats.games == 30
    assert stats.failed_games == sum(step.cycle == 1 for step in steps) - 30 > 0


def test_it_is_an_error_when_nearly_all_games_fail():
    with pytest.raises(NoResultError, match=r"games in a row failed.*`min_words`"):
        simulate_stats(oracles.lexicon_of(WORDS[::100]), games=10, seed=1)


@given(st.dictionaries(st.text("ABЯЁ", min_size=1), st.integers(1, 10**15)), st.integers(0, 10**9))
def test_what_is_written_is_read_back(counts, games):
    stats = WordStats(counts, games, 3)
    assert read(stats.text()) == stats


@pytest.mark.parametrize(
    "content",
    [
        "# crosswords_generated=7\nNOTE:12\ntone:3",
        "\ufeff#crosswords_generated = 7\r\n\r\n NOTE : 12 \r\n# more\r\ntone:3\r\n",
        '"# crosswords_generated=7",\n"NOTE:12",\n"tone:3",\n,\n',
        "# crosswords_generated=7;\nNOTE;12\ntone;3.0\n",
        "# crosswords_generated=7\nNOTE:12\ntone:3".encode("utf-16"),
    ],
)
def test_files_as_editors_and_spreadsheets_save_them(content):
    assert read(content) == WordStats({"NOTE": 12, "tone": 3}, 7)


@pytest.mark.parametrize(
    "line", ["TONE", "TONE:", ":3", "TONE:-1", "TONE:1.5", "TONE:3:4", "TO NE:3", "# format=v2"]
)
def test_a_malformed_line_is_named(line):
    with pytest.raises(InputError, match=r"005\.stat\.txt, line 3"):
        read(f"# crosswords_generated=7\nNOTE:12\n{line}\nRARE:1\n")


def test_statistics_of_another_language_are_refused():
    with pytest.raises(InputError, match="another list or language"):
        read("НОТА:12").top_set(LEXICON, 0.1)


@given(st.binary(max_size=8), st.integers(0, 50))
def test_damage_gives_an_error_or_whole_counts(damage, place):
    sound = b"# format=v1\n# crosswords_generated=7\nNOTE:12\nTONE:3\n"
    try:
        stats = read(sound[:place] + damage + sound[place + 2 :])
    except InputError as error:
        assert "005.stat.txt" in str(error)
    else:
        assert all(type(count) is int and count >= 0 for count in stats.counts.values())
