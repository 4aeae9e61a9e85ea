"""`python -m tests.refusals.deletion` deletes each guard in turn, in a copy of the source.

It lists those that no witness misses, as when a second guard refuses in the same words.
"""

import argparse
import ast
import shutil
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.refusals.guards import PACKAGE, alternatives, guards_by_place, parents_in
from tests.refusals.witnesses import games as all_games
from tests.refusals.witnesses import hear, read_witnesses

_MOST_GAMES = 8  # of those that share a guard
_HEAR_ALL = """
import sys
from tests.refusals.witnesses import hear, read_witnesses
for game_id in sys.argv[1:]:
    for witness in read_witnesses(game_id):
        assert hear(game_id, witness).because == witness.because
"""


def _enclosing(node, parents, kinds):
    while not isinstance(node, kinds):
        node = parents[node]
    return node


def _replacement(guard, call, parents):
    """The node that is the guard, and what stands in its place once it is gone."""
    if guard.condition:
        for node in ast.walk(_enclosing(call, parents, ast.If | ast.IfExp).test):
            for part in node.values if isinstance(node, ast.BoolOp) else ():
                if [guard.condition] in (alternatives(part, True), alternatives(part, False)):
                    return part, ast.Constant(isinstance(node.op, ast.And))
    statement = _enclosing(call, parents, ast.stmt)
    is_all = isinstance(statement, ast.Raise) or getattr(statement, "value", None) is call
    if is_all and isinstance(statement, ast.Raise | ast.Return):
        return statement, ast.Pass()
    if isinstance(parents[call], ast.Attribute):  # as in `._replace(playable=True)`
        return statement, ast.Pass()
    return call, ast.Constant(None)


def _without(guard, source, end):
    tree = ast.parse(source)
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    call = next(node for node in calls if (node.end_lineno, node.end_col_offset) == end)
    old, new = _replacement(guard, call, parents_in(tree))

    class Deleter(ast.NodeTransformer):
        def visit(self, node):
            return new if node is old else self.generic_visit(node)

    return ast.unparse(ast.fix_missing_locations(Deleter().visit(tree)))


def _all_refused(copy, games):
    command = [sys.executable, "-B", "-c", _HEAR_ALL, *games]
    return subprocess.run(command, cwd=copy, capture_output=True).returncode == 0


def survivors(wanted):
    """Those guards, in files whose path holds `wanted`, that can go unnoticed."""
    games = defaultdict(dict)
    for game_id in all_games():
        for witness in read_witnesses(game_id):
            for guard in hear(game_id, witness).guards:
                games[guard][game_id] = None
    with TemporaryDirectory() as folder:
        copy = Path(folder)
        for name in ("replay", "tests/refusals", "tests/fixtures/refusals", "tests/fixtures/games"):
            shutil.copytree(PACKAGE.parent / name, copy / name)
        if not _all_refused(copy, all_games()):
            raise SystemExit("the witnesses fail even with every guard in place")
        for (_, *end), guards in guards_by_place().items():
            for guard in (guard for guard in guards if wanted in guard.path):
                source = (copy / guard.path).read_text("utf-8")
                (copy / guard.path).write_text(_without(guard, source, tuple(end)), "utf-8")
                if _all_refused(copy, list(games[guard])[:_MOST_GAMES]):
                    yield guard
                (copy / guard.path).write_text(source, "utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("path", nargs="?", default="", help="part of the paths of the files to try")
    left = 0
    for guard in survivors(parser.parse_args().path):
        print(guard, flush=True)
        left += 1
    print(f"{left} guards can be deleted unnoticed")
    sys.exit(bool(left))
