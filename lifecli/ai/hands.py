"""What the expert infers about the hands that it cannot see, from the cards played and held back so far."""

from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import IntEnum, auto
from functools import cached_property
from itertools import pairwise
from math import fsum, prod
from typing import Any, NamedTuple

from lifecli.ai.steady import WORTH_A_CARD
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.road import LANDINGS
from lifecli.engine.state import View
from lifecli.engine.tellings import Fixed, Told

HELD_BACK = 0.1
"""How likely a player is to hold back a card on a good occasion for it. Twice is all that counts."""
_DOUBT = 1e-6
"""Nothing is quite ruled out, because a scenario's box may be incomplete."""
_ROUNDS = 3

Weights = dict[str, float]
"""For one unseen card, how well each kind fits what has happened. A kind that is left out has 1."""


class Act(IntEnum):
    """What a player was seen to do about a card. It is an `IntEnum` because those are quick to look up."""

    DREW = auto()
    PLAYED = auto()
    RETURNED = auto()
    """Put the newest back unseen, in a fix."""
    SHOWED = auto()
    """Played it, and kept it."""
    HELD_BACK = auto()
    """Had a good occasion for it, and did not play it."""


_CARDS_GAINED = {Act.DREW: 1, Act.PLAYED: -1, Act.RETURNED: -1}


class Clue(NamedTuple):
    """One thing that the table has learned about a hand."""

    player: str
    act: Act
    card: str = ""


Reader = Callable[[Sequence[Event], Sequence[str]], Iterable[Clue]]
"""Gives the clues of one turn's events, at a table with these names."""


class Memory(NamedTuple):
    """The clues of a game's finished turns, so that each question need not read them all again."""

    names: Sequence[str] = ()
    events: Sequence[Event] = ()
    clues: Sequence[Clue] = ()

    def brought_up_to(self, view: View[Any], read: Reader) -> "Memory":
        """It starts afresh if the view is of another game, or of an earlier turn."""
        names, events = [player.name for player in view.players], list(view.events)
        known = self if (names, events[: len(self.events)]) == (self.names, self.events) else Memory()
        first, kind = len(known.events), Told.TURN.kind
        # A turn is known to be over once the next has begun.
        ends = [first, *(index + 1 for index in range(first, len(events)) if events[index].kind == kind)]
        new = [clue for start, end in pairwise(ends) for clue in read(events[start:end], names)]
        return Memory(names, events[: ends[-1]], [*known.clues, *new])


def shared_clues(turn: Sequence[Event], names: Sequence[str], edition: Edition[Any]) -> Iterator[Clue]:
    """The clues of one turn about the cards that every edition has."""
    claimants = [event.player for event in turn if event.kind == Told.COLLECT_CARD.kind]
    winners = [event.player for event in turn if event.kind == Told.CONTEST_WON.kind]
    shareable = False
    for event in turn:
        kind, player = event.kind, event.player
        if kind in LANDINGS or kind == Told.PASS.kind:
            shareable = event.space not in edition.road.active
        elif kind == Told.DRAW.kind:
            yield Clue(player, Act.DREW)
        elif kind == Fixed.FIX_RETURN.kind:
            yield Clue(player, Act.RETURNED)
        elif kind == Told.EXEMPTION.kind:
            yield Clue(player, Act.PLAYED, "exemption")
        elif kind == Told.PAY_CARD.kind:
            shareable = False
            yield Clue(player, Act.PLAYED, "pay")
        elif kind == Told.COLLECT_CARD.kind:
            spent = player in winners or len(claimants) == 1
            yield Clue(player, Act.PLAYED if spent else Act.SHOWED, "collect")
        elif kind in (Told.COLLECT_HALF.kind, Told.PAY_HALF.kind) and event.amount >= WORTH_A_CARD:
            yield Clue(player, Act.HELD_BACK, "exemption")
        elif shareable and event.amount >= 2 * WORTH_A_CARD and kind == Told.PAY.kind:
            yield Clue(player, Act.HELD_BACK, "pay")
        elif shareable and event.amount >= 2 * WORTH_A_CARD and kind == Told.COLLECT.kind:
            silent = (name for name in names if name not in (player, *claimants))
            yield from (Clue(name, Act.HELD_BACK, "collect") for name in silent)


