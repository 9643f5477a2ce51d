"""The review of a finished game, as data: the chances turn by turn, the luck, and what was given away.

It plays every turn again. A spin is judged against the other nine numbers, and an answer against the
other answers, by the expert's estimate of the chances.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from itertools import chain, count, pairwise, zip_longest
from typing import Any, NamedTuple

from lifecli.ai import DEFAULT_LEVEL, computers
from lifecli.ai.chances import ERROR, chances, weigh
from lifecli.engine.chance import WHEEL, Wheel
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event, public
from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, Step, TurnRecord
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.state import View
from lifecli.errors import Refused
from lifecli.language.transcript import record
from lifecli.session.pacing import wager_words
from lifecli.words import dollars

Chances = dict[str, float]

_TURNING_POINTS = 3


class Decision(NamedTuple):
    """An answer to a question that had more than one, beside the best of them."""

    turn: int
    step: int
    """How many steps of the turn came before it."""
    topic: str
    given: str
    better: str
    """`given` and `better` are words that can follow "to", such as "buy stock"."""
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
    def mistakes(self) -> list[Decision]:
        """The answers that cost more than the estimate's error."""
        return [decision for decision in self.decisions if decision.cost > ERROR]

    @property
    def costliest(self) -> Decision | None:
        return max(self.mistakes, key=lambda decision: decision.cost, default=None)


class TurningPoint(NamedTuple):
    """A turn that changed somebody's chance by much."""

    turn: int
    player: str
    before: float
    after: float
    events: list[Event]
    mistake: Decision | None = None
    """The player's own answer, if the turn's mistakes account for most of a fall."""

    @property
    def change(self) -> float:
        return self.after - self.before


class Review(NamedTuple):
    """All that is found in one game."""

    players: list[Report]
    chances: list[Chances]
    """Before the first turn, and after each turn."""
    turning_points: list[TurningPoint]
    """In the order of the game."""


def review_of(turns: Sequence[TurnRecord], progress: Callable[[int], None] = lambda turn: None) -> Review:
    """`turns` are a finished game's, from the opening to the empty turn after the last.

    `progress` is told of each turn done. Raises Refused if a turn plays differently under today's rules.
    """
    for turn in turns[1:-1]:
        _check_replays(turn)
    reports = {player.name: Report(player.name) for player in turns[0].before.players}
    earlier = public(turns[0].events)
    for turn in turns[1:-1]:
        wheel = _Alternatives(turn)
        for index, step, game in _steps_of(turn):
            if isinstance(step, int):
                for name, luck in wheel.luck(index, step).items():
                    reports[name].luck += luck
            elif isinstance(step, tuple):
                name, answer = step
                view = game.state.view(name)
                view.events = [*earlier, *public(game.state.events or ())]
                reports[name].decisions += _judged(game.asked(name), answer, view, index)
        earlier += public(turn.events)
        progress(turn.before.turn + 1)
    chart = [chances(turn.before.view()) for turn in turns[1:]]
    points = [_with_mistake(point, reports[point.player]) for point in _turning_points(turns[1:-1], chart)]
    return Review(list(reports.values()), chart, points)


# Playing a turn again


def replayed(turn: TurnRecord, steps: Sequence[Step | Fix]) -> Game:
    """The game where some steps lead from the start of a turn, with the cards as they lay."""
    game = Game(turn.before.copy())
    game.begin_turn()
    for step in steps:
        game.take(step)
    return game


def _steps_of(turn: TurnRecord) -> Iterator[tuple[int, Step | Fix, Game]]:
    """Each step with its number, and the game just before it. Raises Refused unless all goes as it did."""
    game = Game(turn.before.copy())
    again = game.record()
    game.begin_turn()
    for index, step in enumerate(turn.steps):
        yield index, step, game
        game.take(step)
    for events in zip_longest(turn.events, again.events):
        if events[0] != events[1]:
            then, now = (_in_words(game.edition, event) for event in events)
            raise Refused(f"it told {then}, and now tells {now}")


def _in_words(edition: Edition[Any], event: Event | None) -> str:
    if event is None:
        return "nothing"
    lines = list(record(edition, [event])) if event.kind in edition.tellings else []
    return f'"{lines[-1].strip() if lines else event.kind}"'


def _check_replays(turn: TurnRecord) -> None:
    try:
        if turn.outdated:
            raise Refused(turn.outdated)
        for _ in _steps_of(turn):
            pass
    except Refused as refusal:
        raise Refused(f"turn {turn.before.turn + 1} does not fit this version's rules: {refusal}") from None


