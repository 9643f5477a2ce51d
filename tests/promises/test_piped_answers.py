"""Lines that were piped to release 1.0, refused ones included, still give the games that it played.

The modern games are ones whose careers and salaries the later shuffling of returned cards does not change.
"""

import json
import tomllib
from pathlib import Path

import pytest

from saved_games import lifecli

GAMES = json.loads(Path(__file__).with_name("piped-1.0.json").read_text("utf-8"))


@pytest.mark.no_cover
@pytest.mark.mostly_slow
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["arguments"])
def test_the_same_lines_give_the_same_game(game, tmp_path):
    record = tmp_path / "game.toml"
    arguments = ["play", *game["arguments"].split(), "--no-save", "--record", record]
    result = lifecli(*arguments, typing=game["lines"].split("|"))
    turns = tomllib.loads(record.read_text("utf-8"))["turns"]
    worths = {name: facts["worth"] for name, facts in turns[-1]["expect"].items() if "worth" in facts}
    assert (len(turns), worths) == (game["turns"], game["worths"])
    assert result.stdout.splitlines()[-1] == game["winner"]
