"""Threat sequences in a race, with zones outside which a defence cannot matter.

The defender is first made to waste the rest of the turn. If the prover then wins, only cells that
this win uses, or that help the defender to get there first, need be tried. A threat is of order 1
if ignoring it loses at once, of order 2 if ignoring it loses to threats of order 1, and so on.
"""

from collections.abc import Iterator, Sequence

from replay.analyse.links import LinkFinder
from replay.analyse.proof import STOP, Aim, Proof, VirtualLink
from replay.analyse.walker import Walker
from replay.boards import cells_of
from replay.rules.game import AnyPosition
from replay.rules.race import Race, Ways
from replay.rules.values import PLACE, Action

# Each rung: how many cells the prover tries, and how many threats of each order in a row.
_LADDER = (
    (6, (1,)),
    (8, (3, 0)),
    (10, (6, 0)),
    (5, (4, 1, 0)),
    (14, (9, 0)),
    (6, (5, 2, 0)),
    (8, (6, 4, 0)),
    (6, (5, 2, 1, 0)),
)


class _Zoned(Proof):
    """A proof that knows its zone. `used` are the prover's cells in this step."""

    __slots__ = ("_zones", "rival", "room", "used")

    def __init__(
        self,
        steps: dict[Action, "_Zoned"],
        elsewhere: "_Zoned | None" = None,
        links: Sequence[VirtualLink] = (),
        used: int = 0,
        room: int = 0,
        rival: tuple[Ways, int, int] | None = None,
    ) -> None:
        super().__init__(steps, elsewhere, links)
        self.used, self.room, self.rival = used, room, rival
        self._zones: dict[tuple[int, bool], int] = {}

    def zone(self, stones: int, is_fresh: bool = False) -> int:
        """Where so many more of the defender's stones could matter."""
        if (zone := self._zones.get((stones, is_fresh))) is None:
            zone = self.used
            if self.rival:
                ways, own, vacant = self.rival
                zone |= ways.helpful(own, vacant, stones, is_fresh)
            for proof in self.steps.values():
                assert isinstance(proof, _Zoned)
                zone |= proof.zone(stones)
            if isinstance(self.elsewhere, _Zoned):
                zone |= self.elsewhere.zone(stones + self.room)
            self._zones[stones, is_fresh] = zone
        return zone


_WON = _Zoned({})


def _key(position: AnyPosition) -> AnyPosition:
    made = position.made
    return position._replace(made=tuple(sorted(made))) if len(made) > 1 else position


