"""The lines that the licences of a level's words and clues ask a game to show."""

from collections.abc import Iterable

from litera.wheel.level import Level
from litera.wheel.planning.word_list_names import names_in
from litera.words.language import language, language_codes


def list_credits(names: Iterable[object], lang: str | None) -> tuple[str, ...]:
    """Those of the built-in lists among the names. `lang` is that of the words, if known."""
    named = {part.lower() for name in names for part in str(name).split(" + ")}
    if not any(name.startswith("@") for name in named):
        return ()
    lists = (
        each for code in ([lang] if lang else language_codes()) for each in language(code).lists
    )
    return tuple(dict.fromkeys(each.credit for each in lists if each.name in named))


def credits_of(levels: Iterable[Level]) -> list[str]:
    """Each line once."""
    return list(dict.fromkeys(line for level in levels for line in _credits(level)))


def _credits(level: Level) -> Iterable[str]:
    if level.credits or level.settings is None or level.alphabet is None:
        return level.credits
    # A planned level of the first release names only its lists, and none if they are the default.
    lang = level.alphabet.lang
    if "words" not in level.settings:
        return filter(None, [language(lang).credit])
    names = (level.settings.get(field) for field in ("words", "bonus_words"))
    return list_credits((name for each in names for name in names_in(each)), lang)
