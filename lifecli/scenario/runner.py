"""Plays a scenario's turns through the rules."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lifecli.engine.events import Event
from lifecli.engine.game import Game, TurnRecord
from lifecli.engine.state import State
from lifecli.errors import Refused, Where
from lifecli.files.values import as_toml
from lifecli.language import transcript
from lifecli.scenario.expectations import unmet
from lifecli.scenario.layout import stack_decks
from lifecli.scenario.loading import Scenario
from lifecli.scenario.script import TurnFailed, TurnScript
from lifecli.scenario.slips import Slips
from lifecli.scenario.turns import ScenarioTurn


class Problem(NamedTuple):
    """One thing that is wrong with a scenario, and its line in the file."""

    line: int | None
    message: str


class Failure(NamedTuple):
    """The first turn that went wrong, with all that went wrong in it."""

    turn: int
    player: str
    problems: list[Problem]
    transcript: list[str]
    """The turn so far."""


class Run:
    """One playing of a scenario. `turns` plays it a turn at a time, and `finish` to the end."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.state: State[Any] = scenario.start.copy()
        self.game = Game(self.state)
        self.failure: Failure | None = None
        self._oddities = list(scenario.oddities)
        self.played = [self.game.record()]
        """The opening, and then each turn."""
        scenario.open(self.game)

    def turns(self) -> Iterator[TurnRecord]:
        """Play the turns that are left, up to and including the first that fails."""
        while not self.failure and len(self.played) <= len(self.scenario.turns):
            yield self._play(self.scenario.turns[len(self.played) - 1])

    def finish(self) -> "Run":
        for _ in self.turns():
            pass
        return self

    @property
    def events(self) -> list[Event]:
        return [event for turn in self.played for event in turn.events]

    @property
    def warnings(self) -> list[Problem]:
        """What is accepted but meaningless, in the set-up and the turns so far."""
        return [Problem(self.scenario.section.line(*where), message) for where, message in self._oddities]

    def transcript(self) -> str:
        edition = self.scenario.edition
        lines = [*transcript.heading(self.scenario.start), *transcript.record(edition, self.events)]
        return "\n".join(lines) + "\n"

    def _play(self, turn: ScenarioTurn) -> TurnRecord:
        state = self.state
        unprepared = [*self._make_fixes(turn), *stack_decks(state, turn.decks)]
        script = TurnScript(self.game, turn.entries)
        played = script.record
        self.played.append(played)
        mover = "" if state.over else script.mover
        faults: list[tuple[Where, str]]
        if state.over:
            faults = [((), "the game is already over")]
        elif turn.player and turn.player != mover:
            faults = [(("player",), f"player: expected {as_toml(turn.player)}, found {as_toml(mover)}")]
        else:
            faults = unprepared or self._faults(turn, script)
        if faults:
            problems = [Problem(turn.section.line(*where), message) for where, message in faults]
            story = list(transcript.record(self.scenario.edition, played.events))
            self.failure = Failure(len(self.played) - 1, mover, problems, story)
        return played

    def _make_fixes(self, turn: ScenarioTurn) -> Iterator[tuple[Where, str]]:
        """Make the fixes that come before a turn. Yields each that is refused."""
        for index, fix in enumerate(turn.fixes):
            try:
                self.game.fix(fix)
            except Refused as refusal:
                yield ("fix", index), f"fix: {as_toml(str(fix))} was refused: {refusal}"

    def _faults(self, turn: ScenarioTurn, script: TurnScript) -> list[tuple[Where, str]]:
        """Play a turn. Returns what is wrong, each with its place in the turn's table."""
        before = script.record.before
        slips = Slips(before, script)
        try:
            script.play()
        except TurnFailed as failed:
            return _with_advice([(failed.where, failed.message)], slips.advice())
        for index, message in slips.warnings():
            where = (*turn.section.where, "play", index)
            self._oddities.append((where, f"turn {len(self.played) - 1}: {message}"))
        faults: list[tuple[Where, str]] = [(("play", index), text) for index, text in script.left_over()]
        faults = _with_advice(faults, slips.advice()) if faults else []
        # The opening has no expectations of its own, so its events count as the first turn's.
        events = self.events if len(self.played) == 2 else script.record.events
        return faults + list(unmet(before, self.state, events, turn.expect))


def _with_advice(faults: list[tuple[Where, str]], advice: dict[int, str]) -> list[tuple[Where, str]]:
    """Advice on an entry ends the message about that entry, or else stands as one of its own."""
    left: dict[Where, str] = {("play", index): text for index, text in advice.items()}
    told = [(where, f"{text}; {left.pop(where)}" if where in left else text) for where, text in faults]
    return [*told, *left.items()]
