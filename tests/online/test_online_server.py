"""Who gets in, and what they can reach."""

import asyncio
import os
import re

import asyncssh
import pytest

from hosted import WINDFALL, Client, connect, hosted, in_loop, new_game, session_at, until
from lifecli.online import invites, limits


class Guesser(asyncssh.SSHClient):
    def __init__(self, guesses):
        self.guesses = guesses

    async def password_auth_requested(self):
        guess = self.guesses.pop(0)
        return guess if isinstance(guess, str) else await guess


def guess(game, guesses):
    return connect(game.port, game.key, "ann", None, client_factory=lambda: Guesser(guesses))


async def stranger(game):
    """A connection that says nothing."""
    reader, writer = await asyncio.open_connection("127.0.0.1", game.port)
    await reader.readline()
    return reader, writer


# The server


@in_loop
async def test_a_code_opens_its_own_seat_and_no_other():
    async with hosted(new_game("Ann", "Bob", "cpu:Cy")) as game:
        code = game.invites["Ann"].code
        for user, wrong in [("bob", code), ("cy", code), ("cy", ""), ("ann", code[:-1]), ("ann", "é" * 19)]:
            with pytest.raises(asyncssh.PermissionDenied):
                await connect(game.port, game.key, user, wrong)
        assert await asyncssh.get_server_auth_methods("127.0.0.1", game.port, "ann", config=None) == [
            "password"
        ]
        sloppy = await connect(game.port, game.key, "Ann", code.upper().replace("-", " "))
        await (await Client.start(sloppy)).sees("Ann (")


def test_codes_are_long_fresh_and_compared_in_constant_time(monkeypatch):
    seats = [*invites.invite(new_game("Ann", "Bob"), ()), *invites.invite(new_game("Ann", "Bob"), ())]
    assert len({each.code for each in seats}) == 4
    assert all(re.fullmatch(r"([a-km-np-z2-9]{4}-){3}[a-km-np-z2-9]{4}", each.code) for each in seats)
    compared = []
    monkeypatch.setattr(invites.hmac, "compare_digest", lambda *pair: compared.append(pair))
    assert invites.users_for(seats, "ann", seats[0].code) == ()
    assert [type(part) for pair in compared for part in pair] == [bytes] * 8


def test_user_names_are_safe_in_a_shell():
    session = new_game("Zoë", "ZOE!", "李", "$(…)", "-o Proxy=x", "3 Amigos", "zoe2", "A" * 40)
    users = [each.user for each in invites.invite(session, ())]
    assert users == ["zoe", "zoe2", "player", "player2", "oproxyx", "amigos", "zoe22", "a" * 16]
    assert [each.user for each in invites.invite(session, ("Zoë",))] == users[1:]


@in_loop
async def test_guesses_are_limited_for_a_connection_and_never_for_a_seat():
    async with hosted(new_game("Ann", "Bob")) as game:
        code = game.invites["Ann"].code
        for _ in range(3):
            guesses = ["a", "b", "c", code]
            with pytest.raises(asyncssh.PermissionDenied):
                await guess(game, guesses)
            assert guesses == [code]
        await (await Client.start(await guess(game, ["a", "b", code]))).sees("Ann (")


@in_loop
async def test_a_guess_counts_even_if_the_client_does_not_wait_for_its_refusal():
    async with hosted(new_game("Ann", "Bob")) as game:
        _, writer = await stranger(game)
        (caller,) = game.server.connections
        for wrong in "abc":
            caller.validate_password("ann", wrong).close()
        with pytest.raises(asyncssh.PermissionDenied):
            await caller.validate_password("ann", game.invites["Ann"].code)
        writer.close()


@in_loop
async def test_a_crowd_of_strangers_keeps_nobody_out(monkeypatch):
    monkeypatch.setattr(limits, "PENDING_LOGINS", 3)
    async with hosted(new_game("Ann", "Bob", "Cy")) as game:
        bob = await game.join("Bob")
        typed_code = asyncio.get_running_loop().create_future()
        guesses = [typed_code]
        slow_ann = asyncio.ensure_future(guess(game, guesses))
        await until(lambda: not guesses)
        crowd = [await stranger(game) for _ in range(10)]
        await until(lambda: [reader.at_eof() for reader, _ in crowd] == [True] * 7 + [False] * 3)
        typed_code.set_result(game.invites["Ann"].code)
        await Client.start(await slow_ann)
        await game.join("Cy")
        await bob.sees("Ann has joined", "Cy has joined")
        for _, writer in crowd:
            writer.close()


@in_loop
async def test_a_login_that_never_comes_times_out(monkeypatch):
    monkeypatch.setattr(limits, "LOGIN_SECONDS", 0.05)
    async with hosted(new_game("Ann", "Bob")) as game:
        reader, writer = await stranger(game)
        await reader.read()
        await until(lambda: not game.server.connections)
        writer.close()


@in_loop
async def test_a_seat_has_few_connections_and_the_one_in_play_stays():
    async with hosted(new_game("Ann", "Bob")) as game:
        ann = await game.join("Ann")
        idle = [await game.connect("Ann") for _ in range(limits.SEAT_CONNECTIONS)]
        await idle[0].wait_closed()
        assert len(game.server.connections) == limits.SEAT_CONNECTIONS
        await ann.types("say still here", "Ann says")
        caller = list(game.server.connections)[-1]
        granted = [bool(caller.session_requested()) for _ in range(limits.SESSIONS + 1)]
        assert granted == [True] * limits.SESSIONS + [False]


# What a guest can reach


@pytest.mark.posix
@in_loop
async def test_ssh_offers_nothing_but_the_game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("s")
    reached = []
    async with (
        hosted(new_game("Ann", "Bob")) as game,
        await asyncio.start_server(lambda *_: reached.append(1), "127.0.0.1", 0) as bait,
        await asyncio.start_unix_server(lambda *_: reached.append(1), folder / "bait"),
    ):
        ann = await game.join("Ann")
        other = await game.connect("Ann")
        for attempt in (
            lambda: other.run(f"touch {folder}/ran"),
            lambda: other.start_sftp_client(),
            lambda: other.open_connection(*bait.sockets[0].getsockname()),
            lambda: other.open_unix_connection(str(folder / "bait")),
        ):
            with pytest.raises(asyncssh.ChannelOpenError):
                await attempt()
        with pytest.raises(asyncssh.ChannelListenError):
            await other.start_server(lambda *_: None, "127.0.0.1", 0)
        with pytest.raises(asyncssh.ChannelListenError):
            await other.start_unix_server(lambda *_: None, str(folder / "made"))
        assert not reached and os.listdir(folder) == ["bait"]
        await ann.types("say still here", "Ann says")


@in_loop
async def test_a_guest_has_no_files_no_editor_and_none_of_the_hosts_powers(tmp_path, monkeypatch):
    monkeypatch.setenv("VISUAL", f"touch {tmp_path}/edited")
    async with hosted(session_at(WINDFALL, 1)) as game:
        bob = await game.join("Bob", "xterm")
        for command in (f"save {tmp_path}/copy.toml", "invites", "fast"):
            await bob.types(command, "is only for the host")
        for command in ("Ann: hand", "hand Ann", "Ann: away", "away Ann", "Ann: spin", "Ann: say I resign"):
            await bob.types(command, "you cannot speak for Ann")
        await bob.types("\x1a\x18\x05\x1b!say fine", 'unknown command "!say"')
        assert sorted(os.listdir(tmp_path)) == ["home"]
        assert "Exemption" not in bob.text
