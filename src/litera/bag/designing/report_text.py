"""The sentences and tables of a design's report, the same in the terminal and on the page."""

from collections.abc import Iterator

from litera.bag.designing.design import Design, DesignedLetter, Flag
from litera.bag.designing.findings import RACK, Findings, LengthFindings, LetterFindings
from litera.bag.designing.methods import FrequencyEstimate
from litera.bag.settings import Method
from litera.bag.tileset import MAX_BAG_TILES, Bag
from litera.messages import Message, caption, number

FLAG_MEANINGS: dict[Flag, str] = {
    "below_one": caption("less than one tile"),
    "borderline": caption("borderline, near a half"),
    "changed": caption("count changed"),
}
METHOD_NAMES: dict[Method, str] = {
    "short-words": Message("method_short_words", "Short-words"),
    "dictionary": Message("method_dictionary", "Dictionary"),
    "text": Message("method_text", "Text"),
    "history": Message("method_history", "History"),
    "frequencies": Message("method_frequencies", "Frequencies"),
}
LETTER = Message("column_letter", "Letter")
TILES = Message("column_tiles", "Tiles")
VALUE = Message("column_value", "Value")

_WORDS = Message("column_word_count", "Words")
_BY_METHOD: dict[Method, str] = {
    "short-words": caption("By the short-words method"),
    "dictionary": caption("By the dictionary method"),
    "text": caption("By the text method"),
    "history": caption("By the history method"),
}
_ROUNDINGS = {
    "largest-remainder": caption("largest remainders"),
    "sainte-lague": caption("Sainte-Laguë"),
    "huntington-hill": caption("Huntington-Hill"),
}


def percent(share: float) -> Message:
    """With two digits even for a share as small as that of Ъ."""
    if 0 < share < 0.0001:
        return caption("<{least:.2%}", least=0.0001)
    return number(share, ".2%" if 0 < share < 0.01 else ".1%")


def beside(new: str | int, old: str | int | None) -> Message:
    """With the compared bag's figure in brackets, if there is one."""
    return caption("{new}", new=new) if old is None else caption("{new} ({old})", new=new, old=old)


def flag_meanings(design: Design) -> dict[Flag, str]:
    """The key to the colours. With no bag to compare with, nothing has changed."""
    return {f: text for f, text in FLAG_MEANINGS.items() if design.compared or f != "changed"}


def contents(bag: Bag) -> str:
    return caption(
        "{tiles:# tile|# tiles}, {blanks:# blank|# blanks}, {points:# point|# points}",
        tiles=bag.size,
        blanks=bag.blanks,
        points=bag.points,
    )


def title(design: Design) -> str:
    return caption(
        "A bag of {tiles:# tile|# tiles} and {blanks:# blank|# blanks}",
        tiles=design.bag.size,
        blanks=design.bag.blanks,
    )


def basis(design: Design) -> str:
    """Where the frequencies come from."""
    estimate = design.estimate
    if design.statistics is None or estimate.method == "frequencies":
        return caption("From the frequencies in {source}", source=estimate.source)
    groups = [g for g in design.statistics.groups if g.length in estimate.length_weights]
    return caption(
        "{method}, from {words:# word|# words} of {lengths} in {source}",
        method=_BY_METHOD[estimate.method],
        words=round(sum(group.uses for group in groups)),
        lengths=_lengths(estimate),
        source=estimate.source,
    )


def totals(design: Design) -> Iterator[str]:
    bag, old, settings = design.bag, design.compared, design.settings
    values = {
        "scaled": caption(
            "1/frequency, scaled into {min_value} to {max_value}",
            min_value=settings.min_value,
            max_value=settings.max_value,
        ),
        "inverse": caption("1/frequency"),
        "keep": caption("kept from the bag compared"),
    }
    yield caption(
        "Values are {values}: {points:# point|# points} in all.",
        values=values[settings.values],
        points=bag.points,
    )
    if old:
        yield (
            caption(
                "In brackets is {name}: {contents}. "
                "Counts differ for {changed:# letter|# letters}.",
                name=old.name,
                contents=contents(old),
                changed=design.changed,
            )
        )
    worst = max(design.letters, key=lambda letter: abs(letter.count - letter.exact))
    yield (
        caption(
            "Rounding by {rounding} moves {tiles:.2f} tiles ({share} of the bag); {letter} "
            "is furthest off, by {error:+.2f}.",
            rounding=_ROUNDINGS[settings.rounding],
            tiles=design.rounding_error,
            share=percent(design.rounding_error / bag.size),
            letter=worst.letter,
            error=worst.count - worst.exact,
        )
    )
    if design.left_out:
        left_out = caption("No tile goes to {letters: }.", letters=design.left_out)
        advice = caption("`min_count=1` keeps every letter.")
        yield _sentences(left_out, bag.size >= len(bag.counts) and advice)
    if not bag.blanks:
        yield caption("An infinite bag needs no rounding: it draws letters at their frequencies.")
        return
    yield caption(
        "An infinite bag needs no rounding: it draws letters at their frequencies, and "
        "blanks at {blanks}/{tiles} ({share}) until the game has had {blanks}.",
        blanks=bag.blanks,
        tiles=bag.size + bag.blanks,
        share=percent(bag.blank_chance),
    )


