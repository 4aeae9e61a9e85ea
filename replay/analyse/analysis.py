"""What can be proved of one match: its result, since when it stood, and its printed claims."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from replay.analyse import DEFAULT_BUDGET
from replay.analyse.claims import CheckedClaim, check_claim, forecasts
from replay.analyse.footing import caveats, obstacle
from replay.analyse.lines import Line
from replay.analyse.proof import Aim
from replay.analyse.solver import Solution, Solver
from replay.verify.positions import position_after
from replay.verify.report import Report
from replay.verify.result import SEATS, Winner
from replay.verify.run import Names, Run

_CLAIMS_A_BUDGET = 5  # printed claims are sure of this share, and also get what the result leaves
_WALKS_A_BUDGET = 3  # the walk back always ends in a search that fails, so it gets only a share


class Standing(NamedTuple):
    """What is proved of the position after a turn.

    If a player is only known not to lose, `value` is None and `at_least_draws` names that player.
    """

    turn: int
    value: Winner | None = None
    at_least_draws: Winner | None = None
    line: Line = ()
    ending: str = ""

    @property
    def is_proved(self) -> bool:
        return bool(self.value or self.at_least_draws)

    def as_json(self) -> dict[str, Any]:
        return self._asdict() | {"line": list(map(list, self.line))}


class LosingMove(NamedTuple):
    """`before` is what its player could still have had, and how."""

    turn: int
    player: Winner
    played: tuple[str, ...]
    before: Standing


@dataclass(frozen=True)
class Analysis:
    """`nodes` counts the positions that the searches made, and is at most the budget."""

    id: str
    players: Names
    published: Winner | None
    standing: Standing
    is_resignation: bool = False  # whether the position is the one in which a player resigned
    nodes: int = 0
    not_analysed: str = ""
    has_failed: bool = False  # by a fault of ours
    open_turn: int | None = None  # the record's last turn, if it stops before that is over
    caveats: tuple[str, ...] = ()
    earliest: Standing | None = None
    losing_move: LosingMove | None = None
    claims: tuple[CheckedClaim, ...] = ()

    @property
    def agrees(self) -> bool | None:
        value, holder = self.standing.value, self.standing.at_least_draws
        if self.published and value:
            return value == self.published
        return False if holder and self.published not in (None, "draw", holder) else None

    def as_json(self) -> dict[str, Any]:
        losing = self.losing_move
        return {
            "id": self.id,
            **self.standing.as_json(),
            "agrees": self.agrees,
            "nodes": self.nodes,
            "published": self.published,
            "not_analysed": self.not_analysed or None,
            "caveats": list(self.caveats),
            "earliest": self.earliest and self.earliest.as_json(),
            "losing_move": losing and losing._asdict() | {"before": losing.before.as_json()},
            "claims": [claim._asdict() for claim in self.claims],
        }


def analyse(
    report: Report,
    turn: int | None = None,
    budget: int = DEFAULT_BUDGET,
    on_progress: Callable[[int], None] = lambda _: None,
) -> Analysis:
    """Of the position after a turn, or the last. `on_progress` is told the positions so far."""
    run, last = report.run, len(report.run.history) if report.run else report.turns
    at = last if turn is None else turn
    blank = Analysis(report.id, report.players, report.result.winner, Standing(at))
    if run is None:
        return replace(blank, not_analysed="its moves are not replayed; see `replay verify`")
    if not 0 <= at <= last:
        return replace(blank, not_analysed=f"it has no turn {at}; choose 0 (the start) to {last}")
    solver, why = Solver(run.game, on_progress), obstacle(run, at)
    if turn is None and not run.finished:
        why = f"the replay stops after turn {last}, short of the end; --turn chooses a position"
    said = [forecast for forecast in forecasts(run) if turn is None or forecast.turn == at]
    found = replace(blank, not_analysed=why, open_turn=last if run.position.made else None)
    if not why:
        favourite = SEATS.index(found.published) if found.published in SEATS else None
        limit = budget - budget // _CLAIMS_A_BUDGET * bool(said)
        standing = _standing(at, solver.solve(position_after(report, at), favourite, limit))
        is_resignation = at == last and run.finished and report.result.how == "resignation"
        found = replace(found, standing=standing, is_resignation=is_resignation)
    share = (budget - solver.positions) // (len(said) or 1)
    claims = tuple(check_claim(report, run, f, solver, solver.positions + share) for f in said)
    limit = min(budget, solver.positions + budget // _WALKS_A_BUDGET)
    found = _walked_back(replace(found, claims=claims), report, run, solver, limit)
    return replace(found, nodes=solver.positions, caveats=tuple(caveats(report, run, at)))


def _standing(turn: int, solution: Solution | None) -> Standing:
    if solution is None:
        return Standing(turn)
    aim, line, ending = solution.proved
    if solution.is_drawn:
        return Standing(turn, "draw", None, line, ending)
    player = SEATS[aim.seat]
    value, holder = (None, player) if aim.draw_suffices else (player, None)
    return Standing(turn, value, holder, line, ending)


def _walked_back(found: Analysis, report: Report, run: Run, solver: Solver, limit: int) -> Analysis:
    """Turn by turn, for as long as the same result is proved."""
    earliest = found.standing
    if earliest.value is None:
        return found
    winner = None if earliest.value == "draw" else SEATS.index(earliest.value)
    for turn in reversed(range(earliest.turn)):
        if obstacle(run, turn):
            break
        position, played = position_after(report, turn), run.history[turn]
        solver.suggest(position, [play.action for play in played.plays])
        before = _standing(turn, solver.solve(position, winner, limit))
        if before.value == earliest.value:
            earliest = before
            continue
        mover = SEATS[played.seat]
        could_win, could_hold = before.value == mover, before.at_least_draws == mover
        is_loser = winner is not None and not Aim(winner).is_to_move(position)
        if is_loser and (could_win or could_hold or before.value == "draw"):
            actions = tuple(run.game.spell(play.action, play.effects) for play in played.plays)
            found = replace(found, losing_move=LosingMove(turn + 1, mover, actions, before))
        break
    return replace(found, earliest=earliest)
