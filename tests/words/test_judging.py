"""A file is read right, or refused with what was understood of it."""

import json
import re

import pytest
from wordfreq import top_n_list

from litera.cli.console import say
from litera.errors import InputError, SettingsError
from litera.words import Alphabet, Upload, WordChoice, explain_word, inspect_words, load_words

GARDEN = ["garden", "spade", "tulip", "hedge", "radish"]


def read(text, name="list.txt", **fields):
    return load_words(Upload(name, text.encode()), **fields)


def refusal(text, name="list.txt", **fields):
    with pytest.raises(InputError) as raised:
        read(text, name, **fields)
    return raised.value


def each(pattern):
    return "".join(pattern.format(w=w, W=w.upper(), a="".join(sorted(w.upper()))) for w in GARDEN)


PROGRAMS = {
    "en.combined": "dictionary=main:en,locale=en\n"
    + each(" word={w},f=90,flags=\n  shortcut=other,f=1\n  bigram=next,f=2\n")
    + " word=im,f=0,not_a_word=true\n",
    "en.xml": "<wordlist>\n" + each('  <w f="90" flags="">{w}</w>\n') + "</wordlist>\n",
    "a.js": f"// don't\nconst WORDS = {json.dumps(GARDEN, indent=1)};\nexport default WORDS;\n",
    "b.ts": "import x from 'elsewhere';\n/* a [note] */\nexport const WORDS: string[] = [\n"
    + each("  '{w}', // it's \"fine\"\n")
    + "] as const;\n",
    "c.js": f"export const a = new Set({GARDEN[:2]}), b = Object.freeze({GARDEN[2:]})",
    "d.js": "module.exports = ["
    + each("{{word: '{w}', clue: `it's [a] thing`, hard: false}},")
    + "]",
    "e.py": '"""Words = ["no"]"""\nWORDS: tuple[str, ...] = (\n'
    + each("    '{w}',  # x\n")
    + ")\n",
    "f.py": "counts = {" + each("'{w}': 120, ") + "}",
    "g.txt": f"WORDS = frozenset({set(GARDEN)})",
    "split.js": f"const WORDS = '{' '.join(GARDEN)}'.split(' '), NAME = 'my game';",
    "lines.ts": "export default `\n" + each("{w}\n") + "`.trim().split('\\n')",
    "split.py": "'''It's mine.'''\nWORDS = \"\"\"\n" + each("{w}\n") + '""".split()\n',
    "with logic.js": f"const words = {GARDEN};\nconst ui = {{go: () => 1 + 2}};",
    "by letter.json": json.dumps(
        {"a": dict.fromkeys(GARDEN[:2], "a thing"), "b": dict.fromkeys(GARDEN[2:], "a thing")}
    ),
    "in parts.json": json.dumps([dict.fromkeys(GARDEN[:2], 7), dict.fromkeys(GARDEN[2:], 9)]),
    "quiz.txt": each("Q: {a}\nA: {W}\n\n"),
    "quiz with hooks.txt": each("Q: {a}\nA: bdgt\t{W}\tdrsy\ta thing\n\n"),
    "hooks.txt": each("bcgp\t{W}\ts\ta {w} of a kind\n").replace("bcgp", "", 2),
    "alphagrams first.txt": each("{a}\t{W}\n"),
    "padded.txt": each("{a:10}{W}\n") + f"{'':10}GARDEN\n",
    "levels.json": json.dumps([{"n": 1, "answers": GARDEN[:2]}, {"n": 2, "answers": GARDEN[2:]}]),
    "wrapped.json": json.dumps({"v": 2, "levels": [{"words": dict.fromkeys(GARDEN, [0, 1])}]}),  # noqa: RUF024
    "pack.jsonl": each(
        '{{"letters": "{a}", "words": [{{"word": "{W}", "row": 0}}], "bonus": []}}\n'
    ),
    "camel.json": json.dumps([{"bonusWords": ["elk"], "gridWords": GARDEN}]),
    "holder.json": json.dumps({"title": "x", "n": 5, "about": {"by": "me"}, "data": GARDEN}),
    "other script.tsv": "рус\tангл\n" + each("{w}\ta thing\n"),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_other_programs_files_give_their_words(name):
    assert list(read(PROGRAMS[name], name)) == sorted(map(str.upper, GARDEN))


@pytest.mark.parametrize("separator", "\t;,")
def test_a_stray_quote_swallows_no_line(separator):
    rows = [
        ["1", '"', "90"],
        *([str(n), w, "70"] for n, w in enumerate(GARDEN, 2)),
        ["7", '?"', "5"],
    ]
    assert len(read("\n".join(map(separator.join, rows)))) == len(GARDEN)


def test_a_quoted_clue_may_span_lines():
    lexicon = read(
        'word,clue\nstone,"1. a rock, hard\n2. a gem, red\nor grey, or white"\nelk,a deer\n'
    )
    assert list(lexicon) == ["ELK", "STONE"]
    assert lexicon.clues["STONE"].endswith("or grey, or white")


def test_a_clue_is_one_cell():
    text = each("{w}\t\tinformal\ta {w} of some kind\tanother thing\n")
    assert read(text).clues["HEDGE"] == "a hedge of some kind"
    assert read(text, clue_column=5).clues["HEDGE"] == "another thing"
    assert read(text, clue_column="none").clues == {}


def test_the_note_names_the_columns_that_were_guessed():
    text = "Lemma;Films;Books;Meaning\n" + each("{w};200;300;a thing\n")
    assert (
        "words in column 1, 'Lemma' (`column`); numbers in column 2, 'Films' (`weight_column`); "
        "clues in column 4, 'Meaning' (`clue_column`)"
    ) in read(text).notes[0]
    assert set(read(text, weight_column="books").weights) == {300}
    assert refusal(text, weight_column="Plays").details["field"] == "weight_column"


PROSE = "\n".join(
    f"{start} {word} was over there by the wall"
    for word in GARDEN
    for start in ("the", "a", "and", "but", "some", "that", word)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (each("{a}\n"), "letters in order"),
        (each("name={w}1\nsize=12\n"), "keys or labels"),
        (each("<li>{w}</li>\n") + "stone\nriver\n", "71% of its entries are not words"),
        (PROSE, "running text"),
    ],
)
def test_a_guess_that_yields_no_words_shows_its_first_lines_and_can_be_overruled(text, cause):
    error = refusal(text)
    assert (error.code, error.details["field"]) == ("unclear_list", "column")
    assert cause in str(error) and "line 1: " in str(error)
    assert error.details["preview"]["rows"][0]["line"] == 1
    assert len(read(text, column=1, lang="en")) > 1


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ({"version": "http://ipuz.org/v2", "kind": ["x"], "puzzle": [[1]]}, "ipuz puzzle"),
        ([{"letters": "TEARS", "rows": ["STARE"]}], "a game's levels"),
        ({"letters": "TEARS", "size": 5, "rows": ["STARE"], "bonus": ["EAR"]}, "a game's levels"),
    ],
)
def test_a_puzzle_with_no_list_of_answers_says_what_it_is(value, cause):
    assert cause in str(refusal(json.dumps(value), "a.json"))


