"""Lucky Day: keep the gift, or stake it on two numbers."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.wheel import spin_without_bets
from lifecli.engine.money import transfer
from lifecli.engine.questions import PASS, Answer, Picks, Question, Steps, check_numbers, sample_numbers
from lifecli.errors import Refused
from lifecli.words import dollars

JACKPOT = 300_000


class Gamble(Question):
    __slots__ = ("stake",)
    kind = "gamble"
    declining = "Keep the money"
    verbs = ("gamble",)
    topic = "Lucky Day"
    usage = "gamble N N, with two different numbers"

    def __init__(self, player: ClassicPlayer, stake: int) -> None:
        super().__init__(player)
        self.stake = stake

    @property
    def text(self) -> str:
        return f"Stake the {dollars(self.stake)} on two numbers?"

    def options(self) -> list[Answer]:
        return [Answer("gamble", numbers=(3, 7))]

    def facts(self, option: Answer) -> list[str]:
        return [f"1 in 5 wins {dollars(JACKPOT)}"]

    def check(self, answer: Answer) -> None:
        if len(answer.numbers) != 2:
            raise Refused("name two numbers, as in: gamble 3 7")
        check_numbers(answer.numbers)

    def sample(self, luck: int) -> Answer:
        return PASS if luck & 1 else Answer("gamble", numbers=sample_numbers(2, luck >> 1))

    def wagers(self, answer: Answer) -> bool:
        return answer != PASS

    def wording(self, option: Answer) -> str:
        return "Stake it on two numbers"

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        return None if option == PASS else Picks("gamble", (2,))


def lucky_day(state: ClassicState, player: ClassicPlayer, gift: int) -> Steps[None]:
    transfer(state, player, gift, "lucky-day")
    answer = yield Gamble(player, gift)
    if answer is PASS:
        state.tell("gamble-declined", player)
        return
    # The stake is the gift just received, so nobody borrows.
    transfer(state, player, -gift, "gamble", what="{} and {}".format(*answer.numbers))
    if (yield from spin_without_bets(state, player, "lucky-day")) in answer.numbers:
        transfer(state, player, JACKPOT, "gamble-won")
    else:
        state.tell("gamble-lost", player)
