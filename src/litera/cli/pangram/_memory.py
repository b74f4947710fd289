"""Holding the reading of a list to `--memory`, as the kernels hold a search."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from litera.errors import LimitError
from litera.pangram.settings import MEGABYTE

# Python and the libraries' code.
_TAKEN_AT_START = 48 * MEGABYTE
# A short list is read anyway, so that the search can tell how much it needs.
_LEAST_ROOM = 64 * MEGABYTE


@contextmanager
def reading_within(memory: int) -> Iterator[None]:
    """What a file unpacks to cannot be told beforehand, so the system is asked to refuse more."""
    try:
        with _growing_at_most(max(memory - _TAKEN_AT_START, _LEAST_ROOM)):
            yield
    except MemoryError:
        raise LimitError(
            "pangram_too_little_memory_to_read",
            "`memory` of {given:.4g}MB is too little to read this list. Give more once: "
            "the list is then cached, and takes less.",
            given=memory / MEGABYTE,
            field="memory",
        ) from None


@contextmanager
def _growing_at_most(room: int) -> Iterator[None]:
    if sys.platform != "linux":
        yield
        return
    import resource

    before = soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    with suppress(OSError):
        pages = int(Path("/proc/self/statm").read_text().split()[5])
        most = pages * resource.getpagesize() + room
        if soft == resource.RLIM_INFINITY or most < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (most, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, before)
