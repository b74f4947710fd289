"""The obvious way to find pangrams, and small random problems to hold the kernels against it."""

import random
from dataclasses import dataclass
from itertools import combinations

from hypothesis import strategies as st

from litera.pangram import Constraints, Ranking, rank_words
from litera.words import Alphabet, Lexicon

TILES = "ABCDEFGHIJKLMNOPQRSTUVWXYZАБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯΓΔΘΛΞΣ"


def dictionary_of(zipfs, letters):
    zipfs = zipfs if isinstance(zipfs, dict) else dict.fromkeys(zipfs, 0.0)
    lexicon = Lexicon.from_words(zipfs, Alphabet.from_letters(letters))
    return rank_words(lexicon, Ranking(filter="none"))


@dataclass
class Case:
    letters: str
    zipfs: dict
    constraints: Constraints

    @property
    def dictionary(self):
        return dictionary_of(self.zipfs, self.letters)

    def cost(self, words):
        return round(sum(9 - self.zipfs.get(word, 0) for word in words), 4)

    def solutions(self):
        """Each is a frozenset of words."""
        rules = self.constraints
        words = [
            word
            for word in self.zipfs
            if len(set(word)) == len(word) >= rules.min_word_length and word not in rules.without
        ]
        left = frozenset(self.letters) - set("".join(rules.with_words))
        return [
            frozenset((*rules.with_words, *cover))
            for count in range(rules.spare + 1)
            for unused in combinations(sorted(left), count)
            for cover in covers(left - set(unused), words)
            if len(cover) + len(rules.with_words) <= (rules.max_words or len(self.letters))
        ]


def covers(letters, words):
    if not letters:
        yield ()
        return
    fitting = [word for word in words if letters.issuperset(word)]
    for word in fitting:
        if min(letters) in word:
            yield from ((word, *rest) for rest in covers(letters - set(word), fitting))


def random_case(seed):
    """Up to 64 letters. Some covers are planted, and words are long enough to keep them few."""
    rng = random.Random(seed)
    size = rng.choice([1, 3, 5, 6, 7, 8, 9, 10, 11, 12, 13, 17, 24, 33, 45, 64])
    letters, usual = TILES[:size], max(size // 6, 1)
    words = []
    for _ in range(rng.randrange(4)):
        pile = "".join(rng.sample(letters, size))
        while pile:
            length = rng.randint(usual, usual + 3)
            words.append(pile[:length])
            pile = pile[length:]
    words += [
        "".join(rng.sample(letters, min(rng.randint(usual, usual + 2), size)))
        for _ in range(rng.randint(1, 30))
    ]
    words += [word[::-1] for word in words if rng.random() < 0.2] + [letters[0] * 2]
    values = rng.choice([[0.0], [9.0], [1.0, 3.0], [n / 100 for n in range(700)]])
    given = rng.choice([[], [], [words[0]], ["".join(rng.sample(letters, min(2, size)))]])
    constraints = Constraints(
        with_words=given,
        without=[word for word in words[1:] if rng.random() < 0.03 and word not in given],
        spare=min(rng.choice([0, 0, 1, 2, 3]), size - 1, 3 if size < 14 else 1),
        max_words=rng.choice([None, None, rng.randint(1, 7)]),
        min_word_length=rng.choice([1, 1, 1, 2]),
    )
    return Case(letters, {word: rng.choice(values) for word in words}, constraints)


cases = st.integers(0, 2**32).map(random_case)


def crowded(size, count, seed=0, lengths=(2, 5)):
    """Random short words, which make many covers."""
    rng, letters = random.Random(seed), TILES[:size]
    words = ("".join(rng.sample(letters, rng.randint(*lengths))) for _ in range(count))
    return Case(letters, {word: rng.randrange(700) / 100 for word in words}, Constraints())
