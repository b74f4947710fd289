"""What all the job's calls and results have in common."""

import re
import threading
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest

from litera import bag as bags
from litera.bag import DesignSettings, DesignSources, design_bag, design_from, export_bag, play
from litera.bag.play import Setup, load_setups
from litera.errors import CancelledError, SettingsError, TimeLimitError
from litera.files import Upload
from litera.runs import Run
from litera.words import WordChoice, load_words

FEW = ["stone", "notes", "tone", "quiz"]
SCRABBLE = bags.preset_bag("scrabble-en")
FILE = Upload("few.txt", "\n".join(FEW).encode())


@pytest.fixture(scope="module")
def results():
    (setup,) = load_setups("@ru-nouns")
    return {
        "design": design_bag(
            "@ru-nouns", text=["съешь", "ещё"], settings=DesignSettings(method="short-words")
        ),
        "simulation": play.simulate([setup, setup], play.SimulateSettings(games=10), seed=1),
        "tuning": play.tune(setup, play.TuneSettings(games=100), seed=1),
        "game": play.bot_game(setup, seed=1),
    }


def test_words_come_in_any_form(tmp_path):
    path = tmp_path / "few.txt"
    path.write_bytes(FILE.data)
    lexicon = load_words(FEW)
    for words in (FEW, path, str(path), FILE, WordChoice(words=FEW), lexicon):
        assert design_bag(words).bag["Q"].count == design_from(words).bag["Q"].count == 8
        assert list(Setup(words, SCRABBLE).lexicon) == list(lexicon)
        assert list(load_setups(words)[0].lexicon) == list(lexicon)
    assert "STONE" in Setup("@en-common", SCRABBLE).lexicon
    assert design_bag().bag == design_bag("@ru-nouns").bag


@pytest.mark.parametrize("kind", ["text", "history"])
def test_used_words_count_as_often_as_they_come(kind):
    settings = DesignSettings(tiles=8)
    for used in (["at", "at", "at", "to"], {"at": 3, "to": 1}, Upload("f", b"at\nat\nat\nto")):
        bag = design_bag(settings=settings, **{kind: used}).bag
        assert [bag[letter].count for letter in "ATO"] == [3, 4, 1]


@pytest.mark.parametrize(
    "call",
    [
        lambda run: design_bag(FEW, run=run),
        lambda run: design_from(FILE, run=run),
        lambda run: bags.load_text(FILE, run=run),
        lambda run: bags.load_history([FILE], run=run),
        lambda run: load_setups(FEW, run=run),
    ],
)
def test_a_call_keeps_its_runs_cancel_and_time_limit(call):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(CancelledError):
        call(Run(cancel=cancel))
    with pytest.raises(TimeLimitError):
        call(Run(time_limit=1e-9))


def test_several_things_are_any_iterable_but_a_string():
    setups = load_setups(FEW, bags=None, changes=iter(["rack=8"]), versus={"rack=9": "why"})
    assert [setup.rules.rack for setup in setups] == [8, 9]
    assert play.load_rules(changes=(each for each in ["rack=5"])).rack == 5
    assert DesignSources(history=Path().glob("no such file")).history == ()
    with pytest.raises(SettingsError, match="`changes` takes a list"):
        play.load_rules(changes="rack=8")


def test_reprs_are_short(results):
    design, game, result = results["design"], results["game"], results["simulation"].results[1]
    parts = [design.bag, design.letters[0], design.statistics, bags.Findings.of(design)]
    parts += [bags.FrequencyTable(design.bag.alphabet, design.bag.frequencies), game.bag]
    parts += [game.board, game.turns[-1], game.position, game.setup, game.setup.rules]
    parts += [result, result.letters[0], result.figures["luck"]]
    assert [each for each in [*results.values(), *parts] if len(repr(each)) >= 300] == []


def test_results_draw_themselves(results):
    def texts(result):
        return [
            each.text for each in ElementTree.fromstring(result._repr_svg_()).findall("{*}text")
        ]

    assert texts(SCRABBLE)[:3] == ["A", "1", "×9"]
    game = results["game"]
    faces = [game.board.face(square) for square in sorted(game.board.tiles)]
    assert texts(game.board)[game.board.width + game.board.height :] == faces
    assert texts(game)[-1] == f"{game.scores[1]} · {game.racks[1]}"
    assert "<h1>A bag of 128 tiles" in unescape(results["design"]._repr_html_())
    assert "<h1>How the bags play" in unescape(results["simulation"]._repr_html_())
    assert "<h1>A tuned bag" in unescape(results["tuning"]._repr_html_())


@pytest.mark.parametrize(
    ("name", "export"),
    [
        ("design", export_bag),
        ("simulation", play.export_simulation),
        ("tuning", play.export_tuning),
    ],
)
def test_a_russian_report_has_no_english_but_names(results, name, export):
    page = export(results[name], "html", lang="ru").decode()
    text = re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.DOTALL)
    names = {
        "Litera",
        "erudit",
        "ru",
        "nouns",
        "min_count",
        "true",
        "false",
        *play.Rules().to_json(),
    }
    assert set(re.findall(r"[A-Za-z_]+", unescape(text))) <= names
    assert not re.search(r"\d\.\d", text)
    with pytest.raises(SettingsError, match="`lang` is one of en, ru"):
        export(results[name], "html", lang="xx")
