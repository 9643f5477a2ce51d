"""The live table over SSH, and for the host."""

import asyncio
import json
import os
import pickle
import sys
from pathlib import Path

import pytest

from at_table import seed_for
from at_terminal import Terminal
from hosted import LAST_TURN, WINDFALL, Client, connect, hosted, in_loop, session_at, until
from lifecli.ai.odds import Chance
from lifecli.online import address, limits, worker

ALTERNATE, BACK = b"\x1b[?1049h", b"\x1b[?1049l"


def at_table(client):
    return client.raw.count(ALTERNATE) > client.raw.count(BACK)


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("term", "size", "env", "expected"),
    [
        ("xterm", (40, 16), {}, True),
        ("xterm", (39, 24), {}, False),
        ("xterm", (80, 15), {}, False),
        ("vt100", (80, 24), {}, False),
        ("xterm", (80, 24), {"LIFECLI_SCROLL": "1"}, False),
        ("xterm", (80, 24), {"LIFECLI_SCROLL": "0"}, True),
    ],
)
@in_loop
async def test_which_guests_get_the_table(term, size, env, expected):
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        assert at_table(await game.join("Ann", term, size=size, env=env)) == expected


@in_loop
async def test_a_guest_changes_screens_in_mid_question_and_the_seat_remembers():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob", "xterm")
        ann.press("\r")
        await bob.shows("Claim $120,000")
        for _ in range(2):
            await bob.types("scroll", "The game now scrolls", "Claim $120,000", "Enter: pass")
            assert not at_table(bob) and at_table(ann)
            bob.press("scroll off\r")
            await until(lambda: at_table(bob))
        await bob.types("scroll maybe", 'write "scroll on"')
        await bob.types("scroll on", "The game now scrolls")
        again = await game.join("Bob", "xterm")
        assert not at_table(again) and "has left" not in ann.text
        await again.types("play collect", "Waiting for")


@pytest.mark.slow
@in_loop
async def test_the_table_follows_a_guests_window():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        ann = await game.join("Ann", "xterm")
        assert ann.screen[23].startswith(" Ann ") and "Toll bridge" not in "".join(ann.screen)
        for size in ((20, 5), (2**31, 2**31), (120, 40)):
            ann.channel.change_terminal_size(*size)
        await until(lambda: ann.screen[39:40] and ann.screen[39].startswith(" Ann "), lambda: ann.screen)
        await ann.shows("Toll bridge")


@pytest.mark.slow
@in_loop
async def test_one_guests_animation_holds_nobody_up_and_the_bell_waits_for_it(monkeypatch):
    async with hosted(session_at(WINDFALL, 1), animate=True, pace="book", live=True) as game:
        ann = await game.join("Ann", "xterm", env={"LIFECLI_ANIMATION": "off"})
        bob, cy = await game.join("Bob", "xterm"), await game.join("Cy", "xterm")
        bob.press("animation off\r")
        await bob.shows("shows at once")
        monkeypatch.setattr("lifecli.ui.table.window.Window.wait", lambda *_: None)
        ann.press("\r")
        await bob.shows("Claim $120,000")
        bob.press("pass\r")
        await bob.shows("Waiting for Cy")
        await cy.shows("any key skips")
        assert b"\a" not in cy.raw and "no such card" not in "".join(cy.screen)
        cy.press("\r")
        await cy.shows("no such card")
        assert b"\a" in cy.raw and game.prompt("Cy").needed


@in_loop
async def test_a_connection_that_has_fallen_behind_is_sent_no_animation(monkeypatch):
    monkeypatch.setattr(limits, "LAG_SECONDS", 0)
    monkeypatch.setattr("lifecli.online.channel.Channel.round_trip", lambda self: asyncio.Event().wait())
    monkeypatch.setattr("lifecli.ui.table.window.Window.wait", lambda *_: None)
    async with hosted(session_at(WINDFALL, 1), animate=True, pace="book", live=True) as game:
        ann = await game.join("Ann")
        bob = await Client.start(await game.connect("Bob"), "xterm")
        await bob.shows("Waiting for Ann")
        # A prompt that somebody else brings up is checked for its arrival, and this one never arrives.
        game.session.pace.waiters.append("Bob")
        game.session.advance()
        await bob.shows("A side bet")
        bob.press("pass\r")
        await ann.sees("Waiting for Bob", "Enter: spin")
        ann.press("\n")
        await bob.shows("Claim $120,000")


