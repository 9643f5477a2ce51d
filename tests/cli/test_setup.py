"""Bare `lifecli`: set-up, resuming, and the table that it remembers."""

import json
import signal
from pathlib import Path

import pytest

from at_terminal import Terminal
from lifecli.saves import folder
from lifecli.saves.format import load
from lifecli.saves.last_table import TableSetup, read_last_table, write_last_table
from lifecli.session.seats import read_seats

DOWN, UP, ESCAPE = "\x1b[B", "\x1b[A", "\x1b"
FAMILY = {"edition": "modern", "players": ["Ann", "Bob", "cpu:Cy:expert"], "variant": "short", "pace": "flow"}
MINE = 'format = 1\ntitle = "Our box"\nedition = "classic"\n[options]\ntoll = 1_000\n'
PLAYER = "open('imported', 'w').close()\ndef careful(seat, question): return seat.suggest('steady')\n"


@pytest.fixture
def remembered(home, write):
    return lambda **changes: write(home / "last-table.json", json.dumps({**FAMILY, **changes}))


def latest():
    return load(folder.saved_games()[0].path).session


def leave(terminal):
    terminal.see("Turn 1").send("\x03")
    assert terminal.end() == 0


def test_a_new_table_is_set_up_with_names_and_arrow_keys():
    with Terminal() as terminal:
        terminal.at("Edition").send("antique\r").see("unknown edition").send(DOWN).send("\r")
        terminal.see("Is everybody here?").send("\r").at("Player 1")
        terminal.send("Ann\r").at("Player 2").send("\r").see("it takes 2 players").send("ann\r").see(
            "already a player"
        )
        terminal.send("Bbo\r2\r").see("● Cy").send("9\r").see("one player's name at a time")
        terminal.send(DOWN).send("\r").see("Remove whom?").send(UP).send("\r").at("Player 3")
        terminal.see("● Cy  expert computer").send("\r").see("Which board?").send("2\r").at("Pace")
        terminal.send(ESCAPE).see("►2 The short road").send("\r").at("Pace").send(DOWN).send("\r")
        leave(terminal)
    session = latest()
    assert sorted(seat.text for seat in session.seats.values()) == ["Ann", "cpu:Cy:expert"]
    edition = session.match.edition
    assert (edition.name, edition.variant.title, session.pace.chosen) == ("modern", "The short road", "flow")
    assert read_last_table() == TableSetup(
        "modern", read_seats(["Ann", "cpu:Cy:expert"]), "short", pace="flow"
    )


@pytest.mark.slow
def test_a_head_start_is_a_fix_before_the_first_turn_and_is_remembered():
    with Terminal() as terminal:
        terminal.at("Edition").send("1\r1\r").at("Player 1").send("Ann\rBob\r").at("Player 3")
        terminal.send("6\r").see("Who gets a head start?").send("2\r").at("Sum").send("lots\r").see(
            "not an amount"
        )
        terminal.send("30k\r").see("$30,000 head start").send("\r").see("Which board?").send("\r").at("Pace")
        leave(terminal.send("\r"))
    match = latest().match
    assert list(map(str, match.past[0].fixes)) == ["Bob cash +30000"]
    assert [player.cash for player in match.past[0].before.players] == [10_000, 10_000]
    assert [seat.head_start for seat in read_last_table().seats] == [0, 30_000]


def test_the_same_family_starts_again_with_one_key_and_then_resumes_with_one(remembered):
    remembered(house_rules=["salary_cards=false"], players=["Ann", "Bob"])
    with Terminal() as terminal:
        terminal.see("►1 Play again").see("Ann and Bob, modern, short").send("\r")
        leave(terminal)
    session = latest()
    assert (session.pace.chosen, session.match.edition.options["salary_cards"]) == ("flow", False)
    with Terminal() as terminal:
        terminal.see("►1 Resume").see(", today").see("2 Play again").send("\r")
        terminal.see("Turn 1").send("pace book\r").see("every turn ends")
        leave(terminal)
    assert len(folder.saved_games()) == 1
    assert read_last_table().pace == "book"


@pytest.mark.slow
def test_a_resumed_table_becomes_the_last_one_with_its_variant_and_house_rules(cli, remembered):
    cli("play", "Di", "Ed", "--variant", "short", "--option", "toll=5k", "--real-wheel")
    remembered()
    with Terminal("resume") as terminal:
        leave(terminal)
    seats = read_seats(["Di", "Ed"])
    assert read_last_table() == TableSetup("classic", seats, "short", ("toll=5000",), real_wheel=True)


@pytest.mark.slow
def test_play_asks_for_what_its_options_leave_open_and_takes_everyday_words():
    with Terminal("play", "--seed", "1") as terminal:
        terminal.at("Edition").send("1\rCleo\rDad\rcomputer\r").see("● Ada").send("done\r1\r").at("Pace")
        terminal.send("3\r").see("Spin the wheel for")


def test_an_option_of_play_without_play_is_explained(cli):
    assert "Did you mean: lifecli play --real-wheel\n" in cli("--real-wheel").output
    assert "lifecli play" not in cli("--seed", "1", "simulate").output + cli("--wheel").output


@pytest.mark.slow
def test_a_doubled_enter_answers_one_question_of_set_up():
    with Terminal() as terminal:
        terminal.at("Edition").send("1\r1\rAnn\rBob\r").at("Player 3").send("4\r\r\r").at("Board")
        terminal.send("x").at("Board › x")


