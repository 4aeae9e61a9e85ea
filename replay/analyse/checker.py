"""Replays a proof against the rules. It shares no code with the searches, and trusts none.

A plain proof answers every legal step. In a race, a defender's stones outside a zone are not
played but kept in mind as `ghosts`: for each such turn, the most stones that it may have placed.
The checker works out each turn's zone for itself. It holds every cell that the prover goes on to
use, and every cell with which that turn's stones and later ghosts could win for the defender.
"""

from collections.abc import Sequence

from replay.analyse.proof import STOP, Aim, Proof, VirtualLink
from replay.boards import cells_of
from replay.rules.game import AnyPosition, Game
from replay.rules.race import Network, Race
from replay.rules.values import PLACE, Action

Ghosts = tuple[int, ...]
Zones = tuple[int, ...]  # one for each turn of ghosts


class UnsoundProof(Exception):
    pass


def _require(is_true: object, otherwise: str) -> None:
    if not is_true:
        raise UnsoundProof(otherwise)


def _merged(zones: Zones, others: Sequence[int]) -> Zones:
    return tuple(zone | other for zone, other in zip(zones, others, strict=False))


class ProofChecker:
    def __init__(self, game: Game, aim: Aim) -> None:
        self._game, self._aim = game, aim
        self._checked: dict[tuple[AnyPosition, Proof, Ghosts, bool], Zones] = {}

    def check(self, position: AnyPosition, proof: Proof) -> None:
        """Raises `UnsoundProof` unless the proof achieves the aim against every defence."""
        self._check(position, proof, ())

    def _check(
        self, position: AnyPosition, proof: Proof, ghosts: Ghosts, are_fresh: bool = False
    ) -> Zones:
        """`are_fresh` says that the last ghosts are of the turn that has just ended."""
        if self._aim.is_over(position):
            _require(self._aim.is_met(position), "a line ends with the wrong result")
            _require(not ghosts, "the defender ends the game")
            return ()
        made = tuple(sorted(position.made)) if ghosts or proof.elsewhere else position.made
        key = position._replace(made=made), proof, ghosts, are_fresh
        if key not in self._checked:
            if proof.links:
                zones = (self._linked(position, proof.links),) * len(ghosts)
            elif self._aim.is_to_move(position):
                zones = self._attack(position, proof, ghosts, are_fresh)
            elif proof.elsewhere:
                zones = self._zoned_defence(position, proof, proof.elsewhere, ghosts)
            else:
                _require(not ghosts, "a defence outside a zone has no zone of its own")
                zones = self._every_defence(position, proof)
            self._checked[key] = zones
        return self._checked[key]

    def _after(self, position: AnyPosition, step: Action) -> AnyPosition:
        if step is not STOP:
            position = self._game.play(position, step)[0]
        is_ended = step is STOP or self._game.is_complete(position)
        return self._game.end_turn(position) if is_ended else position

    def _race(self, position: AnyPosition) -> Race:
        race = self._game.rules.race(position)
        if race is None:
            raise UnsoundProof("the game is not a race")
        return race

    def _attack(self, position: AnyPosition, proof: Proof, ghosts: Ghosts, fresh: bool) -> Zones:
        _require(len(proof.steps) == 1, "the prover has no one step")
        ((step, rest),) = proof.steps.items()
        game = self._game
        is_legal = (
            game.may_end_turn(position) if step is STOP else not game.violation(position, step)
        )
        _require(is_legal, "the prover breaks a rule")
        following = self._after(position, step)
        if not ghosts:
            return self._check(following, rest, ())
        _require(step is STOP or step.form == PLACE, "the prover passes among ghosts")
        race, side = self._race(position), 1 - position.mover
        zones = (sum(1 << cell for cell in step.cells),) * len(ghosts)
        if not (position.made or race.ways[side].is_exclusive):
            own, vacant, ways = race.stones(position)[side], race.vacant(position), race.ways[side]
            turns = range(len(ghosts))
            dangers = [
                ways.helpful(own, vacant, sum(ghosts[n:]), fresh and n == turns[-1]) for n in turns
            ]
            zones = _merged(zones, dangers)
        if not self._aim.is_over(following):
            return _merged(zones, self._check(following, rest, ghosts))
        is_won = self._aim._replace(draw_suffices=False).is_met(following)
        _require(is_won and race.vacant(following), "a line among ghosts does not reach the goal")
        return zones

    def _zoned_defence(
        self, position: AnyPosition, proof: Proof, elsewhere: Proof, ghosts: Ghosts
    ) -> Zones:
        self._race(position)
        room = self._game.turn_size(position) - len(position.made)
        zones = self._check(self._game.end_turn(position), elsewhere, (*ghosts, room), True)
        zones, here = zones[:-1], zones[-1]
        for action in self._legal_within(position, here):
            zones = _merged(zones, self._answer(position, proof, action, ghosts))
        return zones

    def _legal_within(self, position: AnyPosition, cells: int) -> list[Action]:
        actions = (Action(PLACE, (cell,)) for cell in cells_of(cells))
        return [action for action in actions if not self._game.violation(position, action)]

    def _answer(self, position: AnyPosition, proof: Proof, step: Action, ghosts: Ghosts) -> Zones:
        _require(step in proof.steps, "a defence has no answer")
        return self._check(self._after(position, step), proof.steps[step], ghosts)

    def _every_defence(self, position: AnyPosition, proof: Proof) -> Zones:
        steps = self._last_chances(position)
        if steps is None:
            game = self._game
            steps = list(game.actions(position))
            if position.made and (game.may_end_turn(position) or game.end_turn(position).outcome):
                steps.append(STOP)
        _require(steps, "the defender has no move, but the game is not over")
        for step in steps:
            self._answer(position, proof, step, ())
        return ()

    def _last_chances(self, position: AnyPosition) -> list[Action] | None:
        """Where only a win in this very turn would help the defender, the steps towards one."""
        if position.turn != self._aim.last_turn or not self._aim.draw_suffices:
            return None
        race, side = self._game.rules.race(position), position.mover
        room = self._game.turn_size(position) - len(position.made)
        if race is None or (vacant := race.vacant(position)).bit_count() <= room:
            return None
        cells = race.ways[side].helpful(race.stones(position)[side], vacant, room, True)
        return [STOP, *self._legal_within(position, cells)]

    def _linked(self, position: AnyPosition, links: Sequence[VirtualLink]) -> int:
        race, side = self._race(position), position.seat(self._aim.seat)
        ways, own = race.ways[side], race.stones(position)[side]
        is_timeless = ways.is_exclusive and self._aim.last_turn is None
        if not (ways.network and race.is_one_stone_a_turn and is_timeless):
            raise UnsoundProof("virtual connections do not decide this game")
        checker = _LinkChecker(ways.network, own, race.vacant(position))
        start = links[0].ends & -links[0].ends
        return checker.series(links, own, start, ways.network.edges)


