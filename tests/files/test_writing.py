import csv
import io
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.errors import OutputError
from litera.files import csv_text, whole_file, write_folder, write_whole


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    (path := tmp_path / "pack.jsonl").write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(path) as stream:
        stream.write(b"half")
        raise KeyboardInterrupt
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [("pack.jsonl", "old")]


def test_a_link_and_its_files_mode_are_kept(tmp_path):
    (real := tmp_path / "real").write_text("old")
    real.chmod(0o600)
    (link := tmp_path / "link").symlink_to(real)
    write_whole(link, "new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (
        True,
        "new",
        0o600,
    )


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(OutputError, match="folder does not exist"):
        write_whole(tmp_path / "none" / "a.txt", "text")


def test_a_folder_gets_all_of_its_files_or_none(tmp_path):
    def failing():
        yield "1.svg", "one"
        raise OSError(28, "No space left on device")

    (tmp_path / "mine.txt").write_text("mine")
    with pytest.raises(OutputError, match="No space"):
        write_folder(tmp_path, failing())
    assert [each.name for each in tmp_path.iterdir()] == ["mine.txt"]
    write_folder(tmp_path, [("1.svg", "one")])
    assert sorted(each.name for each in tmp_path.iterdir()) == ["1.svg", "mine.txt"]


@given(st.text('=+-@a ;,"\t\r\n', max_size=6))
def test_no_cell_can_start_a_formula_however_it_is_split(text):
    [[_, cell]] = csv.reader(io.StringIO(csv_text([["x", text]])))
    assert not cell.startswith(("\t", "\r", "\n"))
    assert not any(part.strip().startswith(tuple("=+-@")) for part in re.split("[;\t\n]", cell))
