import pytest

from litera.words import load_words

pytestmark = pytest.mark.slow


def test_both_spellings_are_accepted_and_grids_have_the_agreed_one():
    accepted, familiar = set(load_words("@pt-all")), set(load_words("@pt-common"))
    agreed, older = {"ATUAR", "ADOTAR", "AÇAO", "DIRETOR"}, {"ACTUAR", "ADOPTAR", "DIRECTOR"}
    assert agreed | older | {"ATUOU", "REFLETE"} <= accepted
    assert agreed | {"PACTO", "PATO", "ONIBUS"} <= familiar
    assert familiar.isdisjoint(older)


def test_brazils_words_are_accepted():
    assert {"ACESSEI", "PLANEJOU", "PLANEJAMENTO", "TIMES"} <= set(load_words("@pt-all"))


def test_english_words_and_clipped_forms_are_refused():
    accepted = set(load_words("@pt-all"))
    assert accepted.isdisjoint({"BOOK", "WINDOWS", "CHORARMO", "VINGARDE"})
    assert {"CHORARMOS", "VINGARDES", "RAMO", "TARDE"} <= accepted
