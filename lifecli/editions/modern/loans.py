"""Borrowing and repaying at will, before the turn's first spin."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.engine.money import NOTE, SETTLEMENT, borrow, check_repayment, repay, repayable
from lifecli.engine.questions import PASS, Answer, Manner, Question, Steps
from lifecli.errors import Refused
from lifecli.words import dollars, plural

MAX_LOANS = 100


class Loans(Question):
    __slots__ = ()
    kind = "loans"
    declining = "Not now"
    verbs = ("repay", "borrow")
    topic = "Loans"
    manner = Manner.ASIDE
    text = f"Borrow at {dollars(NOTE)} a loan, or repay at {dollars(SETTLEMENT)}?"
    usage = "borrow COUNT, or repay COUNT"

    def most(self, verb: str) -> int:
        room: int = MAX_LOANS - self.player.notes
        return repayable(self.player, SETTLEMENT) if verb == "repay" else max(room, 0)

    def options(self) -> list[Answer]:
        counts = {"repay": self.most("repay"), "borrow": min(self.most("borrow"), 1)}
        return [Answer(verb, numbers=(count,)) for verb, count in counts.items() if count]

    def check(self, answer: Answer) -> None:
        if answer.verb == "repay":
            check_repayment(self.player, answer.numbers[0], SETTLEMENT, "loan")
        elif not 1 <= answer.numbers[0] <= self.most("borrow"):
            raise Refused(f"borrow at least one loan, and owe at most {MAX_LOANS}")

    def sample(self, luck: int) -> Answer:
        verb = ("", "", "borrow", "repay")[luck & 3]
        if not verb or not self.most(verb):
            return PASS
        # Each further loan is half as likely: an even choice would bury the player under fifty a turn.
        count = 63 - (luck >> 2).bit_length()
        return Answer(verb, numbers=(min(count, self.most(verb)),))

    def wording(self, option: Answer) -> str:
        loans = plural(option.numbers[0], "loan")
        return f"Take {loans}" if option.verb == "borrow" else f"Repay {loans}"


def manage_loans(state: ModernState, player: ModernPlayer) -> Steps[None]:
    while (answer := (yield Loans(player))) is not PASS:
        if answer.verb == "borrow":
            borrow(state, player, answer.numbers[0])
        else:
            repay(state, player, answer.numbers[0], SETTLEMENT)
