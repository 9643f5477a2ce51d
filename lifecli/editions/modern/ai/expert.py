"""The modern expert."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import fsum, prod

from lifecli.ai.expert import Expert, Informed, Option, ranked, sure, uncertain
from lifecli.ai.forecast import Prospect
from lifecli.ai.hands import Act, Clue
from lifecli.ai.race import Gambles, Race, prize_kept
from lifecli.ai.standings import Evidence
from lifecli.editions.modern.ai import standings
from lifecli.editions.modern.ai.forecast import ModernForecast, finances_of
from lifecli.editions.modern.ai.steady import ModernSteady
from lifecli.editions.modern.careers import ChangeCareer, PickCareer, PickSalary
from lifecli.editions.modern.edition import Modern
from lifecli.editions.modern.houses import BuyHouse
from lifecli.editions.modern.kinds.base import Finances
from lifecli.editions.modern.law import PlayPatrol, Sue
from lifecli.editions.modern.loans import Loans
from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.editions.modern.retirement import PickTile, Retire
from lifecli.editions.modern.spin_to_win import CARD_FOR, Invest
from lifecli.editions.modern.tellings import Told
from lifecli.editions.modern.tiles import Steal
from lifecli.engine.board import Space
from lifecli.engine.chance import WHEEL
from lifecli.engine.events import Event
from lifecli.engine.money import notes_needed
from lifecli.engine.questions import PASS, Answer, Question, sample_numbers
from lifecli.engine.road import ChooseRoad
from lifecli.engine.share import CardQuestion
from lifecli.words import dollars, plural

SUED = 0.6
"""How many of a rival's lawsuits come this way, in the games that can be won: they fall on the leader."""
TILES_A_TURN = 0.3
ESTATES_PICK = (0, 16 / 26, 1, 38 / 26)
"""About what the best tile left at the Estates is worth beside an average one, by how many are left."""

ModernView = Informed[ModernPlayer]


