"""Damaged, newer and foreign files get a clear message, and are left as they are."""

import copy
import random
import re
import tomllib
import zlib
from functools import cache

import pytest
import tomli_w

from lifecli.editions import NAMES
from lifecli.errors import FileError, LifeError
from lifecli.saves import exporting
from lifecli.saves.autosave import Autosave
from lifecli.saves.format import encode, load, read_heading
from lifecli.saves.sealing import seal, unseal
from saved_games import GAME, Evening, lifecli, midway

NONSENSE = [None, True, 0, 1, -1, 11, 2.5, 10**400, "", "x", "Ann", "\x1b[2J", "\ud800", [], [1], ["x"], {}]
NONSENSE += [{"x": 1}, "bankrupt", "millionaire", "retirement", "Pay", "bet", "repay 1", "acres", 2**40]
ENDING = 'players = [{ name = "Ann", at = "cruise-2" }, { name = "Bob", at = "furniture" }]'


@cache
def sample(kind="classic"):
    if kind == "finished":
        return encode(Evening.after(ENDING, [1, 7]).type("", "tycoon 7", "", "").session, GAME).decode()
    return encode(midway(kind, lines=12).session, GAME).decode()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.toml"


def refusal(path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(FileError) as caught:
        load(path)
    return caught.value.reason


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", NAMES)
def test_a_save_cut_short_anywhere_is_refused(path, edition):
    text = sample(edition)
    ends = [found.end() for found in re.finditer("\n", text)][:-1]
    for end in [0, *ends, *range(5, len(text) - 1, len(text) // 40)]:
        assert "damaged" in refusal(path, text[:end]), text[:end][-80:]


def test_a_changed_digit_in_a_seal_is_found_with_its_line(path):
    lines = sample().splitlines()
    for number, text in enumerate(lines):
        if text.startswith(("now", "sealed")):
            changed = text[:200] + ("1" if text[200] == "0" else "0") + text[201:]
            path.write_text("\n".join([*lines[:number], changed, *lines[number + 1 :]]))
            with pytest.raises(FileError, match=f":{number + 1}: damaged: this sealed part"):
                load(path)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format = 1", "format = 2\nsparkle = true", "save format 2 is newer than this lifecli reads (1)"),
        ("format = 1\n", "", '"format" is missing'),
        ("format = 1", "format = 1\nsparkle = true", 'unknown key "sparkle"'),
        (GAME, "../x", "should be the game's id"),
        ('edition = "modern"', 'edition = "classic"', '"edition" has been changed'),
        ("salary_cards = true", "salary_cards = false", '"options" has been changed'),
        ("finished = false", "finished = true", '"finished" has been changed'),
        ("\nturn = ", "\nturn = 9", '"turn" has been changed'),
        ('"Bob"', '"Rob"', '"seats" has been changed'),
        ('"random"', '"genius"', 'unknown level "genius"'),
        ("saved = ", "saved = 0001-01-01T00:00:00 # ", "should be a date and time"),
        ("sealed = ", "note = 1\nsealed = ", 'unknown key "note"'),
    ],
)
def test_a_heading_that_was_changed_is_never_misread(path, old, new, message):
    assert message in refusal(path, sample("modern").replace(old, new))


def test_turns_out_of_order_are_refused(path):
    top = tomllib.loads(sample())
    top["turns"][1:3] = top["turns"][2:0:-1]
    assert "missing or out of order" in refusal(path, tomli_w.dumps(top))


@pytest.mark.parametrize(
    "sealed", [b"[" * 100_000, b"\xff", b"{", b"9" * 5_000, b" " * 6_000_000], ids=range(5)
)
def test_a_seal_that_holds_no_data_is_refused(path, sealed):
    top = {**tomllib.loads(sample()), "now": zlib.compress(sealed).hex()}
    assert "damaged" in refusal(path, tomli_w.dumps(top))


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.upper().replace("TRUE", "true").replace("FALSE", "false").encode(),
        lambda text: text.replace("\n", "  \n\t").encode(),
        lambda text: re.sub(r"(?s)(\n\[\[seats.*?)(\n\[\[turns.*)", r"\2\1", text).encode(),
        lambda text: text.replace("salary_cards = true\n", "").encode(),
    ],
)
def test_a_save_that_an_editor_wrote_again_reads_the_same(path, retype):
    path.write_bytes(sample("modern").encode())
    expected, heading = Evening(Autosave(load(path).session)), read_heading(path)
    path.write_bytes(retype(sample("modern")))
    found = Evening(Autosave(load(path).session))
    assert (found.moment(), found.history()) == (expected.moment(), expected.history())
    assert read_heading(path).turn == heading.turn
    assert len(read_heading(path).seats) == 3


