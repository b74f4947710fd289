"""The style "story", sentences as they are found, other endings and banned forms."""

import re
from dataclasses import replace

import pytest

from litera.errors import NoResultError, SettingsError
from litera.pangram import Composing, Constraints, all_sets, compose, suggest

ALL = Composing(limit=500, max_share=1)
COMMAND = "злой гад прячь кэш в буфет южных съёмщиц"


def texts(composition):
    return [sentence.text for sentence in composition.sentences]


def test_by_default_nothing_exclaims_asks_or_addresses(russian):
    stories, others = (compose(russian, settings=replace(ALL, style=s)) for s in ("story", "any"))
    assert stories == compose(russian, settings=ALL)
    assert len(stories.sentences) > 3
    assert not re.search("[!?:;]|\\b(эх|эй|гад)\\b", " ".join(texts(stories)).lower())
    assert re.search("[!?]", " ".join(texts(others)))
    with pytest.raises(SettingsError, match="style"):
        Composing(style="poem")


def test_words_that_allow_no_story_get_any_sentence_and_a_note(russian):
    given = Constraints(with_words="прячь буфет")
    for found in (compose(russian, given), suggest(russian, given)):
        assert found.notes[0].code == "pangram_no_story"
    assert texts(compose(russian, given))[0].endswith("!")


def test_a_word_costs_more_each_time_it_comes(russian):
    own = {each.text: each.cost for each in compose(russian, settings=ALL).sentences}
    first, *later = compose(russian, settings=Composing(max_share=0.99)).sentences
    again = [each for each in later if {w for w in each.words if len(w) > 2} & set(first.words)]
    assert first.cost == own[first.text]
    assert again
    assert all(each.cost > own[each.text] for each in again)


@pytest.mark.parametrize("share", [0.25, 0.5, 1])
def test_each_sentence_of_the_result_is_handed_over_once_and_in_order(russian, share):
    seen = []
    found = compose(russian, None, Composing(max_share=share), on_sentence=seen.append)
    assert tuple(seen) == found.sentences != ()


def test_a_long_search_shows_sentences_early_and_ends_with_the_same(russian, monkeypatch):
    usual = compose(russian, settings=ALL)
    for module in ("sentence_search", "picking"):
        monkeypatch.setattr(f"litera.pangram.sentences.{module}.LONG_ROUND", -1)
    monkeypatch.setattr("litera.pangram.sentences.budget_rounds._GLIMPSE_STEP", 1000)
    certain, shown = [], []
    found = compose(
        russian,
        settings=ALL,
        on_sentence=certain.append,
        on_best=lambda best: shown.append((len(certain), [each.text for each in best])),
    )
    assert sorted(texts(found)) == sorted(texts(usual))
    assert any(len(best) > count for count, best in shown)
    assert all(len(set(best)) == len(best) and {*best} <= {*texts(found)} for _, best in shown)


def test_other_endings_keep_the_longest_beginning_first(russian):
    words = COMMAND.upper().split()
    brought = ["СЪЁМЩИЦ", "ЮЖНЫХ", *words[:-2]]
    found = compose(russian, settings=replace(ALL, style="any", finish=" ".join(brought)))
    kept = [
        next(count for count, word in enumerate(brought) if word not in each.words)
        for each in found.sentences
    ]
    assert kept == sorted(kept, reverse=True)
    assert kept[0] > kept[-1] >= 1
    assert len({frozenset(each.words) for each in found.sentences}) == len(kept)


def test_a_sentence_that_repeats_a_letter_is_finished_from_before_that(russian):
    found = compose(russian, settings=Composing(finish="Объяв шумных гюрз, эльф ест суп.", limit=1))
    assert {"ОБЪЯВ", "ШУМНЫХ", "ГЮРЗ", "ЭЛЬФ"} < set(found.sentences[0].words)
    for hopeless in ("Мама мыла раму.", "...", "Аэробус летит."):
        with pytest.raises(NoResultError, match="first word"):
            compose(russian, settings=Composing(finish=hopeless))


def test_a_word_is_banned_with_its_forms(russian):
    def forms(**ban):
        sets = all_sets(russian, Constraints(**ban))
        return {word for each in sets for word in each.words if word.startswith("СЪЁМЩИЦ")}

    assert "СЪЁМЩИЦ" in forms(without="съёмщицы")
    assert forms(without_forms="съёмщицы") == forms(without_forms="съемщица") == set()


def test_following_the_best_suggestion_ends_in_its_sentence(russian):
    given, promised = ["ЭЛЬФ"], None
    while (found := suggest(russian, Constraints(with_words=given))).letters_left:
        offered = [each for group in found.groups.values() for each in group]
        for each in offered:
            words = re.findall(r"\w+", each.sentence.upper())
            assert sorted(words) == sorted([*given, each.word, *each.finish])
        best = min(offered, key=lambda each: each.cost)
        given, promised = [*given, best.word], best.sentence
    assert texts(compose(russian, Constraints(with_words=given))) == [promised]


def test_in_any_style_words_with_no_sentence_come_last(russian):
    groups = suggest(russian, limit=100, style="any").groups.values()
    heaps = [[each.sentence is None for each in group] for group in groups]
    assert all(group == sorted(group) for group in heaps)
    assert any(True in group and False in group for group in heaps)


def test_the_flags(litera, russian_list):
    words = "--words", russian_list, "--json"
    found = litera("pangram", "compose", *words, "--finish", "Эльф спит", "--without-forms", "чаи")
    assert all("ЭЛЬФ" in r["words"] and "ЧАЙ" not in r["words"] for r in found.records)
    assert found.records
    assert "--style any" in litera("pangram", "compose", *words, "--with", COMMAND).err
    (step,) = litera("pangram", "suggest", *words, "--with", "гад буфет", "--style", "any").records
    assert step["groups"]["verb"][0]["sentence"].endswith("!")
