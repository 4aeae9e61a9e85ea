"""Turns a search into proposals that a person can weigh."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from notation.errata import TURN_BREAK, Confidence, Erratum, Kind, rival_edits
from notation.errata_following import squeezed
from replay.repair.doubts import OUR_RULE, Doubt, habits, other_options, side_effects
from replay.repair.entries import STRAY
from replay.repair.search import DEFAULT_BUDGET, MISPLAYED, Choice, Search
from replay.repair.trials import Budget, apply, open_findings, refused_readings
from replay.verify.evidence import INHERITED
from replay.verify.findings import ANNOTATION_RULES, Finding
from replay.verify.report import Report
from replay.verify.run import Run
from replay.verify.script import Script
from replay.verify.verdict import answer_to

_NOT_OF_THE_PLAY = (INHERITED, *ANNOTATION_RULES)

_MOST_RIVALS = 5
_CLEARLY_LIKELIER = 0.3


@dataclass(frozen=True, slots=True)
class Proposal:
    """What `token` should have been. It is a move, or else a claim: a diagram's cell, a score."""

    kind: Kind
    turn: int | None
    token: str
    replacement: str
    confidence: Confidence
    evidence: str
    rivals: tuple[str, ...] = ()
    is_move: bool = True

    def as_erratum(self) -> Erratum:
        move, claim = (self.replacement, None) if self.is_move else (None, self.replacement)
        named = self.kind, self.turn, self.token
        return Erratum(*named, self.confidence, self.evidence, move, claim, self.rivals)

    @property
    def rival_errata(self) -> tuple[tuple[Erratum, ...], ...]:
        """For each rival, the corrections that make it up; none for one that is only words."""
        reason = f"A rival of the reading {self.token} -> {self.replacement or 'nothing'}."
        return tuple(
            tuple(Erratum(self.kind, turn, old, "open", reason, new) for turn, old, new in edits)
            for edits in map(rival_edits, self.rivals)
        )

    def as_json(self) -> dict[str, Any]:
        keys = ("turn", "token", "replacement", "confidence", "evidence", "rivals", "kind")
        return {key: getattr(self, key) for key in keys} | {
            "edits": "move" if self.is_move else "claim"
        }


@dataclass(frozen=True, slots=True)
class Repair:
    """`played` are illegal moves that a diagram confirms; `unexplained` is what nothing mends.
    `doubts` are the signs that our rules are at fault."""

    proposals: tuple[Proposal, ...] = ()
    played: tuple[Finding, ...] = ()
    unexplained: tuple[Finding, ...] = ()
    ran_out: bool = False
    doubts: tuple[Doubt, ...] = ()

    def errata(self) -> list[Erratum]:
        played = [
            Erratum(
                f.kind,
                f.turn,
                f.token,
                "likely",
                f"Really played, as a diagram shows: {f.message}.",
                rivals=_our_fault(self.doubts, [f]),
            )
            for f in self.played
        ]
        return [*(proposal.as_erratum() for proposal in self.proposals), *played]


def propose(report: Report, budget: int | Budget = DEFAULT_BUDGET) -> Repair:
    """Repairs for the findings that no erratum answers. The same budget gives the same result."""
    if report.run is None or report.verdict != "faulty":
        return Repair(unexplained=report.findings if report.run is None else ())
    settled = [finding for finding in report.findings if answer_to(finding)]
    budget = Budget(budget) if isinstance(budget, int) else budget
    search = Search(report.run, settled, report.script, budget)
    search.go()
    answered = {finding.key for finding in settled}
    left = [finding for finding in open_findings(search.run) if finding.key not in answered]
    doubts = _doubts(search, left)
    # While a move is still lost, the replay is no authority on what the record claims.
    doubtful = any(choice.does_harm for choice in search.choices)
    trusted = not (search.budget.spent or doubtful or any(finding.lost for finding in left))
    moves = [p for choice in search.choices for p in _move_proposals(choice, search, left, doubts)]
    if any(finding.lost for finding in left):
        moves = _open_after_an_open_one(moves)
    played = [finding for finding in left if trusted and _was_played(search.run, finding)]
    claims = {f.key: p for f in left if trusted and (p := _claim_proposal(search.run, f))}
    claims = {f.key: _in_doubt(claims[f.key], doubts, f) for f in left if f.key in claims}
    refused = refused_readings(report.script)
    played = [f for f in played if (f.turn, squeezed(f.token), None, None) not in refused]
    claims = {key: p for key, p in claims.items() if p.as_erratum().reading not in refused}
    return Repair(
        (*sorted(moves, key=lambda proposal: _place(report.script, proposal)), *claims.values()),
        tuple(played),
        (
            *(finding for finding in left if finding not in played and finding.key not in claims),
            *(finding for finding in report.findings if finding.rule in _NOT_OF_THE_PLAY),
        ),
        search.budget.spent,
        doubts,
    )


