"""The stated limits on any input file."""

from litera.errors import LimitError

MAX_TEXT_BYTES = 256 * 2**20
MAX_ENTRIES = 10_000_000
MAX_JSON_DEPTH = 64


def check_size(name: str, size: int) -> None:
    if size > MAX_TEXT_BYTES:
        raise LimitError(f"{name} is over the limit of {MAX_TEXT_BYTES >> 20} MB of unpacked text.")


def check_entries(name: str, count: int) -> None:
    if count > MAX_ENTRIES:
        raise LimitError(f"{name} is over the limit of {MAX_ENTRIES / 1e6:g} million entries.")
