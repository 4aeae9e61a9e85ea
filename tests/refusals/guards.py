"""The guards in the source of the games, and which of them a refusal came through.

A guard is a call that makes a `Violation` or hands one on, or a `raise InputError`. Where any of
several conditions is enough to set it off, as in `if a or b`, each is a guard of its own.
"""

import ast
import sys
from contextlib import contextmanager
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import replay
from replay.rules.values import Violation

PACKAGE = Path(replay.__file__).parent
# These read rules files and options, and hold no rule of a game.
_NOT_RULES = ("options.py", "values.py", "__init__.py", "outline.py", "zones.py", "part.py")
_DECLARING = ("prepare", "one")
_REWORDING = "renamed"
_FOLDERS = ("rules", "parts", "dialects", "games")


class Guard(NamedTuple):
    path: str
    line: int
    call: str
    condition: str = ""  # one of several, if there are several

    def __str__(self):
        when = f" when {self.condition}" if self.condition else ""
        return f"{self.path}:{self.line}: {self.call}{when}"


def alternatives(test, holds):
    """The conditions of which any one gives `test` the value `holds`."""
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return alternatives(test.operand, not holds)
    if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.Or if holds else ast.And):
        return [each for part in test.values for each in alternatives(part, holds)]
    return [ast.unparse(test if holds else ast.UnaryOp(ast.Not(), test))]


def _conditions(call, parents):
    """The alternatives that lead straight to a call, if there are several."""
    parent, found = parents[call], []
    if isinstance(parent, ast.Call):
        parent = parents[parent]
    if isinstance(parent, ast.IfExp) and call is not parent.test:
        found = alternatives(parent.test, call is parent.body)
    elif isinstance(parent, ast.Return | ast.Raise) and isinstance(parents[parent], ast.If):
        found = alternatives(parents[parent].test, parent in parents[parent].body)
    return found if len(found) > 1 else []


def _is_a_question(call, parents):
    """Whether the refusal is only looked at, as in `if self.check(...) is None`."""
    node = call
    while isinstance(parents[node], ast.BoolOp):
        node = parents[node]
    parent = parents[node]
    is_test = getattr(parent, "test", None) is node
    return is_test or isinstance(parent, ast.Compare | ast.UnaryOp | ast.comprehension)


def _called(call):
    return getattr(call.func, "id", None) or getattr(call.func, "attr", None)


def parents_in(tree):
    return {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}


def _functions(tree):
    return (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))


def _refuses(function):
    return function.returns is not None and "Violation" in ast.unparse(function.returns)


@cache
def guards_by_place():
    """A call is known by where it ends, which running code and the source agree on."""
    paths = [path for folder in _FOLDERS for path in (PACKAGE / folder).rglob("*.py")]
    trees = {p: ast.parse(p.read_text("utf-8")) for p in sorted(paths) if p.name not in _NOT_RULES}
    refusing = {f.name for tree in trees.values() for f in _functions(tree) if _refuses(f)}
    refusing.remove(_REWORDING)
    places = {}
    for path, tree in trees.items():
        parents = parents_in(tree)
        for function in _functions(tree):
            if function.name in _DECLARING:
                continue
            names = {"Violation", "InputError", *(refusing if _refuses(function) else ())}
            for call in ast.walk(function):
                if not isinstance(call, ast.Call) or _called(call) not in names:
                    continue
                if not _is_a_question(call, parents):
                    name = path.relative_to(PACKAGE.parent).as_posix()
                    places[str(path), call.end_lineno, call.end_col_offset] = [
                        Guard(name, call.lineno, ast.unparse(call.func), condition)
                        for condition in _conditions(call, parents) or [""]
                    ]
    return places


def all_guards():
    return {guard for guards in guards_by_place().values() for guard in guards}


@cache
def _guards_at(code, offset):
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    return guards_by_place().get((code.co_filename, line, column), ())


@cache
def _compiled(condition):
    return compile(condition, "<guard>", "eval")


def _holds(condition, names):
    try:
        return bool(eval(_compiled(condition), names))
    except Exception:  # it may only make sense where the conditions before it are false
        return False


def _set_off(frame, offset):
    """The guard at this point of a frame. Of several conditions, one must hold alone."""
    guards = _guards_at(frame.f_code, offset)
    if len(guards) > 1:
        names = {**frame.f_globals, **frame.f_locals}
        guards = [guard for guard in guards if _holds(guard.condition, names)]
    return guards if len(guards) == 1 else ()


def guards_behind(error):
    """The guards that an `InputError` was raised by."""
    trace, guards = error.__traceback__, []
    while trace is not None:
        guards += _set_off(trace.tb_frame, trace.tb_lasti)
        trace = trace.tb_next
    return tuple(guards)


@contextmanager
def tracing():
    """Gives a list, to which each new `Violation` is added with the guards that it came through."""
    made, original = [], Violation.__dict__["__new__"]

    def traced(cls, *arguments, **keywords):
        violation, guards = original.__func__(cls, *arguments, **keywords), []
        frame = sys._getframe(1)
        while frame.f_code.co_filename.startswith(str(PACKAGE)):
            guards += _set_off(frame, frame.f_lasti)
            frame = frame.f_back
        made.append((violation, tuple(guards)))
        return violation

    Violation.__new__ = traced
    try:
        yield made
    finally:
        Violation.__new__ = original
