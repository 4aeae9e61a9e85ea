"""Depth-first proof-number search with transpositions, for long and narrow endings."""

from operator import attrgetter

from replay.analyse.proof import GAME_OVER, Aim, Proof
from replay.analyse.walker import LONGEST_LINE, Walker
from replay.rules.game import AnyPosition
from replay.rules.values import Action

_NEVER = 10**12
_UNLIKELY = 10**6
# How far a child may outgrow its rival before the search turns to that one (the 1+ε trick).
_PATIENCE = 1.5
_TO_PROVE, _TO_REFUTE = attrgetter("to_prove"), attrgetter("to_refute")


class _Node:
    __slots__ = ("children", "position", "proof", "steps", "to_prove", "to_refute")

    def __init__(self, position: AnyPosition) -> None:
        self.position = position
        self.to_prove = self.to_refute = 1
        self.proof: Proof | None = None
        self.steps: list[Action] = []
        self.children: list[_Node] | None = None

    def settle(self, proof: Proof | None) -> None:
        self.proof, self.children, self.steps = proof, None, []
        self.to_prove, self.to_refute = (0, _NEVER) if proof else (_NEVER, 0)


class ProofNumberSearch:
    """A position holds its turn's number, so no line comes back to one and the table is safe."""

    def __init__(self, walker: Walker, aim: Aim, proofs: dict[AnyPosition, Proof]) -> None:
        self._walker, self._aim, self._proofs = walker, aim, proofs
        self._nodes: dict[AnyPosition, _Node] = {}
        self.guide: ProofNumberSearch | None = None  # one that failed at the contrary aim

    def prove(self, position: AnyPosition) -> Proof | None:
        """None if it finds that there is no proof, which is a hint and proves nothing."""
        root = self._node(position)
        self._search(root, _NEVER, _NEVER, 0)
        return root.proof

    def _node(self, position: AnyPosition) -> _Node:
        node = self._nodes.get(position)
        if node is None:
            node = self._nodes[position] = _Node(position)
            if self._aim.is_over(position):
                node.settle(GAME_OVER if self._aim.is_met(position) else None)
            elif self.guide is not None:
                seen = self.guide._nodes.get(position)
                is_promising = seen is not None and not seen.to_refute
                node.to_prove, node.to_refute = (1, _UNLIKELY) if is_promising else (_UNLIKELY, 1)
        return node

    def _expand(self, node: _Node, is_prover: bool) -> list[_Node]:
        steps, children = [], []
        for step in self._walker.steps(node.position, self._aim):
            child = self._node(self._walker.after(node.position, step))
            if not (child.to_prove if is_prover else child.to_refute):
                steps, children = [step], [child]
                break
            steps.append(step)
            children.append(child)
        node.steps, node.children = steps, children
        return children

    def _search(self, node: _Node, most_to_prove: int, most_to_refute: int, depth: int) -> None:
        if known := self._proofs.get(node.position):
            node.settle(known)
        if not (node.to_prove and node.to_refute):
            return
        is_prover = self._aim.is_to_move(node.position)
        children = node.children or (depth < LONGEST_LINE and self._expand(node, is_prover))
        if not children:
            node.settle(None)
            return
        # The mover needs one child to go its way, and the other player needs them all.
        one, every = (_TO_PROVE, _TO_REFUTE) if is_prover else (_TO_REFUTE, _TO_PROVE)
        limits = most_to_prove, most_to_refute
        most_for_one, most_for_every = limits if is_prover else limits[::-1]
        while True:
            costs = list(map(one, children))
            for_one, for_every = min(costs), min(sum(map(every, children)), _NEVER - 1)
            if not (for_one and for_every):
                self._settle(node, is_prover, children)
                return
            numbers = for_one, for_every
            node.to_prove, node.to_refute = numbers if is_prover else numbers[::-1]
            if for_one >= most_for_one or for_every >= most_for_every:
                return
            index = costs.index(for_one)
            best, costs[index] = children[index], _NEVER
            limits = (
                min(most_for_one, int(min(costs) * _PATIENCE) + 1),
                most_for_every - for_every + every(best),
            )
            self._search(best, *(limits if is_prover else limits[::-1]), depth + 1)

    def _settle(self, node: _Node, is_prover: bool, children: list[_Node]) -> None:
        proved = {s: c.proof for s, c in zip(node.steps, children, strict=True) if c.proof}
        if is_prover and proved:
            step = min(proved, key=lambda step: proved[step].height)
            proved = {step: proved[step]}
        elif len(proved) < len(children):
            node.settle(None)
            return
        node.settle(self._proofs.setdefault(node.position, Proof(proved)))
