"""Rules and positions as people write them."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.bag.play import (
    PRESET_RULES,
    Rules,
    best_moves,
    load_position,
    load_positions,
    load_rules,
    load_setups,
    rules_toml,
)
from litera.errors import InputError
from litera.files import Upload
from litera.words import WordChoice
from tests.bag.play.worlds import english_setup, random_setup

ROWS = (".....", ".CaT.", ".....")
SMALL = english_setup(board=("W...W", ".l.l.", "W...W"))


def upload(text, encoding="utf-8"):
    return Upload("given", text.encode(encoding))


def test_the_boards_differ_in_five_squares():
    erudit, scrabble = (load_rules(name).board for name in ("erudit", "scrabble-en"))
    changed = {
        (r, c): scrabble[r][c]
        for r in range(15)
        for c in range(15)
        if scrabble[r][c] != erudit[r][c]
    }
    assert changed == {(7, 7): "w", (5, 5): "L", (5, 9): "L", (9, 5): "L", (9, 9): "L"}
    assert erudit == tuple(map("".join, zip(*erudit, strict=True)))


def test_rules_are_read_back_from_their_file():
    for rules in [*map(load_rules, PRESET_RULES), *(random_setup(n).rules for n in range(20))]:
        assert load_rules(upload(rules_toml(rules))) == rules


@pytest.mark.parametrize(
    "text",
    [
        'base = "scrabble-en"\nrack = 8\nmulti_word = true',
        "base =\u00a0“scrabble-en”\nrack = 8\nmulti_word = 1",
        'Base = "Scrabble-EN"\r\nRACK = "8"\r\nmulti-word = True\r\n',
        'base = "scrabble-en"\n[Rules]\nrack = 8 # more\nmulti_word = "yes"',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_rules_file_as_people_write_it(text, encoding):
    expected = replace(load_rules("scrabble-en"), rack=8, multi_word=True)
    assert load_rules(upload(text, encoding)) == expected


def test_changes_come_after_the_file():
    changed = load_rules(upload("rack = 5"), changes=["rack=6", "Repeats = ON", "board=w.w/.l."])
    assert changed == Rules(rack=6, repeats=True, board=("w.w", ".l."))


@pytest.mark.parametrize(
    ("source", "change", "fault"),
    [
        ("scrable", "rack=7", "Unknown rules 'scrable'"),
        ("erudit", "repeat=true", "Unknown rule 'repeat': did you mean repeats"),
        ("erudit", "zzz=1", "the rules are rack, "),
        ("erudit", "rack", "KEY=VALUE"),
        ("erudit", "rack=13", "rack is a whole number from 1 to 12, not 13"),
        ("erudit", "rack=true", "rack is a whole number"),
        ("erudit", "repeats=2", "repeats is true or false"),
        ("erudit", "board=..x", "has 'x'"),
        ("erudit", "board=.../..", "Row 2 of the board has 2"),
        ("erudit-tournament", "min_word_length=8", "opening_word is 7"),
        (upload("racks = 7"), "rack=7", "given: Unknown rule 'racks'"),
        (upload("rack = 7\nRack = 8"), "rack=7", "rack twice"),
        (upload("rack: 7"), "rack=7", "not valid TOML"),
        (upload("format = 2"), "rack=7", "newer"),
        (upload(""), "rack=7", "names no rules"),
    ],
)
def test_a_bad_rule_is_named(source, change, fault):
    with pytest.raises(InputError, match=fault):
        load_rules(source, changes=[change])


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(ROWS),
        "# a game\r\n\r\n" + "\r\n".join(map(" ".join, ROWS)),
        "  A B C D E\n1 . . . . .\n2 . C a T .\n3 . . . . .",
        "\n".join(ROWS).replace(".", "_"),
        ",,,,\r\n,C,a,T,\r\n,,,,\r\n",
        '\t\t\t\t\n\t"C"\t"a"\t"T"\t\n\t\t\t\t\n',
        ";A;B;C;D;E\n1;;;;;\n2;;C;a;T;\n3;;;;;",
        "\tABCDE\n1\t.....\n2\t.CaT.\n3\t.....\t",
        json.dumps(ROWS),
        json.dumps({"Board": ROWS, "rack": "QQ"}, indent=2),
    ],
)
def test_a_board_as_people_write_it(text):
    (move,) = best_moves(SMALL, load_position(upload(text), rack="s"), limit=1)
    assert (move.word, move.score) == ("CATS", 6)


def test_positions_as_lines_or_as_one_list():
    fields = {"board": ROWS, "rack": "S"}
    lines = load_positions(upload(f"{json.dumps(fields)}\n\n{json.dumps(fields)}\n"))
    assert lines == load_positions(upload(json.dumps([fields] * 2, indent=1)))
    assert [position.where for position in lines] == ["given, line 1", "given, line 3"]
    with pytest.raises(InputError, match=r'line 2: .*"rack"'):
        load_positions(upload(f'{json.dumps(fields)}\n{{"board": []}}'))


@st.composite
def damaged(draw, text):
    content = bytearray(text.encode())
    pieces = st.binary(max_size=3) | st.sampled_from(
        [b"[", b'"', b"=", b"null", b"-1", b"1e9", b"{}"]
    )
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(content)))
        content[start : start + draw(st.integers(0, 6))] = draw(pieces)
    return Upload("given", bytes(content))


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["board", "rack", "played", "format"]), inner)
    ),
    max_leaves=8,
)
NOISE = st.binary(max_size=60).map(lambda content: Upload("given", content))


@given(
    damaged('base = "erudit"\nformat = 1\nrack = 7\nrepeats = true\nboard = ["w.", ".l"]') | NOISE
)
def test_damaged_rules_give_rules_or_a_message(file):
    with suppress(InputError):
        rules = load_rules(file)
        assert load_rules(upload(rules_toml(rules))) == rules


@given(
    damaged(json.dumps({"board": ROWS, "rack": "S?", "played": ["AT"]}))
    | damaged("\n".join(ROWS))
    | JSON.map(json.dumps).map(upload)
    | NOISE
)
def test_damaged_positions_give_moves_or_a_message(file):
    for read in (load_positions, lambda file: [load_position(file, rack="S")]):
        with suppress(InputError):
            assert all(
                move.word in SMALL.lexicon for p in read(file) for move in best_moves(SMALL, p)
            )


def test_a_list_is_read_in_the_bag_s_alphabet_where_the_guess_cannot_write_the_bag():
    bag = Upload("es.csv", b"letter,count,value\nA,9,1\nC,2,3\nCH,1,5\nO,9,1\n")
    (setup,) = load_setups(WordChoice(words=Upload("es.txt", b"ocho\noca\n")), bags=[bag])
    assert list(setup.lexicon) == ["OCA", "O[CH]O"]
    with pytest.raises(InputError, match=r"letters of es\.csv: give one with `words`"):
        load_setups(bags=[bag])


def test_rules_bring_the_bag_of_their_base_where_it_suits_the_list():
    russian, english = (WordChoice(words=Upload("a.txt", w.encode())) for w in ("кот", "cat"))
    rules = Upload("r.toml", b'base = "scrabble-ru"')
    assert load_setups(russian, rules=rules)[0].bag.name == "scrabble-ru"
    assert load_setups(english, rules="erudit")[0].bag.name == "scrabble-en"


def test_a_change_of_fold_yo_outranks_the_word_flag():
    choice = WordChoice(words=Upload("a.txt", "ёж".encode()), yo="fold")
    setups = load_setups(choice, versus=["fold_yo=false"])
    assert [list(setup.lexicon) for setup in setups] == [["ЕЖ"], ["ЁЖ"]]


def test_a_slip_in_a_board_s_name_lists_the_boards():
    with pytest.raises(InputError, match="'scrable': use erudit, scrabble"):
        load_rules(changes=["board=scrable"])


@pytest.mark.parametrize("argument", ["bags", "changes", "versus"])
def test_a_lone_string_is_not_taken_letter_by_letter(argument):
    with pytest.raises(InputError, match=f"`{argument}` takes a list, not 'erudit'"):
        load_setups(**{argument: "erudit"})


def test_a_file_stands_for_its_choice_of_words():
    assert list(load_setups(Upload("a.txt", b"cat"))[0].lexicon) == ["CAT"]
