"""Shares a budget among the searches, and hands on only proofs that the checker has passed."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from replay.analyse.checker import ProofChecker
from replay.analyse.deepening import DeepeningSearch
from replay.analyse.lines import Line, drawn_line, main_line
from replay.analyse.proof import GAME_OVER, STOP, Aim, Proof
from replay.analyse.proof_numbers import ProofNumberSearch
from replay.analyse.threats import ThreatSearch
from replay.analyse.walker import BudgetSpent, Walker
from replay.rules.game import AnyPosition, Game
from replay.rules.values import Action

_FIRST_SHARE = 250
_LARGEST_SHARE = 8_000
_FAVOUR = 4  # how many times more is spent on the result that is expected


class _Search(Protocol):
    def prove(self, position: AnyPosition) -> Proof | None: ...


class Proved(NamedTuple):
    aim: Aim
    line: Line
    ending: str  # the rules' reason, where the line ends the game


class Solution(NamedTuple):
    """With `is_drawn`, each player has been shown to hold at least a draw."""

    proved: Proved
    is_drawn: bool = False


class _Team:
    """The searches for one aim. They share what they prove, and keep it for the walk back."""

    def __init__(self, walker: Walker, aim: Aim) -> None:
        self._walker, self._aim = walker, aim
        self.proofs: dict[AnyPosition, Proof] = {}
        self.checker = ProofChecker(walker.game, aim)
        self.deepening = DeepeningSearch(walker, aim, self.proofs)
        self.numbers = ProofNumberSearch(walker, aim, self.proofs)
        self.threats: dict[int, ThreatSearch] = {}

    def searches(self, position: AnyPosition) -> list[_Search]:
        race, side = self._walker.game.rules.race(position), position.seat(self._aim.seat)
        if race is None or (self._aim.draw_suffices and self._aim.last_turn is not None):
            return [self.deepening, self.numbers]
        if side not in self.threats:
            self.threats[side] = ThreatSearch(self._walker, self._aim, race, side)
        return [self.threats[side], self.deepening, self.numbers]


class Solver:
    def __init__(self, game: Game, on_progress: Callable[[int], None] = lambda _: None) -> None:
        self._game, self._walker, self._on_progress = game, Walker(game), on_progress
        self._teams: dict[Aim, _Team] = {}

    @property
    def positions(self) -> int:
        return self._walker.positions

    def _team(self, aim: Aim) -> _Team:
        if aim not in self._teams:
            self._teams[aim] = _Team(self._walker, aim)
        return self._teams[aim]

    def solve(self, position: AnyPosition, favourite: int | None, limit: int) -> Solution | None:
        """The most that can be proved before `positions` reaches `limit`."""
        if favourite is None:
            shares = {Aim(0): 1, Aim(1): 1}
        else:
            shares = {Aim(favourite): _FAVOUR, Aim(1 - favourite): 1}
        proved = self.prove_any(position, shares, limit)
        if proved is None or not proved.aim.draw_suffices:
            return proved and Solution(proved)
        more = self.prove_any(position, {Aim(proved.aim.seat): 1}, limit)
        if more is None or not more.aim.draw_suffices:
            return Solution(more or proved)
        proofs = {aim: self._team(aim).proofs[position] for aim in (proved.aim, more.aim)}
        return Solution(Proved(proved.aim, *drawn_line(self._game, position, proofs)), True)

    def suggest(self, position: AnyPosition, turn: Sequence[Action]) -> None:
        """If this turn is legal and leads to what was proved for its player, that is a proof."""
        game, steps, following = self._game, list(turn), position
        for action in turn:
            if game.violation(following, action):
                return
            following = game.carry_out(following, action)[0]
        if not game.may_end_turn(following):
            return
        steps += [STOP] * (not game.is_complete(following))
        for aim, team in self._teams.items():
            if aim.is_to_move(position) and (proof := team.proofs.get(game.end_turn(following))):
                for step in reversed(steps):
                    proof = Proof({step: proof})
                team.proofs.setdefault(position, proof)

    def prove_any(
        self, position: AnyPosition, shares: Mapping[Aim, int], limit: int
    ) -> Proved | None:
        """One of the aims, or else the contrary of one that has turned out to be hopeless."""
        for aim, proof in self._proofs(position, dict(shares), limit):
            self._team(aim).checker.check(position, proof)
            self._team(aim).proofs[position] = proof
            return Proved(aim, *main_line(self._game, position, aim, proof))
        return None

    def _proofs(
        self, position: AnyPosition, shares: dict[Aim, int], limit: int
    ) -> Iterator[tuple[Aim, Proof]]:
        for aim in (*shares, *(aim.contrary for aim in shares)):
            if aim.is_met(position):
                yield aim, GAME_OVER
            if known := self._team(aim).proofs.get(position):
                yield aim, known
        rota = [(aim, search) for aim in shares for search in self._team(aim).searches(position)]
        share, walker = _FIRST_SHARE, self._walker
        while rota and walker.positions < limit:
            for aim, search in list(rota):
                if (aim, search) not in rota:
                    continue
                walker.limit = min(limit, walker.positions + share * shares[aim])
                try:
                    proof = search.prove(position)
                except BudgetSpent:
                    continue
                finally:
                    self._on_progress(walker.positions)
                if proof:
                    yield aim, proof
                rota.remove((aim, search))
                if search is self._team(aim).numbers or search is self._team(aim).deepening:
                    rota = [each for each in rota if each[0] != aim]
                    rota += self._turn_to_contrary(position, aim, search, shares)
            share = min(2 * share, max(_LARGEST_SHARE, walker.positions // 16))

    def _turn_to_contrary(
        self, position: AnyPosition, aim: Aim, failed: _Search, shares: dict[Aim, int]
    ) -> list[tuple[Aim, _Search]]:
        if aim.contrary in shares:
            return []
        shares[aim.contrary] = _FAVOUR
        team = self._team(aim.contrary)
        team.numbers.guide = failed if isinstance(failed, ProofNumberSearch) else None
        return [(aim.contrary, search) for search in team.searches(position)]
