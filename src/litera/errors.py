"""Everything that Litera raises on purpose."""

from collections.abc import Mapping
from copy import copy
from functools import cached_property
from typing import Any, Self

from litera.messages import SETTING, Message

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
    """The base of all of Litera's errors. As a string, it is a sentence for the user.

    `code` is a stable name for what went wrong, and `details` holds the sentence's values, with
    "field" where a setting is at fault. Given a code and a sentence, it is made as a `Message`
    is; other arguments are those of any exception.
    """

    def __init__(self, *args: object, **details: object) -> None:
        match args:
            case [str(code), str(template)] if details or template.endswith((".", "?")):
                args = (Message(code, template, **details),) if code.isidentifier() else args
        super().__init__(*args)

    @cached_property
    def message(self) -> Message:
        told = self.args[0] if len(self.args) == 1 else None
        return told if isinstance(told, Message) else Message("error", "{text}", text=str(self))

    @cached_property
    def code(self) -> str:
        return self.message.code

    @cached_property
    def details(self) -> Mapping[str, Any]:
        return self.message.details

    def at(self, where: str) -> Self:
        """The same error, about a place such as a line of a file."""
        placed, message = copy(self), self.message.at(where)
        placed.args, placed.message = (message,), message
        placed.details = {**self.details, **message.details}
        return placed


class InputError(LiteraError, ValueError):
    """A file, word or position cannot be used."""


class SettingsError(InputError):
    """A setting is out of range, or contradicts another."""

    @cached_property
    def details(self) -> Mapping[str, Any]:
        # Unless told otherwise, the setting at fault is the first that the sentence names.
        details, named = self.message.details, SETTING.search(self.message.template)
        return {**({"field": named[1].format_map(details)} if named else {}), **details}


class LimitError(InputError):
    """The input is over one of the stated limits."""


class OutputError(LiteraError):
    """A file cannot be written. Whatever was there before is unchanged."""


class MissingExtraError(LiteraError):
    """An optional part of Litera is not installed."""

    @classmethod
    def needed_for(cls, feature: str, extra: str) -> "MissingExtraError":
        return MissingExtraError(
            "missing_extra",
            '{feature} needs the "{extra}" extra: pip install ".[{extra}]" in a checkout.',
            feature=feature,
            extra=extra,
        )


class WorkerError(LiteraError):
    """A cluster or a worker process cannot be reached, or was lost."""


class NoResultError(LiteraError):
    """A sound request has no result."""


class TimeLimitError(LiteraError):
    """The time limit came before the work was done."""


class CancelledError(LiteraError):
    """The caller cancelled the work."""
