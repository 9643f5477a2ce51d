"""What each release made public is still there. The lists beside this file come from scripts/surface.py."""

import re
from functools import cache

import pytest
import surface

import lifecli
from lifecli.cli import COMMANDS
from lifecli.simulate import csv_file
from lifecli.ui.console.commands import COMMANDS as AT_THE_PROMPT

pytestmark = pytest.mark.no_cover


@cache
def public():
    return surface.surface()


def test_nothing_that_was_released_is_gone():
    assert sorted(surface.released() - public()) == []


def test_what_is_new_is_listed():
    advice = "run `python tests/scripts/surface.py`, and read the change that it makes"
    assert public() - surface.released() == surface.promised(surface.UNRELEASED), advice


@pytest.mark.slow
def test_a_dropped_column_is_noticed(monkeypatch):
    monkeypatch.setattr(csv_file, "COLUMNS", csv_file.COLUMNS[:-1])
    columns = {line for line in surface.released() if line.startswith("simulate --csv")}
    assert columns - set(surface.outputs()) == {"simulate --csv: column 14 bankrupt"}


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_an_example(cli, name):
    assert re.search(rf"Examples?:\n +lifecli {name}", cli(name, "--help").output)


def test_the_manual_names_the_commands_at_the_prompt():
    playing = (surface.ROOT / "docs" / "playing.md").read_text("utf-8")
    assert [name for name in AT_THE_PROMPT if not re.search(f"`{name}[ `]", playing)] == []


def test_the_version(cli):
    assert cli("--version").output == f"lifecli, version {lifecli.__version__}\n"


def test_a_file_error_has_its_parts(write):
    with pytest.raises(lifecli.FileError) as raised:
        lifecli.run_scenario(write("a.toml", "\nplayers = ["))
    assert (raised.value.path, raised.value.line) == ("a.toml", 2)
    assert str(raised.value) == f"a.toml:2: {raised.value.reason}"


def test_exit_codes(cli, write):
    write("wrong.toml", surface.SCENARIO.read_text("utf-8").replace("10_000", "9_000"))
    assert [cli("run", file).exit_code for file in (surface.SCENARIO, "wrong.toml", "no")] == [0, 1, 2]
    assert cli("play", "--from", "wrong.toml").exit_code == 1
    assert cli("play", "Ann", "Bob", input="quit\n").exit_code == 0
    assert cli("run", "--no-such-flag").exit_code == 2
