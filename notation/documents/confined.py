"""Runs a native library's work in a process of its own, with limits on memory and time.

A few kilobytes of PDF can unfold without end inside the library, where we could not stop it.
"""

import multiprocessing
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any, Generic, TypeVar

from notation.errors import SourceError
from notation.limits import MAX_PDF_PAGE_BYTES, MAX_PDF_PAGE_SECONDS

T = TypeVar("T")

START_METHOD = "fork" if sys.platform == "linux" else "spawn"


class Stopped(Exception):
    """The work went past a limit, or failed, before its next result."""


class Job(Generic[T]):
    """Starts at once, so that several can run together. `work` must pickle.

    Spawning is slow, so there only work that `is_shared` among cores gets its own process.
    """

    def __init__(self, work: Callable[[], Iterable[T]], is_shared: bool = False) -> None:
        self._work = work
        self._process: Any = None
        self._received: deque[bytes] = deque()
        if (is_shared or START_METHOD == "fork") and not multiprocessing.current_process().daemon:
            context: Any = multiprocessing.get_context(START_METHOD)
            self._pipe, sending = context.Pipe(duplex=False)
            self._process = context.Process(target=_run, args=(work, self._pipe, sending))
            self._process.daemon = True
            with sending:
                self._process.start()

    def results(self, others: Iterable["Job[T]"] = ()) -> Iterator[T]:
        """Those that were made. After them it raises the work's `SourceError`, or `Stopped`.

        What `others` send meanwhile is kept for them, so that they need not wait.
        """
        if not self._process:
            yield from self._work()
            return
        jobs = {job._pipe: job for job in (self, *others)}
        while self._received or not self._pipe.closed:
            while ready := wait([pipe for pipe in jobs if not pipe.closed], self._patience()):
                for pipe in ready:
                    jobs[pipe]._receive()
            if self._received:
                if isinstance(result := pickle.loads(self._received.popleft()), SourceError):
                    raise result
                yield result
        self._process.join()
        if self._process.exitcode:
            raise Stopped

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()

    def _patience(self) -> int | None:
        return 0 if self._received or self._pipe.closed else None

    def _receive(self) -> None:
        try:
            self._received.append(self._pipe.recv_bytes())
        except (EOFError, OSError):
            self._pipe.close()


def _run(work: Callable[[], Iterable[object]], receiving: Any, sending: Any) -> None:
    receiving.close()  # so that this process ends if its parent does
    status = 1
    try:
        _set_limits()
        try:
            for result in work():
                sending.send(result)
                _allow_time()
        except SourceError as error:
            sending.send(error)
        status = 0
    finally:
        os._exit(status)


def _allow_time() -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, MAX_PDF_PAGE_SECONDS)


def _set_limits() -> None:
    import gc

    gc.freeze()  # what the parent holds is not ours to collect
    if "faulthandler" in sys.modules:
        sys.modules["faulthandler"].disable()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the library's last words are not for the user
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        _allow_time()
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(OSError, ValueError):  # only Linux tells, and a lower limit may be in force
            in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
            resource.setrlimit(resource.RLIMIT_AS, (in_use + MAX_PDF_PAGE_BYTES,) * 2)
