"""Salaries, professions, paydays and notes."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.engine.board import Space
from lifecli.engine.money import check_repayment, repay, repayable, transfer
from lifecli.engine.questions import PASS, Answer, Manner, Question, Steps, ask
from lifecli.words import dollars, plural


class Repay(Question):
    """Whether to repay notes before the turn's first spin."""

    __slots__ = ("price",)
    kind = "repay"
    not_doing = "keep the notes"
    declining = "Not now"
    verbs = ("repay",)
    topic = "Notes"
    manner = Manner.ASIDE
    usage = "repay COUNT"

    def __init__(self, player: ClassicPlayer, price: int) -> None:
        super().__init__(player)
        self.price = price

    @property
    def text(self) -> str:
        return f"Repay notes at {dollars(self.price)} each?"

    @property
    def amount(self) -> int:
        return self.price

    def options(self) -> list[Answer]:
        return [Answer("repay", numbers=(repayable(self.player, self.price),))]

    def check(self, answer: Answer) -> None:
        check_repayment(self.player, answer.numbers[0], self.price, "note")

    def sample(self, luck: int) -> Answer:
        notes = luck % (repayable(self.player, self.price) + 1)
        return Answer("repay", numbers=(notes,)) if notes else PASS

    def wording(self, option: Answer) -> str:
        return f"Repay {plural(option.numbers[0], 'note')}"


def repay_notes(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    price = state.rules.loan_amount
    while repayable(player, price) and (answer := (yield from ask(Repay(player, price)))) is not PASS:
        repay(state, player, answer.numbers[0], price)


def start_work(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    """Business employs only a player with no salary; a degree lifts any lower one."""
    if player.salary < space.amount if space.role == "degree" else not player.salary:
        player.salary = space.amount
        state.tell(Told.BASE_SALARY, player, amount=space.amount)


def take_profession(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    if not player.profession:
        player.profession = space.id
        player.salary = space.amount
        state.tell(Told.PROFESSION, player, what=space.id, amount=space.amount)
    state.tell(Told.ADVANCE, player, number=space.advance)


def payday(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    if space.role == bridge.FAR_SIDE:
        bridge.cross(state, player)
    transfer(state, player, player.salary, Told.SALARY)
