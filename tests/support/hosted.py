"""A hosted game on loopback, in this process, and guests who see only what is sent to them."""

import asyncio
import re
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path

import asyncssh

from at_table import seed_for
from emulator import Emulator
from lifecli.cli.options import chosen_edition
from lifecli.cli.starting import new_session, session_after
from lifecli.files.reader import parse_toml
from lifecli.online import address
from lifecli.online.roster import Roster
from lifecli.online.server import Server
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from lifecli.session.seats import read_seats
from lifecli.ui.console.preferences import Preferences

PATIENCE = 30
"""Only a test that fails waits this long."""

# A spin of 1 takes Ann to $240,000, and opens a Collect window for Bob and Cy.
WINDFALL = """
players = [
  { name = "Ann", at = "birthday", cards = ["exemption"] },
  { name = "Bob", at = "cats", cards = ["collect"] },
  { name = "Cy", at = "yacht", cards = ["pay"] },
]
"""
# A spin of 1 retires Ann, and that ends the game.
LAST_TURN = """
edition = "modern"
decks.estates = [20_000, 50_000, 30_000]
players = [
  { name = "Ann", at = "pension", career = "athlete" },
  { name = "Bob", at = "retirement", retired = "acres" },
]
"""


def in_loop(test):
    @wraps(test)
    def run(*args, **kwargs):
        asyncio.run(asyncio.wait_for(test(*args, **kwargs), 3 * PATIENCE))

    return run


async def until(condition, what=lambda: ""):
    deadline = asyncio.get_running_loop().time() + PATIENCE
    while not condition():
        assert asyncio.get_running_loop().time() < deadline, what()
        await asyncio.sleep(0.002)


def session_at(scenario, *spins, computers=()):
    return session_after(
        Run(read_scenario(parse_toml(scenario, "test"))).finish(), computers, seed_for(*spins)
    )


def new_game(*players, edition="classic", seed=1, variant=None):
    return new_session(chosen_edition(edition, variant, ()), read_seats(players), seed)


def connect(port, key, user, code, **options):
    """With none of this machine's ssh settings, keys or agents."""
    alone = {"config": None, "client_keys": None, "agent_path": None, "gss_host": None}
    trusted = ([key.convert_to_public()], [], [])
    return asyncssh.connect(
        "127.0.0.1", port, username=user, password=code, known_hosts=trusted, **alone, **options
    )


def ssh_command(port, key, user, code):
    """OpenSSH's command line and variables, with none of this machine's settings. It writes files here."""
    Path("known_hosts").write_bytes(b"[127.0.0.1]:%d %b" % (port, key.export_public_key()))
    askpass = Path(f"askpass-{user}").absolute()
    askpass.write_text(f"#!/bin/sh\necho {code}\n")
    askpass.chmod(0o700)
    settings = ["UserKnownHostsFile=known_hosts", "GlobalKnownHostsFile=/dev/null", "PubkeyAuthentication=no"]
    options = [f"-o{each}" for each in [*settings, "StrictHostKeyChecking=yes"]]
    command = ["ssh", "-F", "/dev/null", *options, "-p", str(port), f"{user}@127.0.0.1"]
    return command, {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}


class Client(asyncssh.SSHClientSession):
    def __init__(self):
        self.raw = b""
        self.status = None
        self.ended = False
        self._read = 0
        self._screen, self._drawn = Emulator(120, 150), 0

    @classmethod
    async def start(cls, connection, term=None, size=(80, 24), **options):
        channel, client = await connection.create_session(
            cls, term_type=term, term_size=size, encoding=None, **options
        )
        client.connection, client.channel, client.term = connection, channel, term
        return client

    def data_received(self, data, datatype):
        self.raw += data

    def exit_status_received(self, status):
        self.status = status

    def connection_lost(self, exc):
        self.ended = True
        self.connection.close()

    @property
    def text(self):
        """All that was sent, in order, without the escapes."""
        moved = re.sub(r"\x1b\[(\d*)C", lambda m: " " * int(m[1] or 1), self.raw.decode(errors="replace"))
        return re.sub(r"\x1b\[[0-?]*[@-~]|\x1b\].*?\x1b\\|[\r\a]", "", moved)

    @property
    def screen(self):
        """The rows that a tall terminal would show."""
        self._screen.feed(self.raw[self._drawn :])
        self._drawn = len(self.raw)
        return "\n".join(self._screen.rows).rstrip().split("\n")

    def press(self, keys):
        self.channel.write(keys if isinstance(keys, bytes) else keys.encode())

    def skip_to_now(self):
        self._read = len(self.text)

    async def shows(self, text):
        """Waits until the screen holds it. The live table sends only what changes, so `sees` would not do."""
        await until(lambda: text in "\n".join(self.screen), lambda: "\n".join(self.screen))
        return self

    async def sees(self, *texts):
        """Each of these, after whatever was last seen. Returns the text that was passed over."""
        start = self._read
        for text in texts:
            await until(lambda text=text: text in self.text[self._read :], lambda: self.text[start:])
            self._read = self.text.index(text, self._read) + len(text)
        return self.text[start : self._read]

    async def types(self, line, *expected):
        self.press(line + ("\n" if self.term is None else "\r"))
        return await self.sees(*expected)

    async def exits(self):
        await until(lambda: self.ended, lambda: self.text)
        return self.status


class Hosted:
    def __init__(self, session, animate, live):
        self.session, self.live = session, live
        self.roster = Roster(session, (), Preferences(animate, scroll=not live))
        self.invites = {each.name: each for each in self.roster.invites}
        self.server = Server(self.roster)
        self.key = address.host_key()
        self.listener = address.listen("127.0.0.1", 0, 0)
        self.port = self.listener.getsockname()[1]

    def connect(self, name, code=None, **options):
        _, user, own_code = self.invites[name]
        return connect(self.port, self.key, user, own_code if code is None else code, **options)

    async def join(self, name, term=None, **options):
        client = await Client.start(await self.connect(name), term, **options)
        if term and self.live:
            await until(lambda: "›" in client.text or "Your cards" in client.text)
            await self.settle()
            return client
        await client.sees("The Game of Life")
        await until(lambda: "Your cards" in client.text or client.ended)
        return client

    async def enter(self, user, password, term=None, **options):
        """A login that waits for no hand: a watcher's, a household's, or one to a lobby."""
        client = await Client.start(await connect(self.port, self.key, user, password), term, **options)
        await until(lambda: "> " in client.text or "›" in client.text or client.ended, lambda: client.text)
        return client

    async def watch(self, term=None, **options):
        return await self.enter("watch", self.roster.watch.code, term, **options)

    async def join_all(self, term=None):
        return [await self.join(name, term) for name in self.invites]

    async def settle(self):
        """Until every guest's keys have been read, and all that they brought has reached the clients."""
        for _ in range(3):
            for guest in list(self.roster.guests.values()):
                await guest.channel.round_trip()

    def prompt(self, name):
        return self.roster.guests[self.invites[name].user]._screen.console.prompt()

    def player(self, name):
        return self.session.match.state.player(name)


@asynccontextmanager
async def hosted(session, animate=False, fast=False, pace="script", live=False):
    game = Hosted(session, animate, live)
    session.tips, session.pace.fast, session.pace.name = False, fast, pace
    faults = []
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: faults.append(context))
    game.faults = faults
    await game.server.open(game.listener, game.key)
    session.advance() if session.in_lobby else session.open()
    try:
        yield game
    finally:
        await game.roster.close("The test is over.")
        await game.server.close()
    assert not faults
