"""Buying and selling houses, and rent."""

from lifecli.editions.modern.pieces import BOARD, HOUSES, House, ModernPlayer, ModernState
from lifecli.engine.labels import title_of
from lifecli.engine.money import borrowing_fact, pay, transfer
from lifecli.engine.questions import PASS, Answer, Question, Steps
from lifecli.words import dollars

RENT = 5_000
RENT_SPINS = (2, 3)


class BuyHouse(Question):
    __slots__ = ("declining", "houses")
    kind = "house"
    verbs = ("buy",)
    topic = "Houses"

    def __init__(self, player: ModernPlayer, houses: list[House]) -> None:
        super().__init__(player)
        self.houses = houses
        self.declining = "Keep your house" if player.house else "No house"

    @property
    def text(self) -> str:
        if self.player.house:
            return f"Sell your house for {dollars(resale(self.player))}, and buy another?"
        return "Buy a house?"

    def options(self) -> list[Answer]:
        return [Answer("buy", house.id) for house in self.houses]

    def facts(self, option: Answer) -> list[str]:
        house = HOUSES[option.word]
        return [
            f"costs {dollars(house.price)}",
            f"sells for {dollars(house.resale)}",
            borrowing_fact(self.player.cash + resale(self.player), house.price),
        ]

    def fits(self, answer: Answer) -> bool:
        return answer.verb == "buy" and answer.word in HOUSES

    def wording(self, option: Answer) -> str:
        return title_of(option.word)


def resale(player: ModernPlayer) -> int:
    return HOUSES[player.house].resale if player.house else 0


def sell_house(state: ModernState, player: ModernPlayer) -> None:
    transfer(state, player, resale(player), "house-sold", what=player.house)
    player.house = ""


def offer_houses(state: ModernState, player: ModernPlayer, deck: str) -> Steps[None]:
    owned = {other.house for other in state.players}
    for_sale = [house for house in HOUSES.values() if house.deck == deck and house.id not in owned]
    answer = yield BuyHouse(player, for_sale)
    if answer is PASS:
        state.tell("house-declined", player)
        return
    sell_house(state, player)
    pay(state, player, HOUSES[answer.word].price, "house-bought", what=answer.word)
    player.house = answer.word


def rents(player: ModernPlayer) -> bool:
    return not player.house and player.at in BOARD.onward("starter-home")


def pay_rent(state: ModernState, player: ModernPlayer, number: int) -> None:
    if number in RENT_SPINS and rents(player):
        pay(state, player, RENT, "rent")
