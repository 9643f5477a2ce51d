"""`lifecli.Game`: a whole game, for a program that acts as its host."""

import os
from collections.abc import Mapping, Sequence
from copy import copy
from pathlib import Path
from typing import Self

from lifecli import ai, editions
from lifecli.api import values
from lifecli.api.arguments import checked, read_command, read_edition, read_level, read_seed
from lifecli.api.values import Event, Position, Question, Space
from lifecli.engine.chance import WHEEL, fresh_seed
from lifecli.engine.history import History
from lifecli.engine.questions import Question as Asked
from lifecli.engine.questions import Spin
from lifecli.engine.setup import Setup, lay_out
from lifecli.errors import FileError, Malformed, Refused
from lifecli.files import fields
from lifecli.language.names import read_name
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from lifecli.words import listed, pick, quoted


class _Unsaid(str):
    """A default that can be told from the same text passed in."""


_UNSAID = _Unsaid(editions.DEFAULT)
"""A variant implies its edition, unless the caller names one."""


class Game:
    """One game. Until it is `over`, it waits for an `answer` to its `question`, or else for a `spin`."""

    def __init__(
        self,
        players: Sequence[str],
        *,
        edition: str = _UNSAID,
        seed: int | None = None,
        options: Mapping[str, bool | int | str] | None = None,
        variant: str | os.PathLike[str] | None = None,
    ) -> None:
        if isinstance(players, str):
            raise Malformed(f"players: should be a list of names, not {quoted(players)}")
        rules = read_edition(
            None if edition is _UNSAID else checked("edition", fields.text, edition), variant
        )
        names: list[str] = []
        for name in players:
            names.append(read_name(checked("players", fields.text, name), names))
        seed = fresh_seed() if seed is None else read_seed(seed)
        house_rules = {}
        for key, value in (options or {}).items():
            option = checked("options", lambda key: editions.option_named(rules, fields.text(key)), key)
            house_rules[option] = checked(key, rules.option_keys[option], value)
        start = lay_out(rules.with_options(house_rules), Setup([{"name": name} for name in names], seed))
        self._history = History(seed, [], start)
        self._history.carry_on()

    @classmethod
    def from_scenario(cls, path: str | os.PathLike[str], *, seed: int | None = None) -> Self:
        """The game where a scenario's turns leave it. `seed` spins the wheel from there, in place of its own.

        Raises FileError if the file cannot be read, or if the scenario fails.
        """
        run = Run(load_scenario(Path(path))).finish()
        if run.failure:
            line, message = run.failure.problems[0]
            raise FileError(path, f"turn {run.failure.turn} fails: {message}", line)
        seed = run.scenario.seed if seed is None else read_seed(seed)
        return cls._of(History(seed, run.played, run.state))

    @classmethod
    def _of(cls, history: History) -> Self:
        game = cls.__new__(cls)
        game._history = history
        history.carry_on()
        return game

    def copy(self) -> Self:
        """An independent game at the same moment, with the same cards and the same spins to come."""
        game = type(self).__new__(type(self))
        vars(game).update(vars(self), _history=copy(self._history))
        return game

    __copy__ = copy

    def to_scenario(self) -> str:
        """The text of a scenario that plays the finished turns. It shows every hand, tile and deck."""
        from lifecli.scenario.export import export

        title = f"A {self._history.edition.name} game of {listed(self._names)}"
        return export(title, [*self._history.past[1:], self._history.now])

    @property
    def over(self) -> bool:
        return self._history.state.over

    @property
    def winners(self) -> tuple[str, ...]:
        return self._history.state.winners

    @property
    def question(self) -> Question | None:
        """What is being asked; None while the game waits for a spin, and once it is over."""
        asked = self._history.game.pending
        return values.question_of(asked, self._history.state) if isinstance(asked, Asked) else None

    def answer(self, command: str) -> None:
        """Answer the question, or with "NAME: command" another that is open beside it.

        Raises Malformed or Refused, and then nothing has changed.
        """
        game = self._history.game
        name, answer = read_command(checked("command", fields.text, command), game.state)
        game.answer(self._asked(name), answer)
        self._history.carry_on()

    def suggest(self, level: str = ai.DEFAULT_LEVEL) -> str:
        """How a computer player would answer the question, knowing only what its player may know.

        Raises Refused if there is no question.
        """
        return str(ai.suggest(read_level(level), self._asked(), self._history))

    def spin(self, number: int | None = None) -> int:
        """Spin the wheel, or set it to a number. Raises Refused unless a spin is due."""
        game = self._history.game
        if number is None:
            number = game.own_spin()
        result: int = checked("spin", fields.whole(WHEEL[0], WHEEL[-1]), number)
        if not isinstance(game.pending, Spin):
            raise Refused(f"no spin is due: {self._waiting()}")
        game.spin(result)
        self._history.carry_on()
        return result

    def events(self, viewer: str | None = None) -> list[Event]:
        """The events so far that a player may know; with no viewer, all that everybody may."""
        readers, edition = (None, self._name(viewer) if viewer else None), self._history.edition
        return [values.event_of(edition, told) for told in self._history.events if told.reader in readers]

    @property
    def positions(self) -> dict[str, Position]:
        """Everyone's position, by name, in seat order."""
        state = self._history.state
        counted = {each.name: state.edition.worth(state, each) for each in state.players if state.over}
        return values.positions_of(state.view(), counted)

    @property
    def board(self) -> dict[str, Space]:
        """The spaces by id, in driving order."""
        return values.board_of(self._history.edition)

    def hand(self, player: str) -> tuple[str, ...]:
        """A player's Share the Wealth cards, oldest first. Show them to nobody else."""
        return self._history.state.view(self._name(player)).hand

    @property
    def _names(self) -> list[str]:
        return [player.name for player in self._history.state.players]

    def _name(self, player: str) -> str:
        return pick("player", checked("player", fields.text, player), self._names)

    def _asked(self, name: str = "") -> Asked:
        game = self._history.game
        asked = game.question_for(name) if name else game.pending
        if not isinstance(asked, Asked):
            raise Refused(f"{name + ' is not' if name else 'nobody is'} asked anything: {self._waiting()}")
        return asked

    def _waiting(self) -> str:
        pending = self._history.game.pending
        if isinstance(pending, Asked):
            return f'{pending.player.name} is asked "{pending.text}"'
        return f"{pending.player.name} is to spin" if pending else "the game is over"
