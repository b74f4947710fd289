"""Runs the examples in the source's docstrings."""

import doctest
import importlib
import inspect
from pathlib import Path

import pytest

from tests.released.surface import public_objects

SOURCE = Path(__file__).parent.parent / "src"
MODULES = [
    ".".join(path.relative_to(SOURCE).with_suffix("").parts).removesuffix(".__init__")
    for path in sorted(SOURCE.rglob("*.py"))
    if ">>>" in path.read_text("utf-8")
]
MARKS = {"litera.pangram.anagrams.of_text": pytest.mark.ngrams}


@pytest.mark.parametrize("name", [pytest.param(n, marks=MARKS.get(n, ())) for n in MODULES])
def test_examples_run(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, tried = doctest.testmod(importlib.import_module(name), optionflags=flags)
    assert (failed, tried > 0) == (0, True)


def test_every_public_function_has_an_example():
    functions = {name: each for name, each in public_objects() if inspect.isfunction(each)}
    assert [name for name, each in functions.items() if ">>>" not in (each.__doc__ or "")] == []
