"""Rules that only a variant's figures and colours bring into play."""

import pytest

import lifecli
from lifecli.ai import strategy_for
from lifecli.editions import NAMES, edition_named
from lifecli.engine.setup import Setup, lay_out
from lifecli.files.reader import parse_toml
from lifecli.variants.reading import read_variant

CLASSIC = """
players = [
  { name = "Ann", at = "helicopter", cash = 50_000, assets = ["stock"], cards = ["pay"] },
  { name = "Bob", at = "yacht", cards = ["collect"] },
]
"""
MODERN = """
edition = "modern"
players = [
  { name = "Ann", at = "life-6", career = "athlete", children = 2, cards = ["pay"] },
  { name = "Bob", at = "life-7", career = "mechanic", cards = ["collect"] },
]
"""
NO_CARDS = '"! play pay Bob", "! Bob: play collect"'


@pytest.mark.parametrize(
    ("table", "edit", "play", "gain"),
    [
        (CLASSIC, "goat.amount = 0", '"spin 1"', 0),
        (CLASSIC, 'goat = { kind = "collect", amount = 0 }', '"spin 1"', 0),
        (CLASSIC, 'goat = { kind = "prize_spin", color = "red" }', '"spin 2", "spin 4"', 12_000 + 12_000),
        (MODERN, 'slope-injury.color = "green"', '"spin 1"', -5_000),
        (MODERN, 'slope-injury = { kind = "collect", color = "green" }', '"spin 1"', 5_000),
        (MODERN, 'slope-injury = { kind = "pay_per_child", color = "green" }', '"spin 1"', -10_000),
    ],
)
def test_no_card_shares_in_nothing_or_in_a_space_that_acts_in_passing(write, table, edit, play, gain):
    turn = f"[[turns]]\nplay = [{play}, {NO_CARDS}]\nexpect.Ann.gain = {gain}"
    result = lifecli.run_scenario(write("a.toml", f"spaces.{edit}\n{table}{turn}"))
    assert result.passed, result


@pytest.mark.parametrize(("cash", "over"), [(999_987_999, "false"), (999_988_000, "true")])
def test_a_game_stops_when_somebody_has_a_billion(write, cash, over):
    table = CLASSIC.replace("50_000", str(cash))
    turn = f'[[turns]]\nplay = ["spin 2"]\nexpect.game.over = {over}'
    result = lifecli.run_scenario(write("a.toml", f"options.toll = 1\n{table}{turn}"))
    assert result.passed
    assert ("the game stops: Ann has or owes $1,000,000,000" in result.transcript) == (over == "true")


def test_the_house_rule_of_the_first_release_brings_no_limit(write):
    table = MODERN.replace("children = 2", "cash = 2_000_000_000")
    turn = '[[turns]]\nplay = ["spin 1"]\nexpect.game.over = false'
    assert lifecli.run_scenario(write("a.toml", f"options.salary_cards = false\n{table}{turn}")).passed


@pytest.mark.no_cover
def test_a_road_that_nobody_can_finish_ends_at_the_turn_limit(write):
    wall = 'after = "birthday", name = "A gale", color = "yellow", kind = "back_to_start"'
    lines = ["options.turn_limit = 60", *(f"spaces.gale-{n} = {{ {wall} }}" for n in range(12))]
    game = lifecli.Game(["Ann", "Bob"], seed=1, variant=write("a.variant.toml", "\n".join(lines)))
    while not game.over:
        game.answer(game.suggest("expert")) if game.question else game.spin()
    assert (
        "the game stops at the limit of 60 turns"
        in lifecli.run_scenario(write("a.toml", game.to_scenario())).transcript
    )
    assert not any(position.finished for position in game.positions.values())


@pytest.mark.mostly_slow
@pytest.mark.parametrize("spaces", [2, pytest.param(230, marks=pytest.mark.slow)])
@pytest.mark.parametrize("name", NAMES)
def test_the_expert_can_work_out_a_run_of_forward_spaces(name, spaces):
    color = next(iter(edition_named(name).colors))
    keys = f'after = "wedding", name = "On", color = "{color}", kind = "forward", amount = 1'
    text = "\n".join(f"spaces.on-{count} = {{ {keys} }}" for count in range(spaces))
    expert = strategy_for(read_variant(parse_toml(text, "on.variant.toml"), name), "expert")
    start = lay_out(expert.edition, Setup([{"name": "Ann"}, {"name": "Bob"}]))
    assert 10 < expert.forecast.prospect(start.players[0]).turns < 40


def forecast_gain(kind, amount):
    """From the space before one that every car passes or lands on, and that acts either way."""
    text = f'spaces.fake-diamond = {{ kind = "{kind}", color = "red", amount = {amount} }}'
    expert = strategy_for(read_variant(parse_toml(text, "a.variant.toml"), "classic"), "expert")
    start = lay_out(expert.edition, Setup([{"name": "Ann", "at": "life-benefit"}, {"name": "Bob"}]))
    return expert.forecast.prospect(start.players[0]).mean


@pytest.mark.parametrize(("kind", "times"), [("collect_from_all", 3), ("pay_all", -3)])
def test_the_expert_counts_on_three_opponents_for_a_gift(kind, times):
    assert forecast_gain(kind, 2_000) - forecast_gain(kind, 1_000) == pytest.approx(times * 1_000)


def test_nobody_can_be_set_up_as_bankrupt_without_tycoons(write, cli):
    text = 'options.tycoon = false\nplayers = [{ name = "Ann" }, { name = "Bob", at = "bankrupt" }]'
    assert "a.toml:2: impossible set-up: nobody goes bankrupt" in cli("run", write("a.toml", text)).output
