"""Loads the YAML that users give us, with errors of one line."""

from pathlib import Path
from typing import Any

import yaml

from notation.errors import SourceError
from notation.sources.decode import decode

MOST_ALIASES = 100
DEEPEST_NESTING = 50
LARGEST_FILE = 25_000_000

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def load_yaml(text: str, path: str) -> Any:
    try:
        _check_limits(text, path)
        return yaml.load(text, _Loader)
    except yaml.MarkedYAMLError as error:
        line = f":{error.problem_mark.line + 1}" if error.problem_mark else ""
        raise SourceError(f"{path}{line}: not valid YAML: {error.problem}") from None
    except (yaml.YAMLError, ValueError):
        raise SourceError(f"{path}: not valid YAML") from None


def _check_limits(text: str, path: str) -> None:
    """Nested aliases can stand for more data than memory holds, so only scalars may have them."""
    aliases = depth = 0
    for event in yaml.parse(text, _Loader):
        aliases += isinstance(event, yaml.AliasEvent)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if aliases > MOST_ALIASES or (
            isinstance(event, yaml.CollectionStartEvent) and event.anchor
        ):
            raise SourceError(
                f"{path}: at most {MOST_ALIASES} YAML aliases are read, of plain values"
            )
        if depth > DEEPEST_NESTING:
            raise SourceError(f"{path}: YAML nested more than {DEEPEST_NESTING} deep")


def read_settings_file(path: Path) -> str:
    """The text of an errata or rules file, however an editor saved it."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise SourceError(f"{path}: larger than {LARGEST_FILE:,} bytes")
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise SourceError(f"{path}: {error.strerror}") from None
