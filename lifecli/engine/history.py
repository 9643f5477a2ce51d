"""A game with its past. Any moment in it is the position before a turn, and the steps since."""

from collections.abc import Iterable
from typing import Any

from lifecli.engine.chance import THINKING, Luck
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, Step, TurnRecord
from lifecli.engine.state import State
from lifecli.errors import Refused


class History:
    """A game that keeps a record of every turn, so that it can be copied, saved, retold and exported.

    `past` holds the finished turns, and `now` the turn in hand, begun or not. Turn 0 is the opening, or
    whatever else led to the first position.
    """

    def __init__(
        self,
        seed: int,
        past: Iterable[TurnRecord],
        position: State[Any],
        steps: Iterable[Step | Fix] | None = None,
    ) -> None:
        """Stands before the turn that follows `past`. Given `steps`, it begins that turn and takes them."""
        self.edition = position.edition
        self.seed = seed
        self.past = list(past)
        self._thinking = Luck(seed, THINKING)
        self._stand_at(position)
        if steps is not None:
            self._replay(self.game, steps)

    def _stand_at(self, position: State[Any], shuffles: bool = True) -> None:
        self.game = Game(position.copy(), self.seed if shuffles else None)
        self.now = self.game.record()

    def __reduce__(self) -> tuple[Any, ...]:
        """A running turn is a generator, which cannot be copied, so a copy takes its steps again."""
        return History, (self.seed, self.past, self.now.before, self.now.steps if self.game.pending else None)

    @property
    def state(self) -> State[Any]:
        return self.game.state

    @property
    def turns(self) -> list[TurnRecord]:
        return [*self.past, self.now]

    @property
    def events(self) -> list[Event]:
        events: list[Event] = []
        for turn in self.turns:
            events += turn.events
        return events

    @property
    def fixed(self) -> bool:
        return any(turn.fixes for turn in self.turns)

    @property
    def luck(self) -> int:
        """The chance that a computer player may use for the next answer."""
        return self._thinking[self.state.answers]

    @property
    def public_steps(self) -> list[Step | Fix]:
        """The steps of the turn in hand, without the private answers in a window that is still open."""
        secret = sum(asked.given is not None and asked.manner.private for asked in self.state.window)
        return self.now.steps[: len(self.now.taken) - secret]

    def begin_turn(self) -> None:
        self._begin(self.game)
        self._settle()

    def carry_on(self) -> None:
        """After a step of `game`: if that ended the turn, go on to the next one that waits for something."""
        self._settle()
        while self.game.pending is None and not self.state.over:
            self.begin_turn()

    def _begin(self, game: Game) -> None:
        if self.past:
            game.begin_turn()
        else:
            game.begin_opening()

    def _settle(self) -> None:
        """Move the turn in hand to the past, if it has begun and ended."""
        if self.game.pending is None and self.now.events:
            self.past.append(self.now)
            self.now = self.game.record()

    def _replay(self, game: Game, steps: Iterable[Step | Fix]) -> None:
        """Play part of the turn in hand again. Raises Refused if the steps do not fit, or end it."""
        self._begin(game)
        for step in steps:
            game.take(step)
        if game.pending is None:
            raise Refused("the turn ends early")
