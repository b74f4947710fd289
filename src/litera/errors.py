"""Everything that Litera raises on purpose. Each message is a sentence meant for the user."""

from collections.abc import Collection

__all__ = [
    "CancelledError",
    "InputError",
    "LimitError",
    "LiteraError",
    "MissingExtraError",
    "NoResultError",
    "OutputError",
    "SettingsError",
    "TimeLimitError",
    "WorkerError",
]


class LiteraError(Exception):
    """The base of all of Litera's errors."""


class InputError(LiteraError, ValueError):
    """A file, word or position cannot be used."""


class SettingsError(InputError):
    """A setting is out of range, or contradicts another."""


class LimitError(InputError):
    """The input is over one of the stated limits."""


class OutputError(LiteraError):
    """A file cannot be written. Whatever was there before is unchanged."""


class MissingExtraError(LiteraError):
    """An optional part of Litera is not installed."""

    @classmethod
    def needed_for(cls, feature: str, extra: str) -> "MissingExtraError":
        return cls(f'{feature} needs the "{extra}" extra: pip install ".[{extra}]" in a checkout.')


class WorkerError(LiteraError):
    """A cluster or a worker process cannot be reached, or was lost."""


class NoResultError(LiteraError):
    """A sound request has no result."""


class TimeLimitError(LiteraError):
    """The time limit came before the work was done."""


class CancelledError(LiteraError):
    """The caller cancelled the work."""


def check_whole(name: str, value: object, least: int, most: int) -> None:
    """Raises `SettingsError` unless a setting is a whole number in this range."""
    if type(value) is not int or not least <= value <= most:
        raise SettingsError(
            f"{name} is a whole number from {least:,} to {most:,}, not {value!r:.40}."
        )


def check_several(**arguments: object) -> None:
    """Raises `SettingsError` for a lone string, which would be taken letter by letter."""
    for name, value in arguments.items():
        if isinstance(value, str):
            raise SettingsError(f"{name} takes a list, such as [{value!r:.40}].")


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    """Raises `SettingsError` unless a setting is one of its choices."""
    if value not in list(choices):
        raise SettingsError(f"{name} is one of {', '.join(map(str, choices))}, not {value!r:.40}.")
