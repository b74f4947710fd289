import csv
import re
import threading
from collections import Counter
from dataclasses import replace

import pytest

from litera.errors import CancelledError, InputError, NoResultError, SettingsError, TimeLimitError
from litera.pangram import (
    Composing,
    Constraints,
    Ranking,
    all_sets,
    check_pangram,
    compose,
    rank_words,
)
from litera.pangram.sentences import budget_rounds, sentence_search
from litera.runs import Run, runner
from litera.words import load_words

ANY = Composing(style="any")
ALL = Composing(limit=500, max_share=1, style="any")


@pytest.fixture(scope="module")
def useful():
    """Enough of the built-in list for hundreds of sentences."""
    return rank_words(load_words("@ru-isograms"), Ranking(top_words=4000))


def texts(composition):
    return [sentence.text for sentence in composition.sentences]


def dictionary_of(words, folder, **choice):
    path = folder / "words.txt"
    path.write_text("\n".join(words.split()), encoding="utf-8")
    return rank_words(load_words(path, **choice))


def test_sentences_are_written_pangrams_cheapest_first(russian, cpu):
    found = compose(russian, settings=ALL)
    sets = {frozenset(each.words) for each in all_sets(russian)}

    assert "Эй, запрячь южных съёмщиц в штоф: где клуб?" in texts(found)
    assert 5 < len(found.sentences) < len(sets)
    assert len({frozenset(each.words) for each in found.sentences}) == len(found.sentences)
    assert [s.cost for s in found.sentences] == sorted(s.cost for s in found.sentences)
    for sentence in found.sentences:
        assert frozenset(sentence.words) in sets
        assert re.fullmatch("[А-ЯЁ].*[.!?]", sentence.text)
        assert tuple(re.findall(r"\w+", sentence.text.upper())) == sentence.words
        assert [word.head for word in sentence.parse].count(None) == 1


def test_guessed_words_wait_but_are_not_lost(russian, monkeypatch):
    in_two_passes = compose(russian, settings=ALL)
    monkeypatch.setattr(sentence_search, "_REACHES", sentence_search._REACHES[1:])
    assert sorted(texts(compose(russian, settings=ALL))) == sorted(texts(in_two_passes))


def test_no_word_is_in_more_than_its_share(useful):
    varied, alike = (
        compose(useful, settings=replace(ALL, limit=8, max_share=s)) for s in (0.25, 1)
    )

    def most_uses(found):
        return max(Counter(w for s in found.sentences for w in s.words if len(w) > 2).values())

    assert len(varied.sentences) == len(alike.sentences) == 8
    assert most_uses(varied) <= 2 < most_uses(alike)
    assert varied.sentences[0] == alike.sentences[0]


