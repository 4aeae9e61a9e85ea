"""Changes an edition's files: one writer at a time, whole or not at all, and undoably.

Each change is noted in `.history` before it is made, with the file's text before and after.
"""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from notation.errors import InputError
from notation.yaml_data import read_settings_file
from replay.api.files import write_file

HISTORY = ".history"
LOCK = ".lock"
_SECONDS_TO_WAIT = 120


class Change(NamedTuple):
    """`file` is relative to the edition. A file that is not there has the text ""."""

    file: str
    summary: str
    before: str
    after: str


class Ledger:
    def __init__(self, folder: Path) -> None:
        self.folder = Path(os.path.realpath(folder))

    def path(self, name: str) -> Path:
        """Somebody else's edition must not lead, by a link or by `..`, to a file outside it."""
        path = Path(os.path.realpath(self.folder / name))
        if self.folder not in path.parents:
            raise InputError(f"{self.folder / name}: leads out of the edition")
        return path

    def read(self, name: str) -> str:
        path = self.path(name)
        return read_settings_file(path) if path.exists() and path.stat().st_size else ""

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The system drops the lock of a process that is killed."""
        from filelock import FileLock, Timeout

        lock = FileLock(self.path(LOCK), timeout=_SECONDS_TO_WAIT)
        try:
            lock.acquire(poll_interval=0.01)
        except Timeout:
            raise InputError(f"{self.folder}: another program is writing to it") from None
        except OSError as error:
            raise InputError(f"{self.folder}: cannot be written: {error.strerror}") from None
        try:
            yield
        finally:
            lock.release()

    def write(self, name: str, text: str) -> None:
        """Call this only while `locked`. It cannot be undone."""
        path = self.path(name)
        if text:
            path.parent.mkdir(exist_ok=True)
            write_file(path, text)
        else:
            path.unlink(missing_ok=True)

    def change(self, name: str, summary: str, edit: Callable[[str], str]) -> None:
        """`edit` is given the file's text as it stands once no one else can write."""
        with self.locked():
            before = self.read(name)
            if (after := edit(before)) == before:
                return
            number = max(self._numbers(), default=0) + 1
            change = Change(name, summary, before, after)
            self.write(_note_name(number), json.dumps(change._asdict()))
            self.write(name, after)

    def undo(self, name: str | None = None) -> Change:
        """Take back the last change, or the last to one file. Later edits by hand are kept."""
        with self.locked():
            for number in sorted(self._numbers(), reverse=True):
                change = self._noted(number)
                if change is None or name not in (None, change.file):
                    continue
                now = self.read(change.file)
                was_made = now != change.before  # its writer may have been killed first
                text = _reverted(change, now) if was_made else None
                if text is not None:
                    self.write(change.file, text)
                self.write(_note_name(number), "")
                if text is not None:
                    return change
                if was_made:
                    raise InputError(
                        f"{self.folder / change.file}: was since edited by hand, so this stays "
                        f"as it is there: {change.summary}"
                    )
        raise InputError("there is nothing to undo")

    def _numbers(self) -> list[int]:
        folder = self.path(HISTORY)
        stems = (
            (name.removesuffix(".json") for name in os.listdir(folder)) if folder.is_dir() else ()
        )
        return [int(stem) for stem in stems if stem.isdecimal()]

    def _noted(self, number: int) -> Change | None:
        try:
            return Change(
                **{k: str(v) for k, v in json.loads(self.read(_note_name(number))).items()}
            )
        except (ValueError, TypeError, AttributeError):
            return None


def _note_name(number: int) -> str:
    return f"{HISTORY}/{number:06}.json"


def _reverted(change: Change, now: str) -> str | None:
    """The text without the change, or None if the lines that it wrote are no longer as written."""
    if now == change.after:
        return change.before
    before, after, lines = (text.splitlines() for text in (change.before, change.after, now))
    blocks = SequenceMatcher(None, after, lines, autojunk=False).get_matching_blocks()
    moved = {a + n: b + n for a, b, size in blocks for n in range(size)}
    edits = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    if after[: len(before)] == before:  # like entries could be aligned in other ways
        edits = [("insert", len(before), len(before), len(before), len(after))]
    for tag, start, end, first, last in reversed(edits):
        if tag == "equal":
            continue
        if any(n not in moved for n in range(first, last)):
            return None
        at = moved.get(first, len(lines))
        for n in reversed(range(first, last)):
            del lines[moved[n]]
        lines[at:at] = before[start:end]
    return "".join(line + ("\r\n" if "\r\n" in now else "\n") for line in lines)
