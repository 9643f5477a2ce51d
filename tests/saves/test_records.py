"""`lifecli games` and `lifecli records`, over the finished games in the data folder."""

import os
import re
from pathlib import Path

import pytest

from at_terminal import Terminal
from ended_games import ended, finishers
from lifecli.errors import Refused
from lifecli.saves import records
from lifecli.saves.format import encode, load, read_heading
from lifecli.session.ending import Outcome, outcome_of
from lifecli.ui.text.styled import text_of
from saved_games import Evening

FIXTURES = Path(__file__).with_name("format-1")


@pytest.fixture
def saves(home):
    """Four finished games, the first the latest; one has a copy. And one that is not finished."""
    home.mkdir()
    games = [
        finishers(Ann=700_000, Bob=900_000),
        finishers(ANN=800_000, Bob=800_000),
        finishers(Ann=None, Bob=None),
        "modern-game-1",
    ]
    for number, game in enumerate(games):
        path = home / f"{number}.toml"
        path.write_bytes(encode(ended(game), f"{number:016x}"))
        os.utime(path, (2e9 - number, 2e9 - number))
    (home / "copy.toml").write_bytes((home / "0.toml").read_bytes())
    Evening.new().saved_in(home / "open.toml")
    return home


def undated(text):
    return [" ".join(row.split()) for row in re.sub(r"\d{4}-\d\d-\d\d", "DATE", text).splitlines()]


def test_games_names_the_winners(cli, saves):
    results = [row.partition("; ")[2] for row in cli("games").output.splitlines()[::2]]
    assert results[:4] == [
        "Bob won, worth $900,000",
        "ANN and Bob won, worth $800,000",
        "nobody won",
        "Cy won, worth $1,274,500",
    ]
    assert sorted(results[4:]) == ["", "Bob won, worth $900,000"]


def test_records_count_each_finished_game_once(cli, saves):
    assert undated(cli("records").output) == [
        "Name Games Wins Best worth When",
        "Bob 4 2 $1,190,500 DATE, modern",
        "Cy 1 1 $1,274,500 DATE, modern",
        "Ann 4 1 $800,000 DATE, classic",
    ]
    assert undated(cli("records", "--edition", "classic", "--plain").output) == [
        "Bob: 3 games, 2 wins, best worth $900,000 (DATE, classic)",
        "Ann: 3 games, 1 win, best worth $800,000 (DATE, classic)",
    ]


def test_there_may_be_none(cli):
    assert cli("records").output.startswith("There are no finished games in ")


def test_a_damaged_game_is_named_and_left_out(cli, saves):
    path = saves / "3.toml"
    path.write_bytes(path.read_bytes()[:-20] + b'"\n')
    result = cli("records")
    assert "3.toml" in result.stderr and "damaged" in result.stderr
    assert "Cy" not in result.stdout and result.exit_code == 0
    assert "Unreadable: damaged" in cli("games").output


def test_a_series_is_the_other_games_of_just_those_players(saves):
    earlier = records.earlier_games(["bob", "ann"], f"{1:016x}")
    assert [outcome.winners for outcome in earlier.values()] == [("Bob",), ()]


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_a_released_save_is_read_without_loading_all_of_it(write, monkeypatch, line_end):
    path = write("a.toml", (FIXTURES / "modern-finished.toml").read_bytes().replace(b"\n", line_end))
    monkeypatch.setattr(records, "load", None)
    outcome = records.read_outcome(path, read_heading(path))
    assert outcome == Outcome(("Bob",), {"Ann": 1_165_000, "Bob": 2_645_000})


def test_a_save_that_an_editor_has_laid_out_anew_gives_the_same(write):
    original = FIXTURES / "classic-finished.toml"
    path = write("a.toml", original.read_bytes().replace(b"[[turns]]", b"[[ turns ]]"))
    assert records.read_outcome(path, read_heading(path)) == outcome_of(load(original).session.match)


