"""Verifies one transcript, from naming its game to the verdict."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from notation.decisions import Decisions
from notation.errata import Erratum
from notation.errata_file import MatchErrata
from notation.errors import InputError
from notation.record.origin import AS_WRITTEN
from notation.shorthand.cells import CELLS
from notation.transcript import Transcript
from replay.declare.sheet import CARRIED
from replay.games import find_game, game_ids, is_known, no_such_game
from replay.rules.options import Value
from replay.rules.spec import GameSpec
from replay.verify.annotated import annotated
from replay.verify.causes import likely_misreading, with_common_cause
from replay.verify.consequences import explained_findings
from replay.verify.corrections import Corrected, correct
from replay.verify.decided import decision_remarks
from replay.verify.evidence import held_to_evidence, unpublished_swap
from replay.verify.findings import Finding
from replay.verify.fitting import Fit, Fitter, make_game
from replay.verify.gathering import Gathered, gather, with_errata_accounted
from replay.verify.headings import doubtful_headings
from replay.verify.identify import Identity, identify
from replay.verify.leftovers import leftovers_of, quoted
from replay.verify.moves import MOST_READINGS
from replay.verify.placements import compare_placements
from replay.verify.players import name_players
from replay.verify.report import Report, Verdict
from replay.verify.result import Result, outcome_winner, published_result, result_without_rules
from replay.verify.run import Run
from replay.verify.script import Script, script_without_rules
from replay.verify.verdict import verdict_of


@dataclass(frozen=True)
class Settings:
    """What the user has said about the matches to verify."""

    game: str | None = None
    options: Mapping[str, Value] = field(default_factory=dict)
    as_printed: bool = False  # leave out the bundled errata
    errata: Mapping[str, tuple[Erratum, ...]] = field(default_factory=dict)  # by fingerprint
    variants: tuple[GameSpec, ...] = ()  # games declared in rules files
    errata_files: Mapping[str, Sequence[MatchErrata]] = field(default_factory=dict)  # by path

    def find_game(self, game_id: str) -> GameSpec:
        declared = {kind.id: kind for kind in self.variants}
        if game_id not in declared and not is_known(game_id):
            raise no_such_game(game_id, [*declared, *game_ids()])
        return declared.get(game_id) or find_game(game_id)

    def errata_for(self, kind: GameSpec, script: Script) -> tuple[Erratum, ...]:
        return self.gather_errata(kind, script).pending

    def gather_errata(self, kind: GameSpec, script: Script) -> Gathered:
        return gather(script, self.errata, kind.id, self.as_printed)


class OptionError(InputError):
    """The user gave an option a value that the match's game does not take."""


class _Refused(InputError):
    """The record's own options or set-up do not suit its game."""

    def __init__(self, kind: GameSpec, error: InputError) -> None:
        super().__init__(str(error))
        self.kind = kind


def verify_transcript(transcript: Transcript, settings: Settings | None = None) -> Report:
    """The report's id is the record's own, or else empty, for the caller to number."""
    report = _verified(transcript, settings or Settings())
    return _as_decided(report, transcript.decisions) if transcript.decisions else report


def _as_decided(report: Report, decisions: Decisions) -> Report:
    """Names are put in full last, since the source's claims use the printed ones."""
    players = decisions.full_name(report.players[0]), decisions.full_name(report.players[1])
    title = decisions.on("title")
    return replace(
        report,
        title=str(title.value) if title and not report.game_id else report.title,
        players=players,
        run=report.run and replace(report.run, players=players),
        remarks=(*report.remarks, *decision_remarks(decisions)),
    )


def _verified(transcript: Transcript, settings: Settings) -> Report:
    try:
        identity = _identify(transcript, settings)
    except OptionError:
        raise
    except _Refused as error:
        finding = Finding("note", 0, "set-up", str(error), transcript.line, 1, rule="set-up")
        return _without_replay(transcript, error.kind, "faulty", findings=(finding,))
    except InputError as error:
        return _without_replay(transcript, None, "unchecked", str(error))
    if identity.fit is None:
        return _without_replay(transcript, identity.named, "unchecked", identity.remark)
    return annotated(held_to_evidence(_replayed(identity.fit, settings, identity.remark)))


def _identify(transcript: Transcript, settings: Settings) -> Identity:
    def fitter(kind: GameSpec) -> Fitter:
        known = {option.name for option in kind.all_options()} if settings.options else ()
        options = {name: value for name, value in settings.options.items() if name in known}
        try:
            if options:
                make_game(kind, options, {})
        except InputError as error:
            raise OptionError(f"{kind.about.name}: {error}") from None
        return Fitter(kind, transcript, options, partial(settings.gather_errata, kind))

    game_id = transcript.tags.get("Game") or settings.game
    if game_id is None:
        return identify(transcript, fitter, settings.variants)
    kind = _carried(transcript, settings, game_id) or settings.find_game(game_id)
    if kind.about.unplayable:
        return Identity(None, f"{kind.about.name} is not playable: {kind.about.unplayable}", kind)
    if AS_WRITTEN in transcript.tags:  # no rules said what its moves capture
        transcript = replace(transcript, bare_captures=True)
    ready = fitter(kind)
    try:
        is_carried = kind.origin == CARRIED
        return Identity(ready.best(), "the rules are those that the record carries" * is_carried)
    except InputError as error:
        raise _Refused(kind, error) from None


