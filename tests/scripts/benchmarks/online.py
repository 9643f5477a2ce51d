"""How long an answer takes to reach eight guests and four watchers, and how many bytes a turn takes.

Run it with `python tests/scripts/benchmarks/online.py`. It exits 1 if a target is missed.
The host is a process of its own that saves after every answer. On loopback, eight SSH clients play and
four watch, each at the live table at 120x40. Without animation, a time runs from an Enter to the last byte
that it brings to any screen. With animation, it runs until every screen has begun to show the answer. In the
last game, one of the eight sends the dearest commands as fast as they are taken. On Linux it also gives the
processor time that the host spends in that span, which other work on the machine does not add to.
"""

import asyncio
import json
import os
import re
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
from collections import Counter
from pathlib import Path

import asyncssh
import pyte

LIFECLI = Path(sysconfig.get_path("scripts")) / "lifecli"
NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal")
WATCHERS = 4
SIZE = (120, 40)
TARGET = 0.1
MEDIAN_TARGET = 0.05
TARGET_BYTES = {False: 7_000, True: 25_000}
"""The median of a turn, without animation and with it."""
QUIET = 0.04
"""Once every screen has had bytes and none has had more for this long, the answer has arrived."""
UNCHANGED = 0.3
"""After this long, a screen that has had no bytes is one that the answer does not change."""
# Typed out, since a bare Enter this soon after the last would be taken for a held key.
ANSWERS = {
    "Enter: continue": "continue",
    "Enter: pass": "pass",
    "Enter: (spin|go on|let)": "spin",
    ".*from 1 to 10, with": "3 4",
    "": "1",
}


class Screen(asyncssh.SSHClientSession):
    def __init__(self):
        self.first = self.last = 0.0
        """When the first and the last bytes came, since `first` was cleared."""
        self.received = 0
        self.unread = b""
        self._screen = pyte.Screen(*SIZE)
        self._stream = pyte.ByteStream(self._screen)

    def connection_made(self, channel):
        self.channel = channel

    def data_received(self, data, datatype):
        self.last = time.perf_counter()
        self.first = self.first or self.last
        self.received += len(data)
        self.unread += data

    def row(self, y):
        self._stream.feed(self.unread)
        self.unread = b""
        return "".join(self._screen.buffer[y][x].data for x in range(SIZE[0]))

    @property
    def keys(self):
        return self.row(SIZE[1] - 1).partition("› ")[2].strip()

    @property
    def turn(self):
        """0 once the game is over."""
        return int((re.search(r"Turn (\d+)", self.row(0)) or (0, 0))[1])


def processor_seconds(host):
    try:
        return int(Path(f"/proc/{host.pid}/schedstat").read_text().split()[0]) / 1e9
    except OSError:
        return 0.0


async def send(typist, keys, screens, whole=True):
    """Returns the seconds until every screen has had the `whole` of the answer, or else its first bytes."""
    for screen in screens:
        screen.first = 0.0
    sent = time.perf_counter()
    typist.channel.write(keys.encode())
    async with asyncio.timeout(30):
        while True:
            await asyncio.sleep(0.005)
            last = max(screen.last for screen in screens)
            needed = QUIET * whole if all(screen.first for screen in screens) else UNCHANGED
            if typist.first and time.perf_counter() > last + needed:
                return (last if whole else max(screen.first for screen in screens)) - sent


async def pester(screen):
    screen.channel.write(b"away\r")
    while True:
        screen.unread = b""
        screen.channel.write(b"odds\rlog 999\rboard\rboard list\rhint\r")
        await asyncio.sleep(0.25)


async def join(folder):
    invites = json.loads((folder / "invites.json").read_text())
    trusted = ([asyncssh.read_private_key(folder / "host_key").convert_to_public()], [], [])
    alone = {"config": None, "client_keys": None, "agent_path": None, "known_hosts": trusted}
    for seat in [*invites["seats"], *[invites["watch"]] * WATCHERS]:
        connection = await asyncssh.connect(
            "127.0.0.1", invites["port"], username=seat["user"], password=seat["code"], **alone
        )
        yield (await connection.create_session(Screen, term_type="xterm", term_size=SIZE, encoding=None))[1]


async def play(host, folder, turns, animated, pestered):
    """Returns each answer's time and processor time, and each turn's bytes to each guest."""
    screens = [screen async for screen in join(folder)]
    pestering = asyncio.create_task(pester(screens.pop(len(NAMES) - 1))) if pestered else None
    players = screens[:-WATCHERS]
    await asyncio.sleep(1)
    times, work, sizes = [], [], Counter()
    while 0 < (turn := screens[0].turn) <= turns:
        before = [screen.received for screen in screens]
        if typist := next((each for each in players if not each.keys.startswith("Waiting")), None):
            answer = next(answer for keys, answer in ANSWERS.items() if re.match(keys, typist.keys))
            await send(typist, answer, [typist])
            worked = processor_seconds(host)
            times.append(await send(typist, "\r", screens, whole=not animated))
            assert "Sorry" not in typist.row(SIZE[1] - 3), f"{answer!r} does not answer {typist.keys!r}"
            work.append(processor_seconds(host) - worked)
        await asyncio.sleep(QUIET)
        while screens[0].turn and any(screen.keys in ("", "any key skips") for screen in screens):
            await asyncio.sleep(QUIET)
        sizes.update({(turn, seat): each.received - before[seat] for seat, each in enumerate(players)})
    if pestering:
        pestering.cancel()
    return sorted(times), sorted(work), sorted(sizes.values())


def percentile(values, share):
    return values[len(values) * share // 100]


def measure(what, turns, animated=False, pestered=False):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        options = ["--seed", "1", "--port", "0", "--patience", "0", "--invites", folder / "invites.json"]
        with subprocess.Popen(
            [LIFECLI, "host", *NAMES, *options, *["--no-animation"] * (not animated)],
            env={**os.environ, "LIFECLI_HOME": name, "LIFECLI_SCROLL": ""},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
        ) as host:
            try:
                while host.poll() is None and not (folder / "invites.json").exists():
                    time.sleep(0.05)
                times, work, sizes = asyncio.run(play(host, folder, turns, animated, pestered))
            finally:
                host.terminate()
    print(f"{what}: {len(times):,} answers, {sum(seconds > TARGET for seconds in times)} over {TARGET} s")
    for name, values, unit, scale in (
        ("to reach every screen", times, f"ms (median target {MEDIAN_TARGET * 1000:.0f})", 1000),
        ("the host's processor", work, "ms", 1000),
        (
            "a turn, to one guest",
            sizes,
            f"kB (median target {TARGET_BYTES[animated] // 1000})",
            1 / 1000,
        ),
    ):
        figures = [statistics.median(values), percentile(values, 90), percentile(values, 99), values[-1]]
        shown = (f"{figure * scale:.0f}" for figure in figures)
        print(
            "  {}: median {}, 90th percentile {}, 99th {}, most {} {}".format(name, *shown, unit), flush=True
        )
    quick = statistics.median(times) <= MEDIAN_TARGET and percentile(times, 99) <= TARGET
    return quick and statistics.median(sizes) <= TARGET_BYTES[animated]


if __name__ == "__main__":
    met = [
        measure("100 classic turns, without animation", 100),
        measure("20 turns, animated", 20, animated=True),
        measure("30 turns, beside a flood of commands", 30, pestered=True),
    ]
    sys.exit(0 if all(met) else 1)
