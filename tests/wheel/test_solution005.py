"""One test for each fixed rule."""

from collections import Counter
from itertools import pairwise

import pytest

from litera.errors import NoResultError
from litera.rng import Rng
from litera.wheel import GenerateSettings, Generator, WordStats
from litera.wheel.seed_letters import SeedLetters
from litera.wheel.solution005 import Solution005
from litera.wheel.trace import steps_of
from litera.wheel.words import WheelWords
from litera.words import Alphabet
from tests.wheel import oracles
from tests.wheel.oracles import ENGLISH, lexicon_of

FIVE = "STONE NOTES ONSET TONES NEST"
WORDS = oracles.invented_words()
LEXICON = lexicon_of(WORDS)
NO_STATS = WordStats({})


def attempt(words, seed, control="", *, rng=0, alphabet=ENGLISH, **settings):
    """The steps of one attempt from the given seed letters."""
    words = WheelWords(lexicon_of(words, alphabet))
    rules = Solution005(words, GenerateSettings(**{"min_words": 1, **settings}), effort=0)
    control = words.ids_of(control.split() if isinstance(control, str) else control)
    return steps_of(rules.attempt(alphabet.encode(seed), control, Rng(rng)), 1, 1, alphabet)


def actions(steps):
    return [step.action for step in steps]


def ever_removed(words, seed, control=None):
    steps = (attempt(words, seed, control or words, rng=rng)[0] for rng in range(150))
    return Counter(step.removed for step in steps)


def hopeless_attempts(**settings):
    """Attempts in which every word is a repeat."""
    return [attempt(WORDS, "AEITNSRL", WORDS, rng=rng, **settings) for rng in range(12)]


def seeds_drawn(lexicon=LEXICON, **settings):
    seeds, rng = SeedLetters(lexicon, GenerateSettings(**settings)), Rng(1)
    return [lexicon.alphabet.spell(seeds.draw(rng)) for _ in range(6000)]


def shares(values):
    counts = Counter(values)
    return {value: count / counts.total() for value, count in counts.items()}


def test_the_default_constants():
    settings = GenerateSettings()
    assert (settings.max_repeat_share, settings.top_share, settings.swap_cycles) == (0.4, 0.1, 5)
    assert settings.shape._replace(max_words=None) == (8, 9, 4, 9, None, 14, 14)


def test_a_seed_has_8_or_9_letters():
    assert shares(map(len, seeds_drawn())) == pytest.approx({8: 0.5, 9: 0.5}, abs=0.02)


def test_a_seed_has_2_3_or_4_vowels_by_weight():
    vowels = (sum(letter in "AEIOU" for letter in seed) for seed in seeds_drawn())
    assert shares(vowels) == pytest.approx({2: 0.3, 3: 0.5, 4: 0.2}, abs=0.02)


def test_a_short_seed_caps_its_vowels():
    seeds = seeds_drawn(min_letters=3, max_letters=3, min_word_length=3)
    assert {len(seed) for seed in seeds} == {3}


def test_a_seed_is_shuffled():
    seeds = seeds_drawn()
    for place in (0, 4, 7):
        assert shares(seed[place] in "AEIOU" for seed in seeds)[True] == pytest.approx(
            0.34, abs=0.03
        )


def test_english_letters_are_drawn_evenly_and_with_replacement():
    seeds = seeds_drawn()
    consonants = shares(letter for letter in "".join(seeds) if letter not in "AEIOU")
    assert list(consonants.values()) == pytest.approx([1 / 21] * 21, abs=0.006)
    assert any(seed.count("Q") > 1 for seed in seeds)


def test_other_alphabets_draw_by_the_dictionarys_letters():
    drawn = Counter("".join(seeds_drawn(lexicon_of("ТОТ ТОН", Alphabet.of("ru")))))
    assert set(drawn) == set("ТОН")
    assert drawn["Т"] / drawn["Н"] == pytest.approx(3, abs=0.2)


def test_buildable_words_have_4_letters_and_use_each_tile_once():
    assert attempt("TON TONE TOOT STONE STORE", "STONEXYZ")[0].buildable == 2


def test_too_few_words_end_the_attempt_without_a_swap():
    steps = attempt(FIVE + " WORD", "STONEXYZ", FIVE, min_words=6)
    assert [(step.action, step.repeats, step.removed) for step in steps] == [
        ("too_few_words", None, None)
    ]
    assert actions(attempt(FIVE, "STONEXYZ", min_words=5)) == ["accept"]


def test_a_share_at_the_limit_is_accepted_and_one_above_it_swaps():
    assert actions(attempt(FIVE, "STONEXYZ", "STONE NEST")) == ["accept"]
    assert actions(attempt(FIVE, "STONEXYZ", "STONE NEST TONES"))[0] == "swap"


def test_the_share_is_of_buildable_words_and_not_of_the_control_set():
    unbuildable = " WORD CARD LARD BARD"
    assert actions(attempt(FIVE + unbuildable, "STONEXYZ", "STONE")) == ["accept"]
    assert actions(attempt(FIVE + unbuildable, "STONEXYZ", FIVE + unbuildable * 3))[0] == "swap"


def test_a_failed_layout_ends_the_attempt_without_a_swap():
    assert actions(attempt("BACK NEST", "BACKNEST", min_words=2)) == ["layout_failed"]


def test_the_consonant_that_is_most_frequent_in_repeated_words_goes():
    # N is in more of the buildable words, but they are not repeats.
    assert set(
        ever_removed("TEAS TEAR RATE NEAR EARN SANE SNARE ANES", "TEASRNXY", "TEAS TEAR NEAR EARN")
    ) == {"R"}


