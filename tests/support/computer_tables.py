"""Positions to put computer players in, and the command line."""

import json

from click.testing import CliRunner

from lifecli.ai import decide, strategy_for
from lifecli.cli import main
from lifecli.editions import edition_named
from lifecli.engine.game import Game
from lifecli.engine.questions import PASS, Spin
from lifecli.engine.setup import Setup, lay_out

NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]


def position(edition, *players, **setup):
    """Ann is to move. Nobody holds a card that is not named."""
    given = [{"name": name, "cards": [], **player} for name, player in zip(NAMES, players, strict=False)]
    edition = edition_named(edition)
    return Game(lay_out(edition, Setup(given, **setup)))


class Asked:
    """Plays Ann's turn on the spins given, up to the first question for `who` that takes `verb`.

    Other questions get the next of `answers` if it fits, and otherwise are declined if they can be.
    """

    def __init__(self, game, verb, spins=(), who="Ann", answers=()):
        self.game = game
        spins, answers = list(spins), list(answers)
        game.begin_turn()
        while True:
            asked = game.pending
            assert asked is not None, f"the turn ended before {who} was asked to {verb}"
            if isinstance(asked, Spin):
                game.spin(spins.pop(0))
            elif answers and asked.fits(answers[0]):
                game.answer(asked, answers.pop(0))
            elif not spins and asked.player.name == who and verb in asked.verbs:
                self.question = asked
                return
            else:
                game.answer(asked, asked.legal()[0] if asked.required else PASS)

    def answer(self, level="expert"):
        return decide(level, self.question, self.game.state, 0)

    def says(self, level="expert"):
        return str(self.answer(level))

    def hint(self):
        view = self.game.state.view(self.question.player.name)
        return strategy_for(self.game.edition, "expert").advise(self.question, view, 0)


def lifecli(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


def simulate(*words):
    return lifecli("simulate", "--jobs", 1, "--seed", 1, *words)


def summary(*words):
    result = simulate("--json", *words)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
