import math

import pytest
import wordfreq

from litera.errors import SettingsError
from litera.files import Upload
from litera.words import Alphabet, Lexicon, WordChoice, load_words
from litera.words.explaining import explain_word
from litera.words.frequency import zipf_of


@pytest.mark.parametrize(
    ("name", "inside", "outside"),
    [
        ("@en-all", "stones walked pot spices mix heroin a", "london univ hoc xiv shit cunts b"),
        ("@en-common", "ten county saw building pot", "stones walked mice john heroin abaft"),
        ("@ru-nouns", "ёж ножницы сук героин", "москва ежи бежать вуз-а ссср жопа"),
        ("@ru-common", "ёж молоко банка", "стать весь героин абака"),
        ("@ru-isograms", "ждёт эльф в съев", "молоко москве жопу"),
    ],
)
def test_what_each_list_holds(name, inside, outside):
    lexicon = load_words(name)
    assert [word for word in inside.split() if word not in lexicon] == []
    assert [word for word in outside.split() if word in lexicon] == []
    assert lexicon.weight_kind == "zipf"


def test_folding_joins_the_two_spellings():
    folded = load_words("@ru-nouns", yo="fold")
    assert "Ё" not in folded.alphabet.tiles
    assert folded.words[folded.find("ёлка")] == "ЕЛКА"


def test_yo_gets_the_count_of_its_plain_spelling_unless_that_is_another_word():
    lexicon = Lexicon.from_words(["ёжик", "лёт"], Alphabet.of("ru"))
    hedgehog, flight = zipf_of(lexicon)
    both = sum(wordfreq.word_frequency(word, "ru") for word in ("ёжик", "ежик"))
    assert hedgehog == pytest.approx(math.log10(both) + 9, abs=0.02)
    assert flight == pytest.approx(wordfreq.zipf_frequency("лёт", "ru") + 0.7, abs=0.02)


def test_a_list_with_counts_is_its_own_corpus():
    lexicon = load_words(Upload("a.txt", b"cat 900\ndog 100\nelk 0\n"))
    assert list(zipf_of(lexicon)) == pytest.approx([9 + math.log10(0.9), 8, 0])


def test_block_lists_apply_to_a_users_list_only_on_request():
    words = Upload("a.txt", b"pot\nshitty\nheroin\n")
    assert len(WordChoice(words=words).load("familiar")) == 3
    assert list(WordChoice(words=words, block=True).load("accepted")) == ["HEROIN", "POT"]
    assert list(WordChoice(words=words, block=True).load("familiar")) == ["POT"]


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"words": "@en-nouns"}, "@en-common"),
        ({"lang": "cs"}, "Czech has no built-in list"),
        ({"lang": "xx"}, "Unknown language"),
        ({"words": "@en-all", "lang": "ru"}, "is English"),
        ({"alphabet": "ABC"}, "`words`"),
        ({"alphabet": "ABC", "lang": "en"}, "not both"),
    ],
)
def test_choices_that_cannot_be_met(fields, cause):
    with pytest.raises(SettingsError, match=cause):
        WordChoice(**fields).load()


# Each table takes seconds to sort, so one language stands for the eight that share the rules.
@pytest.mark.slow
def test_a_lemma_table_gives_grid_words_and_their_forms():
    grid, accepted = load_words("@fr-common"), load_words("@fr-all")
    assert [word for word in ["chat", "école", "temps"] if word not in grid] == []
    assert [word for word in ["chats", "paris", "avec", "cancer", "drogue"] if word in grid] == []
    assert [word for word in ["chats", "chantons", "avec", "drogues"] if word not in accepted] == []
    assert [word for word in ["putes", "pdf", "xiv", "françois"] if word in accepted] == []
    assert len(grid) >= 4500
    assert set(grid) <= set(accepted)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("word", "cause"),
    [("chantons", "a form of chanter"), ("avec", "a function word"), ("km", "an abbreviation")],
)
def test_a_lemma_table_says_why(word, cause):
    assert cause in explain_word(word, "@fr-common").reason


@pytest.mark.slow
def test_a_lemma_table_gives_the_forms_of_forbidden_words():
    words = ["école", "écoles", "écolier"]
    assert list(load_words(words, lang="fr", forbidden=["école"], forbid_forms=True)) == ["ECOLIER"]


@pytest.mark.slow
def test_family_safe_takes_adult_words_and_their_forms_from_any_list():
    own = ["chat", "drogues", "putes", "viols", "cancer"]
    assert list(load_words(own, lang="fr", family_safe=True)) == ["CANCER", "CHAT"]
    status = explain_word("drogues", WordChoice(words="@fr-all", family_safe=True))
    assert not status.playable
    assert "`family_safe`" in status.reason
    with pytest.raises(SettingsError, match="`family_safe` has lists"):
        load_words(["ab"], alphabet="AB", family_safe=True)
