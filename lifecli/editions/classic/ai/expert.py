"""The classic expert."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from lifecli.ai import Advice
from lifecli.ai.expert import Expert, Informed, Option, best_of, sure
from lifecli.ai.forecast import Prospect
from lifecli.ai.race import Race, percent
from lifecli.editions.classic.ai import standings
from lifecli.editions.classic.ai.betting import side_bet, taken_spaces
from lifecli.editions.classic.ai.forecast import ClassicForecast, finances_of
from lifecli.editions.classic.ai.standings import TYCOON
from lifecli.editions.classic.ai.steady import ClassicSteady
from lifecli.editions.classic.assets import Market, Offer
from lifecli.editions.classic.edition import Classic
from lifecli.editions.classic.lucky_day import Gamble
from lifecli.editions.classic.pieces import ASSETS, ClassicPlayer
from lifecli.editions.classic.reckoning import Reckoning
from lifecli.editions.classic.revenge import Revenge
from lifecli.editions.classic.verbs import NO_REVENGE, revenge_on
from lifecli.editions.classic.wheel import SideBet
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.words import dollars

ClassicView = Informed[ClassicPlayer]


def _supposing(view: ClassicView, changed: ClassicPlayer) -> ClassicView:
    return replace(view, players=[changed if each.name == changed.name else each for each in view.players])


class ClassicExpert(Expert[ClassicPlayer]):
    """Weighs each classic question by a forecast of its edition's own board."""

    def __init__(self, edition: Classic) -> None:
        super().__init__(edition)
        self.forecast = ClassicForecast(edition)
        self.steady = ClassicSteady(edition)

    def race(
        self, view: ClassicView, player: ClassicPlayer, instead: Mapping[str, Prospect] | None = None
    ) -> Race:
        return standings.race(self.forecast, view, player, instead)

    def weigh(self, question: Question, view: ClassicView, luck: int) -> Advice:
        match question:
            case SideBet():
                return side_bet(self.forecast, question, view)
            case CardQuestion():
                return self.play_card(question, view)
            case Reckoning():
                return self.reckon(question, view, luck)
        options = list(self.options(question, view, luck))
        return best_of(options) if options else self.steady.advise(question, view, luck)

    def options(self, question: Question, view: ClassicView, luck: int) -> Iterator[Option]:
        match question:
            case CardQuestion() if question.card in view.hand:
                yield from self._card_options(question, view)
            case ChooseRoad():
                yield from self.roads(question, view)
            case Offer():
                yield from self.purchases(question, view)
            case Market() | Gamble():
                yield from self.wagers(question, view, luck)
            case Revenge():
                yield from self.revenges(question, view)

    def roads(self, question: ChooseRoad, view: ClassicView) -> Iterator[Option]:
        player = view.player(question.player.name)
        for road, onto in question.roads.items():
            if question.left:
                ahead = self.forecast.entering(
                    onto, finances_of(player), question.left, taken_spaces(view, player)
                )[-1]
            else:
                ahead = self.forecast.prospect(replace(player, road=road))
            yield self.heading(view, Answer("road", road), f"taking the {road} road", player, ahead)

    def purchases(self, question: Offer, view: ClassicView) -> Iterator[Option]:
        player, asset = question.player, question.asset
        owner = replace(player, assets=(*player.assets, asset), cash=player.cash - question.price)
        yield sure(Answer("buy", asset), f"buying {ASSETS[asset]}", self.race(_supposing(view, owner), owner))
        yield sure(PASS, "doing without", self.race(view, player))

    def wagers(self, question: Market | Gamble, view: ClassicView, luck: int) -> Iterator[Option]:
        race = self.race(view, view.player(question.player.name))
        if isinstance(question, Market):
            futures = [
                (count / 10, race.after(gain))
                for gain, count in Counter(question.rules.market_results).items()
            ]
            yield Option(Answer("market"), "playing the market", futures)
        else:
            futures = [
                (0.8, race.after(-question.stake)),
                (0.2, race.after(question.jackpot - question.stake)),
            ]
            yield Option(Answer("gamble", numbers=sample_numbers(2, luck)), "gambling", futures)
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

    def reckon(self, question: Reckoning, view: ClassicView, luck: int) -> Advice:
        race = self.race(view, view.player(question.player.name))
        chances = f"driving on wins {percent(race.chance)} of the time, and a Tycoon {TYCOON:.0%}"
        reason = f"{race.standings}, so {chances}."
        if race.chance < TYCOON:
            return Advice(Answer("tycoon", numbers=sample_numbers(1, luck)), reason)
        return Advice(Answer("millionaire"), reason)


STRATEGY = ClassicExpert
