"""An edition: a folder that lists the editor's sources, and keeps his ids and decisions."""

import os
from collections.abc import Iterable
from pathlib import Path

MANIFEST_NAME = "edition.yaml"
OWN_NAMES = (MANIFEST_NAME, "ids.tsv", "decisions", "rules", "typed")


def is_edition(source: str | Path) -> bool:
    return os.path.isfile(os.path.join(source, MANIFEST_NAME))


def editions_among(sources: Iterable[str | Path]) -> list[Path]:
    return [Path(source) for source in sources if source and is_edition(source)]
