"""A variant through every way in: the commands, a scenario, a save and the Python API."""

import json
import pickle
import re
from pathlib import Path

import pytest

import lifecli
from lifecli.editions import NAMES, edition_named
from lifecli.variants import built_in, load_variant
from saved_games import Evening

each_edition = pytest.mark.parametrize("name", NAMES)

OURS = """
title = "Ours"
edition = "modern"
options = { starting_cash = "20k", rent = 1 }
spaces.first-lease.amount = 7
spaces.slope-injury.remove = true
cards.athlete.salary = 61_000
"""
PLAYERS = 'players = [{ name = "Ann", at = "payday-1", career = "athlete", cards = [] }, { name = "Bob" }]\n'


@pytest.fixture(autouse=True)
def ours(write):
    return write("box/ours.variant.toml", OURS)


def test_a_variant_implies_its_edition_and_an_option_wins_over_it(cli, ours):
    assert "Pay $7." in cli("board", "--variant", ours, "--list").output
    assert "costs you $9 " in cli("rules", "rent", "--variant", ours, "--option", "rent=9").output
    game = lifecli.Game(["Ann", "Bob"], variant=ours, options={"starting_cash": 5})
    assert (game.positions["Ann"].cash, "career" in game.positions["Ann"].extras) == (5, True)


@pytest.mark.mostly_slow
@pytest.mark.parametrize(
    "command", ["play A B", "host A B", "simulate steady steady", "board", "rules", "new a"]
)
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--variant shrot", "no such file, nor such a built-in variant (short)"),
        ("--variant box/ours.variant.toml --edition classic", ":3: this is a variant of the modern edition"),
        ("--variant short --option rent=1", "an option of the modern edition"),
        ("--option loan_amount=1m", "from one to five times loan_amount"),
    ],
)
def test_every_command_refuses_alike(cli, command, flags, cause):
    result = cli(*command.split(), *flags.split())
    assert (result.exit_code, cause in result.output) == (2, True), result.output


def test_the_api_refuses_what_is_no_variant(ours):
    with pytest.raises(lifecli.FileError, match="not of the classic one"):
        lifecli.Game(["Ann", "Bob"], variant=ours, edition="classic")
    with pytest.raises(lifecli.Malformed, match="variant: should be"):
        lifecli.Game(["Ann", "Bob"], variant=3)


@pytest.mark.parametrize("command", ["play", "simulate"])
def test_from_takes_its_variant_from_the_scenario(cli, write, command):
    result = cli(command, "--from", write("a.toml", PLAYERS), "--variant", "short")
    assert (result.exit_code, "from the scenario's" in result.output) == (2, True)


@pytest.mark.parametrize("option", ["pay_cards=0", "starting_cards=2", "starting_cash=5k"])
def test_simulate_from_cannot_change_what_is_dealt(cli, write, option):
    result = cli("simulate", "--from", write("a.toml", f'edition = "modern"\n{PLAYERS}'), "--option", option)
    assert (result.exit_code, "dealt already" in result.output) == (2, True)


def test_a_scenarios_own_changes_apply_after_its_variants(write):
    changes = 'options.rent = 2\nspaces.first-lease.after = "family-bequest"\ncards.athlete.taxes = 1\n'
    turn = '[[turns]]\nplay = ["spin 2"]\nexpect.Ann = { at = "first-lease", cash = 19_993, salary = 61_000 }'
    path = write("rules/a.toml", f"variant = '..\\box\\ours.variant.toml'\n{changes}{PLAYERS}{turn}")
    result = lifecli.run_scenario(path)
    assert result.passed
    assert result.transcript.splitlines()[:7] == [
        "lifecli transcript 1, modern edition",
        "Option starting_cash: $20,000",
        "Option rent: $2",
        "Space first-lease: amount = 7",
        "Space slope-injury: remove = true",
        'Space first-lease: after = "family-bequest"',
        "Card athlete: salary = 61_000, taxes = 1",
    ]
    exported = lifecli.run_scenario(write("b.toml", lifecli.Game.from_scenario(path).to_scenario()))
    assert exported.passed
    assert exported.transcript.splitlines()[:7] == result.transcript.splitlines()[:7]


@pytest.mark.parametrize(
    ("top", "error"),
    [
        ('variant = "box"', 'a.toml:1: variant: "box": there is no such file'),
        ('variant = "a.toml"', "a.toml:1: a variant cannot build on another"),
        (
            'edition = "classic"\nvariant = "box/ours.variant.toml"',
            "ours.variant.toml:3: this is a variant of",
        ),
        ('edition = "modern"\nspaces.wedding.remove = true', "a.toml:2: with wedding removed"),
    ],
)
def test_a_scenario_with_a_faulty_variant_is_unreadable(write, top, error):
    with pytest.raises(lifecli.FileError, match=re.escape(error)):
        lifecli.run_scenario(write("a.toml", f"{top}\n{PLAYERS}[[turns]]"))


