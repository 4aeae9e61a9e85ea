"""Analyses matches on several cores, for `analyse` and for the commands that publish its lines."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from notation.transcript import Transcript
from replay.analyse import DEFAULT_BUDGET
from replay.api.parallel import ordered_map
from replay.api.reports import verify_safely
from replay.cli.output import warn
from replay.cli.progress import Progress
from replay.cli.reading import Command, Reader
from replay.verify.match import Settings
from replay.verify.report import Report

if TYPE_CHECKING:
    from replay.analyse.analysis import Analysis

budget_option = click.option(
    "--budget",
    type=click.IntRange(min=1),
    default=DEFAULT_BUDGET,
    show_default=True,
    metavar="POSITIONS",
    help="How many positions the search may visit for each match.",
)


def analyse_option(command: Command) -> Command:
    """For a command that publishes matches. It stands below `with_reader`."""

    @click.option("--analyse", is_flag=True, help="Add what `analyse` proves, as variations.")
    @budget_option
    @wraps(command)
    def run(reader: Reader, analyse: bool, budget: int, **arguments: Any) -> None:
        source = click.get_current_context().get_parameter_source("budget")
        if not analyse and source is not ParameterSource.DEFAULT:
            raise click.UsageError("--budget limits the search of --analyse; give both")
        if analyse:
            reader.annotate = lambda found: with_lines(list(found), budget, reader)
        command(reader=reader, **arguments)

    return run


def _likeness(report: Report) -> tuple[object, ...]:
    run = report.run
    turns = [[play.action for play in played.plays] for played in run.history] if run else None
    return report.verdict, report.players, report.result.winner, run and run.game.settings, turns


@dataclass(frozen=True)
class _Search:
    """A report cannot leave its process, so a worker verifies the match again."""

    settings: Settings
    turn: int | None
    budget: int
    parent: int
    progress: Progress
    total: int

    def __call__(self, task: tuple[int, str, Transcript, object]) -> "Analysis | None":
        """None if the report comes out otherwise, as one that is sifted for publishing may."""
        from replay.api.analysis import analyse_safely

        index, match_id, transcript, likeness = task

        def show(positions: int) -> None:
            if os.getpid() == self.parent:
                self.progress.show("analysing", index * self.budget + positions, self.total)

        report = replace(verify_safely(transcript, self.settings), id=match_id)
        is_same = _likeness(report) == likeness
        return analyse_safely(report, self.turn, self.budget, show) if is_same else None


def analyses(
    reports: Sequence[Report], turn: int | None, budget: int, reader: Reader
) -> Iterator["Analysis"]:
    from replay.api.analysis import analyse_safely  # no other command searches

    total, progress = len(reports) * budget, reader.progress
    work = _Search(reader.settings, turn, budget, os.getpid(), progress, total)
    tasks = ((n, r.id, r.transcript, _likeness(r)) for n, r in enumerate(reports))
    try:
        with closing(ordered_map(work, tasks, reader.jobs, are_long=len(reports) > 1)) as results:
            for done, (report, found) in enumerate(zip(reports, results, strict=True), 1):
                analysis = found or analyse_safely(report, turn, budget, lambda _: None)
                progress.make_way()
                yield analysis
                progress.show("analysing", done * budget, total)
    finally:
        progress.clear()


def with_lines(reports: Sequence[Report], budget: int, reader: Reader) -> list[Report]:
    from replay.analyse.annotation import with_analysis

    found = list(analyses(reports, None, budget, reader))
    for analysis in found:
        if analysis.has_failed:
            warn(f"{analysis.id} was not analysed: {analysis.not_analysed}")
    if idle := sum(not analysis.standing.is_proved for analysis in found):
        warn(f"nothing was proved of {idle} of {len(found)}: see `replay analyse`")
    return list(map(with_analysis, reports, found))
