"""A progress bar for long runs, shown only on a terminal."""

import sys
import time

_SECONDS_BEFORE = 1.0
_SECONDS_BETWEEN = 0.1
_WIDTH = 30


class Progress:
    """One line of standard error, which must be cleared before anything else is printed."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _SECONDS_BEFORE if sys.stderr.isatty() else float("inf")
        self._shown = 0

    def show(self, stage: str, done: int, total: int) -> None:
        if (now := time.monotonic()) < self._due:
            return
        self._due = now + _SECONDS_BETWEEN
        if done <= total > 0:
            line = f"{stage} [{'#' * (_WIDTH * done // total):-<{_WIDTH}}] {done / total:4.0%}"
        else:
            line = f"{stage} {done / 1e6:.1f} MB"  # a pipe has no known end
        self._shown = max(self._shown, len(line))
        self._write(line.ljust(self._shown))

    def make_way(self) -> None:
        """Call this before printing a result, which may go to the same terminal."""
        if self._shown and sys.stdout.isatty():
            self.clear()

    def clear(self) -> None:
        if self._shown:
            self._write(" " * self._shown + "\r")
            self._shown = 0

    def _write(self, text: str) -> None:
        sys.stderr.write(f"\r{text}")
        sys.stderr.flush()
