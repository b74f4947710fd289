"""What a game is played with: a word list, a bag and rules that fit each other."""

from array import array
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

from litera.bag.designing.default_bag import default_bag
from litera.bag.formats.reading import load_bag
from litera.bag.play.formats.rules import load_rules, rules_with_base
from litera.bag.play.rules import AS_PLAYED, PRESET_RULES, Rules
from litera.bag.presets import CLASSIC_BAGS, CLASSIC_RULES, PRESET_BAGS, classic_bag, preset_bag
from litera.bag.settings import several
from litera.bag.tileset import Bag
from litera.bag.word_lists import check_standard_input, words_in_tiles
from litera.checks import check
from litera.errors import InputError, SettingsError
from litera.files import Source
from litera.files.source import held_source
from litera.messages import Message, caption
from litera.progress import Progress, no_progress
from litera.runs import Run
from litera.runs.runner import reporter
from litera.words import WordChoice
from litera.words.alphabet import WORD_END, Alphabet
from litera.words.choice import Words, choice_of
from litera.words.language import DEFAULT_LANGS, languages
from litera.words.lexicon import Lexicon, pack
from litera.words.reader.sifting import respelled

_LANG = DEFAULT_LANGS["bag"]
# Most word games are like Scrabble.
_USUAL_RULES = "scrabble-en"


@dataclass(frozen=True, init=False, repr=False)
class Setup:
    """The list and the bag are put into one alphabet, with Ё as Е where the rules say so.

    Raises `InputError` if that alphabet lacks one of the bag's letters. `name` labels results, and
    is the bag's by default.
    """

    lexicon: Lexicon
    bag: Bag
    rules: Rules
    name: str

    def __init__(
        self, lexicon: Words, bag: Bag, rules: Rules | None = None, name: str = ""
    ) -> None:
        bag, rules = check("bag", bag, Bag), check("rules", rules, Rules | None) or Rules()
        if not isinstance(lexicon, Lexicon):
            lexicon, _ = _words_and_bags(choice_of(lexicon).held(), [bag], no_progress)
        lexicon = _with_yo_folded(lexicon) if rules.fold_yo else lexicon
        bag = load_bag(bag, lexicon.alphabet)
        bag = bag if rules.blanks is None else replace(bag, blanks=rules.blanks)
        lexicon = respelled(lexicon, bag.alphabet)
        vars(self).update(lexicon=lexicon, bag=bag, rules=rules, name=name or bag.name)

    def __repr__(self) -> str:
        return f"<Setup {self.name}: {self.bag.size} tiles, on {self.lexicon.name}>"

    @property
    def alphabet(self) -> Alphabet:
        """That of both the list and the bag."""
        return self.lexicon.alphabet

    @cached_property
    def notes(self) -> tuple[str, ...]:
        """What was guessed or folded, and the bag's letters that can never be played."""
        tiles = enumerate(self.bag.tiles)
        useless = [t.letter for n, t in tiles if t.count and n not in self.lexicon.packed]
        lacking = Message(
            "unplayable_letters",
            "{bag} has {letters: }, which no word of {words} has.",
            bag=self.bag.name,
            letters=useless,
            words=self.lexicon.name,
        )
        idle_cap = Message(
            "blank_cap_without_infinite_bag", "The rule blank_cap acts only with infinite_bag=true."
        )
        is_idle = self.rules.blank_cap is not None and not self.rules.infinite_bag
        endless = Message(
            "infinite_bag_without_end",
            "With an infinite bag and no target_score or max_turns, a game goes on until the board "
            "is choked.",
        )
        is_endless = self.rules.infinite_bag and not self.rules.target_score + self.rules.max_turns
        return (
            *self.lexicon.notes,
            *self.bag.notes,
            *[lacking] * bool(useless),
            *[idle_cap] * is_idle,
            *[endless] * is_endless,
        )

    def for_run(self, run: Run | None) -> "Setup":
        """With the words that the run's checkpoint was made with."""
        lexicon = self.lexicon.as_in(run.checkpoint if isinstance(run, Run) else None)
        return self if lexicon is self.lexicon else replace(self, lexicon=lexicon)

    def identity(self) -> dict[str, Any]:
        """All that games depend on, for a checkpoint."""
        words, rules = self.lexicon.fingerprint, self.rules.to_json()
        bag = replace(self.bag, engine_rows=None).to_json()
        # Whatever a rewrite changes shows in the words.
        bag["alphabet"].pop("rewrites", None)
        return {"word list": words, "bag": bag, "rules": rules}


