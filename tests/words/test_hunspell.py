"""Hunspell pairs: plain examples, then random pairs against the real `hunspell` program."""

import os
import random
import shutil
import subprocess
from itertools import product

import pytest

from litera.errors import InputError, LimitError
from litera.files import Upload, limits
from litera.words import load_words
from litera.words.reader.affixes import Affixes
from litera.words.reader.hunspell import checked_stems, expanded, stems_with_forms

PLURAL = "SFX S Y 1; SFX S 0 s ."
RE = "PFX R Y 1; PFX R 0 re ."


@pytest.fixture
def pair(tmp_path):
    """Writes a pair whose lines are parted by semicolons, and gives the path of the .dic."""

    def write(aff, dic, encoding="utf-8"):
        for suffix, text in ((".aff", aff), (".dic", f"9; {dic}")):
            (tmp_path / f"x{suffix}").write_bytes(f"{text}\n".replace("; ", "\n").encode(encoding))
        return str(tmp_path / "x.dic")

    return write


# Each has an .aff, a .dic, the stems that are words, and the other forms.
EXAMPLES = {
    "forbidden form": (f"FORBIDDENWORD !; {PLURAL}", "ox/S; oxs/!", "ox", ""),
    "forms of a forbidden stem": (
        f"FORBIDDENWORD !; {PLURAL}; {RE}",
        "do/RS; redo/!S",
        "do",
        "dos",
    ),
    "a listed word outranks a forbidden form": (
        f"FORBIDDENWORD !; {PLURAL}",
        "len/!S; lens",
        "lens",
        "",
    ),
    "first homonym decides": ("FORBIDDENWORD !", "ox; ox/!; ax/!; ax", "ox", ""),
    "virtual stem": (f"NEEDAFFIX ?; {PLURAL}", "trouser/?S", "", "trousers"),
    "its older name": (f"PSEUDOROOT ?; {PLURAL}", "trouser/?S", "", "trousers"),
    "zero affix": ("NEEDAFFIX ?; SFX S Y 2; SFX S 0 0; SFX S 0 x", "eau/?S", "eau", "eaux"),
    "affix that needs another": (
        f"NEEDAFFIX ?; {PLURAL}; SFX I Y 1; SFX I 0 ing/?S .",
        "tid/I",
        "tid",
        "tidings",
    ),
    "part of a compound": (
        "ONLYINCOMPOUND _; SFX O Y 1; SFX O 0 o/_ .",
        "speed/O; geo/_",
        "speed",
        "",
    ),
    "homonyms keep their own flags": (
        f"NEEDAFFIX ?; {PLURAL}; {RE}",
        "tire/?R; tire/S",
        "tire",
        "retire tires",
    ),
    "circumfix": (
        "CIRCUMFIX *; PFX G Y 1; PFX G 0 ge/* .; SFX T Y 2; SFX T 0 t/* .; SFX T 0 e .",
        "sag/GT",
        "sag",
        "gesagt sage",
    ),
    "prefix offers a suffix": (
        f"{PLURAL}; PFX U Y 1; PFX U 0 up/S .",
        "date/U",
        "date",
        "update updates",
    ),
    "no cross product": (f"{RE}; SFX S N 1; SFX S 0 s .", "do/RS", "do", "dos redo"),
    "whole stem kept": ("SFX W Y 1; SFX W go went go", "go/W; forgo/W", "go forgo", "forwent"),
    "whole stem stripped": ("FULLSTRIP; SFX W Y 1; SFX W go went go", "go/W", "go", "went"),
    "a dash in a condition is no range": (
        "SFX S Y 1; SFX S 0 s [a-c]",
        "cab/S; arc/S",
        "cab arc",
        "arcs",
    ),
    "two prefixes": (
        f"COMPLEXPREFIXES; {RE}; PFX U Y 1; PFX U 0 un/R .; {PLURAL}",
        "do/US",
        "do",
        "undo reundo dos undos reundos",
    ),
    "long flags": ("FLAG long; SFX Ab Y 1; SFX Ab 0 s .", "a/xxAb; b/xAbx", "a b", "as"),
    "numbered flags": ("FLAG num; SFX 12 Y 1; SFX 12 0 s .", "a/7,12; b/1,2", "a b", "as"),
    "UTF-8 flags": ("FLAG UTF-8; SFX ж Y 1; SFX ж 0 s .", "a/ж; b/з", "a b", "as"),
    "aliases": (
        f"AF 2; AF R # 1; AF S # 2; {PLURAL}; PFX R Y 1; PFX R 0 re/2 .",
        "do/1",
        "do",
        "redo redos",
    ),
    "ignored letters": ("IGNORE ·; SFX S Y 1; SFX S 0 ·s .", "ca·t/S", "cat", "cats"),
    "stand-ins": (f"OCONV 2; OCONV ĳ ij; OCONV ' ’; {PLURAL}", "d'ĳ/S", "d'ij", "d'ijs"),
    "forbidden warnings": ("WARN W; FORBIDWARN", "teh/W; the", "the", ""),
    "slashes, fields and comments": (
        PLURAL,
        "\tby nobody; # a note; and\\/or; ox po:noun/S; cat/S\tpet; dog/S  st:dog",
        "and/or ox cat dog",
        "cats dogs",
    ),
}


