"""Keys as keyboards send them."""

import asyncio
from types import SimpleNamespace

import pytest
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.keys import Keys

from at_terminal import Terminal
from lifecli.ui.terminal.key_decoder import KeyDecoder
from lifecli.ui.terminal.key_input import LocalKeys

PAUSE = None
UNUSED = [
    *"\x00\x07\x0f\x11\x12\x13\x14\x16\x18\x19\x1c\x1d\x1e\x1f",
    *("\x1bOP", "\x1bO2Q", "\x1b[15~", "\x1b[24;5~", "\x1b[[A", "\x1b[11^", "\x1b[23$", "\x1b[2~", "\x1b[E"),
    *("\x1b[I", "\x1b[12;40R", "\x1b[<0;1;1m", "\x1b[?1;2c", "\x1b[32;5u", "\x1b[57376u", "\ufeff"),
]


def decoded(*pieces):
    decoder = KeyDecoder()
    presses = [press for piece in pieces for press in (decoder.feed(piece) if piece else decoder.flush())]
    return [press.data or press.key.value for press in presses if press.key != Keys.Ignore]


@pytest.mark.parametrize(
    ("pieces", "expected"),
    [
        (["a\x1b", "[", "Db"], ["a", "left", "b"]),
        (["\x1b1"], ["escape", "1"]),
        (["\x1b", "1"], ["escape", "1"]),
        (["\x1b", PAUSE, "Ol"], ["escape", "O", "l"]),
        (["\x1bO", PAUSE, "l"], ["escape", "O", "l"]),
        (["\x1b[", PAUSE, "1"], ["1"]),
        (["\x1bbe"], ["escape", "b", "e"]),
        (["a\x1bb\x1bf\x1b\x7f"], ["a", "c-left", "c-right", "c-w"]),
        (["\x1b\x1b[A\x1bOB\x1b[1;2D\x1b[5~"], ["escape", "up", "down", "left", "pageup"]),
        (["\x1bOq\x1bOp\x1bOy\x1bOn\x1b", "O", "M"], ["1", "0", "9", ".", "c-m"]),
        (["\x1b[57400u\x1b[57414u\x1b[13;2u\x1b[27;5;13~\x1b[99;5u"], ["1", "c-m", "c-m", "c-m", "c-c"]),
        (["a\r", "\nb\n"], ["a", "c-m", "b", "c-m"]),
        (["\ud83d", "\ude00\ud83d\udc4d"], ["😀", "👍"]),
        (["\ud83dx\udc80"], ["\ufffd", "x", "\ufffd"]),
        (["\x1b[200~a\r", "\nb\x04\x1b[2", PAUSE, "01~\r"], ["a b", "c-m"]),
        (["\x1b[200~never ends\x03"], ["c-c"]),
    ],
)
def test_what_is_sent_becomes_keys(pieces, expected):
    assert decoded(*pieces) == expected


@pytest.mark.parametrize("key", UNUSED)
def test_an_unused_key_does_nothing_however_it_is_cut(key):
    assert decoded("1", key, "2") == ["1", "2"]
    assert decoded("1", *key, "2") == ["1", "2"]


def test_escape_on_its_own_arrives():
    async def press_escape():
        pressed = asyncio.Queue()
        with create_pipe_input() as pipe:
            keys = LocalKeys(pipe)
            with keys.attach(
                SimpleNamespace(deliberate=False, press=lambda key: pressed.put_nowait(key.key))
            ):
                keys.drawn(None)
                pipe.send_text("\x1b")
                return await asyncio.wait_for(pressed.get(), 30)

    assert asyncio.run(press_escape()) == Keys.Escape


@pytest.mark.slow
def test_the_prompt_takes_typing_after_any_key(from_scenario):
    with Terminal(*from_scenario(), "--no-animation") as terminal:
        terminal.at("Ann › Enter").send(
            "".join(f"{key}{letter}" for key, letter in zip(UNUSED, "Cy: bet ", strict=False))
        )
        terminal.send("".join(UNUSED) + "2k on \x1bOs\x1bOM").see("$2,000 on 3")