class _LinkChecker:
    def __init__(self, network: Network, own: int, vacant: int) -> None:
        self._network, self._own, self._vacant = network, own, vacant
        self._carriers: dict[VirtualLink, int] = {}

    def series(
        self, links: Sequence[VirtualLink], own: int, start: int, ends: Sequence[int]
    ) -> int:
        """The carrier of links that, with the stones `own`, join `start` to each of `ends`."""
        used = own
        for link in links:
            carrier = self._carrier(link)
            _require(not (carrier & used or link.ends & ~own), "links overlap, or lack a stone")
            used |= carrier
        reached, waiting = 0, start
        while waiting:
            reached |= waiting
            for cell in cells_of(waiting):
                waiting |= self._network.neighbours[cell] & own
            for link in links:
                waiting |= link.ends if link.ends & reached else 0
            waiting &= ~reached
        linked = {link.edge for link in links if link.ends & reached}
        _require(all(end & reached or end in linked for end in ends), "links do not join")
        return used ^ own

    def _carrier(self, link: VirtualLink) -> int:
        if link not in self._carriers:
            start, own = link.ends & -link.ends, self._own | link.ends
            _require(link.ends.bit_count() + bool(link.edge) == 2, "a link has not two ends")
            union, shared = 0, -1
            for _, key, links in link.options:
                _require((self._vacant & ~own) >> key & 1, "a link needs a cell that is taken")
                ends = [link.edge or link.ends ^ start]
                carrier = self.series(links, own | 1 << key, start, ends) | 1 << key
                union, shared = union | carrier, shared & carrier
            _require(not shared, "one stone cuts a link")
            self._carriers[link] = union
        return self._carriers[link]
