"""What the rules ask for: a player's answer, or a spin of the wheel."""

from abc import abstractmethod
from collections.abc import Collection, Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Event
from lifecli.engine.state import P, Player, State, View
from lifecli.errors import Refused
from lifecli.words import listed

T = TypeVar("T")


class Answer(NamedTuple):
    """A command, understood. `str` gives it back as a player would type it."""

    verb: str
    word: str = ""
    target: str = ""
    amounts: tuple[int, ...] = ()
    numbers: tuple[int, ...] = ()

    def __str__(self) -> str:
        parts: list[object]
        if len(self.amounts) > 1:
            parts = [" and ".join(f"{a} on {n}" for a, n in zip(self.amounts, self.numbers, strict=True))]
        elif self.amounts and self.numbers:
            parts = [*self.amounts, "on", *self.numbers]
        else:
            parts = [self.word, self.target, *self.amounts, *self.numbers]
        return " ".join(str(part) for part in [self.verb, *parts] if part != "")


PASS = Answer("pass")


class Manner(Enum):
    """How a table puts a question to people."""

    CHOICE = auto()
    """It matters, so it has no default."""
    CARD = auto()
    """A chance to play a card; Enter passes."""
    ASIDE = auto()
    """Open at the spin prompt, and lapses when the wheel is spun."""
    ROUND = auto()
    """Everyone's wager on one spin; the table always stops for it."""
    SECRET = auto()
    """Even its answers are private."""

    @property
    def private(self) -> bool:
        """Whether the legal answers depend on a secret."""
        return self in (Manner.CARD, Manner.ROUND, Manner.SECRET)


class Picks(NamedTuple):
    """The numbers, and any stakes, that a person picks to make an answer. An option only gives examples."""

    verb: str
    counts: tuple[int, ...]
    """How many different numbers of the wheel may be named."""
    stakes: range = range(0)
    """Every total that may be staked; empty where no amount is named."""
    stake_each: bool = False
    """Whether each number takes a stake of its own. Otherwise one stake covers them all."""
    pays: int = 0
    """How many times its stake a hit wins."""

    def answer(self, numbers: Sequence[int], stakes: Sequence[int] = ()) -> Answer:
        return Answer(self.verb, amounts=tuple(stakes), numbers=tuple(numbers))


class Question:
    """A question owns its answers. A hand affects only `check`, `legal`, `best` and `sample`.

    It is no ABC, because `isinstance` is slow on those. The type checker enforces its abstract methods.
    """

    __slots__ = ("given", "player")

    kind: str
    """Its name for programs, such as "road". It never changes."""
    verbs: tuple[str, ...]
    topic: str
    """The section of the rules that explains it."""
    manner = Manner.CHOICE
    required = False
    declining = "No"
    """The label of passing."""
    doing = ""
    not_doing = ""
    """An answer, and declining, as a review puts them after "to", where the label would not read well.

    They may name the `label`, that in `lower` case, the `wager`, the `target`, the `amount` and the `topic`.
    """
    usage = ""
    """Describes the answers, where `options` gives only examples."""
    reveals = False
    """Whether asking it shows cards that were face down."""
    deck = ""
    """The deck on top of which the `shown` cards lie, if it reveals any."""
    by_space = False
    """Whether `simulate` lists its answers for each space. Otherwise it lists them under the `topic`."""
    binding = False
    """Whether an answer stands unless the whole table lets it be taken back."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.given: Answer | None = None

    @property
    @abstractmethod
    def text(self) -> str:
        """The question in a few words."""

    @property
    def amount(self) -> int:
        """The dollars that it is about, such as a price or a claim; 0 if there is no one sum."""
        return 0

    @property
    def opponent(self) -> str:
        """The other player that it concerns; empty if there is none, or the answer picks one."""
        return ""

    @abstractmethod
    def options(self) -> list[Answer]:
        """The menu, without declining."""

    @property
    def shown(self) -> Collection[object]:
        """The cards that it reveals to its player."""
        return ()

    def label(self, answer: Answer) -> str:
        """An option, a legal answer or a pass in English, for a menu. It leaves out what `picks` asks for."""
        return self.declining if answer == PASS else self.wording(answer)

    @abstractmethod
    def wording(self, option: Answer) -> str:
        """The label of an answer that is not a pass."""

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        """What the player must still pick for an option, if anything. The hand counts only if `private`."""
        return None

    def possible(self, view: View[Any], events: Iterable[Event]) -> bool:
        """False if everybody can tell, from the view and the game's events, that the player must pass."""
        return True

    def facts(self, option: Answer) -> list[str]:
        """What a player needs to know to weigh an option."""
        return []

    def effect(self, card: str) -> str:
        """What a card would do if it were played in answer; empty if it cannot be."""
        return ""

    def fits(self, answer: Answer) -> bool:
        """Whether a command is meant for this question, be it legal or not."""
        return answer.verb in self.verbs

    def check(self, answer: Answer) -> None:
        """Raise Refused unless a command that fits is legal."""
        if answer not in self.options():
            raise Refused(f"choose {listed(self.options(), 'or')}")

    def legal(self) -> list[Answer]:
        """The legal answers, without declining; examples of them if there is a `usage`."""
        return self.options()

    def implied(self) -> Answer | None:
        """What a scenario means by saying nothing: a pass, or else the only answer, if there is just one."""
        answers = self.legal() if self.required else [PASS]
        return answers[0] if len(answers) == 1 else None

    def best(self) -> Answer | None:
        """The answer that is simply better than every other, if there is one."""
        return None

    def sample(self, luck: int) -> Answer:
        """A legal answer chosen by `luck`, a 64-bit number."""
        answers = self.legal() if self.required else [*self.legal(), PASS]
        return answers[luck % len(answers)]

    def wagers(self, answer: Answer) -> bool:
        """Whether an answer stakes money on the next spin."""
        return False


class QuestionFor(Question, Generic[P]):
    """A question that needs to know more of its player than every edition's have."""

    __slots__ = ()
    player: P


@dataclass(slots=True)
class Spin:
    """A spin that the rules wait for."""

    player: Player
    purpose: str
    """Such as "move" or "gifts"."""
    by_hand: bool = True
    """False where the player has just asked for it, or nothing can come before it: a table need not stop."""


MOVE = "move"

Steps = Generator[Question | Spin, Answer | int | None, T]
"""A rule. It waits for the table through `ask`, `ask_together` and `spin`."""


def ask(question: Question) -> Steps[Answer]:
    answer = yield question
    assert isinstance(answer, Answer)
    return answer


def spin(player: Player, purpose: str, by_hand: bool = True) -> Steps[int]:
    number = yield Spin(player, purpose, by_hand)
    assert isinstance(number, int)
    return number


def ask_together(state: State[P], questions: Sequence[Question]) -> Steps[list[tuple[P, Answer]]]:
    """A window: answers may come in any order. Returns those who did not pass, in the rules' order."""
    state.window = questions
    takers: list[Any] = []
    for question in questions:
        answer = yield question
        if answer is not PASS:
            takers.append((question.player, answer))
    state.window = ()
    return takers


def check_numbers(numbers: Sequence[int]) -> None:
    if any(number not in WHEEL for number in numbers):
        raise Refused("the wheel's numbers are 1 to 10")
    if len(set(numbers)) < len(numbers):
        raise Refused("the numbers must differ")


def sample_numbers(count: int, luck: int) -> tuple[int, ...]:
    """Different numbers of the wheel."""
    left = list(WHEEL)
    numbers = []
    for _ in range(count):
        luck, index = divmod(luck, len(left))
        numbers.append(left.pop(index))
    return tuple(numbers)
