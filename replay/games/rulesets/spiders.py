from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from replay.boards import bits, cells_of
from replay.games.rulesets._ruleset import (
    SIDES,
    CoinFlipRuleSet,
    Pair,
    RuleSetDialect,
    replaced,
    tallies,
)
from replay.parts.geometry.stones import Stones, not_own, occupied, stone_pieces, stones_of
from replay.rules.values import Action, Effects, Outcome, Position, Violation
from replay.scene import Scene

HOP, CAPTURE, SPAWN = "-", ":", "+"


class Web(NamedTuple):
    stones: Stones
    reserves: Pair[int]


class Chain(NamedTuple):
    """A turn so far: the points that the stone has stood on, and the signs between them."""

    points: tuple[int, ...]
    signs: str
    friends: int  # without the jumping stone
    enemies: int

    def jump(self, sign: str, over: int, landing: int) -> "Chain":
        enemies = self.enemies & ~(1 << over)
        return Chain((*self.points, landing), self.signs + sign, self.friends, enemies)


def _form(signs: str) -> str:
    return "{}" + "".join(sign + "{}" for sign in signs)


@lru_cache(maxsize=1024)
def _signs(form: str) -> str | None:
    """The signs of a form that is a chain of jumps, perhaps with a spawn after it."""
    signs = form.replace("{}", "")
    jumps = signs.removesuffix(SPAWN)
    return signs if jumps and set(jumps) <= {HOP, CAPTURE} and form == _form(signs) else None


