"""Tells the findings that stand alone from those that only follow from an earlier one.

A faulty move is tried out as each of a few similar legal actions. What then disappears was only
its consequence. The stand-ins never reach the reported positions.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice

from notation.rows import Move
from replay.rules.values import LOST, Action
from replay.verify.findings import Finding
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script

_MOST_FAULTS_TRIED = 25
_STAND_INS_TRIED = 8
_ACTIONS_RANKED = 2_000
_CELL = re.compile(r"[A-Za-z]\d+")


def explained_findings(run: Run) -> list[Finding]:
    """All that is wrong with a run, in order, with consequences marked."""
    literal = [*run.findings, *final_findings(run)]
    if not literal and not run.script.gaps:
        return []
    mended, causes = _mend(run, literal)
    standing = [*causes, *mended.findings, *final_findings(mended), *_missing_rows(mended)]
    findings = _fold(sorted(standing, key=order), causes)
    known = {finding.key for finding in findings}
    for finding in literal:
        if finding.key not in known:
            earlier = [cause for cause in causes if order(cause) <= order(finding)] or causes
            findings.append(replace(finding, follows=earlier[-1]))
    return sorted(findings, key=order)


def order(finding: Finding) -> tuple[float, bool]:
    return float("inf") if finding.turn is None else finding.turn, finding.rule != "missing-row"


def _cost(run: Run) -> int:
    return run.cost + sum(1 for _ in final_findings(run))


def _mend(run: Run, literal: Sequence[Finding]) -> tuple[Run, list[Finding]]:
    """The run with the best stand-ins, and the faults that they stand in for."""
    stand_ins: dict[Move, Action] = {}
    causes: list[Finding] = []
    tried: set[Move] = set()
    while len(tried) < _MOST_FAULTS_TRIED and len(literal) > 1:
        fault = next((f for f in run.findings if _can_stand_in(f) and f.move not in tried), None)
        if fault is None or fault.move is None:
            break
        move = fault.move
        tried.add(move)
        index = next(i for i, turn in enumerate(run.script.turns) if move in turn.moves)
        trials = [
            (action, replay_script(
                run.game, run.script, run.players, resume=(run, index),
                stand_ins={**stand_ins, move: action}, most_findings=len(run.findings),
            ))
            for action in _similar_actions(run, index, move)
        ]  # fmt: skip
        ranked = sorted(((_cost(t), a, t) for a, t in trials if t.finished), key=lambda r: r[0])
        if ranked and ranked[0][0] < _cost(run) - 1:
            cost, stand_ins[move], run = ranked[0]
            fits = " or ".join(run.game.spell(a) for c, a, _ in ranked[:3] if c == cost)
            causes.append(replace(fault, hint=f"what follows fits better if it was {fits}"))
    return run, causes


def _can_stand_in(finding: Finding) -> bool:
    if finding.move is None or len(finding.move.written) > 1 or finding.rule == "short-turn":
        return False
    return finding.lost or finding.kind == "illegal-move"


def _similar_actions(run: Run, index: int, move: Move) -> list[Action]:
    """The legal actions nearest to a move's spelling, favouring cells that a diagram disputes."""
    game, position = run.game, run.checkpoints[index].branches[0].position
    for play in run.history[index].plays:
        if play.move == move:
            break
        broken = game.violation(position, play.action) if play.action != LOST else None
        if play.action == LOST or (broken and not broken.playable):
            position = position._replace(made=(*position.made, LOST))
        else:
            position, _ = game.carry_out(position, play.action)
    disputed = {cell for compared in run.comparisons for cell in compared.differences}
    printed = _CELL.findall(move.text)
    matcher = SequenceMatcher(b="".join(filter(str.isalnum, move.text)), autojunk=False)

    def likeness(action: Action) -> float:
        names = [game.board.names[cell] for cell in action.cells]
        matcher.set_seq1("".join(names))
        shared = sum(name in printed for name in names)
        return matcher.ratio() + shared + 0.4 * any(cell in disputed for cell in action.cells)

    actions = islice(game.moves(position), _ACTIONS_RANKED)
    return sorted(actions, key=likeness, reverse=True)[:_STAND_INS_TRIED]


def _missing_rows(run: Run) -> list[Finding]:
    """A skipped row number loses nothing if a later diagram agrees with the moves."""
    findings = []
    for gap in run.script.gaps:
        turns = run.script.turns
        before = sum(turn.row < gap.row for turn in turns)
        if gap.elided or any(c.turns >= before and not c.differences for c in run.comparisons):
            continue
        row = run.script.transcript.rows[gap.row]
        word, number = row.words[0], turns[before].number if before < len(turns) else None
        findings.append(
            Finding(
                "syntax", number, word.text, f"{gap} before this one", word.line, word.column,
                rule="missing-row", excerpt=row.shown, x=word.x, lost=True,
            )
        )  # fmt: skip
    return findings


def _fold(findings: Sequence[Finding], mended: Sequence[Finding]) -> list[Finding]:
    """Mark what follows from a loss that no stand-in made good, or repeats an earlier finding."""
    folded: list[Finding] = []
    loss: Finding | None = None
    doubts: dict[str, Finding] = {}
    for finding in findings:
        named = {*finding.cells, *_CELL.findall(finding.token)}
        cause = next((doubts[name] for name in sorted(named) if name in doubts), None)
        if loss and (loss.rule == "missing-row" or finding.kind not in ("syntax", "illegal-move")):
            cause = cause or loss
        cause = cause or _repeats(finding, folded)
        if finding.kind == "syntax":
            cause = None
        folded.append(replace(finding, follows=cause) if cause else finding)
        if finding.lost and finding not in mended:
            loss = loss or cause or finding
            doubts.update(dict.fromkeys(named, cause or finding))
    return folded


def _repeats(finding: Finding, earlier: Sequence[Finding]) -> Finding | None:
    for other in reversed(earlier[-20:]):
        if finding.kind == "diagram":
            same = other.kind == "diagram" and other.cells == finding.cells
        elif finding.kind == "score":
            same = (
                other.kind == "score"
                and finding.turn is not None
                and other.turn == finding.turn - 1
            )
        else:
            same = finding.rule == "game-over" == other.rule
        if same:
            return other.follows or other
    return None
