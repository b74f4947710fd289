import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.cli.pangram._options import parse_memory
from litera.errors import InputError, LiteraError, NoResultError, SettingsError
from litera.pangram import Constraints, Ranking, all_sets, cheapest_sets, count_sets, rank_words
from litera.words import Alphabet, Lexicon
from tests.pangram.oracle import dictionary_of

SMALL = dictionary_of({"AB": 5.0, "CD": 4.0, "EF": 3.0, "CDE": 2.0, "F": 1.0}, "ABCDEF")


def words_of(dictionary, **constraints):
    return [set(each.words) for each in all_sets(dictionary, Constraints(**constraints))]


def test_given_words_come_first_and_need_not_be_in_the_list():
    (best,) = cheapest_sets(SMALL, Constraints(with_words=["fe, ba!"])).sets
    assert (best.words, best.cost) == (("FE", "BA", "CD"), 23)


def test_given_words_may_be_the_whole_pangram():
    assert words_of(SMALL, with_words="fade cb") == [{"FADE", "CB"}]


def test_a_repeated_letter_is_named_with_its_words():
    with pytest.raises(InputError, match="repeat B in AB and BC"):
        words_of(SMALL, with_words=["ab", "bc"])


def test_a_ban_typed_with_ye_finds_the_word_with_yo():
    dictionary = dictionary_of(["ЁЖ", "ЖЁ", "Е"], "ЕЁЖ")
    assert words_of(dictionary, without="еж") == [{"ЖЁ", "Е"}]


@pytest.mark.parametrize(
    ("constraints", "cause"),
    [
        ({"without": ["ab"]}, "No word that is not banned has A, B"),
        ({"with_words": ["a"]}, "No word that fits beside A has B"),
        ({"min_word_length": 3}, "3 letters or longer has A, B, F"),
        ({"max_words": 1}, "`max_words=1` is too few"),
        ({"max_words": 2, "with_words": "ab"}, "4 letters .* are left for 1 more word,"),
        ({"without": ["f", "cd"]}, "The search was complete.*Try a longer list, or `spare=1`"),
        ({"max_words": 2}, "The search was complete.*Try a larger `max_words`"),
    ],
)
def test_no_pangram_names_its_cause(constraints, cause):
    for search in (cheapest_sets, lambda *args: list(all_sets(*args))):
        with pytest.raises(NoResultError, match=f"No pangram exists.*{cause}"):
            search(SMALL, Constraints(**constraints))
    count = count_sets(SMALL, Constraints(**constraints))
    assert (count.solutions, count.complete) == (0, True)
    assert re.search(cause, count.cause)


def test_a_letter_that_the_list_lacks_is_told_from_one_that_was_cut():
    lexicon = Lexicon.from_words({"AB": 9.0, "C": 0.0, "DD": 1.0}, Alphabet.from_letters("ABCD"))
    with pytest.raises(NoResultError, match=r"No isogram in .* has D\. .* top 1 has C\."):
        cheapest_sets(rank_words(lexicon, Ranking(top_words=1)))


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ({"spare": -1}, "`spare`"),
        ({"spare": 1.5}, "`spare` is a whole number"),
        ({"memory": 0}, "`memory` is a whole number"),
        ({"with_words": 5}, "`with_words` takes a list"),
        ({"without": [5]}, "`without` takes"),
        ({"spare": 6}, "`spare` must be below"),
        ({"max_words": 0}, "`max_words`"),
        ({"max_words": 1, "with_words": "ab cd"}, "2 words are given"),
        ({"min_word_length": 65}, "`min_word_length`"),
        ({"with_words": "ab", "without": "AB"}, "both `with_words` and `without`"),
    ],
)
def test_bad_constraints(constraints, message):
    with pytest.raises(SettingsError, match=message):
        words_of(SMALL, **constraints)


@pytest.mark.parametrize(
    ("text", "size"), [("500MB", 500 << 20), ("1,5 gb", 3 << 29), ("2", 2 << 30), ("64KiB", 65536)]
)
def test_memory_sizes(text, size):
    assert parse_memory(text) == size


@given(st.text() | st.text("0123456789.,-e GMBi", max_size=8))
def test_any_memory_size_is_read_or_refused(text):
    try:
        assert parse_memory(text) > 0
    except SettingsError as error:
        assert error.details["field"] == "memory"


@given(*[st.text() | st.text("abcdefAB -,[]\\^'\u0301", max_size=8)] * 2)
def test_any_phrase_is_searched_or_refused(with_words, without):
    try:
        found = words_of(SMALL, with_words=with_words, without=without)
    except LiteraError:
        return
    assert all(sorted("".join(words)) == list("ABCDEF") for words in found)
