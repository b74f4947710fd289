"""How a request names its words."""

import json
from typing import Annotated

from pydantic import AfterValidator, Field

from litera.errors import SettingsError
from litera.files import Source, Upload
from litera.web.shelf import Shelf
from litera.web.wire import Body, FileId, Text, Texts
from litera.words import WordChoice
from litera.words.alphabet import Yo
from litera.words.builtin import BUILTIN_LISTS
from litera.words.lexicon import WeightKind

_FORBIDDEN = "your forbidden words"


def _known_list(name: str) -> str:
    # The library would take any other name for a path.
    if name not in BUILTIN_LISTS:
        raise SettingsError(
            f"A built-in list is one of {', '.join(BUILTIN_LISTS)}. For a list of your own, "
            'upload it and give its id as "file".'
        )
    return name


ListName = Annotated[
    str, AfterValidator(_known_list), Field(json_schema_extra={"enum": [*BUILTIN_LISTS]})
]


class WordSource(Body):
    """A built-in `list` or an uploaded `file`; with neither, the job's own list for `lang`.

    The other fields are the word flags of the command line.
    """

    list: ListName | None = None
    file: FileId | None = None
    forbidden: Texts = ()
    lang: Text | None = None
    alphabet: Text | None = None
    vowels: Text | None = None
    yo: Yo | None = None
    encoding: Text | None = None
    column: Text | None = None
    weight_kind: WeightKind | None = None
    drop_names: bool = WordChoice.drop_names
    block: bool = WordChoice.block

    def choice(self, files: Shelf) -> WordChoice:
        if self.list and self.file:
            raise SettingsError('Give "list" or "file", not both.')
        words: Source | None = files.get(self.file) if self.file else self.list
        forbidden = Upload(_FORBIDDEN, json.dumps(self.forbidden).encode())
        flags = self.model_dump(exclude={"list", "file", "forbidden"})
        return WordChoice(words=words, forbidden=forbidden if self.forbidden else None, **flags)
