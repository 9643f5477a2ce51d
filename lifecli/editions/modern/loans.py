"""Borrowing and repaying at will, before the turn's first spin."""

from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.rules import ModernRules
from lifecli.engine.money import borrow, check_repayment, repay, repayable
from lifecli.engine.questions import PASS, Answer, Manner, Question, Steps
from lifecli.errors import Refused
from lifecli.words import dollars, plural


class Loans(Question):
    """Whether to borrow or repay."""

    __slots__ = ("rules",)
    kind = "loans"
    not_doing = "neither borrow nor repay"
    declining = "Not now"
    verbs = ("repay", "borrow")
    topic = "Loans"
    manner = Manner.ASIDE
    usage = "borrow COUNT, or repay COUNT"

    def __init__(self, player: ModernPlayer, rules: ModernRules) -> None:
        self.player = player
        self.given = None
        self.rules = rules

    @property
    def text(self) -> str:
        lent, owed = self.rules.loan_amount, self.rules.loan_settlement
        return f"Borrow at {dollars(lent)} a loan, or repay at {dollars(owed)}?"

    def most(self, verb: str) -> int:
        if verb == "repay":
            return repayable(self.player, self.rules.loan_settlement)
        return max(self.rules.max_loans - self.player.notes, 0)

    @property
    def amount(self) -> int:
        return self.rules.loan_amount

    def options(self) -> list[Answer]:
        counts = {"repay": self.most("repay"), "borrow": min(self.most("borrow"), 1)}
        return [Answer(verb, numbers=(count,)) for verb, count in counts.items() if count]

    def check(self, answer: Answer) -> None:
        if answer.verb == "repay":
            check_repayment(self.player, answer.numbers[0], self.rules.loan_settlement, "loan")
        elif not 1 <= answer.numbers[0] <= self.most("borrow"):
            raise Refused(f"borrow at least one loan, and owe at most {self.rules.max_loans}")

    def sample(self, luck: int) -> Answer:
        verb = ("", "", "borrow", "repay")[luck & 3]
        if not verb or not (most := self.most(verb)):
            return PASS
        # Each further loan is half as likely: an even choice would bury the player under fifty a turn.
        count = 63 - (luck >> 2).bit_length()
        return Answer(verb, "", "", (), (min(count, most),))

    def wording(self, option: Answer) -> str:
        loans = plural(option.numbers[0], "loan")
        return f"Take {loans}" if option.verb == "borrow" else f"Repay {loans}"


def manage_loans(state: ModernState, player: ModernPlayer) -> Steps[None]:
    rules = state.edition.rules
    # Every turn asks this, so it does without `ask` and its generator.
    while (answer := (yield Loans(player, rules))) is not PASS:
        assert isinstance(answer, Answer)
        if answer.verb == "borrow":
            borrow(state, player, answer.numbers[0])
        else:
            repay(state, player, answer.numbers[0], rules.loan_settlement)
