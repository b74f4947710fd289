"""What all of the wheel's calls share: how they take words, stop, speak and show results."""

import re
from dataclasses import replace
from pathlib import Path
from threading import Event
from xml.etree import ElementTree

import pytest

from litera.errors import CancelledError, SettingsError, TimeLimitError
from litera.messages import Wording
from litera.runs import Run
from litera.wheel import (
    GenerateSettings,
    Generator,
    Level,
    PlanRefusedError,
    PlanSettings,
    plan_pack,
    read_pack,
    repair_pack,
    simulate_stats,
    write_pack,
)
from litera.wheel.audit import AuditSettings, audit_pack, audit_report, compare_audits
from litera.wheel.export import ExportSettings, export_pack, save_export
from litera.wheel.pack import lang_of
from litera.wheel.planning.settings import plan_defaults
from litera.words import WordChoice, load_words
from tests.wheel.audit.examples import LONG_TILES, RUSSIAN, STARE, TEAM, level_of

WORDS = ["team", "meat", "mate", "tame", "tea", "eat", "mat", "stop", "pots", "top", "pot"]
SMALL = {"min_letters": 4, "max_letters": 4, "min_word_length": 3, "min_words": 2}
GENERATE = GenerateSettings(**SMALL, letter_weights="dictionary", attempts=5000)
PLAN = PlanSettings(**SMALL, max_words=2)


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def as_path(words):
    path = Path(f"{words[0]}-{len(words)}.txt")
    path.write_text("\n".join(words))
    return path


@pytest.fixture(
    params=[
        as_path,
        lambda words: str(as_path(words)),
        iter,
        lambda words: WordChoice(words=words),
        load_words,
    ],
    ids=["path", "name", "strings", "choice", "lexicon"],
)
def given(request):
    return request.param


def bare(levels):
    return [replace(level, settings=None) for level in levels]


def test_a_generator_takes_words_in_any_form(given):
    def level(form):
        generator = Generator(form(WORDS), GENERATE, bonus_words=form(["opt"]))
        return generator.next_level(form(WORDS[:7]), seed=1)

    assert level(given) == level(list)
    assert "OPT" in level(given).bonus


def test_statistics_take_words_in_any_form(given):
    def stats(form):
        return simulate_stats(form(WORDS), GENERATE, games=1, previous=form(WORDS[:7]), seed=1)

    assert stats(given) == stats(list)
    assert "TOP" in stats(given).counts


def test_plans_and_repairs_take_words_in_any_form(given):
    def levels(form):
        plan = plan_pack(form(WORDS), PLAN, count=1, bonus_words=form(["opt", "met"]), seed=1)
        repair = repair_pack(
            plan.levels,
            form(plan.levels[0].grid_words[:1]),
            form(WORDS),
            seed=1,
            bonus_words=form(["opt", "met"]),
        )
        assert repair.replaced == (1,)
        return bare([*plan.levels, *repair.levels])

    assert levels(given) == levels(list)
    assert all({"OPT", "MET"} & set(level.bonus) for level in levels(given))


def test_an_audit_takes_words_in_any_form(given):
    audit = audit_pack(
        [TEAM], words=given(["team", "tea"]), bonus_words=given(["tame"]), forbidden=given(["tea"])
    )
    assert sorted(fault.kind for fault in audit.faults) == ["forbidden_word", "unknown_word"]


def test_the_previous_round_may_be_a_string_of_words_a_pack_or_a_built_in_list():
    def repeats(previous):
        steps = []
        settings = replace(GENERATE, max_repeat_share=1, min_words=7)
        Generator(WORDS, settings).next_level(previous, seed=1, trace=steps.append)
        return steps[-1].repeats

    write_pack("pack.jsonl", [STARE, TEAM])
    Path("tea").write_text("team\nmeat\n")
    assert list(map(repeats, ["tea", "tea mat", "pack.jsonl", "@en-all"])) == [1, 2, 3, 7]


LONG_CALLS = {
    "load": lambda run: Generator(WORDS, GENERATE, run=run),
    "stats": lambda run: simulate_stats(WORDS, GENERATE, games=1, run=run),
    "plan": lambda run: plan_pack(WORDS, PLAN, count=1, run=run),
    "repair": lambda run: repair_pack([TEAM], ["zzz"], WORDS, run=run),
    "audit": lambda run: audit_pack([TEAM], run=run),
    "export": lambda run: export_pack([TEAM], ExportSettings("csv"), run=run),
    "save": lambda run: save_export([TEAM], "out", ExportSettings("svg"), run=run),
}


