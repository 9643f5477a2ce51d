"""What a guest can learn, and what one can cost the others."""

import asyncio
from itertools import count

import pytest

from hosted import LAST_TURN, WINDFALL, Client, hosted, in_loop, session_at, until
from lifecli.online import limits
from lifecli.ui.console.console import Console

# Secrets


async def all_that_is_sent(scenario, watcher, steps):
    """What a seat is sent, when it looks at everything after each of the steps."""
    async with hosted(session_at(scenario, 1)) as game:
        game.roster.quotas[watcher.lower()].work.burst = 10_000
        clients = dict(zip(game.invites, await game.join_all(), strict=True))
        own = clients[watcher]
        await own.types("rules goal", "Goal")
        for name, typed, expected in steps:
            await clients[name].types(typed, expected, ") > ")
            for look in ("status", "hand", "hint", "help", "log 99", "ledger Ann", "board", "space"):
                own.press(f"{look}\n")
            await own.types("status now", "takes nothing", ") > ")
        recap = await game.join(watcher)
        await recap.sees(") > ")
        await own.exits()
        return own.raw + recap.raw


@pytest.mark.no_cover
@in_loop
async def test_nothing_sent_to_a_seat_depends_on_another_hand():
    steps = [
        ("Bob", "bet 1k on 5", "Noted"),
        ("Ann", "", "Ann spins 1"),
        ("Bob", "hint", "Hint"),
        ("Bob", "play exemption", "Sorry"),
        ("Bob", "pass", "Waiting for Cy"),
        ("Cy", "pass", "Waiting for Ann"),
        ("Ann", "", "Turn 2"),
    ]
    other_hands = WINDFALL.replace('["collect"]', '["pay"]').replace('["exemption"]', '["collect"]')
    sent = await all_that_is_sent(WINDFALL, "Cy", steps)
    assert b"Claim $120,000" in sent
    assert sent == await all_that_is_sent(other_hands, "Cy", steps)
    assert sent != await all_that_is_sent(other_hands.replace('["pay"]', '["exemption"]'), "Cy", steps)


@pytest.mark.slow
@in_loop
async def test_nor_does_a_terminal_show_another_hand():
    screens = []
    for scenario in (WINDFALL, WINDFALL.replace('["collect"]', '["exemption"]')):
        async with hosted(session_at(scenario, 1)) as game:
            ann, _, cy = await game.join_all("xterm")
            await ann.types("", "Ann spins 1")
            await cy.sees("Your cards: Pay", "Claim $120,000", "›")
            await cy.types("play \t", "Sorry", "›")
            screens.append(cy.screen)
    assert screens[0] == screens[1]


@pytest.mark.no_cover
@in_loop
async def test_only_its_owner_sees_the_tile_pick_or_a_drawn_card():
    scenario = LAST_TURN.replace('"retirement", retired = "acres"', '"card-1", career = "mechanic"')

    def steps(pick):
        return [
            ("Ann", "", "Where do you"),
            ("Ann", "retire estates", "3  $20,000"),
            ("Ann", pick, "continue"),
        ]

    sent = await all_that_is_sent(scenario, "Bob", steps("1"))
    assert b"Estates" in sent
    assert sent == await all_that_is_sent(scenario.replace("50_000", "40_000"), "Bob", steps("3"))

    payday = 'players = [{ name = "Ann", at = "apartment" }, { name = "Bob", cards = [] }]'
    draws = [
        await all_that_is_sent(f'{payday}\ndecks.share = ["{card}"]', "Bob", [("Ann", "", "continue")])
        for card in ("pay", "collect")
    ]
    assert b"Ann draws" in draws[0] and draws[0] == draws[1]


@pytest.mark.parametrize("term", [None, "xterm"])
@in_loop
async def test_chat_is_only_ever_text(term):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann", term), await game.join("Bob", "dumb")
        ann.press("say \x1b[2Ja\x1b]0;b\x07\x9bc\u202ed<b>\x00".encode() + b"\xff\xc3e\r")
        assert (
            await bob.sees("Ann says: ") and await bob.sees("\n") == "a]0;b\\x9bc\\u202ed<b>\ufffd\ufffde\n"
        )
        assert b"\x1b" not in bob.raw
        await ann.types("say \x1b[200~one\rquit\x04\r\x1b[201~two", "Ann says: one quit two")


