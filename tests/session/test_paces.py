"""What `book` and `flow` ask, and what they leave out. test_pacing.py has the order of `script`."""

import re

import pytest

from at_table import LOTTERY, Seated, nowhere, two_players
from lifecli import editions
from lifecli.session.prompt import Stop
from lifecli.session.viewpoint import Role
from lifecli.ui.console.console import Console
from lifecli.ui.console.context import Context
from lifecli.ui.text.status import hand_in_brief
from lifecli.ui.text.styled import text_of

PACES = ["book", "flow"]
# Ann's 1 is a quiet move, and Cy's 1 then stops at the wedding, which spins for gifts.
WEDDING = """players = [
  { name = "Ann", at = "furniture", assets = ["auto"] },
  { name = "Cy", at = "help-uncle" },
]"""
TYCOON = """players = [
  { name = "Ann", at = "millionaire", cash = 3_000_000, lucky_number = 4, cards = [] },
  { name = "Cy", at = "cruise-2", cash = 100_000, cards = [] },
]"""
LAST_MOVE = """edition = "modern"
players = [
  { name = "Ann", at = "pension", career = "doctor", cash = 300_000, tiles = [10_000, 50_000] },
  { name = "Bob", at = "retirement", retired = "acres", career = "athlete", tiles = [20_000, 40_000] },
]"""


def claims(bob, cy):
    """Ann wins the lottery on a 1, and the others hold these cards."""
    return LOTTERY.replace('["exemption", "collect"]', bob).replace(
        '"twins", cards = []', f'"twins", cards = {cy}'
    )


def test_book_continues_after_every_turn_and_offers_flow_at_first():
    game = Seated.new("Ann", "Bob", pace="book")
    offers = []
    while len(offers) < 8:
        if game.prompt[1] is Stop.CONTINUE:
            offers.append(any(key.startswith("flow") for key in game.console.prompt().hints()))
        game.type(game.usual_answer())
    assert offers[:3] == [True] * 3 and not any(offers[5:])


@pytest.mark.slow
def test_flow_is_one_word_away_and_never_continues():
    game = Seated.at(WEDDING, 1, pace="book")
    game.type("", "flow")
    while not game.console.over:
        assert game.prompt[1] is not Stop.CONTINUE
        game.type(game.usual_answer())


def test_at_flow_a_computer_waits_to_be_read_and_a_key_pauses_it_for_a_bet():
    game = Seated.at(WEDDING, 1, 1, computers=["cpu:Cy"], pace="flow")
    game.console.inbox.keeps_time = True
    game.type("")
    assert game.prompt[1] is Stop.PLAYING and game.console.prompt().delay > 0
    late = game.console.moment
    game.console.pause()
    game.console.play_on(late)
    assert game.prompt == ("Ann", Stop.CONTINUE)
    assert "Ann's bet wins" in game.type("bet 1k on 1", "")


@pytest.mark.parametrize(("pace", "stops"), [("book", True), ("flow", False), ("script", False)])
def test_only_book_stops_for_bets_before_a_computers_gift_spin(pace, stops):
    game = Seated.at(WEDDING, 1, 1, computers=["cpu:Cy"], pace=pace)
    game.type("", *[""] * (pace != "flow"))
    assert ("Cy is about to spin" in game.console.prompt().text) == stops


@pytest.mark.parametrize("pace", PACES)
def test_a_tycoons_spin_always_waits_for_bets(pace):
    game = Seated.at(TYCOON, 1, computers=["cpu:Cy:expert"], pace=pace)
    while "Cy is about to spin" not in game.console.prompt().text:
        game.type("")
    assert "tycoon" in {event.kind for event in game.session.match.now.events}
    assert "Noted for Ann" in game.type("bet 1k on 3")


@pytest.mark.parametrize(("old", "new"), [("cruise-2", "fishing"), ("3_000_000", "0")])
def test_the_offer_to_run_waits_only_for_a_tycoon_who_is_near_and_can_be_bet_on(old, new):
    game = Seated.at(TYCOON.replace(old, new), computers=["cpu:Cy"], pace="flow")
    assert game.prompt[1] is Stop.LAST_TURNS


@pytest.mark.parametrize("pace", PACES)
def test_one_window_names_all_who_hold_cards_and_enter_passes_for_them(pace):
    game = Seated.at(claims('["pay"]', '["collect"]'), 1, pace=pace)
    game.type("")
    assert (game.prompt[1], game.console.prompt().names) == (Stop.WINDOW, ("Bob", "Cy"))
    assert "say who" in game.refuse("play collect")
    game.type("")
    assert game.player("Ann").cash == 106_000 and game.prompt[1] is not Stop.WINDOW


@pytest.mark.parametrize("pace", PACES)
def test_nobody_is_asked_who_is_seen_to_hold_no_card(pace):
    game = Seated.at(claims("[]", "[]"), 1, pace=pace)
    game.type("")
    assert not game.console.prompt().private


@pytest.mark.parametrize(("hand", "asked"), [('["collect"]', True), ('["pay"]', False)])
def test_someone_alone_sees_their_hand_and_is_asked_only_if_able(hand, asked):
    game = Seated.at(claims(hand, "[]"), 1, computers=["cpu:Ann", "cpu:Cy"], pace="flow")
    assert text_of(hand_in_brief(game.console.view())).lower() == f"your cards: {hand[2:-2]}"
    assert (game.console.prompt().kind == "collect") == asked
    game.type("hand")
    assert not game.reply.owner


