"""Output that is written whole or not at all."""

import errno
import glob
import os
import platform
import shutil
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from litera.errors import OutputError, SettingsError
from litera.messages import caption

PathLike = str | os.PathLike[str]

_MOST_LINKS = 8
_ANY_WRITE = 0o222


@contextmanager
def whole_file(path: PathLike) -> Iterator[BinaryIO]:
    """A stream whose content replaces the file only if the block ends without an error."""
    with _explained(path):
        if is_stream(path):
            # Opened again by its name, a file that a shell appends to would lose what it holds.
            number = _descriptor_at(file := Path(path))
            with file.open("wb") if number is None else os.fdopen(os.dup(number), "wb") as stream:
                yield stream
            return
        _check_replaceable(path)
        target = Path(os.path.realpath(path))
        with _draft_of(target) as draft:
            with draft.open("xb") as stream:
                yield stream
                stream.flush()
                os.fsync(stream.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)


def write_whole(path: PathLike, content: str | bytes) -> None:
    """Text is written as UTF-8."""
    with whole_file(path) as stream:
        stream.write(_as_bytes(content))


def write_folder(path: PathLike, files: Iterable[tuple[str, str | bytes]]) -> None:
    """Named files into a folder, which gets none until all are written. Its others stay."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_dir():
        raise unwritable(path, caption("it is a file, not a folder"))
    with _explained(path):
        target.parent.mkdir(parents=True, exist_ok=True)
        with _draft_of(target / "files" if target.exists() else target) as draft:
            draft.mkdir()
            for name, content in files:
                (draft / name).write_bytes(_as_bytes(content))
            if not target.exists():
                draft.rename(target)
                return
            for file in draft.iterdir():
                _check_replaceable(Path(path, file.name))
            for file in draft.iterdir():
                file.replace(target / file.name)


def check_writable(path: PathLike) -> None:
    """Lets long work fail before it starts, rather than when it has its result."""
    with _explained(path):
        if not is_stream(path):
            _check_replaceable(path)
            with _draft_of(Path(os.path.realpath(path))) as draft:
                draft.touch()


def is_stream(path: PathLike) -> bool:
    """A device, a pipe or an open file such as /dev/stdout, which is written and not replaced."""
    file = Path(path)
    is_special = file.exists() and not file.is_file() and not file.is_dir()
    return is_special or _descriptor_at(file) is not None


def is_standard_output(path: PathLike) -> bool:
    return _descriptor_at(Path(path)) == 1


def format_suffix(path: PathLike, of_stream: str = ".json") -> str:
    """In lower case. A name such as /dev/stdout cannot be given one, and takes `of_stream`."""
    return Path(path).suffix.lower() or (of_stream if is_stream(path) else "")


def is_same_file(first: PathLike, second: PathLike) -> bool:
    """Whether writing one would replace the other or run into it, whether or not they exist yet."""
    numbers = _descriptor_at(Path(first)), _descriptor_at(Path(second))
    if None not in numbers:
        return numbers[0] == numbers[1]
    with suppress(OSError):
        return Path(first).samefile(second) and not Path(first).is_char_device()
    return Path(os.path.realpath(first)) == Path(os.path.realpath(second))


def check_not_input(output: PathLike, *sources: object) -> None:
    """An output in the place of an input would be the end of that file."""
    for source in sources:
        with suppress(OSError):
            if (
                isinstance(source, str | os.PathLike)
                and Path(source).is_file()
                and Path(output).samefile(source)
            ):
                raise SettingsError(
                    "output_is_input",
                    "{name} is also the input: write to another file.",
                    name=output,
                )


def _descriptor_at(path: Path) -> int | None:
    """The number of the open file that a name such as /dev/stdout or /dev/fd/63 stands for."""
    for _ in range(_MOST_LINKS):
        if path.name.isdecimal() and os.path.realpath(path.parent) == os.path.realpath("/dev/fd"):
            return int(path.name)
        if not path.is_symlink():
            break
        path = path.parent / path.readlink()
    return None


def _check_replaceable(path: PathLike) -> None:
    """Replacing a file needs only its folder's permission, so the file's own is asked here."""
    file = Path(path)
    if file.is_dir():
        raise unwritable(path, os.strerror(errno.EISDIR))
    if file.exists() and not (file.stat().st_mode & _ANY_WRITE and os.access(file, os.W_OK)):
        raise unwritable(path, caption("it is read-only"))


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode(errors="replace") if isinstance(content, str) else content


@contextmanager
def _draft_of(target: Path) -> Iterator[Path]:
    """In a hidden folder beside the target, whose name says what machine and process owns it."""
    from tempfile import TemporaryDirectory

    stem = f".{target.name[:40]}.{zlib.crc32(os.fsencode(platform.node())):08x}"
    for left in target.parent.glob(f"{glob.escape(stem)}.*.part"):
        if _has_ended(left.name[len(stem) :].split(".")[1]):
            shutil.rmtree(left, ignore_errors=True)
    prefix = f"{stem}.{os.getpid()}."
    with TemporaryDirectory(".part", prefix, target.parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder, "draft")


def _has_ended(process_id: str) -> bool:
    """A process that was killed could not remove its draft, which may be large."""
    if os.name != "posix":
        return False
    try:
        os.kill(int(process_id), 0)  # Signal 0 only asks.
    except (OSError, ValueError, OverflowError) as error:
        return isinstance(error, ProcessLookupError)
    return False


def unwritable(path: PathLike, cause: str | None) -> OutputError:
    return OutputError("cannot_write", "Cannot write {name}: {cause}.", name=path, cause=cause)


@contextmanager
def _explained(path: PathLike) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except FileNotFoundError:
        raise unwritable(path, caption("its folder does not exist")) from None
    except OSError as error:
        raise unwritable(path, error.strerror) from None