@pytest.mark.parametrize(("aff", "dic", "stems", "others"), EXAMPLES.values(), ids=EXAMPLES)
def test_examples(pair, aff, dic, stems, others):
    path = pair(aff, dic)
    assert set(checked_stems(path).texts) == set(stems.split())
    assert set(expanded(path).texts) == {*stems.split(), *others.split()}


@pytest.mark.parametrize(
    ("name", "codec", "word"),
    [
        ("microsoft-cp1251", "cp1251", "ёж"),
        ("KOI8-R", "koi8-r", "ёж"),
        ("KOI8-U", "koi8-u", "їжак"),
        ("ISO8859-2", "iso8859-2", "jeż"),
        ("ISO8859-13", "iso8859-13", "ežys"),
        ("ISO8859-15", "iso8859-15", "œuf"),
        ("TIS620-2533", "tis-620", "นก"),
        ("UTF-8", "utf-8-sig", "ёж"),
        ("", "latin-1", "été"),
        ("", "utf-8", "été"),
    ],
)
def test_set_gives_the_encoding(pair, name, codec, word):
    path = pair(f"SET {name}; SFX S Y 1; SFX S 0 {word} {word[-1]}", f"{word}/S", codec)
    assert expanded(path).texts == [word, word * 2]
    stems = checked_stems(path)
    assert (stems.texts, stems.encoding_guessed) == ([word], False)


def test_iscii(pair):
    path = pair("SET ISCII-DEVANAGARI", "\xd8\xdb\xc6\xe8\xc4\xdc", "latin-1")
    assert expanded(path).texts == ["हिन्दी"]


def test_a_stated_encoding_outranks_set(pair):
    assert expanded(pair("SET KOI8-R", "ёж", "cp1251"), "cp1251").texts == ["ёж"]


def test_forms_keep_the_line_of_their_stem(pair):
    assert expanded(pair(PLURAL, "; cat/S; ox")).lines == [3, 3, 4]


def test_words_that_are_never_suggested_can_be_left_out(pair):
    path = pair(f"NOSUGGEST !; {PLURAL}", "darn/!S; cat/S")
    assert dict(stems_with_forms(path, suggested_only=True)) == {"cat": ["cat", "cats"]}
    assert "darns" in expanded(path).texts


def test_stems_left_out_are_counted(pair):
    doubts = checked_stems(pair("NEEDAFFIX ?", "a/?; b/?; b; c/?")).doubts
    assert "rules out 2 stems" in doubts[-1].guess