def _open_after_an_open_one(moves: Sequence[Proposal]) -> list[Proposal]:
    """In a replay that never comes right, later edits may only make up for a wrong guess."""
    first = min((p.turn or 0 for p in moves if p.confidence == "open"), default=float("inf"))
    return [replace(p, confidence="open") if (p.turn or 0) > first else p for p in moves]


def _place(script: Script, proposal: Proposal) -> tuple[int, int]:
    """Its turn, and how far into that turn its token is printed."""
    turn = proposal.turn or 0
    printed = " ".join(move.text for move in script.turns[turn - 1].moves)
    # An edit to what another edit wrote must come after that one.
    return turn, printed.find(proposal.token) if proposal.token in printed else len(printed)


def _is_confirmed(run: Run, turn: int | None, cells: Sequence[str]) -> bool:
    """Whether a diagram follows the turn and has no quarrel with these cells."""
    names = run.game.board.names
    index = next((n for n, t in enumerate(run.script.turns, 1) if t.number >= (turn or 0)), 0)
    later = [compared for compared in run.comparisons if compared.turns >= max(index, 1)]
    return bool(later) and not {names[cell] for cell in later[0].differences}.intersection(cells)


def _is_borne_out(run: Run, turn: int | None) -> bool:
    """Whether the next diagram is the replay exactly, and the turns around have no fault."""
    turns = run.script.turns
    count = len(turns) if turn is None else sum(t.number <= turn for t in turns)
    later = [compared for compared in run.comparisons if compared.turns >= count]
    near = [] if turn is None else [f for f in run.findings if f.turn in (turn - 1, turn + 1)]
    return bool(later) and not later[0].differences and not near


def _was_played(run: Run, finding: Finding) -> bool:
    if finding.kind != "illegal-move" or finding.lost:
        return False
    plays = (play for turn in run.history for play in turn.plays if play.move == finding.move)
    cells = [run.game.board.names[cell] for play in plays for cell in play.action.cells]
    return _is_confirmed(run, finding.turn, [*finding.cells, *cells])


def _doubts(search: Search, left: Sequence[Finding]) -> tuple[Doubt, ...]:
    """Breaches that an edit mends count too, unless the edit mends more than breaches."""
    run = search.run
    first_loss = min((f.turn or 0 for f in left if f.lost), default=float("inf"))
    breaches = list(filter(_is_breach, takewhile(lambda finding: not finding.lost, left)))
    mended = [
        finding
        for choice in search.choices
        if all(map(_is_breach, choice.mends))
        for finding in choice.mends[:1]
        if (finding.turn or 0) < first_loss
    ]
    sound = not any(finding.lost for finding in left)
    return (
        *other_options(search.base),
        *habits(run, breaches, mended),
        *(side_effects(run, left, search.base.findings) if sound else ()),
    )


def _is_breach(finding: Finding) -> bool:
    """An illegal move that could be carried out all the same."""
    return finding.kind == "illegal-move" and not finding.lost


def _our_fault(doubts: Sequence[Doubt], findings: Sequence[Finding]) -> tuple[str, ...]:
    return (OUR_RULE,) if any(d.covers(f) for d in doubts for f in findings) else ()


def _other_explanations(choice: Choice) -> list[str]:
    """What could be true with the move as printed."""
    kinds = {finding.kind for finding in choice.mends}
    if len(choice.mends) == 1 and kinds <= {"score", "note", "result"}:
        return [f"the {choice.finding.kind} is wrong"]
    if kinds == {"diagram"}:
        return ["the diagram is wrong"]
    if all(map(_is_breach, choice.mends)):
        return ["the illegal move was really played"]
    return []


def _confidence(choice: Choice, search: Search, left: Sequence[Finding]) -> Confidence:
    run, edit, rivals = search.run, choice.candidate.edits[0], choice.rivals
    is_stray = not edit.replacement and choice.candidate.penalty == STRAY
    if choice.does_harm or any(f.rule == "missing-row" or (f.lost and is_stray) for f in left):
        return "open"
    if any(f.lost and f.turn and f.turn < edit.turn for f in left):
        return "open"  # it was fitted to a position that is already wrong
    if choice.candidate.story == MISPLAYED:
        return "open"
    if rivals and rivals[0].penalty - choice.candidate.penalty < _CLEARLY_LIKELIER:
        return "open"
    if TURN_BREAK in edit.replacement.split():
        return "likely" if len(edit.replacement.split()) <= 5 else "open"
    if rivals or _other_explanations(choice) or not choice.exhaustive:
        return "likely"
    # The slip may be a bigger one than was searched for, unless the outcome has a witness.
    confirmed = _is_confirmed(run, edit.turn, [c for f in choice.mends for c in f.cells])
    is_read_so = choice.finding.expected == edit.replacement
    # Nor is anything certain in a replay that may have gone astray elsewhere.
    is_astray = any(other.does_harm for other in search.choices) or any(
        f.lost or (_is_breach(f) and not _was_played(run, f)) for f in open_findings(run)
    )
    # Leaving a move out would settle nearly anything that is wrong with it.
    is_witnessed = is_read_so or (confirmed and not is_stray and not search.is_wild(choice))
    is_astray |= apply(search.base.script, [choice.candidate]) is None  # it builds on another edit
    return "forced" if is_witnessed and not is_astray else "likely"


