from pathlib import Path

import pytest

from tests.released.surface import breaks, surface

SNAPSHOTS = sorted(Path(__file__).parent.glob("*.txt"))


def test_every_release_keeps_working():
    released = [line for path in SNAPSHOTS for line in path.read_text("utf-8").splitlines()]
    assert len(released) > 500
    assert list(breaks(released, surface())) == []


@pytest.mark.parametrize(
    ("now", "found"),
    [
        ("f: a b? c? | d? e?", []),
        ("f: a? b? d? |", []),
        ("g: a b? | d?", ["f is gone"]),
        ("f: a | b? d?", ["f takes its arguments in another order"]),
        ("f: a b? |", ["f lost d"]),
        ("f: a b | d? e", ["f now requires b", "f now requires e"]),
    ],
)
def test_what_counts_as_a_break(now, found):
    assert list(breaks(["f: a b? | d?"], [now])) == found