def test_run_passes_over_a_variant_that_has_no_players(cli, write, ours):
    broken = write("box/Broken.Variant.toml", "[spaces")
    both = write("box/both.variant.toml", f'edition = "modern"\n{PLAYERS}[[turns]]\nplay = ["spin 2"]')
    for paths in (["box"], [ours, broken, both]):
        result = cli("run", *paths)
        assert (result.exit_code, result.output.splitlines()[-1]) == (0, "1 passed")
    result = cli("run", ours)
    assert (result.exit_code, "it is a variant, with no players" in result.output) == (2, True)


@pytest.mark.slow
def test_a_save_and_its_export_need_no_other_file(cli, ours):
    assert cli("play", "Ann", "cpu", "--variant", ours, "--save", "a.toml", input="quit\n").exit_code == 0
    ours.unlink()
    evening = Evening.resume(Path("a.toml"))
    assert (evening.match.edition.variant.title, evening.match.edition.board["first-lease"].amount) == (
        "Ours",
        7,
    )
    for _ in evening.at_random(0):
        pass
    evening.autosave.close()
    assert cli("export", "a.toml", "-o", "b.toml").exit_code == cli("run", "b.toml").exit_code == 0
    assert "spaces.first-lease = { amount = 7 }" in Path("b.toml").read_text()


@pytest.mark.slow
def test_simulates_workers_play_the_variant(cli, ours):
    def results(*flags):
        return json.loads(
            cli("simulate", "steady", "random", "--games", 40, "--seed", 1, "--json", *flags).stdout
        )

    alone = results("--variant", ours, "--jobs", 1)
    assert alone == results("--variant", ours, "--jobs", 2)
    assert alone["seats"] != results("--edition", "modern", "--jobs", 1)["seats"]
    assert alone["variant"]["spaces"]["first-lease"] == {"amount": 7}
    copy = pickle.loads(pickle.dumps(load_variant(ours)))
    assert (copy.rules.rent, copy.careers["athlete"].salary, copy.board["first-lease"].amount) == (
        1,
        61_000,
        7,
    )


@each_edition
def test_a_new_variant_changes_nothing_until_its_lines_are_uncommented(cli, write, name):
    assert "play --variant a.variant.toml" in cli("new", "a.variant.toml", "--edition", name).output
    assert not load_variant("a.variant.toml").varied
    edition = load_variant(
        write("b", re.sub(r"(?m)^# (\[|\w+ = )", r"\1", Path("a.variant.toml").read_text()))
    )
    assert (edition.name, len(edition.changed_options), len(edition.variant.spaces)) == (name, 3, 4)


def test_a_new_variant_can_start_from_another(cli):
    cli("new", "a.variant.toml", "--variant", "short", "--option", "toll=1")
    copy = load_variant("a.variant.toml")
    assert (copy.variant, copy.rules.toll) == (load_variant("short").variant, 1)


@pytest.mark.parametrize(
    ("flags", "line"),
    [
        (
            "--variant box/ours.variant.toml --option rent=5000",
            'variant = "../box/ours.variant.toml"\noptions.rent',
        ),
        ("--variant short --edition modern", 'variant = "short"'),
        ("--option starting_cash=0", "options.starting_cash = 0"),
    ],
)
def test_a_new_scenario_under_a_variant_names_it_and_passes(cli, flags, line):
    cli("new", "rules/a.toml", *flags.split())
    assert line in Path("rules/a.toml").read_text()
    assert cli("run", "rules/a.toml").exit_code == 0


def test_an_example_is_copied_as_it_is(cli):
    assert cli("new", "a.toml", "--example", "side-bets", "--variant", "short").exit_code == 2


@each_edition
@pytest.mark.parametrize("width", [40, 100])
def test_variants_lists_the_built_in_ones_and_every_option_with_its_default(cli, name, width):
    edition, text = (
        edition_named(name),
        cli("variants", "--edition", name, env={"COLUMNS": str(width)}).output,
    )
    rows = [
        *built_in(name),
        *edition.kinds,
        *edition.printed_cards,
        *(f"{option} = " for option in edition.all_options),
    ]
    assert [row for row in rows if f"\n  {row}" not in text] == []
    assert "starting_cash = 10,000" in text


@pytest.mark.slow
@each_edition
def test_short_keeps_every_mechanism_in_about_half_the_turns(cli, name):
    def mechanisms(edition):
        return {
            fact
            for space in edition.board
            for fact in [space.kind, space.role, space.has, space.lacks, bool(space.spun), *space.roads]
        }

    def turns(*flags):
        command = f"simulate steady steady --edition {name} --games 40 --seed 1 --jobs 1 --json"
        return json.loads(cli(*command.split(), *flags).stdout)["turns"]

    assert mechanisms(load_variant("short", name)) == mechanisms(edition_named(name))
    assert 0.42 < turns("--variant", "short") / turns() < 0.58
