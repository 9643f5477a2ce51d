"""Salaries, professions, paydays and notes."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.engine.board import Space
from lifecli.engine.money import NOTE, check_repayment, pay, repay, repayable, transfer
from lifecli.engine.questions import PASS, Answer, Manner, Question, Steps
from lifecli.words import dollars, plural


class Repay(Question):
    __slots__ = ()
    kind = "repay"
    declining = "Not now"
    verbs = ("repay",)
    topic = "Notes"
    manner = Manner.ASIDE
    text = f"Repay notes at {dollars(NOTE)} each?"
    usage = "repay COUNT"

    def options(self) -> list[Answer]:
        return [Answer("repay", numbers=(repayable(self.player, NOTE),))]

    def check(self, answer: Answer) -> None:
        check_repayment(self.player, answer.numbers[0], NOTE, "note")

    def sample(self, luck: int) -> Answer:
        notes = luck % (repayable(self.player, NOTE) + 1)
        return Answer("repay", numbers=(notes,)) if notes else PASS

    def wording(self, option: Answer) -> str:
        return f"Repay {plural(option.numbers[0], 'note')}"


def repay_notes(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    while repayable(player, NOTE) and (answer := (yield Repay(player))) is not PASS:
        repay(state, player, answer.numbers[0], NOTE)


def start_work(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    """Business employs only a player with no salary; a degree lifts any lower one."""
    if player.salary < space.amount if space.id == "degree" else not player.salary:
        player.salary = space.amount
        state.tell("base-salary", player, amount=space.amount)


def take_profession(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    if not player.profession:
        player.profession = space.id
        player.salary = space.amount
        state.tell("profession", player, what=space.id, amount=space.amount)
    state.tell("advance", player, number=space.advance)


def payday(state: ClassicState, player: ClassicPlayer, space: Space) -> None:
    if space.id == bridge.FAR_SIDE:
        bridge.cross(state, player)
    transfer(state, player, player.salary, "salary")
    if space.kind == "payday_interest":
        pay(state, player, space.amount * player.notes, "interest", number=player.notes)
