"""Each reader of the API gets its own sentence, and the same code and values."""

import pytest

BAD = {"settings": {"min_words": 0}}


@pytest.mark.parametrize(
    ("page", "sentence"),
    [
        (None, "`min_words` is a whole number from 1 to 160, not 0."),
        ("xx", "`min_words` is a whole number from 1 to 160, not 0."),
        ("en", "“Fewest words” is a whole number from 1 to 160, not 0."),
        ("ru", "«Слов от»: нужно целое число от 1 до 160, а не 0."),
    ],
)
def test_an_error_names_a_setting_as_its_reader_knows_it(api, page, sentence):
    api.headers.update({"Litera-Page": page} if page else {})
    error = api.problem("wheel/next", **BAD)
    assert (error["code"], error["reason"]) == ("bad_input", "not_a_whole_number_in_range")
    assert (error["message"], error["details"]["field"]) == (sentence, "min_words")


def test_work_in_another_thread_is_worded_for_whoever_asked(api):
    words = {"file": api.upload("stone\nnotes\nice cream\n")}
    english = api.result("words/inspect", words=words)
    api.headers["Litera-Page"] = "ru"
    russian = api.result("words/inspect", words=words)
    assert english["dropped"][0]["reason"] == "has a space"
    assert russian["dropped"][0]["reason"] == "содержит пробел"
    assert "язык определён как английский («Язык»)" in russian["notes"][0]


def test_a_setting_with_no_field_keeps_its_advice(api):
    api.headers["Litera-Page"] = "en"
    notes = api.result("words/inspect", words={"file": api.upload("2\ncat/S\ndog/S\n", "a.dic")})
    assert "--expand (on the command line)" in notes["notes"][0]
