"""Revenge: money from an opponent, or ten spaces back."""

from lifecli.editions.classic.backward import send_back
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.engine.board import Space
from lifecli.engine.money import transfer
from lifecli.engine.questions import Answer, Question, Steps
from lifecli.words import dollars

SPACES_BACK = 10


class Revenge(Question):
    __slots__ = ("amount", "targets")
    kind = "revenge"
    verbs = ("revenge",)
    topic = "Revenge"
    required = True
    binding = True
    text = "Revenge! On whom, and how?"

    def __init__(self, player: ClassicPlayer, targets: list[ClassicPlayer], amount: int) -> None:
        super().__init__(player)
        self.targets = targets
        self.amount = amount

    def options(self) -> list[Answer]:
        ways = [Answer("revenge", way, target.name) for target in self.targets for way in ("collect", "back")]
        return [*ways, Answer("revenge", "none")]

    def facts(self, option: Answer) -> list[str]:
        if option.word != "collect":
            return [f"back {SPACES_BACK} spaces" if option.target else "let it go"]
        cash = next(target.cash for target in self.targets if target.name == option.target)
        if cash < self.amount:
            return [f"has only {dollars(cash)}, so goes back instead"]
        return [f"take {dollars(self.amount)} of {dollars(cash)}"]

    def wording(self, option: Answer) -> str:
        if option.word == "collect":
            return f"Collect from {option.target}"
        return f"Send {option.target} back" if option.target else "No revenge"


def take_revenge(state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
    targets = [other for other in state.opponents(player) if not other.finished]
    if not targets:
        state.tell("revenge-nobody", player)
        return
    answer = yield Revenge(player, targets, space.amount)
    if answer.word == "none":
        state.tell("revenge-waived", player)
        return
    target = state.player(answer.target)
    if answer.word == "collect" and target.cash >= space.amount:
        transfer(state, player, space.amount, "revenge", target)
        return
    state.tell("revenge-short" if answer.word == "collect" else "revenge-back", player, target)
    send_back(state, target, SPACES_BACK)
