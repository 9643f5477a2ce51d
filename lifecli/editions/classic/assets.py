"""Insurance, stock and the market."""

from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer, ClassicState
from lifecli.editions.classic.rules import ClassicRules
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import spin_without_bets
from lifecli.engine.edition import Edition
from lifecli.engine.money import borrowing_fact, pay, transfer
from lifecli.engine.questions import PASS, Answer, Question, QuestionFor, Steps, ask
from lifecli.words import dollars, plural, span


class Offer(QuestionFor[ClassicPlayer]):
    """Whether to buy insurance or stock."""

    __slots__ = ("asset", "edition", "price", "topic")
    kind = "buy"
    not_doing = "do without {topic}"
    declining = "Do without"
    verbs = ("buy",)
    by_space = True

    def __init__(
        self, player: ClassicPlayer, edition: Edition[ClassicPlayer], asset: str, price: int
    ) -> None:
        super().__init__(player)
        self.edition = edition
        self.asset = asset
        self.price = price
        self.topic = "Stock" if asset == "stock" else "Insurance"

    @property
    def text(self) -> str:
        return f"Buy {ASSETS[self.asset]} for {dollars(self.price)}?"

    @property
    def amount(self) -> int:
        return self.price

    def options(self) -> list[Answer]:
        return [Answer("buy", self.asset)]

    def facts(self, option: Answer) -> list[str]:
        return [*self._uses(), borrowing_fact(self.edition.rules, self.player.cash, self.price)]

    def _uses(self) -> list[str]:
        """What it is good for, on the road that is left."""
        board, kinds = self.edition.board, self.edition.kinds
        ahead = [board[space] for space in board.onward(self.player.at)]
        bills = [space.amount for space in ahead if space.lacks == self.asset and kinds[space.kind].sign < 0]
        signs = [kinds[space.kind].sign for space in ahead if space.has == self.asset]
        gains, losses = signs.count(1), signs.count(-1)
        uses = [f"covers {plural(len(bills), 'bill')} of up to {dollars(max(bills))}"] if bills else []
        if gains:
            uses.append(f"wins you money on {plural(gains, 'space')}")
        return [*uses, f"loses you money on {losses}"] if losses else uses

    def fits(self, answer: Answer) -> bool:
        return answer.verb == "buy" and answer.word == self.asset

    def wording(self, option: Answer) -> str:
        return f"Buy {ASSETS[self.asset]}"


class Market(Question):
    """Whether to spin for a gain or a loss on the stock market."""

    __slots__ = ("rules",)
    kind = "market"
    not_doing = "stay out of the market"
    declining = "Stay out"
    verbs = ("market",)
    topic = "Market"
    text = "Play the market?"

    def __init__(self, player: ClassicPlayer, rules: ClassicRules) -> None:
        super().__init__(player)
        self.rules = rules

    def options(self) -> list[Answer]:
        return [Answer("market")]

    def facts(self, option: Answer) -> list[str]:
        return market_terms(self.rules)

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        return "Play the market"


def market_terms(rules: ClassicRules) -> list[str]:
    return [
        f"{span(rules.market_falls)} loses {dollars(rules.market_loss)}",
        f"{span(rules.market_rises)} wins {dollars(rules.market_gain)}",
    ]


def offer(state: ClassicState, player: ClassicPlayer, asset: str, price: int) -> Steps[None]:
    if asset in player.assets:
        return
    if (yield from ask(Offer(player, state.edition, asset, price))) is PASS:
        state.tell(Told.OFFER_DECLINED, player, what=asset)
    else:
        pay(state, player, price, Told.BUY, what=asset)
        player.assets += (asset,)


def give_up(player: ClassicPlayer, asset: str) -> None:
    player.assets = tuple(held for held in player.assets if held != asset)


def lose_asset(state: ClassicState, player: ClassicPlayer, asset: str) -> None:
    state.tell(Told.ASSET_LOST if asset in player.assets else Told.NOTHING_TO_LOSE, player, what=asset)
    give_up(player, asset)


def play_market(state: ClassicState, player: ClassicPlayer) -> Steps[None]:
    rules = state.rules
    if (yield from ask(Market(player, rules))) is PASS:
        state.tell(Told.MARKET_DECLINED, player)
        return
    number = yield from spin_without_bets(state, player, "market")
    if number in rules.market_falls:
        pay(state, player, rules.market_loss, Told.MARKET_DOWN)
    elif number in rules.market_rises:
        transfer(state, player, rules.market_gain, Told.MARKET_UP)
    else:
        state.tell(Told.MARKET_FLAT, player)
