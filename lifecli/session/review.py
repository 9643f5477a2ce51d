"""The review of a finished game, as data: the chances turn by turn, the luck, and what was given away.

It plays every turn again. A spin is judged against the other nine numbers, and an answer against the
other answers, by the expert's estimate of the chances.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, NamedTuple

from lifecli.ai import DEFAULT_LEVEL, computers
from lifecli.ai.chances import ERROR, chances, weigh
from lifecli.engine.chance import WHEEL, Luck
from lifecli.engine.events import Event, public
from lifecli.engine.game import Game, Step, TurnRecord
from lifecli.engine.questions import PASS, Answer, Question, Spin
from lifecli.engine.state import View
from lifecli.engine.tellings import Told
from lifecli.errors import Refused
from lifecli.session.pacing import answer_words

Chances = dict[str, float]

_TURNING_POINTS = 3
_LEAST_SWING = 0.1


class Decision(NamedTuple):
    """An answer to a question that had more than one, beside the best of them."""

    turn: int
    step: int
    """How many steps of the turn came before it."""
    topic: str
    given: str
    better: str
    """`given` and `better` are in words."""
    best: Answer
    cost: float


@dataclass
class Report:
    """How one player fared. Luck and costs are differences in the chance of winning."""

    name: str
    luck: float = 0.0
    decisions: list[Decision] = field(default_factory=list)

    @property
    def given_away(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def costliest(self) -> Decision | None:
        """None if no answer cost more than the estimate's error."""
        mistakes = [decision for decision in self.decisions if decision.cost > ERROR]
        return max(mistakes, key=lambda decision: decision.cost, default=None)


class TurningPoint(NamedTuple):
    """A turn that changed somebody's chance by much."""

    turn: int
    player: str
    before: float
    after: float
    events: list[Event]
    """From the spin that did most to it, up to the next spin."""


class Review(NamedTuple):
    """All that is found in one game."""

    players: list[Report]
    chances: list[Chances]
    """Before the first turn, and after each turn."""
    turning_points: list[TurningPoint]
    """In the order of the game."""


def review_of(turns: Sequence[TurnRecord], progress: Callable[[], None] = lambda: None) -> Review:
    """`turns` are a finished game's, from the opening to the empty turn after the last.

    `progress` is called after each turn. Raises Refused if a turn plays differently under today's rules.
    """
    for turn in turns[1:-1]:
        _check_replays(turn)
    reports = {player.name: Report(player.name) for player in turns[0].before.players}
    chart = [chances(turn.before.view()) for turn in turns[1:]]
    earlier, swings = public(turns[0].events), []
    for turn, (before, after) in zip(turns[1:-1], pairwise(chart), strict=True):
        lucks = []
        for index, step, game in _steps_of(turn):
            if isinstance(step, int):
                lucks.append(_luck_of(turn, index, step))
            else:
                name, answer = step
                view = game.state.view(name)
                view.events = [*earlier, *public(game.state.events or ())]
                reports[name].decisions += _judged(game.asked(name), answer, view, index)
        for name, report in reports.items():
            report.luck += sum(luck[name] for luck in lucks)
        swings.append(_swing(turn, before, after, lucks))
        earlier += public(turn.events)
        progress()
    return Review(list(reports.values()), chart, _greatest(swings))


# Playing a turn again


def replayed(turn: TurnRecord, steps: Sequence[Step]) -> Game:
    """The game where some steps lead from the start of a turn, with the cards as they lay."""
    game = Game(turn.before.copy())
    game.begin_turn()
    for step in steps:
        game.take(step)
    return game


def _steps_of(turn: TurnRecord) -> Iterator[tuple[int, Step, Game]]:
    """Each step with its number, and the game just before it. Raises Refused unless all goes as it did."""
    game = Game(turn.before.copy())
    again = game.record()
    game.begin_turn()
    for index, step in enumerate(turn.steps):
        yield index, step, game
        game.take(step)
    if game.pending is not None or again.events != turn.events:
        raise Refused("the same spins and answers now have another result")


def _check_replays(turn: TurnRecord) -> None:
    try:
        if turn.outdated:
            raise Refused(turn.outdated)
        for _ in _steps_of(turn):
            pass
    except Refused as refusal:
        raise Refused(f"turn {turn.before.turn + 1} does not fit this version's rules: {refusal}") from None


# Luck


def _luck_of(turn: TurnRecord, index: int, number: int) -> Chances:
    """What a spin's number did to each chance, less the average of the ten."""
    steps = turn.steps[:index]
    outcomes = {each: _chances_after(turn, [*steps, each]) for each in WHEEL}
    usual = _average(list(outcomes.values()))
    return {name: chance - usual[name] for name, chance in outcomes[number].items()}


def _chances_after(turn: TurnRecord, steps: Sequence[Step]) -> Chances:
    """The chances once steady players have finished a turn, over all ten numbers of its next spin.

    The number that came is finished in this way too, so a later answer or spin is never counted twice.
    """
    game = _finished(turn, steps, 0)
    if game.pending is None:
        return chances(game.state.view())
    return _average([chances(_finished(turn, steps, number).state.view()) for number in WHEEL])


def _finished(turn: TurnRecord, steps: Sequence[Step], number: int) -> Game:
    """The next spin shows `number`, and any after it are made up. With 0, the game waits at that spin."""
    game = replayed(turn, steps)
    state, first, luck = game.state, game.state.spins, Luck(number, "review")

    def spins(spin: Spin) -> int | None:
        return (number or None) if state.spins == first else WHEEL[luck[state.spins] % len(WHEEL)]

    game.run(computers(game.edition, dict.fromkeys(state.held["cards"], DEFAULT_LEVEL), 0), spins)
    return game


def _average(outcomes: Sequence[Chances]) -> Chances:
    return {name: sum(outcome[name] for outcome in outcomes) / len(outcomes) for name in outcomes[0]}


# Answers


def _judged(question: Question, answer: Answer, view: View[Any], step: int) -> list[Decision]:
    """The decision, or nothing if there was no other answer to give."""
    if len(question.legal()) + (not question.required) < 2:
        return []
    weighed = weigh(question, view, answer)
    best = max(weighed, key=lambda each: (weighed[each], each == answer, each == PASS))
    given, better = answer_words(question, answer), answer_words(question, best)
    return [Decision(view.turn, step, question.topic, given, better, best, weighed[best] - weighed[answer])]


# Where the game turned


def _swing(turn: TurnRecord, before: Chances, after: Chances, lucks: list[Chances]) -> TurningPoint:
    """A turn as it went for the player whose chance it changed most; in a tie, for its own player."""
    name = max(before, key=lambda name: (round(abs(after[name] - before[name]), 6), name == turn.player))
    change, events = after[name] - before[name], public(turn.events)
    starts = [index for index, event in enumerate(events) if event.kind == Told.SPIN.kind]
    by_spin = [events[start:end] for start, end in pairwise([*starts, len(events)])]
    effects = [luck[name] * change for luck in lucks]
    told = by_spin[effects.index(max(effects))] if effects else events
    return TurningPoint(turn.before.turn + 1, name, before[name], after[name], told)


def _greatest(swings: list[TurningPoint]) -> list[TurningPoint]:
    by_size = sorted(swings, key=lambda swing: -abs(swing.after - swing.before))
    great = [swing for swing in by_size if abs(swing.after - swing.before) >= _LEAST_SWING]
    return sorted(great[:_TURNING_POINTS] or by_size[:1])
