"""Careers, salary cards, raises and taxes."""

from lifecli.editions.modern.cards import Career
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.engine.money import transfer
from lifecli.engine.questions import Answer, QuestionFor, Steps, ask
from lifecli.engine.state import Card
from lifecli.words import dollars, listed


class PickCareer(QuestionFor[ModernPlayer]):
    """Which of the careers drawn to keep."""

    __slots__ = ("drawn", "salary_follows")
    kind = "career"
    doing = "take the {lower} career"
    verbs = ("career",)
    topic = "Careers"
    required = True
    reveals = True
    deck = "college_career"
    text = "Which career?"

    def __init__(self, player: ModernPlayer, drawn: list[Career], salary_follows: bool) -> None:
        super().__init__(player)
        self.drawn = {career.id: career for career in drawn}
        self.salary_follows = salary_follows

    @property
    def shown(self) -> list[str]:
        return list(self.drawn)

    def options(self) -> list[Answer]:
        return [Answer("career", career) for career in self.drawn]

    def facts(self, option: Answer) -> list[str]:
        career = self.drawn[option.word]
        return [
            "salary to come" if self.salary_follows else f"pays {dollars(career.salary)}",
            f"up to {dollars(career.max_salary)}" if career.max_salary else "no maximum",
            f"taxes {dollars(career.taxes)}",
        ]

    def wording(self, option: Answer) -> str:
        return self.drawn[option.word].title


class PickSalary(QuestionFor[ModernPlayer]):
    """Which of the salary cards drawn to keep."""

    __slots__ = ("career", "drawn")
    kind = "salary"
    doing = "take the {label} salary"
    verbs = ("salary",)
    topic = "Careers"
    required = True
    reveals = True
    deck = "salary"
    text = "Which salary card?"

    def __init__(self, player: ModernPlayer, drawn: list[int], career: Career) -> None:
        super().__init__(player)
        self.drawn = drawn
        self.career = career

    @property
    def shown(self) -> list[int]:
        return self.drawn

    def options(self) -> list[Answer]:
        return [Answer("salary", amounts=(salary,)) for salary in dict.fromkeys(self.drawn)]

    def best(self) -> Answer:
        return Answer("salary", amounts=(max(self.drawn),))

    def facts(self, option: Answer) -> list[str]:
        pay = self.career.capped(option.amounts[0])
        return [f"pays {dollars(pay)}", *(["the career's maximum"] if pay < option.amounts[0] else [])]

    def wording(self, option: Answer) -> str:
        return dollars(option.amounts[0])


class ChangeCareer(QuestionFor[ModernPlayer]):
    """Whether to retrain or take a raise, at the end of school."""

    __slots__ = ("may_retrain", "raised")
    kind = "school"
    verbs = ("retrain", "raise")
    topic = "School"
    required = True
    text = "Retrain, or take a raise?"

    def __init__(self, player: ModernPlayer, raised: int, may_retrain: bool) -> None:
        """`raised` is the salary that the raise would bring."""
        super().__init__(player)
        self.raised = raised
        self.may_retrain = may_retrain

    @property
    def amount(self) -> int:
        return self.raised

    def options(self) -> list[Answer]:
        return [Answer("retrain"), Answer("raise")] if self.may_retrain else [Answer("raise")]

    def facts(self, option: Answer) -> list[str]:
        if option.verb == "retrain":
            return ["a new college career", "raises are lost"]
        return [f"from {dollars(self.player.salary)}", f"to {dollars(self.raised)}"]

    def wording(self, option: Answer) -> str:
        return "Retrain" if option.verb == "retrain" else "Take the raise"


def set_raised(state: ModernState, player: ModernPlayer, salary: int) -> None:
    before, player.salary = player.salary, salary
    state.tell(Told.RAISE if salary > before else Told.AT_MAXIMUM, player, amount=salary)


def payday(state: ModernState, player: ModernPlayer, raise_by: int) -> None:
    if raise_by:
        set_raised(state, player, state.edition.career(player.career).raised(player.salary, raise_by))
    transfer(state, player, player.salary, Told.SALARY)


def _put_back(state: ModernState, deck: str, card: Card) -> None:
    state.decks[deck].append(card)
    state.unshuffled |= {deck}


def _employ(state: ModernState, player: ModernPlayer, career: Career, salary_card: int = 0) -> None:
    """Take the new cards, and only then return the old ones."""
    if player.career:
        _put_back(state, state.edition.career(player.career).deck, player.career)
    if player.salary_card:
        _put_back(state, "salary", player.salary_card)
    player.career = career.id
    player.salary_card = salary_card
    player.salary = career.capped(salary_card or career.salary)
    state.tell(Told.CAREER, player, what=career.id, amount=player.salary)


def draw_career(state: ModernState, player: ModernPlayer) -> None:
    """A first job, or the next after losing one. With the deck empty the card is kept, at its printed pay."""
    deck = state.decks["career"]
    if deck:
        _employ(state, player, state.edition.career(deck.pop(0)))
    else:
        player.salary = state.edition.career(player.career).salary
        state.tell(Told.CAREER_KEPT, player, amount=player.salary)


def _keep(state: ModernState, deck: str, drawn: list[Card], kept: Card) -> None:
    """The other cards drawn go under the deck, in the order drawn."""
    del state.decks[deck][: len(drawn)]
    place = drawn.index(kept)
    for card in drawn[:place] + drawn[place + 1 :]:
        _put_back(state, deck, card)


def job_search(state: ModernState, player: ModernPlayer) -> Steps[None]:
    rules, career_of = state.rules, state.edition.career
    careers, salaries = (state.decks[deck][: rules.cards_drawn] for deck in ("college_career", "salary"))
    if not careers:
        return
    with_salary = rules.salary_cards and bool(salaries)
    state.tell(Told.CAREERS_DRAWN, player, what=listed(careers))
    answer = yield from ask(PickCareer(player, list(map(career_of, careers)), with_salary))
    career = career_of(answer.word)
    _keep(state, "college_career", careers, career.id)
    salary_card = 0
    if with_salary:
        state.tell(Told.SALARIES_DRAWN, player, what=listed(map(dollars, salaries)))
        salary_card = (yield from ask(PickSalary(player, salaries, career))).amounts[0]
        _keep(state, "salary", salaries, salary_card)
        state.tell(Told.SALARY_CARD, player, amount=salary_card)
    _employ(state, player, career, salary_card)


def change_career(state: ModernState, player: ModernPlayer, amount: int) -> Steps[None]:
    raised = state.edition.career(player.career).raised(player.salary, amount, state.rules.raise_past_maximum)
    answer = yield from ask(ChangeCareer(player, raised, bool(state.decks["college_career"])))
    if answer.verb == "retrain":
        state.tell(Told.RETRAIN, player)
        yield from job_search(state, player)
    else:
        set_raised(state, player, raised)
