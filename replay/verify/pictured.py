"""Checks a run against the diagrams that were printed with its match."""

from notation.transcript import Diagram
from replay.rules.claims import counted
from replay.rules.game import AnyPosition
from replay.verify.diagrams import (
    Comparison,
    compare,
    damage_finding,
    difference_findings,
    misfit_finding,
)
from replay.verify.findings import from_discrepancy
from replay.verify.moves import Branch
from replay.verify.state import Run


def check_diagram(run: Run, diagram: Diagram, turns: int) -> None:
    """Compare a diagram with the run as it stands, and drop the readings that fit it worse."""
    comparison, run.branches = _closest(run, diagram, turns)
    if comparison is None:
        run.findings.append(misfit_finding(run.game, diagram, _turn_of(run, turns)))
    else:
        _record(run, comparison, run.position)


def place_diagram(run: Run, diagram: Diagram) -> None:
    """A diagram that only stands near a match counts if it is close to the start or the end, or
    exactly some position between."""
    final, branches = _closest(run, diagram, len(run.script.turns))
    if final is None or (not final.printed and (diagram.script or diagram.stands != "next")):
        return
    start = run.checkpoints[0].branches[0].position
    setup = None if diagram.stands in ("below", "beyond") else compare(run.game, diagram, start, 0)
    is_exact = not final.differences or (setup is not None and not setup.differences)
    if not is_exact and (between := _between(run, diagram, len(final.printed))):
        _record(run, *between)
    elif run.finished and _is_close(final) and (setup is None or _is_nearer(final, setup)):
        run.branches = branches
        _record(run, final, run.position)
    elif setup and _is_close(setup) and not (setup.differences and _has_true_setup(run)):
        _record(run, setup, start)
    elif not diagram.script and diagram.stands == "far":
        run.unchecked.append(f"the diagram at line {diagram.line}, which is of no position here")


def _between(run: Run, diagram: Diagram, pieces: int) -> tuple[Comparison, AnyPosition] | None:
    for turns, played in enumerate(run.history if not run.findings else (), 1):
        if len(run.game.dialect.symbols(played.position)) == pieces:
            comparison = compare(run.game, diagram, played.position, turns)
            if comparison and not comparison.differences:
                return comparison, played.position
    return None


def _has_true_setup(run: Run) -> bool:
    """If one diagram is the start exactly, another that is near it is only an example."""
    start = run.checkpoints[0].branches[0].position
    near = (d for d in run.script.transcript.diagrams if d.after_rows is None)
    comparisons = (compare(run.game, diagram, start, 0) for diagram in near)
    return any(c is not None and not c.differences for c in comparisons)


def _is_close(comparison: Comparison) -> bool:
    return 3 * len(comparison.differences) <= len(comparison.replayed)


def _is_nearer(first: Comparison, second: Comparison) -> bool:
    return len(first.differences) < len(second.differences)


def _closest(run: Run, diagram: Diagram, turns: int) -> tuple[Comparison | None, list[Branch]]:
    """The best comparison with a diagram, and the readings that give it."""
    ours = run.script.transcript.standard
    compared = [
        (comparison, branch)
        for branch in run.branches
        if (comparison := compare(run.game, diagram, branch.position, turns, ours=ours))
    ]
    if not compared:
        return None, run.branches
    fewest = min(len(comparison.differences) for comparison, _ in compared)
    best = [pair for pair in compared if len(pair[0].differences) == fewest]
    return best[0][0], [branch for _, branch in best]


def _turn_of(run: Run, turns: int) -> int | None:
    if turns == len(run.script.turns):
        return None
    return run.script.turns[turns - 1].number if turns else 0


def _record(run: Run, comparison: Comparison, position: AnyPosition) -> None:
    game, transcript = run.game, run.script.transcript
    diagram, turn = comparison.diagram, _turn_of(run, comparison.turns)
    run.comparisons.append(comparison)
    if comparison.damage:
        run.findings.append(damage_finding(comparison, turn))
    if comparison.differences:
        history = run.history[: comparison.turns]
        run.findings += difference_findings(game, transcript, comparison, history, turn)
    unread: list[str] = []
    if not transcript.standard:
        for wrong in game.dialect.check_drawing(diagram, position):
            run.findings.append(from_discrepancy(transcript, game.board, wrong, turn))
        unread += game.dialect.unread_in(diagram, position)
    if comparison.unread and not comparison.damage:
        unread.append(f"{counted(comparison.unread, 'occupied cell')} out of view or illegible")
    run.unchecked += [f"in the diagram at line {diagram.line}, {what}" for what in unread]
