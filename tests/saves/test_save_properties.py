"""Random games, broken off, taken back and exported at random."""

import random

import pytest

from lifecli.cli import starting
from lifecli.cli.options import NewGame
from lifecli.editions import NAMES
from lifecli.saves import exporting
from lifecli.saves.format import load
from lifecli.scenario.discovery import examples_folder
from lifecli.session.prompt import Stop
from saved_games import Evening, finished, lifecli

pytestmark = pytest.mark.no_cover

TABLES = [
    ("classic", "Ann cpu:Bob:random", False, ()),
    ("classic", "cpu:Zoë Bob Cy", True, ()),
    ("modern", "Ann cpu:Bob:random", False, ("salary_cards=false",)),
    ("modern", "Ann Bob", True, ()),
]


def check_broken_game(path, edition, players, fast, rules, seed, stops):
    whole = Evening.new(edition, players, seed, None, fast, rules)
    broken = Evening.new(edition, players, seed, path, fast, rules)
    luck = random.Random(seed)
    resumed = 0
    for text in whole.at_random(seed, undoing=True):
        broken.type(text)
        if luck.random() < stops and whole.prompt.stop is not Stop.CONSENT:
            broken = broken.reopened()
            resumed += 1
            assert broken.moment() == whole.moment()
    broken = broken.reopened()
    broken.autosave.close()
    assert resumed and broken.match.state.over
    assert broken.history() == whole.history()


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "players", "fast", "rules"), TABLES)
def test_a_game_that_is_stopped_and_resumed_ends_like_the_unbroken_one(
    tmp_path, edition, players, fast, rules
):
    check_broken_game(tmp_path / "game.toml", edition, players, fast, rules, seed=1, stops=0.03)


def check_undoing(edition, players, fast, rules, seed):
    evening = Evening.new(edition, players, seed, None, fast, rules)
    before, undone = evening.standing(), 0
    for text in evening.at_random(seed):
        after = evening.standing()
        # A Continue, an order and an early bet are no steps of the game.
        if (
            before[0] is not Stop.CONTINUE
            and "always" not in text
            and after != before
            and after[0] is not Stop.OVER
        ):
            if evening.type("undo").session.vote:
                evening.type("yes")
            assert evening.standing() == before
            assert evening.type(text).standing() == after
            undone += 1
        before = after
    assert undone > 20


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("edition", "players", "fast", "rules"), TABLES)
def test_undo_returns_to_the_question_and_the_same_answer_has_the_same_result(edition, players, fast, rules):
    check_undoing(edition, players, fast, rules, seed=2)


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_exports_of_random_ranges_pass(tmp_path, edition):
    evening = finished(edition)
    save = evening.saved_in(tmp_path / "game.toml")
    match, luck = load(save).session.match, random.Random(edition)
    last = len(match.past) - 1
    ranges = [(1, last), (last, last), *(sorted(luck.choices(range(1, last + 1), k=2)) for _ in range(8))]
    (tmp_path / "out").mkdir()
    for index, (first, end) in enumerate(ranges):
        text = exporting.scenario_text(match, range(first, end + 1))
        assert text.count("[[turns]]") == end - first + 1
        (tmp_path / "out" / f"{index}.toml").write_text(text, encoding="utf-8")
    result = lifecli("run", tmp_path / "out")
    assert result.exit_code == 0, result.output
    assert "10 passed" in result.output


def check_game_from_scenario(path, scenario, lines):
    evening = Evening.at(starting.session_for(NewGame(scenario=scenario)))
    for _ in zip(range(lines), evening.at_random(0), strict=False):
        pass
    again = Evening.resume(evening.saved_in(path))
    again.autosave.close()
    assert (again.moment(), again.history()) == (evening.moment(), evening.history())
    assert exporting.passes(exporting.scenario_text(again.match, exporting.read_turns(None, again.match)))


@pytest.mark.mostly_slow
@pytest.mark.parametrize("scenario", sorted(examples_folder().glob("*/*.toml"))[::12], ids=lambda p: p.stem)
def test_a_game_that_goes_on_from_a_scenario_saves_resumes_and_exports(tmp_path, scenario):
    check_game_from_scenario(tmp_path / "game.toml", scenario, lines=10)
