"""The end of the road: the Day of Reckoning, the Tycoon's gamble, Millionaire and the count."""

from lifecli.editions.classic import bridge
from lifecli.editions.classic.pieces import BANKRUPT, ClassicPlayer, ClassicState
from lifecli.editions.classic.rules import ClassicRules
from lifecli.editions.classic.tellings import Told
from lifecli.editions.classic.wheel import side_bets, spin_with_bets
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.money import settle_notes, transfer
from lifecli.engine.questions import Answer, Picks, Question, Steps, ask, check_numbers
from lifecli.engine.share import discard
from lifecli.errors import Refused

DRIVE_ON = Answer("millionaire")


class Reckoning(Question):
    """Whether to drive on, or to stake everything on one number."""

    __slots__ = ()
    kind = "reckoning"
    verbs = ("millionaire", "tycoon")
    topic = "Reckoning"
    required = True
    text = "Drive on to Millionaire, or stake everything as a Tycoon?"
    usage = "millionaire, or tycoon N"

    def options(self) -> list[Answer]:
        return [DRIVE_ON, Answer("tycoon", numbers=(7,))]

    def facts(self, option: Answer) -> list[str]:
        if option.verb == "millionaire":
            return ["keep your money for the final count"]
        return ["1 in 10 wins outright, 9 in 10 go bankrupt"]

    def check(self, answer: Answer) -> None:
        if answer.verb == "tycoon" and len(answer.numbers) != 1:
            raise Refused("name one number, as in: tycoon 7")
        check_numbers(answer.numbers)

    def legal(self) -> list[Answer]:
        return [DRIVE_ON, *(Answer("tycoon", numbers=(number,)) for number in WHEEL)]

    def sample(self, luck: int) -> Answer:
        return DRIVE_ON if luck & 1 else Answer("tycoon", numbers=((luck >> 1) % 10 + 1,))

    def wagers(self, answer: Answer) -> bool:
        return answer.verb == "tycoon"

    def wording(self, option: Answer) -> str:
        return "Drive on to Millionaire" if option.verb == "millionaire" else "Try for Tycoon"

    def picks(self, option: Answer, private: bool = False) -> Picks | None:
        return Picks("tycoon", (1,)) if option.verb == "tycoon" else None


def reckon(state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[bool]:
    """The Day of Reckoning. Returns whether the player drives on."""
    transfer(state, player, space.amount * player.children, Told.CHILDREN_BONUS, number=player.children)
    settle_notes(state, player)
    answer = (yield from ask(Reckoning(player))) if state.rules.tycoon else DRIVE_ON
    if answer.verb == "millionaire":
        state.tell(Told.MILLIONAIRE_ROAD, player)
        return True
    state.tell(Told.TYCOON, player, number=answer.numbers[0])
    bets = side_bets(state, player, "tycoon", answer.numbers[0])
    if (yield from spin_with_bets(state, player, "tycoon", bets)) == answer.numbers[0]:
        state.tell(Told.TYCOON_WON, player)
        state.winners = (player.name,)
    else:
        go_bankrupt(state, player)
    return False


def go_bankrupt(state: ClassicState, player: ClassicPlayer) -> None:
    player.at = BANKRUPT
    state.tell(Told.BANKRUPT, player, space=player.at)
    transfer(state, player, -player.cash, Told.FORFEIT if player.cash > 0 else Told.WRITTEN_OFF)
    player.notes = 0
    player.assets = ()
    for card in state.hand(player)[:]:
        discard(state, player, card)
    bridge.review_place(state, player)


def become_millionaire(state: ClassicState, player: ClassicPlayer, space: Space) -> Steps[None]:
    if any(other.at == space.id for other in state.opponents(player)):
        state.tell(Told.LATER_MILLIONAIRE, player)
        return
    transfer(state, player, space.amount, Told.FIRST_MILLIONAIRE)
    player.lucky_number = yield from spin_with_bets(state, player, "lucky-number")
    state.tell(Told.LUCKY_NUMBER, player, number=player.lucky_number)


def count(rules: ClassicRules, player: ClassicPlayer) -> list[tuple[str, int]]:
    if player.bankrupt:
        return []
    items = [("cash", player.cash)]
    items += [(asset, value) for asset, value in rules.final_values.items() if asset in player.assets]
    if player.notes:
        items.append(("notes", -rules.loan_settlement * player.notes))
    return items
