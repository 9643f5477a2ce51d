"""Insurance, stock and the market."""

from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer, ClassicState
from lifecli.editions.classic.wheel import spin_without_bets
from lifecli.engine.money import borrowing_fact, pay, transfer
from lifecli.engine.questions import PASS, Answer, Question, Steps
from lifecli.words import dollars

MARKET_LOSS = 60_000
MARKET_GAIN = 120_000


class Offer(Question):
    __slots__ = ("asset", "price", "topic")
    kind = "buy"
    declining = "Do without"
    verbs = ("buy",)

    def __init__(self, player: ClassicPlayer, asset: str, price: int) -> None:
        super().__init__(player)
        self.asset = asset
        self.price = price
        self.topic = "Stock" if asset == "stock" else "Insurance"

    @property
    def text(self) -> str:
        return f"Buy {ASSETS[self.asset]} for {dollars(self.price)}?"

    def options(self) -> list[Answer]:
        return [Answer("buy", self.asset)]

    def facts(self, option: Answer) -> list[str]:
        return [f"you have {dollars(self.player.cash)}", borrowing_fact(self.player.cash, self.price)]

    def fits(self, answer: Answer) -> bool:
        return answer.verb == "buy" and answer.word == self.asset

    def wording(self, option: Answer) -> str:
        return f"Buy {ASSETS[self.asset]}"


class Market(Question):
    __slots__ = ()
    kind = "market"
    declining = "Stay out"
    verbs = ("market",)
    topic = "Market"
    text = "Play the market?"

    def options(self) -> list[Answer]:
        return [Answer("market")]

    def facts(self, option: Answer) -> list[str]:
        return [f"1-3 loses {dollars(MARKET_LOSS)}", f"7-10 wins {dollars(MARKET_GAIN)}"]

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        return "Play the market"


def offer(state: ClassicState, player: ClassicPlayer, asset: str, price: int) -> Steps[None]:
    if asset in player.assets:
        return
    if (yield Offer(player, asset, price)) is PASS:
        state.tell("offer-declined", player, what=asset)
    else:
        pay(state, player, price, "buy", what=asset)
        player.assets += (asset,)


def give_up(player: ClassicPlayer, asset: str) -> None:
    player.assets = tuple(held for held in player.assets if held != asset)


def lose_asset(state: ClassicState, player: ClassicPlayer, asset: str) -> None:
    state.tell("asset-lost" if asset in player.assets else "nothing-to-lose", player, what=asset)
    give_up(player, asset)


def play_market(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    if (yield Market(player)) is PASS:
        state.tell("market-declined", player)
        return
    number = yield from spin_without_bets(state, player, "market")
    if number <= 3:
        pay(state, player, MARKET_LOSS, "market-down")
    elif number <= 6:
        state.tell("market-flat", player)
    else:
        transfer(state, player, MARKET_GAIN, "market-up")
