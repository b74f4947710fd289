"""Lists as people save them."""

import gzip
import io
import json
import unicodedata
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from wordfreq import top_n_list

from litera.errors import InputError, LiteraError
from litera.files import Upload
from litera.words import WordChoice, load_words

WORDS = ["stone", "null", "apple", "word", "true", "river", "none", "house"]
RUSSIAN = ["ёлка", "йод", "берег", "молоко", "подъезд", "щука", "чайник", "объём"]
CLUES = [f"a thing of kind {n}, perhaps; or not" for n in "abcdefgh"]


def lines(pattern, words=WORDS):
    rows = zip(words, CLUES, strict=True)
    return "".join(
        pattern.format(w=word, W=word.upper(), n=n, c=1000 - 37 * n, clue=clue) + "\n"
        for n, (word, clue) in enumerate(rows, 1)
    )


def read(content, name="list.txt", **fields):
    data = content.encode() if isinstance(content, str) else content
    return load_words(Upload(name, data), **fields)


def zipped(**files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(zipfile.ZipInfo(f"{name}.txt"), text)
    return content.getvalue()


def workbook(rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


LAYOUTS = {
    "plain": lines("{w}"),
    "cr and spaces": lines("  {W} ").replace("\n", "\r"),
    "quoted": lines('"{w}"'),
    "quoted with commas": lines('"{w}",'),
    "python": f"WORDS = {WORDS!r}\n",
    "comments": "# mine\n\n" + lines("{w}  # checked, twice"),
    "numbered": lines("{n}. {w}"),
    "numbered tight": lines("{n}){w}"),
    "bullets": lines("- {w}"),
    "title": "My list, 2nd edition\n\n" + lines("{w}"),
    "title with colon": "Words:\n" + lines("{w}"),
    "one-word title": "Things\n\n" + lines("{w}"),
    "capital header": "Words\n" + lines("{w}"),
    "one line": " ".join(WORDS),
    "one line with commas": ", ".join(WORDS),
    "titled line": "Words:\n" + " ".join(WORDS),
    "titled line with commas": "My own words\n\n" + ", ".join(WORDS),
    "rows of words": "stone null apple\nword true river\nnone house\n",
    "rows of pairs": "stone null\napple word\ntrue river\nnone house\n",
    "rows with commas": "stone, null, apple,\nword, true, river,\nnone, house\n",
    "rows with tabs": "stone\tnull\tapple\nword\ttrue\triver\nnone\thouse\n",
    "word count": lines("{w} {c}"),
    "count word": lines("  {c} {w}"),
    "decimal comma": lines("{w} {n},5"),
    "decimal comma first": lines("{n},5 {w}"),
    "scored": lines("{W};50"),
    "colon": lines("{w}:{c}"),
    "rank ipm word pos": lines("{n} {c}.5 {w} noun"),
    "rank ipm word pos, titled": "rank ipm word pos\n" + lines("{n} {c}.5 {w} noun"),
    "tab clue": lines("{w}\t{clue}"),
    "space clue": lines("{W} {clue}"),
    "colon clue": lines("{w}: {clue}"),
    "dash clue": lines("{w} — {clue}"),
    "comma clue": lines('{w},"{clue}"'),
    "clue first": "Clue;Answer\n" + lines('"{clue}";{w}'),
    "unknown header": "Vocable;Hits\n" + lines("{w};{c}"),
    "titles and units": "Export\nRows,8\n\nid,word,count\n,,pcs\n" + lines("{n},{w},{c}"),
    "total": "word,count\n" + lines("{w},{n}0") + "Total,360\n",
    "sep line": "sep=;\n" + lines("{w};{n},5"),
    "markdown": "| Word | Count |\n|---|---|\n" + lines("| {w} | {c} |"),
    "json array": json.dumps(WORDS),
    "json with a comment": "// mine\n" + json.dumps(WORDS),
    "json counts": json.dumps(dict(zip(WORDS, range(5, 500, 65), strict=True))),
    "json clues": json.dumps(dict(zip(WORDS, CLUES, strict=True))),
    "json senses": json.dumps({word: [clue] for word, clue in zip(WORDS, CLUES, strict=True)}),
    "json objects": json.dumps([{"id": n, "word": word} for n, word in enumerate(WORDS)]),
    "json by word": json.dumps({word: {"definition": "a thing"} for word in WORDS}),
    "json pairs": json.dumps([[word, 7] for word in WORDS]),
    "json holder": json.dumps({"title": "Mine", "tags": ["x"], "words": WORDS}),
    "json groups": json.dumps({"easy": WORDS[:3], "hard": WORDS[3:]}),
    "json lines": lines('{{"word": "{w}", "zipf": {n}.25}}'),
    "hunspell": "8\n" + lines("{w}/SM"),
    "gz": gzip.compress(lines("{w}").encode()),
    "zip": zipped(README="Not the list", words=lines("{w}")),
    "xlsx": workbook([["Word", "Count"], *([word, 12] for word in WORDS)]),
    "xlsx column": workbook([["Word"], *([True if w == "true" else w] for w in WORDS)]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("lang", ["en", None])
def test_every_layout_gives_the_same_words(layout, lang):
    assert list(read(LAYOUTS[layout], lang=lang)) == sorted(word.upper() for word in WORDS)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251", "koi8-r", "cp866"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_russian_in_any_encoding(encoding, case):
    assert set(read(case(lines("{w}", RUSSIAN)).encode(encoding))) == set(map(str.upper, RUSSIAN))


def test_utf16_without_a_mark_asks_for_its_encoding():
    content = lines("{w}", RUSSIAN).encode("utf-16-le")
    with pytest.raises(InputError, match="`encoding='utf-16-le'`"):
        read(content)
    assert len(read(content, encoding="utf-16-le")) == len(RUSSIAN)


@pytest.mark.parametrize(
    ("text", "encoding", "lang", "word"),
    [
        ("niño año señor corazón mañana", "cp1252", "es", "NIÑO"),
        (
            "żółw łąka książka gęś źródło " + " ".join(top_n_list("pl", 200)),
            "cp1250",
            "pl",
            "ŻÓŁW",
        ),
        ("straße größe mädchen über schön", "cp1252", "de", "STRASSE"),
        ("ışık değil için güneş şeker", "cp1254", "tr", "IŞIK"),
        ("λόγος θάλασσα ήλιος νερό", "cp1253", "el", "ΛΟΓΟΣ"),
        ("їжак ґанок сім'я місто єдність", "cp1251", "uk", "ЇЖАК"),
    ],
)
def test_language_and_encoding_are_guessed_together(text, encoding, lang, word):
    lexicon = read(text.replace(" ", "\n").encode(encoding))
    assert lexicon.alphabet.lang == lang
    assert word in lexicon.words


def test_a_guessed_encoding_that_spells_no_words_is_refused(monkeypatch):
    monkeypatch.setattr("cchardet.detect", lambda data: {"encoding": "IBM852"})
    with pytest.raises(InputError, match="makes no sense as"):
        read(lines("{w}", RUSSIAN).encode("cp1251"))
    with pytest.raises(InputError, match="Save it as UTF-8"):
        load_words(["ёж", "кот"], forbidden=Upload("no.txt", "ЕЖ\r\n".encode("cp1251")))


def test_one_borrowed_word_does_not_make_a_list_french():
    assert read(lines("{w}") + "café\n").alphabet.lang == "en"


def test_a_spanish_list_without_accents_keeps_its_words_with_enye():
    plain = [
        a + b + c
        for a in ("ca", "lo", "de", "pa", "sa")
        for b in "cdlmnrs"
        for c in ("a", "o", "as", "os", "ada", "ado")
    ]
    lexicon = read("\n".join([*plain, "año", "niño", "señal"]))
    assert (lexicon.alphabet.lang, "NIÑO" in lexicon) == ("es", True)


def test_a_json_set_has_no_clues():
    lexicon = read('{"cat": true, "dog": true}')
    assert (list(lexicon), lexicon.clues) == (["CAT", "DOG"], {})


def test_stress_marks_go_and_short_i_stays():
    text = unicodedata.normalize("NFD", "молоко\u0301\nйод\nёж\n")
    assert list(read(text)) == ["ЁЖ", "ЙОД", "МОЛОКО"]


@pytest.mark.parametrize("entry", ["ice cream", "ice-cream", "it's", "etc.", "b2b", "cлон"])
@pytest.mark.parametrize(
    "pattern",
    ["{w}", "{w} {c}", "{c} {w}", "{w};{c}", "{w}\t{clue}", "{w} {c} {clue}", "{c} {w} adverb"],
)
def test_a_foreign_character_drops_the_whole_entry(entry, pattern):
    text = lines(pattern) + pattern.format(w=entry, c=5, clue="a thing")
    reading = WordChoice(words=Upload("a.txt", text.encode()), lang="en").read()
    assert len(reading.lexicon) == len(WORDS)
    assert [drop.examples for drop in reading.drops] == [((9, entry),)]
    assert "1 dropped" in reading.lexicon.notes[0]


@pytest.mark.parametrize(
    ("text", "kind", "weights"),
    [
        ("cat 1200\ndog 30\ncat 5\n", "count", [1205, 30]),
        ("cat\t4.5\ndog\t3.25\ncat\t2\n", "zipf", [4.5, 3.25]),
        ("CAT;50\nDOG;25\n", "score", [50, 25]),
        ("word;Частота\ncat;4,5\ndog;1,5\n", "count", [4.5, 1.5]),
        ('word,count\ncat,"1,200"\ndog,35\n', "count", [1200, 35]),
        ("word,count\ncat,n/a\ndog,35\nelk,7\n", "count", [0, 35, 7]),
        ("rank,word,len,freq\n1,cat,3,70\n2,dog,3,60\n", "count", [70, 60]),
        ('{"cat": 1.234, "dog": 2.345}', "zipf", [1.234, 2.345]),
    ],
)
def test_numbers(text, kind, weights):
    lexicon = read(text)
    assert (lexicon.weight_kind, list(lexicon.weights)) == (kind, weights)


def test_row_numbers_are_not_weights():
    assert read(lines("{n}\t{w}")).weights is None


@pytest.mark.parametrize("layout", ["tab clue", "space clue", "colon clue", "clue first"])
def test_clues_are_kept_whole(layout):
    assert read(LAYOUTS[layout]).clues["STONE"] == CLUES[0]


def test_total_is_a_word_unless_its_row_is_the_sum():
    assert "TOTAL" in read("cat,10\ndog,200\ntotal,35\n")


def test_word_is_a_header_only_where_the_file_shows_it():
    text = "word\nstone\napple\n"
    assert "WORD" in read(text)
    assert "WORD" not in read(text, name="list.csv")


def test_the_alphabet_picks_the_column_of_a_bilingual_table():
    text = "cat;кошка\ndog;собака\nelk;лось\n"
    assert list(read(text, lang="ru")) == ["КОШКА", "ЛОСЬ", "СОБАКА"]
    assert list(read(text, lang="en")) == ["CAT", "DOG", "ELK"]


def test_column_settles_a_doubt_that_the_note_names():
    text = "went\tgo\nmice\tmouse\nfeet\tfoot\n"
    assert "words in column 1 (`column`)" in read(text).notes[0]
    assert list(read(text, column=2)) == ["FOOT", "GO", "MOUSE"]
    assert len(read(text, column="all")) == 6
    assert list(read("form\tbase\n" + text, column="Base")) == ["FOOT", "GO", "MOUSE"]


def test_names_stay_with_a_note_unless_dropped():
    text = "apple\nLondon\nstone\nNASA\n"
    assert "1 capitalised" in read(text).notes[0]
    assert list(read(text, drop_names=True)) == ["APPLE", "NASA", "STONE"]


def test_long_tiles_and_digits_can_be_tiles():
    assert list(read("[CH]ICO\ncoche\n", alphabet="CEIO[CH]")) == ["CO[CH]E", "[CH]ICO"]
    assert list(read("0110\n101\n", alphabet="01")) == ["0110", "101"]


def test_hunspell_forms(tmp_path):
    (tmp_path / "x.aff").write_text(
        "SET UTF-8\nPFX U Y 1\nPFX U 0 un .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n"
    )
    (tmp_path / "x.dic").write_text("2\nlock/US\ntry/S\n")
    stems = load_words(tmp_path / "x.dic")
    assert list(stems) == ["LOCK", "TRY"]
    assert "stems only" in stems.notes[0]
    forms = ["LOCK", "LOCKS", "TRIES", "TRY", "UNLOCK", "UNLOCKS"]
    assert list(load_words(tmp_path / "x.dic", expand=True)) == forms


@pytest.mark.parametrize(
    ("content", "fields", "cause"),
    [
        ("", {}, "empty"),
        ("# nothing yet\n", {"lang": "en"}, "comments"),
        ("word,count\n", {"lang": "en"}, "only the heading"),
        (b"\x89PNG\r\n", {}, "picture"),
        (bytes(range(256)), {}, "binary"),
        (gzip.compress(b"stone\n" * 50, mtime=0)[:-9], {}, "damaged"),
        (lines("{w}", RUSSIAN), {"lang": "en"}, "`lang='ru'`"),
        ("किताब\nपानी\n", {}, "`alphabet="),
        ("cat.\ndog.\n", {}, "has a dot"),
        ("count\n12\n34\n", {"lang": "en"}, "'12'"),
        ("שלום\nספר\n", {}, "`alphabet="),
        ('["stone", "apple"', {}, "not valid JSON"),
        ('{"a":' * 70 + "1" + "}" * 70, {}, "64 deep"),
        ("word,count\ncat,1\n", {"column": "lemma"}, "word, count"),
        (lines("{w}"), {"weight_kind": "zipf"}, "has none"),
        (lines("{w}"), {"expand": True}, ".dic"),
        (zipped(a="cat", b="dog"), {}, "2 files"),
    ],
)
def test_a_bad_list_is_refused_with_its_name_and_the_cause(content, fields, cause):
    with pytest.raises(InputError, match=r"list\.txt") as refusal:
        read(content, **fields)
    assert cause in str(refusal.value)


def test_a_cached_list_equals_a_fresh_one_and_follows_edits(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    text = "word\tcount\tclue\n" + lines("{w}\t{c}\t{clue}") * 400 + "b2b\t1\tx\n"
    choice = WordChoice(words=Upload("big.tsv", text.encode()))
    fresh, cached = choice.read(), choice.read()
    assert len(list(tmp_path.glob("list-*"))) == 1
    assert (cached.lexicon.fingerprint, cached.drops) == (fresh.lexicon.fingerprint, fresh.drops)
    assert (cached.lexicon.weights[-1], cached.drops[0].examples) == (852 * 400, ((3202, "b2b"),))
    assert "ZEBRA" in read(text + "zebra\t1\tx\n", name="big.tsv")


@st.composite
def damaged_lists(draw):
    content = draw(st.sampled_from(list(LAYOUTS.values())))
    data = content.encode() if isinstance(content, str) else content
    start = draw(st.integers(0, len(data)))
    return data[:start] + draw(st.binary(max_size=3)) + data[start + draw(st.integers(0, 300)) :]


@pytest.mark.parametrize("column", [None, "all", "2", "word"])
@given(
    damaged_lists()
    | st.binary(max_size=40)
    | st.text('ab1 ,;:\t\n"#[]{}-.', max_size=30).map(str.encode)
)
def test_any_bytes_give_sorted_words_or_a_message(column, data):
    try:
        lexicon = read(data, column=column)
    except LiteraError as error:
        assert "list.txt" in str(error)
    else:
        assert list(lexicon.codes) == sorted(set(lexicon.codes)) != []