@pytest.mark.parametrize("call", LONG_CALLS.values(), ids=LONG_CALLS)
def test_a_long_call_stops_when_told_and_leaves_nothing(call):
    (cancel := Event()).set()
    with pytest.raises(CancelledError):
        call(Run(cancel=cancel))
    with pytest.raises(TimeLimitError):
        call(Run(time_limit=1e-9))
    assert list(Path().iterdir()) == []


@pytest.mark.parametrize(
    ("call", "field"),
    [
        (lambda: Generator(WORDS, GENERATE).levels(0), "count"),
        (lambda: Generator(WORDS, GENERATE).levels(1, previous=[1]), "previous"),
        (lambda: GenerateSettings(min_words=5, max_words=3), "min_words"),
        (lambda: GenerateSettings(vowel_weights=[(2, -1)]), "vowel_weights"),
        (lambda: PlanSettings(gap=1.5), "gap"),
        (lambda: AuditSettings(max_rows="3"), "max_rows"),
        (lambda: ExportSettings("csv", first=1.5), "first"),
        (lambda: audit_report(audit_pack([TEAM]), lang="xx"), "lang"),
    ],
)
def test_a_bad_setting_is_named_at_once(call, field):
    with pytest.raises(SettingsError, match=f"`{field}") as caught:
        call()
    assert caught.value.details["field"] == field


def english_in(text):
    return re.findall(r"[a-z]{3,}", re.sub(r"`.*?`", "", text))


def test_a_refusal_is_wholly_translated():
    with pytest.raises(PlanRefusedError) as caught:
        plan_pack(WORDS, PLAN, count=5, seed=1)
    said = Wording("ru")(caught.value.message)
    assert "только 2 уровня из 5" in said
    assert english_in(said) == []


def test_a_report_is_wholly_translated():
    damaged = replace(RUSSIAN, letters="ТЕЛО", words=RUSSIAN.words[1:])
    page = audit_report(audit_pack([RUSSIAN, damaged], AuditSettings(gap=5)), lang="ru")
    text = re.sub(r"<style>.*?</style>|<.*?>|Litera|@[\w-]+", " ", page, flags=re.DOTALL)
    assert "Слово КОТЕЛ (по горизонтали, строка 0, столбец 0) есть в сетке" in text
    assert english_in(text) == []


def test_the_language_of_a_pack_that_names_none_is_guessed():
    spanish = level_of("OÑA", [("AÑO", 0, 0)])
    packs = [[STARE], [replace(RUSSIAN, alphabet=None)], [*[STARE] * 99, spanish], [LONG_TILES]]
    assert list(map(lang_of, packs)) == ["en", "ru", "es", None]


def test_results_print_briefly_and_draw_themselves():
    plan = plan_pack(count=40, seed=1)
    repair = repair_pack(plan.levels, [plan.levels[n].grid_words[0] for n in (3, 30)], seed=1)
    write_pack("pack.jsonl", plan.levels)
    pack, audit = read_pack("pack.jsonl"), audit_pack("pack.jsonl", AuditSettings(min_words=99))
    assert pack == list(plan.levels)
    results = [pack[-1], pack, plan, repair, audit, compare_audits(audit, audit), Generator()]
    assert max(len(repr(result)) for result in results) < 300
    drawn = ElementTree.fromstring(pack[0]._repr_svg_()).itertext()
    assert sorted("".join(drawn).strip()) == sorted(
        "".join([pack[0].letters, *pack[0].rows]).replace(".", "")
    )
    assert [each._repr_html_().count("<svg") for each in (pack, plan, repair)] == [12, 12, 2]
    assert "40 faults in 40 of 40 levels" in audit._repr_html_()


def test_a_notebook_takes_a_damaged_level_and_keeps_its_text_as_text():
    assert Level("TEA", (), ())._repr_svg_() is None
    html = audit_pack([replace(TEAM, letters="<b>")])._repr_html_()
    assert ("&lt;b&gt;" in html, "<b>" in html) == (True, False)


def test_the_stated_defaults_are_those_of_a_plan():
    plan, defaults = plan_pack(seed=1), plan_defaults()
    used = len(plan.levels), plan.gap, plan.levels[0].settings["wheel"]
    assert used == (defaults["count"], defaults["gap"], defaults["wheel"])
    assert len(plan.levels[0].tiles) == defaults["shape"]["min_letters"]["least"]
