"""The road ahead says what a spin then really does."""

import re

import pytest

from at_table import Seated, two_players
from lifecli import editions
from lifecli.engine.questions import MOVE
from lifecli.session.ahead import coming_spin, road_ahead
from lifecli.session.prompt import Stop


def ahead(ann, bob='at = "europe"', edition="classic", **how):
    return Seated.at(two_players(ann, bob, edition), **how)


def outlooks(game):
    return {
        n: [(o.road, o.spaces, o.gain) for o in each] for n, each in road_ahead(game.session.match).items()
    }


def test_conditions_and_passed_spaces_are_worked_out():
    insured = outlooks(ahead('at = "furniture", assets = ["auto"]'))
    assert insured[1] == [("", ["accident-1"], 0)]
    assert insured[6] == [("", ["lottery"], 12_000 + 96_000)]
    assert outlooks(ahead('at = "furniture"'))[1] == [("", ["accident-1"], -12_000)]


def test_a_car_that_is_sent_forward_is_followed_past_offers_and_down_each_road():
    wind = 'spaces.twins = { kind = "forward", amount = 5 }\n'
    game = Seated.at(wind + two_players('at = "revenge-1"', 'at = "europe"', "classic"))
    assert outlooks(game)[1] == [
        ("mountain", ["twins", "daughter-2"], -6_000 + 1_000),
        ("valley", ["twins", "painting"], -6_000 + 480_000),
    ]


def test_an_occupied_space_points_to_the_next():
    game = ahead('at = "payday-4"', 'at = "daughter-1"')
    assert outlooks(game)[4] == [("", ["horse-race"], 300_000)]
    assert re.search(r"4 Bob is there, so on to 5 +\+\$300,000", game.shown)


@pytest.mark.mostly_slow
@pytest.mark.parametrize(
    "how", [{"size": (40, 24)}, {"size": (80, 24)}, {"size": (200, 50)}, {"plain": True}]
)
@pytest.mark.parametrize(
    ("ann", "landing", "harm"),
    [
        ('at = "degree"', "A tornado", "back to Start"),
        ('at = "two-horses"', "The in-laws", "miss a turn"),
        ('at = "lucky-day-3", assets = ["auto"]', "Reckless", "lose auto insurance"),
        ('at = "careless"', "bridge", "back to"),
    ],
)
def test_a_setback_after_a_payday_never_ends_on_a_gain(ann, landing, harm, how):
    shown = ahead(ann, **how).shown
    cell = re.search(rf"{landing}.*?(?=  \d+ |; \d|\.?$)", shown, re.MULTILINE | re.IGNORECASE)[0]
    assert "$" not in cell[cell.index(harm) :] and "+" not in cell


def test_losing_a_job_is_a_setback():
    board = editions.edition_named("modern").board
    game = ahead(f'at = "{board.behind("lose-job-2", 3)}", career = "athlete"', 'at = "life-1"', "modern")
    assert re.search(r" 3 . \w.* lose your job", game.shown)


def test_nothing_is_lost_by_a_player_who_lacks_it():
    assert "lose auto" not in ahead('at = "lucky-day-3"').shown


def test_a_push_onto_a_payday_promises_no_card():
    game = ahead('at = "payday-4"', 'at = "horse-race"', plain=True)
    assert "5, Pay Day: salary +$12,000, Bob is in the way; 6, Pay Day: salary +$12,000, draw" in game.shown


def test_spins_that_end_at_a_stop_are_told_once():
    assert "3-10 ■ Wedding, " in ahead('at = "art-treasure"').shown


def test_a_fork_shows_both_roads_and_then_where_each_lands():
    game = ahead('at = "stock"')
    assert outlooks(game)[3] == [("mountain", ["daughter-2"], 1_000), ("valley", ["painting"], 480_000)]
    assert any("mountain" in row and "valley" in row for row in game.shown.splitlines())
    game = Seated.at('players = [{ name = "Ann", at = "stock" }, { name = "Bob", at = "europe" }]', 3)
    [landings] = [row for row in game.type("").splitlines() if "Land on" in row]
    assert re.search(r"A daughter +\+\$1,000 +Land on A lost painting +\+\$480,000", landings)


def test_rent_and_a_roads_fee_are_counted():
    renter = ahead('at = "lucky-ticket", career = "athlete"', 'at = "life-5"', "modern")
    assert outlooks(renter)[2] == [("", ["big-new-television"], -10_000)]
    at_fork = ahead('at = "school-fork", career = "athlete"', 'at = "life-5"', "modern")
    assert at_fork.console.prompt().hints()[0] == "Enter: go on"
    assert "7 spaces · costs $50,000" in at_fork.type("")


@pytest.mark.slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_every_forecast_of_a_game_comes_true(edition):
    game = Seated.new("Ann", "Bob", "Cy", edition=edition, seed=11, plain=True)
    match, checked = game.session.match, 0
    while not game.console.over:
        spin = coming_spin(match) if game.prompt[1] is Stop.SPIN else None
        forecast = road_ahead(match) if spin and spin.purpose == MOVE else None
        told = len(match.events)
        game.type(game.usual_answer())
        happened = match.events[told:]
        landings = [event.space for event in happened if event.kind in ("land", "stop")]
        if forecast and landings:
            number = next(event.number for event in happened if event.kind == "spin")
            assert forecast[number][0].spaces == landings
            checked += 1
    assert checked > 40


def test_a_second_fork_in_one_spin_is_taken_by_its_first_road(monkeypatch):
    game = ahead('at = "stock"')
    board = game.context.edition.board
    monkeypatch.setattr(board["painting"], "next", "adoption")
    assert outlooks(game)[6][1] == ("valley", ["payday-10"], 12_000)


def test_a_spin_that_comes_before_the_landing_is_said_to():
    fair = '[spaces.lottery]\nkind = "prize_spin"\ncolor = "red"\namount = 1_000'
    game = Seated.at(two_players('at = "father-in-law"') + f"\n{fair}", size=(60, 24))
    assert re.search(r"2-10 . The lottery, and maybe further", game.shown)
