"""Merged lists, forbidden forms, and alphabets with rewrites."""

import pytest

from litera.errors import SettingsError
from litera.words import Alphabet, Merged, Upload, explain_word, load_words


def test_repeated_flags_merge(litera, tmp_path):
    for name, text in {"a": "stone\nriver\n", "b": "lamp\nriver\nelk\n", "c": "elk\n"}.items():
        (tmp_path / name).write_text(text)
    flags = ["--words", tmp_path / "a", "--words", tmp_path / "b", "--forbidden", tmp_path / "c"]
    done = litera("words", "list", *flags, "--forbidden", "-", stdin="stone")
    assert done.out.split() == ["LAMP", "RIVER"]
    assert done.err.count("No block list applies") == 1


def test_counts_add_up_and_the_first_clue_stands():
    first, second = (Upload("a", f"word,count,clue\ncat,{n},clue {n}\n".encode()) for n in (5, 7))
    lexicon = load_words(Merged(first, second))
    assert (list(lexicon.weights), lexicon.clues) == ([12], {"CAT": "clue 5"})


def test_a_built_in_list_takes_ones_own_words_and_gives_them_their_frequency():
    common = load_words("@ru-common", yo="fold")
    both = load_words(Merged(["Москва", "ёжка"], "@ru-common"), yo="fold")
    assert set(both) == {*common, "МОСКВА", "ЕЖКА"}
    assert both.weight_kind == "zipf" and both.weights[both.find("москва")] > 4
    assert both.weights[both.find("кот")] == common.weights[common.find("кот")]


def test_why_answers_for_each_list():
    reason = explain_word("mice", Merged("@en-common", ["elk"])).reason
    assert "in @en-common, it is a form of mouse; in the given words, no entry" in reason


@pytest.mark.parametrize(
    ("words", "forbidden", "left"),
    [
        ("stone stones stoned stoning store", "stone", "store"),
        ("stone stones stoned store", "stones", "store"),
        ("mouse mice moose", "mouse", "moose"),
        ("saw saws see sees", "saw", "see sees"),
        ("рот рта ртом рота", "рот", "рота"),
        ("ёж ежа ежи еда", "еж", "еда"),
        ("человек люди лютик", "люди", "лютик"),
    ],
)
@pytest.mark.parametrize("yo", ["keep", "fold"])
def test_a_forbidden_word_can_take_its_forms_with_it(words, forbidden, left, yo):
    kept = load_words(words.split(), forbidden=[forbidden], forbid_forms=True, yo=yo)
    assert list(kept) == left.upper().split()


def test_forms_that_remain_are_named():
    notes = load_words(["stone", "stones", "store"], forbidden=["stone"]).notes
    assert "1 form of forbidden words remains, such as STONES: `forbid_forms`" in notes[-1]


def test_forms_need_a_language_that_has_them():
    with pytest.raises(SettingsError, match="`forbid_forms`"):
        load_words(["ab", "ba"], alphabet="AB", forbidden=["ab"], forbid_forms=True)


@pytest.mark.parametrize(
    ("fields", "word", "spelled"),
    [
        ({"alphabet": "מלכ", "rewrite": ["ך=כ"]}, "מלך", "מלכ"),
        ({"lang": "en", "rewrite": {"é": "e"}}, "CAFÉ", "CAFE"),
        ({"rewrite": ["Ø=OE"]}, "tø", "TOE"),
        ({"lang": "de", "rewrite": ["Ä=AE", "Ö=OE"]}, "Bärenhöhle", "BAERENHOEHLE"),
        ({"lang": "fr", "rewrite": ["E=A"]}, "été", "ATA"),
        ({"lang": "ru", "yo": "fold", "rewrite": ["й=и", "-="]}, "ёж-йог", "ЕЖИОГ"),
        ({"alphabet": "AO[CH]", "rewrite": ["č=[CH]"]}, "čao", "[CH]AO"),
        ({"alphabet": "МЯТА'"}, "м’ята", "М'ЯТА"),
        ({"alphabet": "ZBEK[Oʻ]"}, "o'zbek", "[Oʻ]ZBEK"),
    ],
)
def test_rewrites_spell_a_word_and_are_stored_with_the_alphabet(fields, word, spelled):
    lexicon = load_words([word], **fields)
    assert list(lexicon) == [spelled]
    restored = Alphabet.from_json(lexicon.alphabet.to_json())
    assert (restored.tiles, restored.normalize(word)) == (lexicon.alphabet.tiles, spelled)
    assert eval(repr(restored)) == restored


def test_a_built_in_list_follows_a_rewrite():
    lexicon = load_words("@ru-common", rewrite=["Й=И"])
    assert "Й" not in lexicon.alphabet.tiles and "ЧАИ" in lexicon.words
