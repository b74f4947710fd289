"""Words can be given in five ways, with the same result."""

from threading import Event

import pytest

from litera.errors import CancelledError, SettingsError
from litera.runs import Run
from litera.words import Alphabet, Lexicon, WordChoice, explain_word, inspect_words, load_words

WORDS = ["word", "stone", "notes"]


@pytest.fixture(params=["path", "list", "iterator", "choice", "lexicon"])
def words(request, tmp_path):
    (path := tmp_path / "a.txt").write_text("\n".join(WORDS))
    return {
        "path": path,
        "list": WORDS,
        "iterator": iter(WORDS),
        "choice": WordChoice(words=WORDS),
        "lexicon": Lexicon.from_words(WORDS, Alphabet.of("en")),
    }[request.param]


def test_as_the_main_list(words):
    assert list(load_words(words, forbidden=["notes"])) == ["STONE", "WORD"]


def test_as_the_forbidden_list(words):
    assert list(load_words(["tone", "stone"], forbidden=words)) == ["TONE"]


def test_for_inspecting(words):
    assert inspect_words(words).lengths == {4: 1, 5: 2}


def test_for_explaining(words):
    assert explain_word("tone", words).reason.endswith("no entry spells it.")


def test_a_mapping_gives_numbers():
    assert list(load_words({"cat": 900, "dog": 100}).weights) == [900, 100]


def test_a_lexicon_is_respelled_only_on_request():
    lexicon = Lexicon.from_words(["ёж"], Alphabet.of("ru"))
    assert list(WordChoice(words=lexicon).load(yo="fold")) == ["ЁЖ"]
    assert list(load_words(lexicon, yo="fold")) == ["ЕЖ"]


@pytest.mark.parametrize("wrong", [7, [1, 2], b"words", {"cat": "many"}])
def test_anything_else_is_refused_by_name(wrong):
    with pytest.raises(SettingsError, match="`words`"):
        load_words(wrong)


def test_deriving_a_list_can_be_cancelled(tmp_path, monkeypatch):
    monkeypatch.setenv("LITERA_CACHE_DIR", str(tmp_path))
    (cancel := Event()).set()
    with pytest.raises(CancelledError):
        load_words("@en-all", run=Run(cancel=cancel))
