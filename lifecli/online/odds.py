"""`odds` takes about a second, so online another process works it out, once for each position."""

import asyncio
import os
import pickle
import sys
from collections.abc import Hashable
from contextlib import suppress
from subprocess import DEVNULL, PIPE

from lifecli.engine.game import TurnRecord
from lifecli.session.match import Match
from lifecli.session.session import Session
from lifecli.ui.console import queries
from lifecli.ui.console.context import Reply
from lifecli.ui.text.styled import line

_WORKER = (sys.executable, "-P", "-m", "lifecli.online.odds")


class OddsWorker:
    """Works out the odds in a child process, and keeps the last reply for whoever asks next."""

    def __init__(self) -> None:
        self._one_at_a_time = asyncio.Lock()
        self._position: Hashable = None
        self._reply = Reply()

    async def reply(self, session: Session, plain: bool) -> Reply:
        async with self._one_at_a_time:
            match, state = session.match, session.match.state
            position = (session.rewinds, session.fixes, state.turn, state.spins, state.answers, plain)
            if position != self._position:
                try:
                    begun = match.game.pending is not None
                    question = (match.now, begun, bool(match.past), plain)
                    answer = await _ask_worker(pickle.dumps(question))
                    self._position, self._reply = position, pickle.loads(answer)
                except (OSError, EOFError):
                    return Reply([line("The host could not work out the odds.")])
            return self._reply


async def _ask_worker(question: bytes) -> bytes:
    """Run the child process. A thread would take half of the interpreter's time from the game."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    worker = await asyncio.create_subprocess_exec(
        *_WORKER, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, env=environment
    )
    try:
        return (await worker.communicate(question))[0]
    except asyncio.CancelledError:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
        raise


def work_out(question: bytes) -> bytes:
    """The child's work: a pickled position in, a pickled reply out."""
    turn, begun, opened, plain = pickle.loads(question)
    match = Match(0, [TurnRecord(turn.before)] if opened else [], turn.before)
    if begun:
        match.return_to(turn, len(turn.taken))
    return pickle.dumps(Reply(queries.odds_lines(match, plain)))


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    sys.stdout.buffer.write(work_out(sys.stdin.buffer.read()))
