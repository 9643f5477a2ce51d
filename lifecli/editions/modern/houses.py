"""Buying and selling houses, and rent."""

from typing import TYPE_CHECKING

from lifecli.editions.modern.cards import House
from lifecli.editions.modern.pieces import ModernPlayer, ModernState
from lifecli.editions.modern.tellings import Told
from lifecli.engine.board import Board
from lifecli.engine.money import borrowing_fact, pay, transfer
from lifecli.engine.questions import PASS, Answer, QuestionFor, Steps, ask
from lifecli.words import dollars

if TYPE_CHECKING:
    from lifecli.editions.modern.edition import Modern


class BuyHouse(QuestionFor[ModernPlayer]):
    """Which house to buy, if any."""

    __slots__ = ("declining", "edition", "houses", "resale")
    kind = "house"
    doing = "buy the {lower}"
    not_doing = "buy no house"
    verbs = ("buy",)
    by_space = True
    topic = "Houses"

    def __init__(self, player: ModernPlayer, edition: "Modern", houses: list[House]) -> None:
        super().__init__(player)
        self.edition = edition
        self.resale = edition.resale(player)
        self.houses = houses
        self.declining = "Keep your house" if player.house else "No house"

    @property
    def text(self) -> str:
        if not self.houses:
            return "No house is left for sale."
        if self.player.house:
            return f"Sell your house for {dollars(self.resale)}, and buy another?"
        return "Buy a house?"

    @property
    def amount(self) -> int:
        return self.resale

    def options(self) -> list[Answer]:
        return [Answer("buy", house.id) for house in self.houses]

    def facts(self, option: Answer) -> list[str]:
        house = self.edition.houses[option.word]
        return [
            f"costs {dollars(house.price)}",
            f"worth {dollars(house.resale)}",
            borrowing_fact(self.edition.rules, self.player.cash + self.resale, house.price),
        ]

    def fits(self, answer: Answer) -> bool:
        return answer.verb == "buy" and answer.word in self.edition.houses

    def wording(self, option: Answer) -> str:
        return self.edition.houses[option.word].title


def sell_house(state: ModernState, player: ModernPlayer) -> None:
    transfer(state, player, state.edition.resale(player), Told.HOUSE_SOLD, what=player.house)
    player.house = ""


def offer_houses(state: ModernState, player: ModernPlayer, deck: str) -> Steps[None]:
    owned = {other.house for other in state.players}
    for_sale = [
        house for house in state.edition.houses.values() if house.deck == deck and house.id not in owned
    ]
    answer = yield from ask(BuyHouse(player, state.edition, for_sale))
    if answer is PASS:
        state.tell(Told.HOUSE_DECLINED, player)
        return
    sell_house(state, player)
    pay(state, player, state.edition.houses[answer.word].price, Told.HOUSE_BOUGHT, what=answer.word)
    player.house = answer.word


def rents(board: Board, player: ModernPlayer) -> bool:
    return not (player.house or player.retired) and player.at in board.from_kind("starter_home")


def pay_rent(state: ModernState, player: ModernPlayer) -> None:
    if rents(state.edition.board, player):
        pay(state, player, state.rules.rent, Told.RENT)
