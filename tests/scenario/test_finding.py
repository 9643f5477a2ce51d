"""`lifecli find` searches for a turn, and shrinks it."""

import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from lifecli import editions
from lifecli.engine.road import LANDINGS
from scenario_samples import events_of

SAVE = Path(__file__).parents[1] / "saves" / "format-1" / "classic-finished.toml"
OUTCOMES = [(name, kind) for name in editions.NAMES for kind in editions.edition_named(name).tellings]


@pytest.fixture
def found(cli, write):
    """The file that `find` prints, as data, and the events of running it. It must be small, and pass."""

    def found(*words):
        result = cli("find", *words)
        assert result.exit_code == 0, result.output
        text = result.stdout
        assert text.count("\n") < 25
        for seed in range(2):
            ran = cli("run", write("found.toml", f"seed = {seed}\n{text}"), "--warnings-fail")
            assert ran.exit_code == 0, ran.output
        data = tomllib.loads(text)
        assert data["title"]
        assert len(data["turns"]) == 1
        return data, events_of("found.toml")

    return found


def expected_events(data):
    return data["turns"][-1]["expect"]["game"]["events"]


@pytest.mark.slow
@pytest.mark.parametrize(("edition", "outcome"), OUTCOMES)
def test_every_outcome_is_found(edition, outcome, found):
    data, events = found(outcome, "--edition", edition)
    assert data["edition"] == edition
    assert expected_events(data) == [outcome]
    assert outcome in [event.kind for event in events]


@pytest.mark.slow
@pytest.mark.parametrize("edition", editions.NAMES)
def test_a_sample_of_spaces_is_found(edition, found):
    for space in list(editions.edition_named(edition).board.spaces)[::32]:
        data, events = found(f"space:{space}", "--edition", edition)
        assert [event["space"] for event in expected_events(data)] == [space]
        assert space in [event.space for event in events]


@pytest.mark.slow
def test_several_outcomes_share_one_turn_with_the_fewest_players(found):
    data, _ = found("exemption", "contest-won")
    assert expected_events(data) == ["contest-won", "exemption"]
    assert [player["cards"] for player in data["players"]] == [["exemption"], ["collect"], ["collect"]]


@pytest.mark.slow
def test_only_the_keys_that_matter_are_left_and_amounts_are_round(found):
    data, _ = found("revenge")
    ann, bob = data["players"]
    assert set(ann) == {"name", "at", "cards"}
    # The least from which Revenge can be collected.
    assert bob == {"name": "Bob", "cash": 200_000, "cards": []}
    expect = data["turns"][0]["expect"]
    assert (expect["Ann"]["gain"], expect["Bob"]) == (200_000, {"gain": -200_000})


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_a_tie_is_shrunk_although_any_one_change_breaks_it(seed, found):
    data, _ = found("joint-winner", "--edition", "modern", "--seed", seed)
    given = {key for player in data["players"] for key, value in player.items() if value != []}
    assert given <= {"name", "at", "career", "retired"}


@pytest.mark.slow
def test_a_player_who_is_sent_back_is_seen_to_move(found):
    data, _ = found("revenge-back")
    assert data["turns"][0]["expect"]["Bob"]["at"] != data["players"][1]["at"]


@pytest.mark.slow
def test_a_car_rests_on_a_space_that_is_named(found):
    data, events = found("Lion")
    assert expected_events(data) == [{"kind": "land", "space": "lion"}]
    assert [event.space for event in events if event.kind in LANDINGS] == ["lion"]


@pytest.mark.slow
def test_a_name_given_twice_happens_twice(found):
    data, _ = found("salary", "salary")
    assert expected_events(data) == ["salary", "salary"]


@pytest.mark.slow
def test_a_name_of_the_modern_edition_chooses_it(found):
    assert found("rent")[0]["edition"] == "modern"


@pytest.mark.slow
def test_a_seed_gives_the_same_file_in_any_process(cli):
    command = ["find", "pay-card", "--seed", "5"]
    other = subprocess.run(
        [sys.executable, "-m", "lifecli", *command],
        env={**os.environ, "PYTHONHASHSEED": "7"},
        capture_output=True,
        text=True,
    )
    assert "pay-card" in other.stdout
    assert other.stdout == cli(*command).stdout


