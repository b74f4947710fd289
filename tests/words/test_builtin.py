import math

import pytest
import wordfreq

from litera.errors import SettingsError
from litera.files import Upload
from litera.words import Alphabet, Lexicon, WordChoice, load_words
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
