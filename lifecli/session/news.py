"""What a session has yet to tell each screen."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from lifecli.engine.events import Event


class Notice(NamedTuple):
    """Something that the session says, and the rules do not."""

    text: str
    style: str = "notice"


@dataclass(eq=False)
class Inbox:
    """The events and notices that one screen has yet to show. It only gets what that screen may know."""

    seat: str = ""
    """Whose own screen it is; empty for a shared keyboard, and for a host who only watches."""
    news: list[Event | Notice] = field(default_factory=list)
    wake: Callable[[], None] = lambda: None
    """Called whenever the game has changed."""
    keeps_time: bool = False
    """Whether the screen can wait between the turns of computers."""
