"""docs/parts.md, from the parts' own keys and docstrings."""

import inspect
from collections.abc import Mapping, Sequence
from typing import get_args, get_origin

from notation.templates import SLOTS
from replay.declare.building import alternatives
from replay.declare.catalogue import FAMILIES, keys_of
from replay.declare.declaration import Declaration
from replay.declare.schema import either
from replay.dialects.habits import HABITS
from replay.dialects.shorthand import GAME_SLOTS
from replay.dialects.writing import Writing
from replay.parts.endings.ending import Ending, Goal
from replay.parts.endings.stops import Stop
from replay.parts.moves.move import Move
from replay.parts.moves.moving import Travel
from replay.parts.outline import BoardOutline
from replay.parts.part import Effect, Fields, Limit, Part, Timed
from replay.parts.play import Play
from replay.parts.zones import ZONES

INTRODUCTION = """\
# The parts of a game

<!-- Written by `make generated` from the code. -->

Every key of a rules file; [adding-a-game.md](adding-a-game.md) is the tutorial. A default follows
its key. Wherever a list is taken, so is one item. Every part takes `given`, such as
`{opening: free}`, to hold only under those options, and a value may be an option's `$name`.
`replay games --schema` prints a JSON Schema for editors.
"""

WORDS = """\
## Words

**Pieces**, as the mover sees them: `own`, `enemy`, `any`, `stone` (the mover's plain one), a kind
such as `king`, `enemy king`, or several joined by `or`.

**Directions**: `all`, `touching`, `orthogonal`, `diagonal`, `forward`, `backward`, `sideways`, or
`n`, `ne`, `e` and so on. A list adds them up, and words together narrow them: `forward diagonal`.

**Zones** are words with spaces between them, or `{{first: ..., second: ...}}`. A word is a cell
(`c3`), a rectangle (`a1-h2`), an edge (`north`, `south`, `east`, `west`, the mover's `home` or
`far`, or `side1` and onward round the board), `star1` and onward (two cells in from each corner,
clockwise from the top left), or one of these: {zones}. `a&b` is what two words
share, and `north+1` adds all that is within one step.

**Templates** say how a move is written: `{{from}}[-]{{to}}{{marks}}`. `[...]` may be left out,
`(a|b)` is a choice, `(...)...` repeats, a space parts two words, and a backslash makes the next
sign an ordinary one. A slot that is filled again starts another action. What a template leaves out,
such as the start of a move, is worked out from the position. The slots:
"""
# Keys that several parts share are told once, under these headings.
SHARED = {
    Move: {Move: "Every move", Travel: "`step`, `slide`, `jump` and `hop`"},
    Effect: {},
    Limit: {Limit: "Every limit"},
    Ending: {Ending: "Every ending", Goal: "Every goal, up to `election`", Stop: "The others"},
}
HEADINGS = {
    Move: "Moves\n\nWrite `- place`, or `- slide: {most: 3}`.",
    Effect: "Effects\n\n`liberty`, `ko` and `once` also take the keys of a limit.",
    Limit: "Limits",
    Ending: "Endings\n\nWrite `- {when: row, length: 5}`. A game with no ending never ends.",
}


def told(kind):
    return " ".join((inspect.getdoc(kind) or "").split())


def _choices(hint):
    for single in alternatives(hint):
        if get_origin(single) is Sequence:
            yield from _choices(get_args(single)[0])
        elif get_origin(single) not in (None, Mapping):
            yield from (f"`{word}`" for word in get_args(single))


def _default(kind, name):
    if not hasattr(kind, name):
        return " (needed)"
    value = getattr(kind, name)
    values = [v for v in (value if isinstance(value, tuple) else [value]) if v]
    words = [f"`{str(v).lower()}`" for v in values if isinstance(v, str | int)]
    return f" ({', '.join(words)})" if words else ""


def _record_in(hint):
    for single in alternatives(hint):
        single = get_args(single)[-1] if get_origin(single) in (Sequence, Mapping) else single
        if isinstance(single, type) and issubclass(single, Fields) and single not in FAMILIES:
            return single
    return None


def _keys(kind, is_told, depth=0):
    for name, key in keys_of(kind).items():
        if is_told(key.owner):
            words = list(_choices(key.type)) if name != "habits" else []
            choices = f" Words: {either(words)}." if len(words) > 1 else ""
            record = _record_in(key.type)
            text = told(record) if record else key.help
            yield f"{'  ' * depth}- `{name}`{_default(kind, name)}: {text}{choices}"
            yield from _keys(record, lambda owner: owner is not Part, depth + 1) if record else ()


def _family(family):
    yield f"\n## {HEADINGS[family]}\n"
    for kind, heading in SHARED[family].items():
        owners = (kind, Timed) if kind is family else (kind,)
        yield f"- {heading}:"
        yield from _keys(kind, owners.__contains__, 1)
    shared = (Part, Timed, Limit, *SHARED[family])
    for word, part in FAMILIES[family].items():
        yield f"- **`{word}`**: {told(part)}"
        yield from _keys(part, lambda owner: owner not in shared, 1)


def parts_page():
    lines = [INTRODUCTION]
    levels = {Declaration: "The game", BoardOutline: "The board", Play: "Play", Writing: "Records"}
    for kind, heading in levels.items():
        lines += [f"## {heading}\n\n{told(kind)}\n", *_keys(Declaration, [kind].count), ""]
    lines[-1:] = [f"  - `{name}`: {told(habit)}" for name, habit in HABITS.items()]
    zones = "; ".join(f"`{name}`, {text}" for name, (_, text) in ZONES.items())
    lines += ["", WORDS.format(zones=zones)]
    lines += [f"- `{name}`: {slot.holds}" for name, slot in {**SLOTS, **GAME_SLOTS}.items()]
    lines += [line for family in FAMILIES for line in _family(family)]
    return "\n".join(lines) + "\n"
