"""Simulated games to fit the chance of winning to, and to check it against."""

from itertools import cycle
from typing import NamedTuple

from lifecli.ai import computers
from lifecli.editions import edition_named
from lifecli.engine.chance import Luck
from lifecli.engine.events import public
from lifecli.engine.game import Game, Source
from lifecli.simulate.plan import Plan
from lifecli.variants import load_variant

EDITIONS = ("classic", "modern")


class End(NamedTuple):
    """How a game came out."""

    first: str
    """The player of the plan's first level."""
    worths: dict
    won: dict
    """Each player's share of the win."""


def tables(name, level, seed):
    """One level against `steady` at each size of table, the small ones most; a third are `short`."""
    full, short = edition_named(name), load_variant("short", name)
    sizes = [2, 3, 4, 4, *full.seats]
    return [
        Plan(edition, (level, *["steady"] * (size - 1)), seed)
        for edition in (full, full, short)
        for size in sizes
    ]


def deals(plans, games):
    """A plan and a game's number for each game. Each plan's seats rotate, and no two games share a seed."""
    for index, plan in zip(range(games), cycle(plans)):
        yield plan, index * 840 + index // len(plans) + 1


class Table(Source):
    """One game of a plan, which can be followed by its turns or by its first player's questions."""

    def __init__(self, plan, number, steady_at=()):
        """The first player answers the kinds of question in `steady_at` as `steady` does."""
        seed, self.first, self.steady_at = plan.seed_of(number), plan.names[0], steady_at
        self.state = plan.lay_out(number)
        self.state.events = [] if "expert" in plan.levels else None
        self.game, self.looks = Game(self.state, seed), Luck(seed, "looks")
        self.sources = computers(plan.edition, dict(zip(plan.names, plan.levels, strict=True)), seed)
        self.own, self.steady = self.sources[self.first], self.sources[plan.names[-1]]
        self.sources[self.first] = self
        self.game.begin_opening()
        self.game.run(self.sources)

    def answer(self, question, state):
        """The game waits at each of the first player's questions."""

    def view(self):
        view = self.state.view(self.first)
        view.events = public(self.state.events or ())
        return view

    def turns(self):
        """Yields before each turn."""
        while not self.state.over:
            yield
            for _ in self._turn():
                pass

    def questions(self):
        while not self.state.over:
            yield from self._turn()

    def _turn(self):
        self.game.begin_turn()
        self.game.run(self.sources)
        while question := self.game.pending:
            yield question
            source = self.steady if question.kind in self.steady_at else self.own
            self.game.answer(question, source.answer(question, self.state))
            self.game.run(self.sources)

    def end(self):
        state = self.state
        worths = {player.name: state.edition.worth(state, player) for player in state.players}
        won = {name: 1 / len(state.winners) if name in state.winners else 0 for name in worths}
        return End(self.first, worths, won)
