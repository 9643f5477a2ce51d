"""The classic expert."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from lifecli.ai.expert import Expert, Option, best_of, sure
from lifecli.ai.forecast import Prospect
from lifecli.ai.race import Race, percent
from lifecli.ai.strategy import Advice
from lifecli.editions.classic.ai import standings, steady
from lifecli.editions.classic.ai.betting import side_bet, taken_spaces
from lifecli.editions.classic.ai.forecast import FORECAST, behind, finances_of, prospect
from lifecli.editions.classic.assets import MARKET_GAIN, MARKET_LOSS, Market, Offer
from lifecli.editions.classic.edition import EDITION
from lifecli.editions.classic.lucky_day import JACKPOT, Gamble
from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer
from lifecli.editions.classic.reckoning import Reckoning
from lifecli.editions.classic.revenge import SPACES_BACK, Revenge
from lifecli.editions.classic.wheel import SideBet
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.engine.state import View
from lifecli.words import dollars

TYCOON = 0.1

ClassicView = View[ClassicPlayer]


def _supposing(view: ClassicView, changed: ClassicPlayer) -> ClassicView:
    return replace(view, players=[changed if each.name == changed.name else each for each in view.players])


class ClassicExpert(Expert[ClassicPlayer]):
    def race(
        self, view: ClassicView, player: ClassicPlayer, instead: Mapping[str, Prospect] | None = None
    ) -> Race:
        return standings.race(view, player, instead)

    def weigh(self, question: Question, view: ClassicView, luck: int) -> Advice:
        match question:
            case SideBet():
                return side_bet(question, view)
            case CardQuestion():
                return self.play_card(question, view)
            case ChooseRoad():
                return best_of(self.roads(question, view))
            case Offer():
                return best_of(self.purchases(question, view))
            case Market() | Gamble():
                return best_of(self.wagers(question, view, luck))
            case Revenge():
                return best_of(self.revenges(question, view))
            case Reckoning():
                return self.reckon(question, view, luck)
        return steady.STRATEGY.advise(question, view, luck)

    def roads(self, question: ChooseRoad, view: ClassicView) -> Iterator[Option]:
        player = question.player
        for road, onto in question.roads.items():
            if question.left:
                ahead = FORECAST.entering(
                    onto, finances_of(player), question.left, taken_spaces(view, player)
                )[-1]
            else:
                ahead = prospect(replace(player, road=road))
            yield self.heading(view, Answer("road", road), f"taking the {road} road", player, ahead)

    def purchases(self, question: Offer, view: ClassicView) -> Iterator[Option]:
        player, asset = question.player, question.asset
        owner = replace(player, assets=(*player.assets, asset), cash=player.cash - question.price)
        yield sure(Answer("buy", asset), f"buying {ASSETS[asset]}", self.race(_supposing(view, owner), owner))
        yield sure(PASS, "doing without", self.race(view, player))

    def wagers(self, question: Market | Gamble, view: ClassicView, luck: int) -> Iterator[Option]:
        race = self.race(view, question.player)
        if isinstance(question, Market):
            futures = [(0.3, race.after(-MARKET_LOSS)), (0.3, race), (0.4, race.after(MARKET_GAIN))]
            yield Option(Answer("market"), "playing the market", futures)
        else:
            futures = [(0.8, race.after(-question.stake)), (0.2, race.after(JACKPOT - question.stake))]
            yield Option(Answer("gamble", numbers=sample_numbers(2, luck)), "gambling", futures)
        yield sure(PASS, "keeping your money", race)

    def revenges(self, question: Revenge, view: ClassicView) -> Iterator[Option]:
        player = question.player
        race = self.race(view, player)
        yield sure(Answer("revenge", "none"), "letting it go", race)
        for target in question.targets:
            name = target.name
            if target.cash >= question.amount:
                taking = f"taking {dollars(question.amount)} from {name}"
                yield sure(Answer("revenge", "collect", name), taking, race.after(question.amount, name))
            sent_back = _supposing(view, replace(target, at=behind(target.at, SPACES_BACK)))
            yield sure(Answer("revenge", "back", name), f"sending {name} back", self.race(sent_back, player))

    def reckon(self, question: Reckoning, view: ClassicView, luck: int) -> Advice:
        race = self.race(view, question.player)
        chances = f"driving on wins {percent(race.chance)} of the time, and a Tycoon {TYCOON:.0%}"
        reason = f"{race.standings}, so {chances}."
        if race.chance < TYCOON:
            return Advice(Answer("tycoon", numbers=sample_numbers(1, luck)), reason)
        return Advice(Answer("millionaire"), reason)


STRATEGY = ClassicExpert(EDITION)
