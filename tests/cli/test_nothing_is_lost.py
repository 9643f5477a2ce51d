"""Every command that writes a file or prints: what it may replace, and what it does when it cannot write."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from at_terminal import Terminal
from lifecli import FileError, run_scenario
from lifecli.cli import COMMANDS, main
from lifecli.files import guard, writer
from lifecli.saves.format import load
from saved_games import Evening, finished, lifecli
from scenario_samples import PASSING

WRITERS = [
    "export game.toml -o",
    "play Ann Bob --record",
    "play Ann Bob --save",
    "resume game.toml --record",
    "run a.toml --junit",
    "simulate random random --games 1 --csv",
    "new",
    "find salary -o",
]


@pytest.fixture
def files(write):
    write("a.toml", PASSING)
    return finished("classic").saved_in(Path("game.toml")).read_bytes()


@pytest.mark.no_cover
@pytest.mark.parametrize("command", [*WRITERS, "host Ann Bob --port 0 --invites"])
def test_no_command_writes_over_a_save(cli, write, files, command):
    result = cli(*command.split(), write("kept", files))
    assert (result.exit_code, Path("kept").read_bytes()) == (2, files)
    assert "kept: " in result.stderr


def test_a_golden_file_that_is_a_save_is_not_updated(cli, write, files):
    path = write("a.golden.txt", files)
    assert (cli("run", "a.toml", "--update").exit_code, path.read_bytes()) == (2, files)


@pytest.mark.parametrize("command", WRITERS)
def test_every_command_refuses_a_name_that_windows_reserves(cli, files, monkeypatch, command):
    monkeypatch.setattr(guard, "WINDOWS", True)
    result = cli(*command.split(), "con.xml")
    assert (result.exit_code, os.path.exists("con.xml")) == (2, False)
    assert "Windows keeps this name" in result.stderr


@pytest.mark.parametrize("name", ["con.toml", "NUL", "aux .a.b", "com1/x.toml", "at 8:30", "why?", "dot."])
def test_save_refuses_what_windows_cannot_name_and_play_goes_on(monkeypatch, name):
    monkeypatch.setattr(guard, "WINDOWS", True)
    assert "Windows" in Evening.new().refusal(f"save {name}")
    guard.check_name(Path(r"C:\games\..\console.toml"))


def test_save_replaces_an_earlier_copy_but_no_later_or_different_one():
    Evening.new(path=Path("game.toml")).type(
        "save early", "road business", "save middle", "no", "save late"
    ).autosave.close()
    early = Evening.resume(Path("early"))
    kept = Path("late").read_bytes()
    assert "later or other moves" in early.refusal("save late")
    early.type("road business", "buy auto", "", "save middle")
    assert "later or other moves" in early.refusal("save late")
    early.autosave.close()
    assert Path("late").read_bytes() == kept
    assert load(Path("middle")).session.match.events == early.match.events


@pytest.mark.posix
def test_the_games_own_file_is_still_saved_after_an_undo_and_a_lost_lock():
    evening = Evening.new(path=Path("game.toml")).type("road business")
    os.remove(".game.toml.lock")
    assert "Warning" not in evening.type("undo").news()
    evening.autosave.close()
    assert not load(Path("game.toml")).session.match.now.taken


def test_two_writers_of_one_file_do_not_share_a_draft(monkeypatch):
    def second_writer_cuts_in(_):
        monkeypatch.setattr(os, "fsync", lambda _: None)
        writer.write_whole(path, b"second")

    path = Path("n" * 255)
    monkeypatch.setattr(os, "fsync", second_writer_cuts_in)
    writer.write_whole(path, b"first")
    assert [each.read_bytes() for each in Path().iterdir()] == [b"first"]


@pytest.mark.posix
def test_two_writers_of_one_csv_file_do_not_mix_their_rows():
    with writer.open_text(Path("a.csv")) as first, writer.open_text(Path("a.csv")) as second:
        first.write("1,1,1\n"), second.write("2\n")
    assert [each.read_text() for each in Path().iterdir()] == ["2\n"]


def test_a_save_waits_for_a_reader_and_is_tried_once_more_on_leaving(monkeypatch):
    def busy(*paths, replace=os.replace):
        if next(refusals, False):
            raise PermissionError(13, "Access is denied")
        replace(*paths)

    evening, waits = Evening.new(path=Path("game.toml")), []
    monkeypatch.setattr(os, "replace", busy)
    monkeypatch.setattr(writer.time, "sleep", waits.append)
    refusals = iter([True] * 3)
    assert "Warning" not in evening.type("road business").news()
    assert len(waits) == 3
    refusals = iter([True] * 99)
    assert "Access is denied" in evening.type("buy auto").news()
    refusals = iter([])
    evening.autosave.close()
    assert len(load(Path("game.toml")).session.match.now.taken) == 2


def test_a_name_that_no_file_can_have_is_an_error():
    with pytest.raises(FileError, match="no file can have this name"):
        writer.write_whole(Path("a\0b"), b"")


PRINTERS = [
    "--help",
    "--version",
    "play cpu:Ann cpu:Bob --from a.toml",
    "play Ann Bob --json",
    "resume game.toml",
    "resume game.toml --json",
    "games",
    "records",
    "replay game.toml",
    "review game.toml --json",
    "export game.toml --turns 1",
    "board",
    "rules",
    "variants",
    "run a.toml",
    "run a.toml --json",
    "run a.toml --transcript",
    "find salary",
    "find --list",
    "schema --edition classic",
    "new b.toml",
    "new b.variant.toml",
    "simulate random random --games 1",
]


def test_every_command_is_tried_with_output_that_cannot_be_written():
    # A host goes on serving, which tests/online checks.
    assert set(COMMANDS) - {command.split()[0] for command in PRINTERS} == {"host"}


@pytest.mark.mostly_slow
@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
@pytest.mark.parametrize("command", PRINTERS)
@pytest.mark.parametrize("closed", [False, True])
def test_output_that_cannot_be_written_is_reported_with_exit_code_2(files, capsys, command, closed):
    with open("/dev/full", "w") as full, pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", None if closed else full)
        with pytest.raises(SystemExit) as ended:
            main(command.split())
        sys.stdout.close()
    assert ended.value.code == 2
    assert capsys.readouterr().err.startswith("Error: the output cannot be written: ")


def left_cleanly(home):
    assert run_scenario("out.toml").passed
    assert [path.name for folder in (Path(), home) for path in folder.glob(".*")] == []


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize(
    "way",
    ["SIGTERM", *(pytest.param(w, marks=pytest.mark.slow) for w in ("SIGHUP", "SIGINT", "SIGQUIT", "pipe"))],
)
def test_a_piped_game_is_recorded_however_it_is_left(files, home, way):
    command = [sys.executable, "-m", "lifecli", "play", "--from", "a.toml", "--record", "out.toml"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, bufsize=0, **pipes) as game:
        shown = b""
        while b") > " not in shown:
            shown += game.stdout.read(1) or pytest.fail(shown.decode())
        if way == "pipe":
            game.stdout.close()
            game.stdin.write(b"status\n")
        while way != "pipe" and game.poll() is None:
            game.send_signal(getattr(signal, way))
            time.sleep(0.02)
        assert b"Traceback" not in game.stderr.read()
    left_cleanly(home)


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize("mode", ["--no-animation", pytest.param("--plain", marks=pytest.mark.slow)])
def test_a_game_is_recorded_when_its_terminal_is_closed(files, home, mode):
    shell = f'trap : HUP; "{sys.executable}" -m lifecli "$@" 2>errors; true'
    words = ("play", "--from", "a.toml", "--record", "out.toml", mode)
    with Terminal(*words, command=("sh", "-c", shell, "sh")) as terminal:
        terminal.at("Bob")
        terminal.process.ptyproc.fileobj.close()
        # The terminal, the shell and the system may each send a hang-up of their own.
        for _ in range(3):
            with suppress(ProcessLookupError):
                os.killpg(terminal.process.pid, signal.SIGHUP)
            time.sleep(0.002)
        terminal.process.wait()
    assert "Traceback" not in Path("errors").read_text()
    left_cleanly(home)


@pytest.mark.slow
@pytest.mark.posix
def test_a_hang_up_just_after_the_screen_has_closed_does_not_lose_the_record(files, home):
    script = """if True:
        import signal
        from lifecli.cli import COMMANDS, main
        from lifecli.ui import local_game
        local_game.farewell = lambda *_: signal.raise_signal(signal.SIGHUP)
        main()"""
    words = ("play", "--from", "a.toml", "--record", "out.toml")
    with Terminal(*words, command=(sys.executable, "-c", script)) as terminal:
        terminal.until(lambda: " › " in terminal.prompt).send("quit\r")
        assert terminal.end() == 0
    left_cleanly(home)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("watch game.toml", "replay game.toml"),
        ("continue", "resume"),
        ("list", "games"),
        ("test rules", "run rules"),
        ("help", "--help"),
        ("Play Ann", "play Ann"),
        ("paly Ann", "play Ann"),
        ("game.toml", "resume game.toml"),
        ("cpu:Cy Ann", "play cpu:Cy Ann"),
        *((word, None) for word in ("delete", "import", "report", "join", "undo", "resign")),
    ],
)
def test_a_suggestion_is_a_synonym_or_a_slip_and_otherwise_there_is_none(files, typed, meant):
    result = lifecli(*typed.split())
    assert result.exit_code == 2
    assert result.stderr.rstrip().partition(" Did you mean: lifecli ")[2] == (meant or "")
