"""Turns what a user names as a source into transcripts, each match's copies merged."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import NamedTuple

from notation.errors import SourceError
from notation.merging.collector import Collector
from notation.merging.copies import Copy
from notation.merging.shelf import packed
from notation.reading import copies_in, file_pieces, pieces_of
from notation.set_aside import SetAside, set_aside, set_aside_to, unreadable
from notation.sources.pieces import Chunk
from notation.transcript import Transcript
from replay.api.parallel import ordered_map
from replay.api.reports import DEBUG_VARIABLE
from replay.edition import editions_among
from replay.verify.admission import admitted
from replay.verify.archive import archived_match, bundled_match, bundled_matches, match_ids
from replay.verify.match import Settings

# Told of each file that cannot be read: its path, why, and whether the user named that very file.
OnError = Callable[[str, SourceError, bool], None]
# Told of the stage in hand, how much of it is done, and its total (0 if that is unknown).
OnProgress = Callable[[str, int, int], None]

STDIN_NAME = "<stdin>"
_MAILDIR_FOLDERS = ("cur", "new")


class Task(NamedTuple):
    """A piece to read, a bundled match, or what kept a file from giving any more pieces."""

    source: int
    named: bool
    path: str
    content: Chunk | Transcript | SourceError | None
    aside: tuple[SetAside, ...] = ()


class _Read(NamedTuple):
    source: int
    named: bool
    path: str
    size: int
    copies: list[Copy]
    aside: list[SetAside]
    error: SourceError | None


def raise_if_named(path: str, error: SourceError, named: bool) -> None:
    if named:
        raise error
    set_aside(unreadable(path, error))


def transcripts(
    sources: Iterable[str],
    on_error: OnError = raise_if_named,
    *,
    jobs: int = 1,
    settings: Settings | None = None,
    on_progress: OnProgress = lambda stage, done, total: None,
) -> Iterator[Transcript]:
    """Each source is a file, a folder, an edition, `-` or a bundled id. With none, the archive.

    The first match comes when all is read, since any mail may hold a longer copy of it.
    """
    sources = list(sources)
    if not sources:
        yield from bundled_matches()
        return
    for folder in editions_among(sources):
        from replay.edition.edition import Edition  # its libraries are slow to import

        with closing(Edition(folder)) as edition:
            edition.read(jobs, on_progress)
            edition.tell_of_losses(on_error)
            yield from edition.transcripts(edition.matches, on_progress)
    sources = [source for source in sources if not editions_among([source])]
    total, done = sum(map(_size, sources)), 0
    reads = ordered_map(partial(read_task, os.getpid()), tasks_of(sources, jobs), jobs, task_weight)
    with closing(Collector()) as collector, closing(reads):
        for read in reads:
            for item in read.aside:
                set_aside(item)
            if read.error:
                on_error(read.path, read.error, read.named)
            collector.add(read.copies, read.source)
            done += read.size
            on_progress("reading", done, total)
        matches = collector.matches()
        for count, load in enumerate(matches):
            on_progress("replaying", count, len(matches))
            yield from admitted([load()], settings)


def tasks_of(sources: Sequence[str], jobs: int) -> Iterator[Task]:
    for number, source in enumerate(sources):
        if source == "-" and sys.stdin is None:
            yield Task(number, True, STDIN_NAME, SourceError(f"{STDIN_NAME}: it is closed"))
        elif source == "-":
            pieces = pieces_of(sys.stdin.buffer, STDIN_NAME, jobs)
            yield from _cut(number, True, STDIN_NAME, pieces)
        elif os.path.isdir(source):
            yield from _folder_tasks(number, source, jobs)
        elif os.path.lexists(source):
            yield from _file_tasks(number, True, Path(source), jobs)
        elif source in match_ids():
            yield Task(number, True, source, bundled_match(source))
        else:
            yield Task(number, True, source, _no_such_source(source))


def _folder_tasks(source: int, folder: str, jobs: int) -> Iterator[Task]:
    failures: list[OSError] = []
    for path in files_in(Path(folder), failures.append):
        yield from _file_tasks(source, False, path, jobs)
    for failure in failures:
        name = str(failure.filename)
        error = SourceError(f"{name}: cannot be read: {failure.strerror}")
        yield Task(source, Path(name) == Path(folder), name, error)


def _no_such_source(source: str) -> SourceError:
    near = [name for name in match_ids() if name.startswith(f"{source.lower()}-")]
    near = near or get_close_matches(source.lower(), match_ids(), n=1)
    advice = f"; did you mean the bundled match {' or '.join(near)}?" if near else ""
    return SourceError(f"{source}: no such file, folder or bundled match{advice}")


def _file_tasks(source: int, named: bool, path: Path, jobs: int) -> Iterable[Task]:
    if match := archived_match(path):
        return [Task(source, named, str(path), match)]
    return _cut(source, named, str(path), file_pieces(path, jobs))


def _cut(source: int, named: bool, path: str, pieces: Iterator[Chunk]) -> Iterator[Task]:
    """What is set aside travels with its piece, so the order does not depend on the workers."""
    content: Chunk | SourceError | None
    while True:
        aside: list[SetAside] = []
        try:
            with set_aside_to(aside.append):
                content = next(pieces, None)
        except SourceError as error:
            content = error
        except Exception as failure:  # one bad file never stops the others
            content = _internal_error(path, failure)
        if isinstance(content, Chunk) and content.path != path:
            # A file in an archive is like one in a folder: the user has not named it.
            yield Task(source, False, content.path, content, tuple(aside))
        elif content or aside:
            yield Task(source, named, path, content, tuple(aside))
        if not isinstance(content, Chunk):
            return


def read_task(main_process: int, task: Task) -> _Read:
    content = task.content
    aside: list[SetAside] = []
    copies: list[Copy] = []
    error = content if isinstance(content, SourceError) else None
    if isinstance(content, Transcript):
        copies.append(Copy(None, None, content.path, content.line, content))
    elif isinstance(content, Chunk):
        try:
            with set_aside_to(aside.append):
                copies.extend(copies_in(content))
        except SourceError as refusal:
            error = refusal
        except Exception as failure:  # one bad mail never stops the others
            error = _internal_error(f"{content.path}:{content.line}", failure)
        if (own := content.own) is not None:  # or neighbouring windows would both tell of it
            aside = [i for i in aside if i.line is None or i.path != content.path or i.line in own]
    if os.getpid() != main_process:
        copies = [copy._replace(body=packed(copy.body)) for copy in copies]
    size = content.size if isinstance(content, Chunk) else 0
    return _Read(task.source, task.named, task.path, size, copies, [*task.aside, *aside], error)


def _internal_error(place: str, failure: Exception) -> SourceError:
    if os.environ.get(DEBUG_VARIABLE):
        raise failure
    return SourceError(f"{place}: cannot be read: internal error, {type(failure).__name__}")


def task_weight(task: Task) -> int:
    return len(task.content.data) if isinstance(task.content, Chunk) else 0


def _size(source: str) -> int:
    try:
        paths = files_in(Path(source)) if os.path.isdir(source) else [Path(source)]
        return sum(path.stat().st_size for path in paths)
    except (OSError, ValueError):
        return 0


def files_in(
    folder: Path, on_failure: Callable[[OSError], None] = lambda _: None
) -> Iterator[Path]:
    """Regular files in a fixed order, leaving out hidden ones and a Maildir's unfinished mail."""
    for parent, folders, names in os.walk(folder, onerror=on_failure):
        is_maildir = all(name in folders for name in _MAILDIR_FOLDERS)
        folders[:] = sorted(name for name in folders if _is_read(Path(parent, name), is_maildir))
        for link in filter(os.path.islink, (Path(parent, name) for name in folders)):
            on_failure(OSError(0, "a link to a folder is followed only if it is named", str(link)))
        paths = (Path(parent, name) for name in sorted(names) if not name.startswith("."))
        for path in paths:
            if os.path.isfile(path):
                yield path
            else:
                on_failure(OSError(0, "it is a broken link, or no regular file", str(path)))


def _is_read(folder: Path, in_maildir: bool) -> bool:
    """A Maildir keeps its own folders, such as `.Sent`, under hidden names."""
    if folder.name.startswith("."):
        return in_maildir and os.path.isdir(folder / "cur")
    return not (in_maildir and folder.name == "tmp")
