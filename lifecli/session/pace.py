"""The three paces, which say how often a game stops for the people in it."""

from dataclasses import dataclass, field

from lifecli.engine.questions import Answer

SCRIPT, BOOK, FLOW = "script", "book", "flow"
PACES = {
    BOOK: "every turn ends on Continue, as the rule book asks",
    FLOW: "the game stops only for spins and choices, and any key pauses the computers",
    SCRIPT: "every question is put to everybody in a fixed order, for piped answers",
}
RUN, WATCH = "run", "watch"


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

    def choose(self, name: str) -> None:
        self.name = self.chosen = name
        self.paused = self.paused and name != FLOW

    def set_fast(self, fast: bool) -> None:
        self.fast = fast
        self.paused = self.paused and not fast

    @property
    def scripted(self) -> bool:
        return self.name == SCRIPT

    @property
    def pauses(self) -> bool:
        """Whether turns end on Continue."""
        return not self.fast and self.name != FLOW
