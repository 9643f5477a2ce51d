"""The driver waits where a source has nothing to give."""

from lifecli.ai import computers
from lifecli.editions import edition_named
from lifecli.engine.game import Game, Source
from lifecli.engine.questions import PASS, Spin
from lifecli.engine.setup import Setup, lay_out


class Silent(Source):
    def answer(self, question, state):
        return None


def test_a_game_waits_for_an_answer_and_then_for_a_spin():
    edition = edition_named("classic")
    game = Game(lay_out(edition, Setup([{"name": "Ann"}, {"name": "Bob"}])))
    game.finish({"Ann": Silent()})
    assert (game.pending.kind, game.state.answers) == ("road", 0)
    game.finish(computers(edition, {"Ann": "steady", "Bob": "steady"}, seed=0))
    assert isinstance(game.pending, Spin)
    assert (game.state.turn, game.state.spins) == (1, 0)


def test_an_answer_given_early_in_a_window_is_not_asked_for_again():
    edition = edition_named("classic")
    players = [
        {"name": name, "at": f"payday-{number}"} for number, name in enumerate(["Ann", "Bob", "Cy"], 1)
    ]
    game = Game(lay_out(edition, Setup(players)))
    game.begin_turn()
    game.answer(game.question_for("Cy"), PASS)
    game.run({**computers(edition, {"Ann": "steady", "Bob": "steady"}, seed=0), "Cy": Silent()})
    assert isinstance(game.pending, Spin)
