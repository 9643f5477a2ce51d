"""Shares games out among processes, and gives their results back in order."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import contextmanager

from lifecli import signals
from lifecli.errors import LifeError, PlayerFailed
from lifecli.simulate.games import GameResult, play_game, play_games
from lifecli.simulate.plan import Plan
from lifecli.words import listed

BATCH = 20
_BATCHES_AHEAD = 3
"""For each worker. Only so many results ever wait, however many games there are."""
MAX_JOBS = 61 if sys.platform == "win32" else 1024


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return usable or 1


@contextmanager
def _children_ignore_ctrl_c() -> Iterator[None]:
    """A process that starts in this block does not hear Ctrl-C, even while its Python is starting.

    Children inherit a blocked signal, and the parent gets it after the block. On Windows they inherit a flag.
    """
    if sys.platform == "win32":  # pragma: no cover
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        with signals.blocked(signals.INTERRUPTS):
            yield


def results(plan: Plan, games: int, jobs: int) -> Generator[GameResult, None, None]:
    """The results of games 1 to `games`. Closing it early stops the workers."""
    # Ctrl-C waits for the batches under way. An expert, or a user's player, adds about four games' time.
    slow = sum(level == "expert" or level in plan.user_players for level in (*plan.levels, plan.against))
    size = max(1, BATCH // (1 + 4 * slow))
    firsts = range(1, games + 1, size)
    jobs = min(jobs, len(firsts), MAX_JOBS)
    if jobs == 1:
        yield from (play_game(plan, number) for number in range(1, games + 1))
        return
    if plan.user_players:
        from lifecli.api.neighbours import import_from

        # A worker starts with our import path, which must hold no player's folder.
        import_from(None)
    batches = (range(first, min(first + size, games + 1)) for first in firsts)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        # The first batches start the workers.
        with _children_ignore_ctrl_c():
            first_ones = zip(range(jobs * _BATCHES_AHEAD), batches, strict=False)
            waiting: deque[Future[list[GameResult]]] = deque(
                pool.submit(play_games, plan, batch) for _, batch in first_ones
            )
        for batch in batches:
            yield from waiting.popleft().result()
            waiting.append(pool.submit(play_games, plan, batch))
        while waiting:
            yield from waiting.popleft().result()
    except (KeyboardInterrupt, PlayerFailed):
        # A user's player may never finish the games that are under way.
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()
        raise
    except (BrokenExecutor, OSError) as error:
        advice = (
            f"{listed(plan.user_players, 'or')} may have ended it" if plan.user_players else "try --jobs 1"
        )
        raise LifeError(f"a worker process failed ({error}); {advice}") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    for number in signals.INTERRUPTS:
        signal.signal(number, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
