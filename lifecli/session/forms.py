"""Forms: an answer that needs a stake or lucky numbers, asked for a part at a time."""

import re
from collections.abc import Hashable
from dataclasses import dataclass, replace

from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import PASS, Answer, Picks, Question
from lifecli.errors import Malformed, Refused
from lifecli.session.prompt import GO_BACK, HAND, PICK, Action, Prompt, Stop, answers, on_enter
from lifecli.session.session import Session
from lifecli.words import dollars, fold, in_words, listed, pick, read_amount

CANCEL = ("cancel", "no", "n", "pass")
WITHDRAW = "withdraw"
_COUNTS = range(1, 5)
"""How many numbers a wager can name."""
_STEPS = {"less": -1, "more": 1}
_ROUND_STAKES = (1_000, 5_000, 10_000, 25_000, 50_000, 100_000)
_STAKES_SHOWN = 5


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
    tried: int = 0
    """The stake that "less" and "more" have reached."""
    count: int = 0
    """How many numbers are to be picked, if not the fewest."""
    picked: tuple[int, ...] = ()

    def prompt(self, session: Session, private: bool) -> Prompt:
        """`private` says that nobody else sees the screen."""
        if len(self.names) > 1:
            state = session.match.state
            choices = [
                Action(name, name, (f"has {dollars(state.player(name).cash)}",)) for name in self.names
            ]
            return self._prompt("who", f"Who would like to {self.verb}?", [*choices, *answers(*self.names)])
        picks = self._picks(session, private)
        if picks.stakes and not self.stake:
            return self._stake_prompt(session, picks.stakes, private)
        return self._numbers_prompt(picks)

    def _numbers_prompt(self, picks: Picks) -> Prompt:
        counts = [n for n in picks.counts if not picks.stake_each or n * self.stake in picks.stakes]
        many = "number" if counts == [1] else f"{listed(map(in_words, counts), 'or')} numbers"
        advice = f"from {WHEEL[0]} to {WHEEL[-1]}" + ("" if counts == [1] else ", with a space between")
        if picks.stake_each and len(counts) > 1:
            many, advice = "number", f"from {WHEEL[0]} to {WHEEL[-1]}; name two to stake that on each"
        if self.picked or self.count:
            left = (self.count or counts[0]) - len(self.picked)
            start = f"You have {listed(self.picked)}. Pick {in_words(left)} more" if self.picked else ""
            text = f"{start or f'Pick {in_words(left)}'} {'number' if left == 1 else 'numbers'}."
        elif self.stake:
            text = f"{dollars(self.stake)} on which {many}? A hit wins {dollars(self.stake * picks.pays)}."
        else:
            text = f"Which {many} will you stake it on?"
        example = answers(" ".join(map(str, WHEEL[: counts[0]])))
        return self._prompt("numbers", text, [*example, *self._number_picks(counts)], advice)

    def _number_picks(self, counts: list[int]) -> list[Action]:
        """They keep their places, so that a second click on one number never picks another."""
        picks = [Action(f"pick {n}", str(n), id=PICK, repeats=True) for n in WHEEL]
        for count in counts:
            if count != (self.count or counts[0]):
                label = "One number" if count == 1 else f"{in_words(count).capitalize()} numbers"
                picks.append(Action(f"numbers {count}", label, id=PICK, row=1))
        return picks

    def _stake_prompt(self, session: Session, stakes: range, private: bool) -> Prompt:
        between = [stake for stake in _ROUND_STAKES if stake in stakes[1:-1]][: _STAKES_SHOWN - 2]
        offered = dict.fromkeys([stakes[0], *between, stakes[-1]])
        actions = answers(short_amount(stakes[0]))
        actions += [Action(dollars(stake), dollars(stake), id=PICK) for stake in offered]
        tried = self._tried(session, stakes)
        if len(stakes) > len(offered):
            actions += [
                Action("less", "Less", id=PICK, repeats=True, row=1),
                Action(str(tried), dollars(tried), id=PICK, row=1),
                Action("more", "More", id=PICK, repeats=True, row=1),
            ]
        if self.tried or _last_stake(session, self.names[0], self.verb):
            actions.append(on_enter(str(tried), dollars(tried) if self.tried else f"{dollars(tried)} again"))
        name, question = self.names[0], session.question_for(self.names[0])
        if question and question.manner.private and not private and session.match.state.held["cards"][name]:
            # How many cards somebody holds is no secret, and which of them would help stays one.
            actions.append(Action(f"{name}: hand", "Use a card", id=HAND))
        if session.pace.wagers.get(name, PASS) != PASS:
            actions.append(Action(WITHDRAW, "Withdraw", id=WITHDRAW, hint=f"{WITHDRAW}: take the wager back"))
        advice = f"{short_amount(stakes[0])} to {short_amount(stakes[-1])}"
        return self._prompt("stake", f"How much will {name} {self.verb}?", actions, advice)

    def _tried(self, session: Session, stakes: range) -> int:
        last = min(_last_stake(session, self.names[0], self.verb), stakes[-1])
        return self.tried or last or stakes[(len(stakes) - 1) // 2]

    def _prompt(self, kind: str, text: str, actions: list[Action], advice: str = "") -> Prompt:
        return Prompt(Stop.FORM, kind, text, [*actions, GO_BACK, *answers("cancel")], advice, self.names)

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
        if picks.stakes and not self.stake and text in _STEPS:
            tried = self._tried(session, picks.stakes) + _STEPS[text] * picks.stakes.step
            return replace(self, tried=min(max(tried, picks.stakes[0]), picks.stakes[-1]))
        if picks.stakes and not self.stake:
            amount, on, numbers = text.partition(" on ")
            filled = replace(self, stake=_read_stake(picks.stakes, amount))
            return filled.take(session, numbers) if on else filled
        if text in [f"numbers {count}" for count in _COUNTS]:
            return replace(self, count=int(text[-1]), picked=())
        if text in [f"pick {number}" for number in WHEEL]:
            picked = tuple(dict.fromkeys([*self.picked, int(text.split()[1])]))
            if len(picked) < (self.count or picks.counts[0]):
                return replace(self, picked=picked)
            text = " ".join(map(str, picked))
        elif (self.picked or self.count) and text in map(str, WHEEL):
            return self.take(session, f"pick {text}")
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
    answers = [step[1] for step in steps if isinstance(step, tuple)] + [session.pace.wagers.get(name, PASS)]
    return next((answer.amounts[0] for answer in reversed(answers) if answer.verb == verb), 0)
