"""Plays a scenario's turns through the rules."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from lifecli.engine.events import Event
from lifecli.engine.game import Game, Step
from lifecli.engine.questions import PASS, Answer, Question, Spin
from lifecli.engine.state import State
from lifecli.engine.turns import hand_turn_to
from lifecli.errors import Refused, Where
from lifecli.language import transcript
from lifecli.language.commands import VERBS
from lifecli.scenario.expectations import as_toml, unmet
from lifecli.scenario.loading import PlayEntry, Scenario, ScenarioTurn
from lifecli.words import quoted


class Problem(NamedTuple):
    line: int | None
    message: str


class Failure(NamedTuple):
    """The first turn that went wrong, with all that went wrong in it."""

    turn: int
    player: str
    problems: list[Problem]
    transcript: list[str]
    """The turn so far."""


class PlayedTurn(NamedTuple):
    steps: list[Step]
    events: list[Event]


class _Stuck(Exception):
    def __init__(self, message: str, *where: str | int) -> None:
        self.message = message
        self.where: Where = where


class Run:
    """One playing of a scenario. `turns` plays it a turn at a time, and `finish` to the end."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.state: State[Any] = scenario.start.copy()
        self.game = Game(scenario.edition, self.state)
        self.failure: Failure | None = None
        self.played = [self._open()]
        """The opening, and then each turn."""

    def _open(self) -> PlayedTurn:
        scenario, state = self.scenario, self.state
        state.events = []
        if scenario.opening is None:
            seat = state.players.index(state.player(scenario.first)) if scenario.first else 0
            hand_turn_to(scenario.edition, state, seat)
            return PlayedTurn([], state.events)
        self.game.begin_opening()
        for index, number in enumerate(scenario.opening):
            if self.game.pending is None:
                raise scenario.section.error(f"opening: it is settled after {index} spins", "opening", index)
            self.game.spin(number)
        if isinstance(self.game.pending, Spin):
            raise scenario.section.error(
                f"opening: {self.game.pending.player.name} has yet to spin", "opening"
            )
        return PlayedTurn([], state.events)

    def turns(self) -> Iterator[PlayedTurn]:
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

    def transcript(self) -> str:
        edition = self.scenario.edition
        lines = [*transcript.heading(edition, self.scenario.start), *transcript.record(edition, self.events)]
        return "\n".join(lines) + "\n"

    def _play(self, turn: ScenarioTurn) -> PlayedTurn:
        state, edition = self.state, self.scenario.edition
        state.events = []
        played = PlayedTurn([], state.events)
        self.played.append(played)
        mover = "" if state.over else state.players[state.mover].name
        script = _TurnScript(self.game, turn.entries, mover, played)
        try:
            if state.over:
                raise _Stuck("the game is already over")
            if turn.player and turn.player != mover:
                raise _Stuck(f"player: expected {as_toml(turn.player)}, found {as_toml(mover)}", "player")
            script.play()
            problems = [
                Problem(turn.section.line("play", index), message) for index, message in script.left_over()
            ]
            problems += [
                Problem(turn.section.line("expect", who, key), message)
                for who, key, message in unmet(edition, state, turn.expect)
            ]
        except _Stuck as stuck:
            problems = [Problem(turn.section.line(*stuck.where), stuck.message)]
        if problems:
            story = list(transcript.record(edition, played.events))
            self.failure = Failure(len(self.played) - 1, mover, problems, story)
        return played


class _TurnScript:
    """Feeds one turn's entries to the game. An entry is known by its index in `play`."""

    def __init__(self, game: Game, entries: list[PlayEntry], mover: str, played: PlayedTurn) -> None:
        self.game = game
        self.entries = entries
        self.mover = mover
        self.played = played
        self._read_past(-1)

    def _read_past(self, last_spin: int) -> None:
        self.last_spin = last_spin
        self.next_spin = last_spin + 1
        self.commands: dict[int, Answer] = {}
        """The unused entries between those two."""
        while self.next_spin < len(self.entries) and (answer := self.entries[self.next_spin].answer):
            self.commands[self.next_spin] = answer
            self.next_spin += 1

    def play(self) -> None:
        self.game.begin_turn()
        while (pending := self.game.pending) is not None:
            if isinstance(pending, Spin):
                self._take_spin(pending)
            else:
                self._ask(pending)

    def left_over(self) -> Iterator[tuple[int, str]]:
        """What the finished turn had no use for, up to the first spin too many."""
        yield from self._unused("the turn ended")
        if self.next_spin < len(self.entries):
            yield (
                self.next_spin,
                f"{quoted(self.entries[self.next_spin].text)} is unused: the turn ended first",
            )

    def _unused(self, moment: str) -> Iterator[tuple[int, str]]:
        for index, answer in self.commands.items():
            if not self.entries[index].refused:
                when = f"{answer.verb} is asked {VERBS[answer.verb].when}"
                yield index, f"{quoted(self.entries[index].text)} is unused: {moment} first ({when})"

    def _take_spin(self, spin: Spin) -> None:
        wanted = f"{spin.player.name}'s spin ({spin.purpose})"
        if unused := next(self._unused(f"{wanted} came"), None):
            raise _Stuck(unused[1], "play", unused[0])
        if self.next_spin == len(self.entries):
            raise _Stuck(f'{wanted} is missing; add "spin N"', "play", len(self.entries) - 1)
        number = self.entries[self.next_spin].spin
        self._read_past(self.next_spin)
        self.played.steps.append(number)
        self.game.spin(number)

    def _ask(self, question: Question) -> None:
        name = question.player.name
        for index, answer in list(self.commands.items()):
            if (self.entries[index].player or self.mover) == name and question.fits(answer):
                del self.commands[index]
                if self._try(question, answer, index):
                    return
        legal = question.legal() if question.required else [PASS]
        if len(legal) > 1:
            raise self._unanswered(question, legal)
        self._answer(question, legal[0])

    def _unanswered(self, question: Question, legal: list[Answer]) -> _Stuck:
        name = question.player.name
        prefix = "" if name == self.mover else f"{name}: "
        entries = ", ".join(as_toml(f"{prefix}{answer}") for answer in legal)
        moment = (
            f"after {quoted(self.entries[self.last_spin].text)}"
            if self.last_spin >= 0
            else "before the first spin"
        )
        message = f'{moment}, {name} is asked "{question.text}" and no entry answers; add one of: {entries}'
        return _Stuck(message, "play", self.last_spin)

    def _try(self, question: Question, answer: Answer, index: int) -> bool:
        """Whether the question is now answered."""
        entry = self.entries[index]
        try:
            self._answer(question, answer)
        except Refused as refusal:
            if entry.refused:
                return False
            raise _Stuck(f"{quoted(entry.text)} was refused: {refusal}", "play", index) from None
        if entry.refused:
            raise _Stuck(f"{quoted(entry.text)} should be refused, but was accepted", "play", index)
        return True

    def _answer(self, question: Question, answer: Answer) -> None:
        self.game.answer(question, answer)
        self.played.steps.append((question.player.name, answer))
