"""Whole evenings, with `lifecli host` at a terminal and the real OpenSSH client on loopback."""

import json
import os
import shutil
import signal
from contextlib import ExitStack
from pathlib import Path

import pytest

from at_table import seed_for
from at_terminal import Terminal
from hosted import LAST_TURN, ssh_command
from lifecli.online import address

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("ssh") and os.environ.get("CI") != "true", reason="needs OpenSSH"),
]
SIZE = (100, 30)


class Evening(ExitStack):
    def host(self, *arguments):
        Path("invites.json").unlink(missing_ok=True)
        options = ["--invites", "invites.json", "--no-animation", "--no-tips"]
        return self.enter_context(Terminal("host", *arguments, *options, size=SIZE)).see("›")

    @property
    def invites(self):
        return json.loads(Path("invites.json").read_text())

    def guest(self, user, *options):
        invites = self.invites
        code = next(each["code"] for each in [*invites["seats"], invites["watch"]] if each["user"] == user)
        command, environment = ssh_command(invites["port"], address.host_key(), user, code)
        return self.enter_context(Terminal(*options, command=command, size=SIZE, **environment))


@pytest.fixture
def evening(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("last.toml").write_text(LAST_TURN)
    with Evening() as evening:
        yield evening


def kill(terminal):
    terminal.process.kill(signal.SIGKILL)
    terminal.process.wait()


def test_a_lobby_outlasts_its_host_and_the_game_a_drop(evening):
    host = evening.host("Ann", "--as", "Ann", "--open", "3", "--port", "0", "--seed", "2")
    first = evening.invites
    assert [seat["user"] for seat in first["seats"]] == ["guest1", "guest2", "guest3"]
    bob = evening.guest("guest1").see("What is your name?").send("Ann\r").see("already a player named Ann")
    bob.send("Bob\r").see("Which colour").send("green\r").see("Waiting for two more guests")
    kill(host)

    host = evening.host("--resume", "--as", "Ann", "--patience", "1")
    first["seats"][0]["name"] = "Bob"
    assert evening.invites == first
    host.send("\x1b").see("Bob: green, not connected")
    bob = evening.guest("guest1").see("Bob: green, here")
    cy = evening.guest("guest2").see("What is your name?").send("Cy\r").see("Which colour").send("\r")
    watcher = evening.guest("watch").see("Cy: pink, here").send("say good luck\r")
    host.see("Watcher 1 says: good luck").send("start\r").see("Let computers take them").send("1\r")
    for screen in (host, bob, cy, watcher):
        screen.see("Turn 1").see("Watcher 1 says: good luck")
    assert "Guest 3" not in host.text and "Your cards" in bob.text and "Your cards" not in watcher.text

    # With this seed Bob goes first.
    kill(bob)
    watcher.see("Waiting for Bob (not connected)")
    for screen in (host, cy):
        screen.see("Let a computer play for Bob")
    host.send("yes\r")
    cy.send("1\r")
    watcher.see("away (computer)")
    bob = evening.guest("guest1").see("Watcher 1 says: good luck").see("away (computer)").send(" ")
    watcher.see("Bob is back")
    assert b"Let a computer" not in watcher.raw


def to_the_standings(host):
    host.send("\x1b").see("Enter: spin").send("spin\r").see("Where do you retire?").send("retire estates\r")
    return host.see("$20,000").send("1\r").see("Enter: continue").send("continue\r").see("Play again")


def test_a_rematch_needs_no_new_login_but_a_script_ends_with_its_game(evening):
    host = evening.host("--from", "last.toml", "--seed", seed_for(1), "--as", "Ann", "--port", "0")
    first = evening.invites
    bob = evening.guest("bob").see("Waiting for Ann").send("say hello\r")
    scrolling = evening.guest("watch", "-o", "SetEnv LIFECLI_SCROLL=on").see("Waiting for Ann")
    script = evening.guest("watch", "-T").see("Waiting for Ann")
    to_the_standings(host)
    assert script.end() == 0 and "Winner: Ann" in script.everything
    bob.see("may start a rematch").send("\r").see("only the host").send("say again!\r")
    host.see("Bob says: again!").send("rematch\r")
    for screen in (host, bob, scrolling):
        screen.see("The series, after one game: Ann 1, Bob 0.")
    assert "Bob says: hello" in bob.text and evening.invites == first
    host.send("quit\r")
    assert (bob.end(), scrolling.end(), host.end()) == (0, 0, 0)
    assert host.text.endswith(" --as Ann")


def test_a_host_killed_between_games_comes_back_to_the_standings(evening):
    host = evening.host("--from", "last.toml", "--seed", seed_for(1), "--as", "Ann", "--port", "0")
    first = evening.invites
    kill(to_the_standings(host))
    host = evening.host("--resume", "--as", "Ann").see("Play again")
    assert evening.invites == first
    bob = evening.guest("bob").see("may start a rematch")
    host.send("rematch\r")
    bob.see("The series, after one game: Ann 1, Bob 0.")
