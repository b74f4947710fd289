import io
import json
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from litera.cli.main import run

settings.register_profile(
    "litera",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("litera")

# Kept between runs, since the built-in lists take seconds to derive, and apart from the user's.
os.environ.setdefault("LITERA_CACHE_DIR", str(Path(__file__).parent.parent / ".litera_cache"))


SLOW_FOLDERS = {"browser", "dependability"}


def pytest_itemcollected(item):
    if item.path.parent.name in SLOW_FOLDERS:
        item.add_marker("slow")


def pytest_runtest_setup(item):
    if item.get_closest_marker("ngrams"):
        pytest.importorskip("pocketsphinx")


@dataclass(frozen=True)
class Output:
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.splitlines()]


@pytest.fixture
def litera(capsys, monkeypatch):
    """Runs a command in this process and checks its exit code."""

    def call(*args, code=0, stdin=b""):
        content = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content)))
        capsys.readouterr()
        returned = run([str(arg) for arg in args])
        output = Output(*capsys.readouterr())
        assert returned == code, output.err
        return output

    return call
