"""What the expert does in every edition: of the answers open to it, it takes the likeliest to win."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache, lru_cache
from typing import Any, Generic, NamedTuple

from lifecli.ai import Advice, Strategy
from lifecli.ai.forecast import Prospect
from lifecli.ai.hands import Act, Clue, Hands, shared_clues, turns_of
from lifecli.ai.race import DIGITS, Race, percent, roughly
from lifecli.ai.steady import no_card
from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.share import CardQuestion, PlayCollect, PlayPay
from lifecli.engine.state import P, View
from lifecli.words import dollars

LANDING = 2 / 11
"""A spin averages 5.5, so a car lands on about this share of the spaces."""
UNCONTESTED = 0.75
CLAIMED = 0.6
BILLED = 0.1
"""How often a Collect card gets its turn, a windfall is claimed, and a rival's bill is handed over."""
KEPT_CLAIM = 1.3
"""A claim that is kept for later also takes from a rival, so it counts for more than its money."""
DRAWN_OUT = 0.5
"""When a rival spends an Exemption, this share of its worth counts as a gain."""

Futures = Sequence[tuple[float, Race]]
"""What may follow an answer, each with its probability."""


@dataclass(slots=True, eq=False)
class Informed(View[P]):
    """A view, with what its events let the expert infer about the other hands."""

    hands: Hands = field(kw_only=True)


_VIEW_FIELDS = [each.name for each in fields(View)]


class Option(NamedTuple):
    """An answer, with what may come of it."""

    answer: Answer
    doing: str
    """Such as "buying stock"."""
    futures: Futures

    @property
    def chance(self) -> float:
        return round(sum(weight * race.chance for weight, race in self.futures), DIGITS)

    @property
    def worth(self) -> float:
        return round(sum(weight * race.own.mean for weight, race in self.futures), 1)


def sure(answer: Answer, doing: str, race: Race) -> Option:
    return Option(answer, doing, [(1.0, race)])


def best_of(options: Iterable[Option]) -> Advice:
    """Money breaks a tie. The reason compares the best with declining or else with the next best."""
    best, *others = sorted(options, key=lambda option: (-option.chance, -option.worth))
    worth, chance = roughly(best.worth), percent(best.chance)
    reason = f"By {best.doing} you head for about {worth} and win {chance} of the time"
    if others:
        other = next((option for option in others if option.answer is PASS), others[0])
        reason += f", against {roughly(other.worth)} and {percent(other.chance)} by {other.doing}"
        if percent(other.chance) == chance and best.worth < other.worth:
            reason += ", which is a shade less likely to win"
    return Advice(best.answer, reason + ".")


