"""How long an answer takes to reach all eight screens of a hosted game.

Run it with `python tests/scripts/benchmarks/online.py`. It exits 1 if the target is missed.
The host is a process of its own that saves after every answer. Eight SSH clients with terminals play on
loopback, without the wheel's animation. Each time runs from an Enter to the last byte that it brings to any
screen. In the second game, one of the eight sends the dearest commands as fast as they are taken.
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from pathlib import Path

import asyncssh
import pyte

LIFECLI = Path(sysconfig.get_path("scripts")) / "lifecli"
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
TARGET = 0.1
QUIET = 0.04
"""Once every screen has had bytes and none has had more for this long, the answer has arrived."""


class Screen(asyncssh.SSHClientSession):
    def __init__(self):
        self.heard = 0.0
        self.ended = False
        self.unread = b""
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.heard = time.perf_counter()
        self.unread += data

    def connection_lost(self, exc):
        self.ended = True

    def answer(self):
        """What to type at this screen's prompt; None while it waits for others."""
        self._stream.feed(self.unread)
        self.unread = b""
        row = self._screen.buffer[self._screen.cursor.y]
        keys = "".join(row[column].data for column in range(80)).partition(" › ")[2]
        return None if keys.startswith("Waiting") or not keys else b"" if keys.startswith("Enter") else b"1"


async def send(typist, keys, screens):
    """Returns the seconds until the last byte."""
    sent = time.perf_counter()
    typist.channel.write(keys)
    async with asyncio.timeout(30):
        while True:
            await asyncio.sleep(QUIET / 4)
            heard = [screen.heard for screen in screens]
            if min(heard) > sent and time.perf_counter() > max(heard) + QUIET:
                return max(heard) - sent


async def pester(screen):
    screen.channel.write(b"away\r")
    while not screen.ended:
        screen.unread = b""
        screen.channel.write(b"odds\rlog 999\rboard list\rhint\r")
        await asyncio.sleep(0.25)


async def play(folder, answers, pestered):
    invites = json.loads((folder / "invites.json").read_text())
    trusted = ([asyncssh.read_private_key(folder / "host_key").convert_to_public()], [], [])
    alone = {"config": None, "client_keys": None, "agent_path": None, "known_hosts": trusted}
    screens = []
    for seat in invites["seats"]:
        connection = await asyncssh.connect(
            "127.0.0.1", invites["port"], username=seat["user"], password=seat["code"], **alone
        )
        _, screen = await connection.create_session(Screen, term_type="xterm", encoding=None)
        screens.append(screen)
    pestering = asyncio.create_task(pester(screens.pop())) if pestered else None
    await asyncio.sleep(1)
    times = []
    while len(times) < answers and not screens[0].ended:
        asked = [(screen, keys) for screen in screens if (keys := screen.answer()) is not None]
        if not asked:
            await asyncio.sleep(QUIET)
            continue
        typist, keys = asked[0]
        if keys:
            await send(typist, keys, [typist])
        times.append(await send(typist, b"\r", screens))
    if pestering:
        pestering.cancel()
    return sorted(times)


def measure(what, answers, pestered):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = ["--seed", "1", "--port", "0", "--no-animation", "--invites", folder / "invites.json"]
        with subprocess.Popen(
            [LIFECLI, "host", *NAMES, *options],
            env={**os.environ, "LIFECLI_HOME": name},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        ) as host:
            try:
                while host.poll() is None and not (folder / "invites.json").exists():
                    time.sleep(0.05)
                times = asyncio.run(play(folder, answers, pestered))
            finally:
                host.terminate()
    high = times[len(times) * 99 // 100]
    late = sum(seconds > TARGET for seconds in times)
    print(
        f"{what}: {len(times):,} answers; median {statistics.median(times) * 1000:.0f} ms, "
        f"99th percentile {high * 1000:.0f} ms (target {TARGET * 1000:.0f}), "
        f"slowest {times[-1] * 1000:.0f} ms, {late} over the target"
    )
    return high <= TARGET


if __name__ == "__main__":
    met = [measure("A whole classic game", 10_000, False), measure("Beside a flood of commands", 300, True)]
    sys.exit(0 if all(met) else 1)
