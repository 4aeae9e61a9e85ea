"""A class's name means one thing throughout the project."""

import ast
from collections import Counter
from pathlib import Path

import replay

ROOT = Path(__file__).parents[1]


def test_only_the_apis_views_of_a_class_share_its_name():
    files = [path for top in ("notation", "replay") for path in (ROOT / top).rglob("*.py")]
    nodes = (node for path in files for node in ast.parse(path.read_text("utf-8")).body)
    counts = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    repeated = {name: n for name, n in counts.items() if n > 1 and not name.startswith("_")}
    assert repeated == {"Finding": 2, "Position": 2, "Proposal": 2}
    assert repeated.keys() <= set(replay.__all__)
