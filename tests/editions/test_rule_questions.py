"""Every question owns its answers, and gives away no secret."""

import random
import re

import pytest

from computer_tables import Asked, position
from lifecli.editions import NAMES
from lifecli.editions.modern.pieces import ModernPlayer
from lifecli.editions.modern.tiles import Steal
from lifecli.engine.events import NOBODY, Event, public
from lifecli.engine.game import Game, check
from lifecli.engine.questions import PASS, Question, Spin
from lifecli.engine.setup import imagine
from lifecli.errors import Refused
from lifecli.language.commands import read_answer
from random_games import PLAYERS, TABLES, RandomGame, snapshot

# Whether each is legal depends on the moment; most are not.
COMMANDS = """
    road polar; road school; buy stock; buy condo; buy mansion; repay 0; repay 1; repay 999; borrow 0;
    borrow 101; bet 500 on 1; bet 25k on 1; bet 24k on 1; bet 1k on 11; bet 1k on 2 and 1k on 2;
    bet 1k on 1 and 1k on 2 and 1k on 3; play collect; play collect Ann; play pay; play pay Ann;
    play exemption; play patrol; market; gamble 3; gamble 3 3; revenge Ann back; tycoon 0; tycoon 1 2;
    career athlete; salary 1; retrain; invest 51k on 1; invest 51k on 1 2; invest 1k on 1 2;
    invest 1k on 1 2 3; invest 1k on 1 2 3 4; sue Ann; steal Ann; tile 1; tile 50000
"""
THE_COUNT = ("count", "worth", "winner", "joint-winner")


def tries(edition):
    return [PASS, *(read_answer(text.strip(), edition, PLAYERS) for text in COMMANDS.split(";"))]


def refusal(question, answer):
    try:
        check(question, answer)
    except Refused as refused:
        return str(refused)
    return ""


def public_form(pending):
    if not isinstance(pending, Question):
        return pending and (pending.player.name, pending.purpose, pending.by_hand)
    options = pending.options()
    words = pending.text, pending.usage, pending.topic, [pending.facts(option) for option in options]
    return type(pending), pending.player.name, pending.manner, pending.required, options, words


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_sampled_and_listed_answers_are_legal_and_can_be_typed(name, seats):
    game = RandomGame(name, seats, 3)
    typed = set()
    for pending in game.moments():
        if isinstance(pending, Question):
            assert pending.legal() or not pending.required
            assert not pending.wagers(PASS)
            for answer in {game.sample(pending), *pending.legal()} - {PASS}:
                assert refusal(pending, answer) == ""
                assert pending.wagers(answer) == (
                    answer.verb in ("bet", "market", "gamble", "tycoon", "invest")
                )
                typed.add(answer)
        game.step()
    assert typed
    for answer in typed:
        assert read_answer(str(answer), game.edition, PLAYERS) == answer


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seats", [2, 4])
def test_a_refused_answer_says_why_and_changes_nothing(name, seats):
    game = RandomGame(name, seats, 4)
    answers = tries(game.edition)
    refused = 0
    for pending in game.moments():
        if isinstance(pending, Question):
            before = snapshot(game.state), len(game.state.events), game.questions
            for answer in [PASS, answers[1], *filter(pending.fits, answers)]:
                if refusal(pending, answer):
                    refused += 1
                    with pytest.raises(Refused, match=r"\w+ \w+"):
                        game.answer(pending, answer)
            assert (snapshot(game.state), len(game.state.events), game.questions) == before
        game.step()
    assert refused > 100


def twin_of(game, viewer, seed):
    """The same position with every card and tile that `viewer` cannot see dealt anew."""
    state = imagine(game.state.view(viewer), seed)
    assert repr(state.view(viewer)) == repr(game.state.view(viewer))
    for deck in set(state.decks) & {"career", "college_career", "salary"}:
        # These are drawn face up, so another order would rightly look different.
        assert sorted(state.decks[deck]) == sorted(game.state.decks[deck])
        state.decks[deck] = game.state.decks[deck][:]
    state.events = []
    return Game(state)


def answer_both(game, twin, answers):
    """Give the same answer in both games, as far as the two hands allow."""
    mine, theirs = game.pending, twin.pending
    for answer in filter(mine.fits, answers):
        reasons = {refusal(mine, answer), refusal(theirs, answer)}
        assert len(reasons - {""}) <= 1, "a refusal depends on what is hidden"
    answer = other = game.sample(mine)
    game.answered[mine.player.name] += 1
    if refusal(theirs, answer):
        answer, other = (answer, theirs.legal()[0]) if mine.required else (PASS, PASS)
    game.answer(mine, answer)
    twin.answer(theirs, other)


