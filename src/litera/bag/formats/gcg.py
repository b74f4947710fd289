"""The words of games recorded as GCG, the format of Quackle, Macondo and most clubs.

A play names only the tiles that it adds, with a dot for each that was there, so the board is
kept to spell its word.
"""

import re
from collections.abc import Iterator

from litera.errors import InputError, SettingsError
from litera.files import Blob, TextFile, decode
from litera.messages import line_of
from litera.words.alphabet import FOREIGN, Alphabet, Code
from litera.words.tiles import nfc

Cell = tuple[int, int]

_EVENT = re.compile(r">[^:]*:\s*(?P<rest>.*)")
_PLAY = re.compile(
    r"(?:\S+\s+)?(?P<place>\d{1,2}[A-Za-z]|[A-Za-z]\d{1,2})\s+(?P<word>[^\s+-]\S*)\s+\+?\d+(?:\s|$)"
)
_WITHDRAWAL = re.compile(r"(?:\S+\s+)?--\s")
# A pass or an exchange, or points for a challenge, the clock or the last rack.
_NO_WORD = re.compile(r"(?:\S+\s+)?[-(]")
_EVENT_LINE = re.compile(r"^[ \t]*>[^:\n]*:", re.MULTILINE)
_PRAGMA = re.compile(r"^[ \t]*#character-encoding[ \t]+([\w-]+)", re.MULTILINE | re.IGNORECASE)
# Quackle writes a long tile between bars, and Macondo and MAGPIE in brackets.
_MARKED_TILE = re.compile(r"\|[^|]+\||\[[^\[\]]+\]")
_DEFAULT_ENCODING = "iso-8859-1"


def record_of(blob: Blob, encoding: str | None) -> TextFile | None:
    """The text of a GCG file; None for a file of another kind."""
    if blob.is_workbook:
        return None
    file = decode(blob, encoding or _DEFAULT_ENCODING)
    if file.suffix != ".gcg" and not _EVENT_LINE.search(file.text, 0, 10_000):
        return None
    if encoding:
        return file
    if pragma := _PRAGMA.search(file.text):
        try:
            return decode(blob, pragma[1])
        except SettingsError as error:
            raise error.at(blob.name) from None
    # Many programs write UTF-8 and do not say so. Plays in another script are not the default's.
    letters = "".join(written_words(file))
    is_latin = 2 * sum(map(str.isascii, letters)) >= len(letters)
    is_utf8 = blob.data.decode(errors="ignore").encode() == blob.data
    return file if is_latin and not is_utf8 else decode(blob)


def played_words(file: TextFile, alphabet: Alphabet) -> Iterator[list[Code]]:
    """For each game in the file, the main word of each play that stood, in order."""
    marks_tiles = any(_MARKED_TILE.search(play["word"]) for play in _plays(file))
    game = _Game(alphabet, marks_tiles)
    for number, line in file.lines():
        if line.startswith("#player1") and game.words:
            yield game.words
            game = _Game(alphabet, marks_tiles)
        event = _EVENT.fullmatch(line)
        try:
            if event:
                game.apply(event["rest"])
        except InputError as error:
            raise error.at(line_of(file.name, number)) from None
    if game.words:
        yield game.words


def written_words(file: TextFile) -> list[str]:
    """The plays as they are written, which is enough to tell their language."""
    return [re.sub(r"[.()|\[\]]", "", play["word"]) for play in _plays(file)]


def _plays(file: TextFile) -> Iterator[re.Match[str]]:
    events = filter(None, (_EVENT.fullmatch(line) for _, line in file.lines()))
    return filter(None, (_PLAY.match(event["rest"]) for event in events))


class _Game:
    """Where a file `marks_tiles` that are long, C before H is two tiles."""

    def __init__(self, alphabet: Alphabet, marks_tiles: bool) -> None:
        self._marks_tiles = marks_tiles
        self.words: list[Code] = []
        self._alphabet = alphabet
        self._board: dict[Cell, Code] = {}
        self._last_cells: list[Cell] = []

    def apply(self, event: str) -> None:
        if play := _PLAY.match(event):
            self._play(play["place"], play["word"])
        elif _WITHDRAWAL.match(event):
            self._withdraw()
        elif not _NO_WORD.match(event):
            raise InputError(
                "not_a_gcg_move",
                "{event!r:.60} is not a GCG move, such as RACK 8D WORD +32 32.",
                event=event,
            )

    def _play(self, place: str, written: str) -> None:
        # The row comes first in a play across, the column in a play down.
        across = place[0].isdigit()
        row = int(place[:-1] if across else place[1:])
        column = ord((place[-1] if across else place[0]).upper()) - ord("A")
        word, self._last_cells = bytearray(), []
        for step, tile in enumerate(self._tiles(written)):
            cell = (row, column + step) if across else (row + step, column)
            if cell not in self._board:
                if tile is None:
                    raise InputError(
                        "gcg_empty_square",
                        "{word!r:.40} at {place} plays through an empty square.",
                        word=written,
                        place=place,
                    )
                self._board[cell] = tile
                self._last_cells.append(cell)
            elif tile not in (None, self._board[cell]):
                raise InputError(
                    "gcg_covers_letter",
                    "{word!r:.40} at {place} covers another letter.",
                    word=written,
                    place=place,
                )
            word += self._board[cell]
        self.words.append(bytes(word))

    def _withdraw(self) -> None:
        if not self._last_cells:
            raise InputError("gcg_nothing_to_withdraw", "there is no play to withdraw.")
        for cell in self._last_cells:
            del self._board[cell]
        self._last_cells = []
        self.words.pop()

    def _tiles(self, written: str) -> Iterator[Code | None]:
        """None for a dot. Some programs put the letters played through in parentheses instead."""
        run = r"[^.()]" if self._marks_tiles else r"[^.()]+"
        for piece in re.findall(rf"{_MARKED_TILE.pattern}|\.|{run}", nfc(written)):
            if piece == ".":
                yield None
            elif self._marks_tiles:
                # A long tile that the alphabet lacks is its letters, on one square.
                bare = piece.strip("|[]") or piece
                code = self._alphabet.scan(f"[{bare}]")
                yield self._alphabet.encode(bare) if FOREIGN in code else code
            else:
                yield from (bytes([number]) for number in self._alphabet.encode(piece))
