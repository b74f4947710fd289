"""How a request names its words."""

import json
from typing import Annotated

from pydantic import AfterValidator, Field

from litera.errors import SettingsError
from litera.files import Upload
from litera.web.file_store import FileStore
from litera.web.schemas import Body, FileId, Text, Texts
from litera.web.wording import OWN_FORBIDDEN
from litera.words import WordChoice
from litera.words.alphabet import Yo
from litera.words.builtin import Role, builtin_lists, default_list
from litera.words.lexicon import WeightKind
from litera.words.merging import merged

_MOST_LISTS, _MOST_REWRITES = 8, 200


def _known_list(name: str) -> str:
    # The library would take any other name for a path.
    if name not in builtin_lists():
        raise SettingsError(
            "not_a_builtin_list",
            "A built-in list is one of {known}. For a list of your own, "
            'upload it and give its id as "file".',
            known=builtin_lists(),
        )
    return name


ListName = Annotated[
    str, AfterValidator(_known_list), Field(json_schema_extra={"enum": [*builtin_lists()]})
]


class _Reading(Body):
    """The word flags of the command line that say how a list is read."""

    lang: Text | None = None
    alphabet: Text | None = None
    vowels: Text | None = None
    yo: Yo | None = None
    rewrite: Annotated[tuple[Text, ...], Field(max_length=_MOST_REWRITES)] = ()
    encoding: Text | None = None
    column: Text | None = None
    weight_column: Text | None = None
    clue_column: Text | None = None
    weight_kind: WeightKind | None = None
    strip: Text | None = None
    drop_names: bool = WordChoice.drop_names
    block: bool = WordChoice.block


class FileSource(_Reading):
    """An uploaded file that is read in a way of its own."""

    file: FileId

    def choice(self, files: FileStore) -> WordChoice:
        return WordChoice(words=files.get(self.file), **self.model_dump(exclude={"file"}))


class WordSource(_Reading):
    """A built-in `list` or an uploaded `file`; with neither, the job's own list for `lang`.

    `also` merges more lists into it, each by a built-in name, by a file's id, or as a file with
    reading flags of its own. The other fields are the word flags of the command line.
    """

    list: ListName | None = None
    file: FileId | None = None
    also: Annotated[tuple[Text | FileSource, ...], Field(max_length=_MOST_LISTS)] = ()
    forbidden: Texts = ()
    forbid_forms: bool = WordChoice.forbid_forms
    family_safe: bool = WordChoice.family_safe

    @property
    def extends_language(self) -> bool:
        """Whether `also` joins the job's own list for `lang`."""
        return bool(self.also and self.lang and not (self.list or self.file))

    @property
    def bonus_list(self) -> str | None:
        """What a wheel would take for bonus words by itself, if `also` did not name its lists."""
        return default_list(str(self.lang), "accepted").name if self.extends_language else None

    def unforbidden(self) -> "WordSource":
        """The lists that stay loaded while the forbidden words change."""
        return self.model_copy(update={"forbidden": (), "forbid_forms": False})

    def choice(self, files: FileStore, role: Role = "accepted") -> WordChoice:
        """`role` is that of the job's own list."""
        if self.list and self.file:
            raise SettingsError("list_and_file", 'Give "list" or "file", not both.')
        first = files.get(self.file) if self.file else self.list
        if self.extends_language:
            first = default_list(str(self.lang), role).name
        more = (
            files.get_or_preset("words", each, builtin_lists())
            if isinstance(each, str)
            else each.choice(files)
            for each in self.also
        )
        forbidden = Upload(OWN_FORBIDDEN, json.dumps(self.forbidden).encode())
        flags = self.model_dump(exclude={"list", "file", "also", "forbidden"})
        return WordChoice(
            words=merged([first, *more]), forbidden=forbidden if self.forbidden else None, **flags
        )
