"""Nothing that a user's own player does can stop a table, garble it or show its hand."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from filelock import FileLock

BOTS = """\
import os, subprocess, sys, time

def hangs(seat, question):
    while True:
        pass

def exits(seat, question):
    exit()

def vanishes(seat, question):
    os._exit(3)

def is_killed(seat, question):
    os.kill(os.getpid(), 9)

def reads(seat, question):
    return input()

def floods(seat, question):
    while True:
        print("more")

def raises_its_card(seat, question):
    return {}[seat.hand[0]]

def answers_its_card(seat, question):
    return seat.hand[0]

def prints_its_card(seat, question):
    print(seat.hand, file=sys.stderr)

def chatters(seat, question):
    os.write(2, b"to \\x1b[2Jerrors\\xff\\n")
    if question.kind == "road":
        subprocess.run([sys.executable, "-S", "-c", "print('from a child', end='')"])
    return seat.suggest()

def keeps_a_log(seat, question, log=open("log", "a")):
    log.write("asked ")
    return seat.suggest()

def sticks(seat, question):
    if Path("mended").exists():
        return seat.suggest()
    import fcntl
    fcntl.flock(held := open("held", "w"), fcntl.LOCK_EX)
    subprocess.Popen(["sleep", "600"], pass_fds=[held.fileno()])
    Path("thinking").touch()
    sum(range(10**15))

from pathlib import Path
"""
TAKEN_OVER = "Cy's program has failed, so the steady computer takes over."
START = """\
players = [{ name = "Ann", cards = [] }, { name = "Cy", cards = ["exemption"] }]
"""


@pytest.fixture(autouse=True)
def bots(write):
    write("bots.py", BOTS)
    write("start.toml", START)


def play(cli, function, *words):
    seats = ["cpu:Ann", f"cpu:Cy:bots.py:{function}"]
    result = cli("play", "--from", "start.toml", *seats, "--no-save", *words)
    assert result.exit_code == 0, result.output
    return " ".join(result.output.split())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "fault"),
    [
        ("exits", "SystemExit bots.py:8: exit()"),
        ("vanishes", "its process ended with code 3"),
        ("is_killed", "its process ended with code"),
        ("reads", "EOFError"),
        ("hangs", "it took over 0.5 s; --time-limit 0 lifts that limit"),
        ("floods", "it took over 0.5 s"),
    ],
)
def test_steady_takes_over_and_the_game_is_finished(cli, function, fault):
    shown = play(cli, function, "--time-limit", 0.5 if "took over" in fault else 0)
    assert shown.count(TAKEN_OVER) == 1 and fault in shown and "Winner" in shown
    assert shown.count("Cy prints") <= 20


@pytest.mark.mostly_slow
@pytest.mark.parametrize("function", ["raises_its_card", "answers_its_card", "prints_its_card"])
def test_a_failure_at_an_open_question_names_no_card(cli, function):
    shown = play(cli, function)
    details = shown[shown.index("What went wrong") : shown.index("could give away its cards")]
    assert "bots.py:" in details.removeprefix("What went wrong in bots.py:")
    assert "exemption" not in details.lower()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "fault"),
    [
        ("while True: pass", "other.py: while it was loading, it took over 0.5 s"),
        ("import os; os._exit(0)", "other.py: while it was loading, its process ended with code 0"),
        ("\nexit()", "other.py:2: SystemExit"),
    ],
)
def test_a_player_that_does_not_load_is_refused(cli, write, source, fault):
    write("other.py", source)
    result = cli("play", "Ann", "cpu:Cy:other.py:play", "--time-limit", 0.5)
    assert result.exit_code == 2 and fault in result.output


def command(*words):
    return [sys.executable, "-m", "lifecli", *words]


@pytest.mark.slow
def test_all_that_it_writes_reaches_a_program_as_json_text():
    words = command("play", "--json", "--seed", "3", "--no-save", "cpu:Ann", "cpu:Cy:bots.py:chatters")
    done = subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL)
    messages = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.stderr == b"" and messages[-1]["type"] == "end"
    texts = {message.get("text") for message in messages}
    assert {"Cy prints: from a child", "Cy prints: to \\x1b[2Jerrors\ufffd"} <= texts


@pytest.mark.slow
def test_it_has_time_to_write_its_own_files_at_the_end():
    words = command("play", "--no-save", "cpu:Ann", "cpu:Cy:bots.py:keeps_a_log")
    subprocess.run(words, capture_output=True, stdin=subprocess.DEVNULL, check=True)
    assert Path("log").read_text().startswith("asked asked")


STUCK = ["--from", "start.toml", "cpu:Cy:bots.py:sticks", "--save", "game.toml", "--time-limit", "0"]


def assert_no_process_is_left():
    """The player and its child hold this lock for as long as either lives."""
    with FileLock("held", timeout=30) as lock:
        assert lock.is_locked


@pytest.mark.posix
@pytest.mark.slow
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_its_processes_end_with_ours(name):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    with subprocess.Popen(command("play", *STUCK, "cpu:Ann"), **pipes) as process:
        while not Path("thinking").exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.send_signal(getattr(signal, name))
        assert process.wait(30) == (-9 if name == "SIGKILL" else 0)
    assert_no_process_is_left()


@pytest.mark.posix
@pytest.mark.slow
@pytest.mark.parametrize(
    "words",
    ["play", "play --scroll", "play --plain", "host --as Ann --port 0", "host --as Ann --port 0 --plain"],
)
@pytest.mark.parametrize("first", ["Ann", "Cy"])
def test_ctrl_c_saves_and_leaves_while_it_thinks(cli, write, words, first):
    import pexpect

    names = sorted(["Ann", "Cy"], key=lambda name: name != first)
    write("start.toml", 'players = [{{ name = "{}" }}, {{ name = "{}" }}]'.format(*names))
    program, *arguments = command(*words.split(), *STUCK, "--fast")
    environment = {**os.environ, "TERM": "xterm", "LIFECLI_SCROLL": "0"}
    with pexpect.spawn(program, arguments, env=environment, encoding="utf-8") as terminal:
        while not Path("thinking").exists():
            terminal.expect([pexpect.TIMEOUT], timeout=0.5)
            terminal.send("1\r" if first == "Ann" else "")
            terminal.expect([pexpect.TIMEOUT], timeout=0.5)
            terminal.send("\r")
        terminal.sendintr()
        terminal.expect(pexpect.EOF)
    assert terminal.exitstatus == 0 and "The game is saved" in terminal.before
    assert "Traceback" not in terminal.before and "has failed" not in terminal.before
    assert_no_process_is_left()
    Path("mended").touch()
    assert "sticks computer" in " ".join(cli("resume", "game.toml", "cpu:Cy:bots.py:sticks").output.split())
