import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError
from litera.words import Alphabet, Lexicon
from litera.words.alphabet import mask_of
from litera.words.language import language_codes

LONG_TILES = Alphabet.from_letters("ACH[CH]L[LL]ß", vowels="a")
ALPHABETS = [*map(Alphabet.of, language_codes()), Alphabet.of("ru", "fold"), LONG_TILES]


@pytest.mark.parametrize(
    ("lang", "given_word", "written"),
    [
        ("de", "Straße", "STRASSE"),
        ("es", "pingüino año", None),
        ("es", "corazón", "CORAZON"),
        ("tr", "ırmak", "IRMAK"),
        ("tr", "iğne", "İĞNE"),
        ("tr", "kâğıt", "KAĞIT"),
        ("el", "λόγος", "ΛΟΓΟΣ"),
        ("cs", "za\u0301mek", "ZÁMEK"),
        ("ru", "за\u0301йка", "ЗАЙКА"),
        ("fr", "cœur", "COEUR"),
        ("en", "straße", None),
    ],
)
def test_each_language_spells_as_its_games_do(lang, given_word, written):
    if written is None:
        with pytest.raises(InputError, match="lacks"):
            Alphabet.of(lang).normalize(given_word)
    else:
        assert Alphabet.of(lang).normalize(given_word) == written


def test_the_longest_tile_wins_and_brackets_force_a_split():
    assert LONG_TILES.normalize("challß") == "[CH]A[LL]ß"
    assert len(LONG_TILES.encode("[c]ha")) == 3


def test_the_thirty_third_letter_has_its_own_bit():
    assert mask_of(Alphabet.of("ru").encode("ая")) == 1 | 1 << 32


@pytest.mark.parametrize(
    ("letters", "cause"),
    [("ABA", "more than once"), ("A?", "blank"), ("", "no letters"), ("A[CH", "brackets")],
)
def test_a_bad_alphabet_is_refused(letters, cause):
    with pytest.raises(InputError, match=cause):
        Alphabet.from_letters(letters)


def test_sixty_four_tiles_is_the_limit():
    letters = "".join(chr(0x4E00 + n) for n in range(65))
    assert len(Alphabet.from_letters(letters[:64])) == 64
    with pytest.raises(InputError, match="64"):
        Alphabet.from_letters(letters)


@pytest.mark.parametrize("alphabet", ALPHABETS, ids=repr)
def test_an_alphabet_survives_json_and_repr(alphabet):
    assert Alphabet.from_json(alphabet.to_json()) == alphabet == eval(repr(alphabet))


@given(st.data())
def test_any_tiles_are_read_back_from_either_case(data):
    alphabet = data.draw(st.sampled_from(ALPHABETS))
    code = bytes(data.draw(st.lists(st.integers(0, len(alphabet) - 1), max_size=8)))
    word = alphabet.spell(code)
    assert alphabet.encode(word) == alphabet.encode(alphabet.lowercase(word)) == code


def test_forbidding_either_spelling_removes_both():
    lexicon = Lexicon.from_words(["осёл", "осел", "ёж", "кот"], Alphabet.of("ru"))
    assert list(lexicon.without(["осел", "еж"])) == ["КОТ"]


@given(st.sets(st.text("ABC", min_size=1, max_size=4)), st.text("ABC?", max_size=5))
def test_spelled_by_agrees_with_taking_tiles_one_by_one(words, letters):
    def fits(word):
        rack = list(letters)
        for letter in word:
            if (tile := letter if letter in rack else "?") not in rack:
                return False
            rack.remove(tile)
        return True

    lexicon = Lexicon.from_words(words, Alphabet.of("en"))
    assert set(lexicon.spelled_by(letters)) == set(filter(fits, words))


@pytest.mark.parametrize("rewrites", [(), (("-", ""),), (("X", "KS"),)])
def test_a_long_list_is_scanned_as_its_words_are(rewrites):
    alphabet = Alphabet.of("tr").with_rewrites(rewrites)
    words = ["Taxi", "KIR", "a-b", "b2d", ""] * 100
    assert alphabet.scan_all(words) == list(map(alphabet.scan, words))