class Expert(Strategy, Generic[P]):
    """The weighing of cards. An edition adds the standings, and the weighing of its own questions."""

    def __init__(self, edition: Edition[P]) -> None:
        self.edition = edition
        self._remembered = lru_cache(512)(lambda turn, names: list(self.clues(turn, names)))
        self.board = edition.board
        self.signs = {space.id: edition.kinds[space.kind].sign for space in self.board}
        self._occasions = cache(self._spaces_for)

    @abstractmethod
    def race(self, view: Informed[P], player: P, instead: Mapping[str, Prospect] | None = None) -> Race:
        """The standings for `player`; with `instead`, as they would be if some cars had other prospects."""

    @abstractmethod
    def weigh(self, question: Question, view: Informed[P], luck: int) -> Advice:
        """The best answer, from all that is in the view."""

    @abstractmethod
    def options(self, question: Question, view: Informed[P], luck: int) -> Iterable[Option]:
        """The answers that are worth a thought."""

    def weighed(self, question: Question, view: Informed[P], others: Sequence[Answer]) -> dict[Answer, float]:
        """The chance after each option, and after some other answers."""
        chances = {option.answer: option.chance for option in self.options(question, view, 0)}
        best = max(chances.values(), default=self.race(view, view.player(question.player.name)).chance)
        return dict.fromkeys(others if chances else [*question.legal(), *others], best) | chances

    def chances(self, view: View[P]) -> dict[str, float]:
        """The chance of each player who still takes part, from public facts alone."""
        onlooker = self.informed(replace(view, viewer="", hand=(), events=()))
        each = {p.name: self.race(onlooker, p).chance + 1e-9 for p in view.players if not p.bankrupt}
        return {name: chance / sum(each.values()) for name, chance in each.items()}

    def advise(self, question: Question, view: View[Any], luck: int) -> Advice:
        if question.manner in (Manner.CHOICE, Manner.ASIDE):
            # These hints are shown in the open, so they take the hand to be as unknown as any other.
            view = replace(view, viewer="", hand=())
        return self.weigh(question, self.informed(view), luck)

    def decide(self, question: Question, view: View[Any], luck: int) -> Answer:
        return self.weigh(question, self.informed(view), luck).answer

    def informed(self, view: View[P]) -> Informed[P]:
        return Informed(
            *(getattr(view, name) for name in _VIEW_FIELDS), hands=Hands(view, self._all_clues(view))
        )

    def _all_clues(self, view: View[P]) -> Iterator[Clue]:
        names = tuple(player.name for player in view.players)
        *earlier, latest = turns_of(view.events)
        for turn in earlier:
            yield from self._remembered(turn, names)
        # A window may still be open, so silence tells nothing yet.
        yield from (clue for clue in self.clues(latest, names) if clue.act is not Act.HELD_BACK)

    def clues(self, turn: Sequence[Event], names: Sequence[str]) -> Iterator[Clue]:
        """What one turn's events tell of the hands."""
        return shared_clues(turn, names, self.edition)

    def heading(self, view: Informed[P], answer: Answer, doing: str, player: P, ahead: Prospect) -> Option:
        """An option that changes only what lies ahead of the player."""
        return sure(answer, doing, self.race(view, player, {player.name: ahead}))

    def occasion(self, card: str, space: Space, own: int, rivals: int) -> tuple[float, float]:
        """How many landings on a space could be an occasion for a card, and the sum at stake.

        `own` and `rivals` count the cars that have yet to reach it.
        """
        match card, self.signs[space.id]:
            case "collect", 1:
                landings = rivals * UNCONTESTED
            case "exemption", 1:
                landings = own * CLAIMED
            case "pay", -1:
                landings = own
            case "exemption", -1:
                landings = rivals * BILLED
            case _:
                landings = 0
        return landings, space.amount / 2

    def _spaces_for(self, card: str) -> list[Space]:
        """The spaces that can be an occasion for a card, the furthest first."""
        spaces = [space for space in self.board if space.id not in self.edition.road.active]
        return [space for space in reversed(spaces) if all(self.occasion(card, space, 1, 1))]

    def kept_for(self, view: Informed[P], player: P, card: str, copies: int = 1) -> float:
        """What the last of some copies of a card will bring, if each waits for a good enough occasion."""
        own, *rivals = [
            self.board.onward(each.at) - {each.at} if each.begun else frozenset(self.board.spaces)
            for each in [player, *view.opponents(player)]
        ]
        worth = [0.0] * (copies + 1)
        for space in self._occasions(card):
            coming = sum([space.id in road for road in rivals])
            landings, stake = self.occasion(card, space, space.id in own, coming)
            chance = 1 - (1 - LANDING) ** landings
            for held in range(copies if landings else 0, 0, -1):
                worth[held] += chance * max(0.0, stake + worth[held - 1] - worth[held])
        return (worth[-1] - worth[-2]) * (1 if card == "exemption" else KEPT_CLAIM)

    def claim(self, view: Informed[P], race: Race, rival: P, amount: int) -> Futures:
        """What may follow a claim that an Exemption would block."""
        blocked = view.hands.holds(rival.name, "exemption")
        spent = race.after(DRAWN_OUT * self.kept_for(view, rival, "exemption"), rival.name)
        return [(1 - blocked, race.after(amount, rival.name)), (blocked, spent._replace(own=race.own))]

    def play_card(self, question: CardQuestion, view: Informed[P]) -> Advice:
        if question.card not in view.hand:
            return no_card(question)
        return best_of(self._card_options(question, view))

    def _card_options(self, question: CardQuestion, view: Informed[P]) -> Iterator[Option]:
        player, card, stake = view.player(question.player.name), question.card, question.stake
        kept = self.race(view, player)
        if isinstance(question, PlayPay):
            kept = kept.after(-2 * stake)
        spent = kept.after(-self.kept_for(view, player, card, view.hand.count(card)))
        if isinstance(question, PlayPay):
            for rival in view.opponents(player):
                doing = f"making {rival.name} cover {dollars(stake)}"
                yield Option(Answer("play", card, rival.name), doing, self.claim(view, spent, rival, stake))
        elif isinstance(question, PlayCollect):
            futures = self.claim(view, spent, view.player(question.other.name), stake)
            yield Option(Answer("play", card), f"claiming {dollars(stake)}", futures)
        else:
            yield sure(Answer("play", card), f"saving {dollars(stake)}", spent)
            kept = kept.after(-stake, question.other.name)
        yield sure(PASS, "keeping the card", kept)
