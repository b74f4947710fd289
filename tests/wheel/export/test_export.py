import csv
import io
import json
import zipfile
from dataclasses import replace
from datetime import date
from xml.etree import ElementTree

import ipuz
import pytest
from pypdf import PdfReader

from litera.errors import InputError, SettingsError
from litera.wheel.export import ExportSettings, export_pack, save_export
from litera.wheel.export.pictures import level_drawing
from litera.words import Alphabet
from tests.wheel.audit.examples import LONG_TILES, NOON, RUSSIAN, STARE, TEAM, level_of, with_clues

MARKUP = '<b>"a" & #panic()</b>'


def files_of(levels, kind, **settings):
    archive = zipfile.ZipFile(io.BytesIO(export_pack(levels, ExportSettings(kind, **settings))))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def puzzle_of(level):
    return ipuz.read(files_of([level], "ipuz")["level-0001.ipuz"])


def rows_of(levels):
    text = export_pack(levels, ExportSettings("csv")).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def pages_of(levels, **settings):
    pdf = PdfReader(io.BytesIO(export_pack(levels, ExportSettings("pdf", **settings))))
    return [page.extract_text() for page in pdf.pages]


def texts_of(svg):
    return [text.text for text in ElementTree.fromstring(svg).iterfind(".//{*}text")]


def test_ipuz_has_the_right_dimensions_numbers_and_omitted_cells():
    puzzle = puzzle_of(with_clues(STARE, MARKUP, "A drink", None))
    assert puzzle["dimensions"] == {"width": 5, "height": 3}
    assert puzzle["puzzle"] == [[1, 2, 0, 3, 0], *[[None, 0, None, 0, None]] * 2]
    assert puzzle["solution"][1] == [None, "E", None, "A", None]
    assert puzzle["clues"] == {
        "Across": [[1, '&lt;b&gt;"a" &amp; #panic()&lt;/b&gt;']],
        "Down": [[2, "A drink"], [3, "3 letters"]],
    }
    assert puzzle["litera:wheel"] == {"format": 1, "tiles": [*"TEARS"], "bonus": ["RATE", "SEAT"]}


def test_ipuz_gives_two_words_from_one_cell_one_number():
    clues = puzzle_of(TEAM)["clues"]
    assert [[number for number, _ in clues[way]] for way in ("Across", "Down")] == [[1], [1, 2]]


def test_ipuz_ids_differ_between_packs_and_stay_between_exports():
    ids = [puzzle_of(replace(level, id=1))["uniqueid"] for level in (STARE, TEAM, STARE)]
    assert ids[0] == ids[2] != ids[1]


def test_ipuz_keeps_a_long_tile_in_one_cell():
    assert puzzle_of(LONG_TILES)["solution"][0] == ["CH", "O", "C", "A"]


def test_csv_has_a_row_for_each_word():
    rows = rows_of([STARE, RUSSIAN])
    assert [row["word"] for row in rows if row["level"] == "2"] == [*RUSSIAN.grid_words, "ТЕЛО"]
    assert [*rows[1].values()] == [
        "1",
        "",
        "TEARS",
        "3",
        "5",
        "",
        "grid",
        "TEA",
        "0",
        "1",
        "down",
        "",
    ]


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t=", "\r=", " ="])
def test_no_csv_cell_starts_a_formula(start):
    clue = f"{start}1+1"
    [first, *_] = rows_of([replace(with_clues(STARE, clue, None, None), id=clue)])
    assert first["id"].lstrip()[0] == first["clue"].lstrip()[0] == "'"
    assert first["clue"].endswith("1+1")


def test_an_svg_hides_its_answers_unless_asked():
    assert texts_of(files_of([STARE], "svg")["level-0001.svg"]) == ["Level 1", *"TEARS"]
    filled = files_of([RUSSIAN], "svg", answers=True)["level-0001.svg"]
    assert texts_of(filled) == ["Уровень 1", *"".join(RUSSIAN.rows).replace(".", ""), *"ТЕЛОК"]


@pytest.mark.parametrize(
    ("lang", "heading"), [("es", "Nivel 1"), ("tr", "Seviye 1"), ("cs", "Level 1")]
)
def test_captions_are_in_the_packs_language_or_else_in_english(lang, heading):
    level = replace(STARE, alphabet=Alphabet.of(lang))
    assert texts_of(files_of([level], "svg")["level-0001.svg"])[0] == heading


def test_a_download_is_named_after_its_title_and_format():
    names = [ExportSettings(kind, title="Tea / чай").file_name() for kind in ("ipuz", "svg", "pdf")]
    assert names == ["Tea-чай-ipuz.zip", "Tea-чай-svg.zip", "Tea-чай.pdf"]


def test_an_svg_keeps_titles_and_clues_as_text():
    texts = texts_of(level_drawing(with_clues(STARE, MARKUP, None, None), MARKUP).svg())
    assert {MARKUP, f"{MARKUP} (5)"} <= set(texts)


