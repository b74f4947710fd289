from collections import Counter
from dataclasses import replace
from itertools import permutations
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.bag import (
    Bag,
    DesignSettings,
    Findings,
    FrequencyTable,
    LetterStatistics,
    design_bag,
    preset_bag,
)
from litera.bag.designing.values import scaled_values
from litera.errors import InputError, SettingsError
from litera.words.alphabet import Alphabet
from litera.words.lexicon import Lexicon

seeded = settings(derandomize=True, deadline=None, max_examples=60)
ABCD = Alphabet.from_letters("ABCD")
WORDS = Lexicon.from_words(["A", "AB", "AAC", "ABCB", "DDDDDDDDA"], ABCD)
word_sets = st.sets(st.text("ABCD", min_size=1, max_size=9), max_size=30).map(lambda s: s | {"ABA"})


def design(words=WORDS, compare=None, **fields):
    return design_bag(words, DesignSettings(**fields), compare=compare)


def from_table(*frequencies, compare=None, **fields):
    table = FrequencyTable(ABCD, frequencies)
    return design_bag(None, DesignSettings(**fields), frequencies=table, compare=compare)


@seeded
@given(word_sets, st.integers(1, 3), st.integers(3, 9))
def test_short_words_give_each_word_one_vote(words, shortest, longest):
    counted = [word for word in words if shortest <= len(word) <= longest]
    votes = [sum(w.count(letter) / len(w) for w in counted) / len(counted) for letter in "ABCD"]
    made = design(Lexicon.from_words(words, ABCD), min_length=shortest, max_length=longest)
    assert made.bag.frequencies == pytest.approx(votes)


@seeded
@given(word_sets)
def test_the_dictionary_method_pools_all_letters(words):
    letters = Counter("".join(words))
    made = design(Lexicon.from_words(words, ABCD), method="dictionary")
    assert made.bag.frequencies == pytest.approx([letters[c] / letters.total() for c in "ABCD"])


@seeded
@given(word_sets)
def test_findings_count_the_words_that_hold_a_letter(words):
    findings = Findings.of(design(Lexicon.from_words(words, ABCD), rounding="sainte-lague"))
    assert {n.length: n.words for n in findings.lengths} == Counter(map(len, words))
    for found in findings.letters:
        holding = [word for word in words if found.letter in word]
        assert found.words == len(holding)
        assert found.counted_words == sum(2 <= len(word) <= 7 for word in holding)
        assert found.twice == sum(word.count(found.letter) > 1 for word in holding)


def test_a_rare_letter_has_its_words_and_the_bag_that_it_needs():
    made = design(tiles=4)
    rare = Findings.of(made).letters[2]
    assert (made["c"].flags, rare.examples) == (("below_one",), ("AAC", "ABCB"))
    assert [design(tiles=n)["C"].count for n in (1, 2, 3)] == [0, 0, 1]
    assert rare.earns_tile_at == 3


def test_the_chance_in_a_rack_is_hypergeometric():
    first = Findings.of(from_table(1, 1, 1, 7, tiles=20, blanks=2)).letters[0]
    assert first.in_rack == pytest.approx(1 - comb(20, 7) / comb(22, 7))


def test_length_weights_replace_the_shares_of_lengths():
    made = design(length_weights={2: 3, 9: 1})
    assert made.bag.frequencies == pytest.approx([3 / 8 + 1 / 36, 3 / 8, 0, 8 / 36])


def test_words_of_a_history_count_as_often_as_they_were_played():
    history = Lexicon.from_words({"AB": 3, "CC": 1}, ABCD, "count")
    made = design_bag(WORDS, history=history)
    assert made.bag.counts == (48, 48, 32, 0)
    assert [other.method for other in made.others] == ["short-words", "dictionary"]


def test_a_long_tile_is_one_letter():
    words = Lexicon.from_words(["chico", "oh"], Alphabet.from_letters("C[CH]HIO"))
    assert design(words, tiles=8, max_length=4).bag.counts == (1, 1, 2, 1, 3)


def test_flags():
    old = Bag(ABCD, (1, 1, 1, 6), (1, 1, 1, 1))
    made = from_table(0.55, 1, 1.35, 7.1, tiles=10, compare=old)
    assert [letter.flags for letter in made.letters] == [
        ("below_one",),
        (),
        ("borderline",),
        ("changed",),
    ]
    assert made.rounding_error == pytest.approx(0.45)


def test_minimums():
    assert from_table(0, 1, 49, 50, tiles=10, min_count=1).bag.counts == (1, 1, 4, 4)
    made = from_table(0, 1, 49, 50, tiles=10, min_count=1, minimums={"a": 0, "B": 2})
    assert made.bag.counts == (0, 2, 4, 4)


