"""Looks for turns that meet a goal.

It plays a few whole games at random, and then changes their turns as a fuzzer would: it keeps some
turns for each outcome that it has seen, so that rare ones are built on as often as common ones, and
it builds most on those that meet part of the goal.
"""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from lifecli.engine.edition import Edition
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.scenario.finding.example import NAMES, Describer, Example, Script
from lifecli.scenario.finding.goal import Goal
from lifecli.scenario.finding.mutation import Mutator
from lifecli.scenario.finding.trial import Chooser, LooseScript, Trial, play_turn, replay

_GAMES = 2
_TURNS_OF_A_GAME = 250
_POOL = 12
"""How many turns are kept for each outcome, and for each part of the goal."""


class Search:
    """One search. Its work is counted in turns played, never in time, so a seed settles its result."""

    def __init__(self, edition: Edition[Any], goal: Goal, seed: int) -> None:
        self.edition = edition
        self.goal = goal
        self.met: list[tuple[int, ...]] = []
        """Each part of the goal that some turn has met, as indexes into what it wants."""
        self._chooser = Chooser(seed)
        self._describer = Describer(edition)
        self._mutator = Mutator(edition, goal, self._chooser)
        self._pools: dict[str | tuple[int, ...], list[Trial]] = {}
        self._outcomes: list[str] = []
        self._words = {word for each in goal.wanted for word in str(each.get("kind", "")).split("-")}
        self._related: list[str] = []
        """The outcomes that share a word with one that is wanted, as "back" does with "pushed-back"."""
        self._values: set[tuple[str, object]] = set()

    def trials(self) -> Iterator[Trial | None]:
        """Without end, for each turn that is tried: the trial if it meets the goal, or else None."""
        for game in range(_GAMES):
            yield from self._whole_game(self.edition.seats[0] + game)
        while not self._outcomes:
            yield from self._whole_game(self.edition.seats[0])
        while True:
            yield self._try(self._mutator.mutate(self._parent()), self._chooser.pick([0, 20, 100]))

    def _whole_game(self, seats: int) -> Iterator[Trial | None]:
        state = lay_out(self.edition, Setup([{"name": name} for name in NAMES[:seats]], self._chooser.luck()))
        game, start = Game(self.edition, state), state.copy()
        scripts: list[Script] = []
        while not state.over and len(scripts) < _TURNS_OF_A_GAME:
            before = state.copy()
            state.events = []
            if (script := play_turn(game, LooseScript((), self._chooser, 50))) is None:
                yield None
                return
            scripts.append(script)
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

    def _parent(self) -> Trial:
        pick = self._chooser.pick
        if self.met and self._chooser.percent(60):
            return pick(self._pools[max(pick(self.met), pick(self.met), key=len)])
        related = self._related and self._chooser.percent(50)
        return pick(self._pools[pick(self._related if related else self._outcomes)])

    def _try(self, example: Example, eagerness: int) -> Trial | None:
        trial = replay(self.edition, example, self._chooser, eagerness)
        if trial is None or trial.oddities:
            return None
        self._learn_player(trial)
        # A question is a step toward the outcomes that its answers have.
        for outcome in dict.fromkeys(
            [*(e.kind for e in trial.events), *(f"{kind}?" for kind in trial.asked)]
        ):
            if self._keep(outcome, trial):
                self._outcomes.append(outcome)
                if self._words.intersection(outcome.rstrip("?").split("-")):
                    self._related.append(outcome)
        part = tuple(index for index, place in enumerate(self.goal.places(trial.events)) if place is not None)
        if part and self._keep(part, trial):
            self.met.append(part)
        # Its script leaves the passes out, so an answer may go to an earlier question than it did here.
        return self._played(trial.example) if len(part) == len(self.goal.wanted) else None

    def _keep(self, key: str | tuple[int, ...], trial: Trial) -> bool:
        """Returns whether it is the first of its sort."""
        pool = self._pools.setdefault(key, [])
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
