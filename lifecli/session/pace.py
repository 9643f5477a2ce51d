"""The three paces, which say how often a game stops for the people in it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from lifecli.engine.questions import Answer

SCRIPT, BOOK, FLOW = "script", "book", "flow"
RUN, WATCH = "run", "watch"


class PaceSettings(NamedTuple):
    """All that one pace means. Code reads these, and never asks which pace it is."""

    summary: str
    continues: bool = True
    """Whether every turn ends on Continue. If not, computers play on at reading speed."""
    stops_at_later_spins: bool = False
    """Whether a computer's turn waits for bets at each spin after its first."""
    asks_everything: bool = False
    """Whether every question is put to one person after another, even if only one answer is possible."""
    queues_wagers: bool = True
    """Whether a wager is put together in a form, and can be changed until the spin."""
    sums_up: bool = True
    """Whether people are told what the other turns did to them, and how their series stands."""
    passes_small: bool = False
    """Whether a new game at a terminal begins with small card windows passed unasked."""
    suggests: str = ""
    """A quicker pace, which the first Continue prompts mention."""


PACES = {
    BOOK: PaceSettings(
        "every turn ends on Continue, as the rule book asks", stops_at_later_spins=True, suggests=FLOW
    ),
    FLOW: PaceSettings(
        "the game stops only for spins and choices, and any key pauses the computers",
        continues=False,
        passes_small=True,
    ),
    SCRIPT: PaceSettings(
        "every question is put to everybody in a fixed order, for piped answers",
        asks_everything=True,
        queues_wagers=False,
        sums_up=False,
    ),
}


@dataclass
class Pace:
    """How a session stops between the rules' own questions. It is saved with the game."""

    fast: bool = False
    """Whether Continue and every delay are dropped."""
    paused: bool = False
    """Whether the game is at the Continue prompt."""
    waiters: list[str] = field(default_factory=list)
    """Those who typed `wait`."""
    wagers: dict[str, Answer] = field(default_factory=dict)
    """People's wagers on the coming spin. The rules get them only at that spin, so they can be changed."""
    held: bool = False
    """Whether undo has come back to a spin, which must not go off by itself."""
    name: str = SCRIPT
    """The pace in force."""
    chosen: str = ""
    """The pace that somebody asked for. It is the one saved, since a pipe runs at `script` unasked."""
    last_turns: str = ""
    """RUN or WATCH, once the people have no turns left and have said how the game is to end."""
    released: bool = False
    """Whether the coming turn of a computer has had its time on screen, and may begin."""

    @property
    def settings(self) -> PaceSettings:
        return PACES[self.name]

    @property
    def pauses(self) -> bool:
        """Whether turns end on Continue."""
        return self.settings.continues and not self.fast

    def choose(self, name: str) -> None:
        self.name = self.chosen = name
        self.paused = self.paused and self.settings.continues

    def set_fast(self, fast: bool) -> None:
        self.fast = fast
        self.paused = self.paused and not fast
