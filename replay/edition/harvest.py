"""Reads an edition's sources into matches. A file that has not changed is not read again."""

import hashlib
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from notation.errors import PictureError, SourceError
from notation.merging.collector import Collector
from notation.merging.copies import Copy
from notation.set_aside import SetAside, set_aside_to
from notation.sources.pieces import Chunk
from notation.transcript import Transcript
from notation.witness import witnessed
from replay.api.parallel import ordered_map
from replay.api.sources import OnProgress, Task, files_in, read_task, task_weight, tasks_of
from replay.edition import is_edition
from replay.edition.cache import Cache, decode, digest, encode
from replay.edition.manifest import Manifest
from replay.edition.printed import Stretch, keep_stretches, stretches_round
from replay.edition.register import Likeness, likeness_of
from replay.verify.admission import admitted

_SITE_MANIFEST = ".replay-site.json"


class Failure(NamedTuple):
    """A file that cannot be read. `named` says that the edition lists that very file."""

    path: str
    message: str
    named: bool
    is_picture: bool = False

    @property
    def error(self) -> SourceError:
        return (PictureError if self.is_picture else SourceError)(self.message)


class Conflict(NamedTuple):
    """One of a transcript's rivals. `name` is what a decision calls it."""

    kind: str
    remark: str
    name: str
    moves: str


class Found(NamedTuple):
    """One match, with its transcript left packed until it is wanted."""

    key: str
    packed: bytes
    own_id: str
    likeness: Likeness
    path: str
    line: int
    conflicts: tuple[Conflict, ...]

    @property
    def transcript(self) -> Transcript:
        transcript: Transcript = decode(self.packed, Transcript)
        return transcript


class Harvest(NamedTuple):
    found: list[Found]
    aside: list[SetAside]
    failures: list[Failure]


class _File(NamedTuple):
    """`stamp` is a digest of its content, or "" if it has none that can be read."""

    source: int
    path: str
    named: bool
    stamp: str


class _Gleaning(NamedTuple):
    """What one piece of a file gave."""

    copies: list[Copy]
    aside: list[SetAside]
    failure: Failure | None


def found_of(transcript: Transcript, folder: Path) -> Found:
    packed, conflicts = encode(transcript), []
    for rival in transcript.rivals:
        moves = likeness_of(rival.copy, folder).moves
        conflicts.append(Conflict(rival.kind, rival.remark, f"copy {digest(moves)[:8]}", moves))
    return Found(
        hashlib.sha256(packed).hexdigest()[:32],
        packed,
        "" if transcript.source.mail else transcript.tags.get("Id", ""),  # ids are published
        likeness_of(transcript, folder),
        transcript.path,
        transcript.line,
        tuple(conflicts),
    )


def harvest(manifest: Manifest, cache: Cache, jobs: int, on_progress: OnProgress) -> Harvest:
    unlisted: list[Failure] = []
    files = _stamped(list(_listed(manifest, unlisted)), cache)
    stamp = digest(files, unlisted)
    if (data := cache.get("harvest", "", stamp)) and (kept := decode(data, Harvest)):
        return Harvest(*kept)
    result, is_sound = Harvest([], [], unlisted), True
    with closing(Collector()) as collector, set_aside_to(result.aside.append):
        for file, gleaning in _gleanings(files, cache, jobs, on_progress):
            collector.add(gleaning.copies, file.source)
            result.aside.extend(gleaning.aside)
            if failure := gleaning.failure:
                result.failures.append(failure._replace(named=failure.named and file.named))
                is_sound &= not (file.stamp and result.failures[-1].named)
        loaders = collector.matches()
        for count, load in enumerate(loaders):
            on_progress("merging", count, len(loaders))
            result.found.extend(found_of(t, manifest.folder) for t in admitted([load()], None))
    cache.put("harvest", [("", stamp, encode(result))] if is_sound else [])
    cache.keep_only((file.path for file in files), "file")
    cache.keep_only((found.key for found in result.found), "match")
    return result


def _listed(manifest: Manifest, failures: list[Failure]) -> Iterator[tuple[int, str, bool]]:
    """Each file once, though it be named and lie in a named folder too."""
    seen = set()
    for number, source in enumerate(manifest.source_paths()):
        errors: list[OSError] = []
        is_folder = os.path.isabs(source) and os.path.isdir(source)
        for path in map(str, _files_of(Path(source), errors)) if is_folder else [source]:
            if path not in seen:
                seen.add(path)
                yield number, path, not is_folder
        for error in errors:
            name = str(error.filename)
            failures.append(
                Failure(name, f"{name}: cannot be read: {error.strerror}", name == source)
            )


