"""Reading the words that go with a bag."""

from dataclasses import replace

from litera.errors import SettingsError
from litera.progress import Progress
from litera.words import Alphabet, Lexicon, WordChoice
from litera.words.merging import merged, parts_of


def words_in_tiles(
    choice: WordChoice, tiles: Alphabet, spoken: Alphabet, progress: Progress
) -> Lexicon:
    """The words in a bag's own `tiles`. The default list and word forms are those of `spoken`."""
    lang = str(spoken.lang)
    if tiles == spoken:
        return choice.load(lang=lang, progress=progress)
    if choice.forbid_forms:
        forbidden = merged([choice.forbidden, choice.forbidden_words(spoken)])
        choice = replace(choice, forbidden=forbidden, forbid_forms=False)
    words = merged(choice.lists("accepted", lang))
    return replace(choice, words=words, lang=None, alphabet=tiles).load(progress=progress)


def check_standard_input(choice: WordChoice, *files: object) -> None:
    if (*parts_of(choice.words), *parts_of(choice.forbidden), *files).count("-") > 1:
        raise SettingsError(
            "standard_input_for_several_files", "Standard input can stand for only one file."
        )
