"""`find --in`: takes a turn out of a game that has been played, and shrinks it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix
from lifecli.engine.game import TurnRecord
from lifecli.engine.questions import PASS
from lifecli.engine.road import LANDINGS
from lifecli.engine.tellings import LimitReached
from lifecli.scenario.event_patterns import EventPattern
from lifecli.scenario.finding.example import Describer, Example, Script
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.judging import Judge
from lifecli.scenario.finding.shrinking import Shrinker
from lifecli.scenario.finding.trial import Trial, replay
from lifecli.scenario.runner import Run


def _script(turn: TurnRecord) -> Script:
    steps = (step for step in turn.steps if not isinstance(step, Fix))
    return tuple(step for step in steps if isinstance(step, int) or step[1] != PASS)


class FinishedTurns(NamedTuple):
    """The turns to look in. `turns[0]` is the opening, whose events count as the first turn's."""

    edition: Edition[Any]
    turns: Sequence[TurnRecord]

    def events(self, number: int) -> list[Event]:
        return [*(self.turns[0].events if number == 1 else ()), *self.turns[number].events]

    def meeting(self, goal: Goal) -> list[int]:
        """The numbers of the turns that meet a goal, those that meet it best first."""
        numbers = [number for number in range(1, len(self.turns)) if goal.is_met(self.events(number))]
        return sorted(numbers, key=lambda number: goal.shortfall(self.edition, self.events(number)))

    def shrunk(self, number: int, goal: Goal) -> Trial | None:
        """A turn made small, with the same people and the same landings. None if it plays differently."""
        events = self.events(number)
        met = [events[place] for place in goal.places(events) if place is not None]
        kept: list[EventPattern] = [{"kind": e.kind, "player": e.player, "other": e.other} for e in met]
        kept += [{"kind": e.kind, "player": e.player, "space": e.space} for e in events if e.kind in LANDINGS]
        goal = goal._replace(kept=tuple(kept))
        edition = self.edition
        if any(event.kind == LimitReached.TURN_LIMIT.kind for event in events):
            # The scenario counts its turns from its own start.
            edition = edition.with_options({"turn_limit": 1})
        for example in self._examples(number):
            if (trial := replay(edition, example)) and goal.is_met(trial.events):
                return replay(edition, Shrinker(Judge(edition, goal), trial).shrink().example)
        return None

    def _examples(self, number: int) -> Iterator[Example]:
        """The turn alone, and then with all that led to it, for what no set-up can say."""
        describer, (opening, *turns) = Describer(self.edition), self.turns[: number + 1]
        yield describer.example(turns[-1].before, [_script(turns[-1])])
        spins = tuple(step for step in opening.steps if isinstance(step, int))
        whole = describer.example((opening if spins else turns[0]).before, [_script(turn) for turn in turns])
        yield replace(whole, opening=spins)


def history_of(run: Run) -> FinishedTurns:
    """Plays a scenario, up to a turn that fails."""
    ended = [turn for turn in run.turns() if turn.events and run.game.pending is None]
    return FinishedTurns(run.scenario.edition, [run.played[0], *ended])
