"""What a scenario's writer is told: every mistake, the usual slips, and warnings."""

import json
from pathlib import Path

import pytest

from lifecli import FileError, run_scenario
from lifecli.scenario.discovery import examples_folder
from scenario_samples import PASSING, turn


def mistakes(cli, write, text):
    result = cli("run", write("a.toml", text), "--json")
    assert result.exit_code == 2
    return [(each["line"], each["message"]) for each in json.loads(result.output)["results"][0]["problems"]]


@pytest.mark.no_cover
def test_every_mistake_is_reported_at_once_in_the_order_of_the_file(cli, write):
    lines = [
        ('tittle = "x"', 'did you mean "title"?'),
        ('seed = "many"', "should be a whole number"),
        ("opening = [1, 1]", "Cy has yet to spin"),
        ('bridge = ["Ann",', "Ann is at tennis, so has not crossed"),
        ('  "Cy"]', "Cy is at cats, so has not crossed"),
        ('decks.share = ["colect",', 'did you mean "collect"?'),
        ('  "pay", "exmption"]', 'did you mean "exemption"?'),
        ('players = [{ name = "Ann", at = "tennis", cash = "lots" },', "is not an amount"),
        ('  { name = "Bob", at = "tennis" },', "both at tennis"),
        ('  { name = "Cy", at = "cats", lucky_number = 3 },', "only one player has a lucky number"),
        (f'  {{ name = "Dee", cards = {["pay"] * 9} }},', 'only 8 of "pay"'),
        ('  { name = "Eve", at = "cats" }]', "both at cats"),
        ('turns = [{ play = ["spin 11",', "a spin is a number"),
        ('  "markt"] },', 'did you mean "market"?'),
        ("  { expect.Rob.cash = 1 }]", 'did you mean "Bob"?'),
    ]
    found = mistakes(cli, write, "\n".join(line for line, _ in lines))
    assert [line for line, _ in found] == list(range(1, len(lines) + 1))
    for (_, message), (_, cause) in zip(found, lines, strict=True):
        assert cause in message
    with pytest.raises(FileError) as caught:
        run_scenario("a.toml")
    assert (caught.value.line, len(str(caught.value).splitlines())) == (1, len(lines))


def test_each_impossibility_of_a_modern_table_is_reported(cli, write):
    player = 'career = "doctor", house = "condo", salary_card = 40_000'
    text = f'edition = "modern"\nplayers = [{{ name = "A", {player} }},\n{{ name = "B", {player} }}]'
    found = " ".join(message for _, message in mistakes(cli, write, text))
    assert all(cause in found for cause in ('1 of "doctor"', '1 of "40000"', "only one condo"))


@pytest.mark.parametrize(
    "text",
    [
        'players = [{ name = "A", at = "milionaire", lucky_number = 3 }, { name = "B" }]',
        'players = [{ name = "A", att = "millionaire", lucky_number = 3 }, { name = "B" }]',
        'bridge = ["A"]\nplayers = [{ name = "A", at = "nobl" }, { name = "B" }]',
        'edition = "modern"\nplayers = [{ name = "A", at = "retirement", retired = "acr" }, { name = "B" }]',
        'edition = "modern"\nplayers = [{ name = "A", at = "retirment", retired = "acres" }, { name = "B" }]',
        'first = "A"\nplayers = [{ nme = "A" }, { name = "B" }]\nturns = [{ expect.A.cash = 1 }]',
        "players = 3",
    ],
)
def test_one_mistake_is_reported_once(cli, write, text):
    assert len(mistakes(cli, write, text)) == 1


def test_reading_stops_after_fifty_mistakes(cli, write):
    found = mistakes(cli, write, PASSING + '[[turns]]\nplay = ["markt"]\n' * 500)
    assert len(found) == 51
    assert "reading stops here" in found[-1][1]


LAWSUIT = """\
edition = "modern"
players = [
  { name = "Ann", at = "life-12", career = "mechanic" },
  { name = "Bob", at = "baby-2", career = "athlete", cards = ["exemption"] },
]
[[turns]]
play = ["spin 1", "sue Bob", "play exemption"]
"""


