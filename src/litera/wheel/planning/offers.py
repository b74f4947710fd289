"""What the kernels are asked for: a wheel's brief, and the words that are offered to its grid."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from litera._native.wheel import Brief, GridLimits
from litera.wheel.level import MAX_WHEEL_TILES
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.priced_words import Costs, PricedWords
from litera.wheel.planning.target import Target
from litera.wheel.shape import Shape

LayoutJob = Callable[[Callable[[], None]], Draft | None]
"""Takes a check that may end it by raising, such as `Runner.check`."""

# For each word that a level has fewer than it should: more than a much used word costs.
MISSING_WORD_COST = 4000
# For each word that a keyword wheel spells. A rich wheel still works where most of its words are
# barred, so it is saved for the levels that have no other.
RICHNESS_COST = 35
# So much of a word's cost weighs as much as a hundredth of a crossing, in a grid.
COST_A_POINT = 5
# The layout chooses among the cheapest words: so many more than it needs.
SPARE_OFFERS = 16
# More than any crossings make up for.
_FAVOURED_WORTH = 5000
_MARKS = 32

Offer = tuple[int, int, int, int]
"""A word, its worth, its family and its marks. A grid has every mark that is offered."""


@lru_cache(maxsize=256)
def brief_of(shape: Shape, keyword: bool, tiles: bytes = b"") -> Brief:
    return Brief(
        keyword=keyword,
        min_letters=shape.min_letters,
        max_letters=shape.max_letters,
        min_word_length=shape.min_word_length,
        max_word_length=max(shape.max_rows, shape.max_cols),
        min_words=shape.min_words,
        max_words=shape.max_words,
        missing_word_cost=MISSING_WORD_COST,
        richness_cost=RICHNESS_COST if keyword else 0,
        tiles=tiles,
    )


def open_offers(
    priced: PricedWords, surcharges: Costs, wheel: bytes, target: Target
) -> list[Offer]:
    """The cheapest of the wheel's words that are not barred, the cheapest first."""
    brief, wanted = brief_of(target.shape, target.keyword), target.shape.max_words + SPARE_OFFERS
    prices = priced.prices(target.zipf, target.crowding)
    return priced.search.offers(wheel, brief, prices, surcharges, wanted, COST_A_POINT)


def layout_job(
    priced: PricedWords,
    surcharges: Costs,
    wheel: bytes,
    target: Target,
    effort: int,
    seed: int,
    required: Sequence[int] = (),
    favoured: Collection[int] = (),
) -> LayoutJob:
    """The grid has the `required` words, and takes the `favoured` before any others."""
    shape, offers = target.shape, open_offers(priced, surcharges, wheel, target)
    if own := list(dict.fromkeys([*required, *favoured])):
        slots_of = dict(priced.words.index.buildable_with_slots(bytes(sorted(wheel)), 0))
        offers = [offer for offer in offers if offer[0] not in own]
        for step, word in enumerate(own):
            slots = slots_of[word]
            marks = int(slots.bit_count() == len(wheel)) if target.keyword else slots
            if step < min(len(required), _MARKS - MAX_WHEEL_TILES):
                marks |= 1 << (MAX_WHEEL_TILES + step)
            # A level that came with two forms of a word keeps both.
            is_second = priced.families[word] in {priced.families[each] for each in own[:step]}
            family = len(priced.families) + step if is_second else priced.families[word]
            offers.append((word, _FAVOURED_WORTH, family, marks))
    most = max(shape.max_words, min(len(required), target.limits.max_words))
    limits = GridLimits(shape.max_rows, shape.max_cols, shape.min_words, most)

    def lay_out(check: Callable[[], None]) -> Draft | None:
        layout = priced.words.index.lay_out_offers(offers, limits, effort, seed, check)
        words = [placed[0] for placed in layout]
        return Draft(wheel, words, layout) if layout and {*required} <= {*words} else None

    return lay_out
