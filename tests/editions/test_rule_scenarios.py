"""The project's scenarios and recorded games hold, and between them leave nothing out."""

from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from surface import question_kinds

from lifecli.ai import LEVELS, decide
from lifecli.editions import NAMES, edition_named
from lifecli.engine.game import Game, check
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run

ROOT = Path(__file__).parents[2]
SCENARIOS = sorted((ROOT / "scenarios").rglob("*.toml"))
GAMES = sorted((ROOT / "tests" / "games").glob("*.toml"))


@cache
def played(path):
    return Run(load_scenario(path)).finish()


def events_of(name):
    return [event for path in SCENARIOS if path.parent.name == name for event in played(path).events]


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
def test_scenario_holds_and_matches_its_golden(path):
    run = played(path)
    assert run.failure is None
    assert run.transcript() == path.with_suffix(".golden.txt").read_text(encoding="utf-8")
    assert run.scenario.edition.name == path.parent.name
    assert run.scenario.title
    assert any(turn.expect for turn in run.scenario.turns)


@pytest.mark.no_cover
@pytest.mark.parametrize("path", GAMES, ids=lambda path: path.stem)
def test_recorded_game_replays_to_its_end(path):
    run = played(path)
    assert run.failure is None
    assert run.state.over


def test_each_scenario_has_its_own_name_and_no_golden_is_orphaned():
    stems = Counter(path.stem for path in SCENARIOS)
    assert [stem for stem, count in stems.items() if count > 1] == []
    goldens = set((ROOT / "scenarios").rglob("*.golden.txt"))
    assert goldens == {path.with_suffix(".golden.txt") for path in SCENARIOS}


@pytest.mark.parametrize("name", NAMES)
def test_scenarios_reach_every_space(name):
    reached = {event.space for event in events_of(name)} - {""}
    assert reached >= set(edition_named(name).board.spaces)


@pytest.mark.parametrize("name", NAMES)
def test_scenarios_reach_every_kind_of_event(name):
    untold = set(edition_named(name).tellings) - {event.kind for event in events_of(name)}
    assert not untold, f"no scenario in scenarios/{name} tells {sorted(untold)}"


def questions_of(name):
    """Each question that the scenarios ask, with the position while it is open."""
    for path in SCENARIOS:
        for turn in played(path).played[1:] if path.parent.name == name else ():
            game = Game(turn.before.copy())
            game.begin_turn()
            for step in turn.steps:
                if isinstance(step, int):
                    game.spin(step)
                else:
                    question = game.question_for(step[0])
                    yield question, game.state
                    game.answer(question, step[1])


@pytest.mark.parametrize("name", NAMES)
def test_every_kind_of_question_has_a_scenario_and_every_computer_answers_it(name):
    """Whole games on the printed board would miss a question that only a variant asks."""
    unasked = question_kinds(name)
    for question, state in questions_of(name):
        if question.kind in unasked:
            unasked.remove(question.kind)
            for level in LEVELS:
                check(question, decide(level, question, state, 0))
    assert not unasked, f"no scenario in scenarios/{name} asks {sorted(unasked)}"
