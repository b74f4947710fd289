"""The `litera` command: finds the subcommands, and turns errors into exit codes."""

import errno
import gc
import importlib
import io
import os
import pkgutil
import sys
from types import ModuleType
from typing import Any

import click

import litera.cli
from litera import __version__
from litera.cli.console import note, progress_bar, say
from litera.errors import CancelledError, LiteraError, NoResultError, TimeLimitError

_EXIT_CODES = {NoResultError: 1, TimeLimitError: 3, CancelledError: 130}
_BAD_INPUT, _INTERRUPTED = 2, 130
_OBJECTS_A_COLLECTION = 20_000


class ModuleGroup(click.Group):
    """A package's subpackages and its modules that define `command`, imported only when used."""

    def __init__(self, package: ModuleType, **settings: Any) -> None:
        super().__init__(**{"help": package.__doc__, **settings})
        self._package = package
        self._names = sorted({module.name for module in pkgutil.iter_modules(package.__path__)})

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for name in self._names if self.get_command(ctx, name)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self._names or cmd_name.startswith("_"):
            return None
        module = importlib.import_module(f"{self._package.__name__}.{cmd_name}")
        if hasattr(module, "__path__"):
            return ModuleGroup(module, name=cmd_name)
        command: click.Command | None = getattr(module, "command", None)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        # Caught here, since click would end a closed pipe with code 1.
        try:
            result = super().invoke(ctx)
            sys.stdout.flush()
        except BrokenPipeError:
            _drop_output()
            ctx.exit(0)
        return result


def run(args: list[str] | None = None) -> int:
    """Run a command line and return its exit code."""
    root = ModuleGroup(
        litera.cli,
        help="A toolkit for word-game makers: letter-wheel crosswords, tile bags, pangrams "
        "and anagrams.",
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    click.version_option(__version__, prog_name="litera", message="%(prog)s %(version)s")(root)
    try:
        # On Windows click would take a rack such as ston? for a pattern of file names.
        code = root.main(args, "litera", standalone_mode=False, windows_expand_args=False)
    except click.ClickException as error:
        error.show()
        return _BAD_INPUT
    except (click.Abort, KeyboardInterrupt):
        return _fail("Interrupted.", _INTERRUPTED)
    except LiteraError as error:
        codes = (code for kind, code in _EXIT_CODES.items() if isinstance(error, kind))
        return _fail(say(error.message), next(codes, _BAD_INPUT))
    except MemoryError:
        return _fail("There is not enough memory for this input.", _BAD_INPUT)
    except OSError as error:
        _drop_output()
        if error.errno == errno.EBADF and not error.filename:
            return _fail("Standard output is closed.", _BAD_INPUT)
        return _fail(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.", _BAD_INPUT)
    finally:
        progress_bar.clear()
    return code if isinstance(code, int) else 0


def main() -> None:
    _fill_closed_streams()
    # JSON and word lists are UTF-8 whatever the locale is.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # NumPy's thread pool costs start-up time and memory, and nothing here needs it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many objects and no garbage, and at the exit none is worth looking for.
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    code = run()
    gc.freeze()
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    sys.exit(code)


def _fail(message: str, code: int) -> int:
    note(f"Error: {message}" if code == _BAD_INPUT else message)
    return code


def _fill_closed_streams() -> None:
    """No file may get a closed stream's number. Notes are dropped; a result cannot be written."""
    if sys.stdin is None:
        os.open(os.devnull, os.O_RDONLY)
    for name, access in (("stdout", os.O_RDONLY), ("stderr", os.O_WRONLY)):
        if getattr(sys, name) is None:
            stream = os.fdopen(os.open(os.devnull, access), "w")
            vars(sys).update({name: stream, f"__{name}__": stream})


def _drop_output() -> None:
    """Python flushes standard output at exit, which would fail again."""
    if sys.__stdout__ is not None and sys.stdout is sys.__stdout__:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.__stdout__.fileno())
