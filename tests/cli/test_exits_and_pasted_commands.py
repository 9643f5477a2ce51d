"""What a shell gets from us: the exit code after Ctrl-C, and commands to paste."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from lifecli.ui.shell import command_line

SAVE = Path(__file__).parents[1] / "saves" / "format-1" / "classic-finished.toml"
SCRIPT = Path(sysconfig.get_path("scripts"), "lifecli")


def press_ctrl_c(*_, **__):
    raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("words", "during"),
    [
        (["find", "toll"], "lifecli.engine.game.Game.run"),
        (["run", "--examples"], "lifecli.scenario.suite.Suite.run"),
        (["replay", SAVE], "lifecli.ui.text.story.Narrator.story"),
        (["schema"], "json.dumps"),
        (["--help"], "click.Group.format_commands"),
    ],
    ids=["find", "run", "replay", "schema", "help"],
)
def test_an_interrupted_command_exits_with_130(words, during, cli, monkeypatch):
    monkeypatch.setattr(during, press_ctrl_c)
    result = cli(*words)
    assert (result.exit_code, result.stderr) == (130, "Interrupted.\n")


@pytest.mark.slow
@pytest.mark.posix
@pytest.mark.parametrize("program", [[SCRIPT], [sys.executable, "-m", "lifecli"]], ids=["script", "module"])
def test_the_command_to_go_on_works_as_pasted_with_lifecli_off_the_path(program):
    how = {"env": {**os.environ, "PATH": "/nowhere"}, "input": "quit\n", "text": True, "capture_output": True}
    left = subprocess.run([*program, "play", "Ann", "Bob", "--save", "Ann's $5 game.toml"], **how)
    again = subprocess.run(left.stdout.splitlines()[-1], shell=True, **how)
    assert again.returncode == 0, again.stderr
    assert again.stdout.splitlines()[-1] == left.stdout.splitlines()[-1]


@pytest.mark.posix
def test_the_bare_name_is_given_only_where_the_shell_will_find_it(monkeypatch):
    monkeypatch.setattr(sys, "argv", [str(SCRIPT)])
    monkeypatch.setenv("PATH", str(SCRIPT.parent))
    monkeypatch.delenv("UV", raising=False)
    assert command_line("resume") == "lifecli resume"
    monkeypatch.setenv("UV", "uv")
    assert str(SCRIPT) in command_line("resume")


@pytest.mark.parametrize(
    ("python", "save", "expected"),
    [
        (r"C:\py\python.exe", r"C:\A & B\g.toml", r'C:\py\python.exe -m lifecli resume "C:\A & B\g.toml"'),
        (r"C:\my py\py.exe", r"C:\%OS%.toml", r'"C:\my py\py.exe" -m lifecli resume "C:\\"^%"OS"^%".toml"'),
    ],
)
def test_cmd_gets_its_own_quoting(python, save, expected, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "executable", python)
        assert command_line("resume", save) == expected
