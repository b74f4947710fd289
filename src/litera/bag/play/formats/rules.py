"""Rules as people write them: a preset's name, a TOML file, and KEY=VALUE."""

import difflib
import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import fields, replace
from typing import Any

from litera.bag.play.rules import BOARDS, PREMIUMS, PRESET_RULES, Rules, preset_rules
from litera.bag.presets import means_preset
from litera.bag.settings import several
from litera.errors import InputError, SettingsError
from litera.files import Source, check_format, parse_toml, read_text
from litera.messages import caption

RULES_FORMAT = 1

_KINDS = {rule.name: rule.type for rule in fields(Rules)}
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
# What a word processor or a web page makes of spaces and quotes.
_TYPOGRAPHY = str.maketrans("\u00a0\u202f“”«»", '  """"')
# Python and spreadsheets write True and TRUE, which TOML does not know.
_CAPITAL_SWITCH = re.compile(r"(?<==)[ \t]*(?:True|TRUE|False|FALSE)\b")


def load_rules(source: Source | Rules = "erudit", *, changes: Iterable[str] = ()) -> Rules:
    """A preset or a TOML file, with `changes` such as `"repeats=true"`.

    A file names only the rules in which it differs from its `base`, which is `erudit` by default.

    >>> load_rules("scrabble-en", changes=["rack=8"])
    <Scrabble's rules with rack=8>
    """
    changes = several("changes", changes)
    return _changed(rules_with_base(source)[1], dict(map(_split_change, changes)))


def rules_with_base(source: Source | Rules) -> tuple[str | None, Rules]:
    """The name of the preset that the rules are or stand on, if that is known, and the rules."""
    if isinstance(source, Rules):
        return None, source
    if isinstance(source, str) and means_preset(source, PRESET_RULES):
        return source, preset_rules(source)
    return _read_rules(source)


def rules_toml(rules: Rules) -> str:
    """A file that `load_rules` reads back.

    >>> rules_toml(Rules(rack=8)).splitlines()[:2]
    ['format = 1', 'rack = 8']
    """
    settings = {"format": RULES_FORMAT, **rules.to_json()}
    board = "\n".join(settings.pop("board"))
    lines = "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items())
    return f'{lines}board = """\n{board}\n"""\n'


def _read_rules(source: Source) -> tuple[str, Rules]:
    file = read_text(source)
    text = _CAPITAL_SWITCH.sub(lambda switch: switch[0].lower(), file.text.translate(_TYPOGRAPHY))
    written = _by_key(parse_toml(replace(file, text=text)), file.name)
    if isinstance(table := written.get("rules"), dict):
        del written["rules"]
        written = _by_key({**written, **table}, file.name)
    if not written:
        raise InputError("no_rules_in_file", "{name} names no rules.", name=file.name)
    check_format(written, RULES_FORMAT, file.name)
    written.pop("format", None)
    base = str(written.pop("base", "erudit")).strip().lower()
    try:
        return base, _changed(preset_rules(base), written)
    except SettingsError as error:
        raise error.at(file.name) from None


def _by_key(written: Mapping[str, Any], name: str) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for key, value in written.items():
        if _plain_key(key) in settings:
            raise InputError(
                "rule_given_twice", "{name} gives {key} twice.", name=name, key=_plain_key(key)
            )
        settings[_plain_key(key)] = value
    return settings


def _plain_key(key: str) -> str:
    return re.sub(r"[ -]", "_", key.strip().lower())


def _split_change(change: str) -> tuple[str, str]:
    key, equals, value = change.partition("=")
    if not equals:
        raise SettingsError(
            "bad_rule_change",
            "A rule is given as KEY=VALUE, such as rack=8, not {change!r:.40}.",
            change=change,
        )
    return _plain_key(key), value


def _changed(rules: Rules, settings: Mapping[str, Any]) -> Rules:
    return replace(rules, **{key: _value(key, value) for key, value in settings.items()})


def _value(key: str, written: object) -> Any:
    """What cannot be understood is passed on as it is, for `Rules` to refuse."""
    if key not in _KINDS:
        close = difflib.get_close_matches(key[:40], _KINDS, n=1)
        hint = (
            caption("did you mean {rule}?", rule=close[0])
            if close
            else caption("the rules are {known}.", known=_KINDS)
        )
        raise SettingsError("unknown_rule", "Unknown rule {key!r:.40}: {hint}", key=key, hint=hint)
    if key == "board":
        return _board(written) if isinstance(written, str) else written
    text = str(written).strip().lower()
    if _KINDS[key] is bool:
        return _SWITCHES.get(text, written)
    if key == "blank_cap" and text == "none":
        return 0
    return int(text) if re.fullmatch(r"[-+]?[0-9]{1,18}", text) else written


def _board(written: str) -> tuple[str, ...]:
    if board := BOARDS.get(written.strip().lower()):
        return board
    if re.fullmatch(r"[\w-]+", written) and not set(written) <= PREMIUMS.keys():
        raise SettingsError(
            "unknown_board",
            "Unknown board {written!r:.40}: use {boards}, or rows of squares.",
            written=written,
            boards=BOARDS,
        )
    rows = ("".join(row.split()) for row in re.split(r"[\n/]", written))
    return tuple(filter(None, rows))
