"""`lifecli find` under a variant or a house rule."""

import json
import tomllib
from pathlib import Path

import pytest

from invented_variants import invented_text
from lifecli import run_scenario
from lifecli.scenario.coverage import Reach, measure
from scenario_samples import events_of

OURS = """\
options.toll = 1_000
spaces.goat.remove = true
spaces.new-roof = { after = "house", name = "A new roof", color = "yellow", kind = "pay", amount = 8_000 }
"""


def data_of(path):
    assert run_scenario(path).passed
    return tomllib.loads(Path(path).read_text("utf-8"))


@pytest.mark.slow
def test_a_new_space_is_found_and_its_variant_named_from_the_scenarios_folder(cli, write):
    write("box/ours.variant.toml", OURS)
    Path("rules").mkdir()
    cli("find", "new-roof", "--variant", "box/ours.variant.toml", "-o", "rules/roof.toml")
    data = data_of("rules/roof.toml")
    assert data["variant"] == "../box/ours.variant.toml"
    assert data["turns"][0]["expect"]["Ann"] == {"at": "new-roof", "gain": -8_000}


@pytest.mark.slow
def test_an_option_wins_over_the_variant_and_an_absolute_path_stays_one(cli, write):
    variant = write("ours.variant.toml", OURS).resolve()
    result = cli("find", "toll", "--variant", variant, "--option", "toll=3k")
    data = data_of(write("elsewhere/toll.toml", result.stdout))
    assert data["options"] == {"toll": 3_000}
    assert data["turns"][0]["expect"]["Bob"] == {"gain": 3_000}


@pytest.mark.slow
def test_a_modern_option_chooses_the_edition_of_a_built_in_variant(cli):
    cli("find", "salary", "--variant", "short", "--option", "rent=0", "-o", "short.toml")
    data = data_of("short.toml")
    assert (data["edition"], data["variant"]) == ("modern", "short")


def test_what_a_house_rule_forbids_is_not_found(cli):
    assert cli("find", "bet", "--option", "side_bets=false", "--tries", 400).exit_code == 1


@pytest.mark.slow
@pytest.mark.parametrize("outcome", ["turn-limit", "money-limit"])
def test_the_limits_of_a_variants_game_are_found_in_one_turn(outcome, cli):
    cli("find", outcome, "--variant", "short", "-o", "limit.toml")
    assert len(data_of("limit.toml")["turns"]) == 1
    assert outcome in [event.kind for event in events_of("limit.toml")]


def test_a_turn_of_a_variants_game_keeps_only_the_changes_that_matter(cli, write):
    table = 'players = [{ name = "Ann", at = "house" }, { name = "Bob", at = "lion" }]\n'
    write("long.toml", f'options.starting_cash = "20k"\n{OURS}{table}turns = [{{ play = ["spin 1"] }}]')
    cli("find", "new-roof", "--in", "long.toml", "-o", "roof.toml")
    data = data_of("roof.toml")
    assert (list(data["spaces"]), "options" in data) == (["new-roof"], False)


ROOF = """\
players = [{ name = "Ann", at = "house" }, { name = "Bob", at = "lion" }]
turns = [{ play = ["spin 1"] }]
"""


def test_a_turn_names_its_variant_if_that_is_given_and_takes_no_other(cli, write):
    write("ours.variant.toml", OURS)
    write("long.toml", f'variant = "ours.variant.toml"\n{ROOF}')
    taking = ["find", "new-roof", "--in", "long.toml", "-o", "roof.toml"]
    cli(*taking, "--variant", "ours.variant.toml", "--option", "toll=1k")
    data = data_of("roof.toml")
    assert (data["variant"], "spaces" in data) == ("ours.variant.toml", False)
    for other in (["--variant", "short"], ["--option", "toll=2k"]):
        assert "played under other rules" in cli(*taking, *other).stderr


def unreached_spaces(cli):
    coverage = json.loads(cli("run", "rules", "--coverage", "--json").stdout)["coverage"]
    return coverage["classic"]["spaces"]["unreached"]


