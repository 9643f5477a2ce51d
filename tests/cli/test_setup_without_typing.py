"""Set-up by the mouse alone or the arrows alone, and the colours that are picked there."""

import time

import pytest

from at_terminal import READING_SECONDS, Terminal
from lifecli.cli.starting import rematch_of, reopen
from lifecli.editions import edition_named
from lifecli.saves import folder
from lifecli.saves.last_table import TableSetup, read_last_table, write_last_table
from lifecli.session.seats import Seat, Seating
from lifecli.ui.setup.questions import LineQuestions
from lifecli.ui.setup.wizard import ask_players

UP, DOWN = "\x1b[A", "\x1b[B"


def click(terminal, words):
    terminal.see(words)
    time.sleep(READING_SECONDS)
    y, row = next((y, row) for y, row in enumerate(terminal.screen.rows) if words in row)
    place = f"{row.index(words) + 1};{y + 1}"
    return terminal.send(f"\x1b[<0;{place}M\x1b[<0;{place}m")


def colors(seats):
    return {seat.name: seat.color for seat in seats}


class Answers(LineQuestions):
    has_menus = True

    def __init__(self, *lines):
        self.lines = list(lines)

    def _read(self, question):
        return self.lines.pop(0)


def seats_after(*lines):
    seats, answers = [], Answers(*lines, "")
    ask_players(answers, edition_named("classic"), seats, [], goes_back=False)
    assert not answers.lines
    return seats


@pytest.mark.slow
def test_the_mouse_alone_sets_up_a_table_whose_colours_are_saved_remembered_and_kept_for_a_rematch():
    with Terminal(size=(60, 20)) as terminal:
        for words in "Classic", "Everybody is here", "Add a person", "● Blue", "Green", "Add a person":
            click(terminal, words)
        terminal.see("● Blue")
        for words in "That is everybody", "The full game", "Flow":
            click(terminal, words)
        terminal.see("Turn 1").send("\x03")
        assert terminal.end() == 0
    expected = {"Green": "green", "Blue": "blue"}
    assert colors(read_last_table().seats) == expected
    again = rematch_of(reopen(folder.saved_games()[0].path))
    assert colors(again.session.seats.values()) == expected
    again.close()


@pytest.mark.slow
def test_the_arrows_alone_add_people_pick_a_colour_and_leave():
    with Terminal("play", "--edition", "modern") as terminal:
        terminal.at("Player 1").send(UP).send("\r").see("● Blue").send(UP).send("\r")
        terminal.see("Which colour is Blue's car?").send(DOWN).send("\r").see("● Pink")
        terminal.send(DOWN).send(UP).send("\r").see("● Blue").send(DOWN * 3).see("► Leave")
        assert terminal.send("\r").end() == 0


def test_a_colour_that_somebody_has_is_exchanged_and_nobody_elses_changes():
    seats = seats_after("Ann", "Bob", "Cy", "color:", "Cy", "blue")
    assert colors(seats) == {"Ann": "teal", "Bob": "pink", "Cy": "blue"}


def test_a_ready_name_is_never_one_that_somebody_has():
    assert colors(seats_after("Pink", "add:person")) == {"Pink": "", "Teal": "teal"}
    assert colors(seats_after("add:person", "Green", "color:Blue", "6")) == {"Blue": "green", "Green": "pink"}
    eight = seats_after("Lilac", *["add:person"] * 7)
    assert len({seat.name for seat in eight}) == len(set(Seating(eight).colors.values())) == 8


def test_a_last_table_with_an_unknown_colour_is_not_offered():
    write_last_table(TableSetup("classic", [Seat("Ann", color="plaid"), Seat("Bob")]))
    assert read_last_table() is None
