"""The handoff, on a terminal that keeps everything it can."""

import os
import signal
import sys

import pytest

from at_table import LOTTERY
from at_terminal import Terminal

SECRET = "exemption"
pytestmark = [pytest.mark.no_cover, pytest.mark.usefixtures("either_screen")]


def reveal(terminal):
    terminal.at("Ann › Enter").send("Bob: hand\r").see("Everyone but Bob, look away")
    assert SECRET.encode() not in terminal.raw.lower()
    return terminal.send(" ").see("Exemption")


@pytest.mark.mostly_slow
@pytest.mark.parametrize("size", [(80, 24), (70, 6)])
def test_a_hand_leaves_no_trace(from_scenario, size):
    with Terminal(*from_scenario(), size=size) as terminal:
        reveal(terminal).send("play exemptionn\x7f\r").see("Sorry").send("x\x15\x1b").at("Ann › Enter")
        shown = len(terminal.raw)
        # History, search, the clipboard and completion.
        terminal.send("\x1b[A").at("Ann › Bob: hand").send(
            "\x1b[A\x12ex\x07\x15\x19\x1by\x15play \t\x15quit\r"
        )
        assert terminal.end() == 0
        assert SECRET not in terminal.everything.lower()
        assert SECRET.encode() not in terminal.raw[shown:].lower()
        assert "The game is saved" in terminal.everything


@pytest.mark.mostly_slow
@pytest.mark.parametrize("way", ["\x03", "\x04", "SIGTERM", "SIGINT", "SIGHUP"])
def test_leaving_hides_the_hand_first(from_scenario, way):
    with Terminal(*from_scenario()) as terminal:
        reveal(terminal)
        terminal.process.kill(getattr(signal, way)) if way.startswith("SIG") else terminal.send(way)
        assert terminal.end() == 0
        assert SECRET not in terminal.everything.lower()
        assert "The game is saved" in terminal.text


@pytest.mark.mostly_slow
@pytest.mark.parametrize("by_key", [True, False])
def test_ctrl_z_hides_the_hand_and_fg_returns_to_the_prompt(from_scenario, by_key):
    with Terminal(command=("bash", "--norc"), PS1="shell> ") as terminal:
        terminal.at("shell>").send(f"{sys.executable} -m lifecli {' '.join(from_scenario())}\r")
        reveal(terminal)
        if by_key:
            terminal.send("\x1a")
        else:
            os.killpg(os.tcgetpgrp(terminal.process.child_fd), signal.SIGTSTP)
        terminal.see("Stopped").at("shell>")
        assert SECRET not in terminal.everything.lower()
        terminal.send("fg\r").at("Ann › Enter").send("quit\r").see("The game is saved")
        assert SECRET not in terminal.everything.lower()


@pytest.mark.mostly_slow
def test_neither_keys_typed_ahead_nor_enter_open_the_private_screen(from_scenario):
    with Terminal(*from_scenario()) as terminal:
        terminal.at("Ann › Enter").send("Bob: hand\r  ").see("look away").send("x").send("\r").at(
            "Ann › Enter"
        )
        terminal.send("quit\r")
        assert terminal.end() == 0
        assert SECRET.encode() not in terminal.raw.lower()


@pytest.mark.mostly_slow
def test_a_card_is_played_from_behind_the_handoff(from_scenario):
    with Terminal(*from_scenario(1), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send("\r").at("Bob › Enter: pass").send(" ").see("look away")
        terminal.send(" ").see("1 Play Collect")
        terminal.send("hint\r").see("Hint:").send("1\r").see("Enter: continue")
        assert SECRET not in terminal.everything.lower()
        assert "Hint" not in terminal.everything
        assert "Bob plays a Collect card on Ann" in terminal.text


@pytest.mark.slow
def test_the_tiles_at_the_estates_leave_no_trace(from_scenario):
    scenario = """edition = "modern"
        decks.estates = [10_000, 50_000]
        players = [{ name = "Ann", at = "pension", cash = 1 }, { name = "Bob", at = "life-5" }]"""
    with Terminal(*from_scenario(1, scenario=scenario), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send("\r").at("Ann › choose").send("1\r").at("Ann › Space")
        terminal.send(" ").see("look away").send(" ").see("1 $50,000").send("tile 50k\r").see(
            "Enter: continue"
        )
        assert "Ann picks a LIFE tile" in terminal.text
        assert "50,000" not in terminal.everything


@pytest.mark.slow
def test_arrow_keys_choose_behind_the_handoff_and_nothing_is_chosen_beforehand(from_scenario):
    with Terminal(*from_scenario(1), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send("\r").at("Bob › Enter: pass").send(" ").see("look away")
        terminal.send(" ").at("Bob › Enter: pass · choose")
        terminal.send("\x1b[A").at("Bob › Enter: Pass")
        terminal.send("\x1b[D").at("Bob › Enter: Play").send("\r").see("Bob plays")


@pytest.mark.slow
def test_a_large_claim_takes_a_second_enter(from_scenario):
    scenario = f"{LOTTERY}\n[spaces.lottery]\namount = 300_000"
    with Terminal(*from_scenario(1, scenario=scenario), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send("\r").at("Bob › Enter: pass").send("\r")
        terminal.see("Wait! $150,000 is at stake").at("Bob › Enter: pass")
        terminal.send("\r").see("Enter: continue")
