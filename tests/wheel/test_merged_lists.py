"""Several lists in the wheel's commands, and what a pack remembers of them."""

import pytest

from litera.wheel import Generator, plan_pack, read_pack, repair_pack
from litera.wheel.words import WheelWords
from litera.words import WordChoice


def test_bonus_words_add_to_the_accepted_list():
    bonus = WheelWords.of(None, ["zzyzx"]).bonus
    assert "ZZYZX" in bonus and "STONES" in bonus
    assert list(WheelWords.of(["stone"], ["zzyzx"]).bonus) == ["ZZYZX"]


def test_a_pack_goes_on_with_all_of_its_lists(litera, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"mine": "tac%\n", "b1": "aet\n", "b2": "eta\n", "no": "tea\n"}.items():
        (tmp_path / name).write_text(text)
    lists = "--words @en-common --words mine --strip % --bonus-words b1 --bonus-words b2"
    litera(*f"wheel plan {lists} --forbidden no --forbid-forms --count 2 -o p.jsonl".split())
    done = litera("wheel", "plan", "--extend", "p.jsonl", "--count", 1, "--json")
    first, _, last = (level["settings"] for level in done.records)
    assert first == last
    assert (last["words"], last["bonus_words"]) == (["@en-common", "mine"], ["b1", "b2"])
    assert (last["forbidden"], last["forbid_forms"], last["strip"]) == (["no"], True, "%")
    litera("wheel", "generate", "--bonus-words", "b1", "--bonus-words", "b2", "-o", "b2", code=2)


@pytest.mark.parametrize("forms", [False, True])
def test_a_repair_takes_out_forms_or_names_them(forms):
    levels = plan_pack(count=30, seed=1).levels
    word = next(w for level in levels for w in level.grid_words if w + "S" in level.bonus)
    repair = repair_pack(levels, [word], WordChoice(forbid_forms=forms), seed=1)
    left = {each for level in repair.levels for each in (*level.grid_words, *level.bonus)}
    named = any(note.code == "forms_remain" for note in repair.notes)
    assert word not in left and not (forms and (named or word + "S" in left))
    assert forms or named == any(word + ending in left for ending in ("S", "ED", "D", "ING", "ES"))


def test_a_pack_keeps_its_rewrites(litera, tmp_path):
    pack = tmp_path / "p.jsonl"
    litera("wheel", "plan", "--lang", "ru", "--rewrite", "Й=И", "--count", 2, "-o", pack)
    litera("wheel", "plan", "--extend", pack, "--count", 1, "-o", pack)
    assert ["Й" in level.alphabet.tiles for level in read_pack(pack)] == [False] * 3


def test_a_generator_takes_a_choice_as_its_bonus_words():
    level = Generator("@en-common", bonus_words=WordChoice(words="@en-all")).next_level(
        ["x"], seed=1
    )
    assert any(word.endswith(("S", "ED")) for word in level.bonus)
