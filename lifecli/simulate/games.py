"""Plays one game of a plan, for its result or as a scenario."""

from typing import Any, NamedTuple

from lifecli.ai.playout import Playout
from lifecli.editions import edition_named
from lifecli.engine import turns
from lifecli.engine.game import Step
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import State
from lifecli.scenario.export import export
from lifecli.simulate.plan import Plan

_BY_SPACE = ("road", "buy")
"""These questions differ from space to space, so they are followed up by space, and others by topic."""


class SeatResult(NamedTuple):
    order: int
    """Where it sat, from 1."""
    won: bool
    worth: int
    choices: dict[str, str]
    """The first answer to each question that is followed up: {"road at start": "college"}."""


class GameResult(NamedTuple):
    game: int
    seed: int
    turns: int
    decisions: int
    seats: list[SeatResult]
    """In the plan's order."""


def _followed_up(question: Question) -> bool:
    """A pick among cards drawn, or among rivals, means something else in every game."""
    if question.manner is not Manner.CHOICE or question.reveals:
        return False
    return not any(option.target for option in question.options())


class _Game(Playout):
    def __init__(self, plan: Plan, number: int) -> None:
        levels = dict(zip(plan.names, plan.levels, strict=True))
        super().__init__(edition_named(plan.edition), plan.lay_out(number), levels, plan.seed_of(number))
        self.choices: dict[str, dict[str, str]] = {name: {} for name in levels}
        if plan.position is None:
            self.play(turns.opening(self.edition, self.state))

    def answer(self, question: Question) -> Answer:
        answer = Playout.answer(self, question)
        if _followed_up(question):
            verb, player = question.verbs[0], question.player
            asked = f"{verb} at {player.at or 'start'}" if verb in _BY_SPACE else question.topic.lower()
            word = "no" if answer is PASS else answer.word or answer.verb
            self.choices[player.name].setdefault(asked, word)
        return answer


class _RecordedGame(_Game):
    def __init__(self, plan: Plan, number: int) -> None:
        self.steps: list[Step] = []
        super().__init__(plan, number)

    def spin(self) -> int:
        self.steps.append(number := super().spin())
        return number

    def answer(self, question: Question) -> Answer:
        answer = super().answer(question)
        self.steps.append((question.player.name, answer))
        return answer


def play_game(plan: Plan, number: int) -> GameResult:
    game = _Game(plan, number)
    state = game.state
    turn, answers = state.turn, state.answers
    game.finish()
    seats = [
        SeatResult(
            state.players.index(player) + 1,
            player.name in state.winners,
            game.edition.worth(state, player),
            game.choices[player.name],
        )
        for player in map(state.player, plan.names)
    ]
    return GameResult(number, plan.seed_of(number), state.turn - turn, state.answers - answers, seats)


def play_games(plan: Plan, numbers: range) -> list[GameResult]:
    return [play_game(plan, number) for number in numbers]


def export_game(plan: Plan, number: int) -> str:
    game = _RecordedGame(plan, number)
    positions: list[State[Any]] = [game.state.copy()]
    steps = []
    while not game.state.over:
        game.steps = []
        game.play_turn()
        steps.append(game.steps)
        positions.append(game.state.copy())
    title = f"Simulated game {number} of seed {plan.seed}: {' '.join(plan.levels)}"
    return export(game.edition, title, positions, steps)
