"""Every format gives back the bag that was written."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.bag import BAG_FORMATS, PRESET_BAGS, Bag, export_bag, load_bag, preset_bag, save_bag
from litera.bag.formats.engines import ENGINES
from litera.errors import SettingsError
from litera.files import Upload
from litera.words.alphabet import Alphabet
from litera.words.language import language_codes

ODD_LETTERS = [
    "ABC[CH]H[LL]LÑ",
    "A[L·L][NY]Ç[QU]",
    "אבגדה",
    "ABß'-",
    "0123+=*#",
    "あいうえお",
    "A[SUM][BLANK]_",
    "AIİ",
    'A";|',
    "Z",
    "ABCDEЖ",
    "AB1234",
]
ALPHABETS = [
    *map(Alphabet.of, language_codes()),
    Alphabet.of("ru", "fold"),
    *(Alphabet.from_letters(letters, letters[0]) for letters in ODD_LETTERS),
]


@st.composite
def bags(draw):
    alphabet = draw(st.sampled_from(ALPHABETS))

    def column(numbers):
        return st.lists(numbers, min_size=len(alphabet), max_size=len(alphabet)).map(tuple)

    counts = draw(column(st.integers(0, 1200)).filter(any))
    frequencies = draw(st.none() | column(st.floats(0, 1)).filter(any))
    values = draw(column(st.integers(0, 5000)))
    return Bag(alphabet, counts, values, draw(st.integers(0, 9)), frequencies)


@pytest.mark.parametrize("format", BAG_FORMATS)
@settings(derandomize=True, deadline=None, max_examples=80)
@given(bag=bags())
def test_any_bag_survives_without_its_alphabet_or_suffix(format, bag):
    if format in ENGINES:
        bag = replace(bag, counts=tuple(min(count, 255) for count in bag.counts))
    read = load_bag(Upload("bag", export_bag(bag, format)))
    assert (read.letters, read.counts, read.values) == (bag.letters, bag.counts, bag.values)
    assert (read.blanks, read.alphabet.vowels) == (bag.blanks, bag.alphabet.vowels)
    assert read.frequencies == (bag.frequencies if format in ("json", "csv", "tsv") else None)
    assert read.notes == ()


@pytest.mark.parametrize("format", BAG_FORMATS)
@pytest.mark.parametrize("name", PRESET_BAGS)
def test_a_preset_comes_back_whole(name, format, tmp_path):
    save_bag(preset_bag(name), tmp_path / f"bag.{format}")
    assert load_bag(tmp_path / f"bag.{format}") == preset_bag(name)


@pytest.mark.parametrize(
    ("format", "blank", "letter"),
    [
        ("magpie", "?,?,2,0,0", "A,a,9,1,1"),
        ("macondo", "?,2,0,0", "A,9,1,1"),
        ("quackle", "blank\t0\t2", "A\ta\t1\t9\t1"),
    ],
)
def test_engines_get_their_own_columns_and_no_header(format, blank, letter):
    lines = export_bag(preset_bag("scrabble-en"), format).decode().splitlines()
    assert len(lines) == 27
    assert {blank, letter} <= set(lines)


def test_an_unknown_suffix_writes_nothing(tmp_path):
    with pytest.raises(SettingsError, match="names no format"):
        save_bag(preset_bag("erudit"), tmp_path / "bag.doc")
    assert not list(tmp_path.iterdir())