class Spiders(CoinFlipRuleSet[Web]):
    def first_mover(self) -> int:
        return self.coin_winner

    def initial_state(self) -> Web:
        bottom, last = self.board.named("a1 a2 b1 b2"), self.board.cells[-1]
        reserves = self.number("reserve_first"), self.number("reserve_second")
        stones = bits(bottom), bits(last - point for point in bottom)
        return Web(stones, stones_of(self.coin_winner, *reserves))

    @cached_property
    def _jumps(self) -> list[dict[int, int]]:
        """From each point, every landing and the point that is jumped on the way."""
        board = self.board
        return [
            {ray[1]: ray[0] for way in board.touching if len(ray := board.rays[way][point]) > 1}
            for point in board.cells
        ]

    def _open_jumps(self, chain: Chain, jumped: int) -> Iterator[tuple[int, int]]:
        """Each way over one of the stones `jumped` to an empty point."""
        filled = chain.friends | chain.enemies
        for landing, over in self._jumps[chain.points[-1]].items():
            if jumped >> over & 1 and not filled >> landing & 1:
                yield over, landing

    def _can_capture(self, chain: Chain) -> bool:
        return any(self._open_jumps(chain, chain.enemies))

    def _lifted(self, position: Position[Web], point: int) -> Chain:
        stones, side = position.state.stones, position.mover
        return Chain((point,), "", stones[side] & ~(1 << point), stones[1 - side])

    def _capturers(self, position: Position[Web]) -> list[int]:
        stones, side = position.state.stones, position.mover
        in_contact = cells_of(stones[side] & self.board.around(stones[1 - side]))
        return [point for point in in_contact if self._can_capture(self._lifted(position, point))]

    def candidates(self, position: Position[Web]) -> Iterator[Action]:
        starts = self._capturers(position)
        if not starts and position.state.reserves[position.mover]:
            starts = list(cells_of(position.state.stones[position.mover]))
        for point in starts:
            yield from self._completions(self._lifted(position, point))

    def _completions(self, chain: Chain) -> Iterator[Action]:
        if captures := list(self._open_jumps(chain, chain.enemies)):
            for over, landing in captures:
                yield from self._completions(chain.jump(CAPTURE, over, landing))
        elif CAPTURE in chain.signs:
            yield Action(_form(chain.signs), chain.points)
        else:
            room = self.board.neighbour_masks[chain.points[-1]] & ~(chain.friends | chain.enemies)
            for point in cells_of(room) if chain.signs else ():
                yield Action(_form(chain.signs + SPAWN), (*chain.points, point))
            for over, landing in self._open_jumps(chain, chain.friends):
                if landing not in chain.points:
                    yield from self._completions(chain.jump(HOP, over, landing))

    def check(self, position: Position[Web], action: Action) -> Violation | None:
        signs, (start, *points) = _signs(action.form), action.cells or (0,)
        if signs is None:
            return Violation("form", "a turn is a chain of jumps, as in a2-c2+c3 or d3:d5:f5")
        if not position.state.stones[position.mover] >> start & 1:
            return not_own(self.board, start)
        chain = self._lifted(position, start)
        for sign, landing in zip(signs.removesuffix(SPAWN), points, strict=False):
            if broken := self._check_jump(chain, sign, landing):
                return broken
            chain = chain.jump(sign, self._jumps[chain.points[-1]][landing], landing)
        if signs[0] == HOP and not position.state.reserves[position.mover]:
            return Violation("reserve", "a hop needs a stone in reserve", (start,))
        if signs[-1] == SPAWN and (broken := self._check_spawn(chain, points[-1])):
            return broken
        if signs[0] == HOP and (capturers := self._capturers(position)):
            message = f"a capture must be made, as from {self.board.names[capturers[0]]}"
            return Violation("must-capture", message, tuple(capturers), playable=True)
        if self._can_capture(chain):
            return self._must_go_on(chain)._replace(playable=True)
        if signs[-1] == HOP:
            message = "a turn of hops must end with a spawn"
            return Violation("must-spawn", message, (points[-1],), playable=True)
        return None

    def _must_go_on(self, chain: Chain) -> Violation:
        message = f"the stone can capture from {self.board.names[chain.points[-1]]}, so it must"
        return Violation("must-capture", message, chain.points[-1:])

    def _check_jump(self, chain: Chain, sign: str, landing: int) -> Violation | None:
        names, over = self.board.names, self._jumps[chain.points[-1]].get(landing)
        if over is None:
            message = "a jump goes over one point, along a line"
            return Violation("jump", message, (chain.points[-1], landing))
        if (chain.friends | chain.enemies) >> landing & 1:
            return occupied(self.board, landing)
        if sign == CAPTURE:
            if chain.enemies >> over & 1:
                return None
            return Violation("enemy", f"there is no enemy stone on {names[over]}", (over,))
        if not chain.friends >> over & 1:
            message = f"a hop goes over a friendly stone, and {names[over]} holds none"
            return Violation("friend", message, (over,))
        if CAPTURE in chain.signs:
            return Violation("after-capture", "no hop may follow a capture", (landing,))
        if landing in chain.points:
            message = f"a hop may not land on {names[landing]}, already visited this turn"
            return Violation("visited", message, (landing,))
        return self._must_go_on(chain) if chain.signs and self._can_capture(chain) else None

    def _check_spawn(self, chain: Chain, point: int) -> Violation | None:
        if CAPTURE in chain.signs:
            return Violation("after-capture", "a capturing turn spawns nothing", (point,))
        if point not in self.board.neighbours[chain.points[-1]]:
            return Violation("spawn", "a stone is spawned next to the last landing", (point,))
        return occupied(self.board, point) if (chain.friends | chain.enemies) >> point & 1 else None

    def apply(self, position: Position[Web], action: Action) -> tuple[Web, Effects]:
        (stones, reserves), side, cells = position.state, position.mover, action.cells
        route, spawned = (cells[:-1], cells[-1:]) if SPAWN in action.form else (cells, ())
        legs = tuple(pairwise(route))
        taken = stones[1 - side] & bits(self._jumps[source][landing] for source, landing in legs)
        own = stones[side] & ~(1 << route[0]) | bits((route[-1], *spawned))
        web = Web(
            stones_of(side, own, stones[1 - side] ^ taken),
            replaced(reserves, side, reserves[side] - len(spawned)),
        )
        return web, Effects(spawned, legs, tuple(cells_of(taken)))

    def score(self, position: Position[Web]) -> Pair[int]:
        first, second = position.state.stones
        return first.bit_count(), second.bit_count()

    def judge(self, position: Position[Web], finished: Position[Web]) -> Outcome | None:
        if any(self.candidates(position)):
            return None
        return Outcome(finished.mover, f"{SIDES[position.mover]} can neither capture nor spawn")

    def scene(self, position: Position[Web]) -> Scene:
        stones, reserves = position.state
        return Scene(
            self.board,
            tuple(stone_pieces(stones)),
            surface="points",
            tallies=tallies("reserve", reserves),
            rotation=-45,
        )


OWN = (
    Spiders,
    RuleSetDialect,
)
