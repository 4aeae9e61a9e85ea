"""Iterative deepening, for wide positions in which most defences fail to the same reply."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from replay.analyse.proof import GAME_OVER, STOP, Aim, Proof
from replay.analyse.walker import LONGEST_LINE, Walker
from replay.rules.game import AnyPosition
from replay.rules.values import Action

_KILLERS = 3


class DeepeningSearch:
    def __init__(self, walker: Walker, aim: Aim, proofs: dict[AnyPosition, Proof]) -> None:
        self._walker, self._aim, self._proofs = walker, aim, proofs
        self._failed: dict[AnyPosition, int] = {}  # the most turns in which no proof was found
        self._best: dict[AnyPosition, Action] = {}  # the defence that held
        self._killers: dict[tuple[int, int], list[Action]] = defaultdict(list)
        self._merit: dict[bool, dict[Action, int]] = {True: {}, False: {}}
        self._horizons = 0  # how often a line was cut off

    def prove(self, position: AnyPosition) -> Proof | None:
        """None if it finds that there is no proof, which is a hint and proves nothing."""
        for turns in count(1):
            horizons = self._horizons
            if (proof := self.within(position, turns)) or horizons == self._horizons:
                break
        return proof

    def within(self, position: AnyPosition, turns: int, depth: int = 0) -> Proof | None:
        """A proof that ends the game in so many turns of either player, or one already known."""
        if self._aim.is_over(position):
            return GAME_OVER if self._aim.is_met(position) else None
        if known := self._proofs.get(position):
            return known
        failed = self._failed.get(position, 0)
        if failed >= turns or depth >= LONGEST_LINE:
            self._horizons += failed < LONGEST_LINE > depth
            return None
        horizons = self._horizons
        if proof := self._search(position, turns, depth):
            self._proofs[position] = proof
        else:
            self._failed[position] = turns if horizons < self._horizons else LONGEST_LINE
        return proof

    def _search(self, position: AnyPosition, turns: int, depth: int) -> Proof | None:
        is_prover, proved = self._aim.is_to_move(position), {}
        killers = self._killers[position.turn, len(position.made)]
        for step in self._ordered(position, killers, is_prover, turns):
            following = self._walker.after(position, step)
            proof = self.within(following, turns - (not following.made), depth + 1)
            if proof:
                proved[step] = proof
            if is_prover == bool(proof):
                self._remember(step, killers, is_prover, turns)
                if proof:
                    return Proof({step: proof})
                self._best[position] = step
                return None
        return Proof(proved) if proved else None

    def _remember(self, step: Action, killers: list[Action], is_prover: bool, turns: int) -> None:
        if step is not STOP:
            killers[:] = [step, *(other for other in killers if other != step)][:_KILLERS]
        merit = self._merit[is_prover]
        merit[step] = merit.get(step, 0) + turns * turns

    def _ordered(
        self, position: AnyPosition, killers: list[Action], is_prover: bool, turns: int
    ) -> Iterator[Action]:
        """What worked nearby is tried before the actions are even listed."""
        game, tried = self._walker.game, []
        for step in (self._best.get(position, STOP), *killers):
            if step is not STOP and step not in tried and game.violation(position, step) is None:
                tried.append(step)
                yield step
        rest: Iterable[Action] = self._walker.steps(position, self._aim)
        if turns > 1:
            merit = self._merit[is_prover]
            rest = sorted(rest, key=lambda step: -merit.get(step, 0))
        yield from (step for step in rest if step not in tried)
