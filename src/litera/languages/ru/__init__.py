"""Russian: the OpenCorpora dictionary, through pymorphy3."""

from litera.languages.ru.lists import LISTS
from litera.languages.ru.morphology import MORPHOLOGY

__all__ = ["LISTS", "MORPHOLOGY"]
