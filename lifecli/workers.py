"""Shares work out among processes, and gives its results back in order."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import TypeVar

from lifecli import signals
from lifecli.errors import LifeError, PlayerFailed

T = TypeVar("T")
R = TypeVar("R")

_BATCHES_AHEAD = 3
"""For each worker. Only so many results ever wait, however much work there is."""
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


def in_order(
    function: Callable[[T], R], items: Iterable[T], jobs: int, size: int, users_code: str = ""
) -> Generator[R, None, None]:
    """The function's result for each item, worked out `size` at a time. Closing it early stops the workers.

    `users_code` names any that the function runs. That may never return, so Ctrl-C does not wait for it.
    """
    if jobs == 1:
        yield from map(function, items)
        return
    left = iter(items)
    batches = iter(lambda: list(islice(left, size)), [])
    # These load slowly, and one scenario needs neither.
    import multiprocessing
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    jobs, others = min(jobs, MAX_JOBS), set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker)
    try:
        # The first batches start the workers.
        with _children_ignore_ctrl_c():
            first_ones = islice(batches, jobs * _BATCHES_AHEAD)
            waiting = deque(pool.submit(_each, function, batch) for batch in first_ones)
        for batch in batches:
            yield from waiting.popleft().result()
            waiting.append(pool.submit(_each, function, batch))
        while waiting:
            yield from waiting.popleft().result()
    except (KeyboardInterrupt, PlayerFailed):
        for worker in set(multiprocessing.active_children()) - others if users_code else ():
            worker.kill()
        raise
    except (BrokenExecutor, OSError) as error:
        advice = f"{users_code} may have ended it" if users_code else "try --jobs 1"
        raise LifeError(f"a worker process failed ({error}); {advice}") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _each(function: Callable[[T], R], batch: list[T]) -> list[R]:
    return list(map(function, batch))


def _start_worker() -> None:
    """A worker leaves Ctrl-C to its parent, and does not outlive it."""
    import multiprocessing

    for number in signals.INTERRUPTS:
        signal.signal(number, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None

    def exit_with_parent() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=exit_with_parent, daemon=True).start()
