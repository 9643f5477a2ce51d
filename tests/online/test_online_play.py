"""Playing over SSH: whole games, windows, undo, reconnecting and stale answers."""

import asyncio
import os
import re

import pytest

from hosted import LAST_TURN, WINDFALL, hosted, in_loop, new_game, session_at, until
from lifecli.ai import odds
from lifecli.errors import Refused
from lifecli.online import worker

STALE = "that answer was not used"
SCREENS = pytest.mark.parametrize("term", [None, "dumb", "xterm"])


async def play_by_sight(client):
    """Answer each prompt from its words alone."""
    answered = 0
    while not client.ended:
        prompt = re.fullmatch(rb"\w+ \((.*)\) > ", client.raw[-300:].rpartition(b"\n")[2])
        if prompt and len(client.raw) > answered and not prompt[1].startswith(b"Waiting"):
            answered = len(client.raw)
            client.press("\n" if prompt[1].startswith(b"Enter") else "1\n")
        await asyncio.sleep(0.001)


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
@in_loop
async def test_a_whole_game_ends_with_the_count_for_everybody(edition):
    async with hosted(new_game("Ann", "Bob", "cpu:Cy", edition=edition)) as game:
        clients = await game.join_all()
        await asyncio.gather(*map(play_by_sight, clients))
        state = game.session.match.state
        assert state.over and state.turn > 30
        for client in clients:
            assert client.status == 0
            assert "The count" in client.text and f"Winner: {state.winners[0]}" in client.text
            assert not any(each.code in client.text for each in game.invites.values())


@in_loop
async def test_windows_open_for_everyone_at_once_and_continue_is_the_movers():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob, cy = await game.join_all("xterm")
        await cy.types("bet 5k on 2", "Noted for Cy")
        await ann.types("", "Ann spins 1", "Waiting for Bob and Cy to answer")
        for client in (bob, cy):
            await client.sees("Cy's bet is lost", "Claim $120,000 from Ann", "Enter: pass")
        await cy.types("", "Waiting for Bob to answer")
        await bob.types("play collect", "Waiting for Ann to answer")
        await ann.sees("Block Bob's claim", "Enter: pass")
        await ann.types("", "Enter: continue")
        await bob.sees("Waiting for Ann to continue")
        await bob.types("", "the game is waiting for Ann")
        assert [game.player(name).cash for name in ("Ann", "Bob", "Cy")] == [130_000, 130_000, 5_000]
        await ann.types("", "Turn 2")
        await bob.sees("Enter: spin")


@in_loop
async def test_wait_holds_the_spin_for_one_bet():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob, _ = await game.join_all()
        await bob.types("wait", "A side bet on this spin?")
        await ann.sees("Waiting for Bob")
        await ann.types("", "the game is waiting for Bob")
        await bob.types("bet 2k on 1", "Waiting for Ann to spin")
        await ann.sees("Enter: spin")
        await ann.types("", "Ann spins 1", "$20,000")


@in_loop
async def test_a_waiting_guest_can_still_do_things():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob, _ = await game.join_all()
        await bob.types("hint", "Hint: ")
        await bob.types("say good luck: you need it", "Bob says")
        await bob.types("always pass", "Bob will not be asked to play cards")
        await bob.types("away", "plays for Bob")
        await bob.types("back", "Bob is back")
        await ann.sees("Bob says: good luck: you need it", "Bob is back")
        assert "Waiting for Cy to answer" in await ann.types("", "Ann spins 1", ") > ")


@in_loop
async def test_undo_needs_everybody():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob, cy = await game.join_all()
        await ann.types("", "Ann spins 1")
        for last_word, outcome, spins in (("no", "Cy says no", 1), ("yes", "Taken back", 0)):
            await ann.types("undo", "Waiting for Bob and Cy to allow the undo")
            await bob.sees("Do you agree?", "> ")
            await bob.types("yes", "Waiting for Cy")
            assert game.session.match.state.spins == 1
            await cy.sees("Do you agree?", "> ")
            await cy.types(last_word, outcome)
            assert game.session.match.state.spins == spins


@in_loop
async def test_a_fix_needs_everybody_even_with_a_real_wheel_and_is_rationed():
    async with hosted(session_at(WINDFALL, 1)) as game:
        game.session.match.real_wheel = True
        ann, bob, cy = await game.join_all()
        before = game.session.match.state.player("Bob").cash
        await bob.types("fix Bob cash +5k", "Waiting for Ann and Cy to allow the fix")
        for guest in (ann, cy):
            await guest.sees("Bob would like to fix this: Bob, cash +$5,000. Do you agree?", "> ")
            assert game.session.match.state.player("Bob").cash == before
            await guest.types("yes", "> ")
        await ann.sees("Fixed: Bob gets $5,000")
        game.roster.quotas["bob"].talk.spend(1_000)
        await bob.types("fix Bob cash +5k", "too much for the table")


