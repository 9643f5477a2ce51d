import pytest

from lifecli.online import limits, server


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(limits, "GUESS_PAUSE", 0)
    monkeypatch.setattr(server, "_CLOSING_SECONDS", 0.2)
