"""Uploads and results, kept in memory. A request can name a file only by its id here."""

import hashlib
from collections import OrderedDict
from threading import Lock

from litera.files import Upload
from litera.web.limits import LIMITS
from litera.web.refusals import RefusedError
from litera.web.wire import Reply


class StoredFile(Reply):
    """The same name and content always have the same id."""

    id: str
    name: str
    size: int


class Shelf:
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
                message = f"The server has no file {file_id}: upload it again."
                raise RefusedError(404, "unknown_file", message)
            self._files.move_to_end(file_id)
            return self._files[file_id]

    def _is_overfull(self) -> bool:
        size = sum(len(file.data) for file in self._files.values())
        return size > LIMITS.kept_bytes or len(self._files) > LIMITS.kept_files
