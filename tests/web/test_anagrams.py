import pytest


@pytest.mark.ngrams
def test_the_routes_take_any_letters(api, litera):
    request = {"constraints": {"letters": "Cold water"}, "limit": 5}
    assert api.result("pangram/compose", **request)["sentences"][0]["text"] == "Cold water"
    others = api.result("pangram/compose", **request, own_words=False)["sentences"]
    expected = litera("anagram", "Cold water", "--limit", 5, "--json").records
    assert [each["text"] for each in others] == [each["text"] for each in expected]

    request["constraints"]["with_words"] = ["cold"]
    step = api.result("pangram/suggest", **request)
    assert step["letters_left"] == "AERTW"
    assert step["groups"]["word"][0]["sentence"] == "Cold water"

    checked = api.result("pangram/check", text="Old cart", letters="Cold water")
    assert (checked["perfect"], checked["missing"], checked["length"]) == (False, "EW", 7)
    too_long = api.problem("pangram/compose", constraints={"letters": "a" * 65})
    assert too_long["reason"] == "anagram_too_long"