@pytest.mark.slow
def test_a_game_that_was_finished_since_puts_an_abandoned_one_second(cli, remembered):
    cli("play", "Ann", "Bob")
    cli("play", "cpu", "cpu")
    remembered()
    with Terminal() as terminal:
        terminal.see("►1 Play again").see("2 Resume")


@pytest.mark.slow
def test_the_last_variant_file_is_offered_from_any_folder_and_its_loss_is_explained(write, monkeypatch):
    mine = write("mine.variant.toml", MINE).absolute()
    with Terminal("play", "Ann", "Bob", "--variant", "mine.variant.toml") as terminal:
        leave(terminal)
    monkeypatch.chdir(write("elsewhere/x", "").parent)
    with Terminal() as terminal:
        terminal.at("Choice").send("3\r").at("Edition").send("1\r1\r").see("►4 The same as last time")
        terminal.send("\r").at("Player 3").send("\r")
        terminal.see("►3 Our box").send(ESCAPE).at("Player 3").send(ESCAPE).at("Answer").send(ESCAPE).at(
            "Edition"
        )
        terminal.send(ESCAPE).at("Choice")
        mine.unlink()
        terminal.send("2\r").see("no such file").at("Choice")


@pytest.mark.slow
def test_a_users_own_player_is_never_imported_again(write):
    write("mine.py", PLAYER)
    with Terminal("play", "Ann", "cpu:Cy:mine.py:careful") as terminal:
        leave(terminal)
    Path("imported").unlink()
    with Terminal() as terminal:
        terminal.at("Choice").send("\r").see("Sorry: Cy was played by").send("2\r")
        leave(terminal)
    assert latest().seats["Cy"].title == "steady computer"
    assert not Path("imported").exists()


@pytest.mark.parametrize(
    "changes",
    [
        {"players": ["Ann", "cpu:Cy:mine.py:careful"]},
        {"players": ["Ann"]},
        {"players": ["Ann", "\x1b[2J"]},
        {"players": "Ann"},
        {"edition": "antique"},
        {"pace": 3},
        {"variant": None},
    ],
)
def test_a_memory_that_makes_no_sense_is_no_memory(remembered, write, changes):
    write("mine.py", PLAYER)
    assert remembered() and read_last_table()
    remembered(**changes)
    assert read_last_table() is None
    assert not Path("imported").exists()


@pytest.mark.parametrize("content", [b"", b"{", b"[]", b"\xff\xfe\x00", b"[" * 90_000, b"9" * 9_000], ids=len)
def test_a_damaged_memory_is_no_memory_and_is_replaced(home, write, content):
    write(home / "last-table.json", content)
    assert read_last_table() is None
    write_last_table(setup := TableSetup("classic", read_seats(["Zoë", "cpu"])))
    assert read_last_table() == setup


@pytest.mark.slow
def test_a_memory_that_cannot_be_written_costs_nothing(home):
    (home / "last-table.json").mkdir(parents=True)
    with Terminal("play", "Ann", "Bob") as terminal:
        leave(terminal)
        assert "Sorry" not in terminal.everything
    assert (read_last_table(), len(folder.saved_games())) == (None, 1)


def test_piped_answers_meet_the_same_questions_whatever_is_remembered(cli, remembered):
    memory = remembered()
    before = memory.read_bytes()
    cli("play", "Di", "Ed")
    for edition in ("2", "Modern"):
        output = cli(input=f"{edition}\nZoe\n\nBbo\nundo\ncpu\n\n").output
        assert "modern edition, with Zoe and Cy (steady computer)" in output
    assert "classic edition, with Zoe and Max" in cli(input="\nZoe\nMax\n\n").output
    assert memory.read_bytes() == before


@pytest.mark.slow
def test_plain_mode_asks_the_same_in_lines(remembered):
    remembered()
    with Terminal(TERM="dumb") as terminal:
        terminal.see("1  Play again (Ann, Bob").at("Choice (Enter: again)").send("2\r")
        terminal.at("Edition (Enter: modern)").send("\r\rZoe\rcpu\r\r").at("Board (Enter: short)").send("1\r")
        terminal.at("Pace (Enter: flow)").send("\r").at("Zoe (")
        assert "modern edition, with Zoe and Cy" in terminal.everything
        assert b"\x1b" not in terminal.raw


@pytest.mark.slow
@pytest.mark.parametrize("how", ["\x03", "\x04", "quit\r", signal.SIGTERM])
def test_leaving_set_up_restores_the_terminal_and_starts_nothing(home, how):
    with Terminal(size=(30, 8), PYTHONIOENCODING="ascii") as terminal:
        terminal.at("Edition")
        terminal.send(how) if isinstance(how, str) else terminal.process.kill(how)
        assert terminal.end() == 0
        assert terminal.raw.isascii() and terminal.raw.endswith(b"\x1b[?1049l")
    assert not home.exists()


@pytest.mark.slow
def test_the_gentler_game_is_offered_and_remembered():
    with Terminal() as terminal:
        terminal.at("Edition").send("1\r1\rAnn\rBob\r").at("Player 3").send("\r").see("nobody goes bankrupt")
        terminal.send("4\r").at("Pace").send(ESCAPE).see("►4 The short road, gentler").send("\r")
        terminal.at("Pace").send("\r")
        leave(terminal)
    edition = latest().match.edition
    assert (edition.variant.title, edition.rules.revenge) == ("The short road", False)
    assert read_last_table().house_rules == edition.gentle
    with Terminal() as terminal:
        terminal.see("Ann and Bob, classic, short, gentler").send("again\r")
        leave(terminal)
    assert [load(game.path).session.match.edition.rules.tycoon for game in folder.saved_games()] == [
        False
    ] * 2
