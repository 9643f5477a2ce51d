"""Uses the checkout with Windows Python under Wine: python tests/scripts/wine.py [FOLDER]

It needs x86-64 Linux with wine, micromamba and ssh, and the test extra. FOLDER keeps the Windows Python
between runs (900 MB). Wine's console takes keys but garbles escape sequences, so what lifecli writes to it is
copied to a file and drawn by pyte.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

import pexpect
import pyte

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.11"
# Later releases of cryptography do not load in Wine 8.
ONLINE = ["asyncssh==2.21.0", "cryptography==42.0.8"]
# Whichever of Enter and 1 a prompt does not take is refused, and it asks again.
ANSWERS = b"\r\n1\r\n" * 999
SECONDS = 300


class Windows:
    """Windows Python with lifecli's dependencies, kept in a folder."""

    def __init__(self, folder):
        self.python = folder / "python" / "python.exe"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml=",
            "WINEPATH": on_drive(folder / "python" / "Library" / "bin"),
            "PYTHONPATH": f"{on_drive(ROOT)};{on_drive(folder / 'packages')}",
            "PYTHONPYCACHEPREFIX": on_drive(folder / "cache"),
            "LIFECLI_HOME": "home",
        }
        if not (folder / "ready").exists():
            self._install(folder)
            (folder / "ready").touch()

    def _install(self, folder):
        conda = f"micromamba create -q -y --platform win-64 -c conda-forge python={PYTHON} -p"
        subprocess.run([*conda.split(), self.python.parent], check=True)
        # It differs from Lib only in case, and Wine would look in the wrong one.
        shutil.rmtree(self.python.parent / "lib", ignore_errors=True)
        needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
        pip = f"-m pip install -q --platform win_amd64 --python-version {PYTHON} --only-binary :all: --target"
        subprocess.run([sys.executable, *pip.split(), folder / "packages", *needs, *ONLINE], check=True)
        subprocess.run(["wine", "winecfg", "-v", "win10"], env=self.env, check=True, capture_output=True)

    def start(self, *words):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(["wine", self.python, *words], env=self.env, **pipes)

    def run(self, *words, typed=b"", code=0):
        """What Python prints for these arguments."""
        with self.start(*words) as process:
            try:
                printed = process.communicate(typed, SECONDS)[0].decode("cp1252").replace("\r\n", "\n")
            finally:
                process.kill()
        assert process.returncode == code and "Traceback" not in printed, printed[-2000:]
        return printed

    def lifecli(self, command, typed=b"", code=0):
        return self.run("-m", "lifecli", *command.split(), typed=typed, code=code)


class Console:
    """lifecli in a Wine console, with the screen that a Windows terminal would show."""

    COPYING = """if True:
        import sys
        from lifecli.cli import main
        copy, write = open("drawn", "wb", buffering=0), sys.stdout.write
        def write_and_copy(text):
            copy.write(text.replace("\\n", "\\r\\n").encode())
            return write(text)
        sys.stdout.write = write_and_copy
        main()"""
    # Wine reports arrow keys only as events, which prompt-toolkit reads only on older consoles.
    EVENTS = "from prompt_toolkit.input import win32; win32._is_win_vt100_input_enabled = lambda: False\n"

    def __init__(self, windows, command, columns, rows, arrows=False):
        Path("drawn").write_bytes(b"")
        self.size = columns, rows
        env = {name: value for name, value in windows.env.items() if name != "TERM"} | {"LANG": "C.UTF-8"}
        words = [str(windows.python), "-c", self.EVENTS * arrows + self.COPYING, *command.split()]
        self.process = pexpect.spawn("wine", words, env=env, dimensions=(rows, columns), timeout=SECONDS)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.close(force=True)

    def text(self):
        screen = pyte.Screen(*self.size)
        pyte.ByteStream(screen).feed(Path("drawn").read_bytes())
        return "\n".join(screen.display)

    def see(self, text):
        deadline = time.monotonic() + SECONDS
        while text not in self.text():
            assert time.monotonic() < deadline and self.process.isalive(), f"no {text!r} in\n{self.text()}"
            self.process.expect([pexpect.TIMEOUT, pexpect.EOF], timeout=0.2)
        return self

    def send(self, keys):
        # Long enough for an Enter not to count as doubled.
        time.sleep(1)
        self.process.send(keys)
        return self

    def end(self):
        self.process.expect(pexpect.EOF)
        assert self.process.wait() == 0, self.text()
        return self.text()


