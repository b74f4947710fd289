"""How often each language uses its letters, for telling encodings and languages apart."""

import math
import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_LOG_FOREIGN_LETTER = math.log(1e-5)


@cache
def letter_log_shares() -> Mapping[str, Mapping[str, float]]:
    """By language, then by lower-case letter."""
    table = Path(__file__).with_name("letter_shares.toml").read_text(encoding="utf-8")
    return {
        lang: {
            letter: math.log(int(count) / 10_000)
            for letter, count in re.findall(r"(\w)(\d+)", shares)
        }
        for lang, shares in tomllib.loads(table).items()
    }


def log_share(lang: str, letter: str) -> float:
    return letter_log_shares()[lang].get(letter.lower()[0], _LOG_FOREIGN_LETTER)
