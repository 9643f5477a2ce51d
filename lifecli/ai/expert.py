"""What the expert does in every edition: of the answers open to it, it takes the likeliest to win."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from functools import cache
from math import fsum
from operator import attrgetter
from typing import Any, Generic, NamedTuple

from lifecli.ai import Advice, Strategy, strategy_for
from lifecli.ai.forecast import Prospect
from lifecli.ai.hands import Act, Clue, Hands, Memory, shared_clues
from lifecli.ai.outlook import shares
from lifecli.ai.race import NEARLY_SURE, Curve, Gambles, Race, percent, roughly
from lifecli.ai.standings import Evidence, Terms, fitted
from lifecli.engine.board import Space
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.questions import PASS, Answer, Question
from lifecli.engine.share import CardQuestion, PlayCollect, PlayPay
from lifecli.engine.state import P, Player, View
from lifecli.words import dollars

ASSUMING = "if you keep to the hints and the others play steadily"

LANDING = 2 / 11
"""A spin averages 5.5, so a car lands on about this share of the spaces."""
UNCONTESTED = 0.85
CLAIMED = 0.3
BILLED = 0.1
"""How often a Collect card gets its turn, a windfall is claimed, and a rival's bill is handed over."""
BLOCKED = 0.35
"""How often an Exemption blocks a claim. What is known of a hand today counts for half beside this."""
AIMING = {"collect": 0.75, "pay": 0.25, "exemption": 0.0}
"""What a kept card gains at a large table, for being aimed at a rival when more is known."""
DRAWN_OUT = 0.5
"""When a rival spends an Exemption, this share of its worth counts as a gain."""


@dataclass(slots=True, eq=False)
class Informed(View[P]):
    """A view, with what its events let the expert infer about the other hands."""

    hands: Hands = field(kw_only=True)


_fields_of_view = attrgetter(*(each.name for each in fields(View)))


class Option(NamedTuple):
    """An answer, with what may come of it."""

    answer: Answer
    doing: str
    """Such as "buying stock"."""
    chance: float
    worth: float


def uncertain(answer: Answer, doing: str, futures: Sequence[tuple[float, Race]]) -> Option:
    """`futures` are what may follow, each with its probability."""
    chance = fsum([weight * race.chance for weight, race in futures])
    return Option(answer, doing, chance, fsum([weight * race.own.mean for weight, race in futures]))


def sure(answer: Answer, doing: str, race: Race) -> Option:
    return Option(answer, doing, race.chance, race.own.mean)


def ranked(options: Iterable[Option]) -> list[Option]:
    """The best first. Money breaks a tie, and a difference that is only rounding counts as one."""
    return sorted(options, key=lambda option: (-round(option.chance * 1e9), -round(option.worth)))