def load_setups(
    choice: Words = None,
    *,
    bags: Sequence[Source | Bag] = (),
    rules: Source | Rules | None = None,
    changes: Iterable[str] = (),
    versus: Sequence[str] = (),
    progress: Progress = no_progress,
    run: Run | None = None,
    as_played: bool = False,
) -> list[Setup]:
    """A setup for each bag, and for each again with every rule change of `versus` in turn.

    What is left out follows from the rest: the rules `scrabble-en` bring their bag and an English
    list, and the other way round. With nothing given, it is Erudit. `as_played` takes
    `erudit-app` where the rules left out would be `erudit`.

    >>> [setup.name for setup in load_setups(["cat", "at"], versus=["rack=8"])]
    ['scrabble-en', 'scrabble-en, rack=8']
    """
    bags, versus = several("bags", bags), several("versus", versus)
    choice, changes, progress = (
        choice_of(choice),
        several("changes", changes),
        reporter(run, progress),
    )
    check_standard_input(choice, *bags, rules)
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
        usual = preset_bag(base if base and base in PRESET_BAGS else CLASSIC_BAGS[_LANG])
        lexicon = choice.load(lang=usual.alphabet.lang or _LANG, progress=progress)
        loaded = [_usual_bag(usual, lexicon)]
    preset = _usual_rules(bags, lexicon.alphabet)
    preset = AS_PLAYED.get(preset, preset) if as_played else preset
    chosen = chosen or load_rules(preset, changes=changes)
    progress(Message("stage_setting_up_games", "Setting up the games"), 1, 1)
    names = [bag.name for bag in loaded]
    names = [
        caption("{name} ({n})", name=name, n=n) if names.count(name) > 1 else name
        for n, name in enumerate(names, 1)
    ]
    return [
        Setup(
            lexicon,
            bag,
            load_rules(chosen, changes=change),
            caption("{parts}", parts=[name, *change]),
        )
        for bag, name in zip(loaded, names, strict=True)
        for change in ([], *([change] for change in versus))
    ]


def _words_and_bags(
    choice: WordChoice, sources: Sequence[Source | Bag], progress: Progress
) -> tuple[Lexicon, list[Bag]]:
    """In the alphabet of the flags or the list, if it suits the bags; else in the bag's."""
    bags = [bag if isinstance(bag, Bag) else held_source(bag) for bag in sources]

    def read(words: WordChoice) -> tuple[Lexicon, list[Bag]]:
        lexicon, spoken = None, words.stated_alphabet()
        if spoken is None:
            lexicon = words.load(progress=progress)
            spoken = lexicon.alphabet
        tiles, loaded = spoken, []
        for bag in bags:
            loaded.append(load_bag(bag, tiles, encoding=choice.encoding))
            tiles = loaded[-1].alphabet
        if lexicon is None or tiles != spoken:
            lexicon = words_in_tiles(words, tiles, spoken, progress)
        return lexicon, [bag.for_alphabet(lexicon.alphabet) for bag in loaded]

    if choice.lang or choice.alphabet:
        return read(choice)
    if choice.words is None:
        return read(replace(choice, lang=_language_of(load_bag(bags[0], encoding=choice.encoding))))
    try:
        return read(choice)
    except InputError as refusal:
        try:
            return read(
                replace(choice, alphabet=load_bag(bags[0], encoding=choice.encoding).alphabet)
            )
        except InputError:
            raise refusal from None


def _language_of(bag: Bag) -> str:
    if bag.alphabet.lang:
        return bag.alphabet.lang
    letters = set("".join(bag.alphabet.tiles))
    fitting = [str(each.code) for each in languages() if each.lists and letters <= set(each.tiles)]
    # Long tiles belong to one language: those of Welsh are no reason to play English.
    if len(fitting) == 1 or (fitting and letters == set(bag.alphabet.tiles)):
        return fitting[0]
    raise SettingsError(
        "no_list_for_bag",
        "No built-in list has the letters of {name}: give one with `words`.",
        name=bag.name,
    )


def _usual_rules(bags: Sequence[Source | Bag], alphabet: Alphabet) -> str:
    if bags and isinstance(bags[0], str) and bags[0] in set(PRESET_BAGS) & set(PRESET_RULES):
        return bags[0]
    return CLASSIC_RULES.get(alphabet.lang, _USUAL_RULES)


def _usual_bag(of_rules: Bag, lexicon: Lexicon) -> Bag:
    """That of the rules; in another language its classic one, or failing that a new design."""
    with suppress(InputError):
        return of_rules.for_alphabet(lexicon.alphabet)
    return classic_bag(lexicon.alphabet) or default_bag(lexicon)


@lru_cache(maxsize=2)
def _with_yo_folded(lexicon: Lexicon) -> Lexicon:
    """Words that become one keep the greater weight."""
    old, new = lexicon.alphabet, lexicon.alphabet.with_yo_folded()
    if new == old:
        return lexicon
    numbers = bytes.maketrans(bytes(range(len(old))), b"".join(map(new.encode, old.tiles)))
    codes = lexicon.packed.translate(numbers).split(WORD_END)[:-1]
    weight_of = dict(sorted(zip(codes, lexicon.weights or [0.0] * len(codes), strict=True)))
    note = Message(
        "yo_folded_by_rules",
        "Ё is written as Е in {name}; `yo=keep` or the rule fold_yo=false keeps it.",
        name=lexicon.name,
    )
    return replace(
        lexicon,
        alphabet=new,
        packed=pack(list(weight_of)),
        weights=None if lexicon.weights is None else array("d", weight_of.values()),
        notes=(*lexicon.notes, *[note] * (old.tiles.index("Ё") in lexicon.packed)),
    )
