import shlex
from pathlib import Path

import pytest

from lifecli import editions
from lifecli.scenario import starting
from lifecli.scenario.discovery import examples_folder
from lifecli.scenario.loading import load_scenario
from scenario_samples import PASSING


@pytest.mark.parametrize("edition", editions.NAMES)
def test_every_edition_has_a_commented_scenario_that_passes(cli, edition):
    result = cli("new", "my rules/first.toml", "--edition", edition.upper())
    assert shlex.split(result.output.partition("lifecli run ")[2]) == [str(Path("my rules/first.toml"))]
    assert Path("my rules/first.toml").read_text().startswith("# ")
    assert load_scenario(Path("my rules/first.toml")).edition.name == edition
    assert cli("run", "my rules").exit_code == 0


def test_a_name_that_a_folder_search_would_miss_is_pointed_out(cli):
    assert "does not end in .toml" in cli("new", "first").output
    assert load_scenario(Path("first")).edition.name == editions.DEFAULT


@pytest.mark.parametrize(
    "name", ["side-bets", "Side-Bets.toml", "classic/side-bets.toml", "classic\\side-bets"]
)
def test_an_example_is_copied(cli, name):
    assert cli("new", "--example", name, "a.toml").exit_code == 0
    assert Path("a.toml").read_text() == (examples_folder() / "classic/side-bets.toml").read_text()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["a.toml"], "a.toml: exists already"),
        (["old.toml"], "old.golden.txt: would be taken for"),
        (["a.toml/b.toml"], "cannot be made a folder"),
        (["b.toml", "--example", "side-betz"], 'did you mean "side-bets"?'),
        (["b.toml", "--example", "clasic/side-bets"], 'did you mean "classic/side-bets"?'),
        (["b.toml", "--example", "side-bets", "--edition", "modern"], "is not for the modern edition"),
    ],
)
def test_a_refusal_changes_nothing(cli, write, words, message):
    write("a.toml", "mine"), write("old.golden.txt", "mine")
    result = cli("new", *words)
    assert result.exit_code == 2
    assert message in result.output
    assert [path.read_text() for path in Path().iterdir()] == ["mine", "mine"]


def test_a_name_in_two_editions_needs_one_chosen(cli, write, monkeypatch):
    (
        write("shipped/classic/twin.toml", PASSING),
        write("shipped/modern/twin.toml", starting.starter("modern").read_text()),
    )
    monkeypatch.setattr(starting, "examples_folder", lambda: Path("shipped"))
    assert "choose classic/twin or modern/twin" in cli("new", "a.toml", "--example", "twin").output
    assert cli("new", "a.toml", "--example", "twin", "--edition", "classic").exit_code == 0
    assert Path("a.toml").read_text() == PASSING
