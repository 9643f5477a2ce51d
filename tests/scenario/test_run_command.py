import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scenario_samples import ACCENTED, ACCENTED_TRANSCRIPT, FAILING, PASSING, TABLE, TRANSCRIPT, turn

LIFECLI = [sys.executable, "-m", "lifecli"]


def test_a_passing_file_exits_0(cli, write):
    result = cli("run", write("a.toml", PASSING))
    assert (result.exit_code, result.output) == (0, "ok    a.toml\n1 passed\n")


def test_a_failure_shows_the_turn_the_source_and_every_unmet_expectation(cli, write):
    write("a.toml", FAILING.replace('"revenge-2", cash = 205_000', '"office", cash = 1'))
    result = cli("run", "a.toml")
    assert result.exit_code == 1
    assert result.output.splitlines() == [
        "FAIL  a.toml",
        "",
        "=== a.toml: Revenge pays ".ljust(80, "="),
        *TRANSCRIPT.splitlines()[3:],
        "",
        '    9 | expect.Ann = { at = "office", cash = 1 }',
        'a.toml:9: turn 1: expect.Ann.at: expected "office", found "revenge-2"',
        "a.toml:9: turn 1: expect.Ann.cash: expected 1, found 205_000",
        "   10 | expect.Bob.cash = 60_000",
        "a.toml:10: turn 1: expect.Bob.cash: expected 60_000, found 50_000",
        "",
        "1 failed",
    ]


@pytest.mark.parametrize(
    ("play", "message"),
    [
        ("", 'Ann\'s spin (move) is missing; add "spin N"'),
        ('"spin 2", "revenge none", "spin 3"', '"spin 3" is unused: the turn ended first'),
        (
            '"spin 2", "revenge none", "market"',
            '"market" is unused: the turn ended first (market is asked on',
        ),
        ('"revenge none", "spin 2"', '"revenge none" is unused: Ann\'s spin (move) came first'),
        ('"spin 2", "revenge Ann back"', '"revenge Ann back" was refused: choose revenge Bob collect'),
        ('"spin 2", "! revenge none"', '"! revenge none" should be refused, but was accepted'),
    ],
)
def test_a_faulty_entry_is_named_with_its_line(cli, write, play, message):
    result = cli("run", write("a.toml", turn(play)))
    assert result.exit_code == 1
    assert f"a.toml:8: turn 1: {message}" in result.output


def test_an_entry_in_a_long_list_has_its_own_line(cli, write):
    result = cli("run", write("a.toml", turn('\n"spin 2", # one, "two"\n"revenge none",\n"market",\n')))
    assert 'a.toml:11: turn 1: "market" is unused' in result.output


def test_an_unused_entry_does_not_hide_the_expectations(cli, write):
    result = cli("run", write("a.toml", turn('"spin 2", "revenge none", "market"', "expect.Ann.cash = 1")))
    assert '"market" is unused' in result.output
    assert "expect.Ann.cash: expected 1, found 5_000" in result.output


def test_each_entry_offered_for_a_missing_answer_can_be_pasted(cli, write):
    output = cli("run", write("a.toml", turn('"spin 2"'))).output
    assert 'a.toml:8: turn 1: after "spin 2", Ann is asked' in output
    offered = output.partition("add one of: ")[2].splitlines()[0].split(", ")
    assert offered == ['"revenge Bob collect"', '"revenge Bob back"', '"revenge none"']
    for entry in offered:
        assert cli("run", write("a.toml", turn(f'"spin 2", {entry}'))).exit_code == 0


def test_a_question_before_any_spin_says_so(cli, write):
    write("a.toml", 'players = [{ name = "A" }, { name = "B" }]\n[[turns]]\nplay = ["spin 1"]')
    assert 'a.toml:3: turn 1: before the first spin, A is asked "Which road?"' in cli("run", "a.toml").output


def test_refused_entries_hold_whether_rejected_or_never_asked(cli, write):
    play = '"! Bob: bet 25k on 2", "Bob: bet 1k on 3", "spin 2", "! market", "revenge none"'
    assert cli("run", write("a.toml", turn(play, "expect.Bob.cash = 249_000"))).exit_code == 0


def test_the_wrong_player_and_a_turn_after_the_end_fail(cli, write):
    write("a.toml", turn('"spin 1"', 'player = "Bob"'))
    write("b.toml", 'players = [{name="A", at="bankrupt"}, {name="B", at="millionaire"}]\n[[turns]]\n')
    output = cli("run", ".").output
    assert 'a.toml:9: turn 1: player: expected "Bob", found "Ann"' in output
    assert "b.toml:2: turn 1: the game is already over" in output


def test_all_files_run_and_an_unreadable_one_outranks_a_failure(cli, write):
    write("s/a.toml", "?"), write("s/b.toml", FAILING), write("s/deep/er/c.TOML", PASSING)
    result = cli("run", "missing.toml", "s", "-q")
    assert result.exit_code == 2
    assert "missing.toml: cannot be read: " in result.output
    assert "FAIL " not in result.output
    assert result.output.endswith("\n1 failed, 1 passed, 2 errors\n")


