"""An analysis in sentences, for the terminal and for the comments of its variations."""

from replay.analyse.analysis import Analysis, LosingMove, Standing
from replay.verify.result import SEATS, Winner


def name_of(analysis: Analysis, player: Winner) -> str:
    return analysis.players[SEATS.index(player)] or f"the {player} player"


def when(turn: int) -> str:
    return f"after turn {turn}" if turn else "at the start"


def outlook(analysis: Analysis, standing: Standing) -> str:
    """What was proved, as a clause."""
    if standing.at_least_draws:
        return f"{name_of(analysis, standing.at_least_draws)} could force at least a draw"
    if standing.value is None:
        return "nothing was proved within the budget"
    if standing.value == "draw":
        return "best play gives a draw" if standing.line else "the rules give a draw"
    name = name_of(analysis, standing.value)
    return f"{name} had a forced win" if standing.line else f"{name} has won by the rules"


def against_the_record(analysis: Analysis) -> str:
    """How what was proved stands to the published result, as a clause, or nothing."""
    published = analysis.published
    if published is None or analysis.agrees is None:
        return ""
    if analysis.agrees:
        return "as published"
    if published == "draw":
        return "but the record gives a draw"
    if analysis.is_resignation and analysis.standing.line:
        loser = name_of(analysis, SEATS[1 - SEATS.index(published)])
        return f"so {loser} resigned a position that was not lost"
    return f"but the record gives a win for {name_of(analysis, published)}"


def summary(analysis: Analysis) -> str:
    standing = analysis.standing
    clauses = outlook(analysis, standing), against_the_record(analysis)
    return f"{when(standing.turn)}, {', '.join(filter(None, clauses))}"


def blunder(analysis: Analysis, move: LosingMove) -> str:
    played, instead = " ".join(move.played), outlook(analysis, move.before)
    return f"the losing move was {move.turn}. {played}; before it, {instead}"
