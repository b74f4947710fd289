"""What a user can set about sentences, beside the constraints on their words."""

from dataclasses import dataclass

from litera.checks import check_whole
from litera.errors import SettingsError
from litera.files import Source
from litera.pangram.settings import DEFAULT_LIMIT

MAX_SENTENCES = 10_000
DEFAULT_SUGGESTIONS = 10


@dataclass(frozen=True, kw_only=True)
class Composing:
    """How many sentences, how unlike each other, and by what grammar.

    No word of three or more letters, given ones aside, is in more than `max_share` of the
    sentences, and no two have most of their letters in the same words; a share of 1 lifts both
    limits. `grammar` is a TOML file that adds to the Russian grammar.
    """

    limit: int = DEFAULT_LIMIT
    max_share: float = 0.25
    grammar: Source | None = None

    def __post_init__(self) -> None:
        check_whole("limit", self.limit, 1, MAX_SENTENCES)
        if not isinstance(self.max_share, int | float) or not 0 < self.max_share <= 1:
            raise SettingsError(f"--max-share is above 0 and at most 1, not {self.max_share!r}.")
