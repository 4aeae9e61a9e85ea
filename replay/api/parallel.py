"""Maps a function over a stream on several cores, keeping the order of the results."""

import gc
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

# Work starts in this process, so that a small run never pays for a pool.
SECONDS_ALONE = 1.0
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
_MOST_ON_WINDOWS = 61
_SECONDS_A_BATCH = 0.1
_LARGEST_BATCH = 200
_HEAVIEST_BATCH = 1_000_000
_BATCHES_A_WORKER = 3  # in hand at once, which bounds memory

_inherited: Callable[[Any], Any]  # set in each worker


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    function: Callable[[T], R],
    items: Iterable[T],
    jobs: int,
    weigh: Callable[[T], int] = lambda _: 0,
    are_long: bool = False,
) -> Generator[R, None, None]:
    """`function`, its items and its results must pickle.

    `weigh` gives an item's size in bytes, where items can be large. If any item may take a minute,
    they `are_long`: workers start at once, and go far ahead of the one that is awaited.
    """
    items = iter(items)
    if are_long and jobs > 1:
        yield from _in_workers(function, _batches(items, 1, weigh), jobs, _LARGEST_BATCH)
        return
    spent = 0.0
    for count, item in enumerate(items):
        if jobs > 1 and spent >= SECONDS_ALONE:
            size = int(_SECONDS_A_BATCH * count / spent) if spent else 1
            batches = _batches(chain([item], items), min(max(size, 1), _LARGEST_BATCH), weigh)
            yield from _in_workers(function, batches, jobs, _BATCHES_A_WORKER)
            return
        started = time.process_time()
        result = function(item)
        spent += time.process_time() - started
        yield result


def _batches(items: Iterator[T], size: int, weigh: Callable[[T], int]) -> Iterator[list[T]]:
    batch: list[T] = []
    weight = 0
    for item in items:
        batch.append(item)
        weight += weigh(item)
        if len(batch) == size or weight >= _HEAVIEST_BATCH:
            yield batch
            batch, weight = [], 0
    if batch:
        yield batch


def _in_workers(
    function: Callable[[T], R], batches: Iterator[list[T]], jobs: int, ahead: int
) -> Iterator[R]:
    import multiprocessing
    from concurrent.futures import Future, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    context = multiprocessing.get_context(START_METHOD)
    workers = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    pool = ProcessPoolExecutor(workers, context, _start, (function, gc.get_threshold()))
    pending: deque[Future[tuple[list[R], Exception | None]]] = deque()
    try:
        with _ctrl_c_put_off():  # these tasks start the workers
            pending.extend(pool.submit(_work, []) for _ in range(workers))
        for batch in batches:
            pending.append(pool.submit(_work, batch))
            if len(pending) >= jobs * ahead:
                yield from _unpacked(*pending.popleft().result())
        while pending:
            yield from _unpacked(*pending.popleft().result())
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A new worker must not see it before it can ignore it. Windows has no way to say so."""
    import signal

    mask = getattr(signal, "pthread_sigmask", None)
    blocked = mask and mask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if mask:
            mask(signal.SIG_SETMASK, blocked)


def _unpacked(results: list[R], error: Exception | None) -> Iterator[R]:
    yield from results
    if error:
        raise error


def _start(function: Callable[[Any], Any], thresholds: tuple[int, int, int]) -> None:
    import signal
    from threading import Thread

    global _inherited
    _inherited = function
    gc.set_threshold(*thresholds)
    gc.freeze()  # or the collector would touch, and so copy, all that the parent holds
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(batch: list[Any]) -> tuple[list[Any], Exception | None]:
    """What came before an error is still given, as it would be without workers."""
    results = []
    try:
        for item in batch:
            results.append(_inherited(item))
    except Exception as error:
        return results, error
    return results, None