def test_a_vowel_does_not_go_however_frequent():
    assert set(ever_removed("TEAS BEAT LEAD", "TEASBLDX")) == {"T"}


def test_a_doubled_consonant_does_not_go():
    assert set(ever_removed("TENT TEST STET", "TTENSXYA")) == {"S"}


def test_a_tie_is_broken_at_random():
    removed = ever_removed("TONE", "TONEXYZA")
    assert set(removed) == {"T", "N"} and min(removed.values()) > 50


def test_first_fallback_any_consonant_that_occurs_once():
    assert set(ever_removed("TOOT", "TOOTXYAE")) == {"X", "Y"}


def test_second_fallback_any_letter_that_occurs_once():
    assert set(ever_removed("TOOT", "TOOTXXAE")) == {"A", "E"}


def test_last_fallback_any_letter():
    assert set(ever_removed("TOOT", "TOOTXXAA")) == set("TOXA")


def test_a_swap_takes_one_letter_out_and_puts_one_in():
    for rng in range(20):
        first, second = attempt("TOOT", "TOOTXXAA", "TOOT", rng=rng)[:2]
        assert sorted(second.letters + first.removed) == sorted(first.letters + first.added)


def test_words_and_repeats_are_found_afresh_after_each_swap():
    control = set(WORDS[::3]) | set(WORDS[1::3])
    steps = [step for rng in range(5) for step in attempt(WORDS, "AEITNSRL", control, rng=rng)]
    assert max(step.cycle for step in steps) > 2
    for step in steps:
        words = oracles.buildable(WORDS, step.letters, 4)
        assert step.buildable == len(words)
        assert step.repeats in (len(words & control), None if not words else -1)


def test_an_added_letter_is_new_to_the_attempt_so_a_removed_one_never_returns():
    for steps in hopeless_attempts(swap_cycles=15):
        added = [step.added for step in steps if step.added]
        assert len(set(added)) == len(added) and set(added).isdisjoint("AEITNSRL")


def test_any_letter_that_the_first_seed_lacks_may_be_added():
    added = {attempt("TONE", "TONEXYZA", "TONE", rng=rng)[0].added for rng in range(200)}
    assert added == set(ENGLISH.tiles) - set("TONEXYZA")


def test_with_no_letter_left_to_add_the_attempt_ends():
    alphabet = Alphabet.from_letters("TONEXY", vowels="OE")
    steps = attempt("TOOT", "TOOTXXEN", "TOOT", alphabet=alphabet)
    assert actions(steps) == ["swap", "no_letter_to_add"]


def test_the_fifth_swap_is_made_but_not_judged():
    longest = max(hopeless_attempts(), key=len)
    assert actions(longest) == ["swap"] * 5


def test_100_attempts_each_from_a_new_seed_then_an_error_that_says_why():
    steps = []
    with pytest.raises(NoResultError, match=r"100 attempts.*`max_repeat_share`"):
        Generator(LEXICON, stats=NO_STATS).next_level(WORDS, seed=1, trace=steps.append)
    firsts = [step for step in steps if step.cycle == 1]
    assert [step.attempt for step in firsts] == list(range(1, 101))
    assert len({step.letters for step in firsts}) == 100


def test_the_top_set_is_a_tenth_rounded_up_by_count_then_by_alphabet():
    lexicon = lexicon_of(a + b for a in "ABC" for b in "ABCDEFG")
    top = WordStats({"cg": 5, "ZZ": 9, "BB": 1}).top_set(lexicon, 0.1)
    assert {lexicon.words[word] for word in top} == {"CG", "BB", "AA"}
    assert len(NO_STATS.top_set(LEXICON.select(range(100)), 0.07)) == 7


@pytest.mark.parametrize("previous", [None, [], WORDS[1::2], ["ZZZZ"]])
def test_the_control_set_is_the_previous_round_or_else_the_top_set(previous):
    frequent, steps = WORDS[::10], []
    settings = GenerateSettings(attempts=5000)
    generator = Generator(LEXICON, settings, stats=WordStats(dict.fromkeys(frequent, 1)))
    generator.next_level(previous, seed=1, trace=steps.append)
    words = oracles.buildable(WORDS, steps[-1].letters, 4)
    assert steps[-1].repeats == len(words & set(previous or frequent))


def test_each_levels_grid_words_are_the_next_ones_control_set():
    steps = []
    settings = GenerateSettings(max_words=9, letter_weights="dictionary", max_repeat_share=1)
    levels = list(
        Generator(LEXICON, settings, stats=NO_STATS).levels(30, seed=1, trace=steps.append)
    )
    accepted = [step for step in steps if step.action == "accept"]
    expected = [
        len(oracles.buildable(before.grid_words, after.letters, 4))
        for before, after in pairwise(levels)
    ]
    assert [step.repeats for step in accepted[1:]] == expected and any(expected)


def test_a_level_offers_all_buildable_words_on_a_wheel_with_no_idle_tile():
    steps = []
    for level in Generator(LEXICON, stats=NO_STATS).levels(15, seed=2, trace=steps.append):
        oracles.assert_playable(level)
        words = oracles.buildable(WORDS, steps[-1].letters, 4)
        assert {*level.grid_words, *level.bonus} == words
        assert Counter(level.letters) == oracles.tiles_needed(words)
        assert len(level.words) >= 9
