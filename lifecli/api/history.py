"""A game that remembers how it came to where it is, so that it can be copied and written as a scenario."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from lifecli.engine.events import Event
from lifecli.engine.game import Game, Source, Step
from lifecli.engine.state import State


class PastTurn(NamedTuple):
    """A finished turn: the position before it, and its spins and answers."""

    before: State[Any]
    steps: list[Step]


class History:
    """A game in play, with its finished turns and all of its events.

    The turn in hand is a running generator, which cannot be copied. A copy plays that turn's steps again.
    """

    def __init__(
        self,
        before: State[Any],
        seed: int,
        opening: bool = False,
        past: Iterable[PastTurn] = (),
        events: Iterable[Event] = (),
        steps: Iterable[Step] = (),
    ) -> None:
        """Begins the `opening` or else a turn, from the position `before` it, and takes its first `steps`."""
        self.seed = seed
        self.past = list(past)
        self.events = list(events)
        self.game = Game(before.edition, before.copy(), seed)
        self.game.state.events = self.events
        self._begin(opening)
        for step in steps:
            take(self.game, step)

    def __reduce__(self) -> tuple[object, ...]:
        return History, self._arguments()

    def copy(self) -> "History":
        """It shares the past positions, which never change."""
        return History(*self._arguments())

    def _arguments(self) -> tuple[State[Any], int, bool, list[PastTurn], list[Event], list[Step]]:
        return self.before, self.seed, self.opening, self.past, self.events[: self.earlier], self.steps

    def _begin(self, opening: bool) -> None:
        game = self.game
        self.opening = opening
        self.before = game.state.copy()
        self.earlier = len(self.events)
        """How many of the events came before the turn in hand."""
        self.steps: list[Step] = []
        game.taken = self.steps
        if opening:
            game.begin_opening()
        elif not game.state.over:
            game.begin_turn()

    def carry_on(self) -> None:
        """If the turn has ended, go on to the next one that waits for something."""
        while self.game.pending is None and not self.before.over:
            if not self.opening:
                self.past.append(PastTurn(self.before, self.steps))
            self._begin(opening=False)

    def finish(self, sources: Mapping[str, Source]) -> None:
        """Play to the end, with sources that always answer."""
        while not self.before.over:
            self.game.run(sources)
            self.carry_on()

    def scenario(self, title: str) -> str:
        """The finished turns, as the text of a scenario."""
        from lifecli.scenario.export import export

        positions = [*(turn.before for turn in self.past), self.before]
        return export(self.game.edition, title, positions, [turn.steps for turn in self.past])


def take(game: Game, step: Step) -> None:
    """Take a step that has been taken before from the same position."""
    if isinstance(step, int):
        game.spin(step)
    else:
        question = game.question_for(step[0])
        assert question is not None
        game.answer(question, step[1])
