"""Bag and frequency files as people save them."""

import contextlib
import gzip
import io
from itertools import product

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.bag import (
    BAG_FORMATS,
    DesignSources,
    design_from,
    export_bag,
    load_bag,
    load_frequencies,
    preset_bag,
)
from litera.bag.play import load_setups
from litera.errors import InputError
from litera.files import Upload
from litera.words import WordChoice
from litera.words.alphabet import Alphabet

ERUDIT = preset_bag("erudit")
RUSSIAN = Alphabet.of("ru")
ABC = Alphabet.from_letters("ABC")


def rows(pattern):
    return "".join(
        pattern.format(L=t.letter, l=t.letter.lower(), c=t.count, v=t.value, n=n) + "\r\n"
        for n, t in enumerate(ERUDIT.tiles, 1)
    )


def across(field):
    return "\t".join(str(getattr(tile, field)) for tile in ERUDIT.tiles)


def upload(text, encoding="utf-8"):
    return Upload("my.csv", text.encode(encoding))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1251", "koi8-r", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "Буква;Кол-во;Очки\r\n" + rows("{l};{c},0;{v},00") + "*;3;0\r\n",
        "Мой мешок;;\r\n;;\r\nцена;буква;количество\r\n" + rows("{v};{l};{c}") + "0;звезда;3",
        "sep=;\r\n;Letter;Tiles;Points\r\n;;(pcs);(pts)\r\n" + rows(';"{L}"; {c} ;{v}') + ";?;3;",
        "letter,count,value\n" + rows("{L},{c},{v}") + "blank,3,0\nTotal,131,315\n",
        "letter,count,value\n" + rows("{L},{c},{v}") + "?,3,0\n,131,\n",
        rows("{n} {l} {c} {v}") + "33 ? 3 0",
        "?,?,3,0\n" + rows("{L},{l},{c},{v}"),
        "blank\t0\t3\n#ch\tbl\tsc\tco\n" + rows("{L}\t{l}\t{v}\t{c}"),
        f"letter\t{across('letter')}\t?\ncount\t{across('count')}\t3\nvalue\t{across('value')}\t0",
    ],
    ids=lambda text: ascii(text[:12]),
)
def test_a_saved_bag_reads_like_a_clean_one(text, encoding):
    file = upload(text, encoding)
    assert load_bag(file, encoding=encoding) == ERUDIT
    if encoding.startswith("utf") or "буква" in text.lower():
        assert load_bag(file) == ERUDIT


@pytest.mark.parametrize("encoding", ["cp1251", "koi8-r", "cp866", "mac-cyrillic"])
@pytest.mark.parametrize("alphabet", [None, RUSSIAN])
@pytest.mark.parametrize("read", [load_bag, load_frequencies])
def test_a_guessed_encoding_is_never_silent(read, alphabet, encoding):
    for pattern, head, letters in product(["{L};{c}", "{l} {c}"], ["", "Мой мешок\n"], [1, 5, 32]):
        text = head + "\n".join(rows(pattern).splitlines()[:letters])
        try:
            said = read(upload(text, encoding), alphabet).notes
        except InputError as error:
            said = [str(error)]
        assert "`encoding" in " ".join(said)


def test_the_stated_encoding_serves_a_bag_beside_words_unless_that_is_utf8():
    words = WordChoice(words=upload("кот\nток", "cp1251"), encoding="cp1251", yo="fold")
    for encoding in ("cp1251", "utf-8"):
        file = upload(rows("{L};{c};{v}") + "?;3;0", encoding)
        assert load_setups(words, bags=[file])[0].bag == ERUDIT
        assert design_from(words, sources=DesignSources(compare=file)).compared == ERUDIT


@pytest.mark.parametrize(
    "text",
    [
        rows("{L}: {c} {v}") + "?: 3 0",
        rows("{L}={c} {v}") + "blank=3 0",
        rows("{L} - {c} {v}") + "* - 3 0",
        "| Letter | Count | Value |\n|:--|---|--:|\n"
        + rows("| {L} | {c} | {v} |")
        + "| ? | 3 | 0 |",
        "Letter,Frequency,Points\n" + rows("{L},{c},{v}") + "Blank,3,0",
        "{" + rows('"{L}": {{"points": {v}, "tiles": {c}}},') + '"blank": {"tiles": 3}}',
        "["
        + rows('{{"letter": "{L}", "count": {c}, "score": {v}}},')
        + '{"letter": "*", "count": 3}]',
    ],
    ids=["colon", "equals", "dash", "markdown", "frequency", "json object", "json array"],
)
def test_a_typed_or_borrowed_bag_reads_like_a_clean_one(text):
    assert load_bag(upload(text)) == ERUDIT


@pytest.mark.parametrize("header", ["letter,count,value,vowel\n", ""])
def test_a_vowel_mark_may_have_a_decimal_point(header):
    bag = load_bag(upload(header + "A,9.0,1.0,1.0\nB,2.0,3.0,0.0\n"))
    assert (bag.alphabet.vowels, bag.frequencies) == ({"A"}, None)