@pytest.mark.mostly_slow
@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_games_that_differ_only_in_secrets_look_the_same(name, seats):
    game = RandomGame(name, seats, 6)
    choose = random.Random(seats)
    answers = [answer for answer in tries(game.edition) if answer.verb in ("play", "invest", "tile")]
    differed = 0
    for _ in game.turns():
        twin = twin_of(game, choose.choice(["", *PLAYERS[:seats]]), game.state.turn)
        differed += twin.state.held != game.state.held
        game.state.events = []
        game.begin_turn()
        twin.begin_turn()
        while game.pending:
            assert public_form(game.pending) == public_form(twin.pending)
            assert len(game.questions) == len(twin.questions)
            if isinstance(game.pending, Spin):
                twin.spin(game.step())
            else:
                answer_both(game, twin, answers)
        assert twin.pending is None
        assert all(event.reader in (None, NOBODY, event.player) for event in game.state.events)
        # The count turns the tiles over.
        seen = [[e for e in public(each.state.events) if e.kind not in THE_COUNT] for each in (game, twin)]
        assert seen[0] == seen[1]
        assert game.state.over or repr(game.state.view()) == repr(twin.state.view())
    assert differed > game.state.turn // 2


def test_a_view_holds_its_own_hand_and_nothing_else_that_is_face_down():
    state = RandomGame("modern", 2, 0).state
    state.held = {"cards": {"Ann": ["patrol"], "Bob": ["spin-4"]}, "tiles": {"Ann": [31_337], "Bob": []}}
    view = state.view("Ann")
    assert view.hand == ("patrol",)
    assert view.counts == {"cards": {"Ann": 1, "Bob": 1}, "tiles": {"Ann": 1, "Bob": 0}}
    assert "spin-4" not in repr(view)
    assert "31337" not in repr(view)
    assert state.view().hand == ()


@pytest.mark.parametrize("name", NAMES)
def test_every_answer_has_a_label_of_its_own_and_picked_numbers_are_legal(name):
    kinds = set()
    for seed in (1, 4):
        game = RandomGame(name, 4, seed)
        for asked in game.moments():
            if isinstance(asked, Question):
                kinds.add(asked.kind)
                labels = [asked.label(answer) for answer in [*asked.options(), PASS]]
                assert len(set(labels)) == len(labels)
                assert all(re.fullmatch(r"[A-Z$][^-_]+", label) for label in labels), labels
                assert asked.label(game.sample(asked))
                assert asked.picks(PASS) is None
                for picks in filter(None, [asked.picks(option, private=True) for option in asked.options()]):
                    for count in picks.counts:
                        stakes = [*picks.stakes[:1]] * (count if picks.stake_each else 1)
                        assert refusal(asked, picks.answer(range(1, count + 1), stakes)) == ""
            game.step()
    assert len(kinds) >= 10


def test_a_card_is_ruled_out_only_by_what_everybody_has_seen():
    ann = {"at": "baby-1", "career": "police-officer"}
    game = position("modern", ann, {"cards": ["patrol"]}, {"cards": ["pay"]}, {})
    game.begin_turn()
    game.answer(game.pending, PASS)
    game.spin(10)

    def possible(*events):
        return [asked.player.name for asked in game.questions if asked.possible(game.state.view(), events)]

    assert possible() == ["Bob", "Cy"]
    assert possible(Event("patrol", "Cy", "Bob")) == ["Bob"]
    assert Asked(position("classic", {}, {}), "road").question.possible(game.state.view(), [])


def test_public_worth_leaves_out_the_tiles():
    game = position("modern", {"at": "baby-1", "house": "condo", "notes": 1, "tiles": [50_000]}, {})
    ann = game.state.players[0]
    assert (game.edition.public_worth(ann), game.edition.worth(game.state, ann)) == (90_000, 140_000)


def test_a_thief_is_offered_the_newest_tile_last_and_in_words():
    question = Steal(ModernPlayer("Ann"), {"Bob": 2, "Cy": 3, "Dee": 1}, at_estates=["Bob", "Dee"])
    assert [(str(each), question.label(each), *question.facts(each)) for each in question.options()] == [
        ("steal Bob", "Bob's oldest", "has 2 tiles"),
        ("steal Cy", "Cy", "has 3 tiles"),
        ("steal Dee", "Dee", "has 1 tile"),
        ("steal Bob newest", "Bob's newest", "a tile picked at the Estates is the newest"),
    ]
    assert question.implied() is None
    assert Steal(ModernPlayer("Ann"), {"Bob": 2}, ["Bob"]).implied() == question.options()[0]


def test_night_school_says_what_each_choice_brings():
    game = position("modern", {"at": "holiday-course-fee", "career": "teacher"}, {})
    question = Asked(game, "retrain", [1]).question
    assert list(map(question.facts, question.options())) == [
        ["a new college career", "raises are lost"],
        ["from $40,000", "to $60,000"],
    ]
