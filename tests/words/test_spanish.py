import pytest

from litera.words import load_words

pytestmark = pytest.mark.slow


def test_verbs_are_accepted_with_their_pronouns():
    assert {"VERLOS", "DANDOLE", "QUEDARME", "LLEVARSELO"} <= set(load_words("@es-all"))


def test_obscenities_of_both_continents_are_refused_and_their_neighbours_are_not():
    accepted = set(load_words("@es-all"))
    assert accepted.isdisjoint({"GILIPOLLAS", "BOLUDOS", "CHINGADA", "PENDEJADAS", "MALPARIDO"})
    assert {"CONO", "POLLO", "PELOTA", "HUEVOS", "BOTES", "COGER"} <= accepted


def test_grids_have_everyday_words_and_no_names():
    familiar = set(load_words("@es-common"))
    assert {"LUNA", "PAN", "FUEGO"} <= familiar
    assert familiar.isdisjoint({"CAMILO", "SUPE", "COGER", "ATAUD"})
