"""Saves as released versions wrote them. Every later version must open them: add files, never rewrite one."""

import shutil
import tomllib
from itertools import islice
from pathlib import Path

import pytest

from lifecli.saves.format import RESTARTED, load
from lifecli.session.prompt import Stop
from lifecli.session.seats import ALWAYS, Seat
from saved_games import Evening, lifecli

pytestmark = pytest.mark.no_cover

FOLDERS = [Path(__file__).with_name(name) for name in ("format-1", "release-1.1", "release-1.2")]
RELEASED = {path.stem: path for folder in FOLDERS for path in sorted(folder.glob("*.toml"))}
LOBBY = RELEASED.pop("classic-lobby")


@pytest.fixture
def resume(tmp_path):
    opened = []

    def resume_a_copy(name):
        opened.append(Evening.resume(shutil.copyfile(RELEASED[name], tmp_path / "game.toml")))
        assert RESTARTED not in opened[-1].news()
        return opened[-1]

    yield resume_a_copy
    opened[-1].autosave.close()


def standings(evening):
    return [(p.name, p.at, p.cash, p.notes, p.salary) for p in evening.match.state.players]


def test_classic_in_the_middle_of_a_card_window(resume):
    evening = resume("classic-mid-turn")
    state = evening.match.state
    assert (state.turn, len(evening.match.events)) == (13, 139)
    assert standings(evening) == [
        ("Ann", "start-business", 535_000, 0, 24_000),
        ("Zoë", "lottery", 225_000, 1, 12_000),
        ("Cy", "payday-2", 57_000, 3, 24_000),
    ]
    assert state.held == {"cards": {"Ann": ["exemption"], "Zoë": ["collect"], "Cy": ["pay"]}}
    assert state.decks["share"][:3] == ["exemption", "collect", "pay"]
    assert (evening.player("Ann").profession, evening.player("Zoë").assets) == ("journalist", ("life",))
    # Cy has passed already.
    assert [(q.player.name, q.stake) for q in evening.match.game.questions] == [("Ann", 48_000)]
    assert "Cy spins 4" in evening.type("pass", "", "").news()


def test_modern_in_the_middle_of_spin_to_win(resume):
    evening = resume("modern-mid-turn")
    state, ann = evening.match.state, evening.player("Ann")
    assert (state.turn, state.edition.options, evening.prompt.stop) == (
        37,
        {"salary_cards": False},
        Stop.ROUND,
    )
    assert standings(evening) == [
        ("Ann", "spin-to-win-3", 580_000, 1, 50_000),
        ("Bob", "payday-9", 1_040_000, 4, 40_000),
        ("Cy", "waterfront-cottage", 1_135_000, 5, 150_000),
    ]
    assert (ann.career, ann.house, ann.married, ann.children) == ("salesperson", "mobile-home", True, 2)
    assert state.held["cards"]["Ann"] == ["spin-4", "spin-4", "collect", "exemption"]
    assert state.held["tiles"]["Cy"] == [20_000, 30_000]
    # Bob has $7,000 on 7 already, and the wheel will give 4.
    evening.type("invest 1k on 4")
    assert (evening.player("Ann").cash, evening.player("Bob").cash) == (589_000, 1_033_000)


def test_classic_at_the_continue_pause_with_orders_and_an_early_bet(resume):
    evening = resume("classic-paused")
    session = evening.session
    assert (evening.prompt.stop, evening.prompt.name, evening.match.state.turn) == (Stop.CONTINUE, "Ann", 7)
    assert list(session.seats.values()) == [
        Seat("Ann"),
        Seat("Bob", level="expert"),
        Seat("Cy", passes_below=20_000),
        Seat("Dee", away="random", passes_below=ALWAYS),
    ]
    assert (session.pace.waiters, session.pace.fast, session.tips) == (["Cy"], False, True)
    assert session.codes == {"Ann": "abcd-efgh-ijkm-npqr"}
    bets = [e for e in evening.type("").match.events[86:] if (e.kind, e.player) == ("bet", "Ann")]
    assert [(bet.amount, bet.number) for bet in bets] == [(2_000, 3), (1_000, 8)]


def test_classic_after_a_spin_was_taken_back(resume):
    evening = resume("classic-undone")
    assert (evening.prompt.stop, evening.session.pace.fast, evening.session.pace.held) == (
        Stop.SPIN,
        True,
        True,
    )
    assert standings(evening) == [
        ("Ann", "payday-1", 54_500, 0, 50_000),
        ("Bob", "birthday", 32_500, 0, 24_000),
    ]
    assert "no new wager" in evening.refusal("Bob: bet 1k on 4")
    assert "Ann spins 4" in evening.type("Bob: bet 1k on 2", "").news()


