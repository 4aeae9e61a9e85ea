"""Applies errata to a script, and ties each to the finding that it answers."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import NamedTuple

from notation.errata import Erratum
from replay.rules.game import AnyGame
from replay.verify.consequences import explained_findings, order
from replay.verify.editing import apply_edits, shared_turns
from replay.verify.findings import Finding
from replay.verify.result import final_findings
from replay.verify.run import Names, Run, replay_script
from replay.verify.script import Script


class Corrected(NamedTuple):
    run: Run
    findings: list[Finding]
    stale: list[Erratum]


def correct(game: AnyGame, script: Script, players: Names, errata: Sequence[Erratum]) -> Corrected:
    corrected, edits = apply_edits(script, errata)
    run = replay_script(game, corrected, players)
    answered: list[Finding] = []
    for erratum in edits:
        others, _ = apply_edits(script, [other for other in edits if other is not erratum])
        finding = _what_it_mends(run, others, erratum)
        if finding and len(together := _exchanged_with(erratum, edits)) > 1:
            # Half an exchange plays a move twice, which neither the record nor the players did.
            others, _ = apply_edits(script, [other for other in edits if other not in together])
            finding = _what_it_mends(run, others, erratum, {found.key for found in answered})
        if finding is None and erratum.by:
            finding = _on_the_editors_word(script, erratum)
        if finding is None:
            rest = correct(game, script, players, [e for e in errata if e is not erratum])
            return rest._replace(stale=[erratum, *rest.stale])
        answered.append(replace(finding, erratum=erratum, follows=None))
    played = {(erratum.turn, erratum.token) for erratum in errata if not erratum.corrects}
    left, stale = explained_findings(run, played), []
    for erratum in errata:
        if erratum in edits:
            continue
        named = [n for n, finding in enumerate(left) if _answers(erratum, finding)]
        if not named:
            stale.append(erratum)
        elif unanswered := [n for n in named if left[n].erratum is None]:
            # Of two like tokens in a turn, the one that stands alone is the one in need of it.
            alone = [n for n in unanswered if left[n].follows is None]
            left = _attach(left, (alone or unanswered)[0], erratum)
    return Corrected(run, sorted([*answered, *left], key=order), stale)


def _on_the_editors_word(script: Script, erratum: Erratum) -> Finding:
    """He may know a move to be wrong that the replay cannot fault."""
    turn = next(turn for turn in script.turns if turn.number == erratum.turn)
    named = [move for move in turn.moves if move.text in erratum.token]
    word = named[0].word if named else script.transcript.rows[turn.row].words[0]
    message = f"{erratum.token} is no fault in the replay, but {erratum.by} reads it otherwise"
    return Finding(
        "note", erratum.turn, erratum.token, message, word.line, word.column, rule="editor"
    )


def _exchanged_with(erratum: Erratum, edits: Sequence[Erratum]) -> list[Erratum]:
    """The corrections that pass their moves round in a ring with this one, or it alone."""

    def moves(text: str | None) -> set[str]:
        return set((text or "").split())

    ring = [erratum]
    while len(ring) == 1 or not moves(ring[-1].replacement) & moves(erratum.token):
        givers = (e for e in edits if e not in ring and e.turn != ring[-1].turn)
        giver = next((e for e in givers if moves(e.token) & moves(ring[-1].replacement)), None)
        if giver is None:
            return [erratum]
        ring.append(giver)
    return ring


def _what_it_mends(
    run: Run, without: Script, erratum: Erratum, taken: Collection[object] = ()
) -> Finding | None:
    """The finding that comes back when a correction is left out and the others are kept.

    Where there is a choice, it is not one that is `taken` by another correction.
    """
    resume = (run, shared_turns(run.script, without))
    known = {finding.key for finding in (*run.findings, *final_findings(run))}
    soon = run.checkpoints[min(resume[1] + 1, len(run.checkpoints) - 1)].findings

    def aptness(found: Finding) -> tuple[bool, ...]:
        is_near, names_it = found.turn == erratum.turn, erratum.token in found.cells
        return found.key not in taken, is_near, names_it, found.kind == erratum.kind

    best = None
    for most in (soon, None):  # most slips show at once, which saves replaying the rest
        trial = replay_script(run.game, without, run.players, resume=resume, most_findings=most)
        found = explained_findings(trial) if without.gaps != run.script.gaps else trial.findings
        fresh = [f for f in (*found, *final_findings(trial)) if f.key not in known]
        best = max(fresh, key=aptness, default=None)
        if trial.finished or (best and best.turn == erratum.turn):
            break
    return best


def _answers(erratum: Erratum, finding: Finding) -> bool:
    if erratum.replacement is not None:
        return False
    if (
        None not in (erratum.should_read, finding.expected)
        and erratum.should_read != finding.expected
    ):
        return False
    is_named = _words(erratum.token) == _words(finding.token) or (
        finding.kind == "diagram" and erratum.token in finding.cells
    )
    return is_named and (erratum.kind, erratum.turn) == (finding.kind, finding.turn)


def _words(token: str) -> list[str]:
    """A placement is the same token with its `@` or without."""
    return token.removeprefix("@").split()


def _attach(findings: Sequence[Finding], index: int, erratum: Erratum) -> list[Finding]:
    before = findings[index]
    after = replace(before, erratum=erratum, follows=None)
    return [
        after if f is before else replace(f, follows=after) if f.follows == before else f
        for f in findings
    ]
