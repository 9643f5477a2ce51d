"""The position that a scenario's turns lead to, and which of its cards are still a matter of chance."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from lifecli.engine.chance import Luck, shuffled
from lifecli.engine.events import Event
from lifecli.engine.setup import deck_field
from lifecli.engine.state import Card, State
from lifecli.scenario.runner import Run


class Slot(NamedTuple):
    """Where a card lies: in a deck, or in the hand of `holder`."""

    deck: str
    depth: int
    holder: str = ""

    def pile(self, state: State[Any]) -> list[Card]:
        return state.held["cards"][self.holder] if self.holder else state.decks[self.deck]


@dataclass
class StartingPosition:
    """Where every game begins, with the cards that each game deals anew."""

    state: State[Any]
    loose: dict[str, list[Slot]]
    """For each kind of card, those that only the scenario's seed put where they are."""
    events: list[Event]
    """Those of the scenario's turns."""

    def deal(self, seed: int) -> State[Any]:
        state = self.state.copy()
        for kind, slots in self.loose.items():
            cards = shuffled((slot.pile(state)[slot.depth] for slot in slots), Luck(seed, kind))
            for slot, card in zip(slots, cards, strict=True):
                slot.pile(state)[slot.depth] = card
        return state


def position_after(run: Run) -> StartingPosition:
    scenario = run.scenario
    if run.state.over:
        raise scenario.section.error("its game is over, so there is nothing left to simulate")
    loose: dict[str, list[Slot]] = {}
    for slot in _loose_slots(run):
        loose.setdefault(scenario.edition.source_of(slot.deck), []).append(slot)
    return StartingPosition(run.state.copy(), loose, run.events)


def _loose_slots(run: Run) -> Iterator[Slot]:
    """Every card that the scenario did not name, and that its turns have not moved."""
    scenario, state = run.scenario, run.state
    edition, start, decks = scenario.edition, scenario.start, scenario.section.section("decks")
    named = {deck: len(decks.get(deck, deck_field(edition, deck), ())) for deck in start.decks}
    for player, section in zip(start.players, scenario.section.sections("players"), strict=True):
        if "cards" not in section:
            dealt = start.hand(player)
            expected = any("cards" in turn.expect.get(player.name, {}) for turn in scenario.turns)
            if not expected and state.hand(player)[: len(dealt)] == dealt:
                yield from (Slot("share", depth, player.name) for depth in range(named["share"], len(dealt)))
            named["share"] = max(0, named["share"] - len(dealt))
    orders = dict(start.decks)
    for turn, played in zip(scenario.turns, run.played[1:], strict=True):
        for deck, cards in turn.decks.items():
            orders[deck], named[deck] = played.before.decks[deck], len(cards)
    for deck, cards in orders.items():
        now = state.decks[deck]
        # Cards leave a deck at the top and come back at the bottom.
        drawn = next(top for top in range(len(cards) + 1) if now[: len(cards) - top] == cards[top:])
        yield from (Slot(deck, depth) for depth in range(max(0, named[deck] - drawn), len(cards) - drawn))
