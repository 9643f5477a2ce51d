"""Keys over SSH: the Enter guard across a network, and what keyboards send."""

import asyncio

import pytest

from hosted import WINDFALL, hosted, in_loop, session_at, until
from lifecli.ui.terminal import enter_guard as timing
from lifecli.ui.terminal.enter_guard import IGNORED

TERMINALS = pytest.mark.parametrize(("term", "live"), [("dumb", False), ("xterm", False), ("xterm", True)])


def bob_is_asked(game):
    return game.session.match.game.question_for("Bob") is not None


@TERMINALS
@in_loop
async def test_a_doubled_enter_answers_once(enter_guard, term, live):
    async with hosted(session_at(WINDFALL, 1, computers=["cpu:Cy"]), live=live) as game:
        game.session.seats["Bob"].passes_below = 10**9
        ann = await game.join("Ann", term)
        ann.press("spin\r\r")
        await ann.shows(IGNORED)
        await ann.shows("Enter: continue")
        assert game.session.pace.paused


@pytest.mark.mostly_slow
@TERMINALS
@in_loop
async def test_an_enter_that_crosses_a_prompt_is_not_its_answer_however_long_the_lag(
    enter_guard, monkeypatch, term, live
):
    for name in ("READING_SECONDS", "REPEAT_SECONDS", "REPEAT_DELAY_SECONDS"):
        monkeypatch.setattr(timing, name, 0)
    async with hosted(session_at(WINDFALL, 1), live=live) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob", term)
        keys = game.roster.guests["bob"]._keys
        bob.connection._transport.pause_reading()
        await ann.types("", "Ann spins 1")
        await until(lambda: keys.sent.risky)
        bob.press("\r")
        await until(lambda: keys.guard.ignored)
        bob.connection._transport.resume_reading()
        await bob.shows(IGNORED)
        await bob.shows("Claim $120,000")
        assert bob_is_asked(game)
        await until(lambda: keys.guard.visible_at < float("inf"))
        bob.press("\r")
        await bob.shows("Waiting for Cy")
        assert not bob_is_asked(game)


@in_loop
async def test_a_pipe_has_no_guard(enter_guard, monkeypatch):
    monkeypatch.setattr(timing, "READING_SECONDS", 1000)
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob")
        await ann.types("", "Ann spins 1")
        await bob.sees("Enter: pass")
        await bob.types("", "Waiting for Cy")


@TERMINALS
@in_loop
async def test_the_keypad_types_and_other_keys_do_no_harm(term, live):
    async with hosted(session_at(WINDFALL, 1), live=live) as game:
        bob = await game.join("Bob", term)
        bob.press("x\x00\x1b")
        await asyncio.sleep(0)
        bob.press("\x15b\x12e\x13t\x1a \x18２k \x1b[15~on \x1bOs\x1bOM")
        await bob.shows("$2,000 on 3")
