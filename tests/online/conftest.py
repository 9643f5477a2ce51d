import pytest

from lifecli.online import door, limits


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(limits, "GUESS_PAUSE", 0)
    monkeypatch.setattr(door, "_CLOSING_SECONDS", 0.2)
