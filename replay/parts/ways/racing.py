"""Decides whether a game of parts is a plain race to a goal, which a search can rely on."""

from typing import TYPE_CHECKING

from replay.parts.endings.ending import Goal
from replay.parts.endings.stops import Full, Passes, Stuck
from replay.parts.moves.placing import Place
from replay.parts.ways.several import any_of
from replay.rules.race import Race, Ways
from replay.rules.values import PLACE

if TYPE_CHECKING:
    from replay.parts.composed import ComposedRules


def _ways(rules: "ComposedRules", side: int) -> Ways | None:
    found = []
    for ending in rules.endings:
        if isinstance(ending, Goal) and ending.outcome == "win" and not ending.plays_on:
            found += [ending.ways(side)] if side in ending.sides[0] else []
        elif type(ending) not in (Full, Passes, Stuck) or getattr(ending, "whole_turn", False):
            return None
    known = [ways for ways in found if ways]
    return any_of(known) if len(known) == len(found) else None


def race_of(rules: "ComposedRules") -> Race | None:
    """It holds once the swap and the limits of the opening are past."""
    play = rules.play
    if len(rules.parts_of_moves) != 1 or play.engine or play.effects or play.turn or play.catch_up:
        return None
    if type(move := rules.parts_of_moves[0]) is not Place:
        return None
    if move.form != PLACE or move.layers != (0, 1) or move.is_timed or move.supply or move.beside:
        return None
    first, second = _ways(rules, 0), _ways(rules, 1)
    if first is None or second is None:
        return None
    sizes = {*rules.schedule.opening, *rules.schedule.cycle}
    filled, everything = rules.pieces.filled, rules.board.everything
    return Race(
        lambda position: position.state.stones,
        lambda position: everything & ~filled(position.state.stones),
        (first, second),
        sizes == {1} and not rules.schedule.growth,
    )