def test_coverage_counts_the_boards_that_the_scenarios_name(cli, write):
    write("ours.variant.toml", OURS)
    write("rules/ours.toml", f'variant = "../ours.variant.toml"\n{ROOF.replace("house", "tennis")}')
    assert {"goat", "new-roof"} & {*unreached_spaces(cli)} == {"new-roof"}
    write("rules/edited.toml", OURS.replace("new-roof", "gutter") + ROOF.replace("house", "tennis"))
    assert {"goat", "new-roof", "gutter"} & {*unreached_spaces(cli)} == {"goat", "new-roof"}


@pytest.fixture
def few_gaps(monkeypatch):
    """Of a folder's real gaps, only these are filled. All of them would take hundreds of files."""

    def fewer(runs, also):
        parts = measure(runs, also)["classic"].items()
        kept = {"bet", "goat", "new-roof"}
        return {"classic": {name: Reach(0, sorted(kept & {*part.unreached})) for name, part in parts}}

    monkeypatch.setattr("lifecli.scenario.finding.gaps.measure", fewer)


@pytest.mark.slow
def test_missing_keeps_to_a_folders_variant_and_lifts_a_house_rule_that_is_in_the_way(cli, write, few_gaps):
    write("ours.variant.toml", f"options.side_bets = false\n{OURS}")
    write("rules/ours.toml", f'variant = "../ours.variant.toml"\n{ROOF.replace("house", "tennis")}')
    assert cli("find", "--missing", "rules", "--tries", 500).exit_code == 0
    roof, bet = data_of("rules/classic-space-new-roof.toml"), data_of("rules/classic-bet.toml")
    assert roof["variant"] == bet["variant"] == "../ours.variant.toml"
    assert "options" not in roof and bet["options"]["side_bets"] is True
    assert "Nothing is missing" in cli("find", "--missing", "rules").stderr


@pytest.mark.slow
def test_missing_fills_the_gaps_of_a_variant_that_is_given(cli, write, few_gaps):
    write("ours.variant.toml", OURS)
    write("rules/printed.toml", ROOF)
    cli("find", "--missing", "rules", "--variant", "ours.variant.toml", "--option", "payout=3", "-o", "new")
    assert sorted(path.stem for path in Path("new").iterdir()) == ["classic-bet", "classic-space-new-roof"]
    assert data_of("new/classic-bet.toml")["options"] == {"payout": 3}


def test_the_end_of_a_game_that_reached_its_limit_is_one_turn(cli):
    cli(
        "play",
        "cpu:A",
        "cpu:B",
        "--variant",
        "short",
        "--option",
        "turn_limit=9",
        "--seed",
        1,
        "--save",
        "game.toml",
    )
    cli("find", "turn-limit", "--in", "game.toml", "-o", "end.toml")
    data = data_of("end.toml")
    assert (len(data["turns"]), data["options"]["turn_limit"]) == (1, 1)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("goat --variant ours.variant.toml", 'the variant has no space "goat"'),
        ("toll --variant ours.variant.toml -o ours.variant.toml", "-o must name another"),
        ("toll --variant nothing", "no such file"),
        ("toll --option tol=1", 'did you mean "toll"'),
        ("money-limit", "only in a game with a --variant"),
    ],
)
def test_a_wrong_command_line_names_its_cause(words, message, cli, write):
    variant = write("ours.variant.toml", OURS)
    result = cli("find", *words.split())
    assert (result.exit_code, variant.read_text()) == (2, OURS)
    assert message in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_whatever_happens_in_a_game_of_an_invented_variant_is_found(seed, cli, write):
    write("wild.variant.toml", invented_text(seed))
    cli(
        "play",
        "cpu:A:random",
        "cpu:B:random",
        "--variant",
        "wild.variant.toml",
        "--seed",
        seed,
        "--record",
        "game.toml",
    )
    kinds = [event.kind for event in events_of("game.toml")]
    for kind in sorted(dict.fromkeys(kinds), key=kinds.count)[:3]:
        for source in (["--variant", "wild.variant.toml"], ["--in", "game.toml"]):
            result = cli("find", kind, *source, "-o", "found.toml")
            assert result.exit_code == 0, (kind, result.stderr)
            assert len(data_of("found.toml")["turns"]) == 1
            assert kind in [event.kind for event in events_of("found.toml")]
