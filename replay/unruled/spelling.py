"""What a move says by its form alone: a cell is filled, left for another, or emptied."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

from notation.action import WITH_BARE_CELLS
from notation.moves import Pass, Standard, Swap, Written
from notation.rows import PrintedMove
from notation.templates import Said, Templates
from replay.verify.script import Script

# Where two cells stand together, they may be one move or two stones.
AS_MOVES = (
    "[{piece}]{cell}{marks}",
    "[{piece}]{from}[-|x|:|>|->|--]{to}{marks}",
    "{from}{marks}{to}",
    "{from}[ ](-|x|:|>|->|to)[ ]{to}{marks}",
    "{from}((-|x|:){to})...{marks}",
    "{from}[-]{to}((:|x){taken})...",
    "{from}[-]{to}(/|,|\\(){target}[\\)]{marks}",
    "{from}[-]{to}(/|,){from2}[-]{to2}{marks}",
    "{cell}((,|/|+|&){cell}{marks})...",
    "(:|x|-){taken}",
)
AS_STONES = ("({cell}{marks}[,|/|+|&])...", "{cell}((:|x){taken})...", "(:|x|-){taken}")
_SCORE = re.compile(r"[0-9]+-[0-9]+")
_SIGNS = {"cell": "@", "from": "", "to": "-", "target": "/@", "from2": "/", "to2": "-"}
_SIGNS |= {"taken": ":"}


@dataclass(frozen=True, slots=True)
class _Spelt(Written):
    action: Standard


def _in_standard(said: Said) -> Written:
    slots = [slot for slot in _SIGNS if slot in said]
    form = "".join(_SIGNS[slot] + "{}" for slot in slots)
    return _Spelt(Standard(form, tuple(said[slot].name for slot in slots)))


@cache
def _notation(templates: tuple[str, ...]) -> Templates:
    return Templates(dict.fromkeys(templates, _in_standard), "c3, c3-c5 or :c3")


def _read(move: PrintedMove, script: Script, templates: tuple[str, ...]) -> tuple[Written, ...]:
    if move.written and isinstance(move.written[0], Pass | Swap):
        return move.written
    text = move.text.rstrip("!?+-#*") or move.text
    if script.transcript.standard:
        return WITH_BARE_CELLS.attempt(text) or ()
    spelt = _notation(templates).attempt(text) or ()
    return tuple(each.action for each in spelt if isinstance(each, _Spelt))


def spelt_out(script: Script, templates: tuple[str, ...]) -> Script:
    """With each move that can be read at all in the standard notation."""
    has_cells = any(move.text[0].isalpha() for turn in script.turns for move in turn.moves)
    turns = (
        turn._replace(
            moves=tuple(
                move._replace(written=_read(move, script, templates))
                for move in turn.moves
                if not (has_cells and _SCORE.fullmatch(move.text))
            ),
            scores=(),
        )
        for turn in script.turns
    )
    return replace(script, turns=tuple(turns))


def actions_in(script: Script) -> Iterator[tuple[int, Standard]]:
    """Each with the side that makes it, if the players alternate."""
    side = 0
    for turn in script.turns:
        written = [each for move in turn.moves for each in move.written]
        yield from ((side, each) for each in written if isinstance(each, Standard))
        side ^= not any(isinstance(each, Swap) for each in written)
