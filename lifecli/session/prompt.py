"""A prompt as data. Every kind of screen draws this, and none looks any further into the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lifecli.engine.board import Space
from lifecli.session.ahead import Outlook
from lifecli.session.awaited import Stop


class Choice(NamedTuple):
    """One line of a menu. Typing its number does the same as typing its command."""

    command: str
    label: str
    facts: tuple[str, ...] = ()
    """What a player needs to know to weigh it."""


class Road(NamedTuple):
    """One road of a fork."""

    spaces: list[Space]
    outlook: Outlook


@dataclass(frozen=True)
class Prompt:
    """What one screen is asked. No hand affects it, unless the screen is that player's own."""

    stop: Stop
    kind: str
    """The kind of the rules' question, or else a word for the stop, such as "spin" or "continue"."""
    names: tuple[str, ...] = ()
    """Who is asked. A line that names no speaker is the first one's."""
    text: str = ""
    """The question; empty where the keys say it all."""
    choices: tuple[Choice, ...] = ()
    default: str = ""
    """The command that an empty line stands for; empty where the choice matters."""
    keys: tuple[str, ...] = ()
    """What can be done here, most needed first. The first says what Enter does, if it does anything."""
    answers: tuple[str, ...] = ()
    """Whole lines that would be taken. Where there are very many, as with a bet, one is an example."""
    private: bool = False
    """Whether what may be answered depends on a secret."""
    offers_hand: bool = False
    """Whether Space shows the first player's hand, behind the handoff."""
    notes: tuple[str, ...] = ()
    """The wagers that are open on the coming spin."""
    topics: tuple[str, ...] = ()
    """What a tip could explain here, most pressing first."""
    ahead: Mapping[int, list[Outlook]] = field(default_factory=dict)
    """Before a movement spin, what each number would do."""
    roads: Mapping[str, Road] = field(default_factory=dict)
    """At a fork, the road of each choice."""
    delay: float = 0.0
    """At Stop.PLAYING, the seconds that it takes to read the last turn."""

    @property
    def name(self) -> str:
        return self.names[0] if self.names else ""

    @property
    def title(self) -> str:
        """Whose prompt this is, for the line that is typed on."""
        return (", ".join(self.names) if self.stop is Stop.WINDOW else self.name) or "Host"

    @property
    def needed(self) -> bool:
        """Whether the game cannot go on without this screen."""
        return self.stop not in (Stop.WAITING, Stop.PLAYING, Stop.OVER)
