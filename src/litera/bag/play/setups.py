"""What a game is played with: a word list, a bag and rules that fit each other."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from litera.bag.formats.reading import load_bag
from litera.bag.play.formats.rules import load_rules, rules_with_base
from litera.bag.play.rules import Rules
from litera.bag.presets import PRESET_BAGS, classic_bag, preset_bag
from litera.bag.tileset import Bag
from litera.checks import check
from litera.errors import InputError, SettingsError
from litera.files import Source
from litera.files.source import held_source
from litera.progress import Progress, no_progress
from litera.words import WordChoice
from litera.words.alphabet import WORD_END, Alphabet
from litera.words.choice import choice_of
from litera.words.lexicon import Lexicon, pack

_BAG_OF_RULES = {**{name: name for name in PRESET_BAGS}, "erudit-tournament": "erudit"}


@dataclass(frozen=True)
class Setup:
    """The list and the bag are put into one alphabet, with Ё as Е where the rules say so.

    Raises `InputError` if that alphabet lacks one of the bag's letters. `name` labels results, and
    is the bag's by default.
    """

    lexicon: Lexicon
    bag: Bag
    rules: Rules = field(default_factory=Rules)
    name: str = ""

    def __post_init__(self) -> None:
        lexicon = _with_yo_folded(self.lexicon) if self.rules.fold_yo else self.lexicon
        object.__setattr__(self, "lexicon", lexicon)
        object.__setattr__(self, "bag", self.bag.for_alphabet(lexicon.alphabet))
        object.__setattr__(self, "name", self.name or self.bag.name)

    @property
    def alphabet(self) -> Alphabet:
        """That of both the list and the bag."""
        return self.lexicon.alphabet

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What was guessed or folded, and the bag's letters that can never be played."""
        tiles = enumerate(self.bag.tiles)
        useless = [t.letter for n, t in tiles if t.count and n not in self.lexicon.packed]
        lacking = (
            f"{self.bag.name} has {' '.join(useless)}, which no word of {self.lexicon.name} has."
        )
        return (*self.lexicon.notes, *self.bag.notes, *[lacking] * bool(useless))

    def identity(self) -> dict[str, Any]:
        """All that games depend on, for a checkpoint."""
        words, rules = self.lexicon.fingerprint, self.rules.to_json()
        return {"word list": words, "bag": self.bag.to_json(), "rules": rules}


def load_setups(
    choice: WordChoice | Source | None = None,
    *,
    bags: Sequence[Source | Bag] = (),
    rules: Source | Rules | None = None,
    changes: Iterable[str] = (),
    versus: Sequence[str] = (),
    progress: Progress = no_progress,
) -> list[Setup]:
    """A setup for each bag, and for each again with every rule change of `versus` in turn.

    What is left out follows from the rest: the rules `scrabble-en` bring their bag and an English
    list, and the other way round. With nothing given, it is Erudit.
    """
    check("bags", bags, Sequence[object])
    check("changes", changes, Sequence[object])
    check("versus", versus, Sequence[object])
    choice = choice_of(choice)
    # The rule does the folding, so that a change of it is not too late to keep Ё.
    changes = [*([f"fold_yo={choice.yo == 'fold'}"] if choice.yo else []), *changes]
    choice = replace(choice, yo="keep").held()
    base, chosen = None, None
    if rules is not None:
        base, chosen = rules_with_base(rules)
        chosen = load_rules(chosen, changes=changes)
    if bags:
        lexicon, loaded = _words_and_bags(choice, bags, progress)
    else:
        usual = preset_bag(_BAG_OF_RULES[base or "erudit"])
        lexicon = choice.load(lang=usual.alphabet.lang or "ru", progress=progress)
        loaded = [_usual_bag(usual, lexicon.alphabet)]
    chosen = chosen or load_rules(_usual_rules(bags, lexicon.alphabet), changes=changes)
    names = [bag.name for bag in loaded]
    names = [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]
    return [
        Setup(lexicon, bag, load_rules(chosen, changes=change), ", ".join([name, *change]))
        for bag, name in zip(loaded, names, strict=True)
        for change in ([], *([change] for change in versus))
    ]


def _words_and_bags(
    choice: WordChoice, sources: Sequence[Source | Bag], progress: Progress
) -> tuple[Lexicon, list[Bag]]:
    """In the alphabet of the flags; else in the list's, if it suits the bags; else in the bag's."""
    bags = [bag if isinstance(bag, Bag) else held_source(bag) for bag in sources]

    def read(words: WordChoice, lang: str = "ru") -> tuple[Lexicon, list[Bag]]:
        lexicon = words.load(lang=lang, progress=progress)
        return lexicon, [load_bag(bag, lexicon.alphabet) for bag in bags]

    if choice.lang or choice.alphabet:
        return read(choice)
    if choice.words is None:
        return read(choice, _language_of(load_bag(bags[0])))
    try:
        return read(choice)
    except InputError as refusal:
        try:
            return read(replace(choice, alphabet=load_bag(bags[0]).alphabet))
        except InputError:
            raise refusal from None


def _language_of(bag: Bag) -> str:
    if bag.alphabet.lang:
        return bag.alphabet.lang
    for lang in ("ru", "en"):
        if set(bag.alphabet.tiles) <= set(Alphabet.of(lang).tiles):
            return lang
    raise SettingsError(f"No built-in list has the letters of {bag.name}: give one with --words.")


def _usual_rules(bags: Sequence[Source | Bag], alphabet: Alphabet) -> str:
    if bags and isinstance(bags[0], str) and bags[0] in PRESET_BAGS:
        return bags[0]
    return "erudit" if alphabet.lang == "ru" else "scrabble-en"


def _usual_bag(of_rules: Bag, alphabet: Alphabet) -> Bag:
    """That of the rules, or in another language its classic one."""
    with suppress(InputError):
        return of_rules.for_alphabet(alphabet)
    if bag := classic_bag(alphabet):
        return bag
    raise SettingsError(
        f"No preset bag has {alphabet.name}: give --bag, which litera bag design can make."
    )


@lru_cache(maxsize=2)
def _with_yo_folded(lexicon: Lexicon) -> Lexicon:
    """Words that become one keep the greater weight."""
    old, new = lexicon.alphabet, lexicon.alphabet.with_yo_folded()
    if new == old:
        return lexicon
    numbers = bytes.maketrans(bytes(range(len(old))), b"".join(map(new.encode, old.tiles)))
    codes = lexicon.packed.translate(numbers).split(WORD_END)[:-1]
    weight_of = dict(sorted(zip(codes, lexicon.weights or [0.0] * len(codes), strict=True)))
    note = f"Ё is written as Е in {lexicon.name}; --rule fold_yo=false keeps it."
    return replace(
        lexicon,
        alphabet=new,
        packed=pack(list(weight_of)),
        weights=None if lexicon.weights is None else array("d", weight_of.values()),
        notes=(*lexicon.notes, *[note] * (old.tiles.index("Ё") in lexicon.packed)),
    )
