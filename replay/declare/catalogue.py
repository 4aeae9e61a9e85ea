"""The parts that a rules file can name, and the keys that each takes."""

from collections.abc import Mapping
from inspect import get_annotations
from typing import Annotated, Any, NamedTuple, get_args, get_origin

from replay.parts.effects.captures import Contact, Custody, Liberty
from replay.parts.effects.filling import Bridge, Cascade, Fill
from replay.parts.effects.gains import Carry, Collect, Promote, ScoreRows
from replay.parts.endings.connection import Connect, Span, Unite, Wrap
from replay.parts.endings.ending import Ending
from replay.parts.endings.goals import Election, Reach, Total, WipeOut
from replay.parts.endings.loops import Loop
from replay.parts.endings.rows import InARow
from replay.parts.endings.shapes import Shapes
from replay.parts.endings.stops import Full, Passes, Stuck, TurnLimit
from replay.parts.limits.places import Closest, Near, NoCrossing, Sight, Within
from replay.parts.limits.results import Ko, MustCapture
from replay.parts.limits.turns import Clusters, Once, WholeTurn
from replay.parts.moves.balls import Kick
from replay.parts.moves.hopping import Hop
from replay.parts.moves.lines import Crunch, Push, Shove
from replay.parts.moves.move import Move
from replay.parts.moves.moving import Jump, Shoot, Slide, Step
from replay.parts.moves.placing import Flip, Grow, Join, Place, Remove
from replay.parts.moves.worm import Worm
from replay.parts.part import Effect, Fields, Limit, Part

_PLACING = (Place, Grow, Remove, Flip, Join)
_MOVING = (Step, Slide, Jump, Hop, Shoot, Push, Crunch, Shove, Kick, Worm)
_EFFECTS = (Custody, Liberty, Contact, Fill, Cascade, Bridge, Collect, Carry, ScoreRows, Promote)
_LIMITS = (Within, Near, Sight, Closest, NoCrossing, MustCapture, Ko, Once, WholeTurn, Clusters)
_GOALS = (InARow, Connect, Loop, Span, Wrap, Unite, Shapes, Reach, Total, WipeOut, Election)
_STOPS = (Stuck, Full, Passes, TurnLimit)
FAMILIES: Mapping[type[Part], Mapping[str, type[Part]]] = {
    family: {part.word: part for part in parts}
    for family, parts in (
        (Move, (*_PLACING, *_MOVING)),
        (Effect, _EFFECTS),
        (Limit, _LIMITS),
        (Ending, (*_GOALS, *_STOPS)),
    )
}


class Key(NamedTuple):
    type: Any
    help: str
    owner: type[Fields]  # the class that declares it


def keys_of(kind: type[Fields]) -> dict[str, Key]:
    keys = {}
    for owner in reversed(kind.__mro__):
        hints: Mapping[str, Any] = get_annotations(owner)
        for name, hint in hints.items():
            if get_origin(hint) is Annotated:
                taken, text = get_args(hint)
                keys[name] = Key(Move | None if name == "then" else taken, text, owner)
    return keys
