"""The bag routes with merged words and an engine's bag."""

import pytest

from tests.cli.bag.test_words import SPANISH

pytestmark = pytest.mark.slow


def test_a_design_is_in_the_compared_bag_s_tiles_and_keeps_its_order(api):
    words = {
        "file": api.upload("raíz,forma\nuno,ocho%\ndos,árbol\ntres,gatos\n", "a.csv"),
        "also": [api.upload("raíz,forma\nuno,taça\ndos,tala\n", "b.csv")],
        "lang": "es",
        "column": "forma",
        "strip": "%",
        "rewrite": ["Ç=Z"],
        "forbidden": ["gato"],
        "forbid_forms": True,
    }
    bag = api.result("bag/design", words=words, compare=api.upload(SPANISH, "es.csv"))["bag"]
    assert {tile["letter"] for tile in bag["tiles"] if tile["count"]} == {"[CH]", *"OARBLTZ"}
    rows = api.download(api.result("bag/export", bag=bag, format="macondo")).decode().split()
    assert [row.split(",")[0] for row in rows] == [row.split(",")[0] for row in SPANISH.split()]
    played = api.result("bag/simulate", words=words, bags=[bag], settings={"games": 4}, seed=1)
    assert "[CH]" in [letter["letter"] for letter in played["results"][0]["letters"]]
