"""Editions of the built-in lists, so that a checkpoint outlives a change of their words.

A language keeps the labels of each earlier edition N in labels-N.toml.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, wraps
from typing import ParamSpec, TypeVar

from litera.runs.checkpoint import LISTS_EDITION

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")

_EDITION = ContextVar("edition", default=LISTS_EDITION)


def edition() -> int:
    """That in which lists and labels are being read."""
    return _EDITION.get()


@contextmanager
def in_edition(number: int) -> Iterator[None]:
    token = _EDITION.set(number)
    try:
        yield
    finally:
        _EDITION.reset(token)


def cache_by_edition(function: Callable[Arguments, Value]) -> Callable[Arguments, Value]:
    """`functools.cache` for what stands on the labels."""
    remembered = cache(lambda _, *args, **named: function(*args, **named))
    return wraps(function)(lambda *args, **named: remembered(edition(), *args, **named))