@pytest.mark.parametrize("command", ["resume", "replay", "export"])
@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "not a saved game, or damaged"),
        (b"\x80\x04\x95\x00\x00pickle", "not a text file"),
        (b"Dear diary,\n", "not a saved game, or damaged"),
        (ENDING.encode(), "lifecli play --from FILE"),
        (b'save = "later"\nformat = 7\n', "save format 7 is newer"),
        (None, "missing or out of order"),
    ],
)
def test_every_command_refuses_such_a_file_and_leaves_it_alone(path, command, data, message):
    data = sample().rpartition("[[turns]]")[0].encode() if data is None else data
    path.write_bytes(data)
    result = lifecli(command, path)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr
    assert path.read_bytes() == data
    assert list(path.parent.iterdir()) == [path]


def places(data):
    """Every container in sealed data, with each of its keys."""
    for key in data if isinstance(data, dict) else range(min(len(data), 2)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def spoiled(text, luck):
    top = tomllib.loads(text)
    holder, name = (top, "now") if luck.random() < 0.6 else (luck.choice(top["turns"][-2:]), "sealed")
    root = [unseal(holder[name])]
    container, key = luck.choice(list(places(root)))
    if container is not root and luck.random() < 0.15:
        del container[key]
    else:
        alike = [value for value in NONSENSE if type(value) is type(container[key])]
        container[key] = copy.deepcopy(luck.choice(alike if alike and luck.random() < 0.6 else NONSENSE))
    holder[name] = seal(root[0])
    return tomli_w.dumps(top)


def use_everything(path):
    session = load(path).session
    assert "\x1b" not in lifecli("replay", path).output
    evening = Evening(Autosave(session))
    evening.console.narration.recap(True)
    session.advance()
    for text in ["ledger", "hand", "log 9", "undo", "yes", "undo", "yes"]:
        evening.console.handle(text)
    for _ in zip(range(6), evening.at_random(0), strict=False):
        pass
    evening.news()
    load(evening.saved_in(path))
    try:
        exporting.scenario_text(evening.match, exporting.read_turns(None, evening.match)).encode()
    except LifeError as error:
        assert re.search("cannot set up|nothing to export", str(error))


def fuzz(path, kind, seeds):
    """Returns how many were refused."""
    refused = 0
    for seed in seeds:
        path.write_text(spoiled(sample(kind), random.Random(seed)), encoding="utf-8")
        try:
            load(path)
        except FileError:
            refused += 1
        else:
            use_everything(path)
    return refused


@pytest.mark.slow
@pytest.mark.parametrize("kind", [*NAMES, "finished"])
def test_well_sealed_nonsense_is_refused_at_load_or_else_plays(path, kind):
    assert 10 < fuzz(path, kind, range(24)) < 24


@pytest.mark.parametrize(
    ("kind", "spoil"),
    [
        ("classic", lambda turn: turn.update(players=3)),
        ("classic", lambda turn: turn["players"][0].update(cash="10000")),
        ("classic", lambda turn: turn["players"][0].update(notes=True)),
        ("classic", lambda turn: turn["players"][0].update(at="WEDDING")),
        ("classic", lambda turn: turn["players"][0].update(at="")),
        ("classic", lambda turn: turn["players"][turn["mover"]].update(at="millionaire")),
        ("classic", lambda turn: turn["players"][0].update(name="ann")),
        ("classic", lambda turn: turn.update(mover=3)),
        ("classic", lambda turn: turn["steps"].append({"spin": 11})),
        ("classic", lambda turn: turn["events"].append({"kind": "spin", "player": "Ann", "number": 11})),
        ("classic", lambda turn: turn["events"].append({"kind": "spin", "player": "Ann"})),
        ("classic", lambda turn: turn["players"][0].update(cash=10**400)),
        ("modern", lambda turn: turn["decks"]["life_tile"].append("pay")),
        ("modern", lambda turn: turn["players"][0].update(at="retirement")),
        ("finished", lambda turn: turn.update(events=[{"kind": "turn"}], turn=turn["turn"] - 1)),
    ],
)
def test_a_position_that_no_game_could_have_is_refused(path, kind, spoil):
    top = tomllib.loads(sample(kind))
    now = unseal(top["now"])
    spoil(now["turn"])
    assert re.match("damaged|this version", refusal(path, tomli_w.dumps({**top, "now": seal(now)})))


def test_a_turn_of_other_players_is_refused(path):
    top = tomllib.loads(sample())
    turn = unseal(top["turns"][1]["sealed"])
    top["turns"][1]["sealed"] = seal({**turn, "players": turn["players"][::-1]})
    assert "is not a game" in refusal(path, tomli_w.dumps(top))


def test_a_finished_game_without_its_count_is_refused(path):
    top = tomllib.loads(sample("finished"))
    top["turns"][-1]["sealed"] = seal({**unseal(top["turns"][-1]["sealed"]), "events": []})
    assert "is not a game" in refusal(path, tomli_w.dumps(top))
