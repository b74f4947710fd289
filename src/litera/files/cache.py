"""Derived data, keyed by content. It rebuilds itself, and is never the only copy of anything."""

import hashlib
import os
import pickle
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from litera.errors import MissingExtraError, OutputError
from litera.files.writing import write_whole

Value = TypeVar("Value")

# Each edit of a user's list leaves an entry behind, so the least recently used ones go.
MAX_CACHE_BYTES = 2 * 2**30
_PACKAGE = Path(__file__).parent.parent


def cache_folder() -> Path:
    """`LITERA_CACHE_DIR`, or the platform's folder for caches."""
    if folder := os.environ.get("LITERA_CACHE_DIR"):
        return Path(folder)
    from platformdirs import user_cache_path

    return user_cache_path("litera", appauthor=False)


def cached_bytes(kind: str, key: Iterable[object], build: Callable[[], bytes]) -> bytes:
    """What `build` returns, from the cache where it is there and whole.

    `key` is everything that the result depends on; `code_digest` stands for the code. A cache
    that is damaged, full or read-only costs time and nothing else.
    """
    digest = hashlib.sha256()
    for part in key:
        digest.update(
            hashlib.sha256(part if isinstance(part, bytes) else ascii(part).encode()).digest()
        )
    path = cache_folder() / f"{kind}-{digest.hexdigest()[:32]}.cache"
    with suppress(OSError):
        # A buffer would be joined to the rest of the file, which holds it in memory twice.
        with path.open("rb", buffering=0) as stream:
            checksum, content = stream.read(4), stream.read()
        if checksum == _checksum(path, content):
            with suppress(OSError):
                os.utime(path)
            return content
    content = build()
    with suppress(OSError, OutputError):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, _checksum(path, content) + content)
        _prune(path.parent)
    return content


def cached(kind: str, key: Iterable[object], build: Callable[[], Value]) -> Value:
    """`cached_bytes` for anything that pickles."""
    key = [*key, code_digest("messages.py")]
    value: Value = pickle.loads(cached_bytes(kind, key, lambda: pickle.dumps(build())))
    return value


@cache
def code_digest(*patterns: str) -> str:
    """For a key: the package's own files that match, as in `code_digest("words/*.py")`."""
    digest = hashlib.sha256()
    for pattern in patterns:
        paths = sorted(_PACKAGE.glob(pattern))
        if not paths:
            raise FileNotFoundError(f"No file of the package matches {pattern}.")
        for path in paths:
            digest.update(path.read_bytes())
    return digest.hexdigest()


def package_folder(name: str) -> Path:
    """Where a dependency is installed, found without importing it."""
    spec = find_spec(name)
    if spec is None or spec.origin is None:
        raise MissingExtraError(
            "missing_package", "The package {name} is missing: install Litera again.", name=name
        )
    return Path(spec.origin).parent


@cache
def package_stamp(name: str) -> str:
    """For a key: a dependency's version, many times faster than `importlib.metadata` gives it."""
    found = package_folder(name).parent.glob(f"{name}-*-info")
    return " ".join([name, *sorted(path.name for path in found)])


def _checksum(path: Path, content: bytes) -> bytes:
    return zlib.crc32(content, zlib.crc32(path.name.encode())).to_bytes(4)


def _prune(folder: Path) -> None:
    entries = [(path.stat(), path) for path in folder.glob(f"*-{'[0-9a-f]' * 32}.cache")]
    size = 0
    for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
        size += status.st_size
        if size > MAX_CACHE_BYTES:
            path.unlink()
