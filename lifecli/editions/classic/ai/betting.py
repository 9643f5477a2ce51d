"""The expert's side bets. They are fair, so they change only how its final worth swings against the others'.

Behind, it backs the number that would do the spinner least good. Ahead, it may insure against the
number that would do most. A stake leaves its hand before the car moves, so a bet can also turn Revenge
onto somebody else, and a prize can draw it.
"""

from collections.abc import Iterator
from functools import reduce
from math import fsum

from lifecli.ai import Advice
from lifecli.ai.expert import ASSUMING, UNCONTESTED, Informed, Option
from lifecli.ai.forecast import CARD, WINDFALL_KEPT, rolled_on
from lifecli.ai.outlook import richer
from lifecli.ai.race import Race, percent, prize_kept
from lifecli.editions.classic.ai.forecast import ClassicForecast, finances_of
from lifecli.editions.classic.pieces import ClassicPlayer
from lifecli.editions.classic.wheel import SideBet
from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import MOVE, PASS, Answer
from lifecli.engine.state import View
from lifecli.words import dollars, listed

WORTH_A_BET = 1.00001
"""A bet must multiply the chance by more than this, to be worth the trouble."""
LONG_SHOT = 0.01


def taken_spaces(view: View[ClassicPlayer], driver: ClassicPlayer) -> set[str]:
    return {player.at for player in view.players if player.name != driver.name} - view.edition.road.shared


