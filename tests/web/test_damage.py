"""A sound request with one part replaced by nonsense is answered or refused, and never a fault."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from litera.wheel.pack import pack_text
from tests.web.examples import ISOGRAMS
from tests.wheel.audit.examples import STARE

NONSENSE = st.sampled_from(
    [
        None,
        True,
        -1,
        0,
        1,
        2.5,
        2**70,
        1e308,
        float("nan"),
        "",
        " ",
        "[",
        "\0",
        "\ud800",
        "я",
        "0" * 32,
    ]
) | st.sampled_from([[], [None], [[]], [""], ["\ud800"], {}, {"": 1}, {"А": -1}, {"1": 1e308}])


def sound_requests(api):
    words = {"file": api.upload(ISOGRAMS), "forbidden": ["кот"], "lang": "ru", "yo": "keep"}
    reading = {"file": words["file"], "encoding": "utf-8", "column": None, "alphabet": None}
    pack = api.upload(pack_text([STARE]), "pack.jsonl")
    tile = {"letter": "А", "count": 9, "value": 1, "frequency": None}
    bag = {"format": 1, "alphabet": None, "blanks": 1, "tiles": [tile]}
    state = api.result("bag/draw", bag=bag, infinite=True, seed=1)["state"]
    shape = {"min_words": 1, "min_word_length": 3, "max_rows": 9}
    constraints = {"with_words": ["съешь"], "without": ["цифр"], "spare": 0, "max_words": 9}
    return {
        "words/why": {"words": reading | {"vowels": None}, "word": "кот"},
        "wheel/next": {
            "words": words,
            "previous": ["плющ"],
            "settings": shape | {"attempts": 5, "vowel_weights": [[2, 1]]},
            "seed": 1,
        },
        "wheel/plan": {"words": words, "count": 1, "settings": shape | {"gap": 1}},
        "wheel/export": {"pack": pack, "settings": {"format": "svg", "title": "a", "first": 1}},
        "bag/design": {
            "words": words,
            "settings": {"tiles": 50, "length_weights": {}, "minimums": {}},
            "compare": bag,
            "counts": {"А": 1},
        },
        "bag/draw": {"state": state, "count": 3},
        "bag/export": {"bag": bag, "format": "csv"},
        "bag/simulate": {
            "words": words,
            "bags": [bag],
            "rules": "erudit",
            "settings": {"games": 1},
        },
        "pangram/check": {"words": words, "text": "кот"},
        "pangram/compose": {
            "words": words,
            "constraints": constraints,
            "ranking": {"top_words": 9},
        },
    }


def places(value):
    """Each container with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value) if isinstance(value, list) else 0)
    return [place for key in [*keys][:12] for place in [(value, key), *places(value[key])]]


@pytest.mark.parametrize("area", ["words", "wheel", "bag", "pangram"])
@given(data=st.data())
def test_nonsense_is_never_a_fault(api, limit, area, data):
    limit(job_seconds=2, request_seconds=2, search_seconds=2)
    requests = {path: body for path, body in sound_requests(api).items() if path.startswith(area)}
    path = data.draw(st.sampled_from([*requests]))
    spots = places(requests[path])
    container, key = spots[data.draw(st.integers(0, len(spots) - 1))]
    container[key] = data.draw(NONSENSE)
    headers = {"content-type": "application/json"}
    response = api.post(f"/api/{path}", content=json.dumps(requests[path]), headers=headers)
    assert response.status_code < 500
    if response.status_code == 202:
        assert (api.ended(response.json())["error"] or {}).get("code") != "internal"
