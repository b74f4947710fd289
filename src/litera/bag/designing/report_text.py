"""The sentences and tables of a design's report, the same in the terminal and on the page."""

from collections.abc import Iterator

from litera.bag.designing.design import Design, DesignedLetter, Flag
from litera.bag.designing.findings import RACK, Findings, LengthFindings, LetterFindings
from litera.bag.designing.methods import FrequencyEstimate
from litera.bag.tileset import MAX_BAG_TILES, Bag

FLAG_MEANINGS: dict[Flag, str] = {
    "below_one": "less than one tile",
    "borderline": "borderline, near a half",
    "changed": "count changed",
}

_ROUNDINGS = {
    "largest-remainder": "largest remainders",
    "sainte-lague": "Sainte-Laguë",
    "huntington-hill": "Huntington-Hill",
}


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def percent(share: float) -> str:
    """With two digits even for a share as small as that of Ъ."""
    if 0 < share < 0.0001:
        return "<0.01%"
    return f"{share:.2%}" if 0 < share < 0.01 else f"{share:.1%}"


def flag_meanings(design: Design) -> dict[Flag, str]:
    """The key to the colours. With no bag to compare with, nothing has changed."""
    return {f: text for f, text in FLAG_MEANINGS.items() if design.compared or f != "changed"}


def contents(bag: Bag) -> str:
    return ", ".join(map(plural, (bag.size, bag.blanks, bag.points), ("tile", "blank", "point")))


def title(design: Design) -> str:
    return f"A bag of {plural(design.bag.size, 'tile')} and {plural(design.bag.blanks, 'blank')}"


def basis(design: Design) -> str:
    """Where the frequencies come from."""
    estimate = design.estimate
    if design.statistics is None or estimate.method == "frequencies":
        return f"From the frequencies in {estimate.source}"
    groups = [g for g in design.statistics.groups if g.length in estimate.length_weights]
    words = plural(round(sum(group.uses for group in groups)), "word")
    method = f"By the {estimate.method} method"
    return f"{method}, from {words} of {_lengths(estimate)} in {estimate.source}"


def totals(design: Design) -> Iterator[str]:
    bag, old, settings = design.bag, design.compared, design.settings
    values = {
        "scaled": f"1/frequency, scaled into {settings.min_value} to {settings.max_value}",
        "inverse": "1/frequency",
        "keep": "kept from the bag compared",
    }
    yield f"Values are {values[settings.values]}: {plural(bag.points, 'point')} in all."
    if old:
        changed = sum("changed" in letter.flags for letter in design.letters)
        yield (
            f"In brackets is {old.name}: {contents(old)}. "
            f"Counts differ for {plural(changed, 'letter')}."
        )
    worst = max(design.letters, key=lambda letter: abs(letter.count - letter.exact))
    yield (
        f"Rounding by {_ROUNDINGS[settings.rounding]} moves {design.rounding_error:.2f} tiles "
        f"({percent(design.rounding_error / bag.size)} of the bag); "
        f"{worst.letter} is furthest off, by {worst.count - worst.exact:+.2f}."
    )
    if left_out := [letter.letter for letter in design.letters if not letter.count]:
        advice = " --min-count 1 keeps every letter." if bag.size >= len(bag.counts) else ""
        yield f"No tile goes to {' '.join(left_out)}.{advice}"
    blanks = f"{bag.blanks}/{bag.size + bag.blanks} ({percent(bag.blank_chance)})"
    yield "An infinite bag needs no rounding: it draws letters at their frequencies" + (
        f", and blanks at {blanks} until the game has had {bag.blanks}." if bag.blanks else "."
    )


def lengths_remark(design: Design, findings: Findings) -> str:
    """How much of the list the design counts, and how much a word's length matters."""
    counted = [length for length in findings.lengths if length.weight]
    share = percent(findings.counted_words / findings.words)
    remark = (
        f"{findings.counted_words:,} of {plural(findings.words, 'word')} ({share}) are counted."
    )
    if not counted:
        return f"The list has {plural(findings.words, 'word')}."
    if len(counted) == 1 or design.estimate.method != "short-words":
        return remark
    number = max(range(len(design.letters)), key=lambda n: design.letters[n].frequency)
    low, *_, high = sorted(counted, key=lambda length: length.letter_shares[number])
    return (
        f"{remark} {design.letters[number].letter} is {percent(low.letter_shares[number])} of the "
        f"letters in words of {low.length}, and {percent(high.letter_shares[number])} in words of "
        f"{high.length}."
    )


def lengths_table(findings: Findings) -> tuple[list[str], list[list[str]]]:
    """Headings and rows. A length's weight is its part in the frequencies."""
    rows = [
        [str(n.length), f"{n.words:,}", percent(n.share), percent(n.weight) if n.weight else ""]
        for n in findings.lengths
    ]
    return ["Length", "Words", "Share", "Weight"], rows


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
    words = ["Words", "Counted", "Twice"] if findings.words else []
    rows = []
    for letter, found in zip(design.letters, findings.letters, strict=True):
        holding = (found.words, found.counted_words, found.twice) if words else ()
        was = "" if found.in_compared_rack is None else f" ({found.in_compared_rack:.0%})"
        rows.append(
            [
                letter.letter,
                *(f"{exact:.2f}" for exact in (letter.exact, *found.by_method.values())),
                *(f"{count:,}" for count in holding),
                f"{found.earns_tile_at:,}" if found.earns_tile_at else "none",
                f"{found.in_rack:.0%}{was}",
            ]
        )
    return ["Letter", *(m.capitalize() for m in methods), *words, "First tile", "In a rack"], rows


def letters_key(design: Design, findings: Findings) -> str:
    was = f", with {design.compared.name} in brackets" if design.compared else ""
    words = (
        " Words: those that hold the letter; Counted: those of them in the length range; Twice: "
        "those that hold it more than once."
    )
    return (
        f"Under each method are its exact tiles.{words if findings.words else ''} First tile: the "
        "smallest bag in which the letter earns one. In a rack: its chance to be among the first "
        f"{RACK} tiles{was}."
    )


def _rare_letter(
    design: Design, findings: Findings, letter: DesignedLetter, found: LetterFindings
) -> str:
    if not letter.frequency and not found.words:
        return f"{letter.letter} never occurs."
    sentence = f"{letter.letter} has {letter.exact:.2g} of a tile"
    if findings.words:
        sentence += f", and is in {plural(found.words, 'word')}"
        sentence += f" ({percent(found.words / findings.words)})"
    if findings.counted_words != findings.words:
        sentence += f", {found.counted_words:,} of them of {_lengths(design.estimate)}"
    if found.earns_tile_at is None:
        return f"{sentence}. No bag of up to {MAX_BAG_TILES:,} tiles gives it one."
    return (
        f"{sentence}. It first earns a tile in a bag of {found.earns_tile_at:,}, and its share is "
        f"a whole tile in a bag of {1 / letter.frequency:,.0f}."
    )


def _lengths(estimate: FrequencyEstimate) -> str:
    shortest, longest = min(estimate.length_weights), max(estimate.length_weights)
    return plural(shortest, "letter") if shortest == longest else f"{shortest} to {longest} letters"