class Bets:
    """The ways of betting on one spin."""

    def __init__(
        self, forecast: ClassicForecast, question: SideBet, view: Informed[ClassicPlayer], now: Race
    ) -> None:
        self.forecast, self.question, self.view, self.now = forecast, question, view, now
        self.bettor, self.spinner = view.player(question.player.name), view.players[view.mover]
        self.leads: dict[int, tuple[float, float, float]] = {}
        """For each number that leaves the game open, what `Curve.chance` needs."""
        self.revenges: dict[int, Race] = {}
        """For each number that brings Revenge, the race before it is taken."""
        self._known: dict[int, dict[int, float]] = {}

        driving = [rival for rival in view.opponents(self.bettor) if not rival.finished]
        ahead = [forecast.prospect(rival) for rival in driving]
        self._try_each_number(spins=fsum([each.turns for each in ahead]) - 1)
        self.kept = 1.0 if self.bettor.finished else prize_kept(ahead)
        others = [each for each in driving if each.name != self.spinner.name]
        self.soon = fsum([forecast.next_landing("revenge", each.at, finances_of(each)) for each in others])
        """How many other rivals will take Revenge on their next turn, on average."""
        targets = [each for each in view.opponents(self.spinner) if not each.finished]
        self.targets = [(each, view.edition.public_worth(each)) for each in targets]
        self.without = self.chance(PASS)

    def _try_each_number(self, spins: float) -> None:
        """`spins` is how many there are to bet on, after this one."""
        forecast, now, spinner, tycoon = self.forecast, self.now, self.spinner, self.question.tycoon
        before, finances = forecast.prospect(spinner), finances_of(spinner)
        after = [before.plus(turns=-1)] * len(WHEEL)
        if self.question.purpose == MOVE:
            after = rolled_on(forecast.next_spin(spinner.at, finances), taken_spaces(self.view, spinner))
        unmoved = [outlook for name, outlook in now.rivals.items() if name != spinner.name]
        unmoved = unmoved and [reduce(richer, unmoved)]
        for number, then in zip(WHEEL, after, strict=False):
            if tycoon and (number == tycoon or not unmoved):
                continue
            gain, taken = then.mean - before.mean, 0.0
            if (space := forecast.windfalls.get(then.lands)) and forecast.applies(space, finances):
                # The forecast took off what Collect cards claim on average.
                gain, taken = gain + (1 - WINDFALL_KEPT) * space.amount, self._claimed(space.amount / 2)
            if number == self.bettor.lucky_number:
                taken += forecast.rules.lucky_fee
            moved = now.rivals[spinner.name].plus(gain - taken, then.variance - before.variance)
            best = unmoved[0] if tycoon else richer(unmoved[0], moved) if unmoved else moved
            # The further that the car goes, the fewer spins are left to bet on.
            left = max(0, 1 + (then.turns - before.turns) / spins) if spins > 0 else 0
            self.leads[number] = now.own.mean + taken - best.mean, now.own.variance + best.variance, left
            if then.lands in forecast.revenges:
                self.revenges[number] = Race(
                    now.own.plus(taken), now.rivals | {spinner.name: moved}, now.curve
                )

    def _claimed(self, stake: float) -> float:
        """What the bettor can expect to gain from the spinner, if a Collect card could claim `stake`."""
        if stake <= 2 * CARD or "collect" not in self.view.hand:
            return 0
        return UNCONTESTED * (1 - self.view.hands.holds(self.spinner.name, "exemption")) * (stake - CARD)

    def _victim(self, gain: int) -> str:
        """Who would pay for Revenge once a bet has brought `gain`: the richest who can, if anybody."""
        able = {}
        for target, worth in self.targets:
            change = gain if target.name == self.bettor.name else 0
            if target.cash + change >= self.forecast.attack_amount:
                able[target.name] = worth + change
        return max(able, key=able.__getitem__, default="")

    def _chances(self, gain: int) -> dict[int, float]:
        """The chance of winning after each number, with `gain` from the bet."""
        if gain in self._known:
            return self._known[gain]
        amount, change = self.forecast.attack_amount, min(gain, self.kept * gain)
        curve, tycoon = self.now.curve, self.question.tycoon
        victim = self._victim(gain) if self.soon or self.revenges else ""
        if victim == self.bettor.name:
            change -= self.soon * amount
        # Where no race is left, a Tycoon has won, or else was the last rival and is bankrupt.
        chances = self._known[gain] = {spun: float(spun != tycoon) for spun in WHEEL}
        for spun, (lead, variance, left) in self.leads.items():
            chances[spun] = curve.chance(lead + change, variance, left)
        for spun, race in self.revenges.items() if victim else ():
            taken = race.after(change).after_attack(self.spinner.name, victim, amount)
            chances[spun] = curve.chance(*taken.lead, self.leads[spun][-1])
        return chances

    def chance(self, bet: Answer) -> float:
        """Of winning the game, over all the numbers."""
        cost, payout = sum(bet.amounts), self.question.rules.payout
        chances = self._chances(-cost).copy()
        for number, stake in zip(bet.numbers, bet.amounts, strict=True):
            chances[number] = self._chances(payout * stake - cost)[number]
        return fsum(chances.values()) / len(WHEEL)

    def options(self) -> Iterator[Option]:
        """No bet, and each size of bet that is better, on its best numbers."""
        worth, payout = self.now.own.mean, self.question.rules.payout
        yield Option(PASS, "not betting", self.without, worth)
        for count, stake in self._sizes():
            lost, won = self._chances(-count * stake), self._chances((payout - count) * stake)
            numbers = tuple(sorted(self.leads, key=lambda spun: lost[spun] - won[spun])[:count])
            chance = fsum([won[spun] if spun in numbers else lost[spun] for spun in WHEEL]) / len(WHEEL)
            if chance > self.without * WORTH_A_BET:
                yield Option(
                    Answer("bet", amounts=(stake,) * count, numbers=numbers), "betting", chance, worth
                )

    def _sizes(self) -> list[tuple[int, int]]:
        """How many numbers to back, and with what stake on each."""
        most, step = self.question.most, self.question.rules.stake_step
        prize = self.question.rules.payout * most
        if not self.leads:
            return []
        # A smaller swing helps only once the road ahead moves the lead by little more than a bet can.
        if min([variance for _, variance, _ in self.leads.values()]) > 2 * prize * prize:
            return [(1, most)]
        sizes = [(count, most // (count * part * step) * step) for part in (4, 2, 1) for count in (1, 2)]
        return [(count, stake) for count, stake in sizes if stake]

    def advice(self, bet: Answer) -> Advice:
        standings, payout = self.now.standings, self.question.rules.payout
        if not self.leads:
            return Advice(
                PASS, f"{standings}, but only this spin of {self.question.tycoon} can beat you now."
            )
        if bet is PASS:
            chance = f"you win {percent(self.without)} of the time, and no bet improves on that"
            return Advice(PASS, f"{standings}; {chance}, {ASSUMING}.")
        if self.revenges and self._victim(0) == self.bettor.name != self._victim(-sum(bet.amounts)):
            spared = f"you are not the richest who could pay for {self.spinner.name}'s Revenge"
            change = f"from {percent(self.without)} to {percent(self.chance(bet))}"
            reason = f"With the stake gone, {spared}, which takes your chance of winning {change}"
            return Advice(bet, f"{reason}, {ASSUMING}.")
        prize = payout * bet.amounts[0]
        won = self._chances(prize - sum(bet.amounts))
        if_won = fsum([won[number] for number in bet.numbers]) / len(bet.numbers)
        if if_won < LONG_SHOT:
            effect = "start the run of luck that you need"
        elif self.without > 1 - LONG_SHOT:
            effect = "cover the little risk that is left"
        else:
            change = f"from {percent(self.without)} to {percent(if_won)}"
            effect = f"take your chance of winning {change}, {ASSUMING}"
        pays = f"a spin of {listed(bet.numbers, 'or')} would pay {dollars(prize)}"
        fair = "the bet is fair, and " if payout == len(WHEEL) else ""
        return Advice(bet, f"{standings}; {fair}{pays} and {effect}.")
