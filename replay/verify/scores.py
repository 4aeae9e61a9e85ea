"""Checks a run against the running scores that were printed with its moves."""

from notation.moves import Score
from notation.rows import PrintedMove
from replay.rules.game import AnyPosition
from replay.verify.findings import Finding, at_move
from replay.verify.state import Run


def check_score(run: Run, printed: PrintedMove, turn: int) -> None:
    """A score chooses among readings, and is a finding only if it fits none."""
    expected = [_expected(run, printed, branch.position) for branch in run.branches]
    agreeing = [b for b, e in zip(run.branches, expected, strict=True) if e == printed.written[0]]
    if agreeing:
        run.branches = agreeing
    elif expected[0] is None:
        run.unchecked.append("the running scores")
    else:
        run.findings.append(_finding(run, printed, turn, expected[0]))


def restate_scores(run: Run) -> None:
    """A wrong score is corrected from the reading that has survived, not the one then in front."""
    for index, finding in enumerate(run.findings):
        if finding.kind == "score" and finding.move is not None:
            played = next(p for p in run.history if finding.move in p.turn.scores)
            if right := _expected(run, finding.move, played.position):
                run.findings[index] = _finding(run, finding.move, played.number, right)


def _expected(run: Run, printed: PrintedMove, position: AnyPosition) -> Score | None:
    claim = printed.written[0]
    assert isinstance(claim, Score)
    return run.game.dialect.expected_score(position, claim, run.sides(position))


def _finding(run: Run, printed: PrintedMove, turn: int, right: Score) -> Finding:
    message = f"the score is {right}, not {printed.text}"
    return at_move(run.script.transcript, printed, "score", turn, message, expected=str(right))
