import pytest

from litera.errors import SettingsError
from litera.pangram import Ranking, rank_words
from litera.words import Alphabet, Lexicon
from tests.pangram.oracle import dictionary_of


def ranked(words, lang, **ranking):
    return rank_words(Lexicon.from_words(words, Alphabet.of(lang)), Ranking(**ranking))


def test_only_isograms_count():
    dictionary = dictionary_of(["AB", "ABA", "CAB", "CC"], "ABCD")
    assert set(dictionary.words) == {"AB", "CAB"}
    assert dictionary.letter_counts == {"A": 2, "B": 2, "C": 1, "D": 0}
    assert dictionary.longest == ("CAB",)


def test_a_long_tile_is_one_letter():
    assert dictionary_of(["[CH]AHC", "[CH]A[CH]"], "ACH[CH]").words == ("[CH]AHC",)


@pytest.mark.parametrize(
    ("lang", "kept", "dropped"),
    [
        ("ru", "В С К О У Я И А ВЗГЛЯД СЪЕЗД", "Б Э ПРСТ ЬЯН ЪЕ БОДРСТВУЙ"),
        ("en", "A I LYNX STRAW", "O B NTH WITCHCRAFT LENGTHS"),
    ],
)
def test_the_basic_filter(lang, kept, dropped):
    words = dict.fromkeys(f"{kept} {dropped}".split(), 3.0)
    assert set(ranked(words, lang).words) == set(kept.split())
    isograms = {word for word in words if len(set(word)) == len(word)}
    assert set(ranked(words, lang, filter="none").words) == isograms


def test_an_alphabet_without_vowels_is_not_filtered():
    lexicon = Lexicon.from_words(["B", "BCDFG"], Alphabet.from_letters("BCDFG"))
    assert len(rank_words(lexicon)) == 2


def test_the_strict_filter_asks_more_of_short_and_unknown_words():
    kept = {"ДА": 3.5, "ДОМ": 3.0, "ШКАФ": 2.0, "ЖЫПУК": 3.5}
    dropped = {"НУ": 3.4, "КОТ": 2.9, "ЩУКА": 1.9, "ЖЫПОК": 3.4}
    assert set(ranked(kept | dropped, "ru", filter="strict").words) == set(kept)


@pytest.mark.parametrize(
    ("weight", "first"), [("length", "ABCD"), ("frequency", "AB"), ("rarity", "EF")]
)
def test_each_weight_alone(weight, first):
    words = {"ABCD": 1.0, "AB": 6.0, "EF": 2.0, "ABC": 3.0}
    weights = {f"{name}_weight": name == weight for name in ("length", "frequency", "rarity")}
    assert ranked(words, "en", filter="none", top_words=1, **weights).words == (first,)


def test_a_letter_that_most_words_have_counts_against_a_word():
    words = dict.fromkeys(["QX", "QXE", "EA", "EB", "EC", "ED"], 3.0)
    order = dictionary_of(words, "ABCDEQX").words
    assert order.index("QX") < order.index("QXE")


def test_equal_scores_are_in_alphabetical_order():
    assert dictionary_of(["CAB", "ABC", "BCA"], "ABC").words == ("ABC", "BCA", "CAB")


def test_a_list_without_frequencies_takes_them_from_wordfreq():
    zipfs = {each.word: each.zipf for each in ranked(["ЧТО", "ЖДЁТ", "ЖЫПОК"], "ru")}
    assert zipfs["ЧТО"] > 6 > zipfs["ЖДЁТ"] > 4.5
    assert zipfs["ЖЫПОК"] == 0


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"filter": "some"}, "`filter`"),
        ({"top_words": 0}, "`top_words`"),
        ({"length_weight": float("nan")}, "`length_weight`"),
        ({"rarity_weight": 1e300}, "`rarity_weight`"),
    ],
)
def test_bad_rankings(settings, named):
    with pytest.raises(SettingsError, match=named):
        Ranking(**settings)
