"""The live table on terminals of every sort."""

import os
import re
import signal
import sys
from pathlib import Path

import pytest

import lifecli
from at_live import DOWN, ESCAPE, PAGE_UP, RIGHT, Live
from at_table import LOTTERY, seed_for, two_players
from at_terminal import Terminal
from lifecli.ui.table.count import play_count
from lifecli.ui.terminal.output import Output
from lifecli.ui.text.styled import width_of

WIDE_NAMES = ["李明", "Zoë ❤️", "👍🏽 Bo", "<b>&amp;", "Wolfeschlegelsteinhausenbergerdorff III", "山田" * 20]
WHEEL_OFF, WHEEL_ON = b"\x1b[?1007l", b"\x1b[?1007h"
SIZES = [(20, 5), (40, 12), (79, 23), (80, 24), (100, 34), (119, 60), (120, 36), (200, 50), (320, 90)]


def assert_fills_every_window(game):
    for width, height in SIZES:
        rows = game.live.frame(width, height).rows
        assert [width_of(row) for row in rows] == [width] * height


@pytest.mark.mostly_slow
@pytest.mark.parametrize("edition", ["classic", "modern"])
def test_wide_names_never_push_a_row_out_of_line(edition):
    with Live.new(*WIDE_NAMES, edition=edition, animate=False, tips=True) as game:
        for turn in (0, 1, 8):
            game.play_until(lambda turn=turn: game.console.view().turn > turn)
            assert_fills_every_window(game)
        for keys in ("\x1b[H", DOWN, PAGE_UP, "李" * 70):
            assert_fills_every_window(game.press(keys))


def test_the_count_fills_every_window():
    with Live.new(*(f"cpu:{name}:random" for name in WIDE_NAMES), edition="modern") as game:
        game.session.pace.fast = True
        game.play_until(lambda: game.console.over)
        frames = play_count(game.display, game.session.ending)
        for step, _ in enumerate(frames):
            if step % 100 == 1:
                assert_fills_every_window(game)
        assert_fills_every_window(game)


@pytest.mark.slow
def test_a_resize_in_mid_animation_leaves_the_screen_that_a_fresh_window_shows():
    with Live.at(LOTTERY, 1, size=(120, 40)) as fresh:
        expected = fresh.type("").text
    with Live.at(LOTTERY, 1) as game:
        game.press("\r")
        for size in [(200, 50), (30, 8), (90, 30), (120, 40)]:
            game.wait(0.2).resize(*size)
            assert game.moving
        game.watch()
        assert game.text == expected


def test_without_color_cars_and_spaces_can_still_be_told_apart():
    with Live.at(LOTTERY, 1, color=False, size=(120, 40)) as game:
        game.type("")
        assert not re.search(r"\x1b\[[\d;]*[34]8;5", game.raw())
        road = "\n".join(row[:84] for row in game.rows[1:25])
        assert all(mark in road for mark in ["Ann", "Bob", "Cy", "$", "♥", "+", "-", "!"])


@pytest.mark.mostly_slow
@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_poor_encoding_gets_stand_ins_and_no_question_marks(encoding):
    with Live.at(LOTTERY, 1, encoding=encoding, size=(120, 40)) as game:
        game.press(RIGHT).type("", "")
        game.raw().encode(encoding)
        assert "??" not in game.raw()


def test_every_painted_background_brings_its_own_ink():
    """So the table reads the same on a light terminal and on a dark one."""
    with Live.at(LOTTERY, 1, size=(120, 40)) as game:
        for _ in range(2):
            cells = [cell for row in game.screen.buffer.values() for cell in row.values()]
            painted = [cell for cell in cells if cell.bg != "default" and cell.data.strip()]
            assert len(painted) > 200
            assert [cell for cell in painted if cell.fg == "default"] == []
            game.type("")


def test_the_board_can_be_inspected_under_a_menu_without_shift():
    with Live.new("Ann", "Bob", animate=False) as game:
        menu = game.text
        assert "Home spaces" in menu and "Which road?" in menu
        assert "1 space ahead of" in game.press("\x1b[H").press(RIGHT).text
        assert game.press(ESCAPE).text == menu


# On a real pseudo-terminal


@pytest.fixture
def arguments(write):
    return ["play", "--from", str(write("setup.toml", LOTTERY)), "--seed", str(seed_for(1)), "--no-tips"]


@pytest.mark.no_cover
def test_a_real_terminal_resizes_hides_a_hand_and_is_restored(arguments):
    with Terminal(*arguments) as terminal:
        terminal.see("Enter: spin").resize(120, 40)
        terminal.see("Toll bridge").send("Bob: hand\r").see("look away").send(" ").see("Exemption")
        terminal.process.kill(signal.SIGTERM)
        assert terminal.end() == 0
        assert "exemption" not in terminal.everything.lower()
        assert "Standings in turn 1" in terminal.text
        assert "The game is saved" in terminal.text
        assert terminal.raw.count(b"\x1b[?1049h") == terminal.raw.count(b"\x1b[?1049l")


def test_ctrl_z_gives_the_shell_its_terminal_and_fg_brings_the_table_back(arguments):
    with Terminal(command=("bash", "--norc"), PS1="shell> ") as terminal:
        terminal.at("shell>").send(f"{sys.executable} -m lifecli {' '.join(arguments)}\r").see("Enter: spin")
        for by_key in (True, False):
            if by_key:
                terminal.send("\x1a")
            else:
                os.killpg(os.tcgetpgrp(terminal.process.child_fd), signal.SIGTSTP)
            terminal.see("Stopped").at("shell>")
            assert "Millionaire" not in terminal.text
            terminal.send("fg\r").see("Millionaire").see("Enter: spin")
        terminal.send("quit\r").see("The game is saved")


