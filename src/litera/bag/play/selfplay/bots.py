"""The players of self-play. None of them can see into the bag."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, get_args

from litera._native import Control
from litera._native import bag as native
from litera.bag.play.kernels import kernel_binary, tile_set, whole, word_index
from litera.bag.play.rules import Rules
from litera.bag.play.setups import Setup
from litera.bag.tileset import Bag
from litera.checks import check_choice, check_whole
from litera.errors import SettingsError
from litera.files import cached_bytes
from litera.messages import Message, caption
from litera.runs import Runner
from litera.words.choice import WordChoice, Words
from litera.words.frequency import zipf_of
from litera.words.lexicon import Lexicon

Bot = Literal["greedy", "strong", "casual", "expert"]
BOTS: tuple[Bot, ...] = get_args(Bot)
Vocabulary = int | Words
"""So many of the list's commonest words, or those that another list has too. None is the bot's."""
MAX_VOCABULARY = 1_000_000_000

BOT_NAMES: dict[Bot, str] = {
    "greedy": Message("bot_greedy", "greedy"),
    "strong": Message("bot_strong", "strong"),
    "casual": Message("bot_casual", "casual"),
    "expert": Message("bot_expert", "expert"),
}
BOT_DESCRIPTIONS: dict[Bot, str] = {
    "greedy": caption("plays the top-scoring line"),
    "strong": caption("plays out its 8 best first lines, and weighs the tiles that it keeps"),
    "casual": caption("plays the top-scoring line, but knows only common words"),
    "expert": caption("has learnt what the tiles that it keeps are worth, and exchanges by choice"),
}

_FIRST_LINES = 8
_CASUAL_WORDS = 10_000
# What kept tiles are worth, in mean tile values. Chosen by matches against the greedy bot.
_BLANK_WORTH, _COMMONNESS_WORTH, _DUPLICATE_COST = 8.0, 0.5, 2.0
_RAREST = 0.02
# The expert's practice. Turns of several lines keep few tiles, so there is less to learn, and it
# plays out only one first line while it learns.
_LEARNING_TURNS, _LEARNING_TURNS_OF_SEVERAL_LINES = 100_000, 30_000


@dataclass(frozen=True)
class Player:
    """A bot with its words. An expert is ready once it is `trained`."""

    bot: Bot
    words: Lexicon
    terms: tuple[int, list[int], int]
    leaves: bytes = b""

    @classmethod
    def of(cls, setup: Setup, bot: Bot, known: Vocabulary = None) -> "Player":
        check_choice("bot", bot, BOTS)
        return cls(bot, vocabulary(bot, setup.lexicon, known), style_terms(bot, setup))

    def style(self, words: Lexicon, rules: Rules) -> native.Style:
        """For a game that is played with `words`."""
        style = native.Style(*self.terms)
        if self.leaves:
            style.value_leaves(self.leaves)
        if self.words.packed != words.packed:
            style.know_only(word_index(self.words.packed, rules))
        return style


def trained(runner: Runner, seated: Sequence[tuple[Player, Setup]]) -> list[Player]:
    """The players, with each expert having learnt its setup's bag, now or in an earlier run."""
    lessons = [_Lesson(p.words, setup.rules, setup.bag) for p, setup in seated]
    wanted = [*{each: 0 for each, (p, _) in zip(lessons, seated, strict=True) if p.bot == "expert"}]
    stage = Message("stage_training_expert", "Training the expert")
    learnt = dict(zip(wanted, runner.map(stage, _learn, wanted), strict=True)) if wanted else {}
    return [
        replace(player, leaves=learnt[lesson]) if player.bot == "expert" else player
        for lesson, (player, _) in zip(lessons, seated, strict=True)
    ]


@dataclass(frozen=True)
class _Lesson:
    known: Lexicon
    rules: Rules
    bag: Bag


def _learn(lesson: _Lesson, control: Control) -> bytes:
    known, bag = lesson.known, lesson.bag
    # The opening word is no part of the lesson, so a live game may bring its own.
    rules = replace(lesson.rules, opening_word=0)
    turns = _LEARNING_TURNS_OF_SEVERAL_LINES if rules.multi_word else _LEARNING_TURNS

    def build() -> bytes:
        index, style = word_index(known.packed, rules, control), native.Style(1, [0], 0)
        learnt = native.learn_leaves(
            index, native.Rules(rules), style, tile_set(bag, rules), turns, control
        )
        return whole(learnt, control)

    key = [kernel_binary(), turns, known.packed, rules.to_json(), bag.to_json()]
    return cached_bytes("leave-values", key, build)


def vocabulary(bot: Bot, lexicon: Lexicon, known: Vocabulary = None) -> Lexicon:
    """The words that the bot knows."""
    if known is None and bot != "casual":
        return lexicon
    if known is not None and not isinstance(known, int):
        codes = WordChoice().read_other(known, lexicon.alphabet).codes
        return lexicon.select(word for word in map(lexicon.find_code, codes) if word is not None)
    if known is not None:
        check_whole("vocabulary", known, 1, MAX_VOCABULARY)
    return _commonest(lexicon, known)


@lru_cache(maxsize=4)  # A live game asks at every turn.
def _commonest(lexicon: Lexicon, known: int | None) -> Lexicon:
    """So many words, or the casual bot's: the commoner half, up to 10,000."""
    zipf = word_commonness(lexicon)
    if zipf is None and known is None:
        raise SettingsError(
            "casual_bot_needs_frequencies",
            "The casual bot needs to know which words of {name} are common: give a list with "
            "frequencies, or `lang`.",
            name=lexicon.name,
        )
    if zipf is None:
        raise SettingsError(
            "vocabulary_needs_frequencies",
            "Nothing tells which words of {name} are common: give `vocabulary` as a list of "
            "words, or give a list with frequencies, or `lang`.",
            name=lexicon.name,
        )
    ranked = sorted(range(len(lexicon)), key=lambda word: -zipf[word])
    if known is not None:
        return lexicon.select(ranked[:known])
    common = ranked[: min(_CASUAL_WORDS, (len(ranked) + 1) // 2)]
    return lexicon.select(word for word in common if zipf[word] > zipf[ranked[-1]])


def word_commonness(lexicon: Lexicon) -> Sequence[float] | None:
    """Zipf values by word; None if nothing tells the words apart."""
    zipf = zipf_of(lexicon)
    return None if zipf is None or len(set(zipf)) < 2 else zipf


def style_terms(bot: Bot, setup: Setup) -> tuple[int, list[int], int]:
    """The arguments of a `native.Style`."""
    letters = len(setup.alphabet)
    if bot != "strong":
        # Where a turn is one line, the finder itself weighs the expert's leaves.
        plays_out = bot == "expert" and setup.rules.multi_word
        return _FIRST_LINES if plays_out else 1, [0] * (letters + 1), 0
    unit = 100 * setup.bag.points / setup.bag.size
    uses = [setup.lexicon.packed.count(number) for number in range(letters)]
    commonness = (math.log(max(_RAREST, use * letters / max(1, sum(uses)))) for use in uses)
    worths = [*(_COMMONNESS_WORTH * common for common in commonness), _BLANK_WORTH]
    return _FIRST_LINES, [round(unit * worth) for worth in worths], round(unit * _DUPLICATE_COST)
