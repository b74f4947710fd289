"""A level from one's own letters or words."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from litera.errors import InputError, NoResultError, SettingsError
from litera.messages import Message, caption
from litera.rng import fresh_seed
from litera.runs import Run, Runner
from litera.wheel.level import MAX_WHEEL_TILES, Level
from litera.wheel.planning.curve import usual_level, usual_words
from litera.wheel.planning.offers import layout_job
from litera.wheel.planning.pack_memory import Draft
from litera.wheel.planning.planner import Planner, Slot
from litera.wheel.planning.priced_words import PricedWords, tiles_for
from litera.wheel.planning.settings import PlanSettings
from litera.wheel.planning.target import Target
from litera.wheel.words import WheelWords
from litera.words import Alphabet, WordChoice
from litera.words.choice import Words, choice_of
from litera.words.language import DEFAULT_LANGS


def make_level(
    letters: str | None = None,
    with_words: Sequence[str] = (),
    words: WheelWords | Words = None,
    settings: PlanSettings | None = None,
    *,
    bonus_words: Words = None,
    seed: int | None = None,
    run: Run | None = None,
) -> Level:
    """A level on this wheel whose grid has these words, as full as a planned level of its size.

    With no `letters`, the wheel is the tiles that the words need, or a larger one where those make
    too few words. Raises `NoResultError` where no grid needs every tile.

    >>> level = make_level("planets", ["pleat"], seed=1)
    >>> sorted(level.tiles) == sorted("PLANETS"), "PLEAT" in level.grid_words
    (True, True)
    """
    with_words = [with_words] if isinstance(with_words, str) else with_words
    if not (letters or with_words):
        raise SettingsError("nothing_to_make_from", "Give `letters`, or words for the grid.")
    settings, runner = PlanSettings.or_default(settings), Runner(run)
    seed = fresh_seed() if seed is None else seed
    if not isinstance(words, WheelWords):
        words = in_language_of(choice_of(words), letters, with_words)
    words = WheelWords.of(words, bonus_words, runner.report)
    wheel = None if letters is None else own_wheel(letters, words)
    own = own_words(with_words, words, settings.min_word_length or 2, wheel)
    tiles = len(wheel or tiles_for(own))
    target = settings.target(usual_level(words.alphabet.lang, tiles), words.alphabet.lang)
    target = target._replace(shortest=min(target.shortest, *map(len, own), tiles))
    priced = PricedWords(words, max(tiles, target.reach(tiles)), seed, runner, own)
    planner, required = Planner(priced, {}, seed, runner, settings.effort), priced.ids(own)
    require_no_two_forms(priced, required)
    slot = Slot(0, target, range(0), range(0), required=required)
    own_tiles = wheel or priced.tiles_for(required)
    draft = on_wheel(planner, priced, own_tiles, target, required, seed)
    is_full = draft is not None and len(draft.words) >= target.shape.min_words
    if wheel or (is_full and tiles >= target.limits.min_letters) or not planner.redraft(slot):
        if draft is None:
            raise no_grid(priced, own_tiles, target, required)
        planner.memory.put(0, draft)
    level = planner.level(slot)
    has_keyword = len(level.tiles) in map(len, words.alphabet.scan_all(level.grid_words))
    stored = replace(settings, wheel="keyword" if has_keyword else "free").to_json(words.origin)
    return replace(level, settings=stored | ({"added": priced.spelled(required)} if own else {}))


def in_language_of(choice: WordChoice, letters: str | None, words: Sequence[str]) -> WordChoice:
    """A few letters say little, so the default language stays unless it lacks one of them."""
    text = "".join(filter(str.isalpha, "".join([letters or "", *words])))
    is_usual = not Alphabet.of(DEFAULT_LANGS["wheel"]).foreign_characters(text)
    return choice if is_usual else choice.with_language_of(text)


def on_wheel(
    planner: Planner,
    priced: PricedWords,
    wheel: bytes,
    target: Target,
    required: Sequence[int],
    seed: int,
) -> Draft | None:
    """A grid that needs every tile, with a keyword if the wheel has one to offer."""
    limits, lang = target.limits, priced.words.alphabet.lang
    most = min(
        limits.max_words, max(usual_words(lang, len(wheel)), limits.min_words, len(required))
    )
    fewest = min(most, max(limits.min_words, min(2, target.fewest)))
    target = target.for_wheel(len(wheel)).with_shape(
        min_words=fewest, max_words=most, min_word_length=target.shortest
    )
    for keyword in (True, False):
        each = target._replace(keyword=keyword)
        surcharges = planner.memory.surcharges
        job = layout_job(priced, surcharges, wheel, each, planner.effort, seed, required)
        draft = job(planner.check)
        if draft and len(priced.tiles_for(draft.words)) == len(wheel):
            return draft
    return None


def no_grid(
    priced: PricedWords, wheel: bytes, target: Target, required: Sequence[int]
) -> NoResultError:
    spell = priced.words.alphabet.spell
    spelled = [*priced.words.index.buildable(wheel, target.shortest), *required]
    idle = list(wheel)
    for tile in priced.tiles_for(spelled):
        idle.remove(tile)
    if idle:
        reason = caption("no word of the list needs {tiles}", tiles=spell(idle))
    else:
        reason = caption(
            "it spells {count:# word|# words}, and of those that are free, too few fit together",
            count=len(set(spelled)),
        )
    return NoResultError(
        "no_grid_on_wheel",
        "No grid was found for the wheel {wheel}: {reason}.",
        wheel=spell(wheel),
        reason=reason,
    )


def own_wheel(letters: str, words: WheelWords) -> bytes:
    wheel = words.alphabet.encode("".join(letters.replace(",", " ").split()))
    return bytes(sorted(_checked_size(wheel, words)))


def own_words(
    given: Sequence[str], words: WheelWords, shortest: int, wheel: bytes | None
) -> list[bytes]:
    """Raises `InputError` for one that is too short, forbidden, or not on the wheel."""
    alphabet = words.alphabet
    codes = list(dict.fromkeys(alphabet.encode(word.strip()) for word in given))
    for code in codes:
        word, fault = alphabet.spell(code), None
        if not max(2, shortest) <= len(code) <= MAX_WHEEL_TILES:
            fault = Message(
                "own_word_length",
                "A grid word has {least} to {most} tiles here, and {word!r} has {tiles}.",
                least=max(2, shortest),
                most=MAX_WHEEL_TILES,
                word=word,
                tiles=len(code),
            )
        elif words.is_banned(code):
            fault = Message("own_word_forbidden", "{word} is forbidden.", word=word)
        elif wheel is not None and len(tiles_for([wheel, code])) > len(wheel):
            fault = Message(
                "own_word_unspellable",
                "The wheel {wheel} cannot spell {word}.",
                wheel=alphabet.spell(wheel),
                word=word,
            )
        if fault:
            raise InputError(fault)
    if codes:
        _checked_size(tiles_for(codes), words)
    return codes


def require_no_two_forms(priced: PricedWords, new: Sequence[int], old: Sequence[int] = ()) -> None:
    for first, second in combinations([*new, *old], 2):
        if first in new and priced.families[first] == priced.families[second]:
            raise NoResultError(
                "two_forms_in_grid",
                "{words:and} are forms of one word, and a grid has only one.",
                words=priced.spelled([first, second]),
            )


def _checked_size(wheel: bytes, words: WheelWords) -> bytes:
    if not 2 <= len(wheel) <= MAX_WHEEL_TILES:
        raise InputError(
            "own_wheel_size",
            "A wheel has 2 to {most} tiles, and {wheel!r:.60} has {tiles}.",
            most=MAX_WHEEL_TILES,
            wheel=words.alphabet.spell(wheel),
            tiles=len(wheel),
        )
    return wheel
