"""The game of a session: its history, with what undo needs."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from lifecli.engine.chance import Wheel
from lifecli.engine.edition import Edition
from lifecli.engine.events import Event
from lifecli.engine.fixes import Fix, summary
from lifecli.engine.game import Game, Step, StepRecord, TurnRecord, check
from lifecli.engine.history import History
from lifecli.engine.questions import PASS, Answer, Manner, Question
from lifecli.engine.setup import Setup, imagine, lay_out
from lifecli.engine.state import State
from lifecli.errors import Refused

SPIN_ACT, WINDOW_ACT = "the last spin", "the close of the window"
"""What a step did, as saves record it."""
SEEN = "this spin has been seen before, so it takes no new wager"


class Wager(NamedTuple):
    """A player's stake on one spin."""

    spin: int
    """How many spins of the game came before the one that it is on."""
    player: str
    answer: str


class Seen(NamedTuple):
    """The spins already shown and the wagers placed on them.

    Kept across an undo, so that nobody can bet on a known result.
    """

    spins: int = 0
    wagers: frozenset[Wager] = frozenset()
    """Those that stood when their spin was first seen, and those that stand on the first unseen spin."""


class Match(History):
    """A history that can be taken back. It notes who took each step, and allows no wager on a seen spin."""

    real_wheel = False
    """Whether people spin a wheel of their own, and type each number."""

    def __init__(self, seed: int, past: Iterable[TurnRecord], position: State[Any]) -> None:
        super().__init__(seed, past, position)
        self.seen = Seen()
        self.fresh: list[Event] = []
        """Events that have not been passed on yet."""
        self._wheel = Wheel(seed)

    @classmethod
    def new(cls, edition: Edition[Any], names: Sequence[str], seed: int, real_wheel: bool = False) -> "Match":
        """A game whose opening has been spun, unless a real wheel must spin it."""
        match = cls(seed, [], lay_out(edition, Setup([{"name": n} for n in names], seed)))
        match.real_wheel = real_wheel
        match.game.begin_opening()
        while not (match.past or real_wheel):
            match.spin()
        return match

    def _stand_at(self, position: State[Any], shuffles: bool = True) -> None:
        super()._stand_at(position, shuffles)
        self._told = 0

    @property
    def has_spun(self) -> bool:
        """Whether the wheel has turned in the turn in hand."""
        return self.state.spins > self.now.before.spins

    # Going forward

    def check(self, question: Question, answer: Answer) -> None:
        check(question, answer)
        if self.too_late(question, answer):
            raise Refused(SEEN)

    def too_late(self, question: Question, answer: Answer) -> bool:
        """Whether an answer is a new wager on a spin that undo has come back to."""
        return (
            self.state.spins < self.seen.spins
            and question.wagers(answer)
            and self._wager(question, answer) not in self.seen.wagers
        )

    def _wager(self, question: Question, answer: Answer) -> Wager:
        return Wager(self.state.spins, question.player.name, str(answer))

    def answer(self, question: Question, answer: Answer, by: str = "", act: str = "") -> None:
        self.check(question, answer)
        if question.wagers(answer):
            self.seen = self.seen._replace(wagers=self.seen.wagers | {self._wager(question, answer)})
        decks = {name: deck[:] for name, deck in self.state.decks.items()}
        self.game.answer(question, answer)
        shows_cards = decks != self.state.decks or any(asked.reveals for asked in self.game.questions)
        # A side bet that lapses by itself tells nobody anything.
        passed = answer == PASS and (bool(by) or question.manner is not Manner.ASIDE)
        # Every card or secret answer binds, or the lack of a vote would tell that it was no pass.
        unseen = question.manner in (Manner.CARD, Manner.SECRET)
        binding = question.binding or shows_cards or passed or unseen
        if by and not act:
            act = f"{by}'s last answer" if question.manner.private else f'{by}\'s "{answer}"'
        self.now.taken[-1] = StepRecord((question.player.name, answer), by, binding, act)
        self._settle()

    def spin(self, by: str = "", number: int = 0) -> None:
        """Spin the game's own wheel, unless a scenario or a real wheel gives the `number`."""
        number = number or self._wheel.number(self.state.spins)
        self.game.spin(number)
        if not self.real_wheel:
            self.seen = self.seen._replace(spins=max(self.seen.spins, self.state.spins))
        self.now.taken[-1] = StepRecord(number, by, True, SPIN_ACT if by else "")
        self._settle()

    def check_can_fix(self) -> None:
        if self.past and self.has_spun:
            raise Refused(f"the wheel has been spun, so `fix` works again once {self.now.player}'s turn ends")

    def try_fix(self, fix: Fix) -> TurnRecord:
        """Make a fix on a copy, or raise Refused. Returns the turn's steps up to it, and the fix's events.

        Answers that have told nothing yet, such as open bets, are left out, and so are asked for again.
        A turn that has only been announced has not begun in the copy.
        """
        self.check_can_fix()
        game = Game(self.now.before.copy())
        trial = game.record()
        if self.game.pending and (len(self.now.events) > 1 or not self.past):
            self._begin(game)
            for step in self.now.steps:
                if len(trial.events) < len(self.now.events):
                    game.take(step)
        told = len(trial.events)
        game.fix(fix)
        del trial.events[:told]
        return trial

    def fix(self, fix: Fix, by: str = "") -> None:
        """Make a fix, or raise Refused and change nothing."""
        trial, announced = self.try_fix(fix), self.now.events[:1]
        act = f"the fix ({summary(self.edition, fix)})" if by else ""
        taken = trial.taken[-1]._replace(by=by, binding=True, act=act)
        if taken.before is None:
            self.return_to(self.now, len(trial.taken) - 1)
            self.game.fix(fix)
            self.now.taken[-1] = taken
            self._settle()
            return
        self._stand_at(taken.before)
        self.game.fix(fix)
        self._amend_last_turn([*self.past[-1].taken, taken], self.past[-1].events + trial.events, self.state)
        self.fresh += trial.events
        self._forget_withdrawn_wagers()
        if announced:
            self._begin(self.game)
            self._told = int(self.now.events[:1] == announced)
            self._settle()

    def _amend_last_turn(self, taken: list[StepRecord], events: list[Event], position: State[Any]) -> None:
        self.past[-1] = replace(self.past[-1], taken=taken, events=events, sealed=b"")
        self._stand_at(position)

    def _settle(self) -> None:
        self.fresh += self.now.events[self._told :]
        self._told = len(self.now.events)
        super()._settle()
        if self.game.pending is None:
            self._stand_at(self.state)

    def play_turn(self, before: State[Any], steps: Iterable[Step | Fix]) -> None:
        """Play a scenario's turn, with its decks. Its steps are nobody's, so undo stops short of them."""
        self._stand_at(before, shuffles=False)
        self.begin_turn()
        for step in steps:
            if isinstance(step, int):
                self.spin(number=step)
            elif isinstance(step, Fix):
                self.fix(step)
            else:
                self.answer(self.game.asked(step[0]), step[1])

    # Going back, and looking ahead

    def return_to(self, turn: TurnRecord, count: int) -> bool:
        """Stand where a turn's first `count` steps lead. If they no longer replay, stand at its start."""
        self._stand_at(turn.before)
        replays = self._retrace(turn, count)
        if replays:
            self.now.taken[:] = turn.taken[:count]
            self._told = len(self.now.events)
        else:
            self._stand_at(turn.before)
        self._forget_withdrawn_wagers()
        return replays

    def _retrace(self, turn: TurnRecord, count: int) -> bool:
        """Steps that fit are not enough: under corrected rules, a pass could answer another question."""
        try:
            self._replay(self.game, turn.steps[:count])
        except Refused:
            return False
        told = self.now.events
        return told == (turn.events if count == len(turn.taken) else turn.events[: len(told)])

    def _forget_withdrawn_wagers(self) -> None:
        """Or else someone could place and undo a bet on each number, and claim the right one afterwards."""
        spins, standing = self.now.before.spins, set[Wager]()
        for step in self.now.steps:
            if isinstance(step, int):
                spins += 1
            elif isinstance(step, Fix):
                standing.clear()
            else:
                standing.add(Wager(spins, step[0], str(step[1])))
        kept = frozenset(w for w in self.seen.wagers if w.spin < self.seen.spins or w in standing)
        self.seen = self.seen._replace(wagers=kept)

    def last_act(self) -> tuple[int, int] | None:
        """The turn and the step at which a person last did something."""
        for number, turn in reversed(list(enumerate(self.turns))):
            for index in reversed(range(len(turn.taken))):
                if turn.taken[index].by:
                    return number, index
        return None

    def steps_from(self, number: int, index: int) -> list[StepRecord]:
        return [taken for turn in self.turns[number:] for taken in turn.taken][index:]

    def rewind(self, number: int, index: int) -> bool:
        """Go back to just before a step. Returns False if only its turn's start could be reached."""
        turn = self.turns[number]
        self.fresh.clear()
        if position := turn.taken[index].before:
            del self.past[number + 1 :]
            game = Game(position.copy())
            undone = game.record()
            for step in turn.steps[index:]:
                game.take(step)
            self._amend_last_turn(turn.taken[:index], turn.events[: -len(undone.events)], position)
            self._forget_withdrawn_wagers()
            return True
        del self.past[number:]
        return self.return_to(turn, index)

    def imagined(self, seed: int = 0) -> Game:
        """This moment as an onlooker could rebuild it, to try things on.

        `seed` deals all that is hidden, and spins its wheel.
        """
        game = Game(self.now.before.copy(), seed)
        if self.game.pending is not None:
            self._replay(game, self.public_steps)
        guess = imagine(self.state.view(), seed)
        # In place, because an open question holds on to its player's hand.
        for key, piles in game.state.held.items():
            for name, pile in piles.items():
                pile[:] = guess.held[key][name]
        for name, deck in game.state.decks.items():
            deck[:] = guess.decks[name]
        game.state.events = []
        return game
