"""The files of Quackle, MAGPIE and Macondo: bags and game records."""

import pytest

from litera.bag import Bag, bag_from_json, design_bag, export_bag, load_bag, load_frequencies
from litera.bag.designing.corpora import load_history
from litera.errors import InputError, LimitError
from litera.files import Upload
from litera.words import Alphabet, load_words

FILES = {
    "magpie": "?,?,2,0,0\nO,o,9,1,1\nCH,ch,1,5,0\nC,c,4,3,0\nA,a,12,1,1\nH,h,2,4,0\n",
    "macondo": "?,2,0,0\nO,9,1,1\n[CH],1,5,0\nC,4,3,0\nA,12,1,1\nH,2,4,0\n",
    "quackle": "O\to\t1\t9\t1\n|CH|\t|ch|\t5\t1\t0\nC\tc\t3\t4\t0\nA\ta\t1\t12\t1\nH\th\t4\t2\t0\n"
    "blank\t0\t2\n",
}


def upload(text, name="bag", encoding="utf-8"):
    return Upload(name, text.encode(encoding))


@pytest.mark.parametrize("target", FILES)
@pytest.mark.parametrize("source", FILES)
def test_rows_keep_their_order_and_each_engine_its_spelling(source, target):
    saved = load_bag(upload(FILES[source])).to_json()
    assert export_bag(bag_from_json(saved), target).decode() == FILES[target]


def test_the_order_outlives_a_language_a_design_and_an_edit():
    old = load_bag(upload("?,2,0,0\nT,6,1,0\nA,9,1,1\nC,2,3,0\n"), Alphabet.of("en"))
    new = design_bag(load_words(["cat", "bat"], lang="en"), compare=old).bag.edited(counts={"A": 1})
    assert [row[0] for row in export_bag(new, "macondo").decode().split()] == [*"?TACB"]


@pytest.mark.parametrize("blank", ["blank 0 2", "blank\t0\t2", "blank  0\t2 ", "BLANK\t\t0\t2"])
def test_quackle_parts_cells_by_any_white_space(blank):
    text = f"#char\tblank\tscore\tcount\tvowel\nA\ta\t1\t9\t1\nB b\t3  2\t0\n* _ 0 4 0\n{blank}\n"
    bag = load_bag(upload(text))
    assert (bag.letters, bag.counts, bag.values) == (("A", "B", "*"), (9, 2, 4), (1, 3, 0))
    assert bag.blanks == 2


@pytest.mark.parametrize("format", FILES)
def test_an_engine_holds_255_tiles_of_a_letter(format):
    def exported(count, blanks):
        return export_bag(Bag(Alphabet.from_letters("AB"), (1, count), (1, 1), blanks), format)

    assert load_bag(Upload("bag", exported(255, 255))).size == 256
    with pytest.raises(LimitError, match=r"at most 255 .* more of B \?"):
        exported(256, 256)


def test_an_alphabet_that_an_engine_cannot_hold_is_refused():
    many = Alphabet.from_letters("".join(map(chr, range(0x4E00, 0x4E00 + 50))))
    with pytest.raises(LimitError, match="at most 49 letters, and the bag has 50"):
        export_bag(Bag(many, (1,) * 50, (1,) * 50, 0), "magpie")
    with pytest.raises(LimitError, match="5 bytes"):
        export_bag(Bag(Alphabet.from_letters("А[ДЖЬ]"), (1, 1), (1, 1), 0), "magpie")


@pytest.mark.parametrize(
    ("pragma", "encoding", "lang", "word"),
    [
        ("", "iso-8859-1", "es", "AÑO"),
        ("", "utf-8", "es", "AÑO"),
        ("", "utf-16", "es", "AÑO"),
        ("#character-encoding UTF-8\n", "utf-8", "pl", "ŁĄKA"),
        ("#character-encoding ISO-8859-2\n", "iso-8859-2", "pl", "ŁĄKA"),
    ],
)
def test_a_game_is_read_in_its_encoding(pragma, encoding, lang, word):
    game = upload(f"{pragma}>ana: {word} 8G {word} +9 9\n", "game.gcg", encoding)
    assert list(load_history([game], Alphabet.of(lang), keep_openings=True)) == [word]


@pytest.mark.parametrize("tile", ["|CH|", "[CH]", "|ch|", "CH"])
def test_a_long_tile_takes_one_square_of_a_game(tile):
    game = upload(f">ana: OO 8G O{tile}O +9 9\n>bo: CA I8 .CA +5 5\n", "game.gcg")
    played = load_history([game], Alphabet.from_letters("AC[CH]HO"), keep_openings=True)
    assert sorted(played) == ["OCA", "O[CH]O"]


@pytest.mark.parametrize("number", ["about 0.5", "many"])
def test_a_damaged_first_row_is_no_row_of_units(number):
    with pytest.raises(InputError, match=r"line 2: .* not a number"):
        load_frequencies(upload(f"letter,frequency\na,{number}\nb,0.25\nc,0.25\n"))


def test_a_note_names_the_columns_that_were_guessed():
    bag = load_bag(upload("glyph,points,count\nA,1,9\nB,3,2\n?,0,2\n"))
    assert bag.notes == (
        "bag: read with letter in column 1, value in column 2, count in column 3.",
    )