@pytest.mark.no_cover
@in_loop
async def test_the_host_plays_at_the_table_and_guests_outstay_it_at_the_standings(write):
    arguments = ["host", "--from", write("last.toml", LAST_TURN), "--seed", seed_for(1), "--as", "Ann"]
    arguments += ["--port", "0", "--invites", "invites.json", "--no-animation"]
    with Terminal(*arguments) as host:
        host.see("back to the game")
        port, (seat,), _ = json.loads(Path("invites.json").read_text()).values()
        assert seat["code"] in host.text
        bob = await Client.start(await connect(port, address.host_key(), "bob", seat["code"]), "xterm")
        await bob.shows("Waiting for Ann")
        host.send("\r").see("Enter: spin").send("\x1a").send("\r").see("Where do you retire?")
        host.send("retire acres\r").see("Enter: continue").send("\r").see("leave the table").send("\r")
        host.see("Waiting for Bob to leave").see("Winners: ")
        await bob.shows("leave the table")
        bob.press("ledger\r")
        await bob.shows("Bob's ledger")
        host.send("\x03")
        assert await bob.exits() == 0
        assert not at_table(bob) and "Winners: " in bob.text.rpartition("ledger")[2]
        assert host.end() == 0


@pytest.mark.slow
@in_loop
async def test_the_odds_open_in_full_and_the_title_stops_calling_at_the_end(monkeypatch):
    rows = [Chance("Ann", percent / 100, 0) for percent in range(11, 20)]
    monkeypatch.setattr(worker, "_ask_child", lambda question: asyncio.sleep(0, pickle.dumps(rows)))
    async with hosted(session_at(LAST_TURN, 1), pace="flow", live=True) as game:
        ann = await game.join("Ann", "xterm")
        ann.press("odds\r")
        await ann.shows("19%")
        for keys, expected in (
            ("\r", "Enter: spin"),
            ("\r", "retire?"),
            ("retire acres\r", "leave the table"),
        ):
            ann.press(keys)
            await ann.shows(expected)
        assert ann.raw.rpartition(b"\x1b]2;")[2].startswith(b"The Game of Life")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="finds the terminal through /proc")
@in_loop
async def test_a_hosts_terminal_that_takes_no_output_holds_up_no_guest():
    import termios

    arguments = ["host", "Ann", "Bob", "--port", "0", "--invites", "invites.json"]
    with Terminal(*arguments) as host:
        host.see("back to the game")
        with open(os.readlink(f"/proc/{host.process.pid}/fd/1"), "wb") as terminal:
            termios.tcflow(terminal, termios.TCOOFF)
            host.send("\r")
            port, (seat, _), _ = json.loads(Path("invites.json").read_text()).values()
            ann = await Client.start(await connect(port, address.host_key(), "ann", seat["code"]))
            for word in ("one", "two", "three"):
                await ann.types(f"say {word}", f"Ann says: {word}")
            termios.tcflow(terminal, termios.TCOON)
        host.see("Ann says: three")


@in_loop
async def test_a_guests_terminal_is_usable_wherever_the_connection_drops():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        ann = await game.join("Ann", "xterm")
        ann.press("board list\r")
        await ann.shows("back to the game")
        for off, on in ((b"\x1b[?7l", b"\x1b[?7h"), (b"\x1b[?25l", b"\x1b[?25h")):
            assert ann.raw.rindex(off) < ann.raw.rindex(on)


@in_loop
async def test_a_guest_can_have_ascii_and_type_in_full_width():
    async with hosted(session_at(WINDFALL, 1), pace="book", live=True) as game:
        ann = await game.join("Ann", "xterm")
        bob = await game.join("Bob", "xterm", env={"LIFECLI_ASCII": "on"})
        bob.press("Bob：ｂｅｔ\u3000５０００ ｏｎ ７\r")
        await ann.shows("$5,000 on 7")
        assert not ann.raw.isascii()
        assert (await bob.shows("$5,000 on 7")).screen[0].isascii()


@pytest.mark.slow
@in_loop
async def test_a_guest_gets_the_review_from_another_process_while_the_others_go_on(monkeypatch):
    go_on, ask_child = asyncio.Event(), worker._ask_child

    async def held_up(question):
        await go_on.wait()
        return await ask_child(question)

    monkeypatch.setattr(worker, "_ask_child", held_up)
    async with hosted(session_at(LAST_TURN, 1), pace="flow", live=True) as game:
        ann, bob = await game.join("Ann", "xterm"), await game.join("Bob", "xterm")
        for keys, expected in (("\r", "retire?"), ("retire acres\r", "Review"), ("review\r", "Trying")):
            ann.press(keys)
            await ann.shows(expected)
        await bob.shows("Review")
        bob.press("help\r")
        await bob.shows("where everybody stands")
        go_on.set()
        await ann.shows("Was it luck? Ann and Bob won")
