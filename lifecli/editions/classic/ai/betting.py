"""The expert's side bets. They are fair, so they change only how its final worth swings against the others'.

Behind, it backs the number that would do the spinner least good. Ahead, it may insure against the
number that would do most.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lifecli.ai import Advice
from lifecli.ai.race import DIGITS, Outlook, Race, percent, richest
from lifecli.editions.classic.ai.forecast import ClassicForecast, finances_of
from lifecli.editions.classic.ai.standings import race, variance_of_a_bet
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
LATER_BETS = 0.5
"""How far it relies on bets to come. Counting on them in full, it would put off this one too readily."""
LONG_SHOT = 0.01


class Bet(NamedTuple):
    """One way to bet, and what it does to the bettor's chance."""

    chance: float
    """Of winning, over all the numbers."""
    stake: int
    numbers: tuple[int, ...]
    if_won: float


def taken_spaces(view: View[ClassicPlayer], driver: ClassicPlayer) -> set[str]:
    return {player.at for player in view.players if player.name != driver.name} - view.edition.road.shared


def side_bet(forecast: ClassicForecast, question: SideBet, view: View[ClassicPlayer]) -> Advice:
    now = race(forecast, view, question.player)
    leads = dict(_leads(forecast, question, view, now))
    if not leads:
        return Advice(PASS, f"{now.standings}, but only this spin of {question.tycoon} can beat you now.")
    then = now._replace(
        wager_variance=LATER_BETS * max(0.0, now.wager_variance - 2 * variance_of_a_bet(forecast))
    )
    without = sum(then.chance_at(*lead) for lead in leads.values()) / len(leads)
    bet = max(_bets(question, leads, then), key=lambda bet: (round(bet.chance, DIGITS), -bet.stake))
    if round(bet.chance - without * WORTH_A_BET, DIGITS) <= 0:
        reason = f"you win {percent(without)} of the time, and no bet improves on that"
        return Advice(PASS, f"{now.standings}; {reason}.")
    if bet.if_won < LONG_SHOT:
        effect = "start the run of luck that you need"
    elif without > 1 - LONG_SHOT:
        effect = "cover the little risk that is left"
    else:
        effect = f"take your chance of winning from {percent(without)} to {percent(bet.if_won)}"
    pays = f"a spin of {listed(bet.numbers, 'or')} would pay {dollars(question.rules.payout * bet.stake)}"
    fair = "the bet is fair, and " if question.rules.payout == len(WHEEL) else ""
    answer = Answer("bet", amounts=(bet.stake,) * len(bet.numbers), numbers=bet.numbers)
    return Advice(answer, f"{now.standings}; {fair}{pays} and {effect}.")


def _leads(
    forecast: ClassicForecast, question: SideBet, view: View[ClassicPlayer], now: Race
) -> Iterator[tuple[int, Outlook]]:
    """For each number that leaves the game open, the bettor's lead over the richest rival."""
    spinner = view.players[view.mover]
    before = forecast.prospect(spinner)
    after = [before.plus(turns=-1)] * len(WHEEL)
    if question.purpose == MOVE:
        after = forecast.leaving(spinner.at, finances_of(spinner), taken=taken_spaces(view, spinner))
    victim = _likely_victim(forecast, view, spinner)
    for number, then in zip(WHEEL, after, strict=True):
        fee = forecast.rules.lucky_fee if number == question.player.lucky_number else 0
        outlooks = {**now.rivals, question.player.name: now.own.plus(fee)}
        if question.tycoon:
            del outlooks[spinner.name]
        else:
            taken = forecast.attack_amount * (then.attacks - before.attacks)
            gain = then.mean - before.mean + taken + PACE * (before.turns - 1 - then.turns) - fee
            outlooks[spinner.name] = outlooks[spinner.name].plus(gain, then.variance - before.variance)
            if victim:
                outlooks[victim] = outlooks[victim].plus(-AIMED * taken)
        own = outlooks.pop(question.player.name)
        if number != question.tycoon and (best := richest(outlooks.values())):
            yield number, own.plus(-best.mean, best.variance)


def _likely_victim(forecast: ClassicForecast, view: View[ClassicPlayer], spinner: ClassicPlayer) -> str:
    """Who would pay for the spinner's Revenge: the richest who can. Empty if nobody can."""
    able = [
        other
        for other in view.opponents(spinner)
        if not other.finished and other.cash >= forecast.attack_amount
    ]
    return max(able, key=view.edition.public_worth).name if able else ""


def _bets(question: SideBet, leads: dict[int, Outlook], then: Race) -> Iterator[Bet]:
    """The best numbers for each of a few stakes, on one number and on two."""
    most, step, payout = question.most, question.rules.stake_step, question.rules.payout
    # Different bets often cost the same, and different numbers often leave the same lead.
    chance_at = cache(then.chance_at)
    # A smaller stake helps only once the road ahead can swing the lead by less than a bet can.
    parts = (1,) if min(lead.variance for lead in leads.values()) > (payout * most) ** 2 else (1, 2, 4)
    for count in (1, 2):
        for stake in {most // (count * part * step) * step for part in parts} - {0}:
            lost, won = {}, {}
            for number, (lead, variance) in leads.items():
                lost[number] = chance_at(lead - count * stake, variance)
                won[number] = chance_at(lead + (payout - count) * stake, variance)
            numbers = tuple(
                sorted(leads, key=lambda number: round(lost[number] - won[number], DIGITS))[:count]
            )
            chance = sum(won[number] if number in numbers else lost[number] for number in leads) / len(leads)
            yield Bet(chance, stake, numbers, sum(won[number] for number in numbers) / count)