@pytest.mark.parametrize(("pace", "asked"), [("book", False), ("script", True)])
def test_a_question_with_one_answer_is_answered_and_told(pace, asked):
    board = editions.edition_named("modern").board
    ann = f'at = "{board.behind(board.of_kind("lawsuit")[0].id)}", career = "athlete", cards = []'
    game = Seated.at(two_players(ann, 'at = "life-1", cards = []', "modern"), 1, pace=pace)
    assert ("Ann has only one choice" not in game.type("")) == asked


def test_online_even_an_only_tile_is_asked_for_so_that_a_watcher_learns_nothing():
    scenario = "decks.estates = [30_000, 30_000, 30_000]\n" + LAST_MOVE
    game = Seated.at(scenario, 1, computers=["cpu:Bob"], pace="book")
    game.session.online = True
    owner, watcher = (
        Console(Context(game.session, nowhere(), role, seats))
        for role, seats in ((Role.GUEST, ("Ann",)), (Role.HOST, ()))
    )
    assert not any(owner.handle(text).refused for text in ("", "retire estates"))
    assert [choice.label for choice in owner.prompt().choices] == ["$30,000"]
    assert not re.search("30,?000", str((watcher.prompt(), watcher.news())))


def test_a_standing_order_at_a_shared_window_is_for_everybody_in_it():
    game = Seated.at(claims('["pay"]', '["collect"]'), 1, pace="book")
    game.type("", "always pass below 50k")
    assert game.prompt[1] is Stop.CONTINUE
    assert [seat.passes_below for seat in game.session.seats.values()] == [0, 50_000, 50_000]


@pytest.mark.parametrize("typed", ["uni", "University", "two"])
def test_a_choice_may_be_named_loosely(typed):
    game = Seated.new("Ann", "Bob", pace="book")
    while not game.console.prompt().choices:
        game.type("")
    assert "1 (Business) or 2 (University)" in game.refuse("xyzzy")
    assert "university road" in game.type(typed)


def test_an_offer_says_what_it_is_good_for():
    game = Seated.at(two_players('at = "house"'), 1, pace="book")
    board = game.context.edition.board
    fires = [space.amount for space in board if space.lacks == "fire"]
    assert f"covers {len(fires)} bills of up to ${max(fires):,}" in game.type("")
    assert "Ann buys fire insurance" in game.type("yeah")


def test_what_the_prompt_suggests_for_a_debt_can_be_typed_as_it_stands():
    game = Seated.at(two_players('at = "cats", notes = 2, cash = 90_000'), pace="book")
    assert "repay 2 notes" in game.console.prompt().hints()
    game.type("repay 2 notes")
    assert game.player("Ann").notes == 0


def test_a_turn_begins_with_what_happened_meanwhile():
    game = Seated.at(WEDDING, 1, 1, 1, computers=["cpu:Cy"], pace="flow")
    assert "Since your turn: paid Cy $2,000 (wedding gift)" in game.type("")


@pytest.mark.parametrize("pace", PACES)
def test_a_person_who_has_finished_runs_to_the_count_with_one_key(pace):
    scenario = LAST_MOVE.replace('at = "pension"', 'at = "life-1"')
    game = Seated.at(scenario, computers=["cpu:Ann"], pace=pace)
    assert game.prompt[1] is Stop.LAST_TURNS
    game.type("")
    assert game.console.over


@pytest.mark.parametrize("pace", ["script", "book"])
def test_nothing_tells_the_result_while_the_last_move_can_be_undone(pace):
    game = Seated.at(LAST_MOVE, 1, pace=pace)
    shown = game.type("", "retire acres")
    assert game.prompt[1] is Stop.CONTINUE and not game.console.over
    assert "only the count can say" in game.refuse("odds")
    shown += game.type("status", "log", "ledger", "ledger Bob", "hint", "board", "space", "help", "hand")
    shown += "\n".join(map(text_of, [*game.console.narration.recap(True)]))
    assert not re.search(r"\bwins\b|Winner|\$40,000|\$50,000|The count", shown)
    assert not game.console.view().winners
    game.type("undo", *["yes"] * (game.prompt[1] is Stop.CONSENT))
    assert not game.session.match.state.over


@pytest.mark.slow
@pytest.mark.parametrize("edition", editions.NAMES)
def test_no_id_shows_in_a_whole_game(edition):
    rules = editions.edition_named(edition)
    words = {word for ids in rules.vocabulary.values() for word in ids} | set(rules.board.spaces)
    names = " ".join(f"{space.name} {space.text} {space.landmark}" for space in rules.board).lower()
    ids = re.compile("|".join(rf"(?<![\w-]){word}\b" for word in words if "-" in word and word not in names))
    game = Seated.new("Ann", "Bob", edition=edition, pace="book", tips=True)
    while not game.console.over:
        prompt = game.console.prompt()
        shown = [game.shown, prompt.text, *prompt.hints(), *game.console.completions("")]
        shown += [game.type("hint", "space", "help", "status")] if prompt.choices else []
        assert not ids.findall("\n".join(shown)), prompt.kind
        if prompt.kind == "tile":
            game.in_private(prompt.name, "1")
        else:
            game.type(game.usual_answer())
