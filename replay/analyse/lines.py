"""One line of a proof, with the most stubborn defence, played out to the end by the rules."""

from collections.abc import Mapping, Sequence

from replay.analyse.checker import UnsoundProof
from replay.analyse.proof import STOP, Aim, Proof, VirtualLink
from replay.rules.game import AnyPosition, Game
from replay.rules.values import PASS, PLACE, Action

Line = tuple[tuple[str, ...], ...]  # turns, each of actions in the standard notation


def main_line(game: Game, position: AnyPosition, aim: Aim, proof: Proof) -> tuple[Line, str]:
    """The line, and why the game is then over, if it is."""
    player = _LinePlayer(game, position, aim)
    while not player.is_over:
        if proof.links:
            player.join(proof.links)
        else:
            proof = player.follow(proof)
    return player.finished()


def drawn_line(game: Game, position: AnyPosition, proofs: Mapping[Aim, Proof]) -> tuple[Line, str]:
    """Each player follows the proof that secures at least a draw."""
    player = _LinePlayer(game, position, next(iter(proofs)))
    while not player.is_over:
        (step,) = next(p.steps for aim, p in proofs.items() if aim.is_to_move(player.position))
        player.play(step)
        proofs = {aim: proof.steps[step] for aim, proof in proofs.items()}
    return player.finished()


class _LinePlayer:
    def __init__(self, game: Game, position: AnyPosition, aim: Aim) -> None:
        self._game, self.position, self._aim = game, position, aim
        self._turns: list[tuple[str, ...]] = []
        self._turn: list[str] = []

    @property
    def is_over(self) -> bool:
        return self._aim.is_over(self.position)

    def finished(self) -> tuple[Line, str]:
        if not self._aim.is_met(self.position):
            raise UnsoundProof("the main line ends with the wrong result")
        outcome = self.position.outcome
        return tuple(self._turns), outcome.reason if outcome else ""

    def play(self, step: Action) -> None:
        game = self._game
        if step is not STOP:
            self.position, effects = game.play(self.position, step)
            self._turn.append(game.spell(step, effects))
        if step is STOP or game.is_complete(self.position):
            self.position = game.end_turn(self.position)
            self._turns.append(tuple(self._turn))
            self._turn = []

    def _is_legal(self, step: Action) -> bool:
        game, position = self._game, self.position
        return game.may_end_turn(position) if step is STOP else not game.violation(position, step)

    def follow(self, proof: Proof) -> Proof:
        if steps := list(filter(self._is_legal, proof.steps)):
            step = max(steps, key=lambda step: (proof.steps[step].height, step != PASS))
            self.play(step)
            return proof.steps[step]
        turn = self.position.turn
        while self.position.turn == turn:  # nothing that is left to the defender matters
            self.play(self._likeliest())
        return proof.elsewhere or proof.steps[STOP]

    def _likeliest(self) -> Action:
        position, race = self.position, self._game.rules.race(self.position)
        side = position.mover
        worth = (
            race.ways[side].promise(race.stones(position)[side], race.vacant(position))
            if race
            else {}
        )
        actions = self._game.actions(position)
        return max(actions, key=lambda a: worth.get(a.cells[0], 0) if a.cells else -1, default=STOP)

    def join(self, links: Sequence[VirtualLink]) -> None:
        """The defender takes the key of one link after another, and is answered."""
        waiting = list(links)
        while not self.is_over:
            options = waiting.pop().options
            cut = options[0].key
            answer = next(option for option in options if not option.carrier >> cut & 1)
            self.play(Action(PLACE, (cut,)))
            self.play(Action(PLACE, (answer.key,)))
            waiting += answer.links
