"""Every message of the source is sound, and translated."""

import ast
import builtins
import re
from collections import defaultdict
from string import Formatter

import pytest
from babel import Locale

from litera.cli.console import as_flag
from litera.messages import SETTING, catalogue, player_langs, translated_langs
from litera.words.language import languages
from tests.catalogue import PACKAGE, calls, texts_of, uses, wanted_in
from tests.released.surface import commands

USES = list(uses())
LANGS = player_langs()[1:]
FOR_PROGRAMMERS = r"Message$|caption$|Error$|Field$|FastAPI$|\.error$"
NO_FLAG = {"executor"}


def fields(template):
    return [(name, spec) for _, name, spec, _ in Formatter().parse(template) if name is not None]


def parts(template):
    """What a translation must keep: the values and the settings."""
    return {name for name, _ in fields(template)}, set(SETTING.findall(template))


@pytest.mark.parametrize("lang", LANGS)
def test_every_message_is_translated(lang):
    known = catalogue(lang)
    assert [str(u) for u in wanted_in(lang, USES) if (u.code, u.template) not in known] == []


def test_players_are_spoken_to_in_every_language_that_has_lists():
    assert set(player_langs()) == {each.code for each in languages() if each.lists}
    assert translated_langs() == ("en", "ru")
    for_players = {use.template for use in wanted_in("de", USES)}
    assert {"Next level", "Across", "Word wheels"} <= for_players
    assert not {"Exporting levels", "There are no levels in {name}."} & for_players


@pytest.mark.parametrize("lang", LANGS)
def test_no_translation_is_left_over(lang):
    assert set(catalogue(lang)) - {(u.code, u.template) for u in wanted_in(lang, USES)} == set()


@pytest.mark.parametrize("lang", LANGS)
def test_translations_keep_values_and_settings_and_have_all_plural_forms(lang):
    forms = len(set(map(Locale.parse(lang).plural_form, range(200))))
    for (_, template), translation in catalogue(lang).items():
        assert parts(translation) == parts(template), template
        plurals = [spec for _, spec in fields(translation) if "|" in spec]
        assert all(spec.count("|") + 1 >= forms and "{" not in spec for spec in plurals), template


def test_each_template_gets_just_its_values():
    for use in USES:
        if use.values is not None and use.code != "language":
            wanted = parts(use.template)[0]
            assert wanted <= use.values <= wanted | {"field", "where", "square"}, str(use)


def test_a_code_stands_for_one_sentence():
    templates = defaultdict(set)
    for use in USES:
        if use.code and use.path.suffix == ".py":
            assert re.fullmatch("[a-z0-9_]+", use.code), str(use)
            templates[use.code].add(use.template)
    assert {code: found for code, found in templates.items() if len(found) > 1} == {}


def test_every_setting_that_a_message_names_has_a_flag():
    flags = {flag for _, command in commands() for each in command.params for flag in each.opts}
    named = {name for use in USES for name, _ in SETTING.findall(use.template) if "{" not in name}
    assert {name for name in named - NO_FLAG if as_flag(name, None) not in flags} == set()


def test_no_error_or_message_is_made_from_ready_text():
    """Such text would have no code, and would never reach the catalogue."""
    ready = []
    for path, name, call in calls():
        is_ours = name.endswith("Error") and not hasattr(builtins, name)
        if (is_ours or name in ("Message", "caption")) and path.name != "messages.py":
            has_text = any(
                isinstance(each, ast.JoinedStr | ast.BinOp) for each in call.args
            ) or len(texts_of(call)) == 1 - (name == "caption")
            if has_text or (
                name == "Message" and len(texts_of(call)) < 2 and path.name != "errors.py"
            ):
                ready.append(f"{path.relative_to(PACKAGE)}:{call.lineno}")
    assert ready == []


def test_only_the_command_line_names_flags():
    found = [
        f"{path.relative_to(PACKAGE)}:{node.lineno}"
        for path in PACKAGE.rglob("*.py")
        if "cli" not in path.relative_to(PACKAGE).parts
        for tree in [ast.parse(path.read_text("utf-8"))]
        for docstrings in [{each.value for each in ast.walk(tree) if isinstance(each, ast.Expr)}]
        for node in ast.walk(tree)
        if isinstance(node, ast.Constant) and node not in docstrings
        if re.search(r"(?<![-(!])--[a-z]{2}(?![\w-]*:\s?[#\w{])", str(node.value))
    ]
    assert found == []


def test_no_sentence_stands_outside_a_message():
    """A stage or a note that is a plain string would reach a Russian reader in English."""
    found = []
    for path in PACKAGE.rglob("*.py"):
        if "cli" in path.relative_to(PACKAGE).parts:
            continue
        tree, spoken_for = ast.parse(path.read_text("utf-8")), set()
        for node in ast.walk(tree):
            name = ast.unparse(node.func) if isinstance(node, ast.Call) else ""
            if (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)) or re.search(
                FOR_PROGRAMMERS, name
            ):
                spoken_for.update(ast.walk(node))
        found += [
            f"{path.relative_to(PACKAGE)}: {node.value}"
            for node in ast.walk(tree)
            if isinstance(node, ast.Constant) and node not in spoken_for
            if re.match(r"[A-Z][a-z]+( [a-z]+){2}|[A-Z][a-z]+ing [a-z]", str(node.value))
        ]
    assert found == []
