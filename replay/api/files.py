"""Writes files whole or not at all, and never over a source."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from notation.errors import InputError
from replay.api.sources import files_in
from replay.edition import OWN_NAMES, is_edition

Sources = Iterable[str | Path]


def write_file(path: Path, content: str | bytes, sources: Sources = ()) -> None:
    """Text is written as UTF-8. `sources` are as the user named them: files, folders or `-`."""
    check_target(path, sources)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)  # a pipe or a device cannot be replaced
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from None


def check_target(path: Path, sources: Sources = ()) -> None:
    """Raise `InputError` if `write_file` would refuse the path, so a command can fail early."""
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file")
    if not path.parent.is_dir():
        raise InputError(f"{path}: cannot be written: there is no folder {path.parent}")
    if path.is_file() and any(_holds(source, path.stat()) for source in sources):
        raise InputError(f"{path}: is a source, and a source is never overwritten")


def _holds(source: str | Path, target: os.stat_result) -> bool:
    """Files are compared by identity, so that no link or other spelling hides a source."""
    try:
        if source == "-":
            return os.path.samestat(os.fstat(0), target)
        if is_edition(source):
            from replay.edition.manifest import read_manifest

            listed = read_manifest(Path(source)).source_paths()
            own = (os.path.join(source, name) for name in OWN_NAMES)
            return any(_holds(inner, target) for inner in (*listed, *own) if not is_edition(inner))
        files = files_in(Path(source)) if os.path.isdir(source) else [Path(source)]
        return any(os.path.samestat(file.stat(), target) for file in files)
    except OSError:
        return False


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f".replay-{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
