"""Tells the findings that stand alone from those that only follow from an earlier one.

A faulty move is tried out as each of a few similar legal actions. What then disappears was only
its consequence. The stand-ins never reach the reported positions.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import islice

from notation.action import STANDARD
from notation.rows import PrintedMove
from replay.rules.values import LOST, PLACE, Action
from replay.verify.diagrams import Comparison
from replay.verify.editing import edit, shared_turns
from replay.verify.findings import Finding
from replay.verify.result import final_findings
from replay.verify.run import Run, replay_script
from replay.verify.script import Gap

_MOST_FAULTS_TRIED = 25
_STAND_INS_TRIED = 8
_ACTIONS_RANKED = 2_000
_CELL = re.compile(r"[A-Za-z]\d+")

_Key = tuple[str, int | None, str, int, int]  # Finding.key


def explained_findings(run: Run, played: Collection[tuple[int | None, str]] = ()) -> list[Finding]:
    """All that is wrong with a run, in order, with consequences marked.

    `played` holds the turn and token of illegal moves that are known to have been played.
    """
    literal = _all_findings(run)
    if not literal and not run.script.gaps:
        return []
    mended, hints, cause_of = _mend(run, played, {finding.key for finding in literal})
    # Only the record's own findings are reported, in their own words. What a replay with
    # stand-ins finds is about a position that nobody had.
    own = [replace(f, hint=hints[f.key]) if f.key in hints else f for f in literal]
    causes = {finding.key: finding for finding in own if finding.key in hints}
    left = _all_findings(mended)
    standing = [f for f in own if f.key in hints or f.key not in cause_of or _remains(f, left)]
    standing = [_with_pictured_cell(mended, f) for f in (*standing, *missing_rows(mended))]
    findings = _fold(sorted(standing, key=order), list(causes.values()))
    known = {finding.key for finding in findings}
    findings += [replace(f, follows=causes[cause_of[f.key]]) for f in own if f.key not in known]
    return sorted(findings, key=order)


def _remains(finding: Finding, left: Sequence[Finding]) -> bool:
    """A diagram's cells may be grouped otherwise once a stand-in has settled some of them."""
    if any(other.key == finding.key for other in left):
        return True
    disputed = {cell for other in left if other.kind == "diagram" for cell in other.cells}
    return finding.kind == "diagram" and not disputed.isdisjoint(finding.cells)


def order(finding: Finding) -> tuple[float, bool, int]:
    turn = float("inf") if finding.turn is None else finding.turn
    return turn, finding.rule != "missing-row", finding.move.index if finding.move else 0


def _all_findings(run: Run) -> list[Finding]:
    return [*run.findings, *final_findings(run)]


def _cost(run: Run) -> tuple[int, int]:
    """On equal counts, it is better if the pieces that a diagram displaces have not gone far."""
    board = run.game.board
    displaced = [f.cells for f in run.findings if f.kind == "diagram" and f.move]
    distance = sum(board.distance(board.index[a], board.index[b]) for a, b in displaced)
    return run.cost + sum(1 for _ in final_findings(run)), distance


def _mend(
    run: Run, played: Collection[tuple[int | None, str]], literal: Collection[_Key]
) -> tuple[Run, dict[_Key, str], dict[_Key, _Key]]:
    """The run with the best stand-ins, a hint for each fault that has one, and which fault each
    finding that went away had followed from."""
    stand_ins: dict[PrintedMove, Action] = {}
    hints: dict[_Key, str] = {}
    cause_of: dict[_Key, _Key] = {}
    tried: set[PrintedMove] = set()
    while len(tried) < _MOST_FAULTS_TRIED and (cost := _cost(run)[0]) > 1:
        faults = (f for f in run.findings if f.key in literal and _can_stand_in(f))
        fault = next((f for f in faults if f.move not in tried), None)
        if fault is None or fault.move is None:
            break
        tried.add(fault.move)
        if not fault.lost and ((fault.turn, fault.token) in played or is_pictured(run, fault)):
            continue
        trials = sorted(_trials(run, fault.move, stand_ins), key=lambda trial: trial[0])
        if trials and trials[0][0][0] < cost - 1:
            before = _all_findings(run)
            least, stand_ins[fault.move], run = trials[0]
            fits = " or ".join(_as_printed(run, a) for c, a, _ in trials[:2] if c == least)
            hints[fault.key] = f"did you mean {fits}? What follows fits it better"
            gone = {f.key for f in before} - {f.key for f in _all_findings(run)}
            cause_of.update(dict.fromkeys(gone, fault.key))
    return run, hints, cause_of


