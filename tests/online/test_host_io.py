"""The host's own input, output and socket, when they misbehave."""

import asyncio
import errno
import json
import socket
import sys
import threading
from pathlib import Path

import pytest

from hosted import LAST_TURN, Client, connect, in_loop, session_at, until
from lifecli.errors import LifeError
from lifecli.online import address
from lifecli.online.hosting import Hosting, Network
from lifecli.saves.autosave import Autosave
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.device import Device


async def play_to_the_end(monkeypatch, write):
    """Returns the task that serves a game which Ann has just finished."""
    monkeypatch.setattr(sys, "stdin", None)
    device = Device.own(alone=False)
    device.output.write = write
    hosting = Hosting(device, Preferences(), Autosave(session_at(LAST_TURN, 1)), (), resumed=False)
    serving = asyncio.create_task(hosting.serve(Network("127.0.0.1", 0, Path("invites.json"))))
    await until(Path("invites.json").exists)
    port, (seat, _), _ = json.loads(Path("invites.json").read_text()).values()
    ann = await Client.start(await connect(port, address.host_key(), seat["user"], seat["code"]))
    await ann.sees("Enter: spin")
    await ann.types("", "Ann spins 1.", "choose")
    await ann.types("retire acres", "Enter: continue")
    return serving, ann


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EPIPE, errno.EIO])
@in_loop
async def test_a_host_whose_output_fails_serves_to_the_end(monkeypatch, capsys, number):
    def fail(text):
        raise OSError(number, "it failed")

    serving, ann = await play_to_the_end(monkeypatch, fail)
    await ann.types("", "Winner")
    with pytest.raises(OSError, match="it failed"):
        await serving
    assert capsys.readouterr().err.count("The game goes on for the guests.") == 1


@in_loop
async def test_output_that_nobody_reads_holds_up_no_guest_and_is_kept(monkeypatch):
    read, story = threading.Event(), []
    try:
        serving, ann = await play_to_the_end(monkeypatch, lambda text: read.wait() and story.append(text))
        assert not story
    finally:
        read.set()
    await ann.types("", "Winner")
    await serving
    assert "Ann spins 1." in "".join(story)


@pytest.mark.parametrize(
    ("number", "said"),
    [
        (10048, "already in use; --port 0"),
        (10013, "permission to use the port is denied; --port 0"),
        (10049, "not available; --bind takes"),
        (10050, ": The network is down; --bind"),
    ],
)
def test_windows_socket_errors_are_put_into_words(monkeypatch, number, said):
    def refuse(*arguments, **options):
        raise OSError(number, "The network is down. (while attempting to bind on address ('127.0.0.1', 9))")

    monkeypatch.setattr(socket, "create_server", refuse)
    with pytest.raises(LifeError, match=said):
        address.listen("127.0.0.1", 9, 9)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-8"])
def test_the_host_reads_a_windows_pipe(cli, encoding):
    typed = "say Zoë\r\nquit\r\n".encode(encoding)
    assert "The host says: Zoë" in cli("host", "Ann", "Bob", "--port", 0, "--no-save", input=typed).output
