"""`lifecli replay --watch` on a save whose events were edited: it is refused, or else it plays to the end."""

import random
import tomllib
from pathlib import Path

import pytest
import tomli_w

from at_live import Emulated
from lifecli.errors import FileError
from lifecli.saves.format import load
from lifecli.saves.sealing import seal, unseal
from lifecli.ui.table.replay import Replay

SAVE = Path(__file__).parents[2] / "saves" / "release-1.1" / "classic-deep-debt.toml"
SUMS = [0, -5, 11, 10**400, -(10**400)]
VALUES = {
    **dict.fromkeys(("player", "other", "reader"), ("", "Ann", "Cy")),
    **dict.fromkeys(("number", "amount", "gain", "cash", "other_cash"), SUMS),
    "space": ("", "nowhere", "wedding", "bankrupt"),
    "what": ("", "nothing", "move"),
    "kind": ("spin", "land", "turn", "children", "worth", "count", "winner", "tycoon", "revenge", "unknown"),
}


def watched(path, edit):
    """The last screen, or None if the save is refused."""
    top = tomllib.loads(SAVE.read_text("utf-8"))
    turn = unseal(top["turns"][1]["sealed"])
    edit(turn["events"])
    top["turns"][1]["sealed"] = seal(turn)
    path.write_text(tomli_w.dumps(top), "utf-8")
    try:
        session = load(path).session
    except FileError:
        return None
    terminal = Emulated()
    with terminal.start(Replay(session, terminal.device, animate=True, paused=False).play()) as replay:
        return replay.wait(90).text


def test_a_landing_on_a_space_that_has_gone_is_played(tmp_path):
    def edit(events):
        for event in events:
            event["space"] = "nowhere"

    assert "Winner: Ann" in watched(tmp_path / "game.toml", edit)


@pytest.mark.slow
def test_no_edit_crashes_it(tmp_path):
    luck = random.Random(0)

    def edit(events):
        for key in luck.sample(sorted(VALUES), 4):
            luck.choice(events)[key] = luck.choice(VALUES[key])
        events.insert(luck.randrange(len(events)), events.pop(luck.randrange(len(events))))

    screens = [watched(tmp_path / "game.toml", edit) for _ in range(6)]
    assert any(screens)
    assert all("quit" in screen for screen in screens if screen)