@pytest.mark.no_cover
def test_finding_nothing_says_how_much_was_tried_and_writes_nothing(cli):
    result = cli("find", "married", "no-winner", "--tries", 300, "-o", "none.toml")
    assert result.exit_code == 1
    assert re.search("after trying 300 turns.*no proof", result.stderr)
    assert not Path("none.toml").exists()


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("toll TOLL", "with toll twice, after trying 200 turns of the classic edition. None had toll twice."),
        ("married married married no-winner", "None had married twice or no-winner."),
        ("lion space:lion lion", "with lion 3 times,"),
    ],
)
@pytest.mark.mostly_slow
def test_giving_up_tells_what_never_happened_from_what_happened_too_few_times(words, said, cli):
    assert said in cli("find", *words.split(), "--tries", 200).stderr


@pytest.mark.slow
@pytest.mark.parametrize("words", ["revenge-back bridge-inherited", "pushed worth", "joint-winner tycoon"])
def test_the_default_seed_finds_rare_outcomes_together(words, found):
    assert sorted(expected_events(found(*words.split())[0])) == sorted(words.split())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.slow
def test_a_long_search_shows_its_count_at_a_terminal_and_nowhere_else(cli):
    words = ["find", "married", "no-winner", "--tries", "1000"]
    terminal, child = os.openpty()
    subprocess.run(
        [sys.executable, "-m", "lifecli", *words], stderr=child, env={**os.environ, "TERM": "xterm"}
    )
    shown = os.read(terminal, 4096).decode()
    os.close(child)
    os.close(terminal)
    assert re.match(r"\rTried 1,000 of 1,000 turns\r +\rFound no turn", shown)
    assert cli(*words).stderr.startswith("Found no turn")


@pytest.mark.slow
def test_output_goes_to_a_file_and_the_turn_is_told(cli):
    result = cli("find", "toll", "-o", "toll.toml")
    assert result.stdout == ""
    assert "Ann pays Bob $24,000: toll" in result.stderr
    assert cli("run", "toll.toml").exit_code == 0


def test_output_never_replaces_a_saved_game(cli, write):
    save = write("game.toml", SAVE.read_bytes())
    result = cli("find", "toll", "-o", save)
    assert (result.exit_code, save.read_bytes()) == (2, SAVE.read_bytes())
    assert "this is a saved game" in result.stderr


def test_the_list_has_every_outcome(cli):
    lines = cli("find", "--list", "--edition", "modern").stdout.splitlines()
    assert [line.split()[0] for line in lines] == sorted(editions.edition_named("modern").tellings)
    assert any(re.fullmatch("sue +PLAYER sues OTHER", line) for line in lines)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("", "name what should happen"),
        ("tol", 'did you mean "toll"'),
        ("space:loin", 'did you mean "lion"'),
        ("rent --edition classic", '"rent" is of the modern edition'),
        ("toll rent", '"rent" is of the modern edition'),
        ("toll --list", "or else give --list"),
        ("toll --turn 3", "--turn goes with --in"),
        ("--missing . --in x.toml", "--in goes with what should happen"),
        ("toll --in x.toml --seed 1", "takes no --seed"),
        ("--in x.toml", "name what happens in the turn"),
        ("--missing . -o -", "-o must name a folder"),
        ("--list -o x.toml", "takes no -o"),
        ("toll -o .", "is a folder"),
        ("toll -o nowhere/x.toml", "its folder does not exist"),
        ("toll --in x.toml", "x.toml"),
        ("--missing nowhere", "takes a folder"),
    ],
)
def test_a_wrong_command_line_names_its_cause(words, message, cli):
    result = cli("find", *words.split())
    assert result.exit_code == 2
    assert message in result.stderr


@pytest.mark.mostly_slow
@pytest.mark.parametrize("wanted", ["insured", "tile", "revenge-short bridge-lost pushed-back"])
def test_what_is_written_is_a_careful_test(cli, write, wanted):
    text = cli("find", *wanted.split()).stdout
    seeded = {
        cli("run", write("a.toml", f"seed = {seed}\n{text}"), "--transcript").stdout for seed in range(5)
    }
    assert len(seeded) == 1
    assert re.search(r"expect\.Ann = \{ at = .*gain = 0", text)
    assert ": bet" not in text
    assert len(text.partition("\n")[0]) <= 80
