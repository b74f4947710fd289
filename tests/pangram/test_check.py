from hypothesis import given
from hypothesis import strategies as st

from litera.pangram import PangramCheck, check_pangram
from litera.words import Alphabet

RUSSIAN = Alphabet.of("ru")


def test_case_punctuation_digits_and_stress_marks_do_not_count():
    text = "Абв, где\u0301 — е\u0308жз 12 и\u0306иклмнопрстуфхцчшщъыьэюя!"
    assert check_pangram(text, RUSSIAN).perfect


def test_faults_are_in_alphabetical_order():
    assert check_pangram("dd aa c", Alphabet.from_letters("ABCDE")) == PangramCheck("BE", "AD")


def test_a_latin_look_alike_is_named():
    verdict = check_pangram(RUSSIAN.letters.replace("С", "C"), RUSSIAN)
    assert verdict.to_json() == {"perfect": False, "missing": "С", "repeated": "", "foreign": "C"}


def test_long_tiles():
    assert check_pangram("[ch]a", Alphabet.from_letters("AB[CH][LL]")) == PangramCheck("B[LL]", "")


@given(st.text() | st.text("abcABC [].", max_size=6))
def test_any_text_is_judged(text):
    verdict = check_pangram(text, Alphabet.from_letters("ABC"))
    assert not set(verdict.missing) & set(verdict.repeated)
    if text.isascii():
        assert verdict.perfect == (sorted(filter(str.isalpha, text.upper())) == list("ABC"))
