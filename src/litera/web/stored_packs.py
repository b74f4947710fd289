"""Packs as the editor's routes hold them, so that an edit reads and writes only what it changes."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import PurePath
from typing import Annotated

from pydantic import Field

from litera.files import Source, Upload, json_line
from litera.runs import Run
from litera.web.file_store import StoredFile
from litera.web.schemas import Body, FileId, Seed, Text, Texts
from litera.web.studio import Studio
from litera.web.word_source import WordSource
from litera.web.wording import OWN_ACCEPTED
from litera.wheel import Level, read_pack
from litera.wheel.planning.existing_pack import ExistingPack
from litera.wheel.words import WheelWords
from litera.words import WordChoice
from litera.words.builtin import builtin_lists

_MOST_AVOIDED = 16


@dataclass(frozen=True)
class StoredPack:
    """`known` has the lines of levels that an earlier pack wrote out, by the levels' identity."""

    name: str
    levels: Sequence[Level]
    known: dict[int, bytes]

    @cached_property
    def lines(self) -> dict[int, bytes]:
        return {
            id(level): self.known.get(id(level)) or f"{json_line(level.to_json())}\n".encode()
            for level in self.levels
        }


def stored_pack(studio: Studio, file_id: str, run: Run) -> StoredPack:
    file = studio.files.get(file_id)
    return studio.packs.get(file_id, lambda _: StoredPack(file.name, read_pack(file), {}), run)


def store_pack(
    studio: Studio, levels: Sequence[Level], earlier: StoredPack | None, run: Run
) -> StoredFile:
    """The earlier pack stays as it is, under its own id."""
    name = f"{PurePath(earlier.name).stem if earlier else 'pack'}.jsonl"
    pack = StoredPack(name, levels, earlier.lines if earlier else {})
    file = studio.files.put(name, b"".join(pack.lines[id(level)] for level in levels))
    studio.packs.get(file.id, lambda _: StoredPack(name, levels, pack.lines), run)
    return file


class PackWork(Body):
    """What the planner's routes share.

    A pack holds no word lists, so each request brings those that are not built in: `words` with all
    that is forbidden, a list of `bonus_words` by its name or id, all the `accepted` words,
    and the packs to `avoid`.
    """

    words: WordSource = WordSource()
    bonus_words: Text | None = None
    accepted: Texts = ()
    avoid: Annotated[tuple[FileId, ...], Field(max_length=_MOST_AVOIDED)] = ()
    seed: Seed = None

    def lists(self, studio: Studio, pack: StoredPack | None, run: Run) -> WheelWords:
        """Forbidding or accepting one more word reads no list again."""
        source = self.words.unforbidden()
        existing = pack and ExistingPack(pack.levels, checked=False)

        def load(run: Run) -> WheelWords:
            choice = source.choice(studio.files, "familiar")
            bonus: Source | None = source.bonus_list
            if self.bonus_words is not None:
                bonus = studio.files.get_or_preset("bonus_words", self.bonus_words, builtin_lists())
            if existing:
                return existing.lists(choice, bonus, run.progress)
            return WheelWords.of(choice, bonus, run.progress)

        key = "pack words", source, self.bonus_words, existing and existing.lists_key()
        words = studio.memo.get(key, load, run)
        if self.words.forbidden:
            words = words.without(self.words.choice(studio.files))
        if (accepted := self.accepted_file()) is not None:
            words = words.accepting(
                WordChoice().read_other(accepted, words.alphabet), [OWN_ACCEPTED]
            )
        return words

    def accepted_file(self) -> Upload | None:
        return Upload(OWN_ACCEPTED, json.dumps(self.accepted).encode()) if self.accepted else None

    def avoided(self, studio: Studio) -> list[Upload]:
        return list(map(studio.files.get, self.avoid))
