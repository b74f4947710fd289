"""The bag for a language that has no preset."""

from dataclasses import replace

from litera.bag.designing.design import design_of
from litera.bag.designing.statistics import LetterStatistics
from litera.bag.settings import DesignSettings
from litera.bag.tileset import Bag
from litera.messages import Message, caption
from litera.words import Lexicon
from litera.words.tiles import write_tile

# Scrabble's, whose rules such a bag is played by.
_TILES, _BLANKS = 98, 2


def default_bag(lexicon: Lexicon) -> Bag:
    """Designed from the list's short words, with a tile of each letter that the list has."""
    tiles = enumerate(lexicon.alphabet.tiles)
    minimums = {write_tile(tile): 1 for number, tile in tiles if number in lexicon.packed}
    settings = DesignSettings(tiles=_TILES, blanks=_BLANKS, minimums=minimums)
    bag = design_of(settings, LetterStatistics.of(lexicon), None, None, None, "none").bag
    note = Message(
        "default_bag_designed",
        "No preset bag has {alphabet}, so one of {tiles} tiles and {blanks} blanks was designed "
        "from {words}.",
        alphabet=lexicon.alphabet.name,
        tiles=_TILES,
        blanks=_BLANKS,
        words=lexicon.name,
    )
    return replace(bag, name=caption("the designed bag"), notes=(note,))