def test_a_variant_needs_no_other_file(resume):
    evening = resume("classic-variant")
    edition = evening.match.edition
    assert (edition.variant.title, evening.session.pace.chosen) == ("Our 1982 box", "book")
    assert (edition.rules.toll, edition.rules.side_bets, edition.rules.starting_cash) == (
        30_000,
        False,
        20_000,
    )
    assert (edition.board["house"].next, edition.board["europe"].next) == ("new-roof", "old-debts")
    assert (edition.board["tuition"].amount, "goat" in edition.board.spaces) == (5_000, False)
    assert standings(evening) == [
        ("Ann", "fire-insurance", 4_000, 2, 12_000),
        ("Bob", "start-business", 281_000, 0, 12_000),
        ("Cy", "payday-4", 199_000, 0, 16_000),
    ]


def test_a_real_wheel_still_asks_for_its_number(resume):
    evening = resume("modern-real-wheel")
    assert standings(evening) == [
        ("Ann", "lawsuit-1", 200_000, 0, 40_000),
        ("Cy", "baby-1", 40_000, 5, 90_000),
    ]
    assert "1 to 10" in evening.refusal("")
    assert "Cy spins 6" in evening.type("6").news()


def test_a_bet_that_was_open_in_the_middle_of_a_turn_is_placed(resume):
    evening = resume("classic-flow-open-bet")
    assert (evening.session.pace.chosen, evening.match.state.turn) == ("flow", 10)
    bets = [event for event in evening.type("").match.events if event.kind == "bet"]
    assert [(bet.player, bet.amount, bet.number, bet.cash) for bet in bets] == [("Bob", 2_000, 3, 186_000)]


def test_a_finished_game_under_a_built_in_variant(resume):
    evening = resume("modern-short-finished")
    told = lifecli("replay", evening.autosave.path).output
    assert all(words in told for words in ["Cy is worth $1,390,000", "Ann is worth $1,080,000", "Winner: Cy"])


def test_fixes_open_hands_and_a_family_in_a_gentler_game(resume):
    evening = resume("classic-fixed")
    seats, match = evening.session.seats, evening.match
    # $5,000 and a gift of $1,000 by hand, then a house at $40,000; each has had one payday.
    assert standings(evening) == [
        ("Ann", "payday-4", 18_000, 0, 12_000),
        ("Bob", "reckoning", 36_000, 0, 12_000),
    ]
    assert [str(fix) for turn in match.turns for fix in turn.fixes] == [
        "Ann cash +5000",
        "Bob gives Ann 1000",
    ]
    assert (seats.open_hands, seats["Ann"].family) == (True, {"spouse": "Sam", "child-1": "Mia"})
    assert not match.edition.rules.revenge and evening.prompt.question.kind == "reckoning"


def test_a_variants_own_cards_and_a_new_kind_of_space(resume):
    evening = resume("modern-own-cards")
    edition = evening.match.edition
    assert (edition.houses["houseboat"].title, "condo" in edition.houses) == ("House boat", False)
    assert (edition.board["party"].kind, edition.box["life_tile"]) == (
        "collect_from_all",
        [50_000] * 12 + [250_000],
    )
    assert [(player.cash, player.notes) for player in evening.match.state.players] == [
        (100_000, 0),
        (140_000, 5),
    ]


def test_a_lobby_keeps_its_open_seats_and_their_codes():
    session = load(LOBBY).session
    assert [(seat.name, seat.open) for seat in session.seats.values()] == [
        ("Ann", False),
        ("Guest 1", True),
        ("Guest 2", True),
    ]
    assert session.codes.keys() == {"Ann", "Guest 1", "Guest 2", ":watch"}


@pytest.mark.parametrize(
    ("name", "turns", "places", "worths"),
    [
        ("classic-finished", 61, ["bankrupt", "millionaire"], ["Ann is bankrupt", "Bob is worth $2,083,000"]),
        ("modern-finished", 42, ["retirement"] * 2, ["Ann is worth $1,165,000", "Bob is worth $2,645,000"]),
    ],
)
def test_a_finished_game(resume, name, turns, places, worths):
    evening = resume(name)
    state = evening.match.state
    assert (state.turn, state.winners, [player.at for player in state.players]) == (turns, ("Bob",), places)
    told = lifecli("replay", evening.autosave.path).output
    assert all(words in told for words in [f"Turn {turns}:", *worths, "Winner: Bob"])


@pytest.mark.mostly_slow
@pytest.mark.parametrize("path", RELEASED.values(), ids=lambda path: path.stem)
def test_each_can_be_retold_exported_and_played_on(resume, path):
    evening = resume(path.stem)
    completed = len(evening.match.past) - 1
    assert f"Turn {completed}:" in lifecli("replay", path).output
    assert len(tomllib.loads(lifecli("export", path).stdout)["turns"]) == completed
    list(islice(evening.at_random(0), 25))
    assert evening.match.state.over or len(evening.match.past) > completed + 1
