"""The three players of self-play. None of them knows what is in the bag."""

import math
from collections.abc import Sequence
from typing import Literal, get_args

from litera.bag.play.setups import Setup
from litera.errors import SettingsError
from litera.messages import Message, caption
from litera.words.frequency import zipf_of
from litera.words.lexicon import Lexicon

Bot = Literal["greedy", "strong", "casual"]
BOTS: tuple[Bot, ...] = get_args(Bot)

BOT_NAMES: dict[Bot, str] = {
    "greedy": Message("bot_greedy", "greedy"),
    "strong": Message("bot_strong", "strong"),
    "casual": Message("bot_casual", "casual"),
}
BOT_DESCRIPTIONS: dict[Bot, str] = {
    "greedy": caption("plays the top-scoring line"),
    "strong": caption("plays out its 8 best first lines, and weighs the tiles that it keeps"),
    "casual": caption("plays the top-scoring line, but knows only common words"),
}

_FIRST_LINES = 8
_CASUAL_WORDS = 10_000
# What kept tiles are worth, in mean tile values. Chosen by matches against the greedy bot.
_BLANK_WORTH, _COMMONNESS_WORTH, _DUPLICATE_COST = 8.0, 0.5, 2.0
_RAREST = 0.02


def vocabulary(bot: Bot, lexicon: Lexicon) -> Lexicon:
    """The words that the bot knows. The casual one knows the commoner half, up to 10,000."""
    if bot != "casual":
        return lexicon
    zipf = word_commonness(lexicon)
    if zipf is None:
        raise SettingsError(
            "casual_bot_needs_frequencies",
            "The casual bot needs to know which words of {name} are common: give a list with "
            "frequencies, or `lang`.",
            name=lexicon.name,
        )
    ranked = sorted(range(len(lexicon)), key=lambda word: -zipf[word])
    known = ranked[: min(_CASUAL_WORDS, (len(ranked) + 1) // 2)]
    return lexicon.select(word for word in known if zipf[word] > zipf[ranked[-1]])


def word_commonness(lexicon: Lexicon) -> Sequence[float] | None:
    """Zipf values by word; None if nothing tells the words apart."""
    zipf = zipf_of(lexicon)
    return None if zipf is None or len(set(zipf)) < 2 else zipf


def style_terms(bot: Bot, setup: Setup) -> tuple[int, list[int], int]:
    """The arguments of a `native.Style`."""
    letters = len(setup.alphabet)
    if bot != "strong":
        return 1, [0] * (letters + 1), 0
    unit = 100 * setup.bag.points / setup.bag.size
    uses = [setup.lexicon.packed.count(number) for number in range(letters)]
    commonness = (math.log(max(_RAREST, use * letters / max(1, sum(uses)))) for use in uses)
    worths = [*(_COMMONNESS_WORTH * common for common in commonness), _BLANK_WORTH]
    return _FIRST_LINES, [round(unit * worth) for worth in worths], round(unit * _DUPLICATE_COST)