def lengths_remark(design: Design, findings: Findings) -> str:
    """How much of the list the design counts, and how much a word's length matters."""
    counted = [length for length in findings.lengths if length.weight]
    share = percent(findings.counted_words / findings.words)
    remark = caption(
        "{counted:,} of {words:# word|# words} ({share}) are counted.",
        counted=findings.counted_words,
        words=findings.words,
        share=share,
    )
    if not counted:
        return caption("The list has {words:# word|# words}.", words=findings.words)
    if len(counted) == 1 or design.estimate.method != "short-words":
        return remark
    top = max(range(len(design.letters)), key=lambda n: design.letters[n].frequency)
    low, *_, high = sorted(counted, key=lambda length: length.letter_shares[top])
    spread = caption(
        "{letter} is {low} of the letters in words of {low_length}, and {high} in words "
        "of {high_length}.",
        letter=design.letters[top].letter,
        low=percent(low.letter_shares[top]),
        low_length=low.length,
        high=percent(high.letter_shares[top]),
        high_length=high.length,
    )
    return _sentences(remark, spread)


def lengths_table(findings: Findings) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. A length's weight is its part in the frequencies."""
    rows = [
        [str(n.length), number(n.words), percent(n.share), percent(n.weight) if n.weight else ""]
        for n in findings.lengths
    ]
    return [
        Message("column_word_length", "Length"),
        _WORDS,
        Message("column_share", "Share"),
        Message("column_weight", "Weight"),
    ], rows


def shown_lengths(findings: Findings, room: int) -> list[LengthFindings]:
    """As many lengths as there is room for: those that count most, then the commonest."""
    ranked = sorted(findings.lengths, key=lambda length: (-length.weight, -length.share))
    return sorted(ranked[:room], key=lambda length: length.length)


def rare_letters(design: Design, findings: Findings) -> Iterator[tuple[str, LetterFindings]]:
    """A sentence for each letter below one tile, rarest first."""
    pairs = zip(design.letters, findings.letters, strict=True)
    for letter, found in sorted(pairs, key=lambda pair: pair[0].frequency):
        if "below_one" in letter.flags:
            yield _rare_letter(design, findings, letter, found), found


def examples(found: LetterFindings, most: int | None = None) -> str:
    shown = found.examples[:most]
    return " ".join(shown) + (" …" if len(shown) < found.counted_words else "")


def letters_table(design: Design, findings: Findings) -> tuple[list[str], list[list[str]]]:
    """Headings and rows: exact tiles by each method, words, first tile and chance in a rack."""
    methods = [design.estimate.method, *(other.method for other in design.others)]
    words = [_WORDS, caption("Counted"), caption("Twice")] if findings.words else []
    rows = []
    for letter, found in zip(design.letters, findings.letters, strict=True):
        holding = (found.words, found.counted_words, found.twice) if words else ()
        was = None if found.in_compared_rack is None else number(found.in_compared_rack, ".0%")
        rows.append(
            [
                letter.letter,
                *(number(exact, ".2f") for exact in (letter.exact, *found.by_method.values())),
                *map(number, holding),
                number(found.earns_tile_at)
                if found.earns_tile_at
                else Message("no_bag_size", "none"),
                beside(number(found.in_rack, ".0%"), was),
            ]
        )
    return [
        LETTER,
        *(METHOD_NAMES[m] for m in methods),
        *words,
        caption("First tile"),
        caption("In a rack"),
    ], rows


def letters_key(design: Design, findings: Findings) -> str:
    words = caption(
        "Words: those that hold the letter; Counted: those of them in the length range; "
        "Twice: those that hold it more than once."
    )
    rack = caption("In a rack: its chance to be among the first {rack} tiles", rack=RACK)
    was = caption("with {name} in brackets", name=design.compared.name) if design.compared else None
    return _sentences(
        caption("Under each method are its exact tiles."),
        bool(findings.words) and words,
        caption("First tile: the smallest bag in which the letter earns one."),
        _clauses(rack, was),
    )


def _rare_letter(
    design: Design, findings: Findings, letter: DesignedLetter, found: LetterFindings
) -> str:
    if not letter.frequency and not found.words:
        return caption("{letter} never occurs.", letter=letter.letter)
    parts = [
        caption("{letter} has {exact:.2g} of a tile", letter=letter.letter, exact=letter.exact)
    ]
    if findings.words:
        parts.append(
            caption(
                "and is in {words:# word|# words} ({share})",
                words=found.words,
                share=percent(found.words / findings.words),
            )
        )
    if findings.counted_words != findings.words:
        parts.append(
            caption(
                "{count:,} of them of {lengths}",
                count=found.counted_words,
                lengths=_lengths(design.estimate),
            )
        )
    if found.earns_tile_at is None:
        size = caption("No bag of up to {most:,} tiles gives it one.", most=MAX_BAG_TILES)
    else:
        size = caption(
            "It first earns a tile in a bag of {first:,}, and its share is a whole tile in a "
            "bag of {whole:,.0f}.",
            first=found.earns_tile_at,
            whole=1 / letter.frequency,
        )
    return _sentences(_clauses(*parts), size)


def _lengths(estimate: FrequencyEstimate) -> str:
    shortest, longest = min(estimate.length_weights), max(estimate.length_weights)
    if shortest == longest:
        return Message("of_one_length", "{count:# letter|# letters}", count=shortest)
    return Message(
        "of_lengths", "{shortest} to {longest} letters", shortest=shortest, longest=longest
    )


def _clauses(*parts: str | None) -> Message:
    return caption("{clauses}.", clauses=filter(None, parts))


def _sentences(*parts: str | bool) -> Message:
    return caption("{sentences: }", sentences=filter(None, parts))
