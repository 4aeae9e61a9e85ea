"""Analyses matches on several cores, for `analyse` and for the commands that publish its lines."""

import os
from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from click.core import ParameterSource

from replay.analyse import DEFAULT_BUDGET
from replay.api.parallel import ordered_map
from replay.cli.output import warn
from replay.cli.reading import Command, Reader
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


def analyses(
    reports: Sequence[Report], turn: int | None, budget: int, reader: Reader
) -> Iterator["Analysis"]:
    from replay.api.analysis import analyse_safely  # no other command searches

    parent, total, progress = os.getpid(), len(reports) * budget, reader.progress

    def work(index: int) -> "Analysis":
        def show(positions: int) -> None:
            if os.getpid() == parent:
                progress.show("analysing", index * budget + positions, total)

        return analyse_safely(reports[index], turn, budget, show)

    try:
        with closing(ordered_map(work, range(len(reports)), reader.jobs)) as results:
            for done, analysis in enumerate(results, 1):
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
