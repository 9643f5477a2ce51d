"""Explains a command that no question took, where it is one of the usual slips.

Each guess is tested by playing the turn again with that slip mended, so the advice is never wrong.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.state import State
from lifecli.files.values import as_toml
from lifecli.scenario.entries import PlayEntry
from lifecli.scenario.script import TurnFailed, TurnScript
from lifecli.words import quoted

_MOST_EXPLAINED = 5
_MOST_SPINS_AWAY = 4


class Slips:
    """The slips of one turn. `before` is the position that `script` began from."""

    def __init__(self, before: State[Any], script: TurnScript) -> None:
        self.edition: Edition[Any] = script.game.edition
        self.before = before
        self.script = script
        self.entries = script.entries

    def advice(self) -> dict[int, str]:
        """For a turn that failed: what to do about each untried command that can be explained."""
        untried = [index for index in self._untried() if self.entries[index].mark != "!"]
        return {index: text for index in untried[:_MOST_EXPLAINED] if (text := self._explain(index))}

    def warnings(self) -> Iterator[tuple[int, str]]:
        """Each "!" that tests nothing, since its question came on the other side of a spin.

        One between two spins says that the second spin has no such question, and one whose question
        is answered elsewhere says that it is asked only there. Those are meant.
        """
        script = self.script
        for index in self._untried():
            entry, own = self.entries[index], self._spin_before(index)
            if entry.mark != "!" or (own >= 0 and any(each.spin for each in self.entries[index:])):
                continue
            asked = [
                (spin, question)
                for spin, question in script.asked
                if question.player.name == script.speaker(entry) and entry.fits(question)
            ]
            if asked and not any(spin == own or question.required for spin, question in asked):
                side = self._side(index, min((spin for spin, _ in asked), key=lambda spin: abs(spin - own)))
                yield index, f"{quoted(entry.text)} is never tried: its question came {side}; move it there"

    def _untried(self) -> list[int]:
        return [i for i, entry in enumerate(self.entries) if entry.answer and i not in self.script.tried]

    def _spin_before(self, index: int) -> int:
        return next((i for i in range(index, -1, -1) if self.entries[i].spin), -1)

    def _side(self, index: int, spin: int) -> str:
        """Where the stretch that follows `spin` lies, seen from an entry in another."""
        if spin > index:
            return f"after {self._spin_name(spin)}"
        following = next(i for i in range(spin + 1, index) if self.entries[i].spin)
        return f"before {self._spin_name(following)}"

    def _spin_name(self, index: int) -> str:
        same = [i for i, entry in enumerate(self.entries) if entry.spin == self.entries[index].spin]
        return quoted(self.entries[index].text) + (f" (entry {index + 1})" if len(same) > 1 else "")

    def _explain(self, index: int) -> str:
        entry, own = self.entries[index], self._spin_before(index)
        speaker = self.script.speaker(entry)
        if self._is_tried(self.before, index, entry, own):
            if entry.mark and index in self.script.waiting:
                return f"put {quoted(entry.text)} before the command that is accepted"
            return ""
        others = [player.name for player in self.before.players if player.name != speaker]
        spins = [-1, *(i for i, each in enumerate(self.entries) if each.spin)]
        here = spins.index(own)
        near = sorted(spins, key=lambda spin: abs(spins.index(spin) - here))[1 : 2 * _MOST_SPINS_AWAY + 1]
        guesses = [(speaker, spin) for spin in near] + [(n, spin) for spin in [own, *near] for n in others]
        for name, spin in guesses:
            if self._is_tried(self.before, index, entry._replace(player=name), spin):
                return self._mend(index, name, spin)
        return self._not_begun(index)

    def _mend(self, index: int, name: str, spin: int) -> str:
        entry, speaker = self.entries[index], self.script.speaker(self.entries[index])
        side = "" if spin == self._spin_before(index) else self._side(index, spin)
        if name == speaker:
            return f"{quoted(entry.text)} is on the wrong side of a spin: move it {side}"
        words = [entry.mark, "" if name == self.script.mover else f"{name}:", entry.command]
        mended = as_toml(" ".join(filter(None, words)))
        return f"it was {name} who was asked, not {speaker}: write {mended} {side}".strip()

    def _not_begun(self, index: int) -> str:
        state = self.before.copy()
        mover = state.players[state.mover]
        on_the_road = {space for each in self.edition.board for space in each.successors}
        if not mover.begun or mover.at in on_the_road:
            return ""
        state.players[state.mover] = replace(mover, begun=False, at=self.edition.player_type("").at)
        # The first turn has questions of its own, which these entries may not answer.
        script = self._replay(state, [self.entries[index]])
        first_turn = any(self.entries[index].fits(question) for _, question in script.asked)
        if not first_turn and not self._asked_after_any_answer(state, index, script):
            return ""
        return (
            f'at = "{mover.at}" means that {mover.name} has begun, so the questions of a first turn are not '
            "asked: leave `at` out"
        )

    def _asked_after_any_answer(self, state: State[Any], index: int, stopped: TurnScript) -> bool:
        question = stopped.asked[-1][1]
        entries = [PlayEntry("", answer=answer) for answer in question.legal()[:1]]
        return len(entries) in self._replay(state, [*entries, self.entries[index]]).tried

    def _is_tried(self, state: State[Any], index: int, entry: PlayEntry, spin: int) -> bool:
        """Whether a question takes `entry`, put after `spin` in place of the entry at `index`."""
        # Other commands that failed would stop the turn too early.
        gone = {index, *self.script.waiting}
        ahead = [each for i, each in enumerate(self.entries) if i <= spin and i not in gone]
        behind = [each for i, each in enumerate(self.entries) if i > spin and i not in gone]
        script = self._replay(state, [*ahead, entry, *behind])
        accepted = (script.speaker(entry), entry.answer) in script.record.steps
        return len(ahead) in script.tried and accepted != bool(entry.mark)

    def _replay(self, state: State[Any], entries: Sequence[PlayEntry]) -> TurnScript:
        script = TurnScript(Game(state.copy()), entries)
        with suppress(TurnFailed):
            script.play()
        return script
