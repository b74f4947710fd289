"""The words that people put in a table of letters: over its columns, for a blank, for a total."""

import re
from typing import Literal

Column = Literal["letter", "count", "value", "frequency", "vowel"]

# A word that ends in ~ is a stem. Earlier kinds win: "letter count" is a count, and
# "number of points" a value.
_HEADINGS: dict[Column, str] = {
    "vowel": "vowel~ isvowel гласн~",
    "frequency": "freq~ fréq~ frecuencia share probab~ chance percent~ % z häufigkeit "
    "частот~ встр~ доля вероятн~ процент~",
    "value": "value~ score~ point~ pts worth cost wert punkt~ valeur valor~ puntos punti wartość "
    "hodnota puan цена стоимост~ очки очков балл~ номинал бали вартість",
    "count": "count~ tiles number num n qty quantit~ amount copies distribution anzahl nombre "
    "cantidad ilość liczba počet adet кол колво кво количеств~ число шт штук~ фишек фишки "
    "кількість",
    "letter": "letter~ tile char character symbol upper buchstabe lettre letra litera písmeno harf "
    "γράμμα букв~ литера літера символ фишка",
}
_TOTALS = "total~ sum summe gesamt suma razem итог~ всего сумма разом всього"
_BLANKS = "? * _ ★ ☆ blank~ joker~ wild wildcard~ star stars звезд~ звёзд~ пуст~ бланк~ джокер~"


def column_named(heading: str) -> Column | None:
    """None also for a column of totals, such as "Total points"."""
    if is_total(heading):
        return None
    return next((kind for kind, words in _HEADINGS.items() if _has_any(heading, words)), None)


def is_total(cell: str) -> bool:
    return not cell.startswith("[") and _has_any(cell, _TOTALS)


def is_blank(cell: str) -> bool:
    """In brackets, `[*]` is a tile like any other."""
    return not cell.startswith("[") and _has_any(cell, _BLANKS)


def _has_any(text: str, known: str) -> bool:
    text = text.casefold().replace("-", "")
    words = {text, *re.findall(r"[^\W\d_]+|%", text)}
    return any(
        any(word.startswith(entry[:-1]) for word in words) if entry[-1] == "~" else entry in words
        for entry in known.split()
    )
