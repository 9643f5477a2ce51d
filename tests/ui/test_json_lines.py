"""`play --json` and `resume --json`, as a program uses them."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from at_table import LOTTERY, Seated, seed_for
from hosted import LAST_TURN
from lifecli.ui.json_lines import JsonConsole
from saved_games import lifecli

PAGE = Path(__file__).parents[2] / "docs" / "json.md"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lottery.toml").write_text(LOTTERY)
    Path("last.toml").write_text(LAST_TURN)


def messages(*arguments, typing=()):
    result = lifecli(*arguments, "--json", typing=typing)
    assert result.exit_code == 0, result.output
    return [json.loads(row) for row in result.stdout.splitlines()]


def played(scenario, *typing, more=()):
    return messages("play", "--from", scenario, "--seed", seed_for(1), *more, typing=typing)


def of_type(kind, sent):
    return [message for message in sent if message["type"] == kind]


def test_a_spin_brings_events_and_the_next_prompt():
    sent = played("lottery.toml", "")
    first, second = of_type("prompt", sent)
    assert (first["player"], first["kind"], first["default"]) == ("Ann", "spin", "spin")
    assert (second["player"], second["default"], second["answers"][:2]) == (
        "Bob",
        "pass",
        ["pass", "play collect"],
    )
    won = next(event for event in of_type("event", sent) if event["gain"] > 0)
    assert (won["player"], won["gain"]) == ("Ann", 96_000)


def test_a_refusal_is_followed_by_the_same_prompt():
    *_, before, refusal, after = played("lottery.toml", "bet 99m on 3")
    assert before == after
    assert refusal["type"] == "refused" and refusal["reason"] and "Sorry" not in refusal["reason"]


@pytest.mark.parametrize("pace", ["script", "book"])
def test_a_hand_is_sent_only_when_it_is_asked_for(pace):
    more = ["--pace", pace]
    assert (
        "exemption" not in json.dumps(played("lottery.toml", "", "status", "hint", "log", more=more)).lower()
    )
    [hand] = of_type("hand", played("lottery.toml", "", "Bob: hand", more=more))
    assert hand == {
        "type": "hand",
        "player": "Bob",
        "cards": ["exemption", "collect"],
        "answers": ["play collect"],
    }


def test_status_is_data_and_other_commands_are_text():
    sent = played("lottery.toml", "status", "rules revenge", more=["cpu:Cy"])
    [status] = of_type("status", sent)
    assert [(p["name"], p["at"], p["counts"]["cards"], p["computer"]) for p in status["players"]] == [
        ("Ann", "father-in-law", 0, None),
        ("Bob", "cats", 2, None),
        ("Cy", "twins", 0, "steady"),
    ]
    assert "Revenge" in of_type("text", sent)[-1]["text"]


def test_the_tiles_and_the_count_wait_for_their_moment():
    sent = played("last.toml", "", "retire estates", "hand", "1", "status", more=["--save", "game.toml"])
    assert of_type("hand", sent)[0]["answers"] == ["tile 50000", "tile 30000", "tile 20000"]
    prompts = of_type("prompt", sent)
    assert (prompts[2]["answers"], prompts[2]["default"]) == (["1"], None)
    before_the_end = sent[: len(sent) - sent[::-1].index(prompts[-1])]
    assert not [event for event in of_type("event", before_the_end) if event["kind"] in ("count", "worth")]
    assert sent[-1]["type"] == "end" and sent[-1]["winners"] == ["Ann"]
    assert [(each["player"], each["rank"]) for each in sent[-1]["standings"]] == [("Ann", 1), ("Bob", 2)]
    assert messages("resume", "game.toml") == sent[-1:]


def test_resume_asks_what_was_being_asked():
    left = played("lottery.toml", "", "quit", more=["--save", "game.toml", "--record", "out.toml"])
    assert messages("resume", "game.toml") == left[-1:]


def test_names_and_a_players_own_printing_cannot_break_the_stream():
    Path("mine.py").write_text(
        'print("hi")\ndef loud(seat, question):\n print("hm")\n return seat.suggest("steady")'
    )
    result = lifecli(
        "play", "--json", "--no-save", 'Zoë "🚗\\', "cpu:Cy:mine.py:loud", typing=["away", "fast"]
    )
    assert result.stdout.isascii() and "Cy prints: hi" in result.stdout
    end = [json.loads(row) for row in result.stdout.splitlines()][-1]
    assert {each["player"] for each in end["standings"]} == {'Zoë "🚗\\', "Cy"}


def test_no_bet_is_listed_on_a_spin_that_undo_has_come_back_to():
    Path("two.toml").write_text('players = [{ name = "Ann", at = "fishing" }, { name = "Bob", at = "lion" }]')
    first, *_, again = of_type(
        "prompt", messages("play", "--from", "two.toml", typing=["", "undo", "yes", "yes"])
    )
    assert (first["answers"], again["answers"]) == (["spin", "Bob: bet 5000 on 7"], ["spin"])


def test_without_players_it_says_so_on_standard_error():
    result = lifecli("play", "--json")
    assert (result.exit_code, result.stdout) == (2, "") and "name the players" in result.stderr


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("pace", ["script", "flow"])
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_every_listed_answer_is_taken_unless_it_needs_a_card(edition, pace):
    console = JsonConsole(Seated.new("Ann", "Bob", "cpu:Cy", edition=edition, pace=pace, plain=True).context)
    luck = random.Random(1)
    while not console.over:
        answers = console.prompt_message()["answers"]
        answer = answers[0] if luck.random() < 0.6 else luck.choice(answers)
        reason = console.handle(answer).refused
        assert not reason or "play " in answer, (answer, reason)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")
def test_the_manuals_client_plays_a_whole_game():
    Path("client.js").write_text(re.search(r"```js\n(.*?)```", PAGE.read_text("utf-8"), re.S)[1])
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["node", "client.js"], capture_output=True, text=True, env={**os.environ, "PATH": path}, timeout=60
    )
    assert done.returncode == 0, done.stderr
    assert "Ann spins" in done.stdout
    assert re.fullmatch("Won by (Ann|Cy|Ann and Cy|nobody)", done.stdout.splitlines()[-1])