# Luck


class _Alternatives:
    """The other ways in which the spins of one turn could have gone."""

    def __init__(self, turn: TurnRecord) -> None:
        self.turn = turn
        names = [player.name for player in turn.before.players]
        self.sources = computers(turn.before.edition, dict.fromkeys(names, DEFAULT_LEVEL), 0)
        self._known: dict[str, Chances] = {}

    def luck(self, index: int, number: int) -> Chances:
        """What the `number` at a step did to each chance, less the average of the ten."""
        steps = self.turn.steps[:index]
        outcomes = {each: self._after([*steps, each]) for each in WHEEL}
        usual = _average(list(outcomes.values()))
        return {name: chance - usual[name] for name, chance in outcomes[number].items()}

    def _after(self, steps: Sequence[Step | Fix]) -> Chances:
        """The chances once steady players have finished the turn, over all ten numbers of its next spin.

        The number that came is finished in this way too, so that no later answer or spin counts twice.
        """
        game = replayed(self.turn, steps)
        game.run(self.sources, lambda spin: None)
        if game.pending is None:
            return self._chances(game)
        return _average([self._chances(self._finished(steps, number)) for number in WHEEL])

    def _finished(self, steps: Sequence[Step | Fix], number: int) -> Game:
        """The next spin shows `number`, and the rare ones after it are made up."""
        game, wheel = replayed(self.turn, steps), Wheel(number)
        numbers = chain([number], map(wheel.number, count(game.state.spins)))
        game.run(self.sources, lambda spin: next(numbers))
        return game

    def _chances(self, game: Game) -> Chances:
        """Many numbers lead to the same position, as at a space where every car stops."""
        view = game.state.view()
        position = repr((view.players, view.counts, view.winners))
        if position not in self._known:
            self._known[position] = chances(view)
        return self._known[position]


def _average(outcomes: Sequence[Chances]) -> Chances:
    return {name: sum(outcome[name] for outcome in outcomes) / len(outcomes) for name in outcomes[0]}


# Answers


def _judged(question: Question, answer: Answer, view: View[Any], step: int) -> list[Decision]:
    """The decision, or nothing if there was no other answer to give."""
    if len(question.legal()) + (not question.required) < 2:
        return []
    weighed = weigh(question, view, answer)
    best = max(weighed, key=lambda each: (weighed[each], each == answer, each == PASS))
    given, better = _doing(question, answer, best), _doing(question, best, answer)
    return [Decision(view.turn, step, question.topic, given, better, best, weighed[best] - weighed[answer])]


def _doing(question: Question, answer: Answer, other: Answer) -> str:
    """An answer in words. A wager's numbers are named only beside another's, since otherwise any would do."""
    label, amount = question.label(answer), dollars(question.amount)
    if question.manner is Manner.CARD:
        whom = f" on {answer.target}" if answer.target else ""
        return "save the card" if answer == PASS else f"play {question.kind.title()}{whom} for {amount}"
    declines = answer == PASS or answer.word == "none"
    if template := question.not_doing if declines else question.doing:
        wager = wager_words(answer) if other.numbers else dollars(sum(answer.amounts))
        topic = question.topic.lower()
        return template.format(
            label=label, lower=label.lower(), wager=wager, amount=amount, target=answer.target, topic=topic
        )
    return label[0].lower() + label[1:]


# Where the game turned


def _turning_points(turns: Sequence[TurnRecord], chart: list[Chances]) -> list[TurningPoint]:
    """Each is told for its own player, unless it changed somebody else's chance far more."""
    found = []
    for turn, (before, after) in zip(turns, pairwise(chart), strict=True):
        changes = {name: abs(after[name] - before[name]) for name in before}
        most = max(changes, key=changes.__getitem__)
        name = turn.player if changes[turn.player] > changes[most] * 2 / 3 else most
        if changes[most] > ERROR and not turn.fixes:
            point = TurningPoint(turn.before.turn + 1, name, before[name], after[name], public(turn.events))
            found.append((changes[most], point))
    return sorted(point for _, point in nlargest(_TURNING_POINTS, found))


def _with_mistake(point: TurningPoint, report: Report) -> TurningPoint:
    mistakes = [each for each in report.mistakes if each.turn == point.turn]
    if 0 < -point.change < 2 * sum(each.cost for each in mistakes):
        return point._replace(mistake=max(mistakes, key=lambda each: each.cost))
    return point
