"""The modern expert."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from lifecli.ai import Advice
from lifecli.ai.expert import Expert, Futures, Informed, Option, best_of, sure
from lifecli.ai.forecast import Prospect
from lifecli.ai.hands import Act, Clue
from lifecli.ai.race import Race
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
from lifecli.editions.modern.retirement import Retire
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

SUED = 1 / 3
"""How many of a rival's lawsuits come this way."""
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
        self.steady = ModernSteady(edition)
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

    def race(
        self, view: ModernView, player: ModernPlayer, instead: Mapping[str, Prospect] | None = None
    ) -> Race:
        return standings.race(self.forecast, view, player, instead)

    def occasion(self, card: str, space: Space, own: int, rivals: int) -> tuple[float, float]:
        if card == "exemption" and space.kind == "lawsuit":
            return rivals * SUED, space.amount
        return super().occasion(card, space, own, rivals)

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

    def weigh(self, question: Question, view: ModernView, luck: int) -> Advice:
        match question:
            case CardQuestion() if not isinstance(question, PlayPatrol):
                return self.play_card(question, view)
            case Loans():
                return self.loans(question, view, luck)
        options = list(self.options(question, view, luck))
        return best_of(options) if options else self.steady.advise(question, view, luck)

    def options(self, question: Question, view: ModernView, luck: int) -> Iterator[Option]:
        match question:
            case CardQuestion() if question.card in view.hand and not isinstance(question, PlayPatrol):
                yield from self._card_options(question, view)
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
        race = self.race(view, view.player(question.player.name))
        for answer in question.options():
            rival = view.player(answer.target)
            if isinstance(question, Sue):
                yield Option(answer, f"suing {rival.name}", self.claim(view, race, rival, question.amount))
            else:
                worth = max(self.forecast.tile.mean, self.estates_pick[-1] if answer.word else 0)
                doing = f"taking {rival.name}'s {'newest ' if answer.word else ''}tile"
                yield sure(answer, doing, race.after(worth, rival.name))

    def houses(self, question: BuyHouse, view: ModernView) -> Iterator[Option]:
        race = self.race(view, view.player(question.player.name))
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

    def loans(self, question: Loans, view: ModernView, luck: int) -> Advice:
        """Repaying early saves nothing. Borrowing pays only for a stake at a Spin to Win that is near."""
        player, rules = view.player(question.player.name), self.edition.rules
        count = min(notes_needed(rules, player.cash, rules.invest_limit), question.most("borrow"))
        if not count or not (near := self.round_is_near(view)):
            return self.steady.advise(question, view, luck)
        race = self.race(view, player)

        def futures(count: int) -> Futures:
            lent = replace(player, cash=player.cash + count * rules.loan_amount)
            wagers = self.investments(Invest(lent, rules, view.hand), view, luck)
            best = max(wagers, key=lambda option: option.chance)
            outcomes = [(1 - near, race), *((near * weight, then) for weight, then in best.futures)]
            return [(weight, then.after(-count * self.steady.loan_fee)) for weight, then in outcomes]

        borrowing = f"taking {plural(count, 'loan')} for Spin to Win"
        borrow = Option(Answer("borrow", numbers=(count,)), borrowing, futures(count))
        return best_of([Option(PASS, "borrowing nothing", futures(0)), borrow])

    def round_is_near(self, view: ModernView) -> float:
        """The chance that a rival lands on a Spin to Win before the mover's next turn."""
        misses = 1.0
        for rival in view.opponents(view.players[view.mover]):
            at = rival.at
            for _ in WHEEL if rival.begun else ():
                if not (at := self.board[at].next):
                    break
                if self.board[at].kind == "spin_to_win":
                    misses -= misses / len(WHEEL)
        return 1 - misses

    def investments(self, question: Invest, view: ModernView, luck: int) -> Iterator[Option]:
        races = {1: self.race(view, view.player(question.player.name))}
        yield sure(PASS, "staying out", races[1])
        for count, card in CARD_FOR.items():
            if card in view.hand:
                hand = list(view.hand)
                hand.remove(card)
                races[count] = self.race(replace(view, hand=tuple(hand)), view.player(question.player.name))
        for count, race in races.items():
            hit, numbers = count / len(WHEEL), sample_numbers(count, luck)
            for stake in question.stakes[:: -max(5, len(question.stakes) // 10)]:
                futures = [
                    (hit, race.after((question.rules.payout - 1) * stake)),
                    (1 - hit, race.after(-stake)),
                ]
                doing = f"putting {dollars(stake)} on {plural(count, 'number')}"
                yield Option(Answer("invest", amounts=(stake,), numbers=numbers), doing, futures)

    def homes(self, question: Retire, view: ModernView) -> Iterator[Option]:
        player = view.player(question.player.name)
        race = self.race(view, player)
        yield sure(Answer("retire", "acres"), "keeping your tiles safe", race)
        wanted = TILES_A_TURN * sum(self.forecast.prospect(rival).turns for rival in view.opponents(player))
        # Thieves pick on the likely winner.
        stolen = max(0, wanted - view.deck_sizes["life_tile"]) * min(1, 0.2 + race.chance)
        lost = min(stolen, view.counts["tiles"][player.name] + 1) * self.forecast.tile.mean
        pick = self.estates_pick[min(question.tiles_left, len(ESTATES_PICK) - 1)]
        yield sure(Answer("retire", "estates"), "going to the Estates", race.after(pick - lost))


STRATEGY = ModernExpert
