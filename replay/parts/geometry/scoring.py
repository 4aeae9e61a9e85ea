"""Deciding a game on points."""

from replay.rules.values import Outcome


def higher_score(scores: tuple[int, int], why: str, what: str) -> Outcome:
    """A win for the side with more of `what`, or a draw, in a game that stopped for `why`."""
    first, second = scores
    winner = None if first == second else int(second > first)
    return Outcome(winner, f"{why}; {what}: {max(scores)} to {min(scores)}")
