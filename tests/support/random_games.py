"""Seeded games of random answers, for the property tests."""

import hashlib
from collections import Counter
from functools import cache
from typing import NamedTuple

from lifecli.editions import NAMES, edition_named
from lifecli.engine.chance import Luck, Wheel
from lifecli.engine.game import Game, StepRecord, TurnRecord
from lifecli.engine.questions import Spin
from lifecli.engine.setup import Setup, lay_out

PLAYERS = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal"]
TABLES = [(name, seats) for name in NAMES for seats in edition_named(name).seats]
MAX_TURNS = 2_000


class RandomGame(Game):
    """Each player has their own luck, so the order in which a window is answered changes no answer."""

    def __init__(self, name, seats, seed):
        edition = edition_named(name)
        # Every third game turns the house rules over.
        options = {key: not usual for key, usual in edition.options.items() if seed % 3 == 2}
        edition = edition.with_options(options)
        setup = Setup([{"name": player} for player in PLAYERS[:seats]], seed)
        super().__init__(lay_out(edition, setup))
        self.wheel = Wheel(seed)
        self.luck = {player: Luck(seed, player) for player in PLAYERS[:seats]}
        self.answered = Counter()
        self.state.events = []

    def sample(self, question):
        name = question.player.name
        return question.sample(self.luck[name][self.answered[name]])

    def step(self, question=None):
        """Take the next spin, or answer `question` or else the pending one. Returns the step taken."""
        if isinstance(self.pending, Spin):
            number = self.wheel.number(self.state.spins)
            self.spin(number)
            return number
        question = question or self.pending
        answer = self.sample(question)
        self.answered[question.player.name] += 1
        self.answer(question, answer)
        return question.player.name, answer

    def finish_turn(self):
        steps = []
        while self.pending:
            steps.append(self.step())
        return steps

    def turns(self):
        """Plays the opening, then stops before each turn; the caller plays it."""
        self.begin_opening()
        self.finish_turn()
        while not self.state.over:
            assert self.state.turn < MAX_TURNS, "the game does not end"
            yield

    def moments(self):
        """Stops at every spin and question; the caller takes the step."""
        for _ in self.turns():
            self.begin_turn()
            while self.pending:
                yield self.pending


class Record(NamedTuple):
    positions: list
    """Before each turn, and after the last."""
    steps: list
    events: list
    """`steps[n]` and `events[n]` lead from `positions[n]` to `positions[n + 1]`."""

    @property
    def turns(self):
        """One for each position, the last of them not begun."""
        steps = [*self.steps, []]
        return [TurnRecord(at, list(map(StepRecord, steps[n]))) for n, at in enumerate(self.positions)]


@cache
def recorded(name, seats, seed):
    game = RandomGame(name, seats, seed)
    record = Record([], [], [])
    for _ in game.turns():
        record.positions.append(game.state.copy())
        game.state.events = []
        game.begin_turn()
        record.steps.append(game.finish_turn())
        record.events.append(game.state.events)
    record.positions.append(game.state.copy())
    return record


def snapshot(state):
    """All of a position, as something that compares by value."""
    return repr(state.copy())


def fingerprint():
    """Of one whole game at every table."""
    records = [recorded(name, seats, 0) for name, seats in TABLES]
    whole = [(record.steps, record.events, record.positions[-1]) for record in records]
    return hashlib.sha256(repr(whole).encode()).hexdigest()
