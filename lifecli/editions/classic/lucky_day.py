"""Lucky Day: keep the gift, or stake it on two numbers."""

from lifecli.editions.classic.pieces import ClassicPlayer, ClassicState
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import spin_without_bets
from lifecli.engine.money import transfer
from lifecli.engine.questions import PASS, Answer, Picks, Question, Steps, ask, check_numbers, sample_numbers
from lifecli.errors import Refused
from lifecli.words import dollars


class Gamble(Question):
    """Whether to stake a Lucky Day's gift, and on which two numbers."""

    __slots__ = ("jackpot", "stake")
    kind = "gamble"
    doing = "stake {amount} on two numbers"
    declining = "Keep the money"
    verbs = ("gamble",)
    topic = "Lucky Day"
    usage = "gamble N N, with two different numbers"

    def __init__(self, player: ClassicPlayer, stake: int, jackpot: int) -> None:
        super().__init__(player)
        self.stake = stake
        self.jackpot = jackpot

    @property
    def text(self) -> str:
        return f"Stake the {dollars(self.stake)} on two numbers?"

    @property
    def amount(self) -> int:
        return self.stake

    def options(self) -> list[Answer]:
        return [Answer("gamble", numbers=(3, 7))]

    def facts(self, option: Answer) -> list[str]:
        return [f"1 in 5 wins {dollars(self.jackpot)}"]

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
    transfer(state, player, gift, Told.LUCKY_DAY)
    answer = yield from ask(Gamble(player, gift, state.rules.jackpot))
    if answer is PASS:
        state.tell(Told.GAMBLE_DECLINED, player)
        return
    # The stake is the gift just received, so nobody borrows.
    transfer(state, player, -gift, Told.GAMBLE, what="{} and {}".format(*answer.numbers))
    if (yield from spin_without_bets(state, player, "lucky-day")) in answer.numbers:
        transfer(state, player, state.rules.jackpot, Told.GAMBLE_WON)
    else:
        state.tell(Told.GAMBLE_LOST, player)
