"""The real program at a real terminal."""

import re
import signal

import pytest

from at_terminal import Terminal
from hosted import LAST_TURN

pytestmark = pytest.mark.no_cover

LAST_MOVE = (
    'players = [{ name = "Ann", at = "fake-diamond" }, { name = "Bob", at = "millionaire", cash = 5 }]'
)


@pytest.mark.mostly_slow
def test_keys_typed_ahead_stay_with_their_player(from_scenario, either_screen):
    with Terminal(*from_scenario(1), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send("Cy: bet 1k on 2\rspin\rpass\r").at("Bob › Enter: pass")
        terminal.send("xyzzy\r").see("unknown command").at("Bob › Enter: pass")


def test_line_mode_completes_edits_and_takes_a_paste(from_scenario):
    with Terminal(*from_scenario(), "--scroll", NO_COLOR="1") as terminal:
        terminal.at("Ann › Enter").send("s\t").at("Ann › spin").send("\t").at("Ann › status")
        terminal.send("\x15x tus\x1b[1;5D\x17sta").at("Ann › status").send("\r").see("Twin sons")
        terminal.send("\x1b[200~space\nlottery\n\x1b[201~").at("Ann › space lottery").send("\r").see(
            "Collect $96,000"
        )
        terminal.send("\x1b[200~" + "x" * 5_000 + "\x1b[201~\r").see("at most 500")
        assert not re.search(rb"\x1b\[[0-9;]*(3[0-8]|9[0-7])[;m]", terminal.raw)


@pytest.mark.slow
def test_line_mode_steps_through_a_menu_with_the_arrows(from_scenario):
    with Terminal(*from_scenario(1, scenario=LAST_TURN), "--scroll") as terminal:
        terminal.at("Ann › Enter").send("\r").see("retire?").send("\x1b[B").see("› Millionaire")
        terminal.send("\x1b[B").see("› Countryside").send("\r").see("Ann retires")


@pytest.mark.slow
def test_a_narrow_window_leaves_room_to_type(from_scenario):
    with Terminal(*from_scenario(), size=(36, 10)) as terminal:
        terminal.see("Enter: spin").send("status please\x17").until(lambda: terminal.prompt == "› status")


@pytest.mark.slow
def test_names_stay_text_in_ascii(from_scenario):
    scenario = 'players = [{ name = "<b>Zoë&", at = "cats" }, { name = "李{0}", at = "twins" }]'
    with Terminal(*from_scenario(scenario=scenario), "--scroll", PYTHONIOENCODING="ascii") as terminal:
        terminal.at("<b>Zoe& (Enter").see("and ??{0}.").send("board\r").see("payday").send("\x04")
        assert terminal.end() == 0
        assert terminal.raw.isascii()


@pytest.mark.slow
def test_the_end_shows_the_count_and_offers_a_rematch(from_scenario, home):
    with Terminal(*from_scenario(scenario=LAST_MOVE), "--no-animation", "--scroll") as terminal:
        terminal.at("Ann › Enter: spin").send("\r").see("Enter: continue").send("\r").see("A rematch?")
        assert "Winner: Ann, with $10,000." in terminal.text
        terminal.send("ledger Bob\r").see("Bob's ledger").send("maybe\r").see("the game is over").send(
            "y\r"
        ).see("choose 1-2").send("quit\r")
        assert terminal.end() == 0
    assert len(list(home.glob("*.toml"))) == 2


@pytest.mark.mostly_slow
@pytest.mark.parametrize("way", ["\x03", "\x04", "\r", "quit\r", signal.SIGTERM, signal.SIGHUP])
def test_leaving_the_standings_asks_nothing_more(from_scenario, way):
    with Terminal(*from_scenario(scenario=LAST_MOVE), "--fast") as terminal:
        terminal.at("Ann › Enter: spin").send("spin\r").see("lay again")
        terminal.send(way) if isinstance(way, str) else terminal.process.kill(way)
        assert terminal.end() == 0
        assert "Winner: Ann" in terminal.everything and b"A rematch?" not in terminal.raw


def test_a_dumb_terminal_gets_plain_mode(from_scenario):
    with Terminal(*from_scenario(), TERM="dumb") as terminal:
        terminal.see("cannot hide cards").at("Ann (Enter: spin").send("\x03")
        assert terminal.end() == 0
        assert b"\x1b" not in terminal.raw