@pytest.mark.parametrize("word", ["cancel", "withdraw", "no", "undo"])
@in_loop
async def test_an_undo_request_can_be_withdrawn_by_its_asker_alone(word):
    async with hosted(session_at(WINDFALL, 1), pace="book") as game:
        ann, bob = await game.join("Ann"), await game.join("Bob")
        await ann.types("", "Ann spins 1", "> ")
        await ann.types("undo", "Cy (not connected) to allow the undo; cancel: withdraw it) > ")
        await bob.sees("Do you agree?", "> ")
        await bob.types("yes", "Waiting for Cy", "> ")
        await bob.types(word, "Sorry")
        await ann.types(word, "Ann no longer asks to undo")
        await bob.sees("Claim $120,000")
        assert game.session.vote is None and game.session.match.state.spins == 1


@in_loop
async def test_news_leaves_a_half_typed_line_alone():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob", "xterm")
        cy = await game.join("Cy", "dumb")
        bob.press("say hel")
        cy.press("say hx\x7fi")
        await bob.sees("say hel")
        await cy.sees("i")
        await ann.types("say hello", "Ann says")
        await until(lambda: bob.screen[-2] == "Ann says: hello" and bob.screen[-1].endswith("› say hel"))
        await cy.sees("Ann says: hello\n", "> say hi")
        await bob.types("p", "Bob says: help")
        await cy.types("\x15say bye", "Cy says: bye")


@pytest.mark.mostly_slow
@SCREENS
@pytest.mark.parametrize("animate", [False, True])
@in_loop
async def test_a_second_enter_never_answers_the_next_question(term, animate):
    async with hosted(session_at(WINDFALL, 1, computers=["cpu:Cy"]), animate) as game:
        game.session.seats["Bob"].passes_below = 10**9
        ann = await game.join("Ann", term)
        ann.press("\r\r" if term else "\n\n")
        await ann.sees("Ann spins 1", STALE, "Enter: continue")
        assert game.session.pace.paused
        await ann.types("", "Turn 2")


@pytest.mark.posix
@SCREENS
@in_loop
async def test_nor_does_an_enter_that_comes_while_the_host_is_busy_with_the_first(term):
    async with hosted(session_at(WINDFALL, 1, computers=["cpu:Cy"])) as game:
        game.session.seats["Bob"].passes_below = 10**9
        ann = await game.join("Ann", term)
        game.session.save = lambda: ann.press("\r")
        ann.press("\r")
        await ann.sees("Ann spins 1", STALE)
        assert game.session.pace.paused


@pytest.mark.parametrize("term", ["dumb", "xterm"])
@in_loop
async def test_a_bet_begun_on_one_spin_does_not_land_on_the_next(term):
    async with hosted(session_at(WINDFALL, 1), fast=True) as game:
        for seat in game.session.seats.values():
            seat.passes_below = 10**9
        ann, cy = await game.join("Ann"), await game.join("Cy", term)
        cy.press("bet 5k on")
        await cy.sees("bet 5k on 7", "bet 5k on")
        await ann.types("", "Turn 2")
        await cy.sees("Waiting for Bob" if term == "dumb" else "Turn 2")
        await cy.types(" 7", STALE)
        await cy.types("bet 5k on 7", "Noted for Cy")


@in_loop
async def test_a_dropped_player_comes_back_to_the_same_question():
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob", "xterm")
        await ann.types("", "Waiting for Bob and Cy (not connected)")
        bob.press("play coll")
        bob.connection.abort()
        await ann.sees("Bob has lost the connection.", "Waiting for Bob (not connected)")
        await ann.types("status", "Bob, at", "not connected")
        bob = await game.join("Bob", "xterm")
        await bob.sees("Ann spins 1", "Claim $120,000 from Ann")
        await ann.sees("Bob has joined.")
        await bob.types("play collect", "Waiting for Cy")
        assert len(game.roster.renewals) == 2


@in_loop
async def test_a_second_login_takes_the_seat_over():
    async with hosted(session_at(WINDFALL, 1)) as game:
        first, bob = await game.join("Ann", "xterm"), await game.join("Bob")
        await first.types("away", "plays for Ann")
        second = await game.join("Ann")
        assert await first.exits() == 0
        assert "taken over by another login" in first.text
        await second.sees("`back` takes it again")
        await second.types("back", "Ann is back")
        assert "has left" not in await bob.sees("Ann has logged in again.", "Ann is back")
        assert game.session.absent == {"Cy"}


