"""The expert's side bets. They are fair, so they change only how its final worth swings against the others'.

Behind, it backs the number that would do the spinner least good. Ahead, it may insure against the
number that would do most.
"""

from collections.abc import Iterator
from functools import reduce
from math import fsum

from lifecli.ai import Advice
from lifecli.ai.expert import ASSUMING, Option
from lifecli.ai.outlook import Outlook, richer
from lifecli.ai.race import Race, percent
from lifecli.editions.classic.ai.forecast import ClassicForecast, finances_of
from lifecli.editions.classic.pieces import ClassicPlayer
from lifecli.editions.classic.wheel import SideBet
from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import MOVE, PASS, Answer
from lifecli.engine.state import View
from lifecli.words import dollars, listed

PACE = 15_000
"""What being a turn nearer to Millionaire is worth."""
WORTH_A_BET = 1.00001
"""A bet must multiply the chance by more than this, to be worth the trouble."""
AIMED = 0.8
"""How often Revenge falls on the richest who can pay."""
LONG_SHOT = 0.01


def taken_spaces(view: View[ClassicPlayer], driver: ClassicPlayer) -> set[str]:
    return {player.at for player in view.players if player.name != driver.name} - view.edition.road.shared


class Bets:
    """The ways of betting on one spin."""

    def __init__(self, forecast: ClassicForecast, question: SideBet, view: View[ClassicPlayer], now: Race):
        self.question, self.now = question, now
        self.leads = dict(_leads(forecast, question, view, now))
        self.without = self.chance(PASS)

    def _chances(self, gain: int) -> dict[int, float]:
        """The chance of winning after each number, with `gain` from the bet."""
        chance, tycoon = self.now.curve.chance, self.question.tycoon
        # Where no race is left, a Tycoon has won, or else was the last rival and is bankrupt.
        return {
            spun: chance(lead.mean + gain, lead.variance)
            if (lead := self.leads.get(spun))
            else spun != tycoon
            for spun in WHEEL
        }

    def chance(self, bet: Answer) -> float:
        """Of winning the game, over all the numbers."""
        cost, payout = sum(bet.amounts), self.question.rules.payout
        chances = self._chances(-cost)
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
        # A smaller swing helps only once the road ahead moves the lead by less than a bet can.
        if min([lead.variance for lead in self.leads.values()]) > prize * prize:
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


def _leads(
    forecast: ClassicForecast, question: SideBet, view: View[ClassicPlayer], now: Race
) -> Iterator[tuple[int, Outlook]]:
    """For each number that leaves the game open, the bettor's lead over the richest rival."""
    spinner, bettor = view.players[view.mover], question.player
    before = forecast.prospect(spinner)
    after = [before.plus(turns=-1)] * len(WHEEL)
    if question.purpose == MOVE:
        after = forecast.leaving(spinner.at, finances_of(spinner), taken=taken_spaces(view, spinner))
    victim = _likely_victim(forecast, view, spinner)
    unmoved = [outlook for name, outlook in now.rivals.items() if name not in (spinner.name, victim)]
    unmoved = unmoved and [reduce(richer, unmoved)]
    for number, then in zip(WHEEL, after, strict=True):
        fee = forecast.rules.lucky_fee if number == bettor.lucky_number else 0
        taken = forecast.attack_amount * (then.attacks - before.attacks)
        own, rivals = now.own.mean + fee, unmoved[:]
        if victim == bettor.name:
            own -= AIMED * taken
        elif victim:
            rivals.append(now.rivals[victim].plus(-AIMED * taken))
        if not question.tycoon:
            gain = then.mean - before.mean + taken + PACE * (before.turns - 1 - then.turns) - fee
            rivals.append(now.rivals[spinner.name].plus(gain, then.variance - before.variance))
        if rivals and number != question.tycoon:
            best = reduce(richer, rivals)
            yield number, Outlook(own - best.mean, now.own.variance + best.variance)


def _likely_victim(forecast: ClassicForecast, view: View[ClassicPlayer], spinner: ClassicPlayer) -> str:
    """Who would pay for the spinner's Revenge: the richest who can. Empty if nobody can."""
    able = [
        other
        for other in view.opponents(spinner)
        if not other.finished and other.cash >= forecast.attack_amount
    ]
    return max(able, key=view.edition.public_worth).name if able else ""