def test_x_stops_at_the_first_failure(cli, write):
    write("a.toml", PASSING), write("b.toml", FAILING), write("c.toml", "?")
    result = cli("run", ".", "-x")
    assert result.exit_code == 1
    assert result.output.endswith("1 failed, 1 passed, stopped at the first failure\n")


@pytest.mark.parametrize(
    ("options", "summary"),
    [
        (["-k", "TOLL"], "1 passed, 2 deselected"),
        (["-k", "inner/"], "1 passed, 2 deselected"),
        (["-k", "sweet revenge"], "1 passed, 2 deselected"),
        (["-k", "toll", "-k", "sweet"], "2 passed, 1 deselected"),
    ],
)
def test_k_selects_by_name_or_title(cli, write, options, summary):
    write("tolls/inner/toll.toml", PASSING)
    write("tolls/b.toml", PASSING.replace("Revenge pays", "Sweet Revenge"))
    write("tolls/c.toml", FAILING)
    result = cli("run", "tolls", *options)
    assert (result.exit_code, result.output.splitlines()[-1]) == (0, summary)


@pytest.mark.posix
def test_a_file_runs_once_and_hidden_names_are_left_alone(cli, write):
    write("s/a.toml", PASSING), write("s/._a.toml", b"\0\5"), write("s/.venv/b.toml", "?")
    Path("s/loop").symlink_to(".")
    assert cli("run", "s", "s/a.toml", Path("s").resolve()).output == "ok    s/a.toml\n1 passed\n"


def test_a_folder_that_cannot_be_listed_is_an_error(cli, write, monkeypatch):
    write("s/a.toml", PASSING), write("s/locked/b.toml", PASSING)
    listdir = os.listdir

    def locked(folder):
        if Path(folder).name == "locked":
            raise PermissionError(13, "Permission denied")
        return listdir(folder)

    monkeypatch.setattr(os, "listdir", locked)
    result = cli("run", "s")
    assert result.exit_code == 2
    assert f"s{os.sep}locked: cannot be read: Permission denied" in result.output


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "name a scenario file or a folder"),
        (["empty"], "there is no .toml file in this folder"),
        (["table.toml"], "there are no [[turns]]"),
        (["a.toml", "-k", "bridge"], 'no scenario\'s name or title holds "bridge"'),
        (["--examples", "--update"], "--update does not change the examples"),
        (["-", "--update"], "need a file, not standard input"),
        (["a.toml", "--watch", "--json"], "has no --json or --junit report"),
        (["--junit", "a.toml", "table.toml"], "--junit would overwrite a.toml"),
    ],
)
def test_nothing_to_run_and_wrong_command_lines_exit_2(cli, write, words, message):
    write("a.toml", PASSING), write("table.toml", TABLE), write("empty/notes.txt", "")
    result = cli("run", *words)
    assert result.exit_code == 2
    assert message in result.output
    assert Path("a.toml").read_text() == PASSING


def test_the_examples_are_listed_by_name(cli):
    result = cli("run", "--examples", "-k", "classic/side-bets.toml")
    assert result.exit_code == 0
    assert result.output.startswith(f"ok    classic{os.sep}side-bets.toml\n1 passed, ")


@pytest.mark.parametrize(
    ("terminal", "environment", "coloured"),
    [
        (True, {}, True),
        (False, {}, False),
        (False, {"FORCE_COLOR": "1"}, True),
        (True, {"NO_COLOR": "1"}, False),
        (True, {"TERM": "dumb"}, False),
    ],
)
def test_colour_follows_the_terminal(cli, write, terminal, environment, coloured):
    result = cli("run", write("a.toml", FAILING), color=terminal, env={"TERM": "xterm", **environment})
    assert ("\x1b[31mFAIL" in result.output, "\x1b" in result.output) == (coloured, coloured)


@pytest.mark.posix
def test_control_characters_never_reach_the_terminal(cli, write):
    write("a\x1b[2J.toml", FAILING.replace("Revenge pays", r"\u001b]0;x\u0007"))
    write("b.toml", PASSING), write("b.golden.txt", "\x1b[2J\n")
    output = cli("run", ".", color=True, env={"TERM": "xterm"}).output
    assert r"a\x1b[2J.toml: \x1b]0;x\x07" in output
    assert r"-\x1b[2J" in output
    assert re.sub("\x1b\\[[0-9]*m|\n", "", output).isprintable()


@pytest.mark.no_cover
def test_a_transcript_is_utf_8_and_alone_on_stdout_in_any_terminal(write):
    write("a.toml", ACCENTED.replace("50_000\n", "1\n"))
    environment = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*LIFECLI, "run", "a.toml", "--transcript"], capture_output=True, env=environment)
    assert (done.returncode, done.stdout) == (1, ACCENTED_TRANSCRIPT.encode())
    assert b"expect.Bob.cash: expected 1, found 50_000" in done.stderr


@pytest.mark.no_cover
def test_a_closed_pipe_ends_quietly(write):
    write("a.toml", PASSING)
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*LIFECLI, "run", "a.toml"], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