def test_an_upload_says_that_flags_were_not_checked(pair):
    path = pair("FORBIDDENWORD !", "cat; teh/!")
    words = load_words(Upload(path, b"2\ncat\nteh/!\n"), lang="en")
    assert list(words) == ["CAT", "TEH"]
    assert "flags could not be checked" in words.notes[0]


@pytest.mark.parametrize(
    ("aff", "dic", "cause"),
    [
        ("SET klingon", "a", "x.aff cannot be read as 'klingon'"),
        ("SET UTF-16", "a", "cannot be read as 'UTF-16'"),
        ("SET hex", "a", "cannot be read as 'hex'"),
        ("SFX S Y 1; SFX S 0", "a", "x.aff, line 2: this affix rule is cut short"),
        ("SFX S 0 s .", "a", "x.aff, line 1: .* no header"),
        ("AF 1; AF S", "a/1; b/2", "x.dic, line 3: '2' is not the number of an AF line"),
        ("AF 1; AF S; SFX S Y 1; SFX S 0 s/S .", "a", "x.aff, line 4: 'S' is not"),
    ],
)
def test_a_bad_pair_is_refused_with_its_cause(pair, aff, dic, cause):
    with pytest.raises(InputError, match=cause):
        expanded(pair(aff, dic))


@pytest.mark.parametrize("dic", ["a/ABP", "a/ABP!", "; ".join(["a/B"] * 20)])
def test_a_flood_of_forms_is_stopped_on_the_way(pair, monkeypatch, dic):
    """In full, the first two would be a thousand million forms of one stem."""
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10_000)
    aff = ["FORBIDDENWORD !"]
    for rule, flags in (("SFX A", "/B"), ("SFX B", ""), ("PFX P", "")):
        aff += [f"{rule} Y 1000", *(f"{rule} 0 x{n}{flags} ." for n in range(1000))]
    with pytest.raises(LimitError):
        expanded(pair("; ".join(aff), dic))


