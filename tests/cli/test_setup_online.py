"""Bare `lifecli` offers to host. No test here listens on any address but the loopback."""

import sys

import ifaddr
import pytest

from at_terminal import Terminal
from lifecli.cli import setup_online
from lifecli.cli.setup_online import Online, own_networks
from lifecli.saves.last_table import TableSetup
from lifecli.session.seats import read_seats
from lifecli.ui.setup.questions import LineQuestions
from lifecli.ui.terminal.output import Output

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "tailscale0": "100.64.0.7",
    "wg0": "10.8.0.2",
    "eth0": "169.254.3.4",
    "wlan0": "192.168.1.20",
    "wlan1": ("fe80::1", 0, 3),
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    found = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in ADAPTERS.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)


def asked(monkeypatch, *answers):
    """What set-up learns from these answers, and all that it has shown."""
    shown, typed, online = [], iter(answers), Online()
    monkeypatch.setattr("lifecli.ui.setup.questions.read_line", lambda output, label: next(typed))
    online.ask(LineQuestions(Output(shown.append, lambda: (80, 24), plain=True)), 7)
    return online, "".join(shown)


def test_the_home_network_comes_first_and_only_reachable_addresses_are_offered():
    assert [(choice.label, choice.command) for choice in own_networks()] == [
        ("Our home network", "192.168.1.20"),
        ("Our VPN", "100.64.0.7"),
        ("Our VPN", "10.8.0.2"),
    ]


def test_it_hosts_at_the_address_that_was_chosen(monkeypatch):
    served = []
    monkeypatch.setattr(setup_online, "serve", lambda *arguments: served.extend(arguments))
    online, _ = asked(monkeypatch, "2", "", "2")
    online.host(TableSetup("classic", read_seats(["Ann", "Tom", "cpu:Cy"])))
    _, _, autosave, own_seats, network = served
    autosave.close()
    assert (network.bind, own_seats) == ("192.168.1.20", ("Ann", "Tom"))
    assert list(autosave.session.seats) == ["Ann", "Tom", "Cy", "Guest 1", "Guest 2"]


def test_a_tunnel_needs_its_servers_address(monkeypatch):
    online, shown = asked(monkeypatch, "online", "tunnel", "my server", "example.org", "")
    assert "is not an address" in shown
    assert (online.network.bind, online.network.public, online.guests) == ("127.0.0.1", "example.org", 1)


@pytest.mark.parametrize("module", ["asyncssh", "ifaddr"])
def test_without_the_extra_it_says_how_to_get_it_and_asks_again(monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    online, shown = asked(monkeypatch, "2", "")
    assert f"needs {module}" in shown and "pip install '.[online]'" in shown and not online.network


@pytest.mark.slow
def test_set_up_opens_a_lobby_and_comes_back_to_it():
    with Terminal() as terminal:
        terminal.at("Edition").send("1\r2\r").see("Where do they join from?").send("This machine\r")
        terminal.see("How many").send("2\r").see("at this keyboard").send("Ann\r").at("Player 2").send("\r")
        terminal.at("Board").send("1\r").at("Pace").send("1\r").see("guest2@127.0.0.1").send("quit\r")
        assert terminal.end() == 0
    with Terminal() as terminal:
        terminal.see("Resume").send("1\r").see("Where do they join from?").send("This machine\r")
        terminal.see("Who plays at this keyboard?").send("Ann\r").see("guest2@127.0.0.1").send("\x1b")
        terminal.see("Ann: blue, here").see("Guest 2: an open seat")
