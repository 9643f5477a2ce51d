"""Feeds the entries of one turn's `play` to the rules."""

from collections.abc import Iterator, Sequence
from typing import Any

from lifecli.engine.fixes import Fix
from lifecli.engine.game import Game, Source, check
from lifecli.engine.questions import PASS, Answer, Question, Spin
from lifecli.engine.state import State
from lifecli.errors import Refused, Where
from lifecli.files.values import as_toml
from lifecli.language.commands import VERBS
from lifecli.scenario.entries import PlayEntry
from lifecli.words import quoted


class TurnFailed(Exception):
    """A turn that cannot be played on. `where` is the place in the turn's table that is at fault."""

    def __init__(self, message: str, *where: str | int) -> None:
        self.message = message
        self.where: Where = where


class TurnScript(Source):
    """Plays one turn from its entries. An entry is known by its index in `play`."""

    def __init__(self, game: Game, entries: Sequence[PlayEntry]) -> None:
        self.game = game
        self.entries = entries
        self.record = game.record()
        self.mover = self.record.player
        self.tried: set[int] = set()
        """The commands that a question has accepted or refused."""
        self.asked: list[tuple[int, Question]] = []
        """Each question so far, after the index of the spin before it, or -1."""
        self._read_past(-1)

    def _read_past(self, last_spin: int) -> None:
        self.last_spin = last_spin
        self.next_spin = last_spin + 1
        self.waiting: list[int] = []
        """The untried commands between those two."""
        while self.next_spin < len(self.entries) and not self.entries[self.next_spin].spin:
            self.waiting.append(self.next_spin)
            self.next_spin += 1

    def speaker(self, entry: PlayEntry) -> str:
        return entry.player or self.mover

    def play(self) -> None:
        """Raises TurnFailed."""
        game = self.game
        game.begin_turn()
        while game.pending:
            game.run({player.name: self for player in game.state.players}, self._spin)
            if game.pending and (due := self._fix_due()):
                self._make_fix(*due)

    def _fix_due(self) -> tuple[int, Fix] | None:
        """The fix that the turn has come to: the commands before it are taken, and no bet is open."""
        index = next((index for index in self.waiting if self.entries[index].mark != "!"), None)
        if index is None or not (fix := self.entries[index].fix) or self.game.must_wait(fix):
            return None
        return (
            None if any(asked.given not in (None, PASS) for asked in self.game.state.window) else (index, fix)
        )

    def _make_fix(self, index: int, fix: Fix) -> None:
        self.waiting.remove(index)
        try:
            if self.last_spin >= 0:
                raise Refused("a fix comes before the turn's first spin")
            self.game.fix(fix)
        except Refused as refusal:
            raise TurnFailed(
                f"{quoted(self.entries[index].text)} was refused: {refusal}", "play", index
            ) from None

    def left_over(self) -> Iterator[tuple[int, str]]:
        """What the finished turn had no use for, up to the first spin too many."""
        yield from self._unused("the turn ended")
        if self.next_spin < len(self.entries):
            spin = quoted(self.entries[self.next_spin].text)
            yield self.next_spin, f"{spin} is unused: the turn ended first"

    def _unused(self, moment: str) -> Iterator[tuple[int, str]]:
        for index in self.waiting:
            entry = self.entries[index]
            if entry.fix:
                yield index, f"{quoted(entry.text)} is unused: {moment} first"
            elif entry.answer and entry.mark != "!":
                when = f"{entry.answer.verb} is asked {VERBS[entry.answer.verb].when}"
                fault = "was never tried" if entry.mark else "is unused"
                yield index, f"{quoted(entry.text)} {fault}: {moment} first ({when})"

    def _spin(self, spin: Spin) -> int | None:
        if self._fix_due():
            return None
        wanted = f"{spin.player.name}'s spin ({spin.purpose})"
        if unused := next(self._unused(f"{wanted} came"), None):
            raise TurnFailed(unused[1], "play", unused[0])
        if self.next_spin == len(self.entries):
            raise TurnFailed(f'{wanted} is missing; add "spin N"', "play", len(self.entries) - 1)
        number = self.entries[self.next_spin].spin
        self._read_past(self.next_spin)
        return number

    def answer(self, question: Question, state: State[Any]) -> Answer | None:
        if self._fix_due():
            return None
        self.asked.append((self.last_spin, question))
        for index in self.waiting[:]:
            entry = self.entries[index]
            if self.speaker(entry) == question.player.name and entry.fits(question):
                self.waiting.remove(index)
                self.tried.add(index)
                if answer := self._try(question, index):
                    return answer
        if (implied := question.implied()) is None:
            raise self._unanswered(question, question.legal())
        return implied

    def _unanswered(self, question: Question, legal: list[Answer]) -> TurnFailed:
        name = question.player.name
        prefix = "" if name == self.mover else f"{name}: "
        entries = ", ".join(as_toml(f"{prefix}{answer}") for answer in legal)
        moment = (
            f"after {quoted(self.entries[self.last_spin].text)}"
            if self.last_spin >= 0
            else "before the first spin"
        )
        message = f'{moment}, {name} is asked "{question.text}" and no entry answers; add one of: {entries}'
        return TurnFailed(message, "play", self.last_spin)

    def _try(self, question: Question, index: int) -> Answer | None:
        """An entry's answer, if the question accepts it."""
        entry = self.entries[index]
        if entry.misshapen or entry.answer is None:
            return None
        answer = PASS if entry.declines else entry.answer
        try:
            check(question, answer)
        except Refused as refusal:
            if entry.mark:
                return None
            raise TurnFailed(f"{quoted(entry.text)} was refused: {refusal}", "play", index) from None
        if entry.mark:
            raise TurnFailed(f"{quoted(entry.text)} should be refused, but was accepted", "play", index)
        return answer