def test_inverse_values():
    assert from_table(0.000246, 0.199754, 0.8, 0, values="inverse").bag.values == (4065, 5, 1, 4065)


@seeded
@given(st.lists(st.floats(1e-4, 1), min_size=2, max_size=33), st.integers(0, 3), st.floats(0, 1))
def test_scaled_values_keep_the_range_and_the_order(frequencies, lowest, richness):
    shares = [frequency / sum(frequencies) for frequency in frequencies]
    counts = [round(100 * share) for share in shares]
    values = scaled_values(shares, counts, lowest, 10, 1000 * richness)
    assert lowest <= min(values) <= max(values) <= 10
    for (share, value), (other, other_value) in permutations(zip(shares, values, strict=True), 2):
        assert share < other or value <= other_value


@pytest.mark.parametrize("points", [None, 150, 250, 400])
def test_scaled_values_come_near_the_total(points):
    english = preset_bag("scrabble-en")
    shares = tuple(count + n / 30 for n, count in enumerate(english.counts))
    table = FrequencyTable(english.alphabet, shares)
    bag = design_bag(None, DesignSettings(tiles=98, points=points), frequencies=table).bag
    assert bag.points == pytest.approx(points or english.points, rel=0.03)
    assert (min(bag.values), max(bag.values)) == (1, 10)


@pytest.mark.parametrize(
    ("points", "values"), [(10, (1, 1, 1, 1)), (13, (1, 1, 1, 4)), (100, (10,) * 4)]
)
def test_the_range_narrows_for_a_total_that_no_bend_reaches(points, values):
    assert from_table(4, 3, 2, 1, tiles=10, points=points).bag.values == values


def test_kept_values_price_a_new_letter_like_its_nearest():
    old = Bag(ABCD, (5, 3, 1, 0), (1, 2, 8, 0))
    made = from_table(50, 30, 9, 11, values="keep", compare=old)
    assert made.bag.values == (1, 2, 8, 8)
    assert "has no D: it is worth 8" in made.notes[0]


def test_each_language_is_compared_with_its_classic_bag():
    def compared(lang, word):
        return design_bag(Lexicon.from_words([word], Alphabet.of(lang))).compared

    assert (compared("ru", "ёж").name, compared("en", "ox").name) == ("erudit", "scrabble-en")
    assert compared("de", "ja") is None


def test_presets_have_their_published_totals():
    bags = map(preset_bag, ("erudit", "scrabble-en", "scrabble-ru"))
    totals = [(bag.size, bag.blanks, bag.points) for bag in bags]
    assert totals == [(128, 3, 315), (98, 2, 187), (102, 2, 224)]


def test_folding_yo_moves_its_tile_with_a_note():
    folded = preset_bag("scrabble-ru").for_alphabet(Alphabet.of("ru", "fold"))
    assert (folded["Е"].count, folded["Е"].value) == (9, 1)
    assert folded.notes == ("scrabble-ru: Ё is counted as Е.",)


def test_edited_counts_drop_the_frequencies():
    bag = design().bag
    assert bag.edited(values={"a": 7}) == replace(bag, values=(7, *bag.values[1:]))
    assert bag.edited(counts={"d": 2}).frequencies is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tiles": 0}, "`tiles` is a whole number from 1"),
        ({"blanks": -1}, "`blanks`"),
        ({"min_length": 5, "max_length": 4}, "`min_length=5` is above `max_length=4`"),
        ({"min_length": 5}, "no words of 5 to 7 letters: its lengths run from 1 to 9"),
        ({"min_length": 9}, "set both"),
        ({"tiles": 7, "min_count": 2}, "minimums add up to 8"),
        ({"minimums": {"Z": 1}}, "'Z' is not a letter"),
        ({"length_weights": {5: 1, 2: 1}}, "names length 5"),
        ({"length_weights": {2: 1}, "method": "dictionary"}, "goes with the short-words"),
        ({"method": "text"}, "needs `text`"),
        ({"values": "keep"}, "give `compare`"),
        ({"points": 5}, "`points` is a whole number from 128"),
        ({"compare": preset_bag("erudit")}, "erudit has А Б"),
    ],
)
def test_bad_settings_name_their_cause(fields, cause):
    with pytest.raises(InputError, match=cause):
        design(**fields)


def test_two_inputs_need_a_method():
    text, table = LetterStatistics.of(WORDS), FrequencyTable(ABCD, (1, 1, 1, 1))
    with pytest.raises(SettingsError, match="With `text` and `frequencies`"):
        design_bag(text=text, frequencies=table)


def test_a_preset_s_name_is_the_bag_compared():
    words = Lexicon.from_words(["кот"], Alphabet.of("ru"))
    assert design_bag(words, compare="scrabble-ru").compared.name == "scrabble-ru"
    assert design_bag(words, compare="none").compared is None
