"""The page's phrases and labels, and the server's advice in the same words."""

from string import Formatter

import pytest

from litera.messages import Message, Wording, caption, translated_langs
from litera.web.wording import LABELS, VALUE_LABELS, page_wording
from litera.wheel.player import script_phrases
from tests.browser.studio import VIEWS, add_list, expect, go
from tests.catalogue import uses
from tests.web.examples import ISOGRAMS

FILL = """async ([lang, phrases, cases]) => {
  const { translator } = await import("/player/phrases.js");
  return cases.map(([owner, ...phrase]) => translator(lang, phrases[owner]).tc(...phrase));
}"""


@pytest.mark.parametrize("lang", translated_langs())
def test_scripts_fill_every_template_as_python_does(studio, lang):
    cases, expected = [], []
    for use in uses():
        if use.path.suffix == ".js":
            owner, _, context = use.code.partition(".")
            for count in (0, 1, 2, 5, 11, 21, 12_345):
                values = {name: count for _, name, *_ in Formatter().parse(use.template) if name}
                cases.append([owner, context, use.template, values])
                expected.append(Wording(lang)(Message(use.code, use.template, **values)))
    phrases = {owner: script_phrases(lang, owner) for owner in ("page", "player")}
    assert cases
    assert studio("words").evaluate(FILL, [lang, phrases, cases]) == expected


def test_a_browser_in_a_language_with_no_catalogue_gets_english(studio):
    page = studio("words", locale="fi-FI")
    expect(page.locator("h1")).to_have_text("Words")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_advice_can_name_every_field_of_the_page(studio):
    page = studio("words")
    add_list(page, ISOGRAMS)
    for view in VIEWS:
        go(page, view)
        expect(page.locator(f".view.{view}")).to_be_visible()
    names = page.locator("input[name], select[name]").evaluate_all("all => all.map(x => x.name)")
    # Two stand for the settings `words` and `games`, and the review's `role` is no setting.
    assert set(names) - set(LABELS) == {"list", "budget", "role"}


def test_the_menus_offer_all_that_the_library_does(page, server):
    choices = page.request.get(f"{server}api/info").json()["choices"]
    settings = {"values": "valuations", "format": "pack_formats", "bot": "bots", "rules": "rules"}
    for setting, name in (settings | {"filter": "filters"}).items():
        assert [*VALUE_LABELS[setting]] == choices[name]
    assert set(choices["bags"]) <= set(VALUE_LABELS["rules"])


@pytest.mark.parametrize(
    ("lang", "setting", "value", "said"),
    [
        ("en", "gap", None, "“Gap”"),
        ("en", "gap", "30", "“Gap” = 30"),
        ("en", "wheel", "free", "“Wheels” = “Any letters”"),
        ("ru", "yo", "fold", "«Буква Ё» = «Заменить на Е»"),
        ("ru", "lang", "en", "«Язык» = «английский»"),
        ("en", "max_share", "1", "--max-share 1 (on the command line)"),
    ],
)
def test_advice_names_a_setting_and_its_value_as_the_page_does(lang, setting, value, said):
    assert page_wording(lang).name_setting(setting, value) == said


def test_settings_that_stand_side_by_side_get_a_comma():
    advice = caption("`count={count}` `gap={gap}`", count=9, gap=3)
    assert page_wording("en")(advice) == "“Levels” = 9, “Gap” = 3"
