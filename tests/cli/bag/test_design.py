import re
from html.parser import HTMLParser
from pathlib import Path

import pytest

from litera.bag import BAG_FORMATS, bag_from_json, load_bag

NOUNS = "кот\nток\nёж\nсъезд\nмама\nподъезд\nперестройка\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "nouns.txt").write_text(NOUNS, encoding="utf-8")
    (tmp_path / "text.txt").write_text("A cab, a bad cab.")
    (tmp_path / "played.txt").write_text("ab 3\ncc 1\n")
    (tmp_path / "table.csv").write_bytes("Буква;Частота\r\nа;0,75\r\nб;0,25\r\n".encode("cp1251"))


@pytest.fixture
def design(litera):
    return lambda *args, **options: litera("bag", "design", *args, **options)


def counts(output):
    [bag] = output.records
    return {tile["letter"]: tile["count"] for tile in bag["tiles"] if tile["count"]}


def test_with_no_flags_it_shows_the_new_bag_beside_erudit(design):
    out = design().out
    assert re.search(r"А 0\.1\d+ 1[45]\.\d\d\W+1[45] \(10\)\*", out)
    assert re.search(r"Ъ 0\.000\d+ +0\.0\d< +0 +\(1\)\*", out)


def test_the_docs_show_the_table_that_is_computed(design):
    page = (Path(__file__).parents[3] / "docs" / "bag.md").read_text(encoding="utf-8")
    shown = re.search(r"```console\n\$ litera bag design\n(.*?)…\n```", page, re.DOTALL)[1]
    assert "Ъ has" in shown
    assert design().out[: len(shown)] == shown


def test_the_report_answers_for_any_list(design):
    out = " ".join(design("--words", "nouns.txt", "--tiles", 10).out.split())
    assert "from 6 words of 2 to 7 letters in nouns.txt" in out
    assert "Ъ has 0.57 of a tile, and is in 2 words (28.6%), 2 of them" in out
    assert "СЪЕЗД ПОДЪЕЗД" in out
    assert "3 2 28.6% 33.3%" in out
    assert "Ъ 0.00 0.00 0.00 20.00 14.29 0.00" in out
    assert "Words by length" not in design("--words", "nouns.txt", "--brief").out


def test_json_lists_every_letter(design):
    [bag] = design("--words", "nouns.txt", "--json", "--blanks", 2).records
    assert (bag["format"], bag["blanks"], len(bag["tiles"])) == (1, 2, 33)
    assert bag["tiles"][-1] == {
        "letter": "Я",
        "count": 0,
        "value": 10,
        "frequency": 0,
        "exact": 0,
        "flags": ["below_one", "changed"],
    }


@pytest.mark.parametrize(
    ("args", "expected"),
    [
        ("--text text.txt --tiles 11", {"A": 5, "B": 3, "C": 2, "D": 1}),
        ("--text text.txt --tiles 9 --min-length 2", {"A": 3, "B": 3, "C": 2, "D": 1}),
        ("--history played.txt --tiles 8", {"A": 3, "B": 3, "C": 2}),
        ("--history played.txt --history played.txt --tiles 8", {"A": 3, "B": 3, "C": 2}),
        ("--words played.txt --tiles 8", {"A": 2, "B": 2, "C": 4}),
        (
            "--words played.txt --tiles 8 --minimum q=1,z=3",
            {"A": 1, "B": 1, "C": 2, "Q": 1, "Z": 3},
        ),
        ("--words nouns.txt --tiles 4 --length-weights 2=1 --yo fold", {"Е": 2, "Ж": 2}),
        ("--frequencies table.csv --lang ru", {"А": 96, "Б": 32}),
        (
            "--text text.txt --alphabet [AB]ABCD --tiles 9",
            {"[AB]": 2, "A": 3, "B": 1, "C": 2, "D": 1},
        ),
    ],
)
def test_methods_and_settings(design, args, expected):
    assert counts(design(*args.split(), "--json")) == expected


def test_forbidden_words_leave_every_input(design):
    args = ("--words", "played.txt", "--history", "played.txt", "--forbidden", "-", "--json")
    assert counts(design(*args, stdin="cc")) == {"A": 64, "B": 64}


def test_other_methods_stand_beside_the_chosen_one(design):
    out = design("--words", "played.txt", "--text", "text.txt", "--method", "dictionary").out
    assert re.search(r"Letter +Dictionary +Short-words +Text", out)


def test_the_compared_bag_gives_values_and_language(design):
    [bag] = design("--compare", "scrabble-en", "--values", "keep", "--json").records
    assert bag_from_json(bag).values == load_bag("scrabble-en").values
    assert "changed" not in design("--words", "nouns.txt", "--compare", "none").out


@pytest.mark.parametrize("format", BAG_FORMATS)
def test_a_saved_design_reads_back(design, format):
    [printed] = design("--words", "nouns.txt", "--json", "-o", f"bag.{format}").records
    saved, bag = load_bag(f"bag.{format}"), bag_from_json(printed)
    assert (saved.tiles[0].letter, saved.counts, saved.values) == ("А", bag.counts, bag.values)
    assert "Counts differ for 0" in " ".join(
        design("--words", "nouns.txt", "--compare", f"bag.{format}").out.split()
    )


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name.endswith(("src", "href"))]

    def handle_data(self, data):
        self.text += data


@pytest.mark.parametrize("source", ["--words", "--text", "--history"])
def test_the_page_is_self_contained_and_keeps_text_as_text(design, tmp_path, source):
    (tmp_path / "b.txt").write_text("a<script>\naa\n")
    design(source, "b.txt", "--alphabet", "a[<script>]z", "-o", "report.html")
    page = Page((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert page.tags.count("svg") >= 5
    assert "script" not in page.tags
    assert "[<SCRIPT>]" in page.text
    assert page.links == ["data:,"]


def test_a_frequency_table_has_a_report_without_words(design):
    args = ("--frequencies", "table.csv", "--lang", "ru")
    assert "Я never occurs" in design(*args).out
    assert "Words by length" not in design(*args, "--format", "html").out


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("--words nouns.txt --min-length 12 --max-length 20", "no words of 12 to 20 letters"),
        ("--words nouns.txt --min-count 4", "minimums add up to 132"),
        ("--frequencies table.csv --lang en", "line 2: unknown letter"),
        ("--method history", "needs --history"),
        ("--length-weights 2:1", "looks like 2=1"),
        ("--minimum Ъ", "looks like Q=1"),
        ("--words - --text -", "only one file"),
        ("--json --format csv", "both want standard output"),
        ("-o bag.doc", "names no format"),
        ("--compare erudite", "the presets are"),
    ],
)
def test_bad_input_names_its_cause(design, args, cause):
    assert cause in design(*args.split(), code=2).err
