"""How a request gives a bag."""

from typing import Annotated

from pydantic import Field

from litera import bag as bags
from litera.files import Source
from litera.web.file_store import FileStore
from litera.web.schemas import Reply, Text
from litera.words import Alphabet
from litera.words.alphabet import MAX_TILES


class Tile(Reply):
    letter: Text
    count: int
    value: int
    frequency: float | None = None


class EngineRows(Reply):
    """The order of the engine's file that the bag came from, and how it writes each tile."""

    format: Text
    rows: Annotated[list[Text], Field(max_length=2 * MAX_TILES)]


class Bag(Reply):
    """A bag file. Other fields, such as those of a design, are passed over."""

    format: int = 1
    alphabet: dict[str, Text] | None = None
    blanks: int = 0
    tiles: Annotated[list[Tile], Field(max_length=MAX_TILES + 1)]
    engine: EngineRows | None = Field(None, exclude_if=lambda engine: engine is None)


BagSource = Annotated[
    Bag | Text, Field(description="A bag, the name of a preset, or the id of an uploaded file.")
]


def bag_of(source: Bag | str, files: FileStore, alphabet: Alphabet | None = None) -> bags.Bag:
    return bags.load_bag(named_bag(source, files, alphabet), alphabet)


def named_bag(
    source: Bag | str, files: FileStore, alphabet: Alphabet | None = None
) -> bags.Bag | Source:
    """What `load_bag` takes. A preset keeps its name, by which self-play finds its rules."""
    if isinstance(source, Bag):
        return bags.bag_from_json(source.model_dump(exclude_none=True), alphabet)
    return files.get_or_preset("bag", source, bags.PRESET_BAGS)
