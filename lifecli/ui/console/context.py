"""What every part of a console shares: the session, this screen's viewpoint, and how it shows things."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.saves.autosave import Autosave
from lifecli.session.session import Session
from lifecli.session.viewpoint import Viewpoint
from lifecli.ui.console.preferences import Preferences
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import Line


@dataclass
class Context:
    """One screen's settings, and its way into the session."""

    session: Session
    seat: str = ""
    """Whose own screen this is. Empty for the shared keyboard, and for a host who only watches."""
    autosave: Autosave | None = None
    """Only a screen on the game's own machine has one, and with it the host's powers."""
    plain: bool = False
    """Words instead of drawings."""
    can_hide: bool = False
    """Whether the screen can show a hand and hide it again."""
    size: Callable[[], tuple[int, int]] = field(default=lambda: (80, 24))
    """Columns and rows."""
    invites: list[Line] = field(default_factory=list)
    """On a host's screen: how the guests get in."""
    preferences: Preferences | None = None
    """On a screen of one's own: the settings that its owner can change."""
    rich: bool = False
    """Whether the screen has the colours and glyphs for painted backgrounds."""
    shows_players: bool = False
    """Whether the screen keeps every player's position in view."""
    shows_menus: bool = True
    """Whether a hand comes with its numbered menu. For a program it does not."""
    working: Callable[[str], None] = lambda text: None
    """Shows a line at once, before a command that takes a while."""
    show_late: "Callable[[Reply, str], None] | None" = None
    """Shows a command's reply that comes later, if the story is no place for it. It is given the command."""

    def __post_init__(self) -> None:
        self.viewpoint = Viewpoint(self.session, self.seat, self.can_hide, hosts=bool(self.autosave))

    @property
    def edition(self) -> Edition[Any]:
        return self.session.match.edition

    @property
    def names(self) -> list[str]:
        return list(self.session.seats)

    @property
    def width(self) -> int:
        return self.size()[0]

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.edition, self.width, self.plain)


class Reply(NamedTuple):
    """What one line typed at a console gets back, apart from the game's own news."""

    lines: list[Line] = []
    owner: str = ""
    """If set, the lines are this player's secret, and go behind the handoff."""
    refused: str = ""
    """Why the line was not taken; empty if it was."""
    leave: bool = False
    board: bool = False
    """Whether the lines draw the board, so that a screen with a picture of its own can show that."""
