"""`lifecli host` itself, and the real OpenSSH client."""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import stat
import sys
from asyncio.subprocess import DEVNULL, PIPE, STDOUT
from pathlib import Path

import pytest
from click.testing import CliRunner
from prompt_toolkit.input import create_pipe_input

from at_table import seed_for
from hosted import LAST_TURN, WINDFALL, Client, connect, hosted, in_loop, session_at, ssh_command, until
from lifecli.cli import main
from lifecli.online import address, invites
from lifecli.online.hosting import Hosting, Network
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import load
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.device import Device
from lifecli.ui.terminal.key_input import LocalKeys
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import text_of


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(address, "USUAL_PORT", 0)
    Path("windfall.toml").write_text(WINDFALL)
    Path("last.toml").write_text(LAST_TURN)


def host(arguments, typed="quit\n", command="host", status=0):
    result = CliRunner().invoke(main, [command, *arguments.split()], input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def invited():
    return json.loads(Path("invites.json").read_text())


async def join(user, term=None):
    code = next(seat["code"] for seat in invited()["seats"] if seat["user"] == user)
    client = await Client.start(await connect(invited()["port"], address.host_key(), user, code), term)
    await until(lambda: "Your cards" in client.text)
    return client


def mode(path):
    return stat.S_IMODE(os.stat(path).st_mode)


@pytest.mark.posix
def test_it_prints_and_writes_the_invites():
    Path("invites.json").write_text("old")
    shown = host("Ann Zoë cpu:Cy --invites invites.json --save game.toml", "invites\nquit\n")
    port, seats, _ = invited().values()
    assert [(seat["name"], seat["user"]) for seat in seats] == [("Ann", "ann"), ("Zoë", "zoe")]
    for seat in seats:
        assert shown.count(f"ssh -p {port} {seat['user']}@127.0.0.1\n    code: {seat['code']}\n") == 2
        assert seat["code"] not in Path("game.toml").read_text()
    assert address.host_key().get_fingerprint() in shown
    assert all(way in shown for way in ("LAN", "VPN", "tunnel"))
    assert shown.endswith(f"lifecli host --resume {Path('game.toml').absolute()}\n")
    assert mode("invites.json") == mode(address.key_path()) == 0o600


def test_an_invitation_is_whole_and_can_name_a_tunnels_far_end():
    shown = host("Ann Bob --as Ann --public example.org:2222 --invites invites.json")
    port, (bob,), watch = invited().values()
    for user, code in ((bob["user"], bob["code"]), watch.values()):
        assert f"ssh -p 2222 {user}@example.org\n" in shown
        assert f"    Host: example.org\n    Port: 2222\n    User: {user}\n    Password: {code}\n" in shown
    assert f"ssh -N -R 0.0.0.0:2222:127.0.0.1:{port} " in shown
    assert shown.endswith(" --as Ann --public example.org:2222\n")


def test_the_hosts_keyboard_can_hold_two_seats():
    typed = "\nBob: hand\nAnn: hand\nCy: hand\nquit\n"
    shown = host(f"--from windfall.toml --seed {seed_for(1)} --as Ann --as Bob --invites invites.json", typed)
    assert [seat["name"] for seat in invited()["seats"]] == ["Cy"]
    assert "Ann spins 1" in shown and "Bob (Enter: pass" in shown and shown.count("you cannot speak for") == 1


def test_a_script_can_start_from_the_lobby_and_only_a_host_can_resume_one():
    assert "nobody has come yet" in host("cpu --open 2", "start\nquit\n")
    host("Ann --as Ann --open 2 --save game.toml")
    assert "still in its lobby" in host("game.toml", command="resume", status=2)
    shown = host("--resume game.toml --as Ann", "patience soon\npatience 5\nstart\n1\nquit\n")
    assert "the wait is 60 seconds" in shown and "After 5 seconds" in shown and "Drop them" not in shown
    assert load(Path("game.toml")).session.people == ["Ann"] and "with Ann, Cy (steady computer) and" in shown


def test_directions_beyond_loopback():
    def told(bound):
        return "\n".join(map(text_of, address.directions(bound, 1960, "", [invites.Invite("A", "a", "c")])))

    assert f"ssh -p 1960 a@{socket.gethostname()}\n" in told("0.0.0.0")
    assert "ssh -p 1960 a@192.0.2.7\n" in told("192.0.2.7")
    assert "Only this machine" not in told("0.0.0.0") + told("192.0.2.7")


@pytest.mark.posix
def test_a_game_from_one_keyboard_keeps_its_port_key_and_codes():
    host("Ann Bob --save game.toml", command="play")
    host("--resume --invites invites.json")
    first, key = invited(), address.key_path().read_bytes()
    address.key_path().chmod(0o644)
    host("--resume game.toml --invites invites.json")
    assert (invited(), address.key_path().read_bytes(), mode(address.key_path())) == (first, key, 0o600)
    with socket.create_server(("127.0.0.1", first["port"])):
        assert f"not {first['port']}." in host("--resume --invites invites.json")
        assert "--port 0 picks" in host(f"--resume --port {first['port']}", status=2)
    assert invited()["seats"] == first["seats"] and invited()["port"] != first["port"]


def test_a_watching_host_sees_public_facts_only():
    typed = "hand\nBob: hand\nhint\n\nAnn: away\nsay hello\nstatus\nAnn: back\nquit"
    shown = host(f"--from windfall.toml --seed {seed_for(1)} --no-save", typed)
    assert shown.count("only a player can do that") == 2 and "you cannot speak for Bob" in shown
    assert "you are only watching" in shown and "The host says: hello" in shown
    assert shown.index("plays for Ann") < shown.index("Ann spins 1") < shown.index("back at the wheel")
    assert "Waiting for Bob (not connected) and Cy (not connected)" in shown
    assert "Your cards" not in shown and "hand:" not in shown
    assert shown.endswith("The game is not saved.\n")


def test_the_host_plays_a_seat_line_by_line():
    arguments = f"--from last.toml --seed {seed_for(1)} --as ann --invites invites.json --save game.toml"
    shown = host(arguments, "\ufeff\nretire estates\n1\n\n")
    assert [seat["name"] for seat in invited()["seats"]] == ["Bob"]
    assert "Your cards" in shown and "Winner: Ann" in shown and "--resume" not in shown
    again = host("--resume game.toml")
    assert "Winner: Ann" in again and "ssh" not in again


@in_loop
async def test_with_no_input_it_serves_to_the_end_of_the_game(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    hosting = Hosting(
        Device.own(alone=False),
        Preferences(animation=False),
        Autosave(session_at(LAST_TURN, 1)),
        (),
        resumed=False,
    )
    serving = asyncio.create_task(hosting.serve(Network("127.0.0.1", 0, Path("invites.json"))))
    await until(Path("invites.json").exists)
    ann = await join("ann", "xterm")
    prompts = []
    attach = hosting.device.keys.attach
    monkeypatch.setattr(hosting.device.keys, "attach", lambda reader: prompts.append(1) or attach(reader))
    for _ in range(50):
        await asyncio.sleep(0)
    assert len(prompts) < 3, "the host is busy while nothing happens"
    for shown, typed in (
        ("Enter: spin", ""),
        ("choose", "retire acres"),
        ("continue", ""),
        ("Winner", "quit"),
    ):
        (await ann.shows(shown)).press(f"{typed}\r")
    await serving
    assert await ann.exits() == 0 and "Winner" in ann.text
    story = capsys.readouterr().out
    assert "Ann has joined.\nAnn spins 1.\n" in story and "Host (" not in story


@pytest.mark.slow
def test_piped_commands_wait_for_the_odds():
    shown = host(f"--from last.toml --seed {seed_for(1)} --fast", "odds\nAnn: away\n")
    assert shown.index("Chances of winning") < shown.index("plays for Ann") < shown.index("Winner")


@pytest.mark.parametrize(
    ("arguments", "error"),
    [
        ("", "name the players"),
        ("cpu:Ann cpu:Bob", "nobody to invite"),
        ("Ann cpu:Bob --as Bob", "Bob is a computer"),
        ("Ann Bob --as Bo", 'did you mean "Bob"'),
        ("Ann --open 8", "players"),
        ("--open 1", "players"),
        ("Ann --open 1 --as Guest1", "did you mean"),
        ("--from last.toml --open 1", "takes no --open"),
        ("--resume --open 1", "--resume takes one file"),
        ("Ann Bob --public me@example.org", "is not an address"),
        ("Ann Bob --public example.org:99999", "is not an address"),
        ("Ann Bob --public example.org/x", "is not an address"),
        ("Ann Bob --patience -1", "--patience"),
        ("--resume Ann Bob", "--resume takes one file"),
        ("--resume --seed 0", "--resume takes one file"),
        ("--resume windfall.toml", "not a saved game"),
        ("Ann Bob --bind ..", "is not an address"),
        ("Ann Bob --port 65536", "65535"),
        ("Ann Bob --save x.toml --invites x.toml", "one of its own"),
        ("Ann Bob --invites home/host_key", "one of its own"),
        ("Ann Bob --invites game.toml", "this is a saved game"),
        ("Ann Bob --invites missing/invites.json", "cannot be written"),
    ],
)
def test_bad_arguments_leave_nothing_behind(arguments, error):
    host("Ann Bob --save game.toml", command="play")
    before = Path("game.toml").read_bytes()
    assert error in host(arguments, status=2)
    assert Path("game.toml").read_bytes() == before
    assert sorted(path.name for path in Path().rglob("*.toml")) == ["game.toml", "last.toml", "windfall.toml"]


def test_a_damaged_key_is_never_replaced_unasked(home):
    home.mkdir()
    address.key_path().write_text("half a key")
    assert "is not a host key" in host("Ann Bob --invites invites.json", status=2)
    assert address.key_path().read_text() == "half a key" and not Path("invites.json").exists()


def test_without_asyncssh_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncssh", None)
    assert "[online]" in host("Ann Bob", status=2)


@in_loop
async def test_the_host_at_a_terminal_hands_a_seat_over_and_quits():
    shown = []
    session = session_at(WINDFALL, 1)
    with create_pipe_input() as keys:
        device = Device(Output(shown.append, lambda: (80, 24)), LocalKeys(keys), local=True, alone=False)
        hosting = Hosting(device, Preferences(animation=False), Autosave(session), ["Ann"], resumed=False)
        serving = asyncio.create_task(hosting.serve(Network("localhost", 0, Path("invites.json"))))
        await until(lambda: shown)
        bob = await join("bob", "xterm")
        keys.send_text("spin\r")
        await bob.shows("Claim $120,000")
        bob.press("pass\r")
        await bob.shows("Waiting for Cy (not connected)")
        keys.send_text("Cy: away\r")
        await bob.shows("Waiting for Ann to continue")
        keys.send_text("quit\r")
        await serving
    assert await bob.exits() == 0
    assert bob.text.rstrip().endswith("The host has stopped the game.")
    assert "Exemption" not in bob.text
    assert not any(code in bob.text for code in session.codes.values())


async def start_host(*arguments):
    """Under nohup, with no input."""
    Path("invites.json").unlink(missing_ok=True)
    program = [
        sys.executable,
        "-c",
        "from lifecli.cli import main; main()",
        "host",
        "--invites",
        "invites.json",
    ]
    process = await asyncio.create_subprocess_exec(
        "nohup", *program, *arguments, stdin=DEVNULL, stdout=PIPE, stderr=STDOUT
    )
    await process.stdout.readuntil(b"fingerprint")
    return process


@pytest.mark.slow
@in_loop
async def test_a_host_killed_in_mid_turn_resumes_at_the_same_question():
    process = await start_host(
        "--from", "windfall.toml", "--seed", str(seed_for(1)), "--save", "game.toml", "--port", "0"
    )
    try:
        first = invited()
        process.send_signal(signal.SIGHUP)
        ann, bob = await join("ann"), await join("bob")
        await ann.types("", "Ann spins 1")
        await process.stdout.readuntil(b"Ann spins 1")
        await bob.sees("Claim $120,000", "> ")
        await bob.types("play collect", "Waiting for Cy")
        process.kill()
        await process.wait()
        process = await start_host("--resume")
        assert invited() == first
        cy = await join("cy")
        await cy.sees("Ann spins 1", "Claim $120,000", "> ")
        await cy.types("", "Bob plays", "Waiting for Ann")
        process.terminate()
        assert await cy.exits() == 0 and "the same code will let you in" in cy.text
        assert b"lifecli host --resume" in await process.stdout.read()
        assert await process.wait() == 0
        assert load(Path("game.toml")).session.match.game.pending.player.name == "Ann"
    finally:
        if process.returncode is None:
            process.kill()


async def openssh(game, name, *arguments):
    command, environment = ssh_command(game.port, game.key, *game.invites[name][1:])
    environment |= {"PATH": os.environ["PATH"], "TERM": "xterm"}
    return await asyncio.create_subprocess_exec(
        *command, *arguments, stdin=PIPE, stdout=PIPE, stderr=STDOUT, env=environment
    )


@pytest.mark.skipif(not shutil.which("ssh") and os.environ.get("CI") != "true", reason="needs OpenSSH")
@in_loop
async def test_openssh_plays_to_the_count():
    async with hosted(session_at(LAST_TURN, 1)) as game:
        command = await openssh(game, "Bob", "echo hello")
        assert b"exec request failed" in (await command.communicate())[0] and command.returncode == 255
        piped = await openssh(game, "Bob", "-tt")
        assert b"Bob says: hi" in (await piped.communicate(b"say hi\n"))[0] and piped.returncode == 0

        bob = await openssh(game, "Bob", "-T")
        await bob.stdout.readuntil(b"Waiting for Ann")
        ann = await openssh(game, "Ann", "-tt")
        for prompt, keys in [
            ("spin", "\r"),
            ("choose", "retire estates\r"),
            ("number", "1\r"),
            ("continue", "\r"),
        ]:
            await ann.stdout.readuntil(f"{'Enter: ' * (keys == chr(13))}{prompt}".encode())
            ann.stdin.write(keys.encode())
        for guest in (ann, bob):
            assert b"Winner: Ann" in await guest.stdout.read()
            assert await guest.wait() == 0


@pytest.mark.skipif(not shutil.which("dbclient"), reason="needs dropbear's client")
@in_loop
async def test_dropbear_joins(tmp_path):
    async with hosted(session_at(LAST_TURN, 1)) as game:
        _, user, code = game.invites["Bob"]
        client = await asyncio.create_subprocess_exec(
            *["dbclient", "-y", "-T", "-p", str(game.port), f"{user}@127.0.0.1"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=STDOUT,
            env={"PATH": os.environ["PATH"], "HOME": str(tmp_path), "DROPBEAR_PASSWORD": code},
        )
        assert b"Bob says: hi" in (await client.communicate(b"say hi\n"))[0]


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH")
@in_loop
async def test_the_manuals_ssh_option_sets_both_of_its_variables():
    manual = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text("utf-8")
    option = re.search(r'ssh -o "(SetEnv .*)"', manual)[1]
    async with hosted(session_at(LAST_TURN, 1)) as game:
        shown = (await (await openssh(game, "Bob", "-tt", "-o", option)).communicate(b"say hi\n"))[0]
        assert b"Bob says: hi" in shown and shown.isascii() and not game.roster.preferences["bob"].bell
