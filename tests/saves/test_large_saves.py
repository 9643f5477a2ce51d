"""Whatever is written can be read again, however large its sums, and no file can take all memory."""

import tomllib
from pathlib import Path

import pytest
import tomli_w

from lifecli.errors import FileError, LifeError
from lifecli.saves import exporting, folder
from lifecli.saves.format import load
from lifecli.saves.sealing import seal, unseal
from saved_games import Evening, lifecli

KEPT = Path(__file__).with_name("release-1.1")
TWO = 'players = [{ name = "Ann", at = "start" }, { name = "Bob" }]\n'


def test_the_deep_debt_that_release_1_1_saved_is_whole():
    match = load(KEPT / "classic-deep-debt.toml").session.match
    assert match.state.winners == ("Ann",)
    assert match.state.player("Cy").notes * 1_000 == 99_949_969_994_999_649_991_000
    assert exporting.passes(exporting.scenario_text(match, range(1, 2)))


@pytest.mark.no_cover
def test_a_debt_too_large_for_a_float_is_saved_retold_exported_and_counted():
    """Each spin of 10 passes nine paydays, at each of which a note costs 10,000 more notes."""
    edits, after = ["options = { loan_amount = 1_000, loan_settlement = 1_000 }"], "start"
    for number in range(100):
        keys = f'kind = "{"payday_interest" if number else "pay"}", color = "red", amount = "10m"'
        if number % 10 == 9:
            keys = 'kind = "spin_again", color = "yellow"'
        edits.append(f'spaces.d{number} = {{ after = "{after}", name = "Debt", {keys} }}')
        after = f"d{number}"
    evening = Evening.after("\n".join([*edits, TWO, "[[turns]]", f"play = {['spin 10'] * 9 + ['spin 9']}"]))
    assert evening.player("Ann").notes > 10**350
    path = evening.saved_in(folder.make_home() / "game.toml")
    assert load(path).session.match.state.player("Ann").notes == evening.player("Ann").notes
    assert "Winner: Bob" in lifecli("replay", path).output
    assert "Bob won" in lifecli("games").output
    assert "Passing over" not in lifecli("records").output
    exported = lifecli("export", path)
    assert (exported.exit_code, exported.stderr) == (0, "")


def test_turns_that_no_scenario_can_set_up_are_not_exported():
    rich = TWO.replace('"start"', '"birthday", cash = 1_000_000_000_000').replace('b"', 'b", at = "house"')
    match = Evening.after(rich + '\n[[turns]]\nplay = ["spin 1"]' * 2).match
    assert exporting.passes(exporting.scenario_text(match, range(1, 3)))
    with pytest.raises(LifeError, match="a scenario cannot hold turn 2: a player would start"):
        exporting.scenario_text(match, range(2, 3))


def test_a_scenarios_edits_may_come_on_top_of_a_variants_thousand(write, tmp_path):
    edits = "".join(f'[[spaces]]\nid = "uranium"\namount = {amount}\n' for amount in range(1, 1_001))
    variant = write("many.variant.toml", edits)
    evening = Evening.after(f"variant = '{Path(variant).absolute()}'\nspaces.uranium.amount = 7\n{TWO}")
    assert load(evening.saved_in(tmp_path / "game.toml")).session.match.edition.board["uranium"].amount == 7


@pytest.mark.slow
def test_turns_that_are_too_large_only_together_are_refused():
    top = tomllib.loads((KEPT / "modern-short-finished.toml").read_text("utf-8"))
    turn = unseal(top["turns"][1]["sealed"])
    top["turns"] = [{"sealed": seal({**turn, "events": [{"kind": "x" * 4_000_000}]})}] * 80
    path = folder.make_home() / "game.toml"
    path.write_text(tomli_w.dumps(top), "utf-8")
    with pytest.raises(FileError, match="far more than any game"):
        load(path)
    for command in ("games", "records"):
        assert "far more than any game" in lifecli(command).output
