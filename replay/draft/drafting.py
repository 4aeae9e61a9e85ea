"""From matches of one game to the text of a rules file."""

from collections.abc import Sequence
from typing import NamedTuple

from notation.errors import InputError
from replay.declare.sheet import id_for
from replay.draft.goals import with_goal
from replay.draft.known import is_square, known_games, nearest
from replay.draft.restrictions import with_restrictions
from replay.draft.search import simplest
from replay.draft.sheet import Sheet
from replay.draft.trials import Bench, Specimen, specimen_of
from replay.games import all_games
from replay.rules.spec import GameSpec
from replay.verify.report import Report

UNTITLED = "Untitled Game"
_MOST_MATCHES = 4
_MOST_UNEXPLAINED = 0.5


class Draft(NamedTuple):
    text: str
    summary: str
    left_out: tuple[str, ...]  # the ids of the matches that it does not rest on


def _is_alike(specimen: Specimen, lead: Specimen) -> bool:
    if not (specimen.carried and lead.carried):
        return specimen.carried is lead.carried
    return is_square(specimen.carried.ground.keys) == is_square(lead.carried.ground.keys)


def _worth(specimen: Specimen) -> tuple[bool, int]:
    is_pictured = any(diagram.after_rows for diagram in specimen.transcript.diagrams)
    return is_pictured, specimen.report.script.move_count


def draft_rules(
    reports: Sequence[Report], name: str = "", known: Sequence[GameSpec] | None = None
) -> Draft:
    """`known` are the games to borrow from. Raises `InputError` if nothing explains the moves."""
    specimens = sorted(map(specimen_of, reports), key=_worth, reverse=True)
    used = [each for each in specimens if _is_alike(each, specimens[0])][:_MOST_MATCHES]
    bench = Bench(used)
    games = list(known_games(all_games() if known is None else known))
    trial = simplest(bench, games)
    moves = sum(run.script.move_count for run in trial.runs)
    lost = sum(finding.lost for run in trial.runs for finding in run.findings)
    if not moves or lost > _MOST_UNEXPLAINED * moves:
        raise InputError(
            f"no rules that parts can say explain the moves of {used[0].report.id}"
            f"{', of those that there was time to try' * bench.ran_out_of_time}; "
            "docs/adding-a-game.md shows how to write its notation and moves yourself"
        )
    trial, kept = with_restrictions(bench, trial)
    near = nearest(trial.data, games)
    trial = with_goal(bench, trial, [near[0]] if near else [])
    sheet, title = Sheet(bench, trial, kept), name or reports[0].title
    is_titled = bool(id_for(title))
    text = sheet.text(title if is_titled else UNTITLED, is_titled, nearest(trial.data, games))
    left_out = tuple(each.report.id for each in specimens if all(each is not u for u in used))
    return Draft(text, sheet.summary(), left_out)
