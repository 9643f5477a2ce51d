"""Revenge: money from an opponent, or some spaces back."""

from lifecli.editions.classic.backward import send_back
from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.verbs import NO_REVENGE, WAYS, revenge_on
from lifecli.engine.board import Space
from lifecli.engine.money import transfer
from lifecli.engine.questions import Answer, Question, Steps, ask
from lifecli.words import dollars, plural


class Revenge(Question):
    """Which opponent suffers, and how."""

    __slots__ = ("amount", "back", "targets")
    amount: int
    kind = "revenge"
    not_doing = "take no revenge"
    verbs = ("revenge",)
    topic = "Revenge"
    required = True
    binding = True
    text = "Revenge! On whom, and how?"

    def __init__(self, player: ClassicPlayer, targets: list[ClassicPlayer], amount: int, back: int) -> None:
        super().__init__(player)
        self.targets = targets
        self.amount = amount
        self.back = back

    def options(self) -> list[Answer]:
        return [*(revenge_on(target.name, way) for target in self.targets for way in WAYS), NO_REVENGE]

    def facts(self, option: Answer) -> list[str]:
        if option.word != "collect":
            return [f"back {plural(self.back, 'space')}" if option.target else "let it go"]
        cash = next(target.cash for target in self.targets if target.name == option.target)
        if cash < self.amount:
            return [f"has only {dollars(cash)}, so pays nothing and goes back {plural(self.back, 'space')}"]
        return [f"take {dollars(self.amount)} of {dollars(cash)}"]

    def wording(self, option: Answer) -> str:
        if option.word == "collect":
            return f"Collect from {option.target}"
        return f"Send {option.target} back" if option.target else "No revenge"


def take_revenge(state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
    targets = [other for other in state.opponents(player) if not other.finished]
    if not targets:
        state.tell(Told.REVENGE_NOBODY, player)
        return
    answer = yield from ask(Revenge(player, targets, space.amount, state.rules.revenge_back))
    if answer == NO_REVENGE:
        state.tell(Told.REVENGE_WAIVED, player)
        return
    target = state.player(answer.target)
    if answer.word == "collect" and target.cash >= space.amount:
        transfer(state, player, space.amount, Told.REVENGE, target)
        return
    state.tell(Told.REVENGE_SHORT if answer.word == "collect" else Told.REVENGE_BACK, player, target)
    send_back(state, target, state.rules.revenge_back)
