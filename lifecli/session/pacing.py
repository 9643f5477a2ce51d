"""Where each pace stops for people, and which of their questions it answers unasked."""

from lifecli.ai import DEFAULT_LEVEL
from lifecli.engine.chance import WHEEL
from lifecli.engine.events import public
from lifecli.engine.questions import PASS, Answer, Manner, Question, Spin
from lifecli.engine.share import CardQuestion
from lifecli.session.match import Match
from lifecli.session.pace import RUN, Pace
from lifecli.session.seats import SMALL_STAKE, Seating
from lifecli.words import dollars, listed


def takes_wagers(question: Question) -> bool:
    """Whether a question is a chance to stake money on the coming spin, open to several players."""
    return question.manner in (Manner.ASIDE, Manner.ROUND) and any(map(question.wagers, question.options()))


def wager_words(answer: Answer) -> str:
    """What an answer stakes, and on which numbers."""
    if len(answer.amounts) > 1:
        return listed(f"{dollars(a)} on {n}" for a, n in zip(answer.amounts, answer.numbers, strict=True))
    return "".join(f"{dollars(amount)} on " for amount in answer.amounts) + listed(answer.numbers)


def answer_words(question: Question, answer: Answer) -> str:
    """An answer's label, with any stakes and numbers."""
    if answer == PASS or not (question.picks(answer) or question.manner is Manner.ASIDE):
        return question.label(answer)
    return f"{question.label(answer)}: {wager_words(answer)}" if question.picks(answer) else str(answer)


class Pacing:
    """Decides when a session stops. With two or more people it looks at public facts only."""

    def __init__(self, match: Match, seats: Seating, pace: Pace) -> None:
        self.match = match
        self.seats = seats
        self.pace = pace

    @property
    def only_person(self) -> str:
        """The person who is alone with computers, and so has nobody to hide a hand from.

        Online there is no such person, since others may watch.
        """
        persons = [name for name, seat in self.seats.items() if not seat.level]
        alone = len(persons) == 1 and not (self.pace.settings.asks_everything or self.seats.online)
        return persons[0] if alone else ""

    @property
    def on_the_road(self) -> list[str]:
        """The people who have turns left."""
        return [name for name in self.seats.people if not self.match.state.player(name).finished]

    @property
    def people_are_done(self) -> bool:
        return not self.pace.settings.asks_everything and bool(self.seats.people) and not self.on_the_road

    @property
    def offers_to_run(self) -> bool:
        """Whether the people are yet to say if they want to watch the computers' last turns."""
        return self.people_are_done and not (self.pace.last_turns or self.pace.fast or self._bet_is_near)

    @property
    def _bet_is_near(self) -> bool:
        """Whether a computer's next move may bring a spin for everything, which a person could bet on."""
        state, edition = self.match.state, self.match.edition
        cars = [player.at for player in state.players if player.begun and not player.finished]
        return any(state.player(name).cash > 0 for name in self.seats.people) and any(
            space.id in edition.suspense for at in cars for space in edition.board.within(at, WHEEL[-1])
        )

    @property
    def _running(self) -> bool:
        return self.pace.last_turns == RUN and self.people_are_done

    def enter_key_for(self, name: str) -> str:
        """Who presses Enter for a player: that person, or else one who plays on. Empty among computers."""
        people = self.seats.people
        away = [other for other, seat in self.seats.items() if seat.away]
        playing = [] if self.pace.settings.asks_everything else self.on_the_road
        return name if name in people else next(iter(playing + people + away), "")

    # Stops

    def after_turn(self, mover: str) -> bool:
        """Whether a turn ends on Continue."""
        if self.people_are_done:
            # The offer to run is the pause; but the game's last move can still be taken back.
            return self.pace.pauses and self.match.state.over and mover in self.seats.people
        return self.pace.pauses and bool(self.enter_key_for(mover))

    def before_turn(self, timed: bool) -> bool:
        """Whether the coming turn waits. `timed` says that some screen can start it after a delay."""
        pace = self.pace
        if self.offers_to_run:
            return True
        flowing = (not pace.settings.continues or self.people_are_done) and not (pace.fast or self._running)
        return timed and flowing and not pace.released and bool(self.seats[self.match.now.player].computer)

    def before_spin(self, spin: Spin) -> bool:
        return self.match.real_wheel or (spin.by_hand and not self.seats[spin.player.name].computer)

    def at_window(self) -> bool:
        """Whether to stop for the open questions, all of which are people's."""
        match, pace = self.match, self.pace
        questions = match.game.questions
        if questions[0].manner is Manner.ROUND:
            noted = [pace.wagers.get(question.player.name) for question in questions]
            # At one keyboard, Enter closes the round, so that the last wager can be changed too.
            return None in noted or not (self.seats.online or set(noted) == {PASS})
        if questions[0].manner is not Manner.ASIDE or not self.seats[match.now.player].computer:
            return True
        return pace.held or match.real_wheel or self._stops_for_bets()

    def _stops_for_bets(self) -> bool:
        """Whether a computer's spin waits for side bets. One that may end the game always does."""
        match, pace = self.match, self.pace
        headline = match.edition.tellings[match.now.events[-1].kind].headline
        if headline and headline.mood == "suspense" and not pace.settings.asks_everything:
            return True
        if pace.settings.stops_at_later_spins and match.has_spun and not self.people_are_done:
            return True
        if self.seats.online:
            return bool(self.waiting_bettors())
        # Bets on the turn's first spin have had their moment, if there was a Continue prompt.
        return bool(pace.waiters) and (match.has_spun or not pace.pauses or self.people_are_done)

    def waiting_bettors(self) -> list[Question]:
        """The open questions of those who typed `wait`, and have yet to bet or pass."""
        waiting = set(self.pace.waiters) - {self.match.now.player} - set(self.pace.wagers)
        return [question for question in self.match.game.questions if question.player.name in waiting]

    # Answers that nobody is asked for

    def computer_for(self, question: Question) -> str:
        """The level that answers a question; empty if it is a person's."""
        level = self.seats[question.player.name].computer
        return level or (DEFAULT_LEVEL if self._running and not takes_wagers(question) else "")

    def foregone_answer(self, question: Question) -> Answer | None:
        """A person's answer, if it is known without asking."""
        name = question.player.name
        if isinstance(question, CardQuestion) and self._passes(question):
            return PASS
        if self.pace.settings.asks_everything:
            return None
        if self._running and name not in self.pace.wagers:
            return PASS
        if question.manner.private and name != self.only_person:
            possible = question.possible(self.match.state.view(), public(self.match.events))
            return None if possible else PASS
        answers = question.legal()
        if question.required and len(answers) == 1 and not question.picks(answers[0]):
            return answers[0]
        return None if answers else PASS

    def _passes(self, question: CardQuestion) -> bool:
        """Whether a standing order passes a card window, or everybody can see that the card is not held."""
        seat = self.seats[question.player.name]
        small = question.stake <= SMALL_STAKE and question.uses_up and not self.pace.settings.asks_everything
        return (
            question.stake < seat.passes_below
            or (seat.passes_small and small)
            or (self.seats.open_hands and not question.legal())
        )
