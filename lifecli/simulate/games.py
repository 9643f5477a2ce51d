"""Plays one game of a plan, for its result or as a scenario."""

from typing import Any, NamedTuple

from lifecli.ai import THINKING, Computer
from lifecli.engine.chance import Luck
from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import State
from lifecli.simulate.plan import Plan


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
    return not question.reveals and not any(option.target for option in question.options())


class _Seat(Computer):
    """A computer player whose first answer to each question is noted."""

    def __init__(self, edition: Edition[Any], level: str, thinking: Luck) -> None:
        super().__init__(edition, level, thinking)
        self.choices: dict[str, str] = {}

    def answer(self, question: Question, state: State[Any]) -> Answer:
        answer = Computer.answer(self, question, state)
        if question.manner is Manner.CHOICE and _followed_up(question):
            at = question.player.at or "start"
            asked = f"{question.verbs[0]} at {at}" if question.by_space else question.topic.lower()
            self.choices.setdefault(asked, "no" if answer is PASS else answer.word or answer.verb)
        return answer


def _opened(plan: Plan, number: int) -> tuple[Game, dict[str, _Seat]]:
    """A game that is ready for its first turn, and its players."""
    seed = plan.seed_of(number)
    game, thinking = Game(plan.edition, plan.lay_out(number), seed), Luck(seed, THINKING)
    sources = {
        name: _Seat(plan.edition, level, thinking)
        for name, level in zip(plan.names, plan.levels, strict=True)
    }
    if plan.position is None:
        game.begin_opening()
        game.run(sources)
    return game, sources


def play_game(plan: Plan, number: int) -> GameResult:
    game, sources = _opened(plan, number)
    state = game.state
    turn, answers = state.turn, state.answers
    game.finish(sources)
    seats = [
        SeatResult(
            state.players.index(player) + 1,
            player.name in state.winners,
            game.edition.worth(state, player),
            sources[player.name].choices,
        )
        for player in map(state.player, plan.names)
    ]
    return GameResult(number, plan.seed_of(number), state.turn - turn, state.answers - answers, seats)


def play_games(plan: Plan, numbers: range) -> list[GameResult]:
    return [play_game(plan, number) for number in numbers]


def export_game(plan: Plan, number: int) -> str:
    from lifecli.scenario.export import export

    game, sources = _opened(plan, number)
    positions: list[State[Any]] = [game.state.copy()]
    steps = []
    while not game.state.over:
        game.taken = []
        game.begin_turn()
        game.run(sources)
        steps.append(game.taken)
        positions.append(game.state.copy())
    title = f"Simulated game {number} of seed {plan.seed}: {' '.join(plan.levels)}"
    return export(game.edition, title, positions, steps)
