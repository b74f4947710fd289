"""The style "story", sentences as they are found, other endings and banned forms."""

import re
import threading
from dataclasses import replace

import numpy as np
import pytest

from litera.errors import InputError, LimitError, NoResultError, SettingsError
from litera.pangram import Composing, Constraints, all_sets, compose, rank_words, suggest
from litera.pangram.problem import banned_ranks
from litera.pangram.sentences import sentence_search

SENTENCE_WORK = 10_000
"""What the kernel counts for each sentence that it finds."""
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


def test_a_long_search_shows_each_sentence_once_and_ends_with_the_same(russian, monkeypatch):
    usual, shown = compose(russian, settings=ALL), []
    monkeypatch.setattr("litera.pangram.sentences.picking._LONG_ROUND", -1)
    found = compose(
        russian, settings=ALL, on_best=lambda best: shown.append([s.text for s in best])
    )
    assert found == usual
    assert any(shown)
    assert all(len(set(best)) == len(best) and {*best} <= {*texts(found)} for best in shown)


def test_sentences_are_shown_while_their_round_goes_on(russian, monkeypatch):
    events, walk = [], sentence_search.find_sentences
    was_shown = threading.Event()

    def lingering_walk(*args):
        result = walk(*args)
        if result.work >= SENTENCE_WORK and not events:
            was_shown.wait(30)
            events.append("round")
        return result

    def show(best):
        if best and not was_shown.is_set():
            events.append(best[0].text)
            was_shown.set()

    monkeypatch.setattr(sentence_search, "find_sentences", lingering_walk)
    found = compose(russian, Constraints(with_words="шумных гюрз объяв"), on_best=show)
    assert events == [found.sentences[0].text, "round"]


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


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("Мама мыла раму.", InputError, "first word, but МАМА repeats a letter"),
        ("...", InputError, "has no words"),
        ("Аэробус летит.", NoResultError, "first word"),
    ],
)
def test_a_sentence_that_cannot_be_finished_is_told_why(russian, text, error, cause):
    with pytest.raises(error, match=cause):
        compose(russian, settings=Composing(finish=text))


def test_other_endings_keep_the_given_words_and_no_banned_form(russian):
    finishing = Composing(finish="Эльф объяв шумных гюрз", limit=1)
    assert "ГЮРЗ" in compose(russian, None, finishing).sentences[0].words
    found = compose(russian, Constraints(without_forms="объять"), finishing).sentences
    assert "ЭЛЬФ" in found[0].words
    assert "ОБЪЯВ" not in found[0].words
    assert compose(russian, Constraints(with_words="эльф"), Composing(finish="Эльф")).sentences
    with pytest.raises(SettingsError, match="ГЮРЗ is given"):
        compose(russian, Constraints(with_words="гюрз", without_forms="гюрза"))
    with pytest.raises(SettingsError, match="ЖДЕТ is given"):
        compose(russian, Constraints(with_words="ждет", without_forms="ждать"))


def test_reading_the_grammar_heeds_the_memory_once(monkeypatch, tmp_path):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    words = ["эльф", "ждёт", "чай", "объяв", "шумных", "гюрз", "сцепщик", "якорь"]
    little = Constraints(memory=260 << 20)
    with pytest.raises(LimitError, match=r"Give \d+MB once"):
        compose(rank_words(words), little)
    assert compose(rank_words(words)) == compose(rank_words(words), little)


def test_a_finished_sentence_needs_no_note(russian):
    whole = Constraints(with_words="Объяв шумных гюрз, эльф-сцепщик ждёт чай")
    assert compose(russian, whole).notes == ()


def test_a_word_is_banned_with_its_forms(russian):
    def forms(**ban):
        sets = all_sets(russian, Constraints(**ban))
        return {word for each in sets for word in each.words if word.startswith("СЪЁМЩИЦ")}

    assert "СЪЁМЩИЦ" in forms(without="съёмщицы")
    assert forms(without_forms="съёмщицы") == forms(without_forms="съемщица") == set()


def test_banning_forms_spares_a_word_that_differs_by_yo():
    dictionary = rank_words(["шлём", "шлем", "шлю"])
    ranks = banned_ranks(Constraints(without_forms="слать"), dictionary)
    assert {*dictionary.spell(np.array(ranks))} == {"ШЛЁМ", "ШЛЮ"}
    helmet = Constraints(with_words="шлем", without_forms="слать", spare=29)
    assert [each.words for each in all_sets(dictionary, helmet)] == [("ШЛЕМ",)]


def test_following_the_best_suggestion_ends_in_its_sentence(russian):
    given, promised = ["ЭЛЬФ"], None
    while (found := suggest(russian, Constraints(with_words=given))).letters_left:
        offered = [each for group in found.groups.values() for each in group]
        for each in offered:
            words = re.findall(r"\w+", each.sentence.upper())
            assert sorted(words) == sorted([*given, each.word, *each.finish])
        best = offered[0]
        assert best.cost == min(each.cost for each in offered)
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
