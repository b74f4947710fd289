import random
import string

import pytest


@pytest.fixture(scope="session")
def long_commands(tmp_path_factory):
    """Each long command, on lists that only the command's own process can read."""
    folder = tmp_path_factory.mktemp("lists")
    rng = random.Random(1)

    def written(name, words):
        (folder / name).write_text("\n".join(sorted(set(words))))
        return folder / name

    isograms = ("".join(rng.sample(string.ascii_lowercase, rng.randint(5, 7))) for _ in range(6000))
    short = ("".join(rng.choices("aeiostnrl", k=rng.randint(2, 5))) for _ in range(3000))
    (folder / "bag.csv").write_text(
        "".join(f"{letter},8,{n}\n" for n, letter in enumerate("aeiostnrl", 1))
    )
    game = "--bag", folder / "bag.csv", "--rules", "scrabble-en", "--seed", 1, "--json"
    game += "--words", written("short.txt", short), "--lang", "en"
    search = "--words", written("isograms.txt", isograms), "--lang", "en", "--filter", "none"
    return {
        "simulate": ("bag", "simulate", "--games", 4000, *game),
        "tune": ("bag", "tune", "--games", 4000, *game),
        "search": ("pangram", "search", "--all", *search),
    }
