"""Plays one game of a plan, for its result or as a scenario."""

import random
from collections import defaultdict
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, NamedTuple

from lifecli.ai import NEEDS_HISTORY, Computer, Note, suggest
from lifecli.engine.chance import THINKING, Luck
from lifecli.engine.game import Game, Source, TurnRecord
from lifecli.engine.history import History
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import State
from lifecli.errors import PlayerFailed
from lifecli.simulate.plan import Plan

_TARGET = attrgetter("target")


class SeatResult(NamedTuple):
    """How one seat did in one game."""

    order: int
    """Where it sat, from 1."""
    won: bool
    worth: int
    first: bool
    """Whether it had the first turn."""
    job: str
    bankrupt: bool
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
    """The same game as the plan's `again` plays it."""


class _Choices(dict[str, str]):
    """One seat's first answer to each question that is followed up."""

    def note(self, question: Question, answer: Answer) -> None:
        at = question.player.at or "start"
        asked = f"{question.verbs[0]} at {at}" if question.by_space else question.topic.lower()
        # A pick among cards drawn, or among rivals, means something else in every game.
        if not (asked in self or question.reveals or any(map(_TARGET, question.options()))):
            self[asked] = "no" if answer is PASS else answer.word or answer.verb


def _played_quickly(plan: Plan, start: State[Any], seed: int, choices: Mapping[str, _Choices]) -> int:
    """Plays `start` to its end, with no events unless a player needs them. Returns who moved first."""
    if NEEDS_HISTORY in plan.levels:
        start.events = list(plan.position.events) if plan.position else []
    game, thinking = Game(start, seed), Luck(seed, THINKING)
    sources = {
        name: Computer(plan.edition, level, thinking, choices[name].note)
        for name, level in zip(plan.names, plan.levels, strict=True)
    }
    if plan.position is None:
        game.begin_opening()
        game.run(sources)
    first = start.mover
    game.finish(sources)
    return first


class _Seated(Source):
    """A seat's player in a game that keeps its history: a built-in level, or a user's own."""

    def __init__(self, plan: Plan, level: str, history: History, note: Note) -> None:
        self.level = level
        self.player = plan.user_players.get(level)
        self.history = history
        self.note = note
        if self.player:
            # So that a player who uses `random` plays a game alike in any process. Its file may seed it too.
            self.player.function()
            random.seed(Luck(history.seed, "random module")[0])

    def answer(self, question: Question, state: State[Any]) -> Answer:
        history, player = self.history, self.player
        answer = player.answer(question, history) if player else suggest(self.level, question, history)
        if question.manner is Manner.CHOICE:
            self.note(question, answer)
        return answer


def _played_with_history(
    plan: Plan, start: State[Any], number: int, choices: Mapping[str, _Choices]
) -> History:
    past = [TurnRecord(start, events=plan.position.events)] if plan.position else []
    history = History(plan.seed_of(number), past, start)
    levels = dict(zip(plan.names, plan.levels, strict=True))
    sources = {name: _Seated(plan, level, history, choices[name].note) for name, level in levels.items()}
    try:
        while not history.state.over:
            history.game.run(sources)
            history.carry_on()
    except PlayerFailed as failure:
        asked, turn = history.game.questions[0].player.name, history.state.turn
        heading = f"{levels[asked]} failed in game {number} of seed {plan.seed}, as {asked} in turn {turn}."
        raise PlayerFailed(heading, *failure.args) from None
    return history


def play_game(plan: Plan, number: int) -> GameResult:
    seed, start = plan.seed_of(number), plan.lay_out(number)
    turn, answers = start.turn, start.answers
    choices: dict[str, _Choices] = defaultdict(_Choices)
    if plan.user_players.keys().isdisjoint(plan.levels):
        state, first = start, _played_quickly(plan, start, seed, choices)
    else:
        history = _played_with_history(plan, start, number, choices)
        state, first = history.state, history.turns[1].before.mover
    seats = [
        SeatResult(
            state.players.index(player) + 1,
            player.name in state.winners,
            plan.edition.worth(state, player),
            player is state.players[first],
            plan.edition.last_job(player),
            player.bankrupt,
            choices[player.name],
        )
        for player in map(state.player, plan.names)
    ]
    again = play_game(plan.again, number) if plan.again else None
    return GameResult(number, seed, state.turn - turn, state.answers - answers, seats, again)


def export_game(plan: Plan, number: int, expect: bool) -> str:
    from lifecli.scenario.export import export

    history = _played_with_history(plan, plan.lay_out(number), number, defaultdict(_Choices))
    title = f"Simulated game {number} of seed {plan.seed}: {' '.join(plan.levels)}"
    return export(title, history.turns[1:], expect)
