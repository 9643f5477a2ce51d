"""The classic expert."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from math import fsum

from lifecli.ai import Advice
from lifecli.ai.expert import ASSUMING, Expert, Informed, Option, sure, uncertain
from lifecli.ai.forecast import Prospect, rolled_on
from lifecli.ai.race import Gambles, percent
from lifecli.ai.standings import Evidence
from lifecli.editions.classic.ai import standings
from lifecli.editions.classic.ai.betting import Bets, taken_spaces
from lifecli.editions.classic.ai.forecast import ClassicForecast, finances_of
from lifecli.editions.classic.assets import Market, Offer
from lifecli.editions.classic.edition import Classic
from lifecli.editions.classic.lucky_day import Gamble
from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer
from lifecli.editions.classic.reckoning import DRIVE_ON, Reckoning
from lifecli.editions.classic.revenge import Revenge
from lifecli.editions.classic.verbs import NO_REVENGE, revenge_on
from lifecli.editions.classic.wheel import SideBet
from lifecli.editions.classic.work import Repay
from lifecli.engine.chance import WHEEL
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.words import dollars

TYCOON = 1 / len(WHEEL)

ClassicView = Informed[ClassicPlayer]


def _supposing(view: ClassicView, changed: ClassicPlayer) -> ClassicView:
    return replace(view, players=[changed if each.name == changed.name else each for each in view.players])


class ClassicExpert(Expert[ClassicPlayer]):
    """Weighs each classic question by a forecast of its edition's own board."""

    def __init__(self, edition: Classic) -> None:
        super().__init__(edition)
        self.forecast = ClassicForecast(edition)

    def evidence(self, view: ClassicView, instead: Mapping[str, Prospect]) -> dict[str, Evidence]:
        return standings.evidence(self.forecast, view, instead)

    def gambles(self, player: ClassicPlayer, evidence: Mapping[str, Evidence]) -> Gambles:
        rules, own = self.forecast.rules, evidence[player.name]
        limit = rules.bet_limit if rules.side_bets else 0
        # The spin in hand is not among those to come.
        spins = fsum([each.ahead.turns for each in evidence.values() if each is not own]) - 1
        staked = max(0, min(spins * limit, own.banked + own.ahead.mean))
        tycoon = rules.tycoon and player.at not in self.forecast.reckoned
        return Gambles((len(WHEEL) - 1) * limit * staked, TYCOON if tycoon else 0)

    def bets(self, question: SideBet, view: ClassicView) -> Bets:
        return Bets(self.forecast, question, view, self.race(view, question.player))

    def options(self, question: Question, view: ClassicView, luck: int) -> Iterator[Option]:
        match question:
            case SideBet():
                yield from self.bets(question, view).options()
            case CardQuestion():
                yield from self.cards(question, view)
            case ChooseRoad():
                yield from self.roads(question, view)
            case Offer():
                yield from self.purchases(question, view)
            case Market() | Gamble():
                yield from self.wagers(question, view, luck)
            case Revenge():
                yield from self.revenges(question, view)
            case Reckoning():
                race = self.race(view, question.player)
                yield sure(DRIVE_ON, "driving on", race)
                yield Option(
                    Answer("tycoon", numbers=sample_numbers(1, luck)), "trying for Tycoon", TYCOON, 0
                )

    def chance_after(self, question: Question, view: ClassicView, answer: Answer) -> float:
        if isinstance(question, SideBet):
            return self.bets(question, view).chance(answer)
        if isinstance(question, Repay):
            # Each turn to come is another chance to repay before the fee falls due.
            fee = (view.rules.loan_settlement - question.price) * sum(answer.numbers)
            turns = self.forecast.prospect(view.player(question.player.name)).turns
            return self.race(view, question.player).after(fee / max(1, turns)).chance
        return super().chance_after(question, view, answer)

    def explain(self, question: Question, view: ClassicView, options: list[Option]) -> Advice:
        if isinstance(question, SideBet):
            return self.bets(question, view).advice(options[0].answer)
        if isinstance(question, Reckoning):
            race = self.race(view, question.player)
            chances = f"driving on wins {percent(race.chance)} of the time, and a Tycoon {TYCOON:.0%}"
            return Advice(options[0].answer, f"{race.standings}, so {chances}, {ASSUMING}.")
        return super().explain(question, view, options)

    def roads(self, question: ChooseRoad, view: ClassicView) -> Iterator[Option]:
        player = view.player(question.player.name)
        for road, onto in question.roads.items():
            if question.left:
                moves = self.forecast.entering(onto, finances_of(player), question.left + len(view.players))
                ahead = rolled_on(moves, taken_spaces(view, player))[question.left - 1]
            else:
                ahead = self.forecast.prospect(replace(player, road=road))
            yield self.heading(view, Answer("road", road), f"taking the {road} road", player, ahead)

    def purchases(self, question: Offer, view: ClassicView) -> Iterator[Option]:
        player, asset = question.player, question.asset
        owner = replace(player, assets=(*player.assets, asset), cash=player.cash - question.price)
        yield sure(Answer("buy", asset), f"buying {ASSETS[asset]}", self.race(_supposing(view, owner), owner))
        yield sure(PASS, "doing without", self.race(view, player))

    def wagers(self, question: Market | Gamble, view: ClassicView, luck: int) -> Iterator[Option]:
        race = self.race(view, question.player)
        if isinstance(question, Market):
            futures = [
                (count / 10, race.after(gain))
                for gain, count in Counter(question.rules.market_results).items()
            ]
            yield uncertain(Answer("market"), "playing the market", futures)
        else:
            futures = [
                (0.8, race.after(-question.stake)),
                (0.2, race.after(question.jackpot - question.stake)),
            ]
            yield uncertain(Answer("gamble", numbers=sample_numbers(2, luck)), "gambling", futures)
        yield sure(PASS, "keeping your money", race)

    def revenges(self, question: Revenge, view: ClassicView) -> Iterator[Option]:
        player = view.player(question.player.name)
        race = self.race(view, player)
        yield sure(NO_REVENGE, "letting it go", race)
        for target in question.targets:
            name = target.name
            if target.cash >= question.amount:
                taking = f"taking {dollars(question.amount)} from {name}"
                yield sure(revenge_on(name, "collect"), taking, race.after(question.amount, name))
            sent_back = _supposing(view, replace(target, at=self.board.behind(target.at, question.back)))
            yield sure(revenge_on(name, "back"), f"sending {name} back", self.race(sent_back, player))


STRATEGY = ClassicExpert