def test_marks_are_stripped_only_on_request():
    text = each("{w}\n{w}s%\n")
    assert "`strip='%'`" in str(refusal(text))
    assert (len(read(text, strip="%")), len(read(text, column=1))) == (10, 5)
    assert "`strip='#'` would" in read(each("{w}\n") * 5 + "aah#\n").notes[0]


def test_the_advice_names_even_a_rare_mark():
    lines = [f"{word}{'=' * (n % 2)}" for n, word in enumerate(top_n_list("en", 3000))]
    lines[200] = "stone^"
    assert "`strip='=^'`" in str(refusal("\n".join(lines)))


def test_words_that_share_some_of_the_lines_are_not_lost():
    text = each("{w}\n    {w}s, {w}ed\n") + "elk\n"
    assert "`column=all`" in str(refusal(text)).replace("'", "")
    assert (len(read(text, column="all")), len(read(text, column=1))) == (16, 6)


def test_the_keys_over_lists_of_words_can_be_asked_for():
    text = json.dumps({word: ["plant", "thing"] for word in GARDEN})
    assert "their keys" in read(text).notes[0]
    assert list(read(text, column=1)) == sorted(map(str.upper, GARDEN))


def test_source_code_says_which_list_it_cannot_read():
    error = refusal(f"/* one\ntwo */\nconst WORDS = {str(GARDEN)[:-1]}", "a.js")
    assert (error.code, "line 3" in str(error)) == ("code_not_data", True)
    assert "plain values: ui" in read(PROGRAMS["with logic.js"], "a.js").notes[0]