class Hands:
    """For each card that the viewer cannot see, the chance that it is of each kind."""

    def __init__(self, view: View[Any], clues: Iterable[Clue]) -> None:
        """The clues are read only when a chance is first asked for."""
        self.view = view
        self.clues = clues

    @cached_property
    def unseen(self) -> Counter[str]:
        return Counter(self.view.edition.box["share"]) - Counter(self.view.hand)

    def holds(self, name: str, card: str) -> float:
        """The chance that an opponent holds at least one."""
        if not self.view.counts["cards"][name]:
            return 0
        return 1 - prod(1 - chances.get(card, 0) for chances in self._chances[name])

    def expected(self, name: str, card: str) -> float:
        """How many an opponent holds, on average."""
        return fsum(chances.get(card, 0) for chances in self._chances[name])

    @cached_property
    def _chances(self) -> dict[str, list[dict[str, float]]]:
        """Scales each kind until the unseen cards add up to as many of it as the box leaves."""
        hands, deck = self._followed()
        hands.pop(self.view.viewer, None)
        alike = Counter(tuple(card.items()) for pile in (*hands.values(), deck) for card in pile)
        scale: Mapping[str, float] = self.unseen
        for _ in range(_ROUNDS if alike else 0):
            found = dict.fromkeys(scale, 0.0)
            for weights, cards in alike.items():
                for kind, chance in _chances_of(dict(weights), scale).items():
                    found[kind] += cards * chance
            scale = {kind: scale[kind] * count / found[kind] for kind, count in self.unseen.items()}
        return {name: [_chances_of(card, scale) for card in hand] for name, hand in hands.items()}

    def _followed(self) -> tuple[dict[str, list[Weights]], Iterable[Weights]]:
        """Follows each card from the deck to a hand, and back under the deck."""
        clues, counts = list(self.clues), self.view.counts["cards"]
        gained: Counter[str] = Counter()
        for clue in clues:
            if clue.act in _CARDS_GAINED:
                gained[clue.player] += _CARDS_GAINED[clue.act]
        hands: dict[str, list[Weights]] = {
            name: [{} for _ in range(count - gained[name])] for name, count in counts.items()
        }
        deck: deque[Weights] = deque({} for _ in range(self.view.deck_sizes["share"] + gained.total()))
        for name, act, card in clues:
            hand = hands[name]
            if act is Act.HELD_BACK:
                for weights in hand:
                    doubt = HELD_BACK * HELD_BACK if card in weights else HELD_BACK
                    weights[card] = min(weights.get(card, 1), doubt)
            elif act is Act.DREW:
                hand.append(deck.popleft() if deck else {})
            elif act is Act.RETURNED:
                deck.append(hand.pop() if hand else {})
            else:
                if hand:
                    hand.remove(max(hand, key=lambda weights: _fit(weights, card)))
                known = {kind: 1.0 if kind == card else _DOUBT for kind in self.unseen}
                (deck if act is Act.PLAYED else hand).append(known)
        return {name: hand[: counts[name]] for name, hand in hands.items()}, deck


def _fit(weights: Weights, kind: str) -> float:
    """Ranks cards by how likely each is to be of a kind: the more kinds ruled out besides, the likelier."""
    return weights.get(kind, 1) * (1 + sum(weight < 1 for weight in weights.values()))


def _chances_of(weights: Weights, scale: Mapping[str, float]) -> dict[str, float]:
    fits = {kind: amount * weights.get(kind, 1) for kind, amount in scale.items()}
    total = fsum(fits.values())
    return {kind: fit / total for kind, fit in fits.items()}
