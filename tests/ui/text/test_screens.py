"""Screens at three widths, against golden files. LIFECLI_UPDATE_SCREENS=1 rewrites them."""

import os
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from wcwidth import wcswidth

from at_table import Seated
from lifecli.cli import main
from lifecli.editions import edition_named
from lifecli.engine.events import Event
from lifecli.ui.table.draw.board import draw_board
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.board import board_in_words
from lifecli.ui.text.story import Narrator
from lifecli.ui.text.styled import clip, line, text_of, wrap

GOLDEN = Path(__file__).with_name("golden")
CLASSIC = """players = [
  { name = "Ann", at = "twins", profession = "doctor", salary = 50_000, cash = 72_000, notes = 1, children = 1, cards = ["pay", "collect"] },
  { name = "Zoë <b>&", at = "stock", assets = ["auto", "life"], cash = 215_000 },
  { name = "李明", at = "millionaire", lucky_number = 9, cash = 1_250_000, assets = ["stock"] },
]"""  # noqa: E501
MODERN = """edition = "modern"
decks.college_career = ["teacher", "doctor", "accountant"]
decks.salary = [40_000, 100_000, 50_000]
players = [
  { name = "Ann", at = "life-4", notes = 5, tiles = [10_000, 30_000], cards = ["spin-2", "patrol"] },
  { name = "Bob 🚗", at = "taxes-1", career = "athlete", cash = 130_000 },
]"""
TOURS = {
    "classic": (
        CLASSIC,
        (5, 1),
        ["status", "board", "hand", "Zoë <b>&: bet 5k on 5", "", "yes", "2", "no", "ledger", "help"],
    ),
    "modern": (MODERN, (1, 1, 1), ["status", "board", "hand", "", "1", "2", "", "", "", "hint"]),
}


def tour(edition, size, plain=False):
    """The lines of a short tour of the screens, and of a game's end."""
    scenario, spins, typed = TOURS[edition]
    game = Seated.at(scenario, *spins, size=size, plain=plain)
    lines = list(game.lines)
    for text in typed:
        game.type(text)
        lines += [line(("car", f"> {text}".strip())), *game.lines]
    games = sorted(Path(__file__).parents[2].glob(f"games/{edition}-game-1.toml"))
    return lines + Seated.at(games[0].read_text(), size=size, plain=plain).console.narration.finale()


def rendered(lines, size, **how):
    written = []
    Output(written.append, lambda: size, **how).show(lines)
    return "".join(written)


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", TOURS)
@pytest.mark.parametrize("look", ["40", "80", "120", "plain"])
def test_screens_match_their_goldens(edition, look):
    size, plain = {"40": (40, 24), "120": (120, 40)}.get(look, (80, 24)), look == "plain"
    text = rendered(tour(edition, size, plain), size, plain=plain)
    golden = GOLDEN / f"{edition}-{look}.txt"
    if os.environ.get("LIFECLI_UPDATE_SCREENS"):
        golden.write_bytes(text.encode())
    assert text == golden.read_text(encoding="utf-8")
    if plain:
        assert not re.search("[\u2500-\u25ff]", text)
    else:
        assert max(map(wcswidth, text.splitlines())) < size[0]


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", TOURS)
def test_colour_adds_to_the_text_and_changes_none_of_it(edition):
    lines = tour(edition, (80, 24))
    painted = rendered(lines, (80, 24), color=True)
    assert "\x1b[38;5;" in painted
    assert re.sub("\x1b\\[[0-9;]*m", "", painted) == rendered(lines, (80, 24))


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_smaller_alphabet_keeps_every_column(encoding):
    lines = tour("classic", (80, 24))
    text = rendered(lines, (80, 24), encoding=encoding)
    assert text.encode(encoding)
    assert ("Zoë" if encoding == "cp1252" else "Zoe") in text
    assert list(map(len, text.splitlines())) == list(map(wcswidth, rendered(lines, (80, 24)).splitlines()))


@pytest.mark.no_cover
@pytest.mark.parametrize("edition", TOURS)
@pytest.mark.parametrize("size", [(40, 24), (60, 30), (80, 24), (100, 30), (120, 40), (200, 60)])
def test_the_board_is_drawn_to_fit_the_window(edition, size):
    for rich in (False, True):
        drawing = list(map(text_of, draw_board(edition_named(edition), None, *size, rich)))
        assert "Start" in "".join(drawing) and "payday" in "".join(drawing)
        assert max(map(len, drawing)) < size[0]


