"""How a request gives a bag."""

import re
from typing import Annotated

from pydantic import Field

from litera import bag as bags
from litera.web.shelf import Shelf
from litera.web.wire import FILE_ID, Reply, Text
from litera.words import Alphabet
from litera.words.alphabet import MAX_TILES


class Tile(Reply):
    letter: Text
    count: int
    value: int
    frequency: float | None = None


class Bag(Reply):
    """A bag file. Other fields, such as those of a design, are passed over."""

    format: int = 1
    alphabet: dict[str, Text] | None = None
    blanks: int = 0
    tiles: Annotated[list[Tile], Field(max_length=MAX_TILES + 1)]


BagSource = Annotated[
    Bag | Text, Field(description="A bag, the name of a preset, or the id of an uploaded file.")
]


def bag_of(source: Bag | str, files: Shelf, alphabet: Alphabet | None = None) -> bags.Bag:
    if isinstance(source, Bag):
        return bags.bag_from_json(source.model_dump(exclude_none=True), alphabet)
    # `load_bag` would take an unknown name for a path.
    named = files.get(source) if re.fullmatch(FILE_ID, source) else bags.preset_bag(source)
    return bags.load_bag(named, alphabet)
