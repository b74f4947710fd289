import pytest

from litera.words import load_words

pytestmark = pytest.mark.slow


def test_a_clipped_verb_form_is_accepted_only_if_texts_use_it() -> None:
    accepted = set(load_words("@it-all"))
    assert {"AVER", "FAR", "BAR", "CANTANO", "ZAPPANO"} <= accepted
    assert not {"ZAPPAN", "ZIGAN", "OSIN"} & accepted