def test_a_window_too_narrow_for_a_fork_gets_the_board_in_words():
    classic = edition_named("classic")
    assert draw_board(classic, None, 20, 24, False) == board_in_words(classic, None)


def test_the_board_is_painted_in_lines_as_it_is_on_the_table():
    painted = rendered(draw_board(edition_named("classic"), None, 120, 40, True), (120, 40), color=True)
    assert "\x1b[48;5;22m" in painted
    assert "chip" not in painted


@pytest.mark.parametrize(("edition", "seats"), [("classic", 8), ("modern", 6)])
def test_the_board_of_a_full_table_fits_80_by_24_with_its_prompt(edition, seats):
    game = Seated.new(*[f"Player number {n}" for n in range(seats)], edition=edition)
    rows = game.type("board").splitlines()
    assert len(rows) <= 22
    assert "6  Player number 5" in game.shown


def test_cars_off_the_road_are_named():
    game = Seated.at('players = [{ name = "Ann" }, { name = "Bob", at = "bankrupt" }, { name = "Cy" }]')
    assert "Bob (bankrupt)" in game.type("board")
    assert " A  Ann" in game.shown
    assert (
        text_of(board_in_words(game.context.edition, game.console.view())[-1])
        == "Not on the road: Bob (bankrupt)."
    )


@pytest.mark.parametrize(
    ("players", "turns", "verdict"),
    [
        ('at = "millionaire"', "", "Winners: Ann and Bob, with $10,000."),
        ('at = "bankrupt"', "", "No winner: everybody is bankrupt."),
        (
            'at = "reckoning"',
            '[[turns]]\nplay = ["spin 4", "spin 1"]\n[[turns]]\nplay = ["spin 4"]',
            "Winner: Ann, with $250,000.",
        ),
    ],
)
def test_the_verdict(players, turns, verdict):
    game = Seated.at(f'players = [{{ name = "Ann", {players} }}, {{ name = "Bob", {players} }}]\n{turns}')
    assert text_of(game.console.narration.finale()[-1]) == verdict


def test_a_tycoon_wins_outright_even_as_the_last_on_the_road():
    game = Seated.at(
        'players = [{ name = "Ann", at = "cruise-2" }, { name = "Bob", at = "millionaire" }]\n'
        '[[turns]]\nplay = ["spin 1", "tycoon 4", "spin 4"]'
    )
    assert text_of(game.console.narration.finale()[-1]) == "Winner: Ann, outright."


def test_an_event_from_other_rules_is_still_told():
    story = Narrator(edition_named("classic"), 80, plain=True).story([Event("meteor", "Ann", amount=5_000)])
    assert list(map(text_of, story)) == ["Ann: meteor $5,000"]


def test_wrapping_and_clipping_count_columns():
    assert list(map(text_of, wrap(line("- one ", ("bold", "two"), ", 三四五六七八"), 8))) == [
        "- one",
        "  two,",
        "  三四五",
        "  六七八",
    ]
    assert text_of(clip(line("ab", "三四五"), 6)) == "ab三…"


def test_a_control_character_is_shown_and_not_obeyed():
    assert rendered([line("a\x1b[2Jb")], (80, 24), color=True) == "a\\x1b[2Jb\n"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["board"], "Toll bridge"),
        (["board", "--edition", "modern", "--plain"], "college: 11 spaces"),
        (["board", "--list"], "yellow  A tornado: Go back to Start. Next: art-treasure"),
        (["rules"], "lucky day, revenge"),
        (["rules", "lucky"], "Lucky Day\n"),
        (["rules", "spin", "to", "win"], "The modern edition\nSpin to Win\n"),
        (["rules", "--edition", "modern", "exemption"], "Cards\n"),
    ],
)
def test_board_and_rules_outside_a_game(arguments, expected):
    result = CliRunner().invoke(main, arguments)
    assert result.exit_code == 0
    assert expected in result.output


@pytest.mark.parametrize("edition", TOURS)
def test_only_a_story_about_its_player_goes_on_to_the_cash(edition):
    for telling in edition_named(edition).tellings.values():
        if telling.sign and "{other}" not in telling.story:
            assert telling.cash_apart != telling.story.startswith("{player} "), telling.kind
