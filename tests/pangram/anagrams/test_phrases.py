import sys
from collections import Counter

import pytest

from litera.errors import NoResultError, SettingsError
from litera.pangram import Composing, Constraints, compose, find_anagrams, rank_words, suggest
from litera.pangram.anagrams.ngrams import ngrams_of
from litera.pangram.anagrams.searches import CheapestSearch
from litera.words import WordChoice, load_words
from litera.words.blocklists import bonus_only

RUSSIAN = ["мама", "ела", "салат", "сало", "раму", "старая", "собака", "спит", "коса", "баба"]


@pytest.fixture(scope="module")
def english():
    return load_words("@en-all")


def texts(found):
    return [each.text for each in found.sentences]


def letters(text):
    return Counter(filter(str.isalpha, text.upper()))


@pytest.mark.ngrams
@pytest.mark.parametrize("text", ["I want to go home", "A cup of tea", "Cold water"])
def test_english_words_stand_in_a_readable_order(text):
    assert texts(compose(text.split(), Constraints(letters=text)))[0] == text


@pytest.mark.ngrams
def test_an_article_suits_its_noun():
    (found,) = compose(["a", "an", "yak", "eel"], Constraints(letters="a an yak eel")).sentences
    assert {"a yak", "an eel"} == {" ".join(found.words[n : n + 2]).lower() for n in (0, 2)}


def test_the_anagrams_of_a_name(english):
    found = find_anagrams("Margaret O'Neil-Stone", english)
    assert len(found.sentences) == 20
    assert all(letters(text) == letters("Margaret O'Neil-Stone") for text in texts(found))
    assert [each.cost for each in found.sentences] == sorted(each.cost for each in found.sentences)
    uses = Counter(word for each in found.sentences for word in set(each.words) if len(word) > 2)
    assert "STONE" not in uses
    assert max(uses.values()) <= 5


def test_spent_words_make_way_for_others(english, monkeypatch):
    monkeypatch.setattr("litera.pangram.anagrams.fluent._SETS", 40)
    found = find_anagrams("Margaret O'Neil-Stone", english, settings=Composing(max_share=0.05))
    long_words = [word for each in found.sentences for word in set(each.words) if len(word) > 2]
    assert len(found.sentences) == 20
    assert len(long_words) == len(set(long_words))


@pytest.mark.ngrams
def test_nothing_coarse_comes_up_unless_it_is_given(english):
    def words(**settings):
        found = find_anagrams("Peter Sid", english, settings=Composing(limit=500, **settings))
        return {word for each in found.sentences for word in each.words}

    assert "DIE" in words(style="any") & bonus_only(english.alphabet)
    assert not words() & bonus_only(english.alphabet)
    assert "Rape" not in texts(find_anagrams("pear", english, settings=Composing(style="any")))
    assert texts(find_anagrams("Edi", english, Constraints(with_words="die"))) == ["Die"]


def test_a_start_phrase_keeps_its_order_and_the_shortest_pangram_comes_first():
    words = ["jumps", "jump", "over", "the", "lazy", "dog", "dogs"]
    found = compose(words, Constraints(repeats=8, with_words="quick brown fox"))
    assert all("quick brown fox" in text.lower() for text in texts(found))
    lengths = [letters(text).total() for text in texts(found)]
    assert lengths == sorted(lengths)
    assert lengths[0] == 32


@pytest.mark.ngrams
def test_a_spare_letter_is_named_and_charged():
    (found,) = compose(["cold", "water"], Constraints(letters="cold waterz", spare=1)).sentences
    (whole,) = compose(["cold", "water"], Constraints(letters="cold water")).sentences
    assert (found.text, found.unused) == ("Cold water", "Z")
    assert found.cost == pytest.approx(whole.cost + 3)


@pytest.mark.parametrize("text", ["Мама ела салат.", "Старая собака спит.", "Старая собака."])
def test_russian_is_parsed_whatever_the_letters(text):
    best = compose(RUSSIAN, Constraints(letters=text)).sentences[0]
    assert (best.text, best.parsed) == (text, True)


