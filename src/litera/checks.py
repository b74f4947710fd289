"""Settings are checked against their type annotations, as soon as they are given."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, fields
from numbers import Integral, Real
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Self, Union, cast, get_args, get_origin

from litera.errors import SettingsError
from litera.messages import Message, caption


@dataclass(frozen=True)
class Between:
    """The range of a number, both ends included: `Annotated[int, Between(1, 8)]`."""

    least: float
    most: float


@dataclass(frozen=True, kw_only=True)
class Checked:
    """The base of all settings. Rules that join two fields go in a subclass's `__post_init__`."""

    def __post_init__(self) -> None:
        for field in fields(self):
            if (value := getattr(self, field.name)) is not field.default:
                object.__setattr__(self, field.name, check(field.name, value, field.type))

    @classmethod
    def or_default(cls, given: object, name: str = "settings") -> Self:
        """A call's argument of this kind, or the defaults for None."""
        return cls() if given is None else cast(Self, check(name, given, cls))


def check(name: str, value: Any, kind: Any) -> Any:
    """The value, if it fits the annotation; NumPy's integers become Python's.

    `name` is the setting's, or a caption for a value that is no setting. An annotation in quotes
    is not checked. Raises `SettingsError`.
    """
    if type(value) is kind:
        return value
    origin, parts = get_origin(kind) or kind, get_args(kind)
    if origin in (Union, UnionType):
        return _check_any(name, value, parts)
    if origin is Annotated:
        return _check_range(name, value, *parts)
    if origin is Literal:
        check_choice(name, value, parts)
    elif origin in (tuple, Sequence):
        _check_items(name, value, parts, is_fixed=origin is tuple and parts[-1] is not ...)
    elif not _is_kind(value, origin):
        raise _wrong_kind(name, value, [origin])
    elif origin is Mapping:
        for pair in value.items():
            _check_items(name, pair, parts, is_fixed=True)
    return int(value) if origin is int else value


def check_whole(name: str, value: object, least: int, most: int) -> None:
    _check_range(name, value, int, Between(least, most))


def check_choice(name: str, value: object, choices: Collection[object]) -> None:
    if value not in list(choices):
        raise SettingsError(
            "not_a_choice",
            "{subject} is one of {choices}, not {value}.",
            choices=choices,
            **_fault(name, value),
        )


def _check_any(name: str, value: object, kinds: Sequence[Any]) -> Any:
    is_choice = any(get_origin(kind) is Literal for kind in kinds)
    if NoneType in kinds and (value is None or (is_choice and value == "")):
        return None
    kinds = [kind for kind in kinds if kind is not NoneType]
    if len(kinds) == 1:
        return check(name, value, kinds[0])
    for kind in kinds:
        with suppress(SettingsError):
            return check(name, value, kind)
    raise _wrong_kind(name, value, kinds)


def _check_range(name: str, value: Any, kind: type, limits: Between) -> Any:
    if _is_kind(value, kind) and limits.least <= value <= limits.most:
        return int(value) if kind is int else value
    details = {**vars(limits), **_fault(name, value)}
    if kind is int:
        raise SettingsError(
            "not_a_whole_number_in_range",
            "{subject} is a whole number from {least:,} to {most:,}, not {value}.",
            **details,
        )
    raise SettingsError(
        "not_a_number_in_range",
        "{subject} is a number from {least:,} to {most:,}, not {value}.",
        **details,
    )


def _check_items(name: str, items: Any, kinds: Sequence[Any], *, is_fixed: bool) -> None:
    # A lone string would be taken letter by letter.
    if isinstance(items, str) or not isinstance(items, Collection):
        raise SettingsError(
            "not_a_list", "{subject} takes a list, not {value}.", **_fault(name, items)
        )
    if is_fixed and len(items) != len(kinds):
        raise SettingsError(
            "wrong_length",
            "{subject} takes {count:# value|# values} together, not {value}.",
            count=len(kinds),
            **_fault(name, items),
        )
    for place, item in enumerate(items):
        check(name, item, kinds[place * is_fixed])


def _is_kind(value: object, kind: Any) -> bool:
    if kind in (int, float):
        return isinstance(value, Integral if kind is int else Real) and not isinstance(value, bool)
    if kind is bool:
        return not isinstance(value, str)
    if kind is Callable:
        return callable(value)
    return kind is Any or not isinstance(kind, type) or isinstance(value, kind)


def _wrong_kind(name: str, value: object, kinds: Sequence[Any]) -> SettingsError:
    return SettingsError(
        "wrong_type",
        "{subject} takes a value of the type {types:or}, not {value}.",
        types=[getattr(kind, "__name__", kind) for kind in kinds],
        **_fault(name, value),
    )


def _fault(name: str, value: object) -> dict[str, object]:
    shown = value if type(value) in (int, float) else f"{value!r:.40}"
    if isinstance(name, Message):
        return {"subject": name, "value": shown}
    return {"subject": caption("`{field}`", field=name), "value": shown, "field": name}
