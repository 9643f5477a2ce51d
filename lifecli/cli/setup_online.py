"""Set-up's questions for a game that some join online."""

from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING

from lifecli.cli import starting
from lifecli.cli.host import load_extra, serve, with_open_seats
from lifecli.cli.options import TableOptions
from lifecli.errors import LifeError
from lifecli.saves.autosave import Autosave
from lifecli.saves.last_table import TableSetup
from lifecli.session.prompt import Action
from lifecli.session.session import Session
from lifecli.ui.setup.questions import GoBack, LineQuestions, SetupQuestion
from lifecli.ui.setup.wizard import choose
from lifecli.ui.terminal.device import Device
from lifecli.words import counted, listed

if TYPE_CHECKING:
    from lifecli.online.hosting import Network

_HERE = Action("here", "Everybody is here", ("you share this keyboard",))
_ONLINE = Action("online", "Some join online", ("they need only ssh",))
_TUNNEL = Action("tunnel", "Far away, through a tunnel", ("it takes a server that you can log in to",))
_VPN_ADAPTERS = ("tun", "utun", "wg", "wireguard", "tailscale", "zt", "zerotier")
_INNER_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "virtualbox", "hyper-v")
"""These lead only to containers and virtual machines."""


@dataclass
class Online:
    """What set-up has learned of those who join online. Without a `network`, everybody is here."""

    network: "Network | None" = None
    guests: int = 0
    own_seats: tuple[str, ...] = ()

    def ask(self, questions: LineQuestions, most_guests: int) -> None:
        """For a new game."""
        while network := _ask_network(questions, online=bool(self.network)):
            with suppress(GoBack):
                self.network, self.guests = network, _ask_guests(questions, most_guests)
                return
        self.network, self.guests = None, 0

    def resume(self, questions: LineQuestions, path: Path) -> Autosave:
        """Opens a saved game. If that has been hosted, it asks whether to host it again."""
        autosave = starting.reopen(path, hosting=True)
        session, self.network = autosave.session, None
        with ExitStack() as undo:
            undo.callback(autosave.close)
            if session.in_lobby:
                load_extra("ifaddr")
                self.network = _ask_where(questions)
            elif session.codes:
                self.network = _ask_network(questions, online=True)
            self.own_seats = _ask_own_seats(questions, session) if self.network else ()
            undo.pop_all()
        return autosave

    def host(self, chosen: TableSetup | Autosave) -> None:
        assert self.network
        table, device = TableOptions(), Device.own(alone=False)
        if isinstance(chosen, Autosave):
            starting.set_pace(chosen.session, table, piped=False)
            serve(device, table, chosen, self.own_seats, self.network, resumed=True)
            return
        session = starting.session_of(replace(chosen, seats=with_open_seats(chosen.seats, self.guests)))
        starting.set_pace(session, table._replace(pace=chosen.pace), piped=False)
        own = tuple(seat.name for seat in chosen.seats if not seat.level)
        serve(device, table, starting.keep(session, None, no_save=False), own, self.network)


def _ask_network(questions: LineQuestions, online: bool) -> "Network | None":
    """Where to host; None if everybody is here. `online` is the answer that Enter gives."""
    question = SetupQuestion("Is everybody here?", "Answer", (_HERE, _ONLINE), int(online))
    while choose(questions, question) == _ONLINE.command:
        try:
            load_extra("ifaddr")
            with suppress(GoBack):
                return _ask_where(questions)
        except LifeError as error:
            questions.sorry(error)
    return None


def _ask_where(questions: LineQuestions) -> "Network":
    from lifecli.online.address import LOOPBACK, read_public
    from lifecli.online.hosting import Network

    choices = [*own_networks(), _TUNNEL, Action(LOOPBACK, "This machine", ("to try it out",))]
    answer = choose(questions, SetupQuestion("Where do they join from?", "Place", choices, 0))
    if answer != _TUNNEL.command:
        return Network(answer)
    keys = "Such as example.org or example.org:2222"
    while True:
        public = str(questions.ask(SetupQuestion("What is that server's address?", "Address", keys=keys)))
        try:
            read_public(public)
            return Network(LOOPBACK, public=public)
        except LifeError as error:
            questions.sorry(error)


def own_networks() -> list[Action]:
    """A choice for each network that this machine is on, the home network first. It sends nothing."""
    import ifaddr

    found = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        for address in (ip_address(str(each.ip)) for each in adapter.ips if each.is_IPv4):
            if address.is_loopback or address.is_link_local or name.startswith(_INNER_ADAPTERS):
                continue
            if address.is_global:
                label = "The open internet"
            else:
                # Tailscale's addresses are neither global nor private.
                vpn = name.startswith(_VPN_ADAPTERS) or not address.is_private
                label = "Our VPN" if vpn else "Our home network"
            found.append(Action(str(address), label, (str(address), adapter.nice_name)))
    return sorted(found, key=lambda choice: choice.label.lower())


def _ask_guests(questions: LineQuestions, most: int) -> int:
    choices = [Action(str(number), counted(number, "guest").capitalize()) for number in range(1, most + 1)]
    detail = "Each types their own name."
    return int(choose(questions, SetupQuestion("How many join online?", "Number", choices, 0, detail)))


def _ask_own_seats(questions: LineQuestions, session: Session) -> tuple[str, ...]:
    """Who plays a resumed game at the host's keyboard. Those who came through a lobby are not offered."""
    names = [name for name, seat in session.seats.items() if not (seat.level or seat.open or seat.user)]
    had_lobby = any(seat.open or seat.user for seat in session.seats.values())
    groups = [*([names] if had_lobby and len(names) > 1 else []), *([name] for name in names), []]
    choices = [Action(listed(group) or "nobody", listed(group) or "Nobody") for group in groups]
    answer = choose(questions, SetupQuestion("Who plays at this keyboard?", "Player", choices, 0))
    return tuple(groups[[choice.command for choice in choices].index(answer)])
