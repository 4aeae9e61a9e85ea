"""Shows the editor's decisions on a report as his."""

from dataclasses import replace
from typing import Any

from notation.decisions import Decision, Decisions
from notation.errata import Erratum
from notation.errata_file import erratum_data

DECIDED = "decided by "  # how the remarks on them open
# Errata are shown at their findings. Notes, and what he has read or approved, stay in the edition.
_TOLD = ("game", "title", "players", "date", "same", "different", "reject")


def decision_remarks(decisions: Decisions | None) -> list[str]:
    told = (d for d in decisions.standing if d.subject in _TOLD) if decisions else ()
    return [f"{DECIDED}{decision.signature}: {decision}" for decision in told]


def decision_json(decision: Decision) -> dict[str, Any]:
    value: Any = decision.value
    if isinstance(value, Erratum):
        value = erratum_data(replace(value, by="", when=""))
    return {
        "subject": decision.subject,
        "value": list(value) if isinstance(value, tuple) else value,
        "by": decision.by,
        "when": decision.when or None,
    }
