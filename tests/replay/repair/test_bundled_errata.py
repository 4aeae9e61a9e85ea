"""Each bundled erratum claims no more than its evidence."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from notation.errata import rival_edits
from notation.errata_file import read_errata
from notation.errata_following import follow
from replay.api.reports import reports
from replay.api.sources import transcripts
from replay.repair.proposals import propose
from replay.repair.trials import misfit, open_findings
from replay.verify.archive import bundled_match, match_ids
from replay.verify.editing import apply_edits
from replay.verify.gathering import printed_turns_of
from replay.verify.match import Settings, verify_transcript
from replay.verify.run import replay_script

FOLDER = Path(__file__).parents[3] / "archive/errata"
ENTRIES = [
    entry
    for path in sorted(FOLDER.glob("*.yaml"))
    for entry in read_errata(path.read_text("utf-8"), path.name)
]
ERRATA = [(entry, erratum) for entry in ENTRIES for erratum in entry.errata]
QUICK = set(match_ids()) - {"slime-mould-2"}  # the rest need long searches, or all the pages read


@cache
def on_the_pages(shared):
    folders = [str(shared / name) for name in ("site", "sources", "blog")]
    return list(reports(transcripts(folders), Settings()))


@pytest.fixture
def report_of(request):
    def find(entry):
        if entry.match in match_ids():
            return verify_transcript(bundled_match(entry.match))
        found = on_the_pages(request.getfixturevalue("shared"))
        return next(report for report in found if report.script.fingerprint == entry.fingerprint)

    return find


def marks(entry):
    return [] if entry.match in QUICK else [pytest.mark.slow]


def cases(pairs):
    return [
        pytest.param(entry, e, id=f"{entry.match}-{e.turn}-{e.token}", marks=marks(entry))
        for entry, e in pairs
    ]


def replayed(report, errata):
    return replay_script(report.run.game, apply_edits(report.script, errata)[0], report.players)


def actions(run):
    return [{play.action for play in played.plays} for played in run.history]


@pytest.mark.slow
def test_no_other_real_match_is_faulty_or_has_a_stale_erratum(shared):
    found = on_the_pages(shared)
    # No reading of Biversi reaches its diagram. The blog's copies of the others are cut short.
    known = {"biversi", "hixt", "lovely-y", "neuversi", "nex"}
    assert {report.game_id for report in found if report.verdict == "faulty"} <= known
    assert [report.id for report in found if report.stale] == []
    assert {entry.fingerprint for entry in ENTRIES} <= {r.script.fingerprint for r in found}


@pytest.mark.parametrize(
    ("entry", "erratum"), cases(p for p in ERRATA if p[1].confidence == "forced")
)
def test_repair_finds_a_forced_erratum_forced(report_of, entry, erratum):
    report = report_of(entry)
    others = tuple(other for other in entry.errata if other is not erratum)
    settings = Settings(as_printed=True, errata={entry.fingerprint: others})
    repair = propose(verify_transcript(report.transcript, settings))
    (proposal,) = [found for found in repair.proposals if found.turn == erratum.turn]
    assert proposal.confidence == "forced"
    if erratum.replacement is None:
        assert (proposal.token, proposal.replacement) == (erratum.token, erratum.should_read)
    else:
        assert actions(replayed(report, [*others, proposal.as_erratum()])) == actions(report.run)


def test_what_has_a_rival_or_only_acknowledges_is_not_forced():
    forced = [erratum for _, erratum in ERRATA if erratum.confidence == "forced"]
    assert forced
    assert [erratum for erratum in forced if erratum.rivals or not erratum.corrects] == []


@pytest.mark.parametrize(
    ("entry", "erratum"), cases(p for p in ERRATA if any(map(rival_edits, p[1].rivals)))
)
def test_a_rival_that_is_given_as_edits_fits_as_well(report_of, entry, erratum):
    report = report_of(entry)
    for parts in filter(None, map(rival_edits, erratum.rivals)):
        edits = [replace(erratum, turn=t, token=old, replacement=new) for t, old, new in parts]
        named = {(edit.turn, edit.token) for edit in (erratum, *edits)}
        kept = [other for other in entry.errata if (other.turn, other.token) not in named]
        run = replayed(report, [*kept, *edits])
        assert actions(run) != actions(report.run)
        assert misfit(open_findings(run)) <= misfit(open_findings(report.run))


@pytest.mark.parametrize("entry", [pytest.param(e, id=e.match, marks=marks(e)) for e in ENTRIES])
def test_no_correction_only_trades_one_fault_for_another(report_of, entry):
    report = report_of(entry)
    edits = [erratum for erratum in entry.errata if erratum.replacement is not None]
    with_all = misfit(open_findings(report.run))
    without = {
        (edit.turn, edit.token): replayed(report, [other for other in edits if other is not edit])
        for edit in edits
    }
    assert [key for key, run in without.items() if misfit(open_findings(run)) <= with_all] == []
    assert not report.stale


@pytest.mark.parametrize("entry", [pytest.param(e, id=e.match, marks=marks(e)) for e in ENTRIES])
def test_the_others_follow_the_match_when_any_one_slip_or_all_are_mended(report_of, entry):
    script = report_of(entry).script
    edits = [erratum for erratum in entry.errata if erratum.replacement is not None]
    for chosen in [*([edit] for edit in edits), edits]:
        mended, done = apply_edits(script, chosen)
        if done:
            assert follow(entry.fingerprint, entry.errata, printed_turns_of(mended)).done == tuple(
                done
            )