def first_turn(at, play, edition="classic"):
    players = f'players = [{{ name = "Ann", at = "{at}" }}, {{ name = "Bob" }}]'
    return f'edition = "{edition}"\n{players}\n[[turns]]\nplay = {play}'


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (LAWSUIT, 'it was Bob who was asked, not Ann: write "Bob: play exemption"'),
        (turn('"spin 2", "Bob: revenge none"'), 'it was Ann who was asked, not Bob: write "revenge none"'),
        (turn('"bet 1k on 2", "spin 2", "revenge none"'), 'write "Bob: bet 1k on 2"'),
        (turn('"spin 2", "revenge none", "Bob: bet 1k on 2"'), 'move it before "spin 2"'),
        (turn('"revenge none", "spin 2"'), 'wrong side of a spin: move it after "spin 2"'),
        (turn('"spin 2", "revenge none", "bet 1k on 2"'), 'write "Bob: bet 1k on 2" before "spin 2"'),
        (first_turn("", ["spin 3", "road business"]), 'move it before "spin 3"'),
        (first_turn("start", ["road university", "spin 3"]), "leave `at` out"),
        (first_turn("start", ["buy auto", "spin 3"]), 'at = "start" means that Ann has begun'),
        (first_turn("start-college", ["road college", "spin 3"], "modern"), "leave `at` out"),
        (first_turn("start", ["spin 3"], "modern"), "leave `at` out"),
    ],
)
def test_a_usual_slip_is_named(cli, write, text, advice):
    result = cli("run", write("a.toml", text))
    assert result.exit_code
    assert advice in result.output


@pytest.mark.parametrize(
    "text", [turn('"spin 2", "revenge none", "market"'), first_turn("start", ["market", "spin 3"])]
)
def test_no_advice_is_given_that_would_not_help(write, text):
    (problem,) = run_scenario(write("a.toml", text)).problems
    assert problem.endswith("with stock)")


ODD = """\
decks.share = []
players = [
  { name = "Ann", at = "office" },
  { name = "Bob", at = "tennis" },
  { name = "Cy", at = "bankrupt", cash = 50_000, assets = ["stock"] },
]
[[turns]]
play = ["spin 4", "! Bob: bet 5k on 4"]
"""


def test_warnings_change_no_exit_code(cli, write):
    result = cli("run", write("a.toml", ODD), "--junit", "r.xml")
    assert result.exit_code == 0
    assert result.output.splitlines()[1:] == [
        'a.toml:1: warning: decks.share = [] does not empty the deck; for that, add exact_decks = ["share"]',
        "a.toml:5: warning: Cy is bankrupt, and so owns nothing; drop `cash` and `assets`",
        'a.toml:8: warning: turn 1: "! Bob: bet 5k on 4" is never tried: its question came before "spin 4"; '
        "move it there",
        "1 passed, 3 warnings",
    ]
    assert "a.toml:5: warning" in Path("r.xml").read_text()
    warnings = json.loads(cli("run", "a.toml", "--json").output)["results"][0]["warnings"]
    assert [warning["line"] for warning in warnings] == [1, 5, 8]
    assert "warning" not in cli("run", "a.toml", "--transcript").stdout


def test_warnings_fail_when_asked_and_then_no_golden_file_is_written(cli, write):
    assert cli("run", write("a.toml", ODD), "--warnings-fail", "--update").exit_code == 1
    assert not Path("a.golden.txt").exists()
    assert cli("run", write("a.toml", PASSING), "--warnings-fail").exit_code == 0


def test_a_modern_player_past_college_needs_a_career(cli, write):
    text = LAWSUIT.replace('"play ex', '"Bob: play ex').replace('career = "athlete", ', "")
    assert "a.toml:4: warning: Bob is at baby-2 with no career" in cli("run", write("a.toml", text)).output
    assert "warning" not in cli("run", write("a.toml", text.replace("baby-2", "start-college"))).output


@pytest.mark.slow
def test_what_the_examples_mean_gets_no_warning(cli):
    """One of them gives a bankrupt cash on purpose, to show that even so there is no bet."""
    results = json.loads(cli("run", examples_folder(), "--json").output)["results"]
    assert [Path(each["file"]).stem for each in results if each["warnings"]] == ["side-bet-limits"]
