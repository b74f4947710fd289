"""Flags that design and tuning share: whole numbers, and those such as `--minimum Q=1`."""

import re

import click

from litera.cli.options import option
from litera.errors import SettingsError

_MINIMUM = re.compile(r"([^=]+)=(-?[0-9]{1,9})")
MINIMUM_OPTION = option(
    "--minimum", metavar="LETTER=N", multiple=True, help="The same for one letter."
)


def whole_option(settings: type, flag: str, help_text: str) -> click.Option:
    """The help ends in the settings' default, where they have one."""
    default = getattr(settings, flag.removeprefix("--").replace("-", "_"))
    shown = "" if default is None else f"  [default: {default}]"
    return option(flag, type=int, metavar="N", help=help_text + shown)


def minimums_of(given: tuple[str, ...]) -> dict[str, int]:
    return {letter: int(count) for letter, count in matches("--minimum", given, _MINIMUM, "Q=1")}


def matches(
    flag: str, given: tuple[str, ...], pattern: re.Pattern[str], example: str
) -> list[tuple[str, ...]]:
    found = []
    for item in " ".join(given).replace(",", " ").split():
        if (match := pattern.fullmatch(item)) is None:
            raise malformed(flag, example, item)
        found.append(match.groups(""))
    return found


def malformed(flag: str, example: str, given: str) -> SettingsError:
    return SettingsError(
        "bag_flag_malformed",
        "{flag} looks like {example}, not {given!r:.40}.",
        flag=flag,
        example=example,
        given=given,
    )
