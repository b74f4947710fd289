"""Small random games, and a move generator that tries everything."""

import itertools
from contextlib import suppress
from dataclasses import replace
from random import Random

from litera.bag import Bag
from litera.bag.play import IllegalPlayError, Move, Rules, Setup
from litera.bag.play.referee import judge_turn
from litera.words import Alphabet, Lexicon

# 64 tiles, with a long one. Games use a few, which may be 32 apart and share a signature's bit.
WIDE = Alphabet.from_letters(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "БГДЖЗИЙЛПФЦЧШЩЪЫЬЭЮЯ" + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐ[CH]"
)
_NUMBERS = (0, 1, 2, 7, 31, 32, 33, 63)


def random_setup(seed, *, words=40, side=6, rack=4, **rules):
    rng = Random(seed)
    numbers = rng.sample(_NUMBERS, rng.randint(2, 5))
    rows, cols = rng.randint(1, side), rng.randint(3, side)
    lengths = [2, 3, 3, *(rng.randint(2, side) for _ in range(words))]
    spelled = {WIDE.spell(rng.choices(numbers, k=length)) for length in lengths}
    counts, values = [0] * len(WIDE), [0] * len(WIDE)
    for number in numbers:
        counts[number], values[number] = rng.randint(1, 9), rng.choice([0, 1, 1, 2, 5, 300])
    switches = "multi_word repeats blank_scores blank_take_back infinite_bag deduct_leftovers"
    random_rules = Rules(
        board=tuple("".join(rng.choices(".....lLwWqQ", k=cols)) for _ in range(rows)),
        rack=rng.randint(2, rack),
        all_tiles_bonus=rng.choice([0, 15]),
        min_word_length=rng.choice([2, 2, 3]),
        target_score=rng.choice([0, 0, 60]),
        max_turns=rng.choice([0, 0, 0, 2]),
        opening_word=rng.choice([0, 0, 3]),
        **{name: rng.random() < 0.5 for name in switches.split()},
    )
    bag = Bag(WIDE, tuple(counts), tuple(values), rng.choice([0, 1, 2, 5]))
    return Setup(Lexicon.from_words(spelled, WIDE), bag, replace(random_rules, **rules))


def all_moves(setup, board, rack, played, before=(), take_back=None):
    """Every legal line that could follow the lines `before`, with what it adds to the turn."""

    def judged(*moves):
        # Whether a blank taken back gets played is a question for the whole turn.
        return judge_turn(setup, board, rack, played, [*before, *moves])

    if take_back is not None:
        number, rack = board.tiles[take_back], list(rack)
        rack[rack.index(setup.bag.letters[number])] = "?"
        board = board.with_tile(take_back, number)
    so_far = judged() if before else None
    now, kept = (so_far.board, so_far.kept) if so_far else (board, rack)
    found = {}
    for move in _placements(setup, now, list(kept).count("?"), len(kept)):
        with suppress(IllegalPlayError):
            scored = judged(move)
            # One tile that makes words both ways is one move.
            score = scored.score - (so_far.score if so_far else 0)
            found.setdefault(scored.board.rows, replace(move, score=score))
    return list(found.values())


def _placements(setup, board, blanks, tiles):
    directions = ("across", "down") if board.tiles else ("across",)
    squares = list(itertools.product(range(board.height), range(board.width)))
    for direction, word, square in itertools.product(directions, setup.lexicon, squares):
        move, code = Move(*square, direction, word), setup.alphabet.encode(word)
        line = move.squares(len(code))
        if line[-1] in board and all(
            board.tiles.get(s, n) == n for s, n in zip(line, code, strict=True)
        ):
            fresh = [place for place, s in enumerate(line) if s not in board.tiles]
            for count in range(blanks + 1 if len(fresh) <= tiles else 0):
                for places in itertools.combinations(fresh, count):
                    yield replace(move, blanks=places)


ENGLISH = Alphabet.of("en")
WORDS = """
    AT AS TA TO SO ON NO AN EN NE RE ER OR ACT ANT ARC ARE ART ATE CAN CAR CAT COT EAR EAT ERA
    NET NOT OAT ONE ORE RAN RAT ROT SAT SEA SET SON TAN TAR TEA TEN TOE TON CANE CARE CART
    CASE CAST CATS COAT CONE CORE COST EARN EAST NEAR NEAT NEST NOSE NOTE RACE RATE REST ROSE
    SEAT SORT STAR TONE ACORN CRANE REACT SCORE SNORE STARE STONE STORE TRACE CASTER CORNET
    ANCESTOR COASTER QAT
""".split()  # noqa: SIM905
TILES = {"A": (8, 1), "C": (4, 3), "E": (8, 1), "N": (5, 1), "O": (6, 1), "Q": (2, 10)}
TILES |= {"R": (5, 1), "S": (4, 2), "T": (7, 1)}


def english_setup(blanks=2, **rules):
    """Nine letters and their words, the shorter the commoner, under Erudit's rules."""
    lexicon = Lexicon.from_words(
        {word: 8 - len(word) + n / 100 for n, word in enumerate(WORDS)}, ENGLISH
    )
    return Setup(lexicon, Bag.of(ENGLISH, TILES, blanks=blanks, name="nine"), Rules(**rules))
