"""A bag's alphabet: guessed from the letters that it lists, or made of them and a language."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from litera.bag.formats.cells import LONGEST_BARE_TILE, is_blank, is_total
from litera.bag.formats.letter_rows import LetterRow, LetterTable
from litera.errors import InputError
from litera.files import parse_number
from litera.messages import Message
from litera.words.alphabet import FOREIGN, Alphabet
from litera.words.language import language, language_codes
from litera.words.tiles import nfc, script_of, write_tile

# A bag may leave out a few letters of its language.
_MOST = 0.8
# Tiles that real games have among letters of any script.
_SCRIPTLESS = "'’ʼ-"
_YES = ("true", "yes", "да", "истина")


def alphabet_of(entries: LetterTable) -> Alphabet:
    """The smallest built-in alphabet that the letters nearly fill, else one of just these."""
    _check_letters(entries.letters)
    written = ["[" + entry.letter.strip("[]") + "]" for entry in entries.letters]
    try:
        own = Alphabet.from_letters("".join(dict.fromkeys(map(nfc, written))))
    except InputError as error:
        raise error.at(entries.name) from None
    marked = [entry for entry in entries.letters if _is_yes(str(entry.cells.get("vowel")))]
    own = own.with_vowels("".join("[" + entry.letter.strip("[]") + "]" for entry in marked))
    listed = set(own.tiles)
    built_in = [*map(Alphabet.of, language_codes())]
    built_in += [each.with_yo_folded() for each in built_in]
    fitting = [a for a in built_in if listed <= set(a.tiles) and len(listed) >= _MOST * len(a)]
    if not fitting:
        return own
    if not entries.has("vowel"):
        return min(fitting, key=len)
    known = min(fitting, key=lambda a: (len(a), a.vowels & listed != own.vowels))
    return replace(known, vowels=(known.vowels - listed) | own.vowels)


def needs_own_tiles(letters: Sequence[str], wanted: Alphabet) -> bool:
    """Whether these are tiles of the wanted language, and some of them, as CH, are long."""
    codes = [wanted.scan(letter.strip("[]")) for letter in letters]
    spelled = [code for code in codes if FOREIGN not in code]
    has_long = any(len(code) > 1 for code in spelled)
    return wanted.lang is not None and has_long and len(spelled) >= _MOST * len(codes)


def with_language(own: Alphabet, spoken: Alphabet) -> Alphabet:
    """A bag's own tiles with a language's rewrites, and its vowels unless the bag marks some."""
    rewrites = [
        (char, tiles)
        for char, tiles in (*language(spoken.lang).alike.items(), *spoken.rewrites)
        if FOREIGN in own.scan(char) and FOREIGN not in own.scan(tiles)
    ]
    sounds = {tile: set(spoken.scan(tile)) for tile in own.tiles}
    marked = {spoken.tiles.index(vowel) for vowel in spoken.vowels}
    vowels = own.vowels or frozenset(tile for tile in own.tiles if sounds[tile] <= marked)
    return replace(own.with_rewrites(rewrites), vowels=vowels)


def own_tiles_note(name: str, own: Alphabet, spoken: Alphabet) -> Message:
    return Message(
        "own_tiles_used",
        "{name} has {letters: }, so words are spelled in its tiles rather than in {alphabet}.",
        name=name,
        letters=[write_tile(tile) for tile in own.tiles if tile not in spoken.tiles],
        alphabet=spoken.name,
    )


def guarded(tile: str, alphabet: Alphabet) -> str:
    """In brackets if it would be read back as a blank, a comment, a number, a word or a slip."""
    is_usual = tile[0].isalpha() and _usual_script(alphabet.tiles) in (None, _script_of(tile))
    is_plain = (
        is_usual and len(tile) <= LONGEST_BARE_TILE and not (is_blank(tile) or is_total(tile))
    )
    return tile if is_plain else f"[{tile}]"


def _is_yes(cell: str) -> bool:
    return cell.casefold() in _YES or parse_number(cell) == 1


def _check_letters(entries: Sequence[LetterRow]) -> None:
    """Catches a Latin A typed among Cyrillic letters, and a row that is no letter at all."""
    for entry in entries:
        bare = entry.letter.strip("[]")
        if not bare or (len(nfc(entry.letter)) > LONGEST_BARE_TILE and bare == entry.letter):
            raise InputError(
                "cell_not_a_letter",
                "{letter!r:.40} is not a letter. A tile of more than {most} characters goes in "
                "brackets.",
                letter=entry.letter,
                most=LONGEST_BARE_TILE,
                where=entry.where,
            )
    usual = _usual_script([entry.letter for entry in entries])
    for entry in entries:
        meant = entry.letter in _SCRIPTLESS or entry.letter.startswith("[")
        if usual not in (None, _script_of(entry.letter)) and not meant:
            raise InputError(
                "letter_of_other_script",
                "unknown letter {letter!r} ({script}) among {usual} letters. If it is meant, put "
                "it in brackets.",
                letter=entry.letter,
                script=_script_of(entry.letter),
                usual=usual,
                where=entry.where,
            )


def _usual_script(letters: Sequence[str]) -> str | None:
    """The script of more than half of the letters, if there is one."""
    script, count = Counter(map(_script_of, letters)).most_common(1)[0]
    return script if 2 * count > len(letters) else None


def _script_of(letter: str) -> str:
    return script_of(letter.strip("[]")[0]).title() or "other"
