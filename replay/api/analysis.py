"""Analyses a match so that a fault in one never stops the others."""

import os
from collections.abc import Callable

from replay.analyse.analysis import Analysis, Standing, analyse
from replay.api.reports import DEBUG_VARIABLE
from replay.verify.report import Report


def analyse_safely(
    report: Report, turn: int | None, budget: int, on_progress: Callable[[int], None]
) -> Analysis:
    try:
        return analyse(report, turn, budget, on_progress)
    except Exception as error:
        if os.environ.get(DEBUG_VARIABLE):
            raise
        why = f"internal error, {type(error).__name__}: {error} ({DEBUG_VARIABLE}=1 shows where)"
        standing = Standing(report.turns if turn is None else turn)
        players, published = report.players, report.result.winner
        return Analysis(report.id, players, published, standing, not_analysed=why, has_failed=True)
