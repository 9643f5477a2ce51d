"""The modern expert."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from lifecli.ai.expert import Expert, Option, best_of, sure
from lifecli.ai.forecast import Prospect
from lifecli.ai.race import Race
from lifecli.ai.strategy import Advice
from lifecli.editions.modern.ai import standings, steady
from lifecli.editions.modern.ai.forecast import FORECAST, TILE, finances_of, prospect, with_raise
from lifecli.editions.modern.careers import ChangeCareer, PickCareer
from lifecli.editions.modern.edition import EDITION
from lifecli.editions.modern.law import PlayPatrol, Sue
from lifecli.editions.modern.pieces import BOARD, BOX, ModernPlayer
from lifecli.editions.modern.retirement import Retire
from lifecli.editions.modern.spin_to_win import CARD_FOR, Invest
from lifecli.editions.modern.tiles import Steal
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.money import PAYOUT, STAKE_STEP
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.engine.state import View
from lifecli.words import dollars, plural

SUED = 1 / 3
"""How many of a rival's lawsuits come this way."""
TILES_A_TURN = 0.3
ESTATES_PICK = (0, 16_000, 26_000, 38_000)
"""About what the best tile left at the Estates is worth, by how many are left."""
GRADUATION = BOARD["change-career"]

ModernView = View[ModernPlayer]


def _salaries_left(view: ModernView) -> list[int]:
    held = [player.salary_card for player in view.players]
    return [card for card in BOX["salary"] if card not in held] if view.options["salary_cards"] else []


def _after_school(view: ModernView, player: ModernPlayer) -> dict[str, Prospect]:
    """The prospect of each choice at the end of school, with the cards that nobody holds now."""
    ways = {"raise": FORECAST.spinning(GRADUATION.id, with_raise(finances_of(player), GRADUATION.amount))}
    held = [each.career for each in view.players]
    if careers := [career for career in BOX["college_career"] if career not in held]:
        ways["retrain"] = FORECAST.searching(GRADUATION.id, careers, _salaries_left(view))
    return ways


def _down(road: str, view: ModernView, player: ModernPlayer) -> Prospect:
    if not player.begun:
        return FORECAST.setting_out(road)
    ahead = FORECAST.taking(BOARD[player.at], road, finances_of(player))
    if road != "school":
        return ahead
    usual = FORECAST.landing(GRADUATION, finances_of(player))
    return ahead.plus(max(_after_school(view, player).values()).mean - usual.mean)


class ModernExpert(Expert[ModernPlayer]):
    def race(
        self, view: ModernView, player: ModernPlayer, instead: Mapping[str, Prospect] | None = None
    ) -> Race:
        return standings.race(view, player, instead)

    def occasion(self, card: str, space: Space, own: int, rivals: int) -> tuple[float, float]:
        if card == "exemption" and space.kind == "lawsuit":
            return rivals * SUED, space.amount
        return super().occasion(card, space, own, rivals)

    def weigh(self, question: Question, view: ModernView, luck: int) -> Advice:
        match question:
            case CardQuestion() if not isinstance(question, PlayPatrol):
                return self.play_card(question, view)
            case Invest():
                return best_of(self.investments(question, view, luck))
            case ChooseRoad() | PickCareer() | ChangeCareer():
                return best_of(self.paths(question, view))
            case Sue() | Steal():
                return best_of(self.targets(question, view))
            case Retire():
                return best_of(self.homes(question, view))
        return steady.STRATEGY.advise(question, view, luck)

    def paths(self, question: ChooseRoad | PickCareer | ChangeCareer, view: ModernView) -> Iterator[Option]:
        player = question.player
        for answer in question.options():
            if answer.verb == "road":
                doing, ahead = f"taking the {answer.word} road", _down(answer.word, view, player)
            elif answer.verb == "career":
                doing = f"choosing {EDITION.label(answer.word)}"
                ahead = FORECAST.hired(player.at, answer.word, _salaries_left(view))
            else:
                doing = "retraining" if answer.verb == "retrain" else "taking the raise"
                ahead = _after_school(view, player)[answer.verb]
            yield self.heading(view, answer, doing, player, ahead)

    def targets(self, question: Sue | Steal, view: ModernView) -> Iterator[Option]:
        race = self.race(view, question.player)
        for answer in question.options():
            rival = view.player(answer.target)
            if isinstance(question, Sue):
                yield Option(answer, f"suing {rival.name}", self.claim(view, race, rival, question.amount))
            else:
                yield sure(answer, f"taking {rival.name}'s tile", race.after(TILE.mean, rival.name))

    def investments(self, question: Invest, view: ModernView, luck: int) -> Iterator[Option]:
        races = {1: self.race(view, question.player)}
        yield sure(PASS, "staying out", races[1])
        for count, card in CARD_FOR.items():
            if card in view.hand:
                hand = list(view.hand)
                hand.remove(card)
                races[count] = self.race(replace(view, hand=tuple(hand)), question.player)
        for count, race in races.items():
            hit, numbers = count / len(WHEEL), sample_numbers(count, luck)
            for stake in range(question.most, 0, -5 * STAKE_STEP):
                futures = [(hit, race.after((PAYOUT - 1) * stake)), (1 - hit, race.after(-stake))]
                doing = f"putting {dollars(stake)} on {plural(count, 'number')}"
                yield Option(Answer("invest", amounts=(stake,), numbers=numbers), doing, futures)

    def homes(self, question: Retire, view: ModernView) -> Iterator[Option]:
        player = question.player
        race = self.race(view, player)
        yield sure(Answer("retire", "acres"), "keeping your tiles safe", race)
        wanted = TILES_A_TURN * sum(prospect(rival).turns for rival in view.opponents(player))
        # Thieves pick on the likely winner.
        stolen = max(0, wanted - view.deck_sizes["life_tile"]) * min(1, 0.2 + race.chance)
        lost = min(stolen, view.counts["tiles"][player.name] + 1) * TILE.mean
        pick = ESTATES_PICK[min(question.tiles_left, len(ESTATES_PICK) - 1)]
        yield sure(Answer("retire", "estates"), "going to the Estates", race.after(pick - lost))


STRATEGY = ModernExpert(EDITION)
