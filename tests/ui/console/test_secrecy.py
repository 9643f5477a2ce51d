"""Games that differ only in a secret look the same on a shared screen."""

import pytest

from at_table import Seated, two_players
from lifecli.engine.questions import Manner
from lifecli.ui.text.styled import text_of

PROBES = (
    "help",
    "status",
    "board",
    "log",
    "ledger",
    "hint",
    "play pay Nobody",
    "play patrol Bob",
    "9",
    "tile 10000",
)
# Careers are drawn in the open, so two games that are to look the same must share these.
OPEN_DECKS = """[decks]
career = ["police-officer", "mechanic", "athlete", "salesperson", "entertainer", "hair-stylist"]
college_career = ["doctor", "lawyer", "teacher", "accountant", "veterinarian", "computer-designer"]
salary = [40000, 50000, 70000, 80000, 90000, 100000]"""
ESTATES = """edition = "modern"
decks.estates = {}
players = [{{ name = "Ann", at = "pension", house = "condo" }}, {{ name = "Bob", at = "life-5" }}]"""


def onlookers_see(game, probe):
    console = game.console
    seen = [
        game.news(),
        console.prompt(),
        console.completions(""),
        console.completions("play "),
    ]
    for text in PROBES if probe else ():
        reply = console.handle(text)
        seen.append(reply.owner or reply.lines)
    return seen


def holding(edition, hand, shuffle, pace):
    players = f'[{{ name = "Ann", cards = {hand} }}, {{ name = "Bob" }}, {{ name = "Cy" }}]'
    decks = OPEN_DECKS if edition == "modern" else ""
    scenario = f'edition = "{edition}"\nseed = {shuffle}\nplayers = {players}\n{decks}'
    return Seated.at(scenario, 5, tips=True, pace=pace)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edition", "hands"),
    [
        ("classic", ('["collect", "pay"]', '["exemption", "exemption"]')),
        ("modern", ('["collect", "patrol", "spin-4"]', '["pay", "exemption", "spin-2"]')),
    ],
)
@pytest.mark.parametrize("pace", ["script", "book", "flow"])
def test_a_whole_game_looks_the_same_whatever_is_held(edition, hands, pace):
    one, other = (holding(edition, hand, shuffle, pace) for shuffle, hand in enumerate(hands))
    probed = set()
    while not one.session.match.state.over:
        question = one.question
        assert onlookers_see(one, type(question) not in probed) == onlookers_see(
            other, type(question) not in probed
        )
        probed.add(type(question))
        for game in (one, other):
            if question and question.manner is Manner.SECRET:
                game.in_private(question.player.name, "1")
            else:
                assert not game.console.handle(game.usual_answer()).refused
    assert {"PlayCollect", "PlayPay"} <= {kind.__name__ for kind in probed}


def test_a_card_that_is_not_held_is_refused_in_the_same_words():
    refusals = set()
    for hand in ("[]", '["pay"]', '["exemption", "pay"]'):
        game = Seated.at(
            two_players('at = "father-in-law"', f'at = "cats", cards = {hand}'),
            1,
        )
        game.type("")
        refusals.add(game.refuse("play collect"))
    assert len(refusals) == 1


def test_hands_and_their_hints_go_behind_the_handoff():
    game = Seated.at(
        'players = [{ name = "Ann", at = "father-in-law" }, '
        '{ name = "Bob", at = "cats", cards = ["collect"] }, { name = "Cy", at = "twins" }]',
        1,
        computers=["cpu:Cy"],
    )
    assert game.console.handle("Bob: hand").owner == "Bob"
    assert game.in_private("Bob", "play collect").refused
    assert "Cy is a computer" in game.refuse("Cy: hand")
    assert "Cy is a computer" in game.refuse("Cy: hint")
    game.type("")
    assert game.console.prompt().command_on("Space")
    assert game.console.handle("hint").owner == "Bob"
    assert "Hint:" in text_of(game.in_private("Bob", "hint").lines[0])
    assert game.in_private("Bob", "status").refused
    assert game.in_private("Bob", "1").lines == []
    assert game.session.match.state.held["cards"]["Bob"] == []


@pytest.mark.parametrize("fast", [False, True])
def test_a_drawn_card_is_offered_and_never_told(fast):
    game = Seated.at(
        'decks.share = ["exemption"]\n'
        + two_players('at = "furniture", assets = ["auto"], cards = []', 'at = "millionaire", cards = []'),
        1,
        3,
        fast=fast,
    )
    game.type(*[""] * (1 if fast else 2))
    story = game.type("")
    assert "draws a Share the Wealth card" in story
    assert "exemption" not in (story + game.type("log")).lower()
    assert "hand: show Ann's hand" in game.console.prompt().hints()


def test_a_spin_to_win_card_is_secret_until_its_window_closes():
    shown = set()
    for numbers in ("3", "3 7"):
        game = Seated.at(two_players('at = "lawsuit-1", cards = ["spin-2"]', 'at = "life-5"', "modern"), 1)
        game.type("")
        assert "invest 10000 on 3 7" in game.type("hand")
        assert not game.in_private("Ann", f"invest 5k on {numbers}").refused
        shown.add(game.type("status", "undo"))
    assert len(shown) == 1


def test_the_pick_at_the_estates_is_private():
    games = [Seated.at(ESTATES.format(tiles), 1) for tiles in ("[10000, 50000]", "[30000, 30000]")]
    for game in games:
        game.type("", "retire estates")
    assert games[0].shown == games[1].shown
    assert onlookers_see(games[0], True) == onlookers_see(games[1], True)
    assert "Space" in games[0].refuse("tile 50000")
    assert "Space" in games[0].refuse("")
    assert games[0].in_private("Ann").choices[0].label == "$50,000"
    for game in games:
        game.in_private("Ann", "1")
    assert games[0].session.match.state.held["tiles"]["Ann"] == [50_000]
    assert games[0].news() == games[1].news()
    assert games[0].type("undo", "yes") == games[1].type("undo", "yes")