class ModernExpert(Expert[ModernPlayer]):
    """Weighs each modern question by a forecast of its edition's own board."""

    def __init__(self, edition: Modern) -> None:
        super().__init__(edition)
        self.edition: Modern = edition
        self.forecast = ModernForecast(edition)
        self.steady: ModernSteady = ModernSteady(edition)
        self.estates_pick = [round(times * self.steady.average_tile) for times in ESTATES_PICK]

    def salaries_left(self, view: ModernView) -> list[int]:
        held = [player.salary_card for player in view.players]
        cards = self.edition.box["salary"] if self.edition.rules.salary_cards else ()
        return list((Counter(cards) - Counter(held)).elements())

    def after_school(self, view: ModernView, player: ModernPlayer, school: Space) -> dict[str, Prospect]:
        """The prospect of each choice at the end of school, with the cards that nobody holds now."""
        ways = {"raise": self.forecast.raised_at(school, finances_of(player))}
        held = [each.career for each in view.players]
        if careers := [career for career in self.edition.box["college_career"] if career not in held]:
            ways["retrain"] = self.forecast.searching(school.id, careers, self.salaries_left(view))
        return ways

    def down(self, road: str, view: ModernView, player: ModernPlayer) -> Prospect:
        if not player.begun:
            return self.forecast.setting_out(road)
        fork = self.board[player.at]
        ahead = self.forecast.taking(fork, road, finances_of(player))
        spaces = self.board.branches(fork.roads)[road]
        if school := next((space for space in spaces if space.kind == "change_career"), None):
            usual = self.forecast.landing(school, finances_of(player))
            return ahead.plus(max(self.after_school(view, player, school).values()).mean - usual.mean)
        return ahead

    def evidence(self, view: ModernView, instead: Mapping[str, Prospect]) -> dict[str, Evidence]:
        return standings.evidence(self.forecast, view, instead)

    def gambles(self, player: ModernPlayer, evidence: Mapping[str, Evidence]) -> Gambles:
        limit, rounds = self.edition.rules.invest_limit, [each.ahead.rounds for each in evidence.values()]
        return Gambles((len(WHEEL) - 1) * limit * limit * fsum(rounds))

    def occasion(self, card: str, space: Space) -> tuple[float, float, float]:
        if card == "exemption" and space.kind == "lawsuit":
            return 0, SUED, space.amount
        return super().occasion(card, space)

    def clues(self, turn: Sequence[Event], names: Sequence[str]) -> Iterator[Clue]:
        yield from super().clues(turn, names)
        played = {event.player: event.what for event in turn if event.kind == Told.SPIN_CARD.kind}
        yield from (Clue(name, Act.PLAYED, card) for name, card in played.items())
        for event in turn:
            if event.kind == Told.DAMAGES.kind:
                yield Clue(event.player, Act.HELD_BACK, "exemption")
            elif event.kind == Told.PATROL.kind:
                yield Clue(event.other, Act.SHOWED, "patrol")
        if any(event.kind in (Told.INVEST.kind, Told.NO_INVESTORS.kind) for event in turn):
            for name in (name for name in names if name not in played):
                yield from (Clue(name, Act.HELD_BACK, card) for card in CARD_FOR.values())

    def options(self, question: Question, view: ModernView, luck: int) -> Iterator[Option]:
        match question:
            case Loans():
                yield from self.loans(question, view)
            case CardQuestion() if not isinstance(question, PlayPatrol):
                yield from self.cards(question, view)
            case Invest():
                yield from self.investments(question, view, luck)
            case ChooseRoad() | PickCareer() | ChangeCareer():
                yield from self.paths(question, view)
            case Sue() | Steal():
                yield from self.targets(question, view)
            case BuyHouse():
                yield from self.houses(question, view)
            case PickSalary():
                yield from self.salaries(question, view)
            case Retire():
                yield from self.homes(question, view)

    def chance_after(self, question: Question, view: ModernView, answer: Answer) -> float:
        race = self.race(view, question.player)
        match question:
            case Loans():
                return self.borrowing(
                    question, view, answer.numbers[0] if answer.verb == "borrow" else 0
                ).chance
            case Invest():
                spent = self.without_card(question, view, len(answer.numbers))
                kept = self.prize_kept(view, question)
                return self.investing(spent, answer.amounts[0], answer.numbers, kept).chance
            case PickTile():
                return race.after(answer.amounts[0]).chance
            case PlayPatrol() if answer != PASS:
                return race.after(question.stake, question.other.name).chance
        return super().chance_after(question, view, answer)

    def paths(self, question: ChooseRoad | PickCareer | ChangeCareer, view: ModernView) -> Iterator[Option]:
        player = view.player(question.player.name)
        for answer in question.options():
            if answer.verb == "road":
                doing, ahead = f"taking the {answer.word} road", self.down(answer.word, view, player)
            elif answer.verb == "career":
                doing = f"choosing {self.edition.label(answer.word)}"
                ahead = self.forecast.hired(player.at, answer.word, self.salaries_left(view))
            else:
                doing = "retraining" if answer.verb == "retrain" else "taking the raise"
                ahead = self.after_school(view, player, self.board[player.at])[answer.verb]
            yield self.heading(view, answer, doing, player, ahead)

    def targets(self, question: Sue | Steal, view: ModernView) -> Iterator[Option]:
        race = self.race(view, question.player)
        for answer in question.options():
            rival = view.player(answer.target)
            if isinstance(question, Sue):
                yield uncertain(answer, f"suing {rival.name}", self.claim(view, race, rival, question.amount))
            else:
                worth = max(self.forecast.tile.mean, self.estates_pick[-1] if answer.word else 0)
                doing = f"taking {rival.name}'s {'newest ' if answer.word else ''}tile"
                yield sure(answer, doing, race.after(worth, rival.name))

    def houses(self, question: BuyHouse, view: ModernView) -> Iterator[Option]:
        race = self.race(view, question.player)
        yield sure(PASS, "buying nothing", race)
        for house in question.houses:
            bought = race.after(self.steady.house_gain(question, house))
            yield sure(Answer("buy", house.id), f"buying the {self.edition.label(house.id)}", bought)

    def salaries(self, question: PickSalary, view: ModernView) -> Iterator[Option]:
        """The highest comes first, and so wins a tie: a card that is kept is one that no rival can draw."""
        player, career = view.player(question.player.name), question.career
        for card in sorted(question.drawn, reverse=True):
            ahead = self.forecast.spinning(player.at, Finances(career.id, career.capped(card)))
            yield self.heading(
                view, Answer("salary", amounts=(card,)), f"keeping {dollars(card)}", player, ahead
            )

    def loans(self, question: Loans, view: ModernView) -> Iterator[Option]:
        """Repaying early saves nothing. Borrowing pays only for a stake at a Spin to Win that is near."""
        rules = self.edition.rules
        count = min(notes_needed(rules, question.player.cash, rules.invest_limit), question.most("borrow"))
        if count and self.round_is_near(view):
            yield self.borrowing(question, view, 0)
            yield self.borrowing(question, view, count)

    def borrowing(self, question: Loans, view: ModernView, count: int) -> Option:
        player, rules, fees = (
            view.player(question.player.name),
            self.edition.rules,
            count * self.steady.loan_fee,
        )
        lent = replace(player, cash=player.cash + count * rules.loan_amount)
        stay_out, *wagers = self.investments(Invest(lent, rules, view.hand), view, 0, fees)
        best, near = ranked([stay_out, *wagers])[0], self.round_is_near(view)
        return Option(
            Answer("borrow", numbers=(count,)) if count else PASS,
            f"taking {plural(count, 'loan')} for Spin to Win" if count else "borrowing nothing",
            stay_out.chance + near * (best.chance - stay_out.chance),
            stay_out.worth + near * (best.worth - stay_out.worth),
        )

    def round_is_near(self, view: ModernView) -> float:
        """The chance that a rival lands on a Spin to Win before the mover's next turn."""
        rivals = [
            each for each in view.opponents(view.players[view.mover]) if each.begun and not each.finished
        ]
        lands = self.forecast.next_landing
        return 1 - prod(1 - lands("spin_to_win", rival.at, finances_of(rival)) for rival in rivals)

    def investments(self, question: Invest, view: ModernView, luck: int, fees: int = 0) -> Iterator[Option]:
        """Staying out comes first. `fees` are those of the loans that it would take to have the stake."""
        kept = self.prize_kept(view, question)
        for count in [1, *(count for count, card in CARD_FOR.items() if card in view.hand)]:
            race, numbers = self.without_card(question, view, count).after(-fees), sample_numbers(count, luck)
            if count == 1:
                yield sure(PASS, "staying out", race)
            for stake in question.stakes[:: -max(10, len(question.stakes) // 5)]:
                yield self.investing(race, stake, numbers, kept)

    def without_card(self, question: Invest, view: ModernView, count: int) -> Race:
        """The race once the card for so many numbers, if it takes one, has been played."""
        hand = Counter(view.hand) - Counter([CARD_FOR.get(count, "")])
        return self.race(replace(view, hand=tuple(hand.elements())), question.player)

    def prize_kept(self, view: ModernView, question: Invest) -> float:
        rivals = view.opponents(view.player(question.player.name))
        return prize_kept(map(self.forecast.prospect, rivals))

    def investing(self, race: Race, stake: int, numbers: tuple[int, ...], kept: float) -> Option:
        """`kept` is the share of a prize that the lawsuits to come will leave."""
        hit, prize = len(numbers) / len(WHEEL), kept * (self.edition.rules.payout - 1) * stake
        doing = f"putting {dollars(stake)} on {plural(len(numbers), 'number')}"
        futures = [(hit, race.after(prize)), (1 - hit, race.after(-stake))]
        return uncertain(Answer("invest", amounts=(stake,), numbers=numbers), doing, futures)

    def homes(self, question: Retire, view: ModernView) -> Iterator[Option]:
        player = view.player(question.player.name)
        race = self.race(view, player)
        yield sure(Answer("retire", "acres"), "keeping your tiles safe", race)
        wanted = TILES_A_TURN * fsum(self.forecast.prospect(rival).turns for rival in view.opponents(player))
        # Thieves pick on the likely winner.
        stolen = max(0, wanted - view.deck_sizes["life_tile"]) * min(1, 0.2 + race.chance)
        lost = min(stolen, view.counts["tiles"][player.name] + 1) * self.forecast.tile.mean
        pick = self.estates_pick[min(question.tiles_left, len(ESTATES_PICK) - 1)]
        yield sure(Answer("retire", "estates"), "going to the Estates", race.after(pick - lost))


STRATEGY = ModernExpert
