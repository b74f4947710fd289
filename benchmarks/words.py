"""Reading a list, cold and cached, beside a bare Python script that reads the same file."""

import argparse
import sys
import tempfile
from pathlib import Path

from benchmarks.harness import measure_command, table
from litera.rng import Rng
from litera.words import Alphabet
from litera.words.builtin import builtin_lists

_USUAL_FORMS = 150_000
_BARE_SCRIPT = """
import sys
lines = open(sys.argv[1], encoding="utf-8")
print(*sorted({line.split()[0].upper() for line in lines}), sep="\\n")
"""


def run(args: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        env = {"LITERA_CACHE_DIR": str(Path(folder, "cache"))}
        rows = [
            _row(Path(folder, "list.txt"), forms, with_counts, env)
            for with_counts in (False, True)
            for forms in (_USUAL_FORMS, 10 * _USUAL_FORMS)
        ]
        header = ["Entries", "Layout", "First, s", "MB", "Cached, s", "MB", "First / bare script"]
        table("`litera words list` on random Russian forms", header, rows)
        if args.long:
            rows = [[name, *_cold_and_cached(name, env)] for name in builtin_lists()]
            table("The built-in lists", ["List", "First, s", "MB", "Cached, s", "MB"], rows)


def _row(path: Path, forms: int, with_counts: bool, env: dict[str, str]) -> list[object]:
    rng, letters = Rng(1), Alphabet.of("ru").lower_tiles
    words = sorted("".join(rng.choice(letters) for _ in range(4 + n % 10)) for n in range(forms))
    lines = (f"{word} {rng.below(9999)}" for word in words) if with_counts else words
    path.write_text("\n".join(lines), encoding="utf-8")
    bare = measure_command([sys.executable, "-c", _BARE_SCRIPT, path])
    figures = _cold_and_cached(path, env)
    return [forms, "word count" if with_counts else "word", *figures, figures[0] / bare.seconds]


def _cold_and_cached(words: object, env: dict[str, str]) -> list[float]:
    runs = [measure_command(["litera", "words", "list", "--words", words], env=env) for _ in "12"]
    return [figure for run in runs for figure in (run.seconds, run.megabytes)]
