"""Fills in what shorthand leaves out: from a template's slots to the cells of a move."""

from collections.abc import Iterator, Mapping, Sequence
from functools import singledispatch
from typing import Any

from replay.boards import Board, cells_of
from replay.parts.geometry.slides import readings_of, step
from replay.parts.moves.balls import Kick, landing
from replay.parts.moves.lines import Push, Shove, Sidestep
from replay.parts.moves.move import Move
from replay.parts.moves.moving import Travel
from replay.parts.moves.placing import Grow
from replay.parts.moves.worm import Worm
from replay.parts.part import Cells
from replay.rules.state import Standing
from replay.rules.values import MOVE, Action, IllegalAction, Violation

Known = Mapping[str, Any]  # the slots, with each cell as the board numbers it


def _column(board: Board, cell: int) -> str:
    return board.names[cell].rstrip("0123456789~")


def _agrees(board: Board, cells: Mapping[str, int], known: Known) -> bool:
    if any(cells[role] != known[role] for role in cells.keys() & known.keys()):
        return False
    if "from" not in cells:
        return True
    way, distance = board.line(cells["from"], cells["to"]) or ("", 0)
    derived = {"from_column": _column(board, cells["from"]), "direction": way, "distance": distance}
    return all(known.get(name, value) == value for name, value in derived.items())


def _listed(move: Move, position: Standing, known: Known) -> list[Cells]:
    roles = move.slots()
    if all(role in known for role in roles):
        return [move.in_order(tuple(known[role] for role in roles))]
    return [
        cells
        for cells in move.candidates(position)
        if _agrees(move.board, dict(zip(roles, cells, strict=True)), known)
    ]


@singledispatch
def readings(move: Move, position: Standing, known: Known) -> Sequence[Cells]:
    """What the move's cells could be, likeliest first. Raises `IllegalAction` to say why none."""
    return _listed(move, position, known)


@readings.register
def _(move: Travel, position: Standing, known: Known) -> Sequence[Cells]:
    board, sources = move.board, cells_of(move.travellers(position.state.stones, position.mover))
    if "to" not in known and "direction" in known:

        def heading(source: int) -> Action:
            target = step(board, source, known["direction"])
            far = landing(board, source, known["direction"], known.get("distance", 1))
            return Action(MOVE, (source, far if "distance" in known else target))

        starts = [known["from"]] if "from" in known else sources
        return _listed(move, position, known) or [a.cells for a in readings_of(starts, heading)]
    if "from" in known or "to" not in known:
        return _listed(move, position, known)
    target, column = known["to"], known.get("from_column")
    tried = {
        s: move.check(position, (s, target)) for s in sources if column in (None, _column(board, s))
    }
    near = [s for s, no in tried.items() if no is None or no.rule in ("blocked", "occupied")]
    if not near:
        noun = "stone" if move.piece == "own" else move.piece
        noun += f" of column {column}" if column else ""
        message = f"the mover has no {noun} that could go to {board.names[target]}"
        raise IllegalAction(Violation("source", message, (target,)))
    return [(source, target) for source in near]


@readings.register
def _(move: Grow, position: Standing, known: Known) -> Sequence[Cells]:
    """With no kind named, only one that stands beside the cell is meant."""
    if "piece" in known or "to" not in known:
        return _listed(move, position, known)
    cell = known["to"]
    if not move.board.neighbour_masks[cell] & position.state.stones[move.layers[position.mover]]:
        message = f"the mover has no piece beside {move.board.names[cell]}"
        raise IllegalAction(Violation("parent", message, (cell,)))
    return [(cell,)]


@readings.register
def _(move: Push, position: Standing, known: Known) -> Sequence[Cells]:
    """A push may name any cell that it fills."""
    if {"from", "to"} <= known.keys() and (
        line := move.towards(position, known["from"], known["to"])
    ):
        facing, full = move.facing(position, line.ahead), move.full_distance(position, line)
        if facing and full and known["to"] in line.ahead[: full + facing]:
            return [line.advance(full)]
    return _listed(move, position, known)


def _lines(known: Known) -> Iterator[tuple[int, int]]:
    """The ends of a written line, either way round."""
    ends = known["from"], known.get("from2", known["from"])
    yield from dict.fromkeys((ends, ends[::-1]))


@readings.register
def _(move: Shove, position: Standing, known: Known) -> Sequence[Cells]:
    """Either end may come first, and the last cell is any that the line or its victims reach."""
    if not {"from", "to"} <= known.keys():
        return _listed(move, position, known)
    found = []
    for tail, head in _lines(known) if "to2" not in known else ():
        if (line := move.towards(position, tail, known["to"])) and line.ahead:
            reach = line.ahead[: move.facing(position, line.ahead) + 1]
            if head in line.stones and known["to"] in reach:
                found.append(line.advance(1))
    if not found:
        ends = tuple(dict.fromkeys(next(_lines(known))))
        message = f"the mover has no line on {move.board.spell(ends)} that could go that way"
        raise IllegalAction(Violation("line", message, ends))
    return found


@readings.register
def _(move: Sidestep, position: Standing, known: Known) -> Sequence[Cells]:
    """The last cell is where either end goes."""
    found = []
    for other, end in _lines(known) if {"from", "from2", "to"} <= known.keys() else ():
        if (way := move.board.line(end, known["to"])) and way[1] == 1:
            targets = {cell: move.board.steps[way[0]][cell] for cell in (other, end)}
            last = targets[max(targets)]
            if last is not None and known.get("to2", targets[other]) == targets[other]:
                found.append((min(targets), max(targets), last))
    return [cells for cells in found if move.steps(cells)]


@readings.register
def _(move: Kick, position: Standing, known: Known) -> Sequence[Cells]:
    """The direction may be left out, or be half of one: `n` for north-east or north-west."""
    if "to" not in known:
        return ()
    board, ball, cell, said = (
        move.board,
        move.ball(position),
        known["to"],
        known.get("direction", ""),
    )
    size, ways = move.pushes(position, cell)
    if not (named := [way for way in ways if way == said] or [way for way in ways if said in way]):
        push = f"push the ball {said}" if ways else "see the ball"
        message = f"no stone in the group of {board.names[cell]} can {push}"
        raise IllegalAction(Violation("sight", message, (cell,)))
    roomy = [way for way in named if size <= len(board.rays[way][ball])] or named
    return [(cell, ball, landing(board, ball, way, size)) for way in roomy]


@readings.register
def _(move: Worm, position: Standing, known: Known) -> Sequence[Cells]:
    board, ends = move.board, move.sources(position.state)
    ways = [known[slot] for slot in ("direction", "direction2") if slot in known]
    if not ways or (len(ways) == 1) != (move.form == MOVE):
        return ()
    if steps := move.first_steps(position.state):
        headed = {board.line(*cells): cells for cells in steps}
        named = [headed[way, 1] for way in ways if (way, 1) in headed]
        return [sum(named, ())] if len(named) == 2 else ()
    if len(ways) == 1:

        def crawl(end: int) -> Action:
            return Action(MOVE, (end, step(board, end, ways[0])))

        return [action.cells for action in readings_of(dict.fromkeys(ends), crawl)]
    return [(ends[0], step(board, ends[0], ways[0]), ends[1], step(board, ends[1], ways[1]))]
