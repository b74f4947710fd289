import pytest

from litera.bag.play.selfplay import bots


@pytest.fixture
def short_lessons(monkeypatch):
    """Enough for an expert in a game of few letters."""
    monkeypatch.setattr(bots, "_LEARNING_TURNS", 5_000)
    monkeypatch.setattr(bots, "_LEARNING_TURNS_OF_SEVERAL_LINES", 1_000)
