"""Plain mode at a terminal, where it may be read aloud."""

import pytest

from at_live import Emulated
from at_table import LOTTERY, Seated, seed_for
from lifecli.cli.starting import new_session, session_after
from lifecli.editions import edition_named
from lifecli.files.reader import parse_toml
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.seats import read_seats
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.line_mode import LineMode


class Spoken(Emulated):
    def __init__(self, session, erases=True):
        super().__init__(size=(200, 30), color=False, guarded=True)
        self.device.output.plain, self.device.erases = True, erases
        session.pace.name = "book"
        self.console = Console(Context(session, self.device.output))
        mode = LineMode(self.console, self.device)
        session.open()
        self.start(mode.play(mode.opening(recap=False)))

    def type(self, *lines):
        for each in lines:
            self.wait(1).press(f"{each}\r")
        return self.wait(1)


def at_the_lottery():
    return session_after(Run(read_scenario(parse_toml(LOTTERY, "scenario"))).finish(), seed=seed_for(1))


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_a_turn_takes_under_a_hundred_words(edition):
    session = new_session(edition_named(edition), read_seats(["Ann", "Bob", "Di"]), 1)
    with Spoken(session) as game:
        for _ in range(150):
            prompt = game.console.prompt()
            game.type("" if prompt.default else "no" if prompt.yes_or_no else "1")
        assert session.match.state.turn > 20
        assert len(game.raw().split()) < 100 * session.match.state.turn
        assert "What each spin" not in game.raw()


def test_the_spins_and_the_position_are_told_on_request():
    with Spoken(at_the_lottery()) as game:
        assert "The lottery" not in game.raw()
        assert "1: The lottery" in game.type("spins").text
        assert "Bob, at " in game.type("where Bob").text and "spaces to go." in game.text


def test_a_pipe_still_gets_every_spin():
    assert "What each spin would come to" in Seated.at(LOTTERY, 1, plain=True).shown


def test_repeat_tells_the_turn_and_the_question_again():
    with Spoken(at_the_lottery()) as game:
        game.type("", "repeat")
        assert game.text.count("Ann spins 1.") == game.text.count(game.console.prompt().text) == 2


@pytest.mark.parametrize("then", ["", "repeat", "\x03"])
def test_a_hand_is_erased_by_the_next_line_and_enter_answers_nothing(then):
    with Spoken(at_the_lottery()) as game:
        assert "Exemption" in game.type("", "Bob: hand").text
        asked = game.console.moment
        assert "Exemption" not in game.type(then).text
        assert game.console.moment == asked


def test_a_number_answers_the_menu_under_the_hand():
    with Spoken(at_the_lottery()) as game:
        assert "Bob plays" in game.type("", "Bob: hand", "1").text
        assert "Exemption" not in game.text


def test_a_terminal_that_cannot_erase_says_so():
    with Spoken(at_the_lottery(), erases=False) as game:
        assert "cannot hide cards" in game.text
        assert "Exemption" in game.type("Bob: hand", "where").text
