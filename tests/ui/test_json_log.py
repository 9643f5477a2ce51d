"""`run --events` and `board --json`. Games are followed by the manual's own program alone."""

import json
import re
from pathlib import Path

import pytest
import tomli_w

PAGE = (Path(__file__).parents[2] / "docs" / "implementations.md").read_text("utf-8")
BET = """
opening = [9, 2]
decks.share = ["pay"]
players = [
  { name = "Ann", at = "invention", cards = [] },
  { name = "Zoë", at = "tennis", cash = 30_000, cards = ["collect"] },
]
[[turns]]
play = ["Zoë: bet 5k on 2", "spin 2", "revenge none"]
[[turns]]
decks.share = ["exemption"]
play = ["spin 1"]
"""
EVERY_KIND = """
edition = "%s"
spaces.dash = { after = "wedding", name = "Dash", color = "gold", kind = "forward", amount = 3 }
spaces.nap = { after = "dash", name = "Nap", color = "gold", kind = "blank" }
spaces.party = { after = "nap", name = "Party", color = "gold", kind = "pay_all", amount = 7_000 }
spaces.gifts = { after = "party", name = "Gifts", color = "gold", kind = "collect_from_all", amount = 9_000 }
"""


def follow(board, log):
    program = {}
    exec(re.search(r"```python.*?\n(.*?)```", PAGE, re.S)[1], program)
    return program["follow"](board, log)


def corpus(cli, games, *rules):
    cli(*f"simulate random random random --seed 1 --games {games} --jobs 1 --export all -o c".split(), *rules)
    return cli("board", "--json", *rules).stdout, cli("run", "c", "--events", "--jobs", 1).stdout


def lines(cli, *words):
    return [json.loads(line) for line in cli("run", *words, "--events").stdout.splitlines()]


@pytest.mark.no_cover
@pytest.mark.parametrize("games", [1, pytest.param(20, marks=pytest.mark.slow)])
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_the_page_is_enough_to_follow_every_dollar_and_every_car(cli, write, edition, games):
    variant = write("v.variant.toml", EVERY_KIND % edition)
    assert follow(*corpus(cli, games, "--variant", variant)) == games


@pytest.mark.slow
def test_it_follows_every_example_on_its_own_board(cli, write):
    games = re.split(r'(?m)^(?={"type": "setup")', cli("run", "--examples", "--events").stdout)[1:]
    boards = {}
    for game in games:
        setup = json.loads(game.partition("\n")[0])
        rules = tomli_w.dumps({"edition": setup["edition"], "options": setup["options"], **setup["edits"]})
        if rules not in boards:
            boards[rules] = cli("board", "--json", "--variant", write("v.toml", rules)).stdout
        assert follow(boards[rules], game) == 1, setup["file"]
    assert len(games) > 200


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"gain": 50000', '"gain": 51000'),
        ('"cash": {"Zo\\u00eb": 25000}', '"cash": {"Zo\\u00eb": 25001}'),
        ('"space": "revenge-2"', '"space": "invention"'),
        ('"what": "move", "number": 2', '"what": "move", "number": 3'),
        ('"at": "revenge-2"', '"at": "yacht"'),
    ],
)
def test_a_planted_error_is_caught(cli, write, right, wrong):
    board, log = cli("board", "--json").stdout, cli("run", write("a.toml", BET), "--events").stdout
    assert follow(board, log) == 1
    assert right in log
    with pytest.raises(AssertionError):
        follow(board, log.replace(right, wrong))


@pytest.mark.no_cover
def test_answers_and_events_come_in_the_order_of_play(cli, write):
    setup, *played, end = lines(cli, write("a.toml", BET))
    told = [(each["turn"], each.get("kind"), each.get("command", each.get("cash"))) for each in played]
    assert told[:14] == [
        (0, "spin", {}),
        (0, "spin", {}),
        (0, "first", {}),
        (1, "turn", {}),
        (1, "bet", "bet 5000 on 2"),
        (1, "bet", {"Zoë": 25_000}),
        (1, "spin", {}),
        (1, "bet-won", {"Zoë": 75_000}),
        (1, "land", {}),
        (1, "revenge", "revenge none"),
        (1, "revenge-waived", {}),
        (2, None, None),
        (2, "turn", {}),
        (2, "bet", "pass"),
    ]
    assert (setup["file"], setup["options"]["toll"], setup["decks"]["share"][0]) == ("a.toml", 24_000, "pay")
    assert [(each["name"], each["cash"], each["cards"]) for each in setup["players"]] == [
        ("Ann", 10_000, []),
        ("Zoë", 30_000, ["collect"]),
    ]
    assert (played[11]["type"], played[11]["decks"]["share"][:2]) == ("decks", ["exemption", "pay"])
    assert (end["type"], end["winners"], end["players"][0]["at"]) == ("end", [], "revenge-2")


def test_each_file_has_its_own_setup_and_a_failure_goes_to_errors(cli, write):
    write("a.toml", BET.replace('"spin 1"', ""))
    write("b.toml", BET)
    done = cli("run", ".", "--events")
    kinds = [json.loads(line)["type"] for line in done.stdout.splitlines()]
    assert [kind for kind in kinds if kind in ("setup", "end")] == ["setup", "end"] * 2
    assert (done.exit_code, "is missing" in done.stderr) == (1, True)


def test_the_board_follows_a_variant(cli, write):
    cards = """
cards.doctor.salary = 120_000
cards.vet = { deck = "career", salary = 50_000, taxes = 9_000, name = "Vet" }
cards.condo.remove = true
cards.salary.values = [5_000, 6_000]
"""
    path = write("v.toml", EVERY_KIND % "modern" + cards)
    board = json.loads(cli("board", "--json", "--variant", path, "--option", "payout=3").stdout)
    dash = next(space for space in board["spaces"] if space["id"] == "dash")
    assert {"kind": "forward", "amount": 3, "next": "nap", "roads": {}, "to": ""}.items() < dash.items()
    assert (board["cards"]["doctor"]["salary"], board["cards"]["vet"]["taxes"]) == (120_000, 9_000)
    assert (board["cards"]["vet"]["max_salary"], "condo" in board["cards"]) == (0, False)
    assert (board["decks"]["salary"], board["options"]["payout"]) == ([5_000, 6_000], 3)


def test_fixes_are_told_as_data_and_can_be_followed(cli, write):
    text = BET.replace('play = ["Zoë:', 'fix = ["Ann cash +5k"]\nplay = ["fix Zoë assets auto", "Zoë:')
    path = write("a.toml", text + 'fix = ["Zoë at goat", "Ann gives Zoë 1k"]')
    assert [
        (each["turn"], each["player"], each["values"]) for each in lines(cli, path) if each["type"] == "fix"
    ] == [
        (0, "Ann", {"cash": 15_000}),
        (1, "Zoë", {"assets": ["auto"]}),
        (1, "Zoë", {"at": "goat"}),
        (1, "Ann", {"cash": 14_000}),
    ]
    assert follow(cli("board", "--json").stdout, cli("run", path, "--events").stdout) == 1