def test_a_short_list_keeps_the_share_and_says_why(russian):
    found = compose(russian, settings=ANY)
    uses = Counter(word for each in found.sentences for word in each.words if len(word) > 2)
    assert max(uses.values()) <= max(1, len(found.sentences) // 4)
    assert "`max_share=1`" in found.notes[-1]


def test_cores_do_not_change_the_result(useful):
    one, three = (
        compose(useful, Constraints(with_words="шкаф"), replace(ANY, limit=5), run=Run(jobs=n))
        for n in (1, 3)
    )
    assert one == three
    assert one.sentences[0].parse


def test_start_words_bans_and_limits_hold(useful):
    best = compose(useful, Constraints(with_words="шкаф"), replace(ANY, limit=1)).sentences[0]
    banned = max(set(best.words) - {"ШКАФ"}, key=len)
    constraints = Constraints(
        with_words="шкаф", without=banned, max_words=7, min_word_length=3, spare=2
    )

    found = compose(useful, constraints, replace(ANY, limit=8))

    assert len(found.sentences) == 8
    for sentence in found.sentences:
        assert sentence.parse
        assert "ШКАФ" in sentence.words
        assert banned not in sentence.words
        assert len(sentence.words) <= 7
        assert min(map(len, sentence.words)) >= 3
        assert len(sentence.unused) <= 2
        assert check_pangram(sentence.text + sentence.unused, useful.alphabet).perfect


def test_a_word_that_the_morphology_lacks_is_usable(russian):
    (sentence,) = compose(russian, Constraints(with_words="дга злой кэш")).sentences
    assert "ДГА" in [word.word for word in sentence.parse]


def test_a_whole_pangram_is_only_put_in_order(russian):
    words = "бей в дог прячь съёмщиц таз флэшку южных"
    found = compose(russian, Constraints(with_words=words))
    assert texts(found) == ["Дог, прячь флэшку в таз, бей южных съёмщиц!"]


def test_where_nothing_parses_it_offers_plain_sets(tmp_path):
    found = compose(dictionary_of("съёмщицах флэш бюджетный грязь пучков", tmp_path))
    assert texts(found) == ["Флэш грязь пучков бюджетный съёмщицах."]
    assert not found.sentences[0].parse
    assert found.notes[0].startswith("No sentence parses:")


def test_other_languages_get_a_plain_ordering(tmp_path):
    words = dictionary_of("abc def ab cdef", tmp_path, alphabet="abcdef")
    found = compose(words, Constraints(with_words="cdef"))
    assert texts(found) == ["Cdef ab."]
    assert "Only Russian has a grammar" in found.notes[0]


def test_giving_up_is_not_called_impossible(useful, monkeypatch):
    monkeypatch.setattr(budget_rounds, "_MOST_WORK", 1000)
    assert "among the sets tried" in compose(useful, settings=Composing(limit=2)).notes[0]


def test_no_set_and_bad_requests_are_errors(russian):
    with pytest.raises(NoResultError):
        compose(russian, Constraints(with_words="аэробус"))
    with pytest.raises(InputError, match="Ф in ШКАФ and ШЕФ"):
        compose(russian, Constraints(with_words="шкаф шеф"))
    for fields in ({"limit": 0}, {"limit": 10**6}, {"max_share": 0}, {"max_share": float("nan")}):
        with pytest.raises(SettingsError):
            Composing(**fields)


def test_progress_is_reported_and_cancelling_stops_it(useful):
    cancel, stages = threading.Event(), []

    def progress(stage, done, total):
        stages.append(stage)
        if stage.startswith("Composing"):
            cancel.set()

    with pytest.raises(CancelledError):
        compose(useful, run=Run(progress=progress, cancel=cancel))
    assert stages[-1] == "Composing: 0 found"


@pytest.mark.parametrize("settings", [ALL, replace(ALL, max_share=0.25)])
def test_the_time_limit_keeps_what_was_found(useful, monkeypatch, settings):
    now, told = [0.0], [0]
    monkeypatch.setattr(runner, "time", type("Clock", (), {"monotonic": lambda: now[0]}))

    def progress(stage, done, total):
        if some := re.fullmatch("Composing: ([1-9][0-9]+) found", stage):
            now[0], told[0] = 100, int(some[1])

    found = compose(useful, settings=settings, run=Run(progress=progress, time_limit=10))
    assert not found.complete
    assert 0 < told[0] <= len(found.sentences) < settings.limit


def test_endings_cut_short_have_no_notes_of_single_steps(russian):
    found = []

    def progress(stage, done, total):
        if found:
            raise TimeLimitError("time_limit", "Stopped.")

    finishing = Composing(finish="Эй, запрячь южных съёмщиц")
    cut = compose(russian, None, finishing, on_sentence=found.append, run=Run(progress=progress))
    assert (cut.complete, cut.sentences) == (False, tuple(found))
    assert cut.notes == compose(russian, None, finishing).notes != ()


def test_the_command_explains_and_writes_each_format(litera, russian_list, tmp_path):
    command = "pangram", "compose", "--words", russian_list, "--with", "гад буфет", "--explain"
    (record,) = litera(*command, "--json").records
    roles = {word["word"]: (word["role"], word["head"]) for word in record["parse"]}
    assert roles["ГАД"] == ("address", "ПРЯЧЬ")
    assert roles["БУФЕТ"] == ("complement", "В")
    assert re.search(r"КЭШ +object → ПРЯЧЬ +КЭШ +NOUN,inan,masc sing,accs", litera(*command).out)

    litera(*command, "-o", tmp_path / "out.csv")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as stream:
        assert [row["text"] for row in csv.DictReader(stream)] == [record["text"]]


def test_the_commands_exit_codes(litera, russian_list):
    command = "pangram", "compose", "--words", russian_list
    assert "No pangram exists" in litera(*command, "--with", "аэробус", code=1).err
    assert "--max-share" in litera(*command, "--max-share", 2, code=2).err
    assert "incomplete" in litera(*command, "--time-limit", 1e-9, code=3).err
