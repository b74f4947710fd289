"""What a user can set: the dictionary's ranking, the constraints on a set, and the sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Literal, get_args

from litera.checks import Between, Checked
from litera.errors import SettingsError
from litera.files import Source
from litera.words.alphabet import MAX_TILES

Filter = Literal["none", "basic", "strict"]
FILTERS: tuple[str, ...] = get_args(Filter)
Style = Literal["story", "any"]
STYLES: tuple[Style, ...] = get_args(Style)

MEGABYTE = 1 << 20
GIGABYTE = 1 << 30
MAX_MEMORY = 1 << 60
DEFAULT_LIMIT = 20
DEFAULT_SUGGESTIONS = 10
MAX_LIMIT = 1_000_000
MAX_SENTENCES = 10_000
MAX_WORDS = 1_000_000_000
MAX_REPEATS = 30

Weight = Annotated[float, Between(-1_000_000, 1_000_000)]
WordCount = Annotated[int, Between(1, MAX_WORDS)]


@dataclass(frozen=True, kw_only=True)
class Ranking(Checked):
    """Which isograms make the dictionary, and in what order.

    A word's score is its length, its Zipf frequency and the rarity of its letters, each times its
    weight. `top_words` keeps that many of the best.
    """

    filter: Filter = "basic"
    top_words: WordCount | None = None
    length_weight: Weight = 0.25
    frequency_weight: Weight = 1.0
    rarity_weight: Weight = 2.0

    def __post_init__(self) -> None:
        # True and False switch a term on and off.
        for name in ("length_weight", "frequency_weight", "rarity_weight"):
            if isinstance(weight := getattr(self, name), bool):
                object.__setattr__(self, name, float(weight))
        super().__post_init__()


@dataclass(frozen=True, kw_only=True)
class Constraints(Checked):
    """What every set of words must satisfy, and the memory that finding them may take.

    `with_words` are in every set, whether the dictionary has them or not, and count towards
    `max_words`. `without` are in none, nor is any form of `without_forms`. In each, a phrase stands
    for its words. Up to `spare` letters may stay unused. `memory` is in bytes.
    """

    with_words: Sequence[str] = ()
    without: Sequence[str] = ()
    spare: Annotated[int, Between(0, MAX_TILES - 1)] = 0
    max_words: WordCount | None = None
    min_word_length: Annotated[int, Between(1, MAX_TILES)] = 1
    memory: Annotated[int, Between(1, MAX_MEMORY)] = 4 * GIGABYTE
    without_forms: Sequence[str] = ()
    letters: str | None = None
    """Exactly these tiles in place of the alphabet. Case, spaces and punctuation do not count."""
    repeats: Annotated[int, Between(0, MAX_REPEATS)] | None = None
    """Every letter, and up to this many more of any; the shortest sets come first."""

    def __post_init__(self) -> None:
        for name in ("with_words", "without", "without_forms"):
            if isinstance(given := getattr(self, name), Iterable):
                object.__setattr__(self, name, (given,) if isinstance(given, str) else (*given,))
        super().__post_init__()


@dataclass(frozen=True, kw_only=True)
class Composing(Checked):
    """How many sentences, how unlike each other, and by what grammar.

    No word of three or more letters, given ones aside, is in more than `max_share` of the
    sentences, and no two have most of their letters in the same words; a share of 1 lifts both
    limits. `grammar` is a TOML file that adds to the language's grammar.

    A `style` of "story" asks for one connected statement with no coarse word; "any" also allows
    commands, questions and exclamations. `finish` is a sentence to find other endings for.
    """

    limit: Annotated[int, Between(1, MAX_SENTENCES)] = DEFAULT_LIMIT
    max_share: float = 0.25
    grammar: Source | None = None
    style: Style = "story"
    finish: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        if not 0 < self.max_share <= 1:
            raise SettingsError(
                "pangram_bad_share",
                "`max_share` is above 0 and at most 1, not {value}.",
                value=self.max_share,
            )
