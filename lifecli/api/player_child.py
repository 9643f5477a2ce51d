"""The far end of a `PlayerProcess`: it loads a user's player, and puts each question to it."""

import json
import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress

from lifecli.api.user_player import UserPlayer
from lifecli.errors import FileError

MARK = b"\0lifecli reply "
"""It begins each line that is a reply."""
_SECONDS_TO_END = 1


def serve() -> None:
    """Answer requests until they end. The pipes move to new descriptors, where no player closes them."""
    read, write = os.pipe()
    _start_watcher(os.dup(0), read, write)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # type: ignore[union-attr]
    with open(read, "rb") as requests, open(os.dup(1), "wb") as replies, suppress(EOFError):

        def send(reply: object) -> None:
            replies.write(b"\n" + MARK + json.dumps(reply).encode() + b"\n")
            replies.flush()

        player: UserPlayer = pickle.load(requests)
        send(None)
        pickle.load(requests)
        try:
            player.load()
        except FileError as error:
            send([error.reason, error.line])
            return
        send(None)
        while True:
            send(player.reply(*pickle.load(requests)))


def _start_watcher(source: int, read: int, write: int) -> None:
    """Pass the requests on, and end everything soon after they end, as they do even if lifecli is killed.

    Where it can be, the watcher is a process, because a player that is stuck in C lets no thread run.
    """

    def watch() -> None:  # pragma: no cover
        with suppress(OSError), open(write, "wb") as requests:
            while data := os.read(source, 1 << 16):
                requests.write(data)
                requests.flush()
        time.sleep(_SECONDS_TO_END)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)

    if sys.platform == "win32":  # pragma: no cover
        threading.Thread(target=watch, daemon=True).start()
    elif os.fork():
        os.close(write)
    else:  # pragma: no cover
        for descriptor in (1, 2, read):
            os.close(descriptor)
        watch()
