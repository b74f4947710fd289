"""How long work reports on itself. The library never prints."""

from collections.abc import Callable

Progress = Callable[[str, float, float], None]
"""Called with a stage's name, the work done, and the stage's whole work."""


def no_progress(stage: str, done: float, total: float) -> None:
    """The default `Progress`: nobody is watching."""
