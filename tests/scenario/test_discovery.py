"""Which files `run` takes for scenarios."""

from pathlib import Path

import pytest

from scenario_samples import PASSING

SAVE = Path(__file__).parents[1] / "saves" / "format-1" / "classic-paused.toml"


@pytest.mark.parametrize("name", ["X.TOML", "X.Toml", "X.txt", "X"])
def test_a_shell_pattern_finds_each_goldens_scenario(cli, write, name):
    cli("run", write(f"rules/{name}", PASSING), "--update")
    result = cli("run", *sorted(Path("rules").iterdir()), "--strict", "-q")
    assert (result.exit_code, result.output) == (0, "1 passed\n")


def test_a_folder_may_hold_other_programs_files_and_saves(cli, write):
    write("a.toml", PASSING)
    write("pyproject.toml", '[project]\nname = "mine"')
    write("ruff.toml", "line-length = 100")
    write("rust/Cargo.toml", '[package]\nname = "mine"')
    write("venv/pyvenv.cfg", ""), write("venv/lib/broken.toml", "?")
    write("evening.toml", SAVE.read_bytes())
    result = cli("run", ".")
    assert (result.exit_code, result.output) == (0, "ok    a.toml\n1 passed\n")
    assert cli("run", "pyproject.toml").exit_code == 2
    assert cli("run", "rust").exit_code == 2


@pytest.mark.parametrize("text", ["", "?", 'title = "Soon"', "[[player]]\n[[turn]]", "[[Turns]]"])
def test_a_faulty_scenario_in_a_folder_is_still_an_error(cli, write, text):
    write("a.toml", PASSING), write("b.toml", text)
    assert cli("run", ".").exit_code == 2


def test_toml_1_1_reads_on_every_python_and_keeps_its_line_numbers(cli, write):
    text = """players = [{ name = "Ann", at = "payday-1", }, { name = "Bob", at = "payday-3" }]
[[turns]]
play = ["spin 1"]
expect.Ann = {
  at = "birthday", # a comment
  cash = 11_000,
}
"""
    assert cli("run", write("a.toml", text)).exit_code == 0
    assert (
        "a.toml:6: turn 1: expect.Ann.cash" in cli("run", write("a.toml", text.replace("11_", "9_"))).output
    )
