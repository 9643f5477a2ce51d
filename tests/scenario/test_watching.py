"""`run --watch`, `run -`, transcripts in JSON, and pytest's flag."""

import json
from pathlib import Path

import pytest

from lifecli.scenario import watching
from scenario_samples import ACCENTED, ACCENTED_TRANSCRIPT, FAILING, PASSING, TRANSCRIPT


@pytest.fixture
def watch(cli, monkeypatch):
    """Makes each change in turn while `run --watch` waits, then presses Ctrl-C. Gives each round's output."""

    def watch(words, *changes):
        waits = [step for change in changes for step in (change, None, None)]

        def sleep(seconds):
            if not waits:
                raise KeyboardInterrupt
            if change := waits.pop(0):
                change()

        monkeypatch.setattr(watching.time, "sleep", sleep)
        result = cli("run", "--watch", *words)
        return result.exit_code, result.output.split("Ctrl-C stops.\n")[:-1]

    return watch


def test_only_what_has_changed_runs_again(watch, write):
    write("s/a.toml", PASSING), write("s/b.toml", PASSING)
    code, rounds = watch(
        ["s"],
        lambda: write("s/a.toml", FAILING + "\n"),
        lambda: write("s/new/c.toml", PASSING),
        lambda: write("s/b.golden.txt", "other\n"),
        Path("s/a.toml").unlink,
    )
    rounds = [each.replace("\\", "/") for each in rounds]
    ran = [[line for line in each.splitlines() if line.startswith(("ok", "FAIL"))] for each in rounds]
    assert ran == [
        ["ok    s/a.toml", "ok    s/b.toml"],
        ["FAIL  s/a.toml"],
        ["ok    s/new/c.toml"],
        ["FAIL  s/b.toml"],
        [],
    ]
    assert "Watching 3 scenarios, 1 not passing (s/a.toml)." in rounds[2]
    assert "Watching 2 scenarios, 1 not passing (s/b.toml)." in rounds[4]
    assert code == 1


def test_watching_survives_a_file_that_is_broken_or_gone(watch, write):
    path = write("a.toml", "?")
    code, rounds = watch(["a.toml"], path.unlink, lambda: write("a.toml", PASSING))
    assert ["not valid TOML" in rounds[0], "cannot be read" in rounds[1], "all passing" in rounds[2]] == [
        True
    ] * 3
    assert code == 0


def test_a_folder_that_was_empty_is_no_error_once_it_holds_a_scenario(watch, write):
    Path("s").mkdir()
    code, rounds = watch(["s"], lambda: write("s/a.toml", PASSING))
    assert (code, "Watching 1 scenario, all passing" in rounds[1]) == (0, True)


def test_its_own_golden_files_are_no_change(watch, write):
    write("a.toml", PASSING)
    code, rounds = watch([".", "--update"], None)
    assert (code, len(rounds), Path("a.golden.txt").read_text()) == (0, 1, TRANSCRIPT)


def test_coverage_is_always_of_every_scenario(watch, write):
    write("a.toml", PASSING), write("b.toml", PASSING)
    _, rounds = watch([".", "--coverage"], lambda: write("a.toml", PASSING + "\n"))
    assert rounds[1].count("ok    ") == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_standard_input_is_read_as_a_file_is(cli, encoding):
    result = cli("run", "-", "--transcript", input=ACCENTED.replace("\n", "\r\n").encode(encoding))
    assert (result.exit_code, result.stdout_bytes) == (0, ACCENTED_TRANSCRIPT.encode())


def test_standard_input_has_a_name_and_no_golden_file(cli, write):
    write("-.golden.txt", "other"), write("-", FAILING)
    assert cli("run", "-", "-", "--strict", input=PASSING).output == "ok    <stdin>\n1 passed\n"
    assert "<stdin>:10: turn 1: expect.Bob.cash" in cli("run", "-", input=FAILING).output
    assert [cli("run", "-", input="").exit_code, cli("run", "./-").exit_code] == [2, 1]


def test_json_holds_transcripts_when_asked(cli, write):
    write("a.toml", ACCENTED), write("b.toml", FAILING), write("c.toml", "?")
    results = json.loads(cli("run", ".", "--json", "--transcript").stdout)["results"]
    assert [result["transcript"] for result in results] == [ACCENTED_TRANSCRIPT, TRANSCRIPT, None]


@pytest.mark.slow
def test_pytest_writes_golden_files_with_its_flag(write, capsys):
    write("rules/a.toml", PASSING), write("rules/b.toml", PASSING), write("rules/b.golden.txt", "old\n")
    write("test_flag.py", 'from lifecli.testing import scenario_tests\ntest = scenario_tests("rules")\n')
    words = [
        "test_flag.py",
        "--import-mode=importlib",
        "-p",
        "no:cacheprovider",
        "-p",
        "lifecli.pytest_plugin",
    ]
    assert pytest.main(words) == 1
    assert not Path("rules/a.golden.txt").exists()
    capsys.readouterr()
    assert pytest.main([*words, "--lifecli-update"]) == 0
    assert [Path(f"rules/{name}.golden.txt").read_text() for name in "ab"] == [TRANSCRIPT] * 2
    summary = capsys.readouterr().out
    assert "a.golden.txt" in summary
    assert "\n-old\n" in summary
