"""What the commands show of a match whose game has no rules."""

from notation.transcript import Diagram
from replay.verify.report import Report


def shown_as_written(report: Report) -> Report:
    if report.verdict != "unchecked":
        return report
    from replay.unruled.showing import as_written  # it loads the parts

    return as_written(report)


def diagram_instead(report: Report, turn: int | None) -> tuple[Diagram, str] | None:
    """The last printed diagram of a match that cannot be carried out, and what to say of it."""
    diagrams = report.transcript.diagrams
    if report.run or report.verdict != "unchecked" or turn is not None or not diagrams:
        return None
    return diagrams[-1], (
        "No rules were applied, and the moves cannot be carried out as written. "
        f"This is the diagram as printed at line {diagrams[-1].line}."
    )
