"""Self-play beside MAGPIE, and each command for play at the usual input and at ten times it."""

import argparse
import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path

from benchmarks.harness import Measure, best_time, measure_command, table
from litera._native import Control
from litera._native import bag as native
from litera.bag import export_bag
from litera.bag.play import BOTS, Setup, bot_game, load_setups
from litera.words import WordChoice

GAMES = 4_000
POSITIONS = 300
TUNING_GAMES = 2_000

_MAGPIE_MARKS = str.maketrans(".lLwW", " '\"-=")
# How MAGPIE, with its word map, chooses moves when it is the peer of each bot.
_MAGPIE_SORTS = {"greedy": "score", "expert": "equity"}


def add_arguments(parser: argparse._ArgumentGroup) -> None:
    parser.add_argument("--magpie", type=Path, help="bin/magpie, from make magpie BUILD=release")
    parser.add_argument("--english-words", metavar="FILE", help="such as ENABLE; else built in")


def run(args: argparse.Namespace) -> None:
    (english,) = load_setups(WordChoice(words=args.english_words), rules="scrabble-en")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        _race(english, args.magpie, folder)
        _bots()
        _scaling(folder)
    if args.long:
        tuned = measure_command(["litera", "bag", "tune", "--seed", 1, "--json"])
        row = [tuned.seconds, tuned.cpu_seconds, tuned.megabytes]
        table("`litera bag tune` with no flags", ["Seconds", "CPU seconds", "MB"], [row])


def _race(setup: Setup, magpie: Path | None, folder: Path) -> None:
    lexicon = setup.lexicon.with_lengths(2, setup.rules.longest_word)
    words = folder / "data" / "lexica" / "CSWBENCH.txt"
    words.parent.mkdir(parents=True)
    words.write_text("".join(f"{word}\n" for word in lexicon), encoding="utf-8")

    def build() -> bytes:
        return native.build_index(lexicon.packed, 2, setup.rules.longest_word, Control())

    flags = ["--rules", "scrabble-en", "--words", words, "--lang", "en", "--jobs", 1]
    index = [len(build()) / 1e6, best_time(build, 2)]
    peers = _magpie_rows(magpie.resolve(), setup, words) if magpie else {}
    rows = []
    for bot, sort in _MAGPIE_SORTS.items():
        _simulate(1, "--bot", bot, *flags)  # Fills the cache.
        own = _simulate(GAMES, "--bot", bot, *flags)
        figures = json.loads(own.output)
        points = figures["turns"]["mean"] * figures["points_per_turn"]["mean"]
        race = [_race_row(f"Litera, {bot}", own, points, index), *peers.get(sort, [])]
        rows += [[*row, f"{race[0][1] / row[1]:.1f}× as fast"] for row in race]
    table(
        f"{GAMES:,} English Scrabble games on one core, {len(lexicon):,} words, start-up included"
        + ("" if magpie else "; give --magpie to compare"),
        [
            "Engine",
            "Games a CPU second",
            "Points a player",
            "Index MB",
            "Indexing s",
            "Peak MB",
            "Litera is",
        ],
        rows,
    )


def _race_row(name: str, played: Measure, points: float, index: list[float]) -> list:
    return [name, GAMES / played.cpu_seconds, points / 2, *index, played.megabytes]


def _magpie_rows(magpie: Path, setup: Setup, words: Path) -> dict[str, list[list]]:
    """MAGPIE reads ./data, which is filled here with the same list, bag and board.

    Its leaves take days to learn, so they are all 0: by equity it does the work, but gains little.
    """
    data, name = words.parent.parent, words.stem
    board = "".join(f"{row.translate(_MAGPIE_MARKS)}\n" for row in setup.rules.board)
    for path, content in (
        (data / "letterdistributions" / "english.csv", export_bag(setup.bag, "magpie")),
        (data / "layouts" / "standard15.txt", f"7,7\n{board}".encode()),
    ):
        path.parent.mkdir()
        path.write_bytes(content)

    def command(*args: object) -> Measure:
        return measure_command([magpie, *args, "-threads", 1], cwd=data.parent)

    command("createdata", "klv", name, "english")
    seconds = sum(
        command("convert", f"text2{kind}", name, "english").seconds for kind in ("kwg", "wordmap")
    )
    size = sum(words.with_suffix(suffix).stat().st_size for suffix in (".kwg", ".wmp"))
    rows = {}
    for sort in _MAGPIE_SORTS.values():
        flags = f"-ld english -seed 1 -hr true -s1 {sort} -s2 {sort} -r1 best -r2 best -wmp true"
        played = command("autoplay", "games", GAMES, "-lex", name, *flags.split())
        scores = re.search(r"Score: +([\d.]+) [\d.]+ +([\d.]+)", played.output)
        if scores is None:
            raise SystemExit(f"MAGPIE played no games: {played.output[-300:]}")
        points = sum(map(float, scores.groups()))
        rows[sort] = [_race_row(f"MAGPIE, by {sort}", played, points, [size / 1e6, seconds])]
    return rows


def _bots() -> None:
    rows = []
    for bot in BOTS:
        _simulate(1, "--bot", bot)
        played = _simulate(GAMES, "--bot", bot)
        rows.append([bot, GAMES / played.cpu_seconds, GAMES / played.seconds, played.megabytes])
    table(
        f"{GAMES:,} Erudit games on the Russian nouns, on all cores, start-up included",
        ["Bot", "Games a CPU second", "Games a second", "Peak MB"],
        rows,
    )


def _scaling(folder: Path) -> None:
    (erudit,) = load_setups(changes=["repeats=true"])
    turns = [
        turn for number in range(1, 31) for turn in bot_game(erudit, seed=1, number=number).turns
    ]
    lines = [json.dumps({"board": turn.board.rows, "rack": turn.rack}) + "\n" for turn in turns]

    def moves(scale: int) -> Measure:
        path = folder / "positions.jsonl"
        path.write_text("".join(lines[:POSITIONS]) * scale, encoding="utf-8")
        return measure_command(["litera", "bag", "moves", "--positions", path, "--json"])

    def tune(scale: int) -> Measure:
        return measure_command(
            ["litera", "bag", "tune", "--games", TUNING_GAMES * scale, "--seed", 1]
        )

    commands = {
        f"moves, {POSITIONS} positions": moves,
        f"simulate, {GAMES:,} games": lambda scale: _simulate(GAMES * scale),
        f"tune, {TUNING_GAMES:,} games": tune,
    }
    table(
        "Erudit at one and ten times the input",
        ["Command", "CPU seconds", "At 10×", "MB", "At 10×"],
        [_scaling_row(name, [measure(1), measure(10)]) for name, measure in commands.items()],
    )


def _scaling_row(name: str, runs: Sequence[Measure]) -> list:
    return [name, *(run.cpu_seconds for run in runs), *(run.megabytes for run in runs)]


def _simulate(games: int, *flags: object) -> Measure:
    command = ["litera", "bag", "simulate", "--games", games, "--seed", 1, "--json", *flags]
    return measure_command(command)
