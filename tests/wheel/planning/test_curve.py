from statistics import mean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError
from litera.files import Upload
from litera.wheel import Curve, PlanSettings

TEXT = """
[[stage]]
level = 1
letters = 4
words = 3
zipf = 5

[[stage]]
level = 101
letters = 5.25

[[stage]]
level = 201
min-words = 5
max_words = 9
zipf = 3
"""


def read(text):
    return Curve.read(Upload("curve.toml", text.encode()))


def test_a_field_moves_evenly_between_the_stages_that_give_it():
    curve = read(TEXT)
    assert curve.shape_at(1) == {"min_letters": 4, "max_letters": 4, "min_words": 3, "max_words": 3}
    assert (curve.shape_at(101)["min_words"], curve.shape_at(101)["max_words"]) == (4, 6)
    assert [curve.zipf_at(level) for level in (1, 101, 201, 9999)] == [5, 4, 3, 3]


def test_a_fraction_is_an_even_mix():
    sizes = [read(TEXT).shape_at(level)["max_letters"] for level in range(101, 301)]
    assert mean(sizes) == pytest.approx(5.25, abs=0.01)
    assert all(set(sizes[start : start + 6]) == {5, 6} for start in range(190))


def test_a_flag_overrides_the_curve_which_overrides_the_built_in_one():
    shape = PlanSettings(curve=read(TEXT), max_words=2).target(1, "en").shape
    assert (shape.max_letters, shape.min_words, shape.max_words, shape.max_rows) == (4, 2, 2, 10)


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_the_defaults_bend_to_one_flag(lang):
    assert PlanSettings(min_words=12).target(1, lang).shape.max_letters >= 7
    assert PlanSettings(max_letters=4).target(900, lang).shape.min_words <= 3
    assert PlanSettings(min_letters=12).target(1, lang).shape.max_cols == 12


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("level = 101", "level = 1", "Stage 2: it needs a level above 1"),
        ("level = 101", "", "Stage 2: it needs a level"),
        ("letters = 4", "letters = 40", "Stage 1: letters is a number from 2 to 12"),
        ("letters = 4", "letters = nan", "Stage 1: letters is a number"),
        ("letters = 4", "leters = 4", "Stage 1: 'leters' is not one of"),
        ("min-words = 5", "min-words = 10", "Stage 3: min_words is above max_words"),
        ("min-words = 5", "words = 5", "Stage 3: max_words is given twice"),
        ("letters = 4", "letters =", "line 4"),
        ("[[stage]]", "[[stages]]", "found 'stages'"),
        ("\n", "format = 2\n", "format 2"),
    ],
)
def test_a_fault_is_named(old, new, fault):
    with pytest.raises(InputError, match=rf"curve\.toml.*{fault}"):
        read(TEXT.replace(old, new, 1))


@given(st.integers(0, len(TEXT)), st.integers(0, 6), st.text('0123456789.-e"[]{}=\n a', max_size=4))
def test_a_damaged_curve_is_refused_or_gives_shapes(at, cut, inserted):
    try:
        targets = PlanSettings(curve=read(TEXT[:at] + inserted + TEXT[at + cut :])).landmarks("en")
    except InputError as error:
        assert str(error)
    else:
        assert all(t.shape.min_letters <= t.shape.max_letters <= t.widest for t in targets)
