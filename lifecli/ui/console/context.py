"""What every command is given, and what it gives back."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.saves.autosave import Autosave
from lifecli.session.prompt import Menu
from lifecli.session.session import Session
from lifecli.session.viewpoint import Role, Viewpoint
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line


class Exit(Enum):
    """Why a screen ends."""

    LEAVE = auto()
    REMATCH = auto()
    SWITCH = auto()
    """From the table to line mode, or back."""


class Job(NamedTuple):
    """Work that takes seconds. A host has another process do it, so that the other screens go on."""

    key: Hashable
    """In one game, jobs with the same key have the same result."""
    compute: Callable[..., Any]
    """It must pickle, and so must its result."""
    reply: Callable[[Any], "Reply"]
    """Puts the result into words for one screen."""
    progress: Callable[[int], None] | None = None
    """Given to `compute`, where that runs in the screen's own process."""


class Reply(NamedTuple):
    """What one line typed at a console gets back, apart from the game's own news."""

    lines: list[Line] = []
    owner: str = ""
    """If set, this player's hand is to be shown behind the handoff, and the lines with it."""
    refused: str = ""
    """Why the line was not taken; empty if it was."""
    exit: Exit | None = None
    board: bool = False
    """Whether the lines draw the board, so that a screen with a picture of its own can show that."""
    from_end: bool = False
    """Whether the last lines matter most, so that a pager opens at them."""
    job: Job | None = None
    """If set, the lines only ask for patience, and the job gives the real reply."""
    menu: Menu | None = None
    """A choice that takes the prompt's place until something is entered."""


@dataclass
class Context:
    """One screen's settings, and its way into the session."""

    session: Session
    output: Output
    role: Role = Role.KEYBOARD
    seats: tuple[str, ...] = ()
    """Those that a host or a guest plays."""
    autosave: Autosave | None = None
    """Only a screen on the game's own machine has one."""
    preferences: Preferences = field(default_factory=Preferences)
    invites: list[Line] = field(default_factory=list)
    """On a host's screen: how the guests get in."""
    show_now: Callable[[Reply, str], None] = lambda reply, command: None
    """Shows a reply that is not the last word of its command: one before a long wait, or after it."""

    def __post_init__(self) -> None:
        self.viewpoint = Viewpoint(self.session, self.role, self.seats, can_hide=not self.plain)

    @property
    def edition(self) -> Edition[Any]:
        return self.session.match.edition

    @property
    def names(self) -> list[str]:
        return list(self.session.seats)

    @property
    def width(self) -> int:
        return self.output.width

    @property
    def plain(self) -> bool:
        """Words instead of drawings. Such a screen cannot hide what it has shown."""
        return self.output.plain

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.edition, self.width, self.plain, self.session.seats)
