"""Careers, salary cards, raises and taxes."""

from lifecli.editions.modern.pieces import CAREERS, ModernPlayer, ModernState
from lifecli.engine.labels import title_of
from lifecli.engine.money import transfer
from lifecli.engine.questions import Answer, Question, Steps
from lifecli.engine.state import Card
from lifecli.words import dollars, listed

DRAWN = 3


class PickCareer(Question):
    __slots__ = ("drawn", "salary_follows")
    kind = "career"
    verbs = ("career",)
    topic = "Careers"
    required = True
    reveals = True
    text = "Which career?"

    def __init__(self, player: ModernPlayer, drawn: list[str], salary_follows: bool) -> None:
        super().__init__(player)
        self.drawn = drawn
        self.salary_follows = salary_follows

    def options(self) -> list[Answer]:
        return [Answer("career", career) for career in self.drawn]

    def facts(self, option: Answer) -> list[str]:
        career = CAREERS[option.word]
        return [
            "pay: by salary card" if self.salary_follows else f"pays {dollars(career.salary)}",
            f"at most {dollars(career.max_salary)}" if career.max_salary else "no maximum",
            f"taxes {dollars(career.taxes)}",
        ]

    def wording(self, option: Answer) -> str:
        return title_of(option.word)


class PickSalary(Question):
    __slots__ = ("career", "drawn")
    kind = "salary"
    verbs = ("salary",)
    topic = "Careers"
    required = True
    reveals = True
    text = "Which salary card?"

    def __init__(self, player: ModernPlayer, drawn: list[int], career: str) -> None:
        super().__init__(player)
        self.drawn = drawn
        self.career = career

    def options(self) -> list[Answer]:
        return [Answer("salary", amounts=(salary,)) for salary in self.drawn]

    def facts(self, option: Answer) -> list[str]:
        pay = CAREERS[self.career].capped(option.amounts[0])
        return [f"pays {dollars(pay)}", *(["the career's maximum"] if pay < option.amounts[0] else [])]

    def wording(self, option: Answer) -> str:
        return dollars(option.amounts[0])


class ChangeCareer(Question):
    __slots__ = ("amount", "may_retrain")
    kind = "school"
    verbs = ("retrain", "raise")
    topic = "School"
    required = True
    text = "Retrain, or take a raise?"

    def __init__(self, player: ModernPlayer, amount: int, may_retrain: bool) -> None:
        super().__init__(player)
        self.amount = amount
        self.may_retrain = may_retrain

    def options(self) -> list[Answer]:
        return [Answer("retrain"), Answer("raise")] if self.may_retrain else [Answer("raise")]

    def facts(self, option: Answer) -> list[str]:
        if option.verb == "retrain":
            return ["a new college career", "raises are lost"]
        return [f"from {dollars(self.player.salary)}", f"to {dollars(raised(self.player, self.amount))}"]

    def wording(self, option: Answer) -> str:
        return "Retrain" if option.verb == "retrain" else "Take the raise"


def raised(player: ModernPlayer, amount: int) -> int:
    salary = player.salary + amount
    return CAREERS[player.career].capped(salary) if player.career else salary


def give_raise(state: ModernState, player: ModernPlayer, amount: int) -> None:
    before, player.salary = player.salary, raised(player, amount)
    state.tell("raise" if player.salary > before else "at-maximum", player, amount=player.salary)


def payday(state: ModernState, player: ModernPlayer, raise_by: int) -> None:
    if raise_by:
        give_raise(state, player, raise_by)
    transfer(state, player, player.salary, "salary")


def taxes(player: ModernPlayer) -> int:
    return CAREERS[player.career].taxes if player.career else 0


def _employ(state: ModernState, player: ModernPlayer, career: str, salary_card: int = 0) -> None:
    """Take the new cards, and only then return the old ones."""
    if player.career:
        state.decks[CAREERS[player.career].deck].append(player.career)
    if player.salary_card:
        state.decks["salary"].append(player.salary_card)
    player.career = career
    player.salary_card = salary_card
    player.salary = CAREERS[career].capped(salary_card or CAREERS[career].salary)
    state.tell("career", player, what=career, amount=player.salary)


def draw_career(state: ModernState, player: ModernPlayer) -> None:
    """A first job, or the next after losing one. With the deck empty the card is kept, at its printed pay."""
    deck = state.decks["career"]
    if deck:
        _employ(state, player, deck.pop(0))
    else:
        player.salary = CAREERS[player.career].salary if player.career else 0
        state.tell("career-kept", player, amount=player.salary)


def _keep(deck: list[Card], kept: Card) -> None:
    """The other cards drawn go under the deck, in the order drawn."""
    deck[:] = deck[DRAWN:] + [card for card in deck[:DRAWN] if card != kept]


def job_search(state: ModernState, player: ModernPlayer) -> Steps[None]:
    careers, salaries = state.decks["college_career"], state.decks["salary"]
    if not careers:
        return
    with_salary = state.options["salary_cards"] and bool(salaries)
    state.tell("careers-drawn", player, what=listed(careers[:DRAWN]))
    career = (yield PickCareer(player, careers[:DRAWN], with_salary)).word
    _keep(careers, career)
    salary_card = 0
    if with_salary:
        state.tell("salaries-drawn", player, what=listed(map(dollars, salaries[:DRAWN])))
        salary_card = (yield PickSalary(player, salaries[:DRAWN], career)).amounts[0]
        _keep(salaries, salary_card)
        state.tell("salary-card", player, amount=salary_card)
    _employ(state, player, career, salary_card)


def change_career(state: ModernState, player: ModernPlayer, amount: int) -> Steps[None]:
    if (yield ChangeCareer(player, amount, bool(state.decks["college_career"]))).verb == "retrain":
        state.tell("retrain", player)
        yield from job_search(state, player)
    else:
        give_raise(state, player, amount)
