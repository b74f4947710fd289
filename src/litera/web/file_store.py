"""Uploads and results, kept in memory. A request can name a file only by its id here."""

import hashlib
import re
from collections import OrderedDict
from collections.abc import Collection
from threading import Lock

from litera.errors import SettingsError
from litera.files import Source, Upload
from litera.web.limits import LIMITS
from litera.web.refusals import UnknownIdError
from litera.web.schemas import FILE_ID, Reply


class StoredFile(Reply):
    """The same name and content always have the same id."""

    id: str
    name: str
    size: int


class FileStore:
    """The files used longest ago make room for new ones."""

    def __init__(self) -> None:
        self._files: OrderedDict[str, Upload] = OrderedDict()
        self._lock = Lock()

    def put(self, name: str, data: bytes) -> StoredFile:
        digest = hashlib.sha256(ascii(name).encode())
        digest.update(data)
        file_id = digest.hexdigest()[:32]
        with self._lock:
            self._files[file_id] = Upload(name, data)
            self._files.move_to_end(file_id)
            while len(self._files) > 1 and self._is_overfull():
                self._files.popitem(last=False)
        return StoredFile(id=file_id, name=name, size=len(data))

    def get(self, file_id: str) -> Upload:
        with self._lock:
            if file_id not in self._files:
                raise UnknownIdError(
                    "unknown_file", "The server has no file {id}: upload it again.", id=file_id
                )
            self._files.move_to_end(file_id)
            return self._files[file_id]

    def get_or_preset(self, setting: str, name: str, presets: Collection[str]) -> Source:
        """The library would take any other name for a path."""
        if name in presets:
            return name
        if re.fullmatch(FILE_ID, name):
            return self.get(name)
        raise SettingsError(
            "unknown_preset_or_id",
            "`{field}` is one of {presets}, or an uploaded file's id.",
            field=setting,
            presets=presets,
        )

    def _is_overfull(self) -> bool:
        size = sum(len(file.data) for file in self._files.values())
        return size > LIMITS.kept_bytes or len(self._files) > LIMITS.kept_files
