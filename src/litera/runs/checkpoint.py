"""A log of finished shards, from which a run that was killed goes on.

The file is one line of JSON, which says what run it belongs to and with what edition of the
built-in lists, and then a record a shard: the length and CRC-32 of its content, and the content,
zlib over MessagePack. A record that was cut or damaged is dropped with all after it, and those
shards run again.
"""

import io
import json
import os
import struct
import sys
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, TypeVar

from litera.errors import InputError, OutputError
from litera.files import check_format, write_whole
from litera.files.source import unreadable
from litera.files.writing import is_stream, unwritable
from litera.messages import caption

Result = TypeVar("Result")

FORMAT = 1
LISTS_EDITION = 2
"""Goes up with each release that changes a built-in list's words: see `words.editions`."""
_KIND = "litera checkpoint"
_RECORD_HEAD = struct.Struct("<QI")
_MAX_HEADER_BYTES = 2**24
# Every record reaches the system at once, which survives a kill; this bounds a power cut's loss.
_SYNC_SECONDS = 2
_ARRAY = 1


class Checkpoint:
    """Starts the file, or makes sure that the one there is of the same run."""

    def __init__(self, path: str | os.PathLike[str], identity: Mapping[str, object]) -> None:
        self._path = Path(path)
        identity = json.loads(json.dumps(identity))
        if (saved := saved_identity(path)) is None:
            header = {"format": FORMAT, "kind": _KIND, "lists": LISTS_EDITION, "run": identity}
            write_whole(path, json.dumps(header) + "\n")
        elif saved != identity:
            raise InputError(
                "other_checkpoint",
                "{name} is the checkpoint of another run, which differs in: {differences}. "
                "Repeat that command, or name a new file.",
                name=path,
                differences=_differences(saved, identity),
                field="checkpoint",
            )
        self._offset: int | None = None

    @contextmanager
    def opened(self) -> Iterator["ShardLog"]:
        """The log, at the place where the last such block left it."""
        try:
            stream = self._path.open("r+b")
        except OSError as error:
            raise unwritable(self._path, error.strerror) from None
        try:
            _lock(stream, self._path)
            stream.readline() if self._offset is None else stream.seek(self._offset)
            yield ShardLog(stream, self._path)
        finally:
            self._offset = stream.tell()
            stream.raw.close()  # Each record was flushed, or its error was raised.


class ShardLog:
    def __init__(self, stream: BinaryIO, path: Path) -> None:
        self._stream, self._path = stream, path
        self._synced = time.monotonic()

    def replay(self) -> Iterator[Any]:
        """The results that are there. After the last, the log is ready for more."""
        size = os.fstat(self._stream.fileno()).st_size
        while (start := self._stream.tell()) + _RECORD_HEAD.size <= size:
            length, checksum = _RECORD_HEAD.unpack(self._stream.read(_RECORD_HEAD.size))
            content = self._stream.read(min(length, size - start))
            if not 0 < length == len(content) or zlib.crc32(content) != checksum:
                break
            yield _unpack(zlib.decompress(content))
        self._stream.seek(start)
        self._stream.truncate()

    def append(self, result: Result) -> Result:
        """Returns the result as a replay would, so that a resumed run sees the same."""
        packed = _pack(result)
        content = zlib.compress(packed, level=1)
        try:
            self._stream.write(_RECORD_HEAD.pack(len(content), zlib.crc32(content)) + content)
            self._stream.flush()
            if time.monotonic() > self._synced + _SYNC_SECONDS:
                os.fsync(self._stream.fileno())
                self._synced = time.monotonic()
        except OSError as error:
            raise OutputError(
                "cannot_write_checkpoint",
                "Cannot write {name}: {cause}. What it holds is still good.",
                name=self._path,
                cause=error.strerror,
            ) from None
        replayed: Result = _unpack(packed)
        return replayed


def saved_identity(path: str | os.PathLike[str]) -> dict[str, Any] | None:
    """What a checkpoint says of its run; None where the file is missing or empty."""
    return _header(path).get("run")


def saved_edition(path: str | os.PathLike[str]) -> int:
    """That of the lists with which a checkpoint goes on. The first edition's do not name it."""
    header = _header(path)
    saved = header.get("lists", 1)
    return int(saved) if header and saved in range(1, LISTS_EDITION) else LISTS_EDITION


def _header(path: str | os.PathLike[str]) -> dict[str, Any]:
    try:
        if is_stream(path):
            raise unwritable(path, caption("a checkpoint must be an ordinary file"))
        with Path(path).open("rb") as stream:
            line = stream.readline(_MAX_HEADER_BYTES)
        if not line:
            return {}
        header = json.loads(line)
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise unreadable(path, error) from None
    except (ValueError, RecursionError):
        header = None
    if isinstance(header, dict) and header.get("kind") == _KIND and line.endswith(b"\n"):
        check_format(header, FORMAT, os.fspath(path))
        if isinstance(header.get("run"), dict):
            return header
    raise InputError(
        "not_a_checkpoint",
        "{name} is not a checkpoint, and is left as it is: name a new file.",
        name=path,
    )


def _differences(saved: Mapping[str, Any], given: Mapping[str, Any]) -> Iterator[str]:
    for key in {**saved, **given}:
        old, new = saved.get(key), given.get(key)
        if isinstance(old, dict) and isinstance(new, dict):
            yield from _differences(old, new)
        elif old != new:
            # Some runs have stored a setting under its flag.
            yield caption("`{field}`", field=key[2:].replace("-", "_")) if key[:1] == "-" else key


def _lock(stream: BinaryIO, path: Path) -> None:
    """The system frees the lock when the process ends, however it ends."""
    if sys.platform == "win32":
        return
    import fcntl

    try:
        fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise InputError(
            "checkpoint_in_use", "{name} is in use by another run.", name=path
        ) from None
    except OSError:
        pass  # Some network file systems have no locks.


def _pack(result: object) -> bytes:
    import msgpack

    def pack_array(array: Any) -> Any:
        import numpy as np

        np.save(content := io.BytesIO(), array, allow_pickle=False)
        return msgpack.ExtType(_ARRAY, content.getvalue())

    return bytes(msgpack.packb(result, default=pack_array))


def _unpack(packed: bytes) -> Any:
    import msgpack

    def unpack_array(code: int, content: bytes) -> Any:
        import numpy as np

        return np.load(io.BytesIO(content), allow_pickle=False)[()]

    return msgpack.unpackb(packed, use_list=False, strict_map_key=False, ext_hook=unpack_array)
