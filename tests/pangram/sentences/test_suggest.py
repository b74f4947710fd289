import random

import pytest

from litera.errors import NoResultError, SettingsError
from litera.pangram import Constraints, all_sets, can_finish, rank_words, suggest
from litera.words import load_words


def suggestions(found):
    return {each.word: each for group in found.groups.values() for each in group}


@pytest.mark.parametrize("given", ["", "съёмщиц", "эльф съем", "шкаф"])
def test_it_offers_exactly_the_words_that_leave_a_way_to_finish(russian, given, cpu):
    constraints = Constraints(with_words=given, spare=int(given == "шкаф") * 3)
    sets = {frozenset(each.words) for each in all_sets(russian, constraints)}

    found = suggest(russian, constraints, limit=100, style="any")

    assert set(suggestions(found)) == set().union(*sets) - set(found.given)
    for each in suggestions(found).values():
        assert frozenset([*found.given, each.word, *each.finish]) in sets


def test_words_are_grouped_by_part_of_speech_best_first(russian):
    found = suggest(russian, Constraints(with_words="съёмщиц"), limit=2, style="any")
    assert found.letters_left == "АБВГДЕЖЗЙКЛНОПРТУФХЧШЫЬЭЮЯ"
    assert "ПРЯЧЬ" in [each.word for each in suggest(russian, limit=99, style="any").groups["verb"]]
    assert [each.word for each in found.groups["preposition"]] == ["В"]
    first, second = found.groups["noun"]
    assert first.cost <= second.cost


@pytest.mark.parametrize("seed", range(8))
def test_in_any_alphabet_a_word_costs_its_cheapest_pangram(tmp_path, seed):
    rng, letters = random.Random(seed), "abcdefghi"
    words = {"".join(rng.sample(letters, rng.randint(2, 4))) for _ in range(70)}
    rows = [f"{word}\t{rng.randrange(10, 60) / 10}" for word in sorted(words)]
    (path := tmp_path / "words.tsv").write_text("\n".join(rows), encoding="utf-8")
    lexicon = load_words(path, alphabet=letters, weight_kind="zipf")
    dictionary, cheapest = rank_words(lexicon), {}
    for each in sorted(all_sets(dictionary), key=lambda each: -each.cost):
        cheapest.update(dict.fromkeys(each.words, round(each.cost, 1)))

    found = suggest(dictionary, limit=5)

    assert [each.cost for each in found.groups["word"]] == sorted(cheapest.values())[:5]
    assert all(each.cost == cheapest[each.word] for each in found.groups["word"])
    assert "Only Russian" in found.notes[0]


def test_a_dead_end_a_finished_pangram_and_a_bad_limit(russian):
    dead_end = Constraints(with_words="гад щуп")
    assert not can_finish(russian, dead_end)
    with pytest.raises(NoResultError):
        suggest(russian, dead_end)
    done = suggest(russian, Constraints(with_words="злой гад прячь кэш в буфет южных съёмщиц"))
    assert (done.letters_left, done.groups) == ("", {})
    with pytest.raises(SettingsError, match="`limit`"):
        suggest(russian, limit=0)


def test_it_says_why_nothing_is_offered_when_only_spare_letters_are_left(russian):
    given = "злой гад прячь кэш буфет южных съёмщиц"
    found = suggest(russian, Constraints(with_words=given, without="в", spare=1))
    assert (found.letters_left, found.groups) == ("В", {})
    assert "may stay unused" in found.notes[-1]


def test_the_command(litera, russian_list, tmp_path):
    command = "pangram", "suggest", "--words", russian_list, "--with", "злой гад, прячь кэш в буфет"
    (record,) = litera(*command, "--json").records
    assert record["letters_left"] == "ЁЖИМНСХЦЩЪЫЮ"
    assert [(each["word"], each["finish"]) for each in record["groups"]["adjective"]] == [
        ("ЮЖНЫХ", ["СЪЁМЩИЦ"])
    ]
    assert litera(*command).out.startswith("Letters left: ЁЖИМНСХЦЩЪЫЮ\n")
    litera(*command, "-o", tmp_path / "next.tsv")
    assert "noun\tСЪЁМЩИЦ" in (tmp_path / "next.tsv").read_text(encoding="utf-8")
    litera(*command, "--time-limit", 1e-9, code=3)
