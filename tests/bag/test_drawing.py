import json
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from litera.bag import Bag, FiniteBag, InfiniteBag, preset_bag, restore_bag
from litera.errors import InputError
from litera.words.alphabet import Alphabet

ERUDIT = preset_bag("erudit")
FULL = Counter({**{tile.letter: tile.count for tile in ERUDIT.tiles}, "?": 3})
DIGRAPHS = Bag.of(
    Alphabet.from_letters("C[CH]H"), {"C": (2, 1), "CH": (1, 5), "H": (2, 1)}, blanks=1
)
both_kinds = pytest.mark.parametrize("kind", [FiniteBag, InfiniteBag])


def through_json(bag):
    return restore_bag(json.loads(json.dumps(bag.to_json())))


def test_a_finite_bag_gives_each_tile_once_and_then_nothing():
    bag = FiniteBag(ERUDIT, seed=1)
    assert Counter(bag.draw(130) + bag.draw(7)) == FULL
    assert (len(bag), bag.left, bag.chances, bag.draw(7)) == (0, {}, {}, [])


def test_every_place_in_a_finite_bag_is_fair():
    games = [FiniteBag(DIGRAPHS, seed=2, game=game).draw(6) for game in range(3000)]
    for place in zip(*games, strict=True):
        assert place.count("[CH]") / 3000 == pytest.approx(1 / 6, abs=0.025)
        assert place.count("C") / 3000 == pytest.approx(2 / 6, abs=0.03)


@settings(derandomize=True, deadline=None)
@given(st.integers(), st.lists(st.tuples(st.sampled_from("dxps"), st.integers(0, 30))))
def test_no_tile_is_made_or_lost(seed, steps):
    bag, held = FiniteBag(ERUDIT, seed=seed), []
    for step, count in steps:
        some, rest = held[:count], held[count:]
        if step == "d":
            held += bag.draw(count)
        elif step == "x" and bag.holds(len(some)):
            held = rest + bag.exchange(some)
        elif step == "p":
            bag.put_back(some)
            held = rest
        elif step == "s":
            bag = through_json(bag)
        assert Counter(held) + Counter(bag.left) == FULL


def test_exchanged_tiles_do_not_come_straight_back():
    for seed in range(20):
        bag = FiniteBag(DIGRAPHS, seed=seed)
        bag.take("?[ch]cc")
        assert bag.exchange(["?", "ch"]) == ["H", "H"]
        assert bag.left == {"[CH]": 1, "?": 1}


@pytest.mark.parametrize(
    ("call", "tiles", "cause"),
    [
        ("exchange", "CCH[CH]", "Cannot put back 2 of"),
        ("exchange", ["C", "C", "H", "H"], "too few tiles"),
        ("put_back", "C?", r"Cannot put back 1 of \?"),
        ("take", "?H", "Cannot take 1 of H"),
        ("take", "?Z", "'Z'"),
        ("draw", -1, "Cannot draw -1"),
    ],
)
def test_a_refused_call_changes_nothing(call, tiles, cause):
    bag = FiniteBag(DIGRAPHS, seed=1)
    bag.take("HHCC")
    before = bag.to_json()
    with pytest.raises(InputError, match=cause):
        getattr(bag, call)(tiles)
    assert bag.to_json() == before


def test_an_infinite_bag_gives_blanks_at_3_in_131_until_it_has_given_three():
    games = ["".join(InfiniteBag(ERUDIT, seed=1, game=game).draw(600)) for game in range(600)]
    assert max(game.count("?") for game in games) == 3
    uncapped = "".join(game[: game.rindex("?") + 1] for game in games)
    assert uncapped.count("?") / len(uncapped) == pytest.approx(3 / 131, abs=0.0015)


def test_an_infinite_bag_prefers_frequencies_to_counts():
    bag = InfiniteBag(replace(DIGRAPHS, counts=(5, 0, 5), frequencies=(0, 1, 3), blanks=0), seed=1)
    assert bag.chances == {"[CH]": 0.25, "H": 0.75}
    drawn = Counter(bag.draw(20_000))
    assert set(drawn) == {"[CH]", "H"}
    assert drawn["H"] / 20_000 == pytest.approx(0.75, abs=0.01)


def test_a_blank_that_is_put_back_can_come_again():
    bag = InfiniteBag(DIGRAPHS, seed=1)
    assert bag.draw(200).count("?") == 1
    assert "?" not in bag.chances
    bag.put_back("?")
    assert bag.draw(200).count("?") == 1


def test_a_seed_gives_the_same_tiles_for_good():
    assert "".join(FiniteBag(ERUDIT, seed=1).draw(12)) == "ИПЗДСВСНЛФКЪ"
    assert "".join(InfiniteBag(ERUDIT, seed=1).draw(12)) == "ИПЗДСВРМЛУКШ"


@both_kinds
@pytest.mark.parametrize("tiles", [ERUDIT, DIGRAPHS])
def test_a_restored_bag_goes_on_as_it_would_have(kind, tiles):
    bag = kind(tiles, seed=5)
    bag.draw(3)
    restored = through_json(bag)
    assert (type(restored), restored.bag) == (kind, tiles)
    assert restored.draw(300) == bag.draw(300)


@both_kinds
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer Litera"),
        ({"infinite": None}, "A saved bag is an object"),
        ({"random": 5}, "hexadecimal"),
        ({"left": {"?": 4}}, "from 0 to"),
        ({"bag": None}, "not a bag"),
    ],
)
def test_a_damaged_state_is_refused(kind, change, cause):
    with pytest.raises(InputError, match=cause):
        restore_bag(kind(ERUDIT, seed=1).to_json() | change)


def test_drawn_tiles_are_spelled_so_that_they_read_back():
    assert DIGRAPHS.spell(["C", "H", "?", "[CH]", "H", "C"]) == "[C]H?[CH]HC"