class Expert(Strategy, Generic[P]):
    """The chances, and the weighing of cards. An edition adds its terms, and weighs its own questions."""

    def __init__(self, edition: Edition[P]) -> None:
        self.edition = edition
        self.steady = strategy_for(edition, "steady")
        self.fits = fitted(edition.name)
        self._memory = Memory()
        self.board = edition.board
        self.signs = {space.id: edition.kinds[space.kind].sign for space in self.board}
        self._occasions = cache(self._spaces_for)

    @abstractmethod
    def evidence(self, view: Informed[P], instead: Mapping[str, Prospect]) -> dict[str, Evidence]:
        """The terms of each player who still takes part. Some cars may have other prospects `instead`."""

    @abstractmethod
    def gambles(self, player: P, evidence: Mapping[str, Evidence]) -> Gambles:
        """What the player can still do to catch up."""

    @abstractmethod
    def options(self, question: Question, view: Informed[P], luck: int) -> Iterable[Option]:
        """The answers that are worth a thought. With none, it answers as `steady` does."""

    def chance_after(self, question: Question, view: Informed[P], answer: Answer) -> float:
        """For an answer that is not among the options. By default, it is as good as one with its verb."""
        alike = [option for option in self.options(question, view, 0) if option.answer.verb == answer.verb]
        return alike[0].chance if alike else self.race(view, question.player).chance

    def race(self, view: Informed[P], player: Player, instead: Mapping[str, Prospect] | None = None) -> Race:
        """The standings for `player`; with `instead`, as they would be if some cars had other prospects."""
        fit, evidence = self.fits["expert"], self.evidence(view, instead or {})
        outlooks = {name: each.outlook(fit) for name, each in evidence.items()}
        own, gambles = outlooks.pop(player.name), self.gambles(view.player(player.name), evidence)
        weights = fit["curve" if view.viewer else "curve_without_hand"]
        return Race(own, outlooks, Curve.of(weights, len(outlooks), gambles))

    def chances(self, view: View[P]) -> dict[str, float]:
        """The chance of each player who still takes part, as an onlooker sees it."""
        fit, evidence = self.fits["onlooker"], self.evidence(self.as_onlooker(view), {})
        outlooks = {name: each.outlook(fit) for name, each in evidence.items()}
        curve = Curve.of(fit["curve"], len(outlooks) - 1, Gambles())
        chances = {}
        for name, own in outlooks.items():
            rivals = {other: outlook for other, outlook in outlooks.items() if other != name}
            chances[name] = Race(own, rivals, curve).chance
        return shares(chances)

    def weighed(self, question: Question, view: Informed[P], others: Sequence[Answer]) -> dict[Answer, float]:
        """The chance after each option, and after some other answers."""
        chances = {option.answer: option.chance for option in ranked(self.options(question, view, 0))}
        for answer in others if chances else [self.steady.decide(question, view, 0), *others]:
            if answer not in chances:
                chances[answer] = self.chance_after(question, view, answer)
        return chances

    def decide(self, question: Question, view: View[Any], luck: int) -> Answer:
        options = ranked(self.options(question, self.informed(view), luck))
        return options[0].answer if options else self.steady.decide(question, view, luck)

    def advise(self, question: Question, view: View[Any], luck: int) -> Advice:
        informed = self.for_hint(question, view)
        options = ranked(self.options(question, informed, luck))
        if not options:
            return self.steady.advise(question, view, luck)
        # So close to certain, the estimate says too little to advise giving up money.
        safe = [option for option in options if option.chance > NEARLY_SURE]
        options[: len(safe)] = sorted(safe, key=lambda option: -round(option.worth))
        return self.explain(question, informed, options)

    def explain(self, question: Question, view: Informed[P], options: list[Option]) -> Advice:
        """The reason compares the best option, which is the first, with declining or else with the next."""
        best, *others = options
        worth, chance = roughly(best.worth), percent(best.chance)
        reason = f"By {best.doing} you head for about {worth} and win {chance} of the time"
        if others:
            other = next((option for option in others if option.answer is PASS), others[0])
            reason += f", against {roughly(other.worth)} and {percent(other.chance)} by {other.doing}"
            if percent(other.chance) == chance and best.worth < other.worth:
                reason += ", which is a shade less likely to win"
        return Advice(best.answer, f"{reason}, {ASSUMING}.")

    def for_hint(self, question: Question, view: View[P]) -> Informed[P]:
        """A hint that is shown in the open takes the hand to be as unknown as any other."""
        return self.informed(view if question.manner.private else replace(view, viewer="", hand=()))

    def as_onlooker(self, view: View[P]) -> Informed[P]:
        """The position alone, without a hand or a memory."""
        return self.informed(replace(view, viewer="", hand=(), events=()))

    def informed(self, view: View[P]) -> Informed[P]:
        return Informed(*_fields_of_view(view), hands=Hands(view, self._all_clues(view)))

    def _all_clues(self, view: View[P]) -> Iterator[Clue]:
        memory = self._memory = self._memory.brought_up_to(view, self.clues)
        yield from memory.clues
        latest = self.clues(view.events[len(memory.events) :], memory.names)
        # A window may still be open, so silence tells nothing yet.
        yield from (clue for clue in latest if clue.act is not Act.HELD_BACK)

    def clues(self, turn: Sequence[Event], names: Sequence[str]) -> Iterator[Clue]:
        """What one turn's events tell of the hands."""
        return shared_clues(turn, names, self.edition)

    def heading(self, view: Informed[P], answer: Answer, doing: str, player: P, ahead: Prospect) -> Option:
        """An option that changes only what lies ahead of the player."""
        return sure(answer, doing, self.race(view, player, {player.name: ahead}))

    def occasion(self, card: str, space: Space) -> tuple[float, float, float]:
        """How often the holder's landing on a space is an occasion for a card, and a rival's; and the sum."""
        match card, self.signs[space.id]:
            case "collect", 1:
                return 0, UNCONTESTED, space.amount / 2
            case "exemption", 1:
                return CLAIMED, 0, space.amount / 2
            case "pay", -1:
                return 1, 0, space.amount / 2
            case "exemption", -1:
                return 0, BILLED, space.amount / 2
        return 0, 0, 0

    def _spaces_for(self, card: str) -> list[tuple[str, float, float, float]]:
        """The spaces that can be an occasion for a card, the furthest first."""
        spaces = [space for space in self.board if space.id not in self.edition.road.active]
        return [(space.id, *found) for space in reversed(spaces) if (found := self.occasion(card, space))[-1]]

    def _road_ahead(self, player: P) -> frozenset[str]:
        return self.board.onward(player.at) - {player.at} if player.begun else frozenset(self.board.spaces)

    def kept_for(self, view: Informed[P], player: P, card: str, copies: int, worths: Terms) -> float:
        """What the last of some copies of a card will bring, if each waits for a good enough occasion.

        `worths` gives, for each rival, what a dollar at stake between the two is worth.
        """
        own, best = self._road_ahead(player), max(worths.values(), default=0)
        rivals = [(self._road_ahead(view.player(name)), worth) for name, worth in worths.items()]
        worth = [0.0] * (copies + 1)
        for space, mine, theirs, stake in self._occasions(card):
            if mine:
                chances = [(mine, best)] if space in own else []
            else:
                chances = [(theirs, each) for road, each in rivals if space in road]
            for chance, each in chances:
                for held in range(copies, 0, -1):
                    worth[held] += LANDING * chance * max(0.0, each * stake + worth[held - 1] - worth[held])
        return worth[-1] - worth[-2]

    def claim(self, view: Informed[P], race: Race, rival: P, amount: int) -> list[tuple[float, Race]]:
        """What may follow a claim that an Exemption would block."""
        blocked = view.hands.holds(rival.name, "exemption")
        others = dict.fromkeys((other.name for other in view.opponents(rival)), 1.0)
        spent = race.after(DRAWN_OUT * self.kept_for(view, rival, "exemption", 1, others), rival.name)
        return [(1 - blocked, race.after(amount, rival.name)), (blocked, spent._replace(own=race.own))]

    def cards(self, question: CardQuestion, view: Informed[P]) -> Iterator[Option]:
        player, card, stake = view.player(question.player.name), question.card, question.stake
        if card not in view.hand:
            return
        kept = self.race(view, player)
        if isinstance(question, PlayPay):
            kept = kept.after(-2 * stake)
        # A dollar from a rival counts twice if that is the one to beat.
        worths = {name: 1 + threat for name, threat in kept.threats().items()}
        if card != "exemption":
            for name in worths:
                worths[name] *= 1 - (BLOCKED + view.hands.holds(name, "exemption")) / 2
        aimed = 1 + AIMING[card] * (1 - 1 / len(worths))
        spent = kept.after(-aimed * self.kept_for(view, player, card, view.hand.count(card), worths))
        if isinstance(question, PlayPay):
            for rival in view.opponents(player):
                doing = f"making {rival.name} cover {dollars(stake)}"
                yield uncertain(
                    Answer("play", card, rival.name), doing, self.claim(view, spent, rival, stake)
                )
        elif isinstance(question, PlayCollect):
            futures = self.claim(view, spent, view.player(question.other.name), stake)
            yield uncertain(Answer("play", card), f"claiming {dollars(stake)}", futures)
        else:
            yield sure(Answer("play", card), f"saving {dollars(stake)}", spent)
            kept = kept.after(-stake, question.other.name)
        yield sure(PASS, "keeping the card", kept)