def test_russian_words_that_do_not_parse_are_a_plain_set():
    found = compose(RUSSIAN, Constraints(letters="раму раму"))
    assert (texts(found), found.sentences[0].parsed) == (["Раму раму."], False)
    assert [note.code for note in found.notes] == ["anagram_nothing_parses"]


def test_a_box_that_lacks_letters_keeps_the_steered_search():
    words = rank_words(["пьяный", "граф", "ждёт", "кошек", "съёмщиц", "хлеб", "мышцу", "сову"])
    box = Constraints(letters="Пьяный граф ждёт хлеб сову Э", spare=5)
    found = compose(words, box).sentences
    assert found[0].parsed
    assert all(letters(each.text + each.unused) == letters(box.letters) for each in found)


@pytest.mark.slow
def test_other_languages_go_by_frequency_and_say_so():
    words = WordChoice(words={"rot": 5, "tor": 4, "ort": 4.5}, lang="de", weight_kind="zipf")
    found = find_anagrams("Rot", words)
    assert texts(found) == ["Ort.", "Tor."]
    assert [note.code for note in found.notes] == ["anagram_by_frequency"]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        (RUSSIAN, "Мама ела салат"),
        pytest.param(
            ["a", "cup", "of", "hot", "tea", "eat"], "a cup of tea", marks=pytest.mark.ngrams
        ),
    ],
)
def test_following_the_suggestions_ends_in_their_phrase(words, text):
    dictionary, given = rank_words(words), []
    while (step := suggest(dictionary, Constraints(letters=text, with_words=given))).letters_left:
        best, *others = (each for group in step.groups.values() for each in group)
        assert all(best.cost <= each.cost for each in others)
        assert letters(best.sentence) == letters("".join([*given, best.word, *best.finish]))
        assert letters(step.letters_left) + letters("".join(given)) == letters(text)
        given.append(best.word)
    assert texts(compose(dictionary, Constraints(letters=text, with_words=given))) == [
        best.sentence
    ]


def test_what_cannot_be_done_is_said():
    with pytest.raises(NoResultError, match="No word that fits has Q"):
        find_anagrams("catq", ["act", "tac"])
    with pytest.raises(SettingsError, match="with_words"):
        find_anagrams("cat", ["act"], settings=Composing(finish="act"))


@pytest.mark.parametrize(
    ("name", "kind", "unkind"),
    [("Lira", "rail", "liar"), ("Кост", "сток", "скот")],
)
def test_a_story_says_nothing_unkind_of_a_name(name, kind, unkind):
    def words(style):
        found = find_anagrams(name, [kind, unkind], settings=Composing(style=style))
        return {word.lower() for each in found.sentences for word in each.words}

    assert words("story") == {kind}
    assert unkind in words("any")


def test_english_without_its_model_goes_by_frequency_and_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pocketsphinx", None)
    ngrams_of.cache_clear()
    found = find_anagrams("cat", ["act"])
    assert found.sentences[0].words == ("ACT",)
    assert "pip install pocketsphinx" in found.notes[0]


def test_a_search_that_was_cut_short_does_not_say_that_phrases_are_few(monkeypatch):
    find = CheapestSearch.find
    monkeypatch.setattr(CheapestSearch, "find", lambda *args: find(*args)._replace(complete=False))
    words = WordChoice(words={"rot": 5}, lang="en", weight_kind="zipf")
    found = find_anagrams("Tor", words)
    assert (len(found.sentences), found.complete) == (1, False)
    assert "anagram_few" not in [note.code for note in found.notes]


def test_russian_sets_past_the_first_may_still_have_a_short_word(monkeypatch):
    words, box = ["кот", "ток", "и", "пёс", "пс", "ё"], Constraints(letters="кот и пёс")
    whole = texts(compose(words, box))
    monkeypatch.setattr("litera.pangram.anagrams.parsed._FIRST_SETS", 1)
    assert len(whole) > 1
    assert texts(compose(words, box)) == whole


def test_no_abbreviation_makes_a_pangram_shorter(english):
    assert not [word for word in ("pkwy", "hgwy", "wkly") if word in english]
