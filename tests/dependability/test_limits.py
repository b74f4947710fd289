"""Each stated limit on a file refuses before it takes the memory that it protects."""

import gzip
import sys
import zipfile

import pytest

from tests.dependability.processes import finished

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")

MEGABYTE = 2**20


def one_gigabyte():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))


def packed(piece, times, head=b""):
    """Members of a gzip file are read as one text, so a huge text is quick to make."""
    return gzip.compress(head) + gzip.compress(piece) * times


def zipped(path, name, piece, times):
    with (
        zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open(name, "w") as member,
    ):
        for _ in range(times):
            member.write(piece)


def refusal(*command):
    code, _, errors = finished(*command, preexec_fn=one_gigabyte)
    assert code == 2, errors
    return errors


READERS = {
    "list": ("words", "list", "--words"),
    "stats": ("wheel", "generate", "--stats"),
    "pack": ("wheel", "audit"),
    "curve": ("wheel", "plan", "--curve"),
    "bag": ("bag", "show"),
    "frequencies": ("bag", "design", "--frequencies"),
    "rules": ("bag", "simulate", "--bag", "erudit", "--rules"),
    "positions": ("bag", "moves", "--positions"),
}


@pytest.mark.parametrize("kind", READERS)
def test_text_that_unpacks_to_gigabytes(kind, tmp_path):
    (path := tmp_path / "huge.gz").write_bytes(packed(b"stone\n" * MEGABYTE, 500))
    assert "256 MB" in refusal(*READERS[kind], path)


def test_a_plain_file_of_gigabytes(tmp_path):
    with (path := tmp_path / "huge.txt").open("wb") as stream:
        stream.write(b"stone\n" * MEGABYTE)
        stream.truncate(3 * 2**30)
    assert "256 MB" in refusal(*READERS["list"], path)


@pytest.mark.parametrize(
    ("name", "member"), [("list.zip", "list.txt"), ("list.xlsx", "xl/workbook.xml")]
)
def test_an_archive_over_the_limit(name, member, tmp_path):
    zipped(tmp_path / name, member, b"a" * MEGABYTE, 257)
    assert "256 MB" in refusal(*READERS["list"], tmp_path / name)


@pytest.mark.parametrize(
    ("name", "head", "entry"),
    [
        ("lines.txt.gz", b"", b"ab\n"),
        ("table.csv.gz", b"word,count\n", b"ab,1\n"),
        ("one-line.txt.gz", b"", b"ab "),
        ("one-row.csv.gz", b"", b"ab,"),
        ("array.json.gz", b"[", b'"ab",'),
    ],
)
def test_too_many_entries(name, head, entry, tmp_path):
    (tmp_path / name).write_bytes(packed(entry * MEGABYTE, 20, head))
    assert "10 million" in refusal(*READERS["list"], tmp_path / name)


@pytest.mark.parametrize("kind", ["list", "pack", "bag"])
def test_text_with_no_separator(kind, litera, tmp_path):
    (path := tmp_path / "line.gz").write_bytes(packed(b"a" * MEGABYTE, 20))
    assert "20 million characters" in litera(*READERS[kind], path, code=2).err


@pytest.mark.parametrize("form", ["{}", '{{"board": ["{}"], "rack": "A"}}'])
def test_a_line_too_long_for_a_board(form, litera, tmp_path):
    (path := tmp_path / "board.txt").write_text(form.format("a" * MEGABYTE))
    errors = litera("bag", "moves", "--board", path, "--rack", "A", code=2).err
    assert "100,000 characters" in errors


@pytest.mark.parametrize("kind", ["list", "pack", "bag", "positions"])
def test_json_nested_too_deep(kind, tmp_path):
    (path := tmp_path / "deep.json").write_text('{"a": ' * 100_000 + "1" + "}" * 100_000)
    assert "64 deep" in refusal(*READERS[kind], path)


@pytest.mark.parametrize(
    ("flags", "limit"),
    [
        (("--max-letters", 10**9), "12"),
        (("--max-rows", 10**9), "16"),
        (("--alphabet", "".join(map(chr, range(0x4E00, 0x4E41))), "--words", "@en"), "64"),
    ],
)
def test_settings_over_their_limit(flags, limit):
    assert limit in refusal("wheel", "generate", "--seed", 0, *flags)