def _trials(
    run: Run, move: PrintedMove, stand_ins: Mapping[PrintedMove, Action]
) -> Iterator[tuple[tuple[int, int], Action, Run]]:
    index = next(i for i, turn in enumerate(run.script.turns) if move in turn.moves)
    for action in _similar_actions(run, index, move):
        trial = replay_script(
            run.game,
            run.script,
            run.players,
            resume=(run, index),
            stand_ins={**stand_ins, move: action},
            most_findings=len(run.findings),
        )
        if trial.finished:
            yield _cost(trial), action, trial


def _as_printed(run: Run, action: Action) -> str:
    spelling = run.game.spell(action)
    is_bare = action.form == PLACE and run.script.notation is not STANDARD
    return spelling[1:] if is_bare else spelling


def _with_pictured_cell(run: Run, finding: Finding) -> Finding:
    """Suggest the cell on which a diagram draws a move's piece, if the move could go there."""
    if finding.kind != "diagram" or finding.move is None or finding.turn is None:
        return finding
    meant = re.sub(rf"{re.escape(finding.cells[0])}(?!\d)", finding.cells[1], finding.token)
    script = edit(run.script, finding.turn, finding.token, meant)
    if script is None or meant == finding.token:
        return finding
    resume = run, shared_turns(run.script, script)
    trial = replay_script(run.game, script, run.players, resume=resume)
    before = {other.key for other in run.findings}
    adds_a_fault = any(f.kind != "diagram" and f.key not in before for f in trial.findings)
    settles = not adds_a_fault and all(f.cells != finding.cells for f in trial.findings)
    return replace(finding, hint=f"did you mean {meant}?") if settles else finding


def is_pictured(run: Run, fault: Finding) -> bool:
    """Whether a later diagram shows the stones of an illegal placement where they were put."""
    plays = (play for turn in run.history for play in turn.plays if play.move == fault.move)
    placed = {cell for play in plays for cell in play.effects.placed}
    later = [c for c in run.comparisons if c.turns >= (fault.turn or 0)]
    return bool(placed) and any(placed <= set(c.printed) - set(c.differences) for c in later)


def _can_stand_in(finding: Finding) -> bool:
    if finding.move is None or len(finding.move.written) > 1:
        return False
    if finding.rule in ("short-turn", "game-over"):  # no other move would have done better
        return False
    return finding.lost or finding.kind == "illegal-move"


def _similar_actions(run: Run, index: int, move: PrintedMove) -> list[Action]:
    """The actions nearest to a move's spelling, favouring cells that a diagram disputes."""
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

    def can_be_played(action: Action) -> bool:
        broken = game.check(position, action)
        return broken is None or (broken.playable and not disputed.isdisjoint(action.cells))

    ranked = sorted(islice(game.candidates(position), _ACTIONS_RANKED), key=likeness, reverse=True)
    return list(islice(filter(can_be_played, ranked), _STAND_INS_TRIED))


def missing_rows(run: Run) -> list[Finding]:
    """A skipped row number loses nothing if a later diagram agrees with the moves."""
    findings = []
    for gap in run.script.gaps:
        turns = run.script.turns
        before = sum(turn.row < gap.row for turn in turns)
        if gap.elided or any(_vouches_for(c, gap, before) for c in run.comparisons):
            continue
        row = run.script.transcript.rows[gap.row]
        word, number = row.words[0], turns[before].number if before < len(turns) else None
        findings.append(
            Finding(
                "syntax",
                number,
                word.text,
                f"{gap} before this one",
                word.line,
                word.column,
                rule="missing-row",
                excerpt=row.shown,
                x=word.x,
                lost=True,
            )
        )
    return findings


def _vouches_for(comparison: Comparison, gap: Gap, turns_before: int) -> bool:
    """A diagram just before the gap counts if its own rows skip the same numbers."""
    diagram = comparison.diagram
    labels = {row.label for row in diagram.rows}
    skips_too = gap.first not in labels and {gap.first - 1, gap.last + 1} <= labels
    is_later = comparison.turns > turns_before or (diagram.after_rows or 0) > gap.row
    return not comparison.differences and (is_later or skips_too)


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
