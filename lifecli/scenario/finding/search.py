"""Looks for turns that meet a goal.

It plays a few whole games at random, and then changes their turns as a fuzzer would: it keeps some
turns for each outcome that it has seen, so that rare ones are built on as often as common ones, and
it builds most on those that meet part of the goal, which it also mixes with each other.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.scenario.finding.example import NAMES, Describer, Example, Script
from lifecli.scenario.finding.goal import Goal, Part
from lifecli.scenario.finding.mutation import Mutator
from lifecli.scenario.finding.trial import Chooser, LooseScript, Trial, play_turn, replay

_GAMES = 2
_TURNS_OF_A_GAME = 250
_POOL = 12
"""How many turns are kept for each outcome, alone and beside each part of the goal."""


class Search:
    """One search. Its work is counted in turns played, never in time, so a seed settles its result."""

    def __init__(self, edition: Edition[Any], goal: Goal, seed: int) -> None:
        self.edition = edition
        self.goal = goal
        self.met: set[Part] = set()
        """Each part of the goal that some turn has met, even one that would make no scenario."""
        self._chooser = Chooser(seed)
        self._describer = Describer(edition)
        self._mutator = Mutator(edition, goal, self._chooser)
        self._pools: dict[tuple[Part, str], list[Trial]] = {}
        self._beside: dict[Part, list[str]] = {(): []}
        """The outcomes seen beside each part of the goal. The empty part has them all."""
        self._parts: list[Part] = []
        self._words = {word for each in goal.wanted for word in str(each.get("kind", "")).split("-")}
        self._related: list[str] = []
        """The outcomes that share a word with one that is wanted, as "back" does with "pushed-back"."""
        self._values: set[tuple[str, object]] = set()

    def trials(self) -> Iterator[Trial | None]:
        """Without end, for each turn that is tried: the trial if it meets the goal, or else None."""
        for game in range(_GAMES):
            yield from self._whole_game(self.edition.seats[game % len(self.edition.seats)])
        while not self._beside[()]:
            yield from self._whole_game(self.edition.seats[0])
        while True:
            yield self._try(self._mutator.mutate(*self._parents()), self._chooser.pick([0, 20, 100]))

    def _whole_game(self, seats: int) -> Iterator[Trial | None]:
        state = lay_out(self.edition, Setup([{"name": name} for name in NAMES[:seats]], self._chooser.luck()))
        game, start = Game(state), state.copy()
        scripts: list[Script] = []
        while not state.over and len(scripts) < _TURNS_OF_A_GAME:
            before = state.copy()
            state.events = []
            if (script := play_turn(game, LooseScript((), self._chooser, 50))) is None:
                yield None
                return
            scripts.append(script)
            self.met.add(self.goal.part_met(state.events))
            example = self._describer.example(before, [script])
            self._mutator.players.append(example.players[0])
            # With its decks left open, a player from any other turn can join it.
            found = self._try(replace(example, decks={}, exact_decks=()), 0)
            if not found and self.goal.is_met(state.events):
                # It hangs on the decks, or on something that no set-up can say, such as the turn's number.
                found = self._played(example) or self._played(self._describer.example(start, scripts))
            yield found

    def _played(self, example: Example) -> Trial | None:
        trial = replay(self.edition, example)
        return trial if trial and self.goal.is_met(trial.events) else None

    def _parents(self) -> list[Trial]:
        """A turn to change, or two that meet different parts of the goal, to mix."""
        pick, percent = self._chooser.pick, self._chooser.percent
        if self._parts and percent(60):
            parts = [max(pick(self._parts), pick(self._parts), key=len)]
            if (others := [part for part in self._parts if not set(part) <= set(parts[0])]) and percent(40):
                parts.append(pick(others))
            return [pick(self._pools[part, pick(self._beside[part])]) for part in parts]
        related = self._related and percent(50)
        return [pick(self._pools[(), pick(self._related if related else self._beside[()])])]

    def _try(self, example: Example, eagerness: int) -> Trial | None:
        trial = replay(self.edition, example, self._chooser, eagerness)
        if trial is None:
            return None
        self.met.add(part := self.goal.part_met(trial.events))
        if trial.oddities:
            return None
        self._learn_player(trial)
        if part not in self._beside:
            self._parts.append(part)
            self._beside[part] = []
        # A question is a step toward the outcomes that its answers have.
        for outcome in dict.fromkeys(
            [*(e.kind for e in trial.events), *(f"{kind}?" for kind in trial.asked)]
        ):
            if self._keep((), outcome, trial) and self._words.intersection(outcome.rstrip("?").split("-")):
                self._related.append(outcome)
            if part:
                self._keep(part, outcome, trial)
        # Its script leaves the passes out, so an answer may go to an earlier question than it did here.
        return self._played(trial.example) if len(part) == len(self.goal.wanted) else None

    def _keep(self, part: Part, outcome: str, trial: Trial) -> bool:
        """Keep a trial to build on. Returns whether it is the first of its sort."""
        pool = self._pools.setdefault((part, outcome), [])
        if not pool:
            self._beside[part].append(outcome)
        if len(pool) < _POOL:
            pool.append(trial)
        elif self._chooser.percent(10):
            pool[self._chooser.below(_POOL)] = trial
        return len(pool) == 1

    def _learn_player(self, trial: Trial) -> None:
        """Remember the player who has moved, if they now have a word, such as a career, that is new."""
        player = trial.after.players[0]
        keys = self._describer.player(trial.after, player)
        values = {
            (key, value)
            for key, value in keys.items()
            if isinstance(value, str | tuple) and key != "name" and (key != "at" or player.finished)
        }
        if not values <= self._values:
            self._values |= values
            (self._mutator.finished if player.finished else self._mutator.players).append(keys)
