"""What verifying one match found."""

from dataclasses import dataclass
from typing import Any, Literal

from notation.errata import Erratum
from notation.errata_file import erratum_data
from notation.record.origin import printed_turns, respelling
from notation.transcript import Diagram, Transcript
from replay.rules.game import AnyGame, AnyPosition
from replay.verify.decided import decision_json
from replay.verify.findings import Finding
from replay.verify.result import SEATS, Result, outcome_winner
from replay.verify.run import Names, Run
from replay.verify.script import Script
from replay.verify.variations import Variation

Verdict = Literal["verified", "legal", "partial", "corrected", "disputed", "faulty", "unchecked"]


@dataclass(frozen=True, slots=True)
class Report:
    """`script` is the match as printed. `run` replays it with the errata's corrections, and is
    None for an `unchecked` match or one whose set-up is refused."""

    id: str
    game_id: str | None
    title: str  # the game's name, or the heading of a game that we lack
    transcript: Transcript
    script: Script
    run: Run | None
    players: Names
    result: Result
    verdict: Verdict
    findings: tuple[Finding, ...] = ()
    stale: tuple[Erratum, ...] = ()
    not_checked: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    placements: dict[str, Any] | None = None  # an unchecked match's moves against its diagrams
    done: tuple[Erratum, ...] = ()  # errata that the source has carried out
    errata_keys: tuple[str, ...] = ()  # the fingerprints under which the user's errata reached it
    variations: tuple[Variation, ...] = ()
    as_written: tuple[str, ...] = ()  # how a `run` without rules went, where one is shown
    nearby: tuple[Diagram, ...] = ()  # those near an unchecked match that may not be its own

    @property
    def turns(self) -> int:
        """As printed, without entries such as the taking of a side."""
        return printed_turns(self.transcript, len(self.script.turns)) - self.uncounted

    @property
    def uncounted(self) -> int:
        forms = self.run.game.uncounted_forms if self.run else ()
        history = self.run.history if self.run and forms else ()
        return sum(all(play.action.form in forms for play in played.plays) for played in history)

    @property
    def spelling(self) -> dict[str, str]:
        """The scene's symbols as the match's own diagrams print them."""
        if self.transcript.standard:
            return respelling(self.transcript.tags.get("Symbols", ""))
        compared = self.run.comparisons if self.run else []
        in_text = [comparison for comparison in compared if not comparison.diagram.script]
        return (in_text or compared)[-1].spelling if compared else {}

    def as_json(self) -> dict[str, Any]:
        run, transcript = self.run, self.transcript
        keys = [finding.key for finding in self.findings]
        return {
            "id": self.id,
            "game": self.game_id,
            "title": self.title,
            "source": {
                "path": transcript.path,
                "line": transcript.line,
                "last_line": transcript.last_line,
                **_page_json(transcript, transcript.line),
            },
            "fingerprint": self.script.fingerprint,
            "players": [name or None for name in self.players],
            "date": transcript.tags.get("Date"),
            "end_date": transcript.tags.get("EndDate"),
            "options": run.game.settings if run else {},
            "setup": run.game.setup if run else {},
            "turns": self.turns,
            "turns_replayed": len(run.history) if run else None,
            "winner": self.result.winner,
            "outcome": _outcome_json(run) if run else None,
            "verdict": self.verdict,
            "printed": [[move.text for move in turn.moves] for turn in self.script.turns],
            "findings": [_finding_json(finding, keys, transcript) for finding in self.findings],
            "stale_errata": [erratum_data(erratum) for erratum in self.stale],
            "done_errata": [erratum_data(erratum) for erratum in self.done],
            "not_checked": list(self.not_checked),
            "remarks": list(self.remarks),
            "final": occupied_cells(run.game, run.position) if run else None,
            "placements": self.placements,
            **({"variations": _variations_json(self.variations)} if self.variations else {}),
            **_decisions_json(transcript),
        }


def occupied_cells(game: AnyGame, position: AnyPosition) -> dict[str, list[str]]:
    """By owner. `neutral` is there only if something belongs to nobody."""
    cells: dict[str, list[str]] = {seat: [] for seat in SEATS}
    for piece in sorted(game.scene(position).pieces, key=lambda piece: piece.cell):
        if piece.side is None and piece.shape in ("post", "text", "hole"):
            continue
        owner = "neutral" if piece.side is None else SEATS[position.seat(piece.side)]
        name = game.board.names[piece.cell]
        cells.setdefault(owner, []).append(
            name if piece.height is None else f"{name}={piece.height}"
        )
    return cells


def _decisions_json(transcript: Transcript) -> dict[str, Any]:
    decisions = transcript.decisions
    return {"decisions": list(map(decision_json, decisions.standing))} if decisions else {}


def _variations_json(variations: tuple[Variation, ...]) -> list[dict[str, Any]]:
    return [
        {
            "turn": line.first,
            "line": [
                [line.run.game.spell(play.action, play.effects) for play in played.plays]
                for played in line.run.history[line.first - 1 :]
            ],
            "legal": line.is_legal,
            "outcome": _outcome_json(line.run),
            "variations": _variations_json(line.variations),
        }
        for line in variations
    ]


def _page_json(transcript: Transcript, line: int) -> dict[str, int]:
    page = transcript.source.page_of(line)
    return {} if page is None else {"page": page}


def _outcome_json(run: Run) -> dict[str, Any] | None:
    position = run.position
    if position.outcome is None:
        return None
    score = run.game.score(position)
    return {
        "winner": outcome_winner(run),
        "reason": position.outcome.reason,
        "score": score and [score[position.seat(0)], score[position.seat(1)]],
    }


def _finding_json(finding: Finding, keys: list[Any], transcript: Transcript) -> dict[str, Any]:
    cause = finding.follows.key if finding.follows else None
    return {
        "kind": finding.kind,
        "turn": finding.turn,
        "token": finding.token,
        "cells": list(finding.cells),
        "path": finding.path or transcript.path,
        "line": finding.line,
        "column": finding.column,
        **({} if finding.path else _page_json(transcript, finding.line)),
        "message": finding.message,
        "rule": finding.rule or None,
        "expected": finding.expected,
        "hint": finding.hint or None,
        "follows": keys.index(cause) if cause in keys else None,
        "erratum": erratum_data(finding.erratum) if finding.erratum else None,
    }