@pytest.mark.parametrize("screen", ["table", "scrolling", "set-up"])
def test_ctrl_z_gives_back_every_setting_of_the_terminal(arguments, screen):
    """dash, unlike bash, leaves the terminal as a stopped job left it."""
    termios = pytest.importorskip("termios")
    words = {"table": arguments, "scrolling": [*arguments, "--scroll"], "set-up": ["play"]}[screen]
    with Terminal(command=("sh", "-i"), PS1="shell> ") as terminal:
        before = termios.tcgetattr(terminal.at("shell>").process.child_fd)
        terminal.send(f"{sys.executable} -m lifecli {' '.join(words)}\r").see("›").send("\x1a").at("shell>")
        assert termios.tcgetattr(terminal.process.child_fd) == before
        assert terminal.raw.count(WHEEL_OFF) == terminal.raw.count(WHEEL_ON)
        terminal.send("fg\r").until(lambda: termios.tcgetattr(terminal.process.child_fd) != before)


@pytest.mark.slow
def test_the_mouse_wheel_is_no_arrow_key_on_any_full_screen(arguments):
    with Terminal(*arguments) as terminal:
        terminal.see("Enter: spin").send("Bob: hand\r").see("look away").send("\x03").end()
        assert re.findall(rb"\x1b\[\?1007.", terminal.raw) == [WHEEL_OFF, WHEEL_ON]


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1, 24), (1, 1), (2, 2)])
def test_the_narrowest_window_loses_no_game(arguments, size):
    with Terminal(*arguments) as terminal:
        terminal.see("Enter: spin").resize(*size)
        terminal.send("rules\r\x1b[6~\rboard\r\rstat\t\r\rBob: hand\r")
        terminal.until(
            lambda: b"alone" in terminal.raw or b"look away" in terminal.raw or b"Space: show" in terminal.raw
        )
        terminal.resize(80, 24)
        assert terminal.see("look away").send("\x03").end() == 0


@pytest.mark.mostly_slow
@pytest.mark.no_cover
@pytest.mark.parametrize(
    ("flags", "environment"), [(["--ascii"], {}), ([], {"LIFECLI_ASCII": "1"}), ([], {"TERM": "linux"})]
)
def test_ascii_is_for_the_drawing_and_not_for_names(flags, environment):
    with Terminal("play", "Zoë", "Bob", *flags, size=(120, 40), **environment) as terminal:
        terminal.see("Which road?").send("quit\r").end()
        assert set(re.findall(r"[^\0-~]", terminal.raw.decode())) == {"ë"}


@pytest.mark.slow
def test_without_an_alternate_screen_what_the_window_showed_is_kept(arguments):
    command = ("sh", "-c", f"echo earlier output; {sys.executable} -m lifecli {' '.join(arguments)}")
    with Terminal(command=command, TERM="screen") as terminal:
        terminal.see("Enter: spin").send("quit\r").end()
        assert "earlier output" in terminal.everything


@pytest.mark.slow
def test_scroll_keeps_to_the_main_screen(arguments):
    with Terminal(*arguments, "--scroll") as terminal:
        terminal.at("Ann › Enter").send("quit\r")
        assert terminal.end() == 0
        assert b"\x1b[?1049h" not in terminal.raw


@pytest.mark.no_cover
def test_a_rematch_starts_from_the_standings(arguments, write):
    write("setup.toml", two_players('at = "cruise-2", cards = []'))
    arguments[arguments.index("--seed") + 1] = str(seed_for(1, 3))
    with Terminal(*arguments, "--fast") as terminal:
        terminal.see("Enter: spin").send("\r").see("Try for Tycoon").send("tycoon 3\r").see("for everything")
        terminal.send("\r").see("Play again").send("rematch\r").see("Which road?")
        assert b"A rematch?" not in terminal.raw


def test_text_after_an_emoji_is_put_in_its_place_whatever_width_the_terminal_gave_the_emoji():
    with Live.new("Ann", "Bob") as game:
        before = len(game.writes)
        game.press("a👍🏽b❤️c")
        sent = re.search(
            r"(\d+)Ha👍🏽\x1b\[24;(\d+)Hb❤️\x1b\[24;(\d+)Hc.*;(\d+)H\x1b\[\?25h", game.raw(before)
        )
        assert [int(column) - int(sent[1]) for column in sent.groups()] == [0, 3, 6, 7]


@pytest.mark.no_cover
def test_every_sign_that_the_screens_draw_has_a_stand_in():
    output = Output(print, lambda: (80, 24), ascii=True)
    sources = (Path(lifecli.__file__).parent / "ui").rglob("*.py")
    assert re.findall(r"[^\0-~]", output.fit("".join(path.read_text("utf-8") for path in sources))) == []


@pytest.mark.parametrize(("term", "italic"), [("xterm", True), ("screen-256color", False), ("linux", False)])
def test_italics_go_only_where_they_show_as_italics(term, italic):
    assert (
        "\x1b[3m" in Output(print, lambda: (80, 24), True, term=term).painted([("flavor", "Ouch!")])
    ) == italic