def _files_of(folder: Path, errors: list[OSError]) -> Iterator[Path]:
    """An edition or a site that lies among the sources is not one of them."""
    ours: dict[Path, bool] = {folder.parent: False}

    def is_ours(parent: Path) -> bool:
        if parent not in ours:
            is_site = parent != folder and (parent / _SITE_MANIFEST).exists()
            ours[parent] = is_site or is_edition(parent) or is_ours(parent.parent)
        return ours[parent]

    return (path for path in files_in(folder, errors.append) if not is_ours(path.parent))


def _stamped(listed: Sequence[tuple[int, str, bool]], cache: Cache) -> list[_File]:
    """A file is opened for its digest only if the system says that it was touched."""
    known, fresh, files = cache.shelf("file status"), [], []
    for source, path, named in listed:
        try:
            now = os.stat(path) if os.path.isabs(path) else None
            status = now and digest(now.st_size, now.st_mtime_ns, now.st_ctime_ns, now.st_ino)
            if now is None or status is None:
                stamp = "bundled"
            elif path in known and known[path][0] == status:
                stamp = known[path][1].decode()
            elif not os.path.isfile(path):
                stamp = ""
            else:
                has_settled = _has_settled(now)
                with open(path, "rb") as file:
                    stamp = hashlib.file_digest(file, "sha256").hexdigest()
                fresh += [(path, status, stamp.encode())] if has_settled else []
        except (OSError, ValueError):
            stamp = ""
        files.append(_File(source, path, named, stamp))
    cache.put("file status", fresh)
    return files


def _has_settled(status: os.stat_result) -> bool:
    """A second change within one tick of the file system's clock would leave no trace."""
    tick = 0.02 if status.st_mtime_ns % 10**9 else 2.0
    return abs(time.time() - status.st_mtime) > tick


def _gleanings(
    files: Sequence[_File], cache: Cache, jobs: int, on_progress: OnProgress
) -> Iterator[tuple[_File, _Gleaning]]:
    held = {file.path: _held(file, cache) for file in files}
    changed = [file for file in files if held[file.path] is None]
    total = sum(os.path.getsize(f.path) for f in changed if os.path.isfile(f.path))
    done, paths = 0, [file.path for file in changed]
    with closing(ordered_map(_glean, tasks_of(paths, jobs), jobs, task_weight)) as results:
        for number, pieces in groupby(results, key=lambda result: result[0]):
            file, gleanings, stretches, is_sound = changed[number], [], [], True
            for _, size, gleaning, printed, has_failed in pieces:
                gleanings.append(gleaning)
                stretches += printed
                is_sound &= not (has_failed and file.named)  # it may do better next time
                done += size
                on_progress("reading", done, total)
            held[file.path] = gleanings
            keep_stretches(cache, file.path, stretches)
            if is_sound and file.stamp:
                cache.put("file copies", [(file.path, file.stamp, encode(gleanings))])
    for file in files:
        for data in held.pop(file.path) or ():
            yield file, decode(data, _Gleaning)


def _held(file: _File, cache: Cache) -> list[bytes] | None:
    data = cache.get("file copies", file.path, file.stamp) if file.stamp else None
    gleanings: list[bytes] | None = decode(data, list[bytes]) if data else None
    return gleanings


def _glean(task: Task) -> tuple[int, int, bytes, list[Stretch], bool]:
    with witnessed() as seen:
        read = read_task(os.getpid(), task)
    error, piece = read.error, task.content if isinstance(task.content, Chunk) else None
    is_picture = isinstance(error, PictureError)
    failure = Failure(read.path, str(error), read.named, is_picture) if error else None
    spans = [
        (item.path, item.line, item.last_line or item.line) for item in read.aside if item.line
    ]
    for copy in read.copies:
        if isinstance(copy.body, Transcript):
            spans.append((copy.path, copy.line, copy.body.last_line))
    gleaning = encode(_Gleaning(read.copies, read.aside, failure))
    is_own_failure = bool(error) and read.named
    return task.source, read.size, gleaning, stretches_round(spans, seen, piece), is_own_failure
