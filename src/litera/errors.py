"""Everything that Litera raises on purpose."""

from collections.abc import Mapping
from copy import copy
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
    "field" where a setting is at fault. It is made as a `Message` is, or from any one string.
    """

    def __init__(self, code: object = "", template: str = "", /, **details: object) -> None:
        if template:
            self._tell(Message(str(code), template, **details))
        else:
            self._tell(code if isinstance(code, Message) else Message("error", "{text}", text=code))

    def at(self, where: str) -> Self:
        """The same error, about a place such as a line of a file."""
        placed = copy(self)
        placed._tell(self.message.at(where))
        return placed

    def _tell(self, message: Message) -> None:
        self.args, self.message, self.code = (message,), message, message.code
        self.details: Mapping[str, Any] = message.details


class InputError(LiteraError, ValueError):
    """A file, word or position cannot be used."""


class SettingsError(InputError):
    """A setting is out of range, or contradicts another."""

    def _tell(self, message: Message) -> None:
        super()._tell(message)
        # Unless told otherwise, the setting at fault is the first that the sentence names.
        if "field" not in self.details and (named := SETTING.search(message.template)):
            self.details = {**self.details, "field": named[1].format_map(self.details)}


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
