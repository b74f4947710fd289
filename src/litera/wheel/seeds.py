"""Drawing the seed letters that an attempt of Solution 005 starts from."""

from itertools import accumulate

from litera.rng import Rng
from litera.wheel.settings import GenerateSettings
from litera.words.alphabet import WORD_END
from litera.words.lexicon import Lexicon


class SeedLetters:
    """Draws a length in range, a number of vowels by weight, and consonants for the rest."""

    def __init__(self, dictionary: Lexicon, settings: GenerateSettings) -> None:
        alphabet, shape = dictionary.alphabet, settings.shape
        self.vowels = bytes(n for n, tile in enumerate(alphabet.tiles) if tile in alphabet.vowels)
        self._lengths = range(shape.min_letters, shape.max_letters + 1)
        self._vowel_counts = [count for count, _ in settings.vowel_weights]
        self._vowel_totals = list(accumulate(weight for _, weight in settings.vowel_weights))

        weights = settings.letter_weights or ("uniform" if alphabet.lang == "en" else "dictionary")
        # To draw from all of the dictionary's letters is to weight each by how often it comes.
        letters = bytes(range(len(alphabet))) if weights == "uniform" else dictionary.packed
        consonants = letters.translate(None, self.vowels + WORD_END)
        vowels = letters.translate(None, bytes(set(consonants)) + WORD_END)
        # An alphabet may have no vowels, or nothing else.
        self._vowel_pool, self._consonant_pool = vowels or consonants, consonants or vowels

    def draw(self, rng: Rng) -> bytes:
        length = rng.choice(self._lengths)
        vowel_count = min(length, self._vowel_counts[rng.weighted_index(self._vowel_totals)])
        seed = bytearray()
        random = rng.random
        for drawn in range(length):
            pool = self._vowel_pool if drawn < vowel_count else self._consonant_pool
            # Each letter goes to a random place, which shuffles the seed as it is drawn.
            seed.insert(int(random() * (drawn + 1)), pool[int(random() * len(pool))])
        return bytes(seed)
