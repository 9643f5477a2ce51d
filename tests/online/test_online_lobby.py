"""The lobby: names, colours, starting, and what is saved."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from hosted import hosted, in_loop, until
from lifecli.cli.host import with_open_seats
from lifecli.cli.options import chosen_edition
from lifecli.cli.starting import new_session
from lifecli.errors import Refused
from lifecli.online import limits
from lifecli.online.lobby import Lobby
from lifecli.saves.format import encode, load
from lifecli.session.seats import read_seats


@asynccontextmanager
async def lobby(*players, open_seats=2, seed=1, **options):
    seats = with_open_seats(read_seats(players), open_seats)
    async with hosted(new_session(chosen_edition("classic", None, ()), seats, seed), **options) as game:
        yield game


def come(game, seat, term=None):
    return game.enter(*game.invites[seat][1:], term)


@in_loop
async def test_the_game_begins_when_every_seat_has_a_name_and_a_colour():
    async with lobby("Ann") as game:
        ann, one, two = [await come(game, seat) for seat in game.invites]
        await ann.sees("Guest 1: an open seat", "Waiting for two more guests", "Guest 1 has joined")
        await one.sees("What is your name?")
        await one.types("say is this on?", "Guest 1 says: is this on?")
        await one.types("Zoë", "Guest 1 is Zoë", "Which colour", "Enter: pink")
        await one.types("blue", "Ann has blue")
        await one.types("6", "Zoë drives the green car")
        await two.types("Bob", "Which colour")
        await two.types("green", "Zoë has green")
        assert game.session.in_lobby and "Your cards" not in ann.text + one.text + two.text
        await two.types("", "with Ann, Zoë and Bob.")
        for guest in (ann, one, two):
            await guest.sees("goes first", "Your cards")
        assert game.session.seats.colors == {"Ann": 0, "Zoë": 5, "Bob": 1}
        assert ann.text.count("goes first") == 1
        again = await come(game, "Guest 1")
        await again.sees("Guest 1 says: is this on?", "Zoë (")


@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("ann", "already a player named Ann"),
        ("Guest 2", "already a player named Guest 2"),
        ("", "it is empty"),
        ("x" * 41, "longer than 40"),
        ("cpu:Cy", "a colon"),
        ("7", "a number picks"),
        ("!Bob", "must be refused"),
        ("cpu", "somebody else"),
        ("The Host", "somebody else"),
        ("watcher 1", "somebody else"),
        ("Bob\u202e", "control character"),
    ],
)
@in_loop
async def test_a_bad_name_is_refused_with_its_reason(name, reason):
    async with lobby("Ann") as game:
        guest = await come(game, "Guest 1")
        await guest.types(name, "cannot be a player's name", reason)
        await guest.types("Will Hand", "Guest 1 is Will Hand")


@in_loop
async def test_nothing_of_the_game_can_be_seen_or_done_in_the_lobby():
    async with lobby("Ann") as game:
        ann, watcher = await come(game, "Ann"), await game.watch()
        for guest in (ann, watcher):
            for command in ("hand", "log", "spin", "away", "start", "name Al", "invites", "odds"):
                await guest.types(command, "the game has not begun")
        ann.connection.close()
        await watcher.sees("Ann has")
        assert game.session.match.game.pending is None and not game.session.match.state.turn


@in_loop
async def test_changing_screens_in_the_lobby_shows_no_spin_and_no_open_hand():
    async with lobby("Ann", live=True) as game:
        game.session.seats.open_hands = True
        ann = await come(game, "Ann", "xterm")
        await ann.types("scroll on", "This is the lobby", "Waiting for")
        assert not any(word in ann.text for word in ("spins", "holds", "Collect", "Pay", "Exemption"))


@pytest.mark.parametrize(("way", "seats"), [("drop", ["Ann", "Bob"]), ("computers", ["Ann", "Bob", "Cy"])])
@in_loop
async def test_starting_early_settles_the_seats_that_are_left(way, seats):
    async with lobby("Ann") as game:
        slow, bob = await come(game, "Guest 1"), await come(game, "Guest 2")
        with pytest.raises(Refused, match="too few players"):
            Lobby(game.roster).start("drop")
        await bob.types("Bob", "Which colour")
        Lobby(game.roster).start(way)
        await bob.sees("Your cards")
        assert list(game.session.seats) == seats and game.session.people == ["Ann", "Bob"]
        assert await slow.exits() == 0 and "begun without your seat" in slow.text
        assert "Your cards" not in slow.text
        with pytest.raises(Exception, match="Permission denied"):
            await come(game, "Guest 1")


@in_loop
async def test_a_colour_that_is_never_picked_holds_nobody_up(monkeypatch):
    monkeypatch.setattr(limits, "COLOR_SECONDS", 0.01)
    async with lobby("Ann", open_seats=1) as game:
        await (await come(game, "Guest 1")).types("Bob", "with Ann and Bob.")


@in_loop
async def test_a_saved_lobby_keeps_names_colours_users_and_head_starts(write):
    async with lobby("Ann") as game:
        game.session.seats["Ann"].head_start = 50_000
        bob = await come(game, "Guest 2")
        await bob.types("Bob", "Which colour")
        await bob.types("lilac", "lilac car")
        path = write("lobby.toml", encode(game.session, "0" * 16).decode())
    async with hosted(load(path).session) as again:
        assert again.invites["Bob"][1:] == game.invites["Guest 2"][1:]
        Lobby(again.roster).start("drop")
        await until(lambda: not again.session.in_lobby)
        assert again.session.seats.colors == {"Ann": 0, "Bob": 7}
        assert again.player("Ann").cash == again.player("Bob").cash + 50_000


@in_loop
async def test_a_household_names_each_of_its_seats():
    async with lobby() as game:
        both = await game.enter("guest1", " ".join(each.code for each in game.invites.values()))
        await both.sees("the name of Guest 1")
        await both.types("Ann", "your car, Ann?")
        await both.types("teal", "the name of Guest 2")
        await both.types("Tom", "your car, Tom?")
        await both.types("", "with Ann and Tom.", "cannot hide cards")


@pytest.mark.slow
@in_loop
async def test_on_the_table_a_half_typed_name_outlasts_the_others_news():
    async with lobby("Ann", live=True, pace="book") as game:
        one, two = await come(game, "Guest 1", "xterm"), await come(game, "Guest 2", "xterm")
        one.press("Zo")
        await one.shows("› Zo")
        two.press("Bob\r")
        await two.shows("1 taken")
        two.press("\x1b[C\x1b[C\x1b[C\r")
        await one.shows("Bob: teal, here")
        one.press("e\r")
        (await one.shows("Which colour")).press("\r")
        await until(lambda: not game.session.in_lobby)
        await asyncio.gather(one.shows("Your cards"), two.shows("Your cards"))
        assert list(game.session.seats) == ["Ann", "Zoe", "Bob"]
        await asyncio.gather(one.shows("goes first"), two.shows("goes first"))
