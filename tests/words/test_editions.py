"""The English and Russian lists, and checkpoints that were made with their first edition."""

import json

import pytest

from litera.bag.play import SimulateSettings, TuneSettings, load_setups, simulate, tune
from litera.errors import InputError
from litera.pangram import Constraints, Ranking, all_sets, rank_words
from litera.runs import Run
from litera.runs.checkpoint import LISTS_EDITION
from litera.words import WordChoice, load_words
from litera.words.blocklists import labelled
from litera.words.editions import in_edition

# As the first release gives them.
FINGERPRINTS = {
    "@en-all": "46abac7ba5548b5be7e0e43d5e7e871e90c85f574c51a992fb2b23afbcb00ee4",
    "@en-common": "c63dfe028498543e2fcd17204b10b416fc9cd499a8908ec305504ed138b591c7",
    "@ru-nouns": "d681ee72ebe48a5fd36a260644dfbd137983da7356847b991f8eaff28ccc0acc",
    "@ru-common": "af8ea8f5103787abe3141c42553cf8f65e71fe70da0727b999ddea8248c94224",
    "@ru-isograms": "f9f70f86e7c771b1770f5a1e18e9cf62b6111a0e1e0c6131a684a593f40b5651",
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FINGERPRINTS)
def test_the_first_edition_is_still_derived(name):
    with in_edition(1):
        assert load_words(name).fingerprint == FINGERPRINTS[name]
    assert load_words(name).fingerprint != FINGERPRINTS[name]


def simulated(run, words="@ru-common"):
    return simulate(load_setups(words), SimulateSettings(games=20), seed=1, run=run).to_json()


def tuned(run):
    (setup,) = load_setups("@en-common")
    return tune(setup, TuneSettings(games=20), seed=1, run=run).bag


def listed(run):
    words = WordChoice(words=["cab", "gun", "bug", "can"], lang="en", block=True)
    dictionary = rank_words(words.load("familiar"), Ranking())
    return [found.words for found in all_sets(dictionary, Constraints(spare=23), run=run)]


def first_edition_checkpoint(work, path):
    """The first release's header names no edition."""
    with in_edition(1):
        result = work(None)
    with pytest.MonkeyPatch.context() as patch, in_edition(1):
        patch.setattr("litera.runs.checkpoint.LISTS_EDITION", 1)
        work(Run(checkpoint=path))
    line, records = path.read_bytes().split(b"\n", 1)
    header = {key: value for key, value in json.loads(line).items() if key != "lists"}
    path.write_bytes(json.dumps(header).encode() + b"\n" + records[: len(records) // 2])
    return result


@pytest.mark.parametrize("work", [simulated, tuned, listed])
def test_an_earlier_checkpoint_goes_on_with_its_own_lists(work, tmp_path):
    earlier = first_edition_checkpoint(work, tmp_path / "run")
    assert work(Run(checkpoint=tmp_path / "run")) == earlier
    assert work(None) != earlier


def test_an_earlier_checkpoint_still_refuses_other_words(tmp_path):
    first_edition_checkpoint(simulated, tmp_path / "run")
    fewer = load_words("@ru-common").without(["кот"])
    for words in (fewer, WordChoice(words="@ru-common", forbidden=["кот"])):
        with pytest.raises(InputError, match="word list"):
            simulated(Run(checkpoint=tmp_path / "run"), words)


def test_a_new_checkpoint_names_the_edition_outside_its_identity(tmp_path):
    run = Run(checkpoint=tmp_path / "run")
    assert listed(run) == listed(run) == listed(None)
    header = json.loads(run.checkpoint.read_bytes().partition(b"\n")[0])
    assert header["lists"] == LISTS_EDITION
    assert "lists" not in header["run"]


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("@en-all", "grey tyre litre colours theatre cheque donuts tumor", "ssh didn gipsy arse"),
        ("@en-common", "gray color axe", "grey colour taser droid autism fetus abort yep"),
        ("@ru-nouns", "вуз загс очко деньги дети", "чурка хохол сбербанк"),
        ("@ru-common", "вуз кот", "трамп эрмитаж скал девка крат очко"),
        ("@ru-isograms", "шторы", "чурка чуркой жидов"),
    ],
)
def test_what_a_list_holds(name, present, absent):
    words = load_words(name)
    assert [word for word in f"{present} {absent}".split() if word in words] == present.split()


def test_a_family_game_refuses_adult_words_but_not_grim_ones():
    words = load_words("@en-all", family_safe=True)
    tried = ["orgasms", "sexting", "panties", "heroin", "heroine", "tumor", "tart"]
    assert [word for word in tried if word in words] == ["heroine", "tumor", "tart"]


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_no_word_has_labels_that_disagree(lang):
    kinds = ["never", "adult", "bonus_only", "junk", "unfamiliar", "familiar"]
    words = [word for kind in kinds for word in labelled(lang, kind)]
    assert len(words) == len(set(words))
