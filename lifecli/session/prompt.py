"""What a session tells a screen, as data: notices, and a prompt with its actions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from lifecli.engine.board import Space
from lifecli.session.ahead import Outlook

CHOICE, YES, NO = "choice", "yes", "no"
"""The ids of the actions that a menu numbers."""
ANSWER = "answer"
"""The id of a whole line that would be taken. It is completed, and listed for programs, but not drawn."""
PICK = "pick"
"""The id of a stake or a number of the wheel. It is drawn as a button, with no number of a menu."""
HAND = "hand"
ENTER, SPACE, ESCAPE, ANY_KEY = "Enter", "Space", "Esc", "any key"


class Notice(NamedTuple):
    """Something that the session says, and the rules do not. `ui/console/notices.py` has its words."""

    id: str
    fields: Mapping[str, object] = {}


class Stop(Enum):
    """The reasons for which a screen waits."""

    QUESTION = auto()
    """One player is asked a question of the rules."""
    SPIN = auto()
    """The wheel is due, and the asides still open lapse when it turns."""
    ROUND = auto()
    """At one keyboard: everyone's wagers share a prompt, and Enter closes it."""
    WINDOW = auto()
    """At one keyboard: several people may play a card, and Enter passes for them all."""
    CONTINUE = auto()
    """Between turns, until somebody presses Enter."""
    PLAYING = auto()
    """Between turns, for a moment: a computer is about to play."""
    LAST_TURNS = auto()
    """Only computers have turns left, and the people may skip to the count."""
    CONSENT = auto()
    """Somebody would like to undo, or to make a fix."""
    FORM = auto()
    """On one screen: a wager is being put together, a part at a time."""
    LOOKING = auto()
    """On one screen: a player is looking at a hand, and is asked nothing about it."""
    WAITING = auto()
    """On a screen of one's own: it is up to somebody else, though an aside may be open."""
    MENU = auto()
    """On one screen: a menu is open, in place of the game's own prompt."""
    OVER = auto()
    """The game is finished."""


class Action(NamedTuple):
    """One thing that can be done at a prompt. Its number, key or button does the same as its command."""

    command: str
    label: str = ""
    """Its words in a menu or on a button. Without any, it can only be typed."""
    facts: tuple[str, ...] = ()
    """What a player needs to know to weigh it."""
    id: str = CHOICE
    key: str = ""
    hint: str = ""
    """Its words among the keys beside the prompt; empty if it is not named there."""
    opens: "Menu | None" = None
    """A further choice, which this action only leads to."""
    repeats: bool = False
    """Whether the arrow keys' mark stays on it, so that Enter can do it again."""
    row: int = 0
    """Picks of one row are drawn together."""


class Menu(NamedTuple):
    """A choice that one screen makes by itself. Each action's command is whole."""

    text: str
    actions: Sequence[Action]
    typed: str = ""
    """A command that takes whatever else is typed here, such as a name or an amount."""
    parent: "Menu | None" = None
    """The menu that led here, to which Escape goes back."""

    def opened_from(self, last: "Menu | None") -> "Menu":
        """This menu as a step on from `last`. If it was passed on the way there, it takes its old place."""
        earlier = last
        while earlier and earlier.text != self.text:
            earlier = earlier.parent
        return self._replace(parent=earlier.parent if earlier else last)


def on_enter(command: str, words: str) -> Action:
    """The action that an empty line stands for."""
    return Action(command, words[0].upper() + words[1:], id=command, key=ENTER, hint=f"{ENTER}: {words}")


GO_BACK = Action("cancel", "Back", id="cancel", key=ESCAPE, hint="cancel: go back")
"""The way out of a form or a menu."""


def answers(*commands: str) -> list[Action]:
    return [Action(command, id=ANSWER) for command in commands]


class Road(NamedTuple):
    """One road of a fork."""

    spaces: list[Space]
    outlook: Outlook


@dataclass(frozen=True)
class Prompt:
    """What one screen is asked. No hand affects it, unless only that hand's owner sees the screen."""

    stop: Stop
    kind: str
    """The kind of the rules' question, or else a word for the stop, such as "spin" or "continue"."""
    text: str = ""
    """The question; empty where the keys say it all."""
    actions: list[Action] = field(default_factory=list)
    advice: str = ""
    """What else to know here, such as the limits of a stake, or who is awaited."""
    names: tuple[str, ...] = ()
    """Who is asked. A line that names no speaker is the first one's."""
    private: bool = False
    """Whether what may be answered depends on a secret."""
    notes: tuple[Notice, ...] = ()
    """The wagers that are open on the coming spin."""
    topics: tuple[str, ...] = ()
    """What a tip could explain here, most pressing first."""
    ahead: Mapping[int, list[Outlook]] = field(default_factory=dict)
    """Before a movement spin, what each number would do."""
    roads: Mapping[str, Road] = field(default_factory=dict)
    """At a fork, the road of each choice."""
    stake: int = 0
    """At a chance to play a card, what the card would win or save."""
    delay: float = 0.0
    """At Stop.PLAYING, the seconds that it takes to read the last turn."""

    @property
    def choices(self) -> list[Action]:
        """The numbered menu."""
        return [action for action in self.actions if action.id in (CHOICE, YES, NO)]

    @property
    def picks(self) -> list[Action]:
        return [action for action in self.actions if action.id == PICK]

    @property
    def buttons(self) -> list[Action]:
        """Whatever else has a label. Enter's action is first, then any wager, and Cards is last."""
        listed = [*self.choices, *self.picks]
        drawn = {action.command for action in listed}
        rest = (action for action in self.actions if action.label and action.command not in drawn)
        return sorted(rest, key=lambda action: (action.key != ENTER, action.id == HAND, bool(action.opens)))

    @property
    def yes_or_no(self) -> bool:
        return any(action.id == YES for action in self.actions)

    @property
    def answers(self) -> list[str]:
        """Whole lines that would be taken. Where there are very many, as with a bet, one is an example."""
        return [action.command for action in self.actions if action.id == ANSWER]

    def command_on(self, *keys: str) -> str:
        """What one of these keys does on an empty line; empty if it does nothing."""
        return next((action.command for action in self.actions if action.key in keys), "")

    @property
    def default(self) -> str:
        """The command that an empty line stands for; empty where the choice matters."""
        return self.command_on(ENTER, ANY_KEY)

    def hints(self, choose_by: str = "") -> list[str]:
        """What can be done here, most needed first.

        `choose_by` is another way to pick from the menu. A screen that has one draws buttons too, and
        what they say is not said again.
        """
        keyed = [action.hint for key in (ENTER, SPACE) for action in self.actions if action.key == key]
        drawn = [each for each in self.actions if choose_by and (each.label or each.id == HAND)]
        unsaid = [each for each in self.actions if each not in drawn or each.key == ANY_KEY]
        others = [action.hint for action in unsaid if action.key not in (ENTER, SPACE)]
        count = len(self.choices)
        menu = "yes or no" if self.yes_or_no else f"choose 1-{count}{choose_by}" if count > 1 else ""
        menu = menu or (f"pick with a click{choose_by}" if self.picks and choose_by else "")
        return [hint for hint in (*keyed, menu, self.advice, *others) if hint]

    @property
    def name(self) -> str:
        return self.names[0] if self.names else ""

    @property
    def title(self) -> str:
        """Whose prompt this is, for the line that is typed on."""
        return ", ".join(self.names) if self.stop is Stop.WINDOW else self.name

    @property
    def needed(self) -> bool:
        """Whether the game cannot go on without this screen."""
        return self.stop not in (Stop.WAITING, Stop.PLAYING, Stop.MENU, Stop.OVER)
