"""`lifecli simulate`: its results, its files and its errors."""

import csv
import gc
import tracemalloc
from collections import Counter

import pytest

from at_terminal import Terminal
from computer_tables import lifecli, simulate, summary
from lifecli.editions import NAMES, edition_named
from lifecli.scenario.loading import load_scenario
from lifecli.scenario.runner import Run
from lifecli.simulate.games import play_game
from lifecli.simulate.plan import Plan
from lifecli.simulate.tally import Tally


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_the_json_adds_up_the_csv(tmp_path, edition):
    levels = ["random", "steady", "random"]
    found = summary(*levels, "--edition", edition, "--games", 24, "--csv", tmp_path / "games.csv")
    rows = rows_of(tmp_path / "games.csv")
    assert (found["games"], found["edition"], found["interrupted"], len(rows)) == (24, edition, False, 72)
    assert [seat["player"] for seat in found["seats"]] == levels
    for key in ("turns", "decisions"):
        assert found[key] == sum(int(row[key]) for row in rows[::3])
    for index, seat in enumerate(found["seats"]):
        own = rows[index::3]
        assert seat["wins"] == sum(float(row["win"]) for row in own)
        assert seat["interval"][0] <= seat["win_rate"] == seat["wins"] / 24 <= seat["interval"][1]
        assert seat["mean_worth"] == round(sum(int(row["worth"]) for row in own) / 24)
        bands = Counter(int(row["worth"]) // 100_000 * 100_000 for row in own)
        assert {band["from"]: band["games"] for band in seat["worth"]} == bands
        assert Counter(row["order"] for row in own) == {"1": 8, "2": 8, "3": 8}
    assert found["seats"][1]["win_rate"] > 0.5
    made = Counter((row["player"], choice) for row in rows for choice in row["choices"].split("|"))
    assert {(c["player"], f"{c['question']}: {c['answer']}"): c["times"] for c in found["choices"]} == made


@pytest.mark.no_cover
def test_the_report_shows_wins_worth_length_choices_and_games_that_nobody_won():
    found = summary("random", "random", "--games", 30)
    result = simulate("random", "random", "--games", 30)
    lines = [" ".join(line.split()) for line in result.stdout.splitlines()]
    assert lines[0] == "30 games of the classic edition, seed 1"
    assert 0 < found["no_winner"] == 30 - sum(seat["wins"] for seat in found["seats"])
    assert f"No winner {found['no_winner']} {found['no_winner'] / 30:.1%}" in lines
    assert lines[3].startswith(f"random-1 random {found['seats'][0]['wins']} ")
    histogram = [line.split() for line in lines if line.startswith(("$", "-$"))]
    assert sum(float(words[1].rstrip("%")) for words in histogram) == pytest.approx(100, abs=1)
    for start in (f"A game took {found['turns'] / 30:.1f} turns", "road at start", "buy at stock", "tycoon"):
        assert any(line.startswith(start) for line in lines), start
    assert result.stderr == "" and result.stdout.isascii()
    assert max(map(len, result.stdout.splitlines())) < 80


def test_a_seed_settles_the_games_and_a_new_one_is_shown():
    words = ["simulate", "random", "steady", "--games", 3]
    first = lifecli(*words).stdout
    seed = int(first.splitlines()[0].split()[-1])
    assert lifecli(*words, "--seed", seed).stdout == first
    assert lifecli(*words, "--seed", seed + 1).stdout.splitlines()[1:] != first.splitlines()[1:]


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--edition", "modern", "--option", "salary_cards=false"]])
def test_an_exported_game_is_the_game_of_that_row(tmp_path, flags):
    words = ["expert", "random", "steady", *flags]
    summary(*words, "--games", 2, "--csv", tmp_path / "games.csv")
    (tmp_path / "game.toml").write_bytes(simulate(*words, "--export", 2).stdout_bytes)
    run = Run(load_scenario(tmp_path / "game.toml")).finish()
    assert run.failure is None and run.state.over
    assert run.state.edition.options == ({"salary_cards": False} if flags else {})
    for row in rows_of(tmp_path / "games.csv")[3:]:
        player = run.state.players[int(row["order"]) - 1]
        assert (player.name, run.state.turn) == (row["name"], int(row["turns"]))
        assert run.scenario.edition.worth(run.state, player) == int(row["worth"])
        assert (player.name in run.state.winners) == (row["win"] != "0")


@pytest.mark.slow
@pytest.mark.parametrize("edition", NAMES)
def test_play_gives_the_same_game_for_the_seed_in_a_row(tmp_path, edition):
    summary("random", "steady", "random", "--edition", edition, "--games", 2, "--csv", tmp_path / "games.csv")
    rows = sorted(rows_of(tmp_path / "games.csv")[3:], key=lambda row: row["order"])
    seats = [f"cpu:{row['name']}:{row['player']}" for row in rows]
    save = tmp_path / "game.toml"
    lifecli("play", *seats, "--edition", edition, "--seed", rows[0]["seed"], "--plain", "--save", save)
    (tmp_path / "played.toml").write_text(lifecli("export", save).stdout, encoding="utf-8")
    run = Run(load_scenario(tmp_path / "played.toml")).finish()
    worths = [run.scenario.edition.worth(run.state, player) for player in run.state.players]
    assert worths == [int(row["worth"]) for row in rows]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ([], "give a level for each seat"),
        (["steady"], "for 2 to 8 players, not 1"),
        (["steady"] * 7 + ["--edition", "modern"], "for 2 to 6 players, not 7"),
        (["steady", "exprt"], 'unknown level "exprt"; did you mean "expert"?'),
        (["steady", "steady", "--games", 0], "--games"),
        (["steady", "steady", "--jobs", 0], "--jobs"),
        (["steady", "steady", "--seed", 2**63], "--seed"),
        (["steady", "steady", "--option", "salary_cards=false"], "an option of the modern edition"),
        (["steady", "steady", "--export", 1, "--json"], "does not go with --json"),
        (["steady", "steady", "--csv", "-"], "needs the name of a file"),
        (["steady", "steady", "--csv", "no/such/folder.csv"], "folder.csv: cannot be written"),
        (["steady", "steady", "--from", "missing.toml"], "missing.toml"),
    ],
)
def test_bad_input_is_named(words, message):
    result = simulate(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_refused_command_leaves_the_csv_file_alone(tmp_path):
    (tmp_path / "kept.csv").write_text("kept")
    assert simulate("steady", "--csv", tmp_path / "kept.csv").exit_code == 2
    assert (tmp_path / "kept.csv").read_text() == "kept"


@pytest.mark.slow
def test_the_tally_does_not_grow_with_the_games():
    plan = Plan(edition_named("classic"), ("random", "random"), seed=1)
    tally, result = Tally(plan), play_game(plan, 1)
    tally.add(result)
    tracemalloc.start()
    for game in range(2_000):
        tally.add(result._replace(game=game))
    gc.collect()
    grown, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert grown < 8_000


@pytest.mark.slow
def test_the_progress_bar_counts_on_a_terminal_and_nowhere_else():
    with Terminal("simulate", "random", "random", "--games", 4, "--jobs", 1) as terminal:
        assert terminal.end() == 0
    assert b"2/4" in terminal.raw and not terminal.screen.cursor.hidden
    assert simulate("random", "random", "--games", 4).stderr == ""
