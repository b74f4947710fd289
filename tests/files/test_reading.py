import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import InputError, LimitError, LiteraError
from litera.files import (
    Upload,
    check_format,
    json_lines,
    limits,
    parse_number,
    parse_numbers,
    parse_toml,
    read_source,
    read_table,
    read_text,
)


def text_file(text):
    return read_text(Upload("a.txt", text.encode()))


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("4,5", 4.5),
        ("1 234,5", 1234.5),
        ("1,234.5", 1234.5),
        ("1.234.567", 1234567),
        ("−3", -3),
        ("5 %", 5),
        ("1.2E+03", 1200),
        ("１２", 12),
        ("nan", None),
        ("1e999", None),
        ("1,2,3", None),
        ("", None),
    ],
)
def test_numbers_as_spreadsheets_write_them(text, number):
    assert parse_number(text) == number


def test_a_column_tells_thousands_from_decimals():
    assert parse_numbers(["1,234", "56", "789"]) == [1234, 56, 789]
    assert parse_numbers(["1,234", "5,6"]) == [1.234, 5.6]


def test_a_stray_quote_swallows_no_other_row():
    table = read_table(Upload("a.csv", b'a;"one\nb;"two;2"\n\n# note\nc;three;;\n'))
    assert table.rows == [(1, ["a", '"one']), (2, ["b", "two;2"]), (5, ["c", "three"])]


def test_a_few_bad_bytes_spoil_only_their_own_word():
    data = "берег\nмолоко\n".encode() + b"\xff" + "кот\n".encode()
    assert read_text(Upload("a.txt", data)).text == "берег\nмолоко\n\ufffdкот\n"


def test_a_stated_encoding_that_fails_gives_the_line():
    with pytest.raises(InputError, match="line 2"):
        read_text(Upload("a.txt", b"cat\n\xea\xee\xf2\n"), "utf-8")


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(InputError, match=r"none\.txt: no such file"):
        read_source(tmp_path / "none.txt")
    with pytest.raises(InputError, match="is a folder"):
        read_source(tmp_path)


def test_the_size_limit_holds_while_unpacking(monkeypatch):
    monkeypatch.setattr(limits, "MAX_TEXT_BYTES", 2**20)
    with pytest.raises(LimitError, match="1 MB of unpacked text"):
        read_source(Upload("a.gz", gzip.compress(b"a" * (2**20 + 1))))


def test_json_values_come_with_their_lines():
    assert list(json_lines(text_file('{"a":\n1}\n\n[2]\n'))) == [(1, {"a": 1}), (4, [2])]
    with pytest.raises(InputError, match=r"line 2: .*ends too soon"):
        list(json_lines(text_file('[1]\n{"a": 1\n[3]\n')))


def test_a_newer_format_is_refused():
    assert check_format({}, 1, "a.json") == 1
    with pytest.raises(InputError, match="newer Litera"):
        check_format({"format": 2}, 1, "a.json")


@given(st.binary(max_size=60) | st.text('a1 ,;="\t\n[]{}:\\ud8', max_size=30).map(str.encode))
def test_any_bytes_are_parsed_or_refused_by_name(data):
    upload = Upload("a.txt", data)
    for parse in (
        lambda: read_table(upload),
        lambda: list(json_lines(read_text(upload))),
        lambda: parse_toml(read_text(upload)),
    ):
        try:
            parse()
        except LiteraError as error:
            assert "a.txt" in str(error)
