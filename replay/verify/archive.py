"""The bundled matches and errata."""

from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path

from notation.errata import Erratum
from notation.errata_file import by_fingerprint, read_errata
from notation.errors import SourceError
from notation.reading import read_text
from notation.transcript import Transcript
from notation.yaml_data import load_yaml

_FOLDER = Path(import_module("replay.archive").__path__[0])
_PRINTED = "\nprinted: |2\n"
_LARGEST_FILE = 1_000_000


def match_ids() -> list[str]:
    return sorted(path.stem for path in (_FOLDER / "matches").glob("*.yaml"))


def _load(match_id: str) -> tuple[int, Transcript]:
    text = (_FOLDER / "matches" / f"{match_id}.yaml").read_text("utf-8")
    return _parse(text, match_id, f"archive/matches/{match_id}.yaml")


def _parse(text: str, match_id: str, name: str) -> tuple[int, Transcript]:
    """The match's place in the published order, and the match."""
    head, marker, block = text.partition(_PRINTED)
    data = load_yaml(head, name)
    # Blank lines and the block's own indent keep every position true to the YAML file.
    (transcript,) = read_text("\n" * (head + marker).count("\n") + block, name)
    tags = {str(tag): str(value) for tag, value in data["tags"].items()}
    return data["order"], replace(transcript, tags={"Id": match_id, **tags})


def archived_match(path: Path) -> Transcript | None:
    """The match of a file like those of `archive/matches`, whose paths our findings print."""
    if path.suffix != ".yaml":
        return None
    try:
        if path.is_file() and path.stat().st_size <= _LARGEST_FILE:
            text = path.read_text("utf-8")
            return _parse(text, path.stem, str(path))[1] if _PRINTED in text else None
    except (OSError, SourceError, ValueError, LookupError, TypeError, AttributeError):
        pass  # it has another shape, and is read like any other file
    return None


def bundled_match(match_id: str) -> Transcript:
    return _load(match_id)[1]


def bundled_matches() -> list[Transcript]:
    """In the order in which they were published."""
    return [match for _, match in sorted(map(_load, match_ids()), key=lambda pair: pair[0])]


@cache
def bundled_errata(game_id: str) -> dict[str, tuple[Erratum, ...]]:
    """A game's errata, by the fingerprint of their match."""
    path = _FOLDER / "errata" / f"{game_id}.yaml"
    if not path.is_file():
        return {}
    entries = read_errata(path.read_text("utf-8"), f"archive/errata/{path.name}")
    return by_fingerprint(entries)