def _new_fault(choice: Choice, search: Search, left: Sequence[Finding]) -> Finding | None:
    """A fault of the edited turn that it did not have as printed, and no diagram confirms."""
    turns = {edit.turn for edit in choice.candidate.edits}
    printed = {(finding.turn, finding.rule) for finding in search.base.findings}
    of_moves = (f for f in left if f.kind in ("illegal-move", "capture-mark") and f.turn in turns)
    new = (f for f in of_moves if (f.turn, f.rule) not in printed)
    return next((f for f in new if not _was_played(search.run, f)), None)


def _evidence(choice: Choice, base: Run, new_fault: Finding | None) -> str:
    first, more = choice.mends[0], choice.mends[1:]
    edited_turn = choice.candidate.edits[0].turn
    where = "" if first.turn in (None, edited_turn) else f"on turn {first.turn}, "
    problem = first.message if first.rule != "notation" else f"{first.token} cannot be read"
    is_as_printed = any(finding.key == first.key for finding in open_findings(base))
    text = f"{'As printed' if is_as_printed else 'With the other edits'}, {where}{problem}"
    if pictured := next((finding for finding in more if finding.kind == "diagram"), None):
        text += f", and {pictured.message.split('; ')[0]}"
    text = f"{choice.candidate.story} {text}".lstrip()
    if new_fault:
        return f"{text}; this only trades that for another fault: {new_fault.message}."
    if choice.does_harm:
        return f"{text}; this settles that, but leaves the diagram at odds elsewhere."
    settled = "that and all that follows from it" if len(more) > 1 else "both" if more else "that"
    return f"{text}; this settles {settled}."


def _move_proposals(
    choice: Choice, search: Search, left: Sequence[Finding], doubts: Sequence[Doubt]
) -> Iterator[Proposal]:
    ours = _our_fault(doubts, choice.mends)
    rivals = (*map(str, choice.rivals[:_MOST_RIVALS]), *_other_explanations(choice), *ours)
    if len(choice.rivals) > _MOST_RIVALS:
        rivals += (f"{len(choice.rivals) - _MOST_RIVALS} more edits",)
    new_fault = _new_fault(choice, search, left)
    confidence = "open" if ours or new_fault else _confidence(choice, search, left)
    evidence = _evidence(choice, search.base, new_fault)
    for edit in choice.candidate.edits:
        yield Proposal(choice.finding.kind, *edit, confidence, evidence, rivals)


def _in_doubt(proposal: Proposal, doubts: Sequence[Doubt], finding: Finding) -> Proposal:
    if ours := _our_fault(doubts, [finding]):
        return replace(proposal, confidence="open", rivals=(*proposal.rivals, *ours))
    return proposal


def _claim_proposal(run: Run, finding: Finding) -> Proposal | None:
    """Where no edit to the moves is cheaper, the claim itself is taken to be the slip."""
    evidence = f"No one edit to the moves explains why {finding.message}."
    if finding.kind != "diagram":
        if finding.expected is None or finding.kind == "syntax":
            return None
        claim = finding.kind, finding.turn, finding.token, finding.expected
        is_sure = finding.kind in ("score", "note") and _is_borne_out(run, finding.turn)
        return Proposal(*claim, "forced" if is_sure else "likely", evidence, is_move=False)
    index = run.game.board.index
    cells = [index[name] for name in finding.cells]
    compared = next(
        (c for c in run.comparisons if cells and set(cells) <= set(c.differences)), None
    )
    if compared is None or len(cells) > 4:
        return None
    holds = [compared.replayed.get(cell, "") for cell in cells]
    right = ", ".join(
        f"{compared.spelling.get(symbol, symbol) or 'nothing'} at {name}"
        for symbol, name in zip(holds, finding.cells, strict=True)
    )
    is_extra = not any(holds)
    rivals = ("a move was left out of the list",) if is_extra else ()
    confidence: Confidence = "open" if is_extra else "likely"
    return Proposal(
        "diagram", finding.turn, finding.cells[0], right, confidence, evidence, rivals, False
    )
