"""Forms: an answer that needs a stake or lucky numbers, asked for a part at a time."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace

from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import PASS, Answer, Picks, Question
from lifecli.errors import Malformed, Refused
from lifecli.session.awaited import Stop
from lifecli.session.prompt import Choice, Prompt
from lifecli.session.session import Session
from lifecli.words import dollars, fold, listed, pick, read_amount

CANCEL = ("cancel", "no", "n", "pass")
WITHDRAW = "withdraw"
_LEAVE = "cancel: go back"
_COUNTS = {1: "one", 2: "two", 3: "three", 4: "four"}


@dataclass(frozen=True)
class Form:
    """The parts of an answer that one screen has given so far: the player, then any stake."""

    verb: str
    names: tuple[str, ...]
    """Who may be answering. The form first asks which, if there are several."""
    opened: Hashable
    """Where the game stood. The form lapses when that changes."""
    stake: int = 0
    typed: str = ""
    """What followed the verb on the line that opened it, which waits until the player is known."""

    def prompt(self, session: Session, private: bool) -> Prompt:
        """`private` says that nobody else sees the screen."""
        if len(self.names) > 1:
            view = session.match.state
            choices = [Choice(n, n, (f"has {dollars(view.player(n).cash)}",)) for n in self.names]
            keys = (f"choose 1-{len(choices)}", _LEAVE)
            text = f"Who would like to {self.verb}?"
            return Prompt(Stop.FORM, "who", self.names, text, (*choices,), "", keys, (*self.names, "cancel"))
        picks = self._picks(session, private)
        if picks.stakes and not self.stake:
            return self._stake_prompt(session, picks.stakes)
        counts = [n for n in picks.counts if not picks.stake_each or n * self.stake in picks.stakes]
        many = "number" if counts == [1] else f"{listed([_COUNTS[count] for count in counts], 'or')} numbers"
        text = (
            f"{dollars(self.stake)} on which {many}?" if self.stake else f"Which {many} will you stake it on?"
        )
        if picks.stake_each and len(counts) > 1:
            text = f"{dollars(self.stake)} on which number? Name two to stake that on each."
        keys = (f"from {WHEEL[0]} to {WHEEL[-1]}" + ", with a space between" * (counts != [1]), _LEAVE)
        example = " ".join(map(str, WHEEL[: counts[0]]))
        return Prompt(Stop.FORM, "numbers", self.names, text, keys=keys, answers=(example, "cancel"))

    def _stake_prompt(self, session: Session, stakes: range) -> Prompt:
        last = min(_last_stake(session, self.names[0], self.verb), stakes[-1])
        keys = [f"Enter: {dollars(last)} again"] if last else []
        keys.append(f"{short_amount(stakes[0])} to {short_amount(stakes[-1])}")
        if session.pace.wagers.get(self.names[0], PASS) != PASS:
            keys.append(f"{WITHDRAW}: take the wager back")
        text = f"How much will {self.names[0]} {self.verb}?"
        answers = (short_amount(stakes[0]), "cancel")
        return Prompt(Stop.FORM, "stake", self.names, text, (), str(last or ""), (*keys, _LEAVE), answers)

    def _picks(self, session: Session, private: bool) -> Picks:
        picks = picks_for(session.question_for(self.names[0]), self.verb, private)
        assert picks
        return picks

    def take(self, session: Session, text: str) -> "Form | Answer":
        """The form with one more part filled in, or the whole answer. Raises for a part that will not do."""
        text = fold(text)
        if len(self.names) > 1:
            if not text:
                raise Refused(f"choose {listed(self.names, 'or')}, or type cancel")
            return replace(self, names=(pick("player", text, self.names),))
        picks = self._picks(session, private=False)
        if text == WITHDRAW and picks.stakes:
            return PASS
        if picks.stakes and not self.stake:
            amount, on, numbers = text.partition(" on ")
            filled = replace(self, stake=_read_stake(picks.stakes, amount))
            return filled.take(session, numbers) if on else filled
        if not re.fullmatch(r"\d{1,3}(?:(?: ?, ?| and | )\d{1,3})*", text.removeprefix("on ")):
            raise Malformed(f"type your own lucky number, from {WHEEL[0]} to {WHEEL[-1]}; or type cancel")
        chosen = [int(number) for number in re.findall(r"\d+", text)]
        stakes = [self.stake] * (len(chosen) if picks.stake_each else 1)
        return picks.answer(chosen, stakes if self.stake else ())


def picks_for(question: Question | None, verb: str, private: bool = False) -> Picks | None:
    """What a player must pick to answer a question with a verb; None if that verb needs no form there."""
    if question is None:
        return None
    options = (option for option in question.options() if option.verb == verb)
    return next((question.picks(option, private) for option in options), None)


def short_amount(amount: int) -> str:
    """An amount as it is quickest to type."""
    return str(amount) if amount % 1_000 else f"{amount // 1_000}k"


def _read_stake(stakes: range, text: str) -> int:
    limits = f"a stake is from {dollars(stakes[0])} to {dollars(stakes[-1])}"
    if not text:
        raise Refused(f"{limits}; type one, such as {short_amount(stakes[0])}, or type cancel")
    stake = read_amount(text)
    if text.isdecimal() and stake * 1_000 in stakes and stake not in stakes:
        # It may as well be the number to bet on, typed too early.
        raise Refused(f"first the stake: for {dollars(stake * 1_000)}, type {stake}k")
    if stake not in stakes:
        raise Refused(f"{limits}, in steps of {dollars(stakes.step)}")
    return stake


def _last_stake(session: Session, name: str, verb: str) -> int:
    steps = (taken.step for turn in session.match.turns for taken in turn.taken if taken.by == name)
    answers = [step[1] for step in steps if not isinstance(step, int)] + [session.pace.wagers.get(name, PASS)]
    return next((answer.amounts[0] for answer in reversed(answers) if answer.verb == verb), 0)
