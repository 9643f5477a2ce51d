"""Plays an example through the rules, making up whatever its script leaves open."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple, TypeVar

from lifecli.engine.chance import WHEEL, Luck
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.game import Game, Source, Step, check
from lifecli.engine.questions import PASS, Answer, Question, Spin
from lifecli.engine.state import State
from lifecli.engine.turns import hand_turn_to
from lifecli.errors import Impossible, Refused
from lifecli.scenario import layout
from lifecli.scenario.finding.example import Example, Script

T = TypeVar("T")

MAX_STEPS = 300
"""In one turn. A turn that takes more is no example of anything."""


class Chooser:
    """Random choices that follow from a seed, alike on every Python."""

    def __init__(self, seed: int) -> None:
        self._luck = Luck(seed, "find")
        self._used = 0

    def luck(self) -> int:
        self._used += 1
        return self._luck[self._used]

    def below(self, count: int) -> int:
        return self.luck() % count

    def percent(self, chance: int) -> bool:
        return self.below(100) < chance

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]


class Trial(NamedTuple):
    """An example that has been played. Its scripts are now the steps that were really taken."""

    example: Example
    movers: list[str]
    """Whose each turn is."""
    start: State[Any]
    before: State[Any]
    after: State[Any]
    events: list[Event]
    """`before`, `after` and `events` are those of the last turn."""
    asked: list[str]
    """The kind of each question of the last turn."""
    oddities: int
    """How many warnings its set-up would get."""


class LooseScript(Source):
    """Follows a script as a scenario would, but skips the steps that no longer fit, and fills the gaps.

    With a `chooser` it fills them at random, and answers `eagerness` percent of the optional questions
    so. Without one, it takes the plainest answer.
    """

    def __init__(self, steps: Iterable[Step], chooser: Chooser | None = None, eagerness: int = 0) -> None:
        self.left = list(steps)
        self.chooser = chooser
        self.eagerness = eagerness
        self.taken: list[Step] = []
        self.asked: list[str] = []

    def spin(self, spin: Spin) -> int | None:
        if len(self.taken) > MAX_STEPS:
            return None
        # Counting on, since equal numbers would tie for ever.
        number = self.chooser.pick(WHEEL) if self.chooser else WHEEL[len(self.taken) % len(WHEEL)]
        for index, step in enumerate(self.left):
            if isinstance(step, int):
                number, self.left = step, self.left[index + 1 :]
                break
        self.taken.append(number)
        return number

    def answer(self, question: Question, state: State[Any]) -> Answer | None:
        if len(self.taken) > MAX_STEPS:
            return None
        self.asked.append(question.kind)
        answer = self._scripted(question) or self._made_up(question)
        if answer != PASS:
            self.taken.append((question.player.name, answer))
        return answer

    def _scripted(self, question: Question) -> Answer | None:
        for index, step in enumerate(self.left):
            if isinstance(step, int):
                if not question.required:
                    break
            elif step[0] == question.player.name and question.fits(step[1]):
                try:
                    check(question, step[1])
                except Refused:
                    continue
                del self.left[index]
                return step[1]
        return None

    def _made_up(self, question: Question) -> Answer:
        if self.chooser and (question.required or self.chooser.percent(self.eagerness)):
            # Where the menu is the whole choice, an eager player never passes.
            legal = [] if question.usage else question.legal()
            return self.chooser.pick(legal) if legal else question.sample(self.chooser.luck())
        return question.legal()[0] if question.required else PASS


def play_turn(game: Game, script: LooseScript) -> Script | None:
    """The steps that the turn took, or None if it would not end."""
    game.begin_turn()
    return _play_on(game, script)


def _play_on(game: Game, script: LooseScript) -> Script | None:
    game.run({player.name: script for player in game.state.players}, script.spin)
    return None if game.pending else tuple(script.taken)


def set_up(edition: Edition[Any], example: Example) -> State[Any] | None:
    """The starting position, or None if it is impossible."""
    try:
        return layout.starting_position(edition, example.setup(), example.exact_decks)
    except Impossible:
        return None


def play(
    edition: Edition[Any],
    example: Example,
    start: State[Any],
    chooser: Chooser | None = None,
    eagerness: int = 0,
) -> Trial | None:
    """Play an example from `start`. None if it cannot be played to the end of its last turn."""
    state = start.copy()
    game, before = Game(state), start
    events: list[Event] = []
    state.events = events
    opening: tuple[int, ...] = ()
    if example.opening:
        game.begin_opening()
        opening = tuple(n for n in _play_on(game, LooseScript(example.opening)) or () if isinstance(n, int))
    else:
        hand_turn_to(state, 0)
    turns: list[Script] = []
    movers = []
    for steps in example.turns:
        if state.over or game.pending:
            return None
        if turns:
            before = state.copy()
            events.clear()
        movers.append(state.players[state.mover].name)
        script = LooseScript(steps, chooser, eagerness)
        if (taken := play_turn(game, script)) is None:
            return None
        turns.append(taken)
    oddities = len(list(layout.oddities(edition, example.setup(), start)))
    played = replace(example, turns=tuple(turns), opening=opening)
    return Trial(played, movers, start, before, state, events, script.asked, oddities)


def replay(
    edition: Edition[Any], example: Example, chooser: Chooser | None = None, eagerness: int = 0
) -> Trial | None:
    """Set an example up, and play it."""
    start = set_up(edition, example)
    return None if start is None else play(edition, example, start, chooser, eagerness)
