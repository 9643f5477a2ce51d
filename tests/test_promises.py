"""The public surface, spelled out. Add to these lists freely; taking anything out breaks a promise."""

import inspect
import json
import re
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

import lifecli
import lifecli.testing
from lifecli.cli import COMMANDS, main
from lifecli.editions import edition_named
from lifecli.engine.setup import player_keys
from lifecli.language.commands import VERBS
from lifecli.ui.repl.commands import COMMANDS as AT_THE_PROMPT

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "promises.md").read_text("utf-8")

NEW_GAME = "--edition --seed --option --from --save --no-save"
AT_A_TABLE = "--fast --no-fast --tips --no-tips --no-animation --plain"
FLAGS = {
    "play": f"{NEW_GAME} --record {AT_A_TABLE}",
    "resume": f"--record {AT_A_TABLE}",
    "host": f"{NEW_GAME} --resume --as --port --bind --invites {AT_A_TABLE}",
    "games": "",
    "replay": "--step --plain",
    "export": "-o --output --turns",
    "board": "--edition --list --plain",
    "rules": "--edition --plain",
    "run": "--examples -k -x -q --quiet --update --strict --coverage --transcript --json --junit --step "
    "--warnings-fail --watch",
    "new": "--edition --example",
    "simulate": "--games --edition --option --seed --jobs --from --json --csv --export",
}
ANSWERS = (
    "road buy repay borrow bet play market gamble revenge millionaire tycoon "
    "career salary retrain raise invest sue steal retire tile"
)
TABLE_COMMANDS = (
    "status hand board space log ledger rules hint odds "
    "undo wait always fast away back say save invites help quit"
)
COMMON_KEYS = "at cash notes salary married children misses_turn cards"
PLAYER_KEYS = {
    "classic": f"{COMMON_KEYS} assets profession road lucky_number",
    "modern": f"{COMMON_KEYS} tiles career salary_card house retired",
}
API = {
    lifecli.Game: "over winners question answer spin events positions hand",
    lifecli.Question: "player text required answers",
    lifecli.Event: "kind text player other space what number amount gain",
    lifecli.Position: "name at cash notes salary married children misses_turn finished counts extras",
    lifecli.Result: "passed title problems transcript report",
}
PARAMETERS = {
    lifecli.Game: "players edition seed options",
    lifecli.Game.answer: "self command",
    lifecli.Game.spin: "self number",
    lifecli.Game.events: "self viewer",
    lifecli.Game.hand: "self player",
    lifecli.run_scenario: "path update strict",
    lifecli.testing.scenario_tests: "folder strict warnings_fail",
}


def invoke(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)))


@pytest.mark.parametrize("name", FLAGS)
def test_each_command_keeps_its_flags_and_has_an_example(name):
    command = main.get_command(click.Context(main), name)
    options = [option for option in command.params if isinstance(option, click.Option)]
    assert {flag for option in options for flag in option.opts + option.secondary_opts} == set(
        FLAGS[name].split()
    )
    assert re.search(rf"Examples?:\n +lifecli {name}", invoke(name, "--help").output)
    row = re.search(rf"^\| `{name}[ `].*", PAGE, re.M)[0]
    assert [flag for flag in FLAGS[name].split() if f"`{flag}`" not in row] == []


def test_the_commands_at_the_shell_and_at_the_prompt():
    assert set(COMMANDS) == set(FLAGS)
    assert set(VERBS) == set(ANSWERS.split())
    assert set(AT_THE_PROMPT) == set(TABLE_COMMANDS.split())
    assert invoke("--version").output == f"lifecli, version {lifecli.__version__}\n"
    playing = (ROOT / "docs" / "playing.md").read_text("utf-8")
    assert [name for name in AT_THE_PROMPT if not re.search(f"`{name}[ `]", playing)] == []


@pytest.mark.parametrize("edition", PLAYER_KEYS)
def test_scenario_keys(edition):
    assert set(player_keys(edition_named(edition))) == set(PLAYER_KEYS[edition].split())


def test_the_python_api():
    for owner, members in API.items():
        assert set(members.split()) <= {*vars(owner), *getattr(owner, "__annotations__", ())}
    for function, names in PARAMETERS.items():
        assert list(inspect.signature(function).parameters)[: len(names.split())] == names.split()
    for name in ("FileError", "Impossible", "Malformed", "Refused"):
        assert issubclass(getattr(lifecli, name), lifecli.LifeError)
    assert [name for name in lifecli.__all__ if f"`{name}`" not in PAGE] == []


def test_exit_codes_and_the_json_of_run(tmp_path):
    good = ROOT / "scenarios" / "classic" / "bridge-out.toml"
    (tmp_path / "wrong.toml").write_text(good.read_text().replace("10_000", "9_000"))
    assert [invoke("run", file).exit_code for file in (good, tmp_path / "wrong.toml", tmp_path / "no")] == [
        0,
        1,
        2,
    ]
    assert invoke("play", "--from", tmp_path / "wrong.toml").exit_code == 1
    assert invoke("run", "--no-such-flag").exit_code == 2
    report = json.loads(invoke("run", good, "--json").stdout)
    assert set(report) >= {"format", "exit_code", "counts", "results", "orphans", "coverage"}
    assert set(report["counts"]) >= {"passed", "failed", "error", "deselected"}
    assert set(report["results"][0]) >= {
        "file",
        "title",
        "outcome",
        "problems",
        "turn",
        "turn_transcript",
        "golden",
        "diff",
    }


def test_the_json_of_simulate():
    report = json.loads(invoke("simulate", "steady", "random", "--games", 2, "--jobs", 1, "--json").stdout)
    assert set(report) >= {"games", "turns", "decisions", "seats"}
    assert set(report["seats"][0]) >= {"player", "wins", "win_rate"}


def test_the_route_manifest_begins_each_line_with_the_id_and_colour():
    assert invoke("board", "--list").output.splitlines()[1].split()[:2] == ["slow-start", "yellow"]
