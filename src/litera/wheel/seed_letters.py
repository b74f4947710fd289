"""Drawing the seed letters that an attempt of Solution 005 starts from."""

from itertools import accumulate
from math import floor

from litera.rng import Rng
from litera.wheel.settings import GenerateSettings
from litera.words.alphabet import WORD_END
from litera.words.language import language
from litera.words.lexicon import Lexicon


class SeedLetters:
    """Draws a length in range, a number of vowels by weight, and consonants for the rest."""

    def __init__(self, dictionary: Lexicon, settings: GenerateSettings) -> None:
        alphabet, shape = dictionary.alphabet, settings.shape
        self.vowels = bytes(n for n, tile in enumerate(alphabet.tiles) if tile in alphabet.vowels)
        self._vowel_totals = list(accumulate(weight for _, weight in settings.vowel_weights))

        weights = settings.letter_weights or language(alphabet.lang).letter_weights
        # To draw from all of the dictionary's letters is to weight each by how often it comes.
        letters = bytes(range(len(alphabet))) if weights == "uniform" else dictionary.packed
        consonants = letters.translate(None, self.vowels + WORD_END)
        vowels = letters.translate(None, bytes(set(consonants)) + WORD_END)
        # An alphabet may have no vowels, or nothing else.
        pools = vowels or consonants, consonants or vowels
        # By length, then by number of vowels.
        self._draws = [
            [_draws(length, count, *pools) for count, _ in settings.vowel_weights]
            for length in range(shape.min_letters, shape.max_letters + 1)
        ]

    def draw(self, rng: Rng) -> bytes:
        draws = rng.choice(self._draws)[rng.weighted_index(self._vowel_totals)]
        seed: list[int] = []
        random = rng.random
        for places, pool, size in draws:
            # Each letter goes to a random place, which shuffles the seed as it is drawn.
            seed.insert(floor(random() * places), pool[floor(random() * size)])
        return bytes(seed)


def _draws(
    length: int, vowel_count: int, vowels: bytes, consonants: bytes
) -> list[tuple[float, bytes, float]]:
    """For each letter of a seed: the places that it may take, its pool, and the pool's size.

    The numbers are floats, which multiply faster in the simulation's hottest loop.
    """
    pools = [vowels if drawn < vowel_count else consonants for drawn in range(length)]
    return [(float(places), pool, float(len(pool))) for places, pool in enumerate(pools, 1)]
