"""Flags that say something of single letters, such as `--minimum Q=1`."""

import re

from litera.errors import SettingsError

_MINIMUM = re.compile(r"([^=]+)=(-?[0-9]{1,9})")


def minimums_of(given: tuple[str, ...]) -> dict[str, int]:
    return {letter: int(count) for letter, count in matches("--minimum", given, _MINIMUM, "Q=1")}


def matches(
    flag: str, given: tuple[str, ...], pattern: re.Pattern[str], example: str
) -> list[tuple[str, ...]]:
    found = []
    for item in " ".join(given).replace(",", " ").split():
        if (match := pattern.fullmatch(item)) is None:
            raise SettingsError(f"{flag} looks like {example}, not {item!r:.40}.")
        found.append(match.groups(""))
    return found
