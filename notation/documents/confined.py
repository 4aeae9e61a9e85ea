"""Runs a native library's work in a process of its own, with limits on memory and time.

A few kilobytes of PDF can unfold without end inside the library, where we could not stop it.
"""

import os
import pickle
import signal
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Generic, NoReturn, TypeVar

from notation.errors import SourceError
from notation.limits import MAX_PDF_PAGE_BYTES, MAX_PDF_PAGE_SECONDS

T = TypeVar("T")


class Stopped(Exception):
    """The work went past a limit, or failed, before its next result."""


class Job(Generic[T]):
    """Starts at once, so that several can run together. Without `fork`, it runs when asked."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        self._process = 0
        self._output = tempfile.TemporaryFile()  # noqa: SIM115 (`close` closes it)
        if hasattr(os, "fork"):
            self._process = os.fork()
            if not self._process:
                self._run()

    def results(self) -> Iterator[T]:
        """Those that were made. After them it raises the work's `SourceError`, or `Stopped`."""
        if not self._process:
            yield from self._work()
            return
        _, status = os.waitpid(self._process, 0)
        self._process = 0
        with self._output as output, suppress(EOFError, pickle.UnpicklingError):
            output.seek(0)
            while not isinstance(result := pickle.load(output), SourceError):
                yield result
            raise result
        if status:
            raise Stopped

    def close(self) -> None:
        if self._process:
            with suppress(OSError):
                os.kill(self._process, signal.SIGKILL)
                os.waitpid(self._process, 0)
            self._process = 0
        self._output.close()

    def _run(self) -> NoReturn:
        status = 1
        try:
            _set_limits()
            try:
                for result in self._work():
                    self._send(result)
            except SourceError as error:
                self._send(error)
            status = 0
        finally:
            os._exit(status)

    def _send(self, result: object) -> None:
        pickle.dump(result, self._output)
        self._output.flush()
        signal.setitimer(signal.ITIMER_PROF, MAX_PDF_PAGE_SECONDS)


def _set_limits() -> None:
    import gc
    import resource

    gc.freeze()  # what the parent holds is not ours to collect
    if "faulthandler" in sys.modules:
        sys.modules["faulthandler"].disable()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the library's last words are not for the user
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, MAX_PDF_PAGE_SECONDS)
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(OSError, ValueError):  # only Linux tells, and a lower limit may be in force
        in_use = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + MAX_PDF_PAGE_BYTES,) * 2)
