"""Every call takes its words, checks its arguments and stops in the same way."""

from threading import Event

import pytest

from litera import pangram
from litera.cli.console import say
from litera.errors import CancelledError, NoResultError, SettingsError, TimeLimitError
from litera.messages import Wording
from litera.pangram import Composing, Constraints, rank_words
from litera.runs import Run
from litera.words import WordChoice, load_words
from tests.pangram.oracle import crowded, dictionary_of

WORDS = ["waltz", "vibex", "fjord", "gucks", "nymph", "letter"]
ONE_SPARE = Constraints(spare=1)
SEARCHES = [
    *(pangram.cheapest_sets, pangram.count_sets, pangram.can_finish, pangram.all_sets),
    *(pangram.all_lines, pangram.compose, pangram.suggest),
]


@pytest.fixture
def forms(tmp_path):
    (path := tmp_path / "words.txt").write_text("\n".join(WORDS), encoding="utf-8")
    return [WORDS, path, str(path), WordChoice(words=WORDS, lang="en"), load_words(WORDS)]


def test_words_are_ranked_alike_in_every_form(forms):
    (ranked,) = {rank_words(words).words for words in forms}
    assert sorted(ranked) == ["FJORD", "GUCKS", "NYMPH", "VIBEX", "WALTZ"]


def test_a_built_in_list_is_named_or_is_the_languages_own():
    assert "STONE" in rank_words("@en-common").words
    assert repr(rank_words(WordChoice(lang="en"))).startswith("<Dictionary of @en-rare")
    assert repr(rank_words()).startswith("<Dictionary of @ru-isograms")


@pytest.mark.parametrize("search", SEARCHES)
def test_a_search_ranks_words_itself(search, forms):
    def result(words):
        found = search(words, ONE_SPARE)
        return list(found) if hasattr(found, "__next__") else found

    expected = result(rank_words(WORDS))
    assert expected
    assert [result(words) for words in forms] == [expected] * len(forms)


@pytest.mark.parametrize("call", [rank_words, *SEARCHES])
def test_ranking_stops_with_the_run(call):
    (cancel := Event()).set()
    with pytest.raises(CancelledError):
        call(WORDS, run=Run(cancel=cancel))
    with pytest.raises(TimeLimitError):
        call(WORDS, run=Run(time_limit=1e-9))


@pytest.mark.parametrize(
    ("call", "arguments"),
    [
        *((search, {"constraints": {"spare": 1}}) for search in SEARCHES),
        *((search, {"run": 5}) for search in [rank_words, *SEARCHES]),
        (rank_words, {"ranking": "strict"}),
        (pangram.all_lines, {"line_format": "xml"}),
        (pangram.all_lines, {"force": "no"}),
        (pangram.count_sets, {"merge_anagrams": "no"}),
        (pangram.cheapest_sets, {"limit": 0}),
        (pangram.suggest, {"limit": 1.5}),
        (pangram.compose, {"settings": 3}),
    ],
)
def test_a_bad_argument_is_refused_at_once(call, arguments):
    with pytest.raises(SettingsError) as raised:
        call(WORDS, **arguments)
    assert [raised.value.details["field"]] == [*arguments]


@pytest.mark.parametrize("settings", [{"limit": 0}, {"max_share": 0}, {"grammar": 5}])
def test_bad_composing(settings):
    with pytest.raises(SettingsError) as raised:
        Composing(**settings)
    assert [raised.value.details["field"]] == [*settings]


@pytest.mark.parametrize("search", [pangram.cheapest_sets, pangram.compose, pangram.suggest])
def test_a_long_result_has_a_short_repr(search):
    found = search(crowded(16, 150).dictionary)
    assert len(repr(found)) < 100 < 300 < len(repr(vars(found)))


def test_each_reader_is_told_why_there_is_no_pangram():
    with pytest.raises(NoResultError) as raised:
        pangram.cheapest_sets(dictionary_of(["AB", "BC"], "ABC"), Constraints(max_words=2))
    message = raised.value.message
    assert raised.value.code == "no_pangram"
    assert message.endswith("Try a larger `max_words`, or `spare=1`.")
    assert say(message).endswith("Try a larger --max-words, or --spare 1.")
    assert Wording("ru")(message).endswith("увеличить `max_words` или задать `spare=1`.")


def test_the_released_name_of_a_check_still_works():
    assert pangram.Verdict is pangram.PangramCheck