def _carried(transcript: Transcript, settings: Settings, game_id: str) -> GameSpec | None:
    """The record's own rules, unless the user has given or installed a game of that id."""
    is_given = any(kind.id == game_id for kind in settings.variants)
    if (
        "Rules" not in transcript.tags
        or is_given
        or (is_known(game_id) and find_game(game_id).origin)
    ):
        return None
    from replay.declare.files import carried_rules  # loads every part

    return carried_rules(transcript.tags["Rules"], game_id)


def _without_replay(
    transcript: Transcript,
    kind: GameSpec | None,
    verdict: Verdict,
    why: str = "",
    findings: tuple[Finding, ...] = (),
) -> Report:
    own = [d for d in transcript.diagrams if d.after_rows is not None]
    own += [d for d in transcript.diagrams if d.stands in ("next", "below") and d not in own]
    nearby = tuple(diagram for diagram in transcript.diagrams if diagram not in own)
    transcript = replace(transcript, diagrams=tuple(sorted(own, key=lambda d: d.line)))
    script = script_without_rules(transcript)
    players, assumed = name_players(script)
    result, others = result_without_rules(script, players)
    headings = [title.text for title in transcript.titles if title.kind == "heading"]
    title = transcript.tags.get("Game") or next(iter(headings), "")
    placements, compared = compare_placements(script) if verdict == "unchecked" else (None, [])
    return Report(
        transcript.tags.get("Id", ""),
        kind.id if kind else None,
        kind.about.name if kind else title,
        transcript,
        script,
        None,
        players,
        result,
        verdict,
        findings,
        not_checked=(
            f"the moves: {why}" if why else "the moves",
            *quoted([*transcript.leftovers, *others]),
        ),
        remarks=(*transcript.remarks, *assumed, *compared),
        placements=placements,
        nearby=nearby,
    )


def _replayed(fit: Fit, settings: Settings, remark: str) -> Report:
    game, script, run = fit.run.game, fit.printed, fit.run
    players, assumed = name_players(script, run.history)
    errata = fit.errata
    if errata.pending or players != run.players:
        run, findings, stale = correct(game, script, players, errata.pending)
    else:
        run, findings, stale = Corrected(run, explained_findings(run), [])
    if misreading := likely_misreading(run, findings):
        return _without_replay(script.transcript, game.spec, "unchecked", misreading)
    findings = with_common_cause(run, findings)
    result = published_result(run)
    gaps = [*game.unchecked(), *(f"the moves after a gap: {g}" for g in script.gaps if g.elided)]
    gaps += [*quoted(leftovers_of(run)), *_unpictured(run)]
    if missing := script.transcript.tags.get("Missing"):
        gaps.append(f"the moves that the source leaves out ({missing}), and any after them")
    found = [f"the record does not state {name}; {value} fits" for name, value in fit.found.items()]
    if game.setup and "Setup" not in script.transcript.tags:
        pairs = " ".join(f"{key}={value}" for key, value in sorted(game.setup.items()))
        found.append(f"the set-up is read from the record: {pairs}")
    if ignored := [name for name in settings.options if name not in game.settings]:
        found.append(f"{game.about.name} has no option {' or '.join(ignored)}, so it is ignored")
    found += [*game.departures(), *unpublished_swap(run)]
    remarks = [remark, *script.transcript.remarks, *assumed, *found, *_remarks(run, findings)]
    report = Report(
        script.transcript.tags.get("Id", ""),
        game.id,
        game.about.name,
        script.transcript,
        script,
        run,
        players,
        result,
        verdict_of(run, findings, bool(gaps)),
        tuple(findings),
        tuple(stale),
        tuple(dict.fromkeys([*gaps, *run.unchecked, *_unconfirmed(run, result)])),
        tuple(filter(None, remarks)),
    )
    return with_errata_accounted(report, run, errata)


def _unpictured(run: Run) -> Iterator[str]:
    pictured = max((comparison.turns for comparison in run.comparisons), default=0)
    is_won = outcome_winner(run) is not None and published_result(run).winner is not None
    if 0 < pictured < len(run.history) and not is_won:
        yield f"the position after turn {pictured}, which no diagram shows"


def _unconfirmed(run: Run, result: Result) -> Iterator[str]:
    yield from doubtful_headings(run)
    if result.winner and result.how != "resignation" and run.position.outcome is None:
        yield "the result, since the game is not over on the board"


def _remarks(run: Run, findings: Sequence[Finding]) -> Iterator[str]:
    if len(run.branches) > 1:
        first, second = run.branches[0].history, run.branches[1].history
        turn = next(
            a.number for a, b in zip(first, second, strict=True) if a.position != b.position
        )
        yield (
            f"{len(run.branches)} readings of the moves fit, differing from turn {turn}; "
            "the first is shown"
        )
    if run.overflowed:
        yield f"the moves had more than {MOST_READINGS} readings at once, and the rest were dropped"
    if not any(finding.rule == "missing-row" for finding in findings):
        for gap in run.script.gaps:
            if not gap.elided:
                yield f"{gap} from the numbering, but a diagram shows that no move is lost"


def failed_report(transcript: Transcript, error: Exception) -> Report:
    """Stands for a match that the tool itself failed on, so that the others can go on."""
    script = Script(transcript, CELLS, (), (), (), {}, ())
    why = f"the moves: internal error, {type(error).__name__}: {error}"
    return Report(
        "", None, "", transcript, script, None, ("", ""), Result(), "unchecked", (), (), (why,)
    )