def last_move(tiles, path=None):
    """At the last Continue, where undo is still open. Whether Ann wins depends on her tiles alone."""
    scenario = f"""edition = "modern"
    players = [
      {{ name = "Ann", at = "pension", career = "doctor", cash = 300_000, tiles = {tiles}, cards = [] }},
      {{ name = "Bob", at = "retirement", retired = "acres", cash = 350_000, tiles = [20_000], cards = [] }},
    ]
    decks.life_tile = [10_000, 10_000]"""
    evening = Evening.after(scenario, [1], path=path).type("", "retire acres")
    assert evening.match.state.over and not evening.console.over
    return evening


def test_nothing_tells_the_result_while_undo_is_open(cli, write):
    def all_that_is_shown(evening):
        replies = [
            evening.console.handle(text).lines for text in ("status", "log", "ledger", "odds", "board")
        ]
        printed = [cli(*words).output for words in (["records"], ["replay", "game.toml"], ["games"])]
        return evening.news(), replies, printed[:2], printed[2].partition("  ")[2]

    shown, winners = [], []
    for tiles in ([10_000, 10_000], [50_000, 50_000]):
        evening = last_move(tiles, write("game.toml", ""))
        shown.append(all_that_is_shown(evening))
        assert "not finished" in cli("export", "game.toml").stderr
        with pytest.raises(Refused):
            assert evening.session.ending
        winners += evening.type("").console.context.session.ending.winners
        evening.autosave.close()
    assert winners == ["Bob", "Ann"]
    assert shown[0] == shown[1]


def test_the_end_gives_the_series_except_to_a_script(saves):
    evening = last_move([50_000, 50_000]).type("")
    assert evening.console.context.session.ending.series == ""
    evening = last_move([50_000, 50_000])
    evening.session.pace.choose("book")
    evening.type("")
    assert text_of(evening.console.narration.finale()[-2]) == "The series, after four games: Ann 2, Bob 2."


@pytest.mark.parametrize("path", [None, Path("game.toml")])
def test_a_rematch_counts_the_game_before_once_whether_it_is_saved_or_not(path):
    first = last_move([10_000, 10_000], path).type("").autosave
    first.close()
    second = last_move([50_000, 50_000]).type("")
    second.session.pace.choose("book")
    first.for_rematch(second.session).close()
    assert second.console.context.session.ending.series == "The series, after two games: Ann 1, Bob 1."


@pytest.mark.slow
def test_a_saved_game_is_found_by_its_number_or_its_name_and_replay_takes_the_latest(cli, saves, write):
    first, fourth = (cli("replay", saves / name).output for name in ("0.toml", "3.toml"))
    assert cli("replay").output == first != fourth
    assert cli("replay", "4").output == cli("replay", "3.toml").output == fourth
    assert cli("export", "4").stdout == cli("export", saves / "3.toml").stdout != ""
    assert "Winner: Cy" in cli("resume", "4").output
    write("4", "not a save")
    assert [cli("replay", name).exit_code for name in ("4", "7", "0", "elsewhere/3.toml")] == [2] * 4
    assert "no saved game has that number" in cli("review", "7").stderr


def test_lists_name_a_games_variant_and_mark_computers(cli, write):
    assert "no saved games" in cli("replay").stderr
    write("v.toml", 'title = "Ours"\noptions.turn_limit = 2')
    cli("play", "cpu:Ann", "cpu:Bob", "--variant", "v.toml")
    assert " classic (Ours), finished in turn 2: Ann and Bob; " in cli("games").output
    assert re.search(r"Ann \(computer\) +1 .* classic \(Ours\)", cli("records").output)


def test_a_terminal_gets_a_numbered_list(saves):
    with Terminal("games", size=(80, 40)) as terminal:
        assert terminal.end() == 0
    rows = [row.strip() for row in terminal.text.splitlines()]
    assert re.fullmatch(r"1  [-\d]+ [:\d]+  classic, finished in turn 0", rows[0])
    assert rows[1:3] == ["Ann and Bob", "Bob won, worth $900,000"]