def test_a_flood_from_many_stems_is_refused_before_it_is_spelled(pair, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ENTRIES", 10_000)
    spelled, forms = [], Affixes.forms
    monkeypatch.setattr(Affixes, "forms", lambda *args: spelled.append(args[1]) or forms(*args))
    aff = "; ".join(["SFX A Y 100", *(f"SFX A 0 x{n} ." for n in range(100))])
    with pytest.raises(LimitError):
        expanded(pair(aff, "; ".join(f"a{n}/A" for n in range(200))))
    assert spelled == ["a0"]
    assert len(expanded(pair(aff, "; ".join(["a/A", *(f"b{n}" for n in range(200))]))).texts) == 301


LETTERS = "abé"
LONGEST = 7
SPELLINGS = ["".join(w) for n in range(1, LONGEST + 1) for w in product(LETTERS, repeat=n)]
MARKS = {"N": "NEEDAFFIX", "C": "CIRCUMFIX", "O": "ONLYINCOMPOUND", "F": "FORBIDDENWORD"}


def random_pair(seed, *, tame, stem_marks="N"):
    """An .aff, a .dic and their encoding. P and Q are prefixes; S, T and U are suffixes.

    A tame pair avoids what the program accepts against its manual: a circumfix's prefix alone,
    some marks on a word with two suffixes, affixes that offer each other to any stem at all, and a
    prefix's condition that ends with a negation beyond the word.
    """
    rng = random.Random(seed)
    flag_type = rng.choice(["", "long", "num", "UTF-8"])
    encoding = "UTF-8" if flag_type == "UTF-8" else rng.choice(["UTF-8", "ISO8859-1"])
    aliases = [] if rng.random() < 0.3 else None
    mirrored = rng.random() < 0.3

    def spelled(flags):
        spell = {"long": "x{}".format, "num": lambda f: str(ord(f)), "": str}
        each = map(spell.get(flag_type, lambda f: chr(ord(f) + 975)), flags)
        return ("," * (flag_type == "num")).join(each)

    def slashed(flags):
        if flags and aliases is not None:
            aliases.append(spelled(flags))
            return f"/{len(aliases)}"
        return f"/{spelled(flags)}" if flags else ""

    def some(flags, chance):
        return "".join(flag for flag in flags if rng.random() < chance)

    def text(least, most):
        return "".join(rng.choices(LETTERS, k=rng.randint(least, most)))

    def continuation(flag):
        if not tame:
            return some("PQSTU", 0.25) + some("NCO", 0.15)
        return {
            "P": some("S", 0.4) + some("N", 0.2),
            "Q": some("C", 0.7),
            "S": some("QU", 0.4) + some("NCO", 0.2),
            "T": some("PQU", 0.4) + some("NCO", 0.2),
            "U": some("P", 0.3),
        }[flag]

    rules = []
    for flag in "PQSTU":
        kind = "PFX" if (flag in "PQ") != mirrored else "SFX"
        rules.append(f"{kind} {spelled(flag)} {rng.choice('YYYN')} 3")
        for _ in range(3):
            strip = text(0, 2) if rng.random() < 0.4 else ""
            # The program misreads a dot next to a letter of two bytes, so a set stands for it.
            places = rng.choices([*LETTERS, "[ab]", "[^a]", "[^bé]", "[^z]"], k=rng.randint(0, 2))
            if tame and flag in "PQ" and "^" in "".join(places):
                places = [*places, "[abé]"] if kind == "PFX" else ["[abé]", *places]
            condition = "".join([strip, *places] if kind == "PFX" else [*places, strip]) or "."
            add = (text(0, 2) or "0") + slashed(continuation(flag))
            rules.append(f"{kind} {spelled(flag)} {strip or 0} {add} {condition}")
    offered = "PSTU" if tame else "PQSTU"
    dic = [text(1, 3) + slashed(some(offered, 0.5) + some(stem_marks, 0.2)) for _ in range(6)]
    dic.append(text(1, 3) + slashed("STO"))
    aff = [f"SET {encoding}", f"WORDCHARS {LETTERS}", *[f"FLAG {flag_type}"] * bool(flag_type)]
    aff += ["COMPLEXPREFIXES"] * mirrored + ["FULLSTRIP"] * (rng.random() < 0.5)
    aff += [f"AF {len(aliases)}", *(f"AF {alias}" for alias in aliases)] if aliases else []
    aff += [f"{option} {spelled(flag)}" for flag, option in MARKS.items()]
    return "; ".join(aff + rules), "; ".join(dic), encoding


def accepted(dic, words):
    rejected = subprocess.run(
        ["hunspell", "-i", "utf-8", "-l", "-d", dic.removesuffix(".dic")],
        input="\n".join([*words, ""]),
        capture_output=True,
        encoding="utf-8",
        check=True,
        env={"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8"},
    ).stdout
    return set(words) - set(rejected.split())


needs_hunspell = pytest.mark.skipif(
    not shutil.which("hunspell"), reason="the hunspell program is not installed"
)
SEEDS = range(40)


@needs_hunspell
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("tame", "stem_marks"), [(False, "N"), (True, "NF")])
def test_hunspell_accepts_every_form_and_stem(pair, seed, tame, stem_marks):
    """One way only: a form of both a forbidden stem and a sound one may pass the program."""
    path = pair(*random_pair(seed, tame=tame, stem_marks=stem_marks))
    ours = {*expanded(path).texts, *checked_stems(path).texts}
    assert accepted(path, ours) == ours


@needs_hunspell
@pytest.mark.parametrize("seed", SEEDS)
def test_the_forms_are_all_that_hunspell_accepts(pair, seed):
    path = pair(*random_pair(seed, tame=True))
    ours = set(expanded(path).texts)
    assert accepted(path, {*SPELLINGS, *ours}) == ours
