"""Share the Wealth cards: drawing them, and the claims that both editions have."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from lifecli.engine.events import Event, Telling
from lifecli.engine.money import pay, transfer
from lifecli.engine.questions import PASS, Answer, Manner, Question, Steps, ask, ask_together
from lifecli.engine.state import P, Player, State, View
from lifecli.engine.tellings import Told
from lifecli.errors import Refused
from lifecli.words import dollars, listed


def check_held(hand: Sequence[str], card: str) -> None:
    if card not in hand:
        # The same words whatever else the hand holds.
        raise Refused(f"that needs the {card} card in hand")


class CardQuestion(Question):
    """A chance to play one card. It is asked whatever the hand holds."""

    __slots__ = ("hand", "other", "stake")
    verbs = ("play",)
    topic = "Cards"
    manner = Manner.CARD
    declining = "Pass"
    card: str
    does: str
    """What the card does, with a place for the `stake` and the `other` player."""
    uses_up = True
    """Whether playing the card takes it out of the hand, so that it may be worth keeping."""

    def __init__(self, player: Player, hand: Sequence[str], stake: int, other: Player) -> None:
        """`stake` is what the card would win or save, and `other` the player that it concerns."""
        self.player = player
        self.given = None
        self.hand = hand
        self.stake = stake
        self.other = other

    @property
    def amount(self) -> int:
        return self.stake

    @property
    def opponent(self) -> str:
        return "" if self.other is self.player else self.other.name

    def options(self) -> list[Answer]:
        return [Answer("play", self.card)]

    def wording(self, option: Answer) -> str:
        return f"Play {self.card.title()}" + (f" on {option.target}" if option.target else "")

    def effect(self, card: str) -> str:
        return self.does.format(stake=dollars(self.stake), other=self.other.name) if card == self.card else ""

    def possible(self, view: View[Any], events: Iterable[Event]) -> bool:
        return view.counts["cards"][self.player.name] > 0

    def fits(self, answer: Answer) -> bool:
        return answer.verb == "play" and answer.word == self.card

    def check(self, answer: Answer) -> None:
        super().check(answer)
        check_held(self.hand, self.card)

    def legal(self) -> list[Answer]:
        return self.options() if self.card in self.hand else []

    def sample(self, luck: int) -> Answer:
        return super().sample(luck) if self.card in self.hand else PASS


class PlayCollect(CardQuestion):
    """Whether to claim half of an opponent's windfall."""

    __slots__ = ()
    kind = "collect"
    card = "collect"
    does = "Take {stake} from {other}"

    @property
    def text(self) -> str:
        return f"Claim {dollars(self.stake)} from {self.other.name} with a Collect card?"


class PlayPay(CardQuestion):
    """Whether to make an opponent cover half of a bill, and which one."""

    __slots__ = ("opponents",)
    kind = "pay"
    card = "pay"
    does = "Save {stake} of your bill"

    def __init__(self, player: Player, hand: Sequence[str], stake: int, opponents: Sequence[Player]) -> None:
        super().__init__(player, hand, stake, player)
        self.opponents = opponents

    @property
    def text(self) -> str:
        names = listed([other.name for other in self.opponents], "or")
        return f"Make {names} cover {dollars(self.stake)} with a Pay card?"

    def options(self) -> list[Answer]:
        return [Answer("play", "pay", other.name) for other in self.opponents]


class PlayExemption(CardQuestion):
    """Whether to block a claim."""

    __slots__ = ()
    kind = "exemption"
    card = "exemption"
    does = "Keep {stake} from {other}"

    @property
    def text(self) -> str:
        return f"Block {self.other.name}'s claim to {dollars(self.stake)} with an Exemption card?"


def draw_card(state: State[P], player: P) -> None:
    deck = state.decks["share"]
    if not deck:
        state.tell(Told.NO_CARD, player)
        return
    card = deck.pop(0)
    state.hand(player).append(card)
    state.tell(Told.DRAW, player)
    state.tell(Told.CARD, player, what=card, reader=player.name)


def discard(state: State[P], player: P, card: str) -> None:
    """The oldest copy goes under the deck."""
    state.hand(player).remove(card)
    state.decks["share"].append(card)


def highest_spinner(state: State[P], players: list[P], spin: Callable[[P], Steps[int]]) -> Steps[P]:
    """The player who spins highest. Tied leaders spin again."""
    while len(players) > 1:
        numbers = []
        for player in players:
            numbers.append((yield from spin(player)))
        players = [player for player, number in zip(players, numbers, strict=True) if number == max(numbers)]
        if len(players) > 1:
            state.tell(Told.TIE, players[0], number=max(numbers))
    return players[0]


def exempted(state: State[P], player: P, claimant: P, amount: int) -> Steps[bool]:
    if (yield from ask(PlayExemption(player, state.hand(player), amount, claimant))) is PASS:
        return False
    discard(state, player, "exemption")
    state.tell(Told.EXEMPTION, player, claimant)
    return True


def collect_shared(state: State[P], player: P, amount: int, told: Telling) -> Steps[None]:
    """The bank pays, and one opponent may claim half."""
    if not amount:
        return
    transfer(state, player, amount, told)
    half = amount // 2
    questions = [PlayCollect(other, state.hand(other), half, player) for other in state.opponents(player)]
    claimants = [claimant for claimant, _ in (yield from ask_together(state, questions))]
    if not claimants:
        return
    for claimant in claimants:
        state.tell(Told.COLLECT_CARD, claimant, player)
    claimant = yield from highest_spinner(state, claimants, partial(state.edition.contest_spin, state))
    if len(claimants) > 1:
        state.tell(Told.CONTEST_WON, claimant)
    discard(state, claimant, "collect")
    if not (yield from exempted(state, player, claimant, half)):
        # It comes out of the money just received, so nobody borrows.
        transfer(state, player, -half, Told.COLLECT_HALF, claimant)


def pay_shared(state: State[P], player: P, amount: int) -> Steps[None]:
    """The player pays the bank, and may first make an opponent cover half."""
    if not amount:
        return
    half = amount // 2
    opponents = state.opponents(player)
    answer = (yield from ask(PlayPay(player, state.hand(player), half, opponents))) if opponents else PASS
    if answer is not PASS:
        target = state.player(answer.target)
        discard(state, player, "pay")
        state.tell(Told.PAY_CARD, player, target)
        if not (yield from exempted(state, target, player, half)):
            pay(state, target, half, Told.PAY_HALF, player)
    pay(state, player, amount, Told.PAY)
