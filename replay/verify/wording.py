"""How long a match is and how it ends, in the words that reports, figures and pages share."""

from notation.record.origin import NO_RULES, stops_short
from replay.rules.claims import counted
from replay.verify.report import Report
from replay.verify.result import SEATS, Winner, outcome_winner


def is_cut_short(report: Report) -> bool:
    """Whether the match goes on after its last position that can be replayed."""
    return report.run is not None and (not report.run.finished or stops_short(report.transcript))


def length(report: Report) -> str:
    """The turns that can be shown, and the printed count too where that is another."""
    if report.run is None:
        return counted(report.turns, "turn")
    replayed = len(report.run.history)
    said = counted(replayed, "turn") + " replayed" * is_cut_short(report)
    if report.turns == replayed:
        return said
    printed = report.turns + report.uncounted
    if printed == replayed:
        return f"{said} ({report.turns} and a choice of sides)"
    return f"{said} ({printed} printed)"


def without_rules(report: Report) -> str:
    """What must be said wherever a match is shown as written."""
    account = "; ".join(report.as_written)
    return f"{NO_RULES} {account[:1].upper()}{account[1:]}." if account else ""


def _wins(report: Report, winner: Winner) -> str:
    if winner == "draw":
        return "drawn"
    return f"{report.players[SEATS.index(winner)] or f'the {winner} player'} wins"


def published_ending(report: Report) -> str:
    if (winner := report.result.winner) is None:
        return "no result"
    resigned = winner != "draw" and report.result.how == "resignation"
    return _wins(report, winner) + " by resignation" * resigned


def ending(report: Report) -> str:
    """As published, and as the rules have it if they give another winner."""
    actual = outcome_winner(report.run) if report.run else None
    if actual is None or actual == report.result.winner:
        return published_ending(report)
    return f"{published_ending(report)} (by the rules, {_wins(report, actual)})"


def _sentence(report: Report, text: str) -> str:
    """A player's name keeps its own case."""
    is_named = any(name and text.startswith(name) for name in report.players)
    return f"{text if is_named else text[0].upper() + text[1:]}."


def ending_in_full(report: Report) -> str:
    """What stands under the last position."""
    stated, run = report.result, report.run
    published = _sentence(report, published_ending(report))
    if is_cut_short(report):
        later = f" In the end, {published_ending(report)}." if stated.winner else ""
        return f"The replay stops here, since moves are missing.{later}"
    actual = outcome_winner(run) if run else None
    if run is None or actual is None or run.position.outcome is None:
        if stated.winner is None:
            return ""
        return published if stated.how == "resignation" else f"As recorded, {ending(report)}."
    on_board = f"{_wins(report, actual)}: {run.position.outcome.reason}"
    if stated.winner is None:
        return f"No result is recorded. By the rules, {on_board}."
    if stated.winner != actual:
        return f"As recorded, {published_ending(report)}. By the rules, {on_board}."
    if stated.how == "resignation":
        return f"{published} The game is also over on the board: {run.position.outcome.reason}."
    return _sentence(report, on_board)
