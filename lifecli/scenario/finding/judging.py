"""Whether an example meets its goal whatever the shuffle, and how big it is."""

from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.state import State
from lifecli.scenario import layout
from lifecli.scenario.finding.example import Describer, Example, Keys
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.roads import Approaches
from lifecli.scenario.finding.trial import Trial, play, set_up

# What each thing costs a reader. A key costs most, so that one is not kept just to spare an event.
_EXACT_DECK = 30
_KEY = 10
_STEP = 6
_DECK = 2
_ITEM = 1
_EVENT = 2
_DETOUR = 3
_ODD = 12

_DETOURS = ("borrow", "jump", "back", "pushed")
"""These make a car's place or a player's cash hard to work out."""


class Size(NamedTuple):
    """Of two examples the smaller is the better. Each field counts only where those before it are equal."""

    turns: int
    oddities: int
    """The warnings that it would get, and the wanted events that are about $0."""
    shortfall: int
    players: int
    bulk: int
    """Its keys, steps and events, each at its cost."""
    digits: int
    """Those of its amounts, trailing zeros aside."""
    total: int
    """The sum of its numbers."""


class Judge:
    """Plays the examples that the shrinker offers."""

    def __init__(self, edition: Edition[Any], goal: Goal) -> None:
        self.edition = edition
        self.goal = goal
        self.approaches = Approaches(edition)
        self.turns_played = 0
        self._describer = Describer(edition)

    def smaller(self, example: Example, size: Size) -> Trial | None:
        """The example as played, if it meets the goal, is smaller, and names every card that matters."""
        self.turns_played += len(example.turns)
        if (start := set_up(self.edition, example)) is None:
            return None
        trial = play(self.edition, example, self._sorted(example, start, reverse=False))
        if not trial or not self.goal.is_met(trial.events) or self.size(trial) >= size:
            return None
        # A card that is drawn but not named differs between the two orders, and so shows.
        again = play(self.edition, trial.example, self._sorted(example, start, reverse=True))
        return trial if again and (again.example, again.events) == (trial.example, trial.events) else None

    def _sorted(self, example: Example, start: State[Any], reverse: bool) -> State[Any]:
        """The position, with the cards that the example does not name in order of value."""
        state = start.copy()
        for deck, cards in state.decks.items():
            named = len(example.decks.get(deck, ()))
            if deck in self.edition.side_decks:
                source = self.edition.box[self.edition.source_of(deck)]
                cards[named:] = sorted(source, reverse=reverse)[: len(cards) - named]
            else:
                cards[named:] = sorted(cards[named:], reverse=reverse)
        return state

    def is_sound(self, example: Example) -> bool:
        """Whether its set-up is possible, and gets no warning."""
        start = set_up(self.edition, example)
        return start is not None and not any(layout.oddities(self.edition, example.setup(), start))

    def size(self, trial: Trial) -> Size:
        example = trial.example
        values = [value for player in example.players for key, value in player.items() if key != "name"]
        values += [*example.orders.values(), *filter(None, [example.opening])]
        steps = [step for turn in example.turns for step in turn]
        answers = [step[1] for step in steps if not isinstance(step, int)]
        amounts = [value for value in values if type(value) is int]
        amounts += [amount for answer in answers for amount in answer.amounts]
        numbers = [*example.opening, *(number for answer in answers for number in answer.numbers)]
        lists = [
            numbers,
            *example.decks.values(),
            *(each for each in values if isinstance(each, list | tuple)),
        ]
        bulk = (
            _EXACT_DECK * len(example.exact_decks)
            + _KEY * len(values)
            + _STEP * len(steps)
            + _DECK * len(example.decks)
            + _ITEM * sum(map(len, lists))
            + _EVENT * len(trial.events)
            + _ODD * (self._odd_places(example) + sum(amount < 0 for amount in amounts))
            + _ODD * self._to_no_effect(trial)
            + _DETOUR * sum(event.kind in _DETOURS for event in trial.events)
        )
        return Size(
            len(example.turns),
            trial.oddities + sum(map(self._is_about_nothing, self._wanted(trial))),
            self.goal.shortfall(self.edition, trial.events),
            len(example.players),
            bulk,
            sum(len(str(abs(amount)).rstrip("0")) for amount in amounts),
            sum(map(abs, [*amounts, *numbers, *(step for step in steps if isinstance(step, int))])),
        )

    def _odd_places(self, example: Example) -> int:
        """How many players are where a reader would wonder at them.

        One who has not begun is odd with a career or the like, and as the mover, since a first turn
        has rules of its own.
        """
        odd = 0
        for seat, player in enumerate(example.players):
            if "at" in player:
                odd += self.approaches.is_transit(player["at"])
            else:
                odd += sum(isinstance(value, str) for value in player.values()) > 1
                odd += seat == 0 and any(example.turns)
        return odd

    def _wanted(self, trial: Trial) -> list[Event]:
        return [trial.events[place] for place in self.goal.places(trial.events) if place is not None]

    def _is_about_nothing(self, event: Event) -> bool:
        return not event.amount and "{amount}" in self.edition.tellings[event.kind].record

    def _to_no_effect(self, trial: Trial) -> int:
        """How many of the wanted events are aimed at a player for whom nothing changes.

        Money from the bank is no such change, or a side bet would pass for one.
        """

        def facts(state: State[Any], name: str) -> Keys:
            return {**self._describer.player(state, state.player(name)), "cash": 0}

        paid = {name for e in trial.events if e.gain and e.other for name in (e.player, e.other)}
        others = [e.other for e in self._wanted(trial) if e.other and not e.kind.startswith("pushed")]
        return sum(
            name not in paid and facts(trial.before, name) == facts(trial.after, name) for name in others
        )
