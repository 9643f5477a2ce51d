"""What holds in every game, whatever the players answer."""

import random
from collections import Counter

import pytest

from lifecli.editions import edition_named
from lifecli.files.reader import parse_toml
from lifecli.scenario.export import export
from lifecli.scenario.loading import read_scenario
from lifecli.scenario.runner import Run
from random_games import TABLES, RandomGame, recorded, snapshot

SEEDS = range(3)

pytestmark = [pytest.mark.no_cover, pytest.mark.parametrize(("name", "seats"), TABLES)]


def games(name, seats):
    return [recorded(name, seats, seed) for seed in SEEDS]


@pytest.mark.mostly_slow
def test_game_ends_with_a_tycoon_or_the_richest_as_winners(name, seats):
    edition = edition_named(name)
    for record in games(name, seats):
        end = record.positions[-1]
        assert end.over
        tycoons = [event.player for event in record.events[-1] if event.kind == "tycoon-won"]
        worths = {player.name: edition.worth(end, player) for player in end.players if not player.bankrupt}
        richest = [player for player, worth in worths.items() if worth == max(worths.values())]
        assert list(end.winners) == (tycoons or richest)
        assert tycoons or all(player.finished for player in end.players)


@pytest.mark.mostly_slow
def test_cash_changes_only_by_the_transfers_told(name, seats):
    for record in games(name, seats):
        cash = {player.name: player.cash for player in record.positions[0].players}
        for events, after in zip(record.events, record.positions[1:], strict=True):
            for event in filter(lambda event: event.gain, events):
                cash[event.player] += event.gain
                assert (event.cash, event.amount) == (cash[event.player], abs(event.gain))
                if event.other:
                    cash[event.other] -= event.gain
                    assert event.other_cash == cash[event.other]
            assert cash == {player.name: player.cash for player in after.players}


def test_notes_change_only_by_the_borrowing_and_repaying_told(name, seats):
    for record in games(name, seats):
        notes = Counter()
        for events, after in zip(record.events, record.positions[1:], strict=True):
            for event in events:
                if event.kind == "borrow":
                    notes[event.player] += event.gain // 20_000
                elif event.kind in ("repay", "settle"):
                    notes[event.player] -= event.number
                elif event.kind == "bankrupt":
                    notes[event.player] = 0
            assert all(player.notes == notes[player.name] >= 0 for player in after.players)


def test_everything_in_the_box_is_somewhere_exactly_once(name, seats):
    edition = edition_named(name)
    box = Counter((deck, card) for deck, cards in edition.box.items() for card in cards)
    source = {side: deck for side, (deck, _) in edition.side_decks.items()}
    for record in games(name, seats):
        for state in record.positions:
            found = [(source.get(deck, deck), card) for deck, cards in state.decks.items() for card in cards]
            for key, deck in edition.face_down.items():
                found += [(deck, card) for pile in state.held[key].values() for card in pile]
            found += [card for player in state.players for card in edition.face_up(player)]
            assert Counter(found) == box
            # Houses have no deck: one that nobody owns is for sale.
            houses = [player.house for player in state.players if getattr(player, "house", "")]
            assert len(houses) == len(set(houses) & set(edition_named("modern").houses))


def test_no_two_cars_rest_on_an_ordinary_space(name, seats):
    shared = edition_named(name).road.shared
    for record in games(name, seats):
        for state in record.positions:
            parked = [player.at for player in state.players if player.begun and player.at not in shared]
            assert len(parked) == len(set(parked))


@pytest.mark.mostly_slow
def test_a_window_may_be_answered_in_any_order(name, seats):
    order = random.Random(seats)
    game = RandomGame(name, seats, 0)
    events = []
    out_of_turn = 0
    for _ in game.turns():
        events.append([])
        game.state.events = events[-1]
        game.begin_turn()
        while game.pending:
            question = order.choice(game.questions or [None])
            if question:
                assert game.question_for(question.player.name) is question
                out_of_turn += question is not game.pending
            game.step(question)
    record = recorded(name, seats, 0)
    assert events == record.events
    assert snapshot(game.state) == snapshot(record.positions[-1])
    assert out_of_turn or seats == 2


def test_the_rules_play_the_same_when_nobody_listens(name, seats):
    game = RandomGame(name, seats, 1)
    game.state.events = None
    for _ in game.moments():
        game.step()
    assert snapshot(game.state) == snapshot(recorded(name, seats, 1).positions[-1])


@pytest.mark.mostly_slow
def test_an_export_of_any_turns_passes_and_tells_the_same_story(name, seats):
    choose = random.Random(seats)
    for record in games(name, seats):
        turns = len(record.steps)
        first = choose.choice([0, choose.randrange(turns), choose.randrange(turns), max(turns - 6, 0)])
        last = min(first + choose.randint(6, 15), turns)
        text = export("Some turns", record.turns[first : last + 1])
        run = Run(read_scenario(parse_toml(text, "export.toml"))).finish()
        assert run.failure is None
        # An export counts its turns from one.
        told = [event for events in record.events[first:last] for event in events if event.kind != "turn"]
        assert [event for event in run.events if event.kind != "turn"] == told
