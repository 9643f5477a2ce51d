"""How many lines people must enter in a whole game, for each turn of a person."""

import pytest

from at_table import Seated
from lifecli.engine.questions import PASS
from lifecli.session.prompt import Stop

GAMES = 12


def steady_answer(game, name):
    return game.session.computers.answer(game.session.question_for(name), "steady")


def answer_one_prompt(game):
    """Decides and plays cards as a steady computer would, but stakes nothing on the side.

    Returns how many lines that takes a person, who is asked for lucky numbers at a prompt of their own.
    """
    console, prompt, question = game.console, game.console.prompt(), game.question
    if prompt.stop is Stop.WINDOW:
        plays = [
            f"{name}: {answer}" for name in prompt.names if (answer := steady_answer(game, name)) != PASS
        ]
        assert not console.handle(plays[0] if plays else "").refused
    elif prompt.stop is not Stop.QUESTION:
        assert not console.handle("").refused
    else:
        answer = steady_answer(game, prompt.name)
        assert not console.handle(str(answer)).refused
        return 2 if answer != PASS and question.picks(answer) else 1
    return 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "players", "most"),
    [
        ("classic", ["Ann", "Bob", "Di", "cpu"], 2.4),
        ("modern", ["Ann", *["cpu"] * 3], 3.0),
        ("classic", ["Ann", *["cpu"] * 7], 2.2),
    ],
)
def test_flow_asks_only_what_matters(edition, players, most):
    prompts = turns = 0
    for seed in range(GAMES):
        game = Seated.new(*players, edition=edition, seed=seed, pace="flow")
        while not game.console.over:
            prompts += answer_one_prompt(game)
        turns += sum(turn.player in game.session.people for turn in game.session.match.past[1:])
    assert 1 < prompts / turns <= most