def test_a_workbook_and_a_packed_file():
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for row in [
        ("Letter", "Count", "Value"),
        *((t.letter, t.count, t.value) for t in ERUDIT.tiles),
    ]:
        book.active.append(row)
    book.active.append(("?", 3))
    book.save(saved)
    assert load_bag(Upload("bag.xlsx", saved.getvalue())) == ERUDIT
    assert load_bag(Upload("bag.gz", gzip.compress(export_bag(ERUDIT)))) == ERUDIT


def test_what_is_guessed_is_said():
    bag = load_bag(upload("буква;количество\nё;2\nе;3\n", "cp1251"), Alphabet.of("ru", "fold"))
    assert (bag["Е"].count, bag["Е"].value, bag.blanks) == (5, 1, 0)
    for part in ("cp1251", "no values", "does not mention blanks", "Ё is counted as Е"):
        assert part in " ".join(bag.notes)


@pytest.mark.parametrize(
    "text",
    [
        "letter\tfrequency\nA\t0.5\nB\t0.375\nC\t0.125",
        "буква;частота\r\na;0,500\r\nb;0,375\r\nc;0,125\r\n",
        "a 50%\nb 37,5%\nc 12,5%",
        'a,"0,5"\nb,"0,375"\nc,"1,25E-01"',
        "A;2 000\nB;1 500\nC;500",
        'A,"2,000"\nB,"1,500"\nC,500',
        "   4 a\n   3 b\n   1 c",
        '{"a": 4, "b": 3, "c": 1}',
        "Буква\tВстр.\tК-во в мешке\tБуква\tВстр.\tК-во в мешке\n"
        "A (10)\t0.5\t64.0\tC (6)\t0.125\t16.0\nB (3)\t0.375\t48.0",
    ],
)
def test_frequency_tables(text):
    table = load_frequencies(upload(text, "cp1251"), ABC)
    assert [z / sum(table.frequencies) for z in table.frequencies] == [0.5, 0.375, 0.125]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("А;5;1\nБ;-2;3", "line 2: the count of Б is negative"),
        ("А;5,5;1", "line 1: the count of А is 5.5, which is not a whole number"),
        ("А;5;1\nQ;1;10", "line 2: unknown letter 'Q', which the Russian alphabet lacks"),
        ("А;5;1\nа;1;1", "line 2: А is listed again, after my.csv, line 1"),
        ("А;5;1\nБ;;1\nВ;1;1", "line 2: Б has no count"),
        ("А;n/a\nБ;1", "line 1: the count of А is 'n/a'"),
        ("letter;count\nА;n/a\nБ;1", "line 2: the count of А is 'n/a'"),
        ("А;0;1", "every count is 0"),
        ("А;1;1\n?;1;0\n*;1;0", "line 3: the blanks are given twice"),
        ("letter,count\nА,1,5", "decimal commas"),
        ("letter;frequency\nА;0,5", "`frequencies`"),
        ("А;200000;1", "the limit is 100,000"),
        ("кот\nпёс", "no letter with a number"),
        ("", "is empty"),
        ('{"format": 2, "tiles": []}', "newer Litera"),
        ('{"tiles": [{"letter": "А", "count": true}]}', "tile 1: the count of А is True"),
    ],
)
def test_a_bad_file_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        load_bag(upload(text), RUSSIAN)


def test_a_latin_look_alike_is_caught_without_an_alphabet():
    with pytest.raises(InputError, match=r"line 1: unknown letter 'A' \(Latin\) among Cyrillic"):
        load_bag(upload(rows("{L};{c};{v}").replace("А", "A")))
    with pytest.raises(InputError, match="line 3: unknown letter 'Q'"):
        load_frequencies(upload("а;5\nб;3\nQ;1"))


def test_a_first_row_is_a_tile_or_is_said_to_be_a_title():
    bag = load_bag(upload("Bag;2\nCh;1;5\nA;9;1\n?;1;0"))
    assert bag.letters == ("[CH]", "A")
    assert "my.csv, line 1: skipped 'Bag 2' as a title or total." in bag.notes


def test_a_slip_in_a_preset_lists_the_presets():
    with pytest.raises(InputError, match="the presets are erudit"):
        load_bag("erudite")


PIECES = [*'\n\n;,\t "[]{}?:-.#019АЁaß', "1e999", "letter", "count", "blank", "total", "null"]
pieces = st.lists(st.sampled_from(PIECES), max_size=30).map(lambda p: "".join(p).encode())


@st.composite
def damaged_files(draw):
    data = export_bag(ERUDIT, draw(st.sampled_from(BAG_FORMATS)))
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        patch = draw(pieces | st.binary())[:6]
        data = data[:start] + patch + data[start + draw(st.integers(0, 40)) :]
    return data


@settings(derandomize=True, deadline=None, max_examples=200)
@given(damaged_files() | pieces | st.binary(), st.sampled_from([None, RUSSIAN]))
def test_any_bytes_give_a_sound_bag_or_a_message(data, alphabet):
    with contextlib.suppress(InputError):
        assert sum(load_frequencies(Upload("f", data), alphabet).frequencies) > 0
    try:
        bag = load_bag(Upload("f", data), alphabet)
    except InputError:
        return
    assert load_bag(Upload("again", export_bag(bag))) == bag