class ThreatSearch:
    def __init__(self, walker: Walker, aim: Aim, race: Race, side: int) -> None:
        self._walker, self._game, self._aim = walker, walker.game, aim
        self._race, self._side = race, side
        self._ways, self._rival = race.ways[side], race.ways[1 - side]
        may_link = race.is_one_stone_a_turn and self._ways.is_exclusive and aim.last_turn is None
        self._network = self._ways.network if may_link else None
        self._proofs: dict[AnyPosition, _Zoned] = {}
        self._failed: dict[tuple[AnyPosition, int, int], int] = {}  # by order and rung: the depth
        self._killers: dict[tuple[int, int], int] = {}
        self._rung = self._width = 0
        self._depths: tuple[int, ...] = ()

    def prove(self, position: AnyPosition) -> Proof | None:
        """None if wider and deeper searches have come to nothing."""
        for rung, (width, depths) in enumerate(_LADDER):
            self._rung, self._width, self._depths = rung, width, (0, *depths)
            if proof := self._after(position, len(depths), depths[-1]):
                return proof
        return None

    def _after(self, position: AnyPosition, order: int, depth: int) -> _Zoned | None:
        """A win with `depth` more threats of this order, and any of lower orders."""
        if self._aim.is_over(position):
            is_won = self._is_won(position) and position.mover != self._side
            return _WON if is_won and self._race.vacant(position) else None
        key = _key(position)
        if proof := self._proofs.get(key):
            return proof
        attempt = key, order, self._rung if order else 0
        if self._failed.get(attempt, -1) >= depth:
            return None
        if position.mover != self._side:
            proof = self._defend(position, order, depth) if order else None
        elif not order:
            proof = self._finish(position)
        else:
            proof = self._below(position, order) if not (position.made and depth) else None
            proof = proof or (self._threaten(position, order, depth) if depth else None)
        if proof:
            self._proofs[key] = proof
        else:
            self._failed[attempt] = depth
        return proof

    def _is_won(self, position: AnyPosition) -> bool:
        return position.outcome is not None and position.outcome.winner == self._side

    def _below(self, position: AnyPosition, order: int) -> _Zoned | None:
        """The shortest win by threats of lower orders, since a short one has a small zone."""
        for depth in range(self._depths[order - 1] + 1):
            if proof := self._after(position, order - 1, depth):
                return proof
        return None

    def _room(self, position: AnyPosition) -> int:
        return self._game.turn_size(position) - len(position.made)

    def _taking(self, position: AnyPosition, step: Action, proof: _Zoned) -> _Zoned:
        rival = None
        if not (position.made or self._rival.is_exclusive):
            rival = self._rival, self._stones(position)[1], self._race.vacant(position)
        return _Zoned({step: proof}, used=sum(1 << cell for cell in step.cells), rival=rival)

    def _stones(self, position: AnyPosition) -> tuple[int, int]:
        stones = self._race.stones(position)
        return stones[self._side], stones[1 - self._side]

    def _legal(self, position: AnyPosition, cells: Iterator[int] | list[int]) -> Iterator[Action]:
        actions = (Action(PLACE, (cell,)) for cell in cells)
        return (action for action in actions if self._game.violation(position, action) is None)

    def _first(
        self, position: AnyPosition, steps: Iterator[Action], order: int, depth: int
    ) -> _Zoned | None:
        for step in steps:
            following = self._walker.after(position, step)
            if proof := self._after(following, order, depth - bool(order and not following.made)):
                if order and step.cells:
                    self._killers[position.turn, len(position.made)] = step.cells[0]
                return self._taking(position, step, proof)
        return None

    def _finish(self, position: AnyPosition) -> _Zoned | None:
        """A win in this turn, or edges that are as good as joined after it."""
        own, vacant = self._stones(position)[0], self._race.vacant(position)
        if position.made and self._is_won(self._game.end_turn(position)):
            can_stop = self._game.may_end_turn(position)
            steps = iter([STOP]) if can_stop else self._legal(position, cells_of(vacant))
            return self._first(position, steps, 0, 0)
        cells = self._ways.helpful(own, vacant, self._room(position), True)
        proof = self._first(position, self._legal(position, cells_of(cells)), 0, 0)
        if proof or self._network is None:
            return proof
        if found := LinkFinder(self._network, own, vacant, self._walker.spend).winning():
            key, (carrier, links) = found
            linked = _Zoned({}, links=links, used=carrier)
            return self._taking(position, Action(PLACE, (key,)), linked) if links else None
        return None

    def _ranked(self, position: AnyPosition, cells: int) -> list[int]:
        (own, theirs), vacant = self._stones(position), self._race.vacant(position)
        attack, defence = self._ways.promise(own, vacant), self._rival.promise(theirs, vacant)
        killer = self._killers.get((position.turn, len(position.made)))
        return sorted(
            cells_of(cells),
            key=lambda cell: (cell != killer, -attack.get(cell, 0) - defence.get(cell, 0) / 2),
        )

    def _threaten(self, position: AnyPosition, order: int, depth: int) -> _Zoned | None:
        (own, theirs), vacant = self._stones(position), self._race.vacant(position)
        size, room = self._game.turn_size(position), self._room(position)
        cells = vacant if self._network else self._ways.helpful(own, vacant, room + order * size)
        urgent = self._rival.helpful(theirs, vacant, size, True)
        cells = urgent if urgent and room == 1 else cells | urgent
        if position.made and not cells:
            cells = vacant
        steps = list(self._legal(position, self._ranked(position, cells))) if cells else []
        del steps[self._width :]
        if not steps and self._game.may_end_turn(position):
            steps.append(STOP)
        return self._first(position, iter(steps), order, depth)

    def _defend(self, position: AnyPosition, order: int, depth: int) -> _Zoned | None:
        elsewhere = self._below(self._walker.after(position, STOP), order)
        if elsewhere is None:
            return None
        room, steps = self._room(position), {}
        zone = elsewhere.zone(room, True) & self._race.vacant(position)
        cells = self._ranked(position, zone) if depth or order > 1 else cells_of(zone)
        for step in self._legal(position, cells):
            if not (proof := self._after(self._walker.after(position, step), order, depth)):
                self._killers[position.turn, len(position.made)] = step.cells[0]
                return None
            steps[step] = proof
        return _Zoned(steps, elsewhere, room=room)
