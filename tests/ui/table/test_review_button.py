"""The Review button at the standings."""

import itertools
import time

import pytest

from at_live import ESCAPE, Emulated, Live
from at_table import Seated
from ended_games import ended
from lifecli.ui.console import analysis
from lifecli.ui.table.replay import Replay

TABLE = """
players = [{ name = "Ann", at = "cruise-2", cash = 0 }, { name = "Bob", at = "millionaire", cash = 3000000 }]
"""
WHOLE_GAME = f'{TABLE}[[turns]]\nplay = ["spin 2", "tycoon 4", "spin 4"]'


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
def test_it_opens_the_review_and_escape_goes_back_to_the_standings(size):
    with Live.at(WHOLE_GAME, animate=False, size=size) as table:
        shown = table.wait(1).click("Review").text
        assert "Was it luck? Ann won mostly by luck" in shown and "Ann was very lucky" in shown
        assert "Winner: Ann" in table.press(ESCAPE).text


def test_a_replay_has_it_too():
    with Emulated() as terminal:
        terminal.start(Replay(ended(WHOLE_GAME), terminal.device, False, True).play())
        assert "Was it luck? Ann won" in terminal.press("e").wait(1).click("Review").text


def test_the_command_is_refused_until_the_game_is_finished():
    assert "a review would show its secrets" in Seated.at(TABLE).console.handle("review").refused


def test_a_long_review_says_how_far_it_has_come(monkeypatch):
    with Live.at(WHOLE_GAME, animate=False) as table:
        monkeypatch.setattr(analysis, "monotonic", itertools.count(time.monotonic(), 2).__next__)
        assert "Turn 1 of 1" in table.wait(1).click("Review").raw()