def test_a_list_with_no_word_at_all_says_what_to_do():
    assert "Save its words alone" in str(refusal(each("<li>{w}</li>\n")))


def test_a_few_borrowed_words_make_no_language_near():
    assert "English" not in str(refusal("\n".join([*top_n_list("he", 200), "stone"])))


def test_the_alphabet_that_fits_keeps_a_combining_sign_apart():
    text = "क्या\nनमस्ते\nप्यार\nसच्चा\n"
    letters = re.search("`alphabet='(.*?)'`", str(refusal(text)))[1]
    lexicon = read(text, alphabet=letters)
    assert len(lexicon) == 4
    assert Alphabet.from_json(lexicon.alphabet.to_json()) == lexicon.alphabet


def test_advice_can_be_pasted_into_a_shell():
    assert "--strip '#&' takes" in say(refusal(each("{w}#\n") + "elk&\n").message)


@pytest.mark.parametrize("lang", ["sv", "he", "hu", "mk", "ro"])
def test_an_unknown_alphabet_is_refused_with_the_one_that_fits(lang):
    words = [word for word in top_n_list(lang, 3000) if word.isalpha()]
    error = refusal("\n".join(words))
    letters = re.search("`alphabet='(.*?)'`", str(error))[1]
    assert len(read("\n".join(words), alphabet=letters)) > 0.98 * len(words)


@pytest.mark.parametrize("lang", ["en", "ru", "uk", "de", "fr", "es", "it", "pl", "cs", "tr", "el"])
@pytest.mark.parametrize("ranks", [slice(40), slice(5000, 5040), slice(25_000, 27_000)])
def test_a_language_is_told_by_its_words(lang, ranks):
    assert read("\n".join(top_n_list(lang, 27_000)[ranks])).alphabet.lang == lang


def test_a_stated_language_is_obeyed():
    lexicon = read("\n".join([*top_n_list("ru", 50), "stone"]), lang="en")
    assert list(lexicon) == ["STONE"]
    assert "most of it looks like Russian" in lexicon.notes[0]


def test_a_forbidden_list_is_judged_too():
    with pytest.raises(InputError, match="Save its words alone"):
        load_words(GARDEN, forbidden=Upload("no.txt", each("<li>{w}</li>\n").encode()))
    rude = Upload("no.txt", b"spade\nhedge trimmer\nsp4de\n")
    assert len(load_words(GARDEN, forbidden=rude)) == 4


@pytest.mark.parametrize(
    ("entry", "is_blamed"),
    [("b2d", False), ("be2d", False), ("bøt", False), ("be-d", True), ("bèd", True), ("bеd", True)],
)
def test_why_blames_only_a_line_that_is_the_word(entry, is_blamed):
    choice = WordChoice(words=[*GARDEN, entry], lang="en")
    assert (entry in explain_word("bed", choice).reason) == is_blamed


def test_every_dropped_entry_can_be_listed():
    entries = [*GARDEN * 9, *(f"=x{n}" for n in range(9))]
    table = inspect_words(entries, examples=None).dropped_csv().splitlines()
    assert (len(table), table[-1]) == (10, "54,'=x8,has a digit")


@pytest.mark.parametrize("rewrite", ["É", "ab=C", "A=AA", "=A"])
def test_a_bad_rewrite_is_refused_at_once(rewrite):
    with pytest.raises(SettingsError, match="`rewrite`"):
        WordChoice(lang="en", rewrite=[rewrite])


def test_a_levels_positions_are_no_weights():
    assert read(PROGRAMS["pack.jsonl"], "pack.jsonl").weights is None
