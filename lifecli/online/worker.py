"""`odds` and `review` take seconds, so a host has another process work them out."""

import asyncio
import os
import pickle
import sys
from collections.abc import Hashable
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import Any

from lifecli.errors import Refused

_CHILD = (sys.executable, "-P", "-m", "lifecli.online.worker")


class Worker:
    """Does one job at a time in a child process, and keeps the last result for whoever asks next."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._key: Hashable = None
        self._result: Any = None

    async def result(self, key: Hashable, pickled: bytes) -> Any:
        """What a `pickled` function returns. Raises Refused if it does, or if the child fails."""
        async with self._one_at_a_time:
            if key != self._key:
                try:
                    self._key, self._result = key, pickle.loads(await _ask_child(pickled))
                except (OSError, EOFError, pickle.UnpicklingError):
                    raise Refused("the host could not work that out") from None
            if isinstance(self._result, Refused):
                raise self._result
            return self._result


async def _ask_child(pickled: bytes) -> bytes:
    """Run the child process. A thread would take half of the interpreter's time from the game."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    child = await asyncio.create_subprocess_exec(
        *_CHILD, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment
    )
    try:
        return (await child.communicate(pickled))[0]
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            child.kill()
        await child.wait()
        raise


def work_out(pickled: bytes) -> bytes:
    """The child's work: a pickled function in, and its pickled result or refusal out."""
    try:
        return pickle.dumps(pickle.loads(pickled)())
    except Refused as refusal:
        return pickle.dumps(refusal)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    sys.stdout.buffer.write(work_out(sys.stdin.buffer.read()))