@pytest.mark.mostly_slow
@SCREENS
@pytest.mark.parametrize("keys", ["quit\r", "\x04", "sta\x03"])
@in_loop
async def test_leaving(term, keys):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann", term), await game.join("Bob")
        ann.press(keys)
        assert await ann.exits() == 0
        assert "You have left the table" in ann.text
        await bob.sees("Ann has left.")


@pytest.mark.mostly_slow
@SCREENS
@in_loop
async def test_piped_input_is_read_to_its_end_and_then_the_guest_leaves(term):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann = await game.join("Ann", term, size=(0, 0))
        ann.press("say one\r\nsay\ttwo\nsay three" if term != "xterm" else "say one\r\nsay two\nsay three")
        ann.channel.write_eof()
        assert await ann.exits() == 0
        said = re.findall(r"Ann says: (\w+)", ann.text)
        assert said == ["one", "two"] + ["three"] * (term is None)
        assert game.session.match.state.spins == 0


@in_loop
async def test_the_screen_fits_the_window_and_follows_it():
    def heading(client):
        return [row for row in client.screen if row.startswith("── Turn")][-1]

    async with hosted(session_at(WINDFALL, 1)) as game:
        ann = await game.join("Ann", "xterm", size=(100, 30))
        assert len(heading(ann)) == 99 and b"\x1b[38;5;" in ann.raw
        ann.channel.change_terminal_size(31, 30)
        ann.channel.change_terminal_size(30, 30)
        await until(lambda: game.roster.guests["ann"]._size[0] == 30)
        ann.skip_to_now()
        await ann.types("log", "Turn 1", "›")
        assert len(heading(ann)) == 29
        ann.channel.change_terminal_size(2**31, 2**31)
        await until(lambda: game.roster.guests["ann"]._size[0] == 500)
        assert "─" * 480 in await ann.types("log", " log", "Turn 1", "\n")
        assert "─" * 500 not in ann.text
        bob = await game.join("Bob", "xterm", size=(1, 1), env={"NO_COLOR": "1"})
        assert len(heading(bob)) == 19 and b"38;5;" not in bob.raw


@pytest.mark.parametrize("term", [None, "dumb"])
@in_loop
async def test_plain_mode_sends_words_only(term):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann = await game.join("Ann", term)
        await ann.types("board", "> ", "> ")
        assert ann.raw.isascii() and b"\x1b" not in ann.raw
        assert (b"\r\n" in ann.raw) == (term == "dumb")


@in_loop
async def test_the_last_turn_at_a_terminal():
    async with hosted(session_at(LAST_TURN, 1)) as game:
        ann, bob = await game.join_all("xterm")
        await ann.types("", "Where do you retire?", "choose")
        await ann.types("retire est\t", "1 $50,000", "a number")
        await ann.types("1", "Enter: continue")
        ann.press("\r")
        for client in (ann, bob):
            assert await client.exits() == 0
            assert client.screen[-1].startswith("Winner: Ann")


@in_loop
async def test_odds_are_worked_out_once_and_beside_the_game(monkeypatch):
    go_on, asked = asyncio.Event(), []

    async def slow_worker(question):
        asked.append(question)
        await go_on.wait()
        return worker.work_out(question)

    def count_spins(deal):
        return [odds.Chance("Ann", 0.41 + deal(0).state.spins / 100, 0)]

    monkeypatch.setattr(worker, "_ask_child", slow_worker)
    monkeypatch.setattr(odds, "odds", count_spins)
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob, cy = await game.join("Ann"), await game.join("Bob", "xterm"), await game.join("Cy")
        bob.press("odds\rsay at last\r")
        await until(lambda: asked)
        await ann.types("", "Ann spins 1")
        await bob.sees("Claim $120,000")
        go_on.set()
        await bob.sees("41%", "Bob says: at last")
        await cy.types("odds", "42%")
        await ann.types("odds", "42%")
        assert len(asked) == 2


@pytest.mark.posix
@in_loop
async def test_a_worker_that_fails_or_is_left_behind_does_no_harm(monkeypatch, tmp_path):
    note = tmp_path / "pid"
    for failing in (("false",), ("printf", r"\200\004K")):  # No answer, and half of one.
        monkeypatch.setattr(worker, "_CHILD", failing)
        with pytest.raises(Refused, match="could not"):
            await worker.Worker().result("odds", b"")
    monkeypatch.setattr(worker, "_CHILD", ("sh", "-c", f"cat > /dev/null; echo $$ > {note}; exec sleep 600"))
    asking = asyncio.create_task(worker.Worker().result("odds", b""))
    await until(lambda: note.exists() and note.read_text())
    asking.cancel()
    await asyncio.wait([asking])
    with pytest.raises(ProcessLookupError):
        os.kill(int(note.read_text()), 0)