# What one guest can cost the others


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("term", [None, "xterm"])
@in_loop
async def test_a_long_line_is_refused_and_a_huge_paste_drops_only_its_sender(term):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob", term)
        await bob.types("say " + "x" * 600, "at most 500 characters")
        bob.press("say " + "x" * 1_000_000)
        assert await bob.exits() == 1
        assert "more text than the game can take" in bob.text
        await ann.types("", "Ann spins 1")
        assert "Bob says" not in ann.text
        await (await game.join("Bob")).sees("Claim $120,000")


@in_loop
async def test_a_paste_at_a_terminal_is_only_a_long_line_until_it_is_endless():
    async with hosted(session_at(WINDFALL, 1)) as game:
        bob = await game.join("Bob", "xterm")
        await bob.types("\x1b[200~" + "quit\r" * 100_000 + "\x1b[201~", "at most 500 characters")
        bob.press("\x1b[200~" + "x" * 2_000_000)
        assert await bob.exits() == 1


@pytest.mark.parametrize("stops_at", ["channel", "socket"])
@in_loop
async def test_a_client_that_stops_reading_is_dropped(stops_at):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann = await game.join("Ann")
        bob = await game.join("Bob", window=2**31 if stops_at == "socket" else 4096)
        (bob.connection._transport if stops_at == "socket" else bob.channel).pause_reading()
        guest = game.roster.guests["bob"]
        for _ in range(1000):
            if "bob" in game.roster.guests:
                guest.channel.write("x" * 100_000)
                await asyncio.sleep(0)
        await ann.sees("Bob has lost the connection")
        await ann.types("", "Ann spins 1")
        bob.connection.abort()


@in_loop
async def test_talk_is_rationed_and_a_new_login_does_not_renew_it():
    async with hosted(session_at(WINDFALL, 1)) as game:
        game.roster.quotas["bob"].talk.rate = 1e-6
        ann, bob = await game.join("Ann"), await game.join("Bob")
        bob.press("say spam\n" * 20)
        await bob.types("always pass", *["too much for the table"] * 12)
        bob = await game.join("Bob")
        await bob.types("say more", "too much for the table")
        await bob.types("bet 1k on 3", "Noted")
        heard = await ann.sees("Noted for Bob")
        assert heard.count("Bob says") == 9 and "logged in" not in heard


@in_loop
async def test_a_flood_of_commands_waits_while_the_game_goes_on():
    async with hosted(session_at(WINDFALL, 1)) as game:
        work = game.roster.quotas["bob"].work
        work.rate = 1e-6
        ann, bob = await game.join("Ann"), await game.join("Bob")
        bob.press("log 999\nboard list\nhint\n" * 500)
        await until(work.wait)
        await ann.types("", "Ann spins 1")
        await bob.sees("Claim $120,000")
        assert bob.text.count("Hint: ") < 8 and "Turn 1" in bob.text
        again = await Client.start(await game.connect("Bob"))
        await bob.exits()
        assert not again.raw
        again.connection.abort()


@in_loop
async def test_a_slow_command_is_charged_for_its_time(monkeypatch):
    async with hosted(session_at(WINDFALL, 1)) as game:
        work = game.roster.quotas["bob"].work
        work.rate = 1e-6
        bob = await game.join("Bob")
        await bob.types("hint", "Hint: ")
        assert not work.wait()
        monkeypatch.setattr("time.thread_time", count().__next__)
        await bob.types("hint", "Hint: ")
        assert work.wait()


def test_an_allowance_grows_back_and_no_further(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    allowance = limits.TokenBucket(burst=2, rate=4)
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    allowance.spend(2)
    assert allowance.wait() == 0.5
    now[0] += 1000
    assert [allowance.take() for _ in range(3)] == [True, True, False]


@in_loop
async def test_a_fault_on_one_screen_ends_only_that_session(monkeypatch):
    async with hosted(session_at(WINDFALL, 1)) as game:
        ann, bob = await game.join("Ann"), await game.join("Bob")
        with monkeypatch.context() as patch:
            patch.setattr(Console, "run", lambda *_: {}["a secret"])
            bob.press("status\n")
            assert await bob.exits() == 1
        assert "a secret" not in bob.text and isinstance(game.faults.pop()["exception"], KeyError)
        await ann.types("", "Ann spins 1")
