"""How a built-in list is made. The same rules build it and answer `words why`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from litera.progress import Progress


@dataclass(frozen=True)
class Derivation:
    """Words are in lower case here.

    `objection(word, zipf)` says why a candidate is left out, or is None. `absence(word)` says
    why a word is no candidate. A list that narrows another takes its candidates from there.
    """

    objection: Callable[[str, float], str | None]
    candidates: Callable[[str, Progress], Iterable[str]] = lambda stage, progress: ()
    absence: Callable[[str], str] = lambda word: "is not in the dictionary"