def test_a_hole_in_the_grid_is_shaded_but_an_open_gap_is_not():
    ring = level_of("TEAOBS", [("TEA", 0, 0), ("BOS", 2, 0)], [("TAB", 0, 0), ("ATS", 0, 2)])
    for level, holes in ((ring, 1), (STARE, 0)):
        shapes = ElementTree.fromstring(level_drawing(level).svg()).iterfind(".//{*}rect")
        assert sum(shape.get("fill") == "#9aa1bd" for shape in shapes) == holes


def test_a_pdf_has_puzzle_pages_and_then_answers_in_cyrillic():
    *puzzles, answers = pages_of([RUSSIAN] * 5, title=MARKUP)
    assert [page.count("Уровень") for page in puzzles] == [4, 1]
    assert MARKUP in puzzles[0]
    assert "КОТЕЛ" not in "".join(puzzles[0].split())
    assert "КОТЕЛ" in "".join(answers.split())
    assert "Бонусные слова: ТЕЛО" in answers


@pytest.mark.parametrize(("per_page", "pages"), [(1, 6), (2, 3), (4, 2), (6, 1)])
def test_levels_to_a_page(per_page, pages):
    assert len(pages_of([STARE] * 6, per_page=per_page, answers=False, paper="letter")) == pages


def test_a_clue_longer_than_a_page_is_all_printed():
    [page] = pages_of([with_clues(STARE, "word " * 900, None, "last")], answers=False)
    assert page.count("word") >= 900
    assert "last" in page


def test_the_playable_file_leaves_out_a_studios_own_fields():
    page = export_pack([replace(STARE, extra={"note": "unpublished"})], ExportSettings("html"))
    assert b"STARE" in page
    assert b"unpublished" not in page


def test_chosen_levels_keep_their_numbers(tmp_path):
    assert save_export([STARE, TEAM, NOON], tmp_path / "out", ExportSettings("ipuz", first=2)) == 2
    files = sorted((tmp_path / "out").iterdir())
    assert [file.name for file in files] == ["level-0002.ipuz", "level-0003.ipuz"]
    assert json.loads(files[0].read_text())["solution"][0] == [*"TEAM"]
    with pytest.raises(SettingsError, match="no level 4"):
        export_pack([STARE], ExportSettings("csv", first=4))


@pytest.mark.parametrize("kind", ["ipuz", "csv", "svg", "pdf", "html", "json"])
def test_an_unplayable_level_stops_the_export_before_it_writes(tmp_path, kind):
    with pytest.raises(InputError, match="line 2: The wheel EAT lacks M"):
        save_export([STARE, replace(TEAM, letters="EAT")], tmp_path / "out", ExportSettings(kind))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "wrong",
    [{"format": "doc"}, {"lang": "xx"}, {"paper": "a0"}, {"per_page": 0}, {"first": 3, "last": 2}],
)
def test_bad_settings_are_refused(wrong):
    with pytest.raises(SettingsError):
        ExportSettings(**{"format": "pdf", **wrong})


def test_every_export_carries_the_credit():
    levels = [replace(level, credits=("Words: Quill & Co.",)) for level in (STARE, TEAM)]
    assert puzzle_of(levels[0])["copyright"] == "Words: Quill &amp; Co."
    assert [row["credits"] for row in rows_of(levels)][:2] == ["Words: Quill & Co.", ""]
    assert texts_of(files_of(levels, "svg")["level-0002.svg"])[-1] == "Words: Quill & Co."
    assert json.loads(files_of(levels, "json")["index.json"])["credits"] == ["Words: Quill & Co."]
    assert pages_of(levels)[-1].count("Words: Quill & Co.") == 1
    assert export_pack(levels, ExportSettings("html")).count(b"Words: Quill & Co.") == 1


def test_json_has_a_file_a_chapter_or_all_in_one(tmp_path):
    levels = [replace(each, chapter=n, id=7) for each, n in ((STARE, 1), (NOON, 1), (TEAM, 2))]
    files = {name: json.loads(text) for name, text in files_of(levels, "json").items()}
    listed = files["index.json"]["chapters"]
    assert listed[1] == {"chapter": 2, "file": "chapter-002.json", "first": 3, "count": 1}
    [last] = files["chapter-002.json"]["levels"]
    assert (last["number"], last["id"], last["words"]) == (3, "7", TEAM.to_json()["words"])
    save_export(levels, tmp_path / "game.json", ExportSettings("json"))
    whole = json.loads((tmp_path / "game.json").read_text())
    assert whole["chapters"] == [files[chapter["file"]] for chapter in listed]


def test_json_groups_levels_that_have_no_chapter():
    index = json.loads(files_of([STARE] * 101, "json")["index.json"])
    assert [chapter["count"] for chapter in index["chapters"]] == [100, 1]


def test_a_printed_level_has_its_day_or_chapter():
    levels = [replace(STARE, chapter=4), replace(TEAM, date=date(2028, 1, 31))]
    page = pages_of(levels, lang="de")[0]
    assert "Kapitel 4" in page
    assert "31.01.2028" in page
