"""The tags of a mailed match that are understood."""

import re

from notation.provenance import MAIL_SOURCE
from notation.record.origin import RANKED_VERDICTS
from notation.record.values import RESULTS
from replay.publish.sieve import Sieve
from replay.verify.report import Report

_DATE = r"(?:19[89][0-9]|20[0-9]{2}|\?{4})(?:[.-][0-9?]{2}){0,2}"
_ROWS = r"rows? [0-9]{1,3}(?: to [0-9]{1,3})?"
_FORMS = {
    "Format": r"[0-9]",
    "Date": _DATE,
    "EndDate": _DATE,
    "Result": "|".join(map(re.escape, RESULTS)),
    "Termination": "win|resignation",
    "Missing": rf"{_ROWS}(?:, {_ROWS})*",
    "Turns": r"[0-9]{1,3} replayed, [0-9]{1,3} printed",
    "Verdict": "|".join(RANKED_VERDICTS),
    "Symbols": r"\S=\S(?: \S=\S)*",
}
_TOLD_ELSEWHERE = ("First", "Second", "Game", "Id")
_USUAL = ("Event", "Site", "Round", "Credit", "Annotator", "Date", "EndDate")
_READ_BY_THE_GAME = ("Options", "Setup")


def public_tags(report: Report, sieve: Sieve) -> dict[str, str]:
    """`report` has its public id and players already."""
    given, tags = report.transcript.tags, {"Source": MAIL_SOURCE}
    for name, value in given.items():
        if name in (*_TOLD_ELSEWHERE, "Rules") or tags.get(name) == value:
            continue
        if name in _FORMS and re.fullmatch(_FORMS[name], value):
            tags[name] = value
        elif name in _READ_BY_THE_GAME and report.run:
            game = report.run.game
            read = game.settings if name == "Options" else game.setup
            tags[name] = " ".join(f"{key}={read[key]}" for key in read if f"{key}=" in value)
        elif (name in _USUAL and sieve.is_approved(value)) or sieve.passes(
            "a tag", f"{name}: {value}", report.transcript.line
        ):
            tags[name] = value
    public = (*report.players, report.game_id or report.title, report.id)
    told = zip(_TOLD_ELSEWHERE, public, strict=True)
    return tags | {name: value for name, value in told if value and name in given}
