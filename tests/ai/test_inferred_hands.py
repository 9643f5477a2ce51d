"""What the expert infers about other hands."""

from collections import defaultdict

import pytest

from computer_tables import NAMES, Asked, position
from lifecli.ai import computers, decide, strategy_for
from lifecli.editions import edition_named
from lifecli.engine.events import Event, public
from lifecli.engine.game import Game
from lifecli.engine.setup import Setup, lay_out
from lifecli.engine.tellings import Told


def hands_seen(state, viewer="Ann"):
    view = state.view(viewer)
    view.events = public(state.events or ())
    return strategy_for(state.edition, "expert").informed(view).hands


def test_without_events_every_unseen_card_is_as_likely():
    state = position("classic", {"cards": ["exemption"] * 2}, {"cards": ["pay"]}, {}).state
    hands = hands_seen(state)
    assert hands.holds("Bob", "exemption") == pytest.approx(6 / 22)
    assert hands.holds("Cy", "exemption") == 0


def test_a_card_that_lost_a_contest_is_known_and_one_that_was_played_is_gone():
    state = position("classic", {}, {"cards": ["collect"]}, {"cards": ["pay"]}).state
    ann, bob, cy = state.players
    state.events = []
    state.tell(Told.COLLECT_CARD, bob, ann), state.tell(Told.COLLECT_CARD, cy, ann)
    state.tell(Told.CONTEST_WON, cy)
    hands = hands_seen(state)
    assert hands.holds("Bob", "collect") == pytest.approx(1, abs=1e-4)
    assert hands.holds("Cy", "collect") == pytest.approx(6 / 22, abs=0.01)


def test_what_the_expert_saw_before_an_undo_or_in_another_game_leaves_no_trace():
    state = position("classic", {}, {"cards": ["pay"]}).state
    ann, bob = state.players
    state.events = []
    state.tell(Told.TURN, ann)
    state.tell(Told.COLLECT_HALF, bob, ann, amount=50_000)
    state.tell(Told.TURN, bob)
    assert hands_seen(state).holds("Bob", "exemption") < 0.1
    # Without the next turn's start, Bob's window may still be open.
    for kept in (state.events[:2], [Event("turn", "Bob"), Event("turn", "Ann"), Event("turn", "Bob")]):
        state.events = kept
        assert hands_seen(state).holds("Bob", "exemption") == pytest.approx(1 / 3)


def test_the_expert_sues_a_rival_who_paid_the_last_lawsuit():
    rival = {"at": "retirement", "retired": "acres", "cards": ["pay", "collect"]}
    ann = {"at": "major-surgery", "cash": 900_000}
    game = position("modern", ann, {**rival, "cash": 1_010_000}, {**rival, "cash": 1_000_000})
    state, question = game.state, Asked(game, "sue", [1]).question
    state.events = []
    state.tell(game.edition.tellings["damages"], state.players[2], state.players[1], amount=100_000)
    state.tell(Told.TURN, state.players[0])
    assert str(decide("expert", question, state, 0)) == "sue Bob"
    assert str(decide("expert", question, state, 0, state.events)) == "sue Cy"


@pytest.mark.parametrize(("name", "cards"), [("classic", ["exemption"]), ("modern", ["exemption", "spin-4"])])
def test_events_make_its_guesses_at_steady_hands_much_better(name, cards):
    edition, errors = edition_named(name), defaultdict(float)
    for seed in range(12):
        game = Game(lay_out(edition, Setup([{"name": each} for each in NAMES[:4]], seed)), seed)
        state, events = game.state, []
        while not state.over:
            state.events = events
            game.begin_turn()
            game.run(computers(edition, dict.fromkeys(NAMES, "steady"), seed))
            for told in (events, None) if state.turn % 15 == 0 else ():
                state.events = told
                hands = hands_seen(state)
                errors[bool(told)] += sum(
                    (hands.holds(player.name, card) - (card in state.hand(player))) ** 2
                    for player in state.players[1:]
                    for card in cards
                )
    assert errors[True] < 0.85 * errors[False]