def on_drive(path):
    return "Z:" + str(path).replace("/", "\\")


def on_linux(command, typed=b""):
    env = os.environ | {"PYTHONPATH": str(ROOT), "LIFECLI_HOME": "linux-home"}
    words = [sys.executable, "-m", "lifecli", *command.split()]
    return subprocess.run(words, input=typed, env=env, capture_output=True, check=True).stdout.decode()


def verdict(printed):
    found = re.search("^(Winner|No winner).*", printed, re.M)
    assert found, printed[-2000:]
    return found[0]


def both_editions_end_as_on_linux(windows):
    for edition in ("classic", "modern"):
        command = f"play Ann cpu:Cy --edition {edition} --seed 1"
        assert verdict(windows.lifecli(command, ANSWERS)) == verdict(on_linux(command, ANSWERS))
    assert windows.lifecli("games").count("finished") == 2


def a_resumed_game_ends_as_an_unbroken_one(windows):
    command, part = "play Ann cpu:Cy --seed 2", ANSWERS[:50]
    assert "lifecli resume" in windows.lifecli(command, part)
    ended = verdict(windows.lifecli("resume --record out.toml", ANSWERS))
    assert ended == verdict(on_linux(command, ANSWERS))
    assert "1 passed" in windows.lifecli("run out.toml")


def two_workers_simulate_as_on_linux(windows):
    command = "simulate steady random --games 60 --seed 3 --jobs 2 --json --csv"
    assert json.loads(windows.lifecli(f"{command} a.csv")) == json.loads(on_linux(f"{command} b.csv"))
    assert Path("a.csv").read_bytes() == Path("b.csv").read_bytes()


def a_users_player_is_found_by_its_drive_and_path(windows):
    Path("mine.py").write_text('def follow(seat, question):\n    return seat.suggest("expert")\n')
    player = f"{on_drive(Path('mine.py').resolve())}:follow"
    printed = windows.lifecli(f"simulate {player} steady --games 8 --jobs 2 --against expert --json")
    assert json.loads(printed)["against"]["worth_interval"] == [0, 0]
    assert "(follow computer)" in windows.lifecli(f"play Ann cpu:Cy:{player} --save a.toml")
    assert "(follow computer)" in windows.lifecli(f"resume cpu:Cy:{player}")


def ctrl_c_as_the_workers_start_leaves_no_traceback(windows):
    script = """if True:
        import multiprocessing, signal, threading, time
        from lifecli.cli import main
        def interrupt():
            while not multiprocessing.active_children():
                time.sleep(0.01)
            signal.raise_signal(signal.SIGINT)
        threading.Thread(target=interrupt, daemon=True).start()
        main("simulate random random --games 1000000 --jobs 2".split())"""
    assert "Interrupted" in windows.run("-c", script, code=130)


def the_examples_match_their_golden_files(windows):
    assert " passed" in windows.lifecli("run --examples --strict --quiet")


def a_guest_plays_a_hosted_game_over_ssh(windows):
    command = "-m lifecli host Ann cpu:Cy --seed 4 --fast --pace script --bind 127.0.0.1 --port 0"
    with windows.start(*command.split(), "--invites", "invites.json") as host:
        try:
            deadline = time.monotonic() + SECONDS
            while not os.path.exists("invites.json"):
                assert host.poll() is None and time.monotonic() < deadline, "the host did not start"
                time.sleep(0.1)
            assert "Winner" in as_guest(json.loads(Path("invites.json").read_bytes()))
            assert b"Winner" in host.communicate(timeout=SECONDS)[0] and host.returncode == 0
        finally:
            host.kill()


