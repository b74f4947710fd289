import json

import pytest

from litera.files import Upload
from litera.wheel import Curve, read_pack
from tests.wheel.planning.promises import assert_kept

QUICK = {"effort": 10, "gap": 5, "min_letters": 6}


@pytest.fixture
def pack(api):
    return api.result("wheel/plan", count=12, settings=QUICK, seed=1)["pack"]


def levels_of(api, file):
    return read_pack(Upload(file["name"], api.download(file)))


def test_a_campaign_is_shaped_and_extended(api, pack):
    shape = {"feature": ["cocoa"], "avoid": [pack["id"]], "start_date": "2028-02-27", "seed": 1}
    curve = {"stages": [{"level": 1, "difficulty": 40}, {"level": 7, "difficulty": 60}]}
    shape |= {"curve": curve | {"repeat": "week"}, "settings": QUICK | {"chapter": 3}}
    first = api.result("wheel/plan", count=4, **shape)["pack"]
    longer = api.result("wheel/plan", count=3, extend=first["id"], avoid=[pack["id"]], seed=1)
    assert (longer["levels"], longer["added"], longer["notes"]) == (7, 3, [])
    outline = api.result("wheel/outline", pack=longer["pack"]["id"])
    assert (outline["chapters"], outline["dates"][-1]) == ([1, 1, 1, 2, 2, 2, 3], "2028-03-04")
    assert (outline["curve"], outline["settings"]["chapter"]) == (shape["curve"], 3)
    levels = levels_of(api, longer["pack"])
    assert any("COCOA" in level.grid_words for level in levels)
    assert_kept([*levels_of(api, pack), *levels], 0)


def test_an_edit_gives_a_new_pack_and_leaves_the_old_one(api, pack):
    before = api.download(pack)
    edit = {"letters": "planets", "add": ["pleat"], "lock": True}
    changed = api.result("wheel/edit", pack=pack["id"], level=3, edit=edit, seed=1)
    [change] = changed["changes"]
    assert "PLEAT" in change["added"] and changed["summary"].startswith("Level 3: it is locked; ")
    lines = api.download(changed["pack"]).splitlines()
    assert json.loads(lines.pop(2)) == change["level"]
    assert lines == before.splitlines()[:2] + before.splitlines()[3:]
    assert api.download(pack) == before
    again = {"pack": changed["pack"]["id"], "level": "3", "edit": {"reroll": True}}
    assert api.problem("wheel/edit", **again)["reason"] == "level_locked"


def test_the_rarest_word_is_forbidden_and_another_accepted(api, pack):
    review = api.result("wheel/review", pack=pack["id"])["words"]
    assert [use["zipf"] for use in review] == sorted(use["zipf"] for use in review)
    rarest, made_up = review[0], levels_of(api, pack)[0].letters[::-1]
    lists = {"words": {"forbidden": [rarest["word"]]}, "accepted": [made_up]}
    changed = api.result("wheel/repair", pack=pack["id"], **lists, seed=1)
    assert changed["changes"][0]["number"] == rarest["numbers"][0]
    assert rarest["word"] in changed["changes"][0]["removed"]
    after = {"pack": changed["pack"]["id"], **lists}
    assert rarest["word"] not in {
        use["word"] for use in api.result("wheel/review", **after)["words"]
    }
    [accepted] = api.result("wheel/review", **after, role="bonus", containing=made_up)["words"]
    assert (accepted["zipf"], accepted["numbers"]) == (None, [1])
    assert api.result("wheel/repair", **after)["pack"] == changed["pack"]


def test_a_level_is_made_as_on_the_command_line(api, litera):
    flags = ("--letters", "сорока", "--with", "коса", "--seed", 1, "--family-safe", "--json")
    words = {"lang": "ru", "family_safe": True}
    made = api.result("wheel/make", letters="сорока", with_words=["коса"], words=words, seed=1)
    assert [made] == litera("wheel", "make", *flags).records
    in_pack = {"pack": api.upload(json.dumps(made)), "with_words": ["лес"]}
    assert api.result("wheel/make", **in_pack)["alphabet"] == made["alphabet"]


def test_a_curve_comes_as_data_that_can_be_changed_and_saved(api):
    curve = api.result("wheel/curve", lang="ru", count=1)["curve"]
    curve["stages"][0] |= {"min_letters": 5, "max_letters": 5}
    chart = api.result("wheel/curve", lang="ru", curve=curve, count=3)
    assert chart["tiles"][0] == 5 and len(chart["difficulty"]) == 3
    assert Curve.read(Upload("curve.toml", chart["toml"].encode())) == Curve(**curve)
    assert api.result("wheel/curve", lang="ru", curve=api.upload(chart["toml"]), count=3) == chart
    assert "Stage 1" in api.problem("wheel/curve", curve={"stages": [{"level": 0}]})["message"]


def test_a_page_that_lacks_a_packs_forbidden_words_is_told_so_in_its_language(api):
    words = {"forbidden": ["stone"]}
    pack = api.result("wheel/plan", count=2, words=words, settings=QUICK, seed=1)["pack"]
    api.headers["Litera-Page"] = "ru"
    edit = {"pack": pack["id"], "level": 1, "edit": {"reroll": True}, "seed": 1}
    [note] = api.result("wheel/edit", **edit)["notes"]
    assert note.startswith("Когда составляли этот набор, часть слов запретили")
    assert api.result("wheel/edit", words=words, **edit)["notes"] == []
