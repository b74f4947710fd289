"""Reading a bag from a preset's name or a file."""

import json
from pathlib import Path

from litera.bag.presets import PRESET_BAGS, preset_bag
from litera.bag.tileset import Bag, Tile, merge_tiles
from litera.words.alphabet import Alphabet


def load_bag(source: str | Path | Bag, alphabet: Alphabet | None = None) -> Bag:
    """A preset or a bag file, numbered by `alphabet` if one is given."""
    if isinstance(source, Bag):
        bag = source
    elif source in PRESET_BAGS:
        bag = preset_bag(str(source))
    else:
        fields = json.loads(Path(source).read_text(encoding="utf-8"))
        tiles = tuple(
            Tile(t["letter"], t["count"], t["value"], t.get("frequency")) for t in fields["tiles"]
        )
        own = Alphabet.from_letters("".join(tile.letter for tile in tiles))
        bag = merge_tiles(own, tiles, fields["blanks"], Path(source).name)
    return bag.for_alphabet(alphabet) if alphabet else bag
