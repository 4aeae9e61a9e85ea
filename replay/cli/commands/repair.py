from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from notation.errata_file import MatchErrata, add_errata, by_fingerprint, read_errata
from notation.yaml_data import read_settings_file
from replay.api.files import check_target, write_file
from replay.cli.output import print_json, printable, warn
from replay.cli.reading import Reader, json_option, sources_argument, with_reader
from replay.repair.proposals import Repair, propose
from replay.repair.search import DEFAULT_BUDGET
from replay.rules.claims import counted
from replay.verify.findings import Finding
from replay.verify.gathering import gather
from replay.verify.report import Report

_CONFIDENCE_COLOURS = {"forced": "green", "likely": "cyan", "open": "yellow"}


def _as_json(report: Report, repair: Repair) -> dict[str, Any]:
    def brief(findings: Sequence[Finding]) -> list[dict[str, Any]]:
        return [
            {"kind": f.kind, "turn": f.turn, "token": f.token, "message": f.message}
            for f in findings
        ]

    return {
        "id": report.id,
        "fingerprint": report.script.fingerprint,
        "verdict": report.verdict,
        "proposals": [proposal.as_json() for proposal in repair.proposals],
        "really_played": brief(repair.played),
        "unexplained": brief(repair.unexplained),
        "rule_doubts": [
            {"rule": doubt.rule, "turns": doubt.turns, "evidence": doubt.evidence}
            for doubt in repair.doubts
        ],
        "budget_exhausted": repair.ran_out,
    }


def _when(turn: int | None) -> str:
    return "at the end" if turn is None else f"turn {turn}" if turn else "set-up"


def _lines(report: Report, repair: Repair) -> Iterator[str]:
    name = click.style(printable(report.id), bold=True)
    if report.verdict != "faulty":
        hint = " (--as-printed ignores its errata)" if report.findings else ""
        state = f"nothing to repair{hint}" if report.run else "so no repair was tried"
        yield f"{name}: {report.verdict}, {state}"
        return
    yield f"{name}: {counted(len(repair.proposals), 'proposal')}"
    for proposal in repair.proposals:
        confidence = click.style(proposal.confidence, fg=_CONFIDENCE_COLOURS[proposal.confidence])
        subject = proposal.token if proposal.is_move else f"{proposal.kind} {proposal.token}"
        change = f"{subject} -> {proposal.replacement or 'nothing'}"
        yield f"  {_when(proposal.turn)}: {printable(change)} ({confidence})"
        yield f"      {printable(proposal.evidence)}"
        if proposal.rivals:
            yield f"      rivals: {printable('; '.join(proposal.rivals))}"
    for state, findings in (("really played", repair.played), ("unexplained", repair.unexplained)):
        for finding in findings:
            yield printable(f"  {_when(finding.turn)}: {finding.token} {state}: {finding.message}")
    for doubt in repair.doubts:
        yield printable(f"  we may have the rule wrong, and not the players. {doubt.evidence}")
    if repair.ran_out:
        yield "  the search ran out of budget; a larger --budget may find more"


def _new_entries(
    kept: Sequence[MatchErrata], repairs: Sequence[tuple[Report, Repair]]
) -> Iterator[MatchErrata]:
    """An erratum that is already there wins over a proposal for the same token."""
    entries = by_fingerprint(kept)
    for report, repair in repairs:
        fingerprint = report.script.fingerprint
        filed = gather(report.script, entries, report.game_id or "", as_printed=True)
        taken = {erratum.place for erratum in filed.pending}
        if new := tuple(e for e in repair.errata() if e.place not in taken):
            entries[fingerprint] = entries.get(fingerprint, ()) + new
            yield MatchErrata(fingerprint, new, report.id)


@click.command("repair")
@sources_argument
@with_reader
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="ERRATA.yaml",
    help="Add the proposals to this errata file, for review.",
)
@click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="STEPS",
    help="How many moves the search may replay for each match.",
)
@json_option
def command(
    reader: Reader, sources: tuple[str, ...], output: Path | None, budget: int, as_json: bool
) -> None:
    """Propose what the players must have meant. Nothing is applied.

    With no SOURCE, the bundled archive. Exits with 1 if a match is faulty.

    \b
    Examples:
      replay repair loopy-2 --as-printed
      replay repair mail.txt -o errata.yaml && replay verify mail.txt --errata errata.yaml
    """
    text, kept = "", []
    if output == Path("-"):
        raise click.UsageError("-o takes a file; --json prints the proposals as data")
    if output is not None:
        check_target(output, sources)
        if output.is_file() and output.stat().st_size:
            text = read_settings_file(output)
            kept = read_errata(text, str(output))
    repairs = []
    for report in reader.reports(sources):
        repairs.append((report, propose(report, budget)))
        if not as_json:
            click.echo("\n".join(_lines(*repairs[-1])))
    if as_json:
        print_json(matches=[_as_json(report, repair) for report, repair in repairs])
    if output is not None:
        new = list(_new_entries(kept, repairs))
        write_file(output, add_errata(text, new), sources)
        if count := sum(len(entry.errata) for entry in new):
            noun = "erratum" if count == 1 else "errata"
            warn(f"added {count} {noun} to {output}; review the file, then pass it as --errata")
        else:
            warn(f"nothing new to add to {output}")
    reader.exit()
