"""Side bets, Spin to Win and lucky numbers, asked for a part at a time."""

import pytest

from at_table import Seated, two_players
from lifecli.session.prompt import Stop

QUIET = """players = [
  { name = "Ann", at = "furniture", assets = ["auto"], cash = 50_000 },
  { name = "Bob", at = "cats", cash = 30_000 },
  { name = "Zoë", at = "twins", cash = 30_000 },
]"""
SPIN_TO_WIN = """edition = "modern"
players = [
  { name = "Ann", at = "lawsuit-1", career = "athlete", house = "condo", cards = [] },
  { name = "Bob", at = "life-5", career = "mechanic", cards = [] },
]"""


def table(*spins, **how):
    return Seated.at(QUIET, *spins, pace="book", **how)


def test_bet_alone_asks_who_how_much_and_on_what():
    game = table(1)
    asked = []
    for typed in ("bet", "zo", "2k", "1"):
        game.type(typed)
        asked.append(game.console.prompt().kind)
    assert asked == ["who", "stake", "numbers", "spin"]
    game.type("")
    assert game.player("Zoë").cash == 30_000 - 2_000 + 20_000


def test_a_bare_digit_is_no_stake():
    game = table()
    game.type("bob bet")
    assert "type 7k" in game.refuse("7")


def test_the_terms_of_a_wager_come_before_its_numbers():
    game = Seated.at(two_players('at = "cruise-2"', 'at = "cats"'), 1, pace="book", tips=True)
    game.type("")
    assert "Tip: Name one number" in game.type("2")


def test_a_players_last_stake_is_offered_again():
    game = table(1, 1)
    game.type("zoe bet 3k on 2", "", "", "zoe bet")
    assert game.console.prompt().hints()[0] == "Enter: $3,000 again"
    assert "Noted for Zoë: $3,000 on 5." in game.type("", "5")
    game.type("ann bet")
    assert not game.console.prompt().default


@pytest.mark.parametrize(
    "typed", ["bob bet 1k on 3, 1k on 4", "Bob: bet 1k on 3 and 1k on 4", "BO bet １k on ３, 1k on 4"]
)
def test_two_numbers_in_one_line(typed):
    assert "Noted for Bob: $1,000 on 3 and $1,000 on 4." in table().type(typed)


def test_a_bet_with_no_name_is_that_of_the_only_person_who_can_bet():
    game = table(computers=["cpu:Bob"])
    assert "Noted for Zoë: $1,000 on 3 and $1,000 on 4." in game.type("bet 1k on 3, 1k on 4")


@pytest.mark.parametrize("lines", [["bet 2k on 3", "zoe"], ["bet 2k", "Zoë", "3"], ["zoe bet 2k", "3"]])
def test_only_the_missing_parts_of_a_bet_are_asked_for(lines):
    assert "Noted for Zoë: $2,000 on 3." in table().type(*lines)


def test_a_bet_that_its_player_cannot_make_leaves_the_question_of_who_open():
    game = table()
    game.type("bet 25k on 3")
    assert "$24,000" in game.refuse("bob")
    assert game.console.prompt().kind == "who"


def test_a_bet_of_someone_with_no_cash_is_not_put_on_another():
    game = Seated.at(QUIET.replace("50_000", "0"), 1, computers=["cpu:Bob"], pace="book")
    game.type("")
    assert game.prompt == ("Ann", Stop.CONTINUE) and game.player("Ann").cash < 1_000
    game.refuse("bet 1k on 3")
    assert not game.console.prompt().notes


def test_a_script_never_guesses_whose_bet_it_is():
    game = Seated.at(QUIET, computers=["cpu:Bob"], pace="script")
    assert "Ann cannot do that now" in game.refuse("bet 1k on 3")


def test_bet_alone_at_the_wrong_moment_says_when_it_works():
    assert "works only before an opponent's spin" in table().refuse("ann bet")
    assert 'the classic edition has no "invest"' in table().refuse("invest")


def test_a_bet_can_be_changed_until_the_spin():
    game = table(1)
    game.type("bob bet 5k on 3", "bob bet 1k on 1", "")
    assert game.player("Bob").cash == 30_000 - 1_000 + 10_000


@pytest.mark.parametrize(
    "lines", [["withdraw"], ["Bob: withdraw"], ["bob bet cancel"], ["bob bet", "withdraw"]]
)
def test_a_bet_can_be_withdrawn_until_the_spin(lines):
    game = table(1)
    assert "Bob's wager is withdrawn." in game.type("bob bet 5k on 3", *lines)
    game.type("")
    assert game.player("Bob").cash == 30_000


@pytest.mark.parametrize(
    ("lines", "why"), [(["bet"], "choose"), (["bob bet"], "a stake is"), (["bob bet", "1k"], "lucky number")]
)
def test_enter_fills_in_no_part_of_a_bet_and_cancel_leaves_it(lines, why):
    game = table()
    game.type(*lines)
    assert why in game.refuse("")
    game.type("cancel")
    assert game.prompt == ("Ann", Stop.SPIN) and not game.console.prompt().notes


@pytest.mark.parametrize("pace", ["script", "book"])
def test_a_noted_bet_is_placed_although_its_owner_goes_away(pace):
    game = Seated.at(QUIET, 1, 4, computers=["cpu:Bob"], pace=pace)
    assert "Zoë bets $5,000 on 4" in game.type("", "Zoë: bet 5k on 4", "Zoë: away", "")


def test_spin_to_win_works_in_the_same_way():
    game = Seated.at(SPIN_TO_WIN, 1, 3, pace="book")
    game.type("")
    assert game.prompt[1] is Stop.ROUND
    game.type("ann invest 2k on 9", "Ann: withdraw", "invest", "Bob", "5k", "3", "")
    assert [event.player for event in game.session.match.events if event.kind == "invest"] == ["Bob"]
    assert game.player("Bob").cash == 10_000 - 5_000 + 50_000


@pytest.mark.parametrize(
    ("lines", "invests"),
    [
        (["1", "5k", "3", ""], True),
        (["yes", "5k on 3", ""], True),
        (["2"], False),
        (["no"], False),
        ([""], False),
    ],
)
def test_someone_alone_invests_or_stays_out(lines, invests):
    game = Seated.at(SPIN_TO_WIN, 1, 3, computers=["cpu:Bob"], pace="book")
    game.type("", *lines)
    assert game.prompt[1] is Stop.CONTINUE
    assert (
        any((event.kind, event.player) == ("invest", "Ann") for event in game.session.match.events) == invests
    )


@pytest.mark.parametrize(
    ("space", "typed", "numbers"),
    [("cruise-2", "2", "4"), ("payday-4", "yes", "2 9"), ("payday-4", "1", "2, 9")],
)
def test_nobody_picks_a_persons_lucky_numbers(space, typed, numbers):
    game = Seated.at(
        two_players(f'at = "{space}", cards = []', 'at = "cats", cards = []'), 1, pace="book", tips=True
    )
    assert "Tip:" in game.type("")
    game.type(typed)
    assert game.console.prompt().kind == "numbers" and not game.console.prompt().default
    game.type(numbers)
    steps = [taken.step for turn in game.session.match.turns for taken in turn.taken]
    chosen = [step[1].numbers for step in steps if not isinstance(step, int) and step[1].numbers]
    assert chosen == [tuple(map(int, numbers.replace(",", "").split()))]