def as_guest(invites):
    seat, askpass = invites["seats"][0], Path("askpass").absolute()
    askpass.write_text(f"#!/bin/sh\necho {seat['code']}\n")
    askpass.chmod(0o700)
    options = "-T -F none -o StrictHostKeyChecking=no -o UserKnownHostsFile=known -o PubkeyAuthentication=no"
    words = ["ssh", *options.split(), "-p", str(invites["port"]), f"{seat['user']}@127.0.0.1"]
    env = os.environ | {"SSH_ASKPASS": str(askpass), "SSH_ASKPASS_REQUIRE": "force"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    answers, shown = iter(ANSWERS.splitlines(keepends=True)), b""
    with subprocess.Popen(["timeout", str(SECONDS), *words], env=env, bufsize=0, **pipes) as ssh:
        # One answer for each prompt: a host refuses those that were sent ahead.
        while more := ssh.stdout.read(65_536):
            shown += more
            if shown.endswith(b"> "):
                ssh.stdin.write(next(answers))
    return shown.decode()


def a_port_that_is_taken_is_said_to_be(windows):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        printed = windows.lifecli(f"host Ann Bob --bind 127.0.0.1 --port {taken.getsockname()[1]}", code=2)
    assert "in use" in printed, printed


def piped_names_are_read_in_each_encoding(windows):
    for encoding in ("utf-8", "utf-8-sig"):
        printed = windows.lifecli("play Zoë Bob --no-save", "ledger Zoë\r\n".encode(encoding))
        assert "> ledger Zoë\n" in printed, printed


def input_from_nul_ends_the_game(windows):
    script = """if True:
        import subprocess, sys
        sys.exit(subprocess.call([sys.executable, *"-m lifecli play Ann Bob".split()], stdin=open("NUL")))"""
    assert "lifecli resume" in windows.run("-c", script)


def a_devices_name_is_refused_and_play_goes_on(windows):
    assert "Windows keeps this name" in windows.lifecli("play Ann Bob", b"save con.toml\r\nsave a.toml\r\n")
    assert os.path.exists("a.toml")


def a_save_waits_for_a_reader(windows):
    script = """if True:
        import threading
        from pathlib import Path
        from lifecli.files.writer import write_save
        write_save(Path("a.toml"), b"old")
        threading.Timer(0.3, open("a.toml").close).start()
        write_save(Path("a.toml"), b"new")"""
    windows.run("-c", script)
    assert Path("a.toml").read_bytes() == b"new"


def the_live_table_takes_keys_and_gives_the_console_back(windows):
    with Console(windows, "play Zoë cpu:Cy --seed 1 --record out.toml", 80, 24, arrows=True) as console:
        console.see("PgUp story").see("Which road?").send("\x1b[C").send("\r").see("Buy auto insurance")
        console.send("no").send("\r").see("Enter: spin").send("\r").see("spins again").see("Enter: spin")
        console.send("\r").see("Enter: continue")
        console.send("save 🚗.toml").send("\r").see("🚗").send("\x03")
        assert "lifecli resume" in console.end()
    assert os.path.exists("🚗.toml") and "1 passed" in windows.lifecli("run out.toml")


def the_live_table_plays_to_the_standings(windows):
    with Console(windows, "play Ann cpu:Cy --edition modern --seed 1 --fast", 120, 40) as console:
        console.see("PgUp story").send("save 🚗.toml\r").see("🚗").send("away\r")
        console.see("Play again").send("\r")
        assert "Final standings" in console.end() and os.path.exists("🚗.toml")


CHECKS = [
    the_live_table_takes_keys_and_gives_the_console_back,
    the_live_table_plays_to_the_standings,
    both_editions_end_as_on_linux,
    a_resumed_game_ends_as_an_unbroken_one,
    two_workers_simulate_as_on_linux,
    a_users_player_is_found_by_its_drive_and_path,
    ctrl_c_as_the_workers_start_leaves_no_traceback,
    the_examples_match_their_golden_files,
    a_guest_plays_a_hosted_game_over_ssh,
    a_port_that_is_taken_is_said_to_be,
    piped_names_are_read_in_each_encoding,
    input_from_nul_ends_the_game,
    a_devices_name_is_refused_and_play_goes_on,
    a_save_waits_for_a_reader,
]


def main():
    failures = 0
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if sys.argv[1:] else scratch).resolve()
        folder.mkdir(exist_ok=True)
        windows = Windows(folder)
        print(windows.run("-c", "import sys; print(sys.version, sys.platform)").strip())
        for check in CHECKS:
            os.chdir(tempfile.mkdtemp(dir=scratch))
            name = check.__name__.replace("_", " ")
            try:
                check(windows)
                print(f"ok: {name}", flush=True)
            except (AssertionError, subprocess.SubprocessError) as error:
                failures += 1
                print(f"FAILED: {name}\n{error}", flush=True)
    sys.exit(failures > 0)


if __name__ == "__main__":
    main()
