"""Computer players answer legally, from their own view, and the same way every time."""

import re

import pytest

from computer_tables import NAMES
from lifecli.ai import LEVELS, computers, decide, strategy_for
from lifecli.editions import edition_named
from lifecli.engine.chance import THINKING, Luck, Wheel
from lifecli.engine.game import Game, Source, check
from lifecli.engine.questions import PASS, Manner, Spin
from lifecli.engine.setup import Setup, imagine, lay_out


def new_state(edition, seats, seed):
    return lay_out(edition, Setup([{"name": name} for name in NAMES[:seats]], seed))


def questions_of_a_game(edition, levels, seed):
    """Plays through `Game`, which refuses an illegal answer. Yields before each answer."""
    game = Game(new_state(edition, len(levels), seed), seed)
    state, wheel, thinking = game.state, Wheel(seed), Luck(seed, THINKING)
    while not state.over:
        game.begin_turn()
        while asked := game.pending:
            if isinstance(asked, Spin):
                game.spin(wheel.number(state.spins))
            else:
                yield asked, state
                level = levels[NAMES.index(asked.player.name)]
                game.answer(asked, decide(level, asked, state, thinking[state.answers]))


@pytest.mark.mostly_slow
@pytest.mark.parametrize(
    ("name", "seats"), [("classic", 2), ("classic", 3), ("classic", 8), ("modern", 2), ("modern", 6)]
)
def test_a_playout_is_the_game_that_the_checked_rules_give(name, seats):
    edition, levels = edition_named(name), (LEVELS[::-1] * 3)[:seats]
    *_, (_, checked) = questions_of_a_game(edition, levels, seed=seats)
    state = new_state(edition, seats, seed=seats)
    Game(state, seats).finish(computers(edition, dict(zip(NAMES, levels, strict=False)), seats))
    assert repr(state.copy()) == repr(checked.copy())


@pytest.mark.slow
@pytest.mark.parametrize(("name", "games"), [("classic", 2), ("modern", 6)])
def test_every_question_has_a_legal_hint_in_one_sentence_with_figures(name, games):
    edition = edition_named(name)
    expert = strategy_for(edition, "expert")
    for seed in range(games):
        for question, state in questions_of_a_game(edition, ["random", "steady", "random"], seed):
            answer, reason = expert.advise(question, state.view(question.player.name), seed)
            check(question, answer)
            assert re.fullmatch(r"[A-Z$][^\n]*\.", reason) and ". " not in reason, reason
            assert re.search(r"\$\d|\d%", reason), reason


@pytest.mark.parametrize(
    ("name", "hand"), [("classic", ("collect", "exemption")), ("modern", ("spin-4", "spin-4", "spin-2"))]
)
def test_a_hint_in_the_open_owes_nothing_to_the_hand(name, hand):
    edition = edition_named(name)
    expert = strategy_for(edition, "expert")
    compared = 0
    for question, state in questions_of_a_game(edition, ["steady", "random"], seed=4):
        if question.manner in (Manner.CHOICE, Manner.ASIDE):
            view = state.view(question.player.name)
            view.hand = hand
            assert expert.advise(question, view, 1) == expert.advise(question, state.view(), 1)
            compared += 1
    assert compared > 30


class Twin(Source):
    """One turn, in which Ann's answers are noted. The others play no card, so their hands stay unseen."""

    def __init__(self, edition, state, wheel):
        self.game, self.state = Game(state), state
        self.computers = computers(edition, {"Ann": "expert", "Bob": "steady", "Cy": "steady"}, seed=0)
        self.spins = iter(wheel)
        self.seen = []

    def play_turn(self):
        self.game.begin_turn()
        self.game.run(dict.fromkeys(self.computers, self), self.spin)

    def spin(self, _):
        number = next(self.spins)
        self.seen.append(number)
        return number

    def answer(self, question, state):
        answer = self.computers[question.player.name].answer(question, state)
        if question.player.name != "Ann" and question.manner in (Manner.CARD, Manner.ROUND):
            return PASS
        if question.reveals or question.manner is Manner.SECRET:
            self.seen.append(None)
        elif question.player.name == "Ann":
            self.seen.append((tuple(self.state.hand(question.player)), answer))
        return answer


def answers_until(spins, twin):
    """Ann's answers before so many spins had been made, or until she saw a card that was face down."""
    twin.play_turn()
    answers = []
    for seen in twin.seen:
        spins -= isinstance(seen, int)
        if seen is None or spins < 0:
            break
        answers += [seen] if isinstance(seen, tuple) else []
    return answers


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("name", "games"), [("classic", 2), ("modern", 5)])
def test_the_experts_choices_stay_when_other_hands_the_decks_and_the_coming_spins_change(name, games):
    edition = edition_named(name)
    verbs, redealt = set(), 0
    for seed in range(games):
        real = Game(new_state(edition, 3, seed), seed)
        while not real.state.over:
            state, shared = real.state, real.state.turn % 2
            other = imagine(state.view("Ann"), seed + 1000)
            other.answers = state.answers
            redealt += other.held != state.held and other.decks != state.decks
            wheel = [Wheel(seed).number(state.spins + n) for n in range(60)]
            other_wheel = [*wheel[:shared], *(number % 10 + 1 for number in wheel[shared:])]
            if state.players[state.mover].begun:  # A first career is drawn in the open.
                first = answers_until(shared, Twin(edition, state.copy(), wheel))
                second = answers_until(shared, Twin(edition, other, other_wheel))
                for (hand, answer), (other_hand, other_answer) in zip(first, second, strict=False):
                    if hand == other_hand:
                        assert answer == other_answer
                        verbs.add(answer.verb)
            real.begin_turn()
            real.run(computers(edition, dict.fromkeys(NAMES, "random"), seed))
    assert redealt > 100
    assert verbs >= {"pass", "road", "buy", "bet" if name == "classic" else "invest"}
