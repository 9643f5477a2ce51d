"""Plays one game of a plan, for its result or as a scenario."""

from typing import TYPE_CHECKING, Any, NamedTuple

from lifecli.ai import REMEMBERS, THINKING, Computer
from lifecli.engine.chance import Luck
from lifecli.engine.game import Game, Source
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import State
from lifecli.errors import PlayerFailed
from lifecli.simulate.plan import Plan

if TYPE_CHECKING:
    from lifecli.api.history import History


class SeatResult(NamedTuple):
    """How one seat did in one game."""

    order: int
    """Where it sat, from 1."""
    won: bool
    worth: int
    choices: dict[str, str]
    """The first answer to each question that is followed up: {"road at start": "college"}."""


class GameResult(NamedTuple):
    """How one game went."""

    game: int
    seed: int
    turns: int
    decisions: int
    seats: list[SeatResult]
    """In the plan's order."""
    again: "GameResult | None" = None
    """The same game with the plan's `against` in the first seat."""


def _followed_up(question: Question) -> bool:
    """A pick among cards drawn, or among rivals, means something else in every game."""
    return not question.reveals and not any(option.target for option in question.options())


class _Noted(Source):
    """Another source, whose first answer to each question is noted."""

    checked = False
    """A user's player has its answers checked already."""

    def __init__(self, source: Source) -> None:
        self.ask = source.answer
        self.choices: dict[str, str] = {}

    def answer(self, question: Question, state: State[Any]) -> Answer | None:
        answer = self.ask(question, state)
        if question.manner is Manner.CHOICE and answer and _followed_up(question):
            at = question.player.at or "start"
            asked = f"{question.verbs[0]} at {at}" if question.by_space else question.topic.lower()
            self.choices.setdefault(asked, "no" if answer is PASS else answer.word or answer.verb)
        return answer


def _played_quickly(plan: Plan, start: State[Any], seed: int) -> tuple[State[Any], dict[str, _Noted]]:
    """No past is kept, and no events unless a player needs them."""
    if REMEMBERS in plan.levels:
        start.events = list(plan.position.events) if plan.position else []
    game, thinking = Game(plan.edition, start, seed), Luck(seed, THINKING)
    sources = {
        name: _Noted(Computer(plan.edition, level, thinking))
        for name, level in zip(plan.names, plan.levels, strict=True)
    }
    if plan.position is None:
        game.begin_opening()
    game.finish(sources)
    return game.state, sources


def _played_with_history(plan: Plan, start: State[Any], number: int) -> tuple["History", dict[str, _Noted]]:
    from lifecli.api.history import History
    from lifecli.simulate.user_source import UserSource

    seed, position = plan.seed_of(number), plan.position
    history = History(start, seed, opening=position is None, events=position.events if position else ())
    thinking = Luck(seed, THINKING)
    levels = dict(zip(plan.names, plan.levels, strict=True))
    sources = {
        name: _Noted(
            UserSource(plan.user_players[level], history, thinking)
            if level in plan.user_players
            else Computer(plan.edition, level, thinking)
        )
        for name, level in levels.items()
    }
    try:
        history.finish(sources)
    except PlayerFailed as failure:
        asked, turn = history.game.questions[0].player.name, history.game.state.turn
        heading = f"{levels[asked]} failed in game {number} of seed {plan.seed}, as {asked} in turn {turn}."
        raise PlayerFailed(heading, *failure.args) from None
    return history, sources


def play_game(plan: Plan, number: int) -> GameResult:
    seed, start = plan.seed_of(number), plan.lay_out(number)
    turn, answers = start.turn, start.answers
    if plan.user_players.keys().isdisjoint(plan.levels):
        state, sources = _played_quickly(plan, start, seed)
    else:
        history, sources = _played_with_history(plan, start, number)
        state = history.game.state
    seats = [
        SeatResult(
            state.players.index(player) + 1,
            player.name in state.winners,
            plan.edition.worth(state, player),
            sources[player.name].choices,
        )
        for player in map(state.player, plan.names)
    ]
    again = play_game(plan.again, number) if plan.against else None
    return GameResult(number, seed, state.turn - turn, state.answers - answers, seats, again)


def play_games(plan: Plan, numbers: range) -> list[GameResult]:
    return [play_game(plan, number) for number in numbers]


def export_game(plan: Plan, number: int) -> str:
    history, _ = _played_with_history(plan, plan.lay_out(number), number)
    return history.scenario(f"Simulated game {number} of seed {plan.seed}: {' '.join(plan.levels)}")
