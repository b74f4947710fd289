"""English: Hunspell's en_US from spylls, with base forms from lemminflect."""

from litera.languages.en.lists import LISTS
from litera.languages.en.morphology import MORPHOLOGY

__all__ = ["LISTS", "MORPHOLOGY"]
