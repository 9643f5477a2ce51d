import inspect

import pytest

from lifecli.online import limits, server
from lifecli.ui.terminal.enter_guard import EnterGuard


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(limits, "GUESS_PAUSE", 0)
    monkeypatch.setattr(server, "_CLOSING_SECONDS", 0.2)


@pytest.fixture(autouse=True)
def enter_guard(request, monkeypatch):
    """Tests press Enter sooner than anybody could read, so only those that name this fixture have it."""
    if "enter_guard" not in inspect.signature(request.function).parameters:
        monkeypatch.setattr(EnterGuard, "_judge", lambda *_: True)
