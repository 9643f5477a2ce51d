"""What every part of a console shares: the table, who is queries, and at what size."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.state import View
from lifecli.saves.autosave import Autosave
from lifecli.session.prompts import Prompt, own_prompt, shared_prompt
from lifecli.session.session import Session
from lifecli.ui.render.story import Narrator
from lifecli.ui.render.text import Line


@dataclass
class Context:
    table: Session
    viewer: str = ""
    """Whose own screen this is. Empty for the shared keyboard, and for a host who only watches."""
    autosave: Autosave | None = None
    """Only a screen on the game's own machine has one, and with it the host's powers."""
    plain: bool = False
    """Words instead of drawings."""
    hides: bool = False
    """Whether a shared screen can hide a hand again."""
    size: Callable[[], tuple[int, int]] = field(default=lambda: (80, 24))
    """Columns and rows."""
    invites: list[Line] = field(default_factory=list)
    """On a host's screen: how the guests get in."""

    @property
    def edition(self) -> Edition[Any]:
        return self.table.match.edition

    @property
    def names(self) -> list[str]:
        return list(self.table.seats)

    @property
    def width(self) -> int:
        return self.size()[0]

    @property
    def narrator(self) -> Narrator:
        return Narrator(self.edition, self.width, self.plain)

    @property
    def prompt(self) -> Prompt:
        return own_prompt(self.table, self.viewer) if self.table.online else shared_prompt(self.table)

    def view(self, name: str = "") -> View[Any]:
        return self.table.match.state.view(name)


class Reply(NamedTuple):
    """What one line typed at a console gets back, apart from the game's own news."""

    lines: list[Line] = []
    owner: str = ""
    """If set, the lines are this player's secret: a shared screen puts them behind the handoff."""
    refused: bool = False
    leave: bool = False
