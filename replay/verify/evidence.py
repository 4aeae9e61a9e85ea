"""Holds a report to its evidence: a record to its source's verdict, errata to their diagram."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import cast

from notation.errata import Erratum
from notation.privacy import without_quotation
from notation.record.origin import RESTS_ON_OPEN, Origin, is_worse, origin_of
from replay.rules.claims import counted
from replay.rules.options import departure_from
from replay.verify.findings import Finding
from replay.verify.report import Report, Verdict
from replay.verify.run import Run
from replay.verify.verdict import answer_to, is_pictured_by_the_players

INHERITED = "source-verdict"  # the rule of a finding that only repeats the source's verdict

_PIE = re.compile(r"\b(?:ate|eats|took|takes) (?:the )?pie\b", re.IGNORECASE)


def held_to_evidence(report: Report) -> Report:
    if origin := origin_of(report.transcript):
        report = _no_better_than(report, origin)
    if report.run and (unseen := _lacking_their_diagram(report, report.run)):
        report = replace(report, remarks=(*report.remarks, unseen))
    return report


def _no_better_than(report: Report, origin: Origin) -> Report:
    said = f"the source of this record is {origin.verdict}"
    said += f": {origin.grounds}" if origin.grounds else ""
    if not is_worse(origin.verdict, report.verdict):
        return replace(report, remarks=(*report.remarks, said))
    report = replace(report, verdict=cast(Verdict, origin.verdict))
    if origin.verdict != "faulty":
        return replace(report, remarks=(*report.remarks, said))
    hint = "mend the source and convert it again, or state another verdict in a Verdict tag"
    line = report.transcript.line
    finding = Finding("note", None, "Verdict", said, line, 1, rule=INHERITED, hint=hint)
    return replace(report, findings=(*report.findings, finding))


def unpublished_swap(run: Run) -> Iterator[str]:
    """A swap that a game allows only because a match has one is a departure where it is taken."""
    if not run.game.rules.swap_is_published:
        rule = "the players keep their sides"
        if run.position.swapped:
            yield departure_from(rule, "they swap")
        elif any(_PIE.search(note.text) for note in run.script.transcript.notes):
            yield departure_from(rule, "its heading says that the pie was taken")


def _cites_a_diagram(erratum: Erratum) -> bool:
    return erratum.kind == "diagram" or "diagram" in erratum.reason.lower()


def _lacking_their_diagram(report: Report, run: Run) -> str:
    """Errata are tied to the moves alone, so they also reach a copy that has lost its diagram."""
    if not (report.findings or report.stale) or report.transcript.standard:
        return ""
    turns = run.script.turns
    pictured = [turns[c.turns - 1].number if c.turns else 0 for c in run.comparisons]
    if any(finding.token == "diagram" for finding in report.findings):
        return ""  # it has one, which cannot be read and is reported so

    def is_unseen(erratum: Erratum) -> bool:
        if erratum.turn == 0:
            return not pictured
        return _cites_a_diagram(erratum) and max(pictured, default=0) < (erratum.turn or 1)

    applied = [f.erratum for f in report.findings if f.erratum and _cites_a_diagram(f.erratum)]
    trusted = sum(map(is_unseen, applied))
    unused = sum(is_unseen(erratum) for erratum in report.stale if _cites_a_diagram(erratum))
    if not trusted + unused:
        return ""
    fates = [f"{trusted} applied on trust" * bool(trusted), f"{unused} not applied" * bool(unused)]
    return f"this copy lacks the diagram on which errata rest: {', '.join(filter(None, fates))}"


def rests_on_open_correction(report: Report) -> bool:
    """Whether the match as we give it depends on a correction that has an equal rival."""
    errata = (finding.erratum for finding in report.findings if finding.erratum)
    if any(erratum.corrects and erratum.is_open for erratum in errata):
        return True
    origin = origin_of(report.transcript)
    return origin is not None and RESTS_ON_OPEN in origin.grounds


def grounds_of(report: Report, run: Run) -> str:
    """Why a match has its verdict, in a line."""
    if report.verdict == "verified":
        pictured = is_pictured_by_the_players(run)
        return f"{'a diagram' if pictured else 'a win on the board'} confirms the moves"
    if report.verdict == "legal":
        return "nothing independent confirms the moves"
    if report.verdict == "partial":
        return f"not checked: {'; '.join(map(without_quotation, report.not_checked[:1]))}"
    is_open = rests_on_open_correction(report)
    return "; ".join([*_fates(report), *[f"it {RESTS_ON_OPEN}"] * is_open])


def _fates(report: Report) -> Iterator[str]:
    fates: dict[str, Counter[str]] = {
        fate: Counter() for fate in ("without an erratum", "acknowledged", "corrected")
    }
    for finding in report.findings:
        if finding.follows is None or answer_to(finding.follows) != answer_to(finding):
            erratum = answer_to(finding)
            fate = "corrected" if erratum and erratum.corrects else "acknowledged"
            fates[fate if erratum else "without an erratum"][finding.kind] += 1
    for fate, kinds in fates.items():
        if kinds:
            yield f"{counted(kinds.total(), 'finding')} {fate} ({', '.join(kinds)})"
