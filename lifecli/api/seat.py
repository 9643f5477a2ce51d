"""`lifecli.Seat`: what a user's own player is given with each question."""

from copy import copy

from lifecli import ai
from lifecli.api import values
from lifecli.api.arguments import read_level, read_seed
from lifecli.api.game import Game
from lifecli.api.knowledge import imagine, knowledge_of
from lifecli.api.values import Event, Position, Space
from lifecli.engine.chance import MAX_SEED, Luck
from lifecli.engine.events import public
from lifecli.engine.history import History
from lifecli.engine.questions import Question as Asked
from lifecli.engine.state import Player


class Seat:
    """What one player may know at the moment of a question. It stays the same as the game moves on.

    It is made of copies, and holds no other hand, no tile, no deck and no seed, even in its private parts.
    """

    __slots__ = ("_asked", "_imagined", "_knowledge", "_luck", "_view")

    def __init__(self, asked: Asked, history: History) -> None:
        """Only lifecli makes one."""
        state = history.state
        self._view = state.view(asked.player.name)
        players = {player.name: player.copy() for player in state.players}
        self._view.players = list(players.values())
        self._asked = _detached(asked, players)
        self._knowledge = knowledge_of(asked, history)
        self._luck = history.luck
        self._imagined = 0

    def __repr__(self) -> str:
        return f"<Seat of {self.name}, turn {self._view.turn}>"

    @property
    def name(self) -> str:
        return self._view.viewer

    @property
    def edition(self) -> str:
        return self._view.edition.name

    @property
    def positions(self) -> dict[str, Position]:
        """Everyone's position, by name, in seat order."""
        return values.positions_of(self._view)

    @property
    def position(self) -> Position:
        """This player's own position."""
        return self.positions[self.name]

    @property
    def hand(self) -> tuple[str, ...]:
        """This player's Share the Wealth cards, oldest first."""
        return self._view.hand

    @property
    def events(self) -> tuple[Event, ...]:
        """All the events so far that this player may know."""
        return tuple(values.event_of(self._view.edition, event) for event in self._knowledge.events)

    @property
    def board(self) -> dict[str, Space]:
        """The spaces by id, in driving order."""
        return values.board_of(self._view.edition)

    def suggest(self, level: str = ai.DEFAULT_LEVEL) -> str:
        """The answer that a built-in player of that level would give in this seat."""
        if (level := read_level(level)) == ai.NEEDS_HISTORY:
            self._view.events = public(self._knowledge.events)
        return str(ai.decide_from(self._view, level, self._asked, self._luck))

    def imagine(self, seed: int | None = None) -> Game:
        """A game that waits for this same question, with all that is hidden dealt anew and a new wheel.

        Each call gives another game, unless it repeats a `seed`.
        """
        if seed is None:
            seed = Luck(self._luck, "imagined")[self._imagined] % MAX_SEED
            self._imagined += 1
        return Game._of(imagine(self._knowledge, read_seed(seed)))


def _detached(asked: Asked, players: dict[str, Player]) -> Asked:
    """A copy of a question that refers to copies of the players, and shares no list with the game."""

    def copied(value: object) -> object:
        if isinstance(value, Player):
            return players[value.name]
        return list(map(copied, value)) if isinstance(value, list) else value

    question = copy(asked)
    for name in (name for each in type(asked).__mro__ for name in getattr(each, "__slots__", ())):
        setattr(question, name, copied(getattr(asked, name)))
    return question
