"""Where many findings break one rule, says so once, since the fault is likelier to be ours."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from replay.verify.findings import Finding
from replay.verify.readings import MISCOUNTS, MISREADS
from replay.verify.state import Run
from replay.verify.verdict import answer_to

_FEWEST_FINDINGS = 5
_LEAST_SHARE_OF_TURNS = 1 / 3
_CAUSES = {
    MISCOUNTS: "turns are not of this game's size: a variant, or rows that we have cut wrongly",
    MISREADS: "moves are not written as this game's are: a variant, or another board or notation",
}


def _widespread(run: Run, findings: Sequence[Finding]) -> bool:
    share = len({finding.turn for finding in findings}) / max(len(run.history), 1)
    return len(findings) >= _FEWEST_FINDINGS and share >= _LEAST_SHARE_OF_TURNS


def likely_misreading(run: Run, findings: Sequence[Finding]) -> str:
    """Why the moves should not be judged at all, or "" if they may be."""
    if run.script.transcript.standard:
        return ""
    for rules, cause in _CAUSES.items():
        own = [f for f in findings if f.rule in rules and not answer_to(f)]
        own = [f for f in own if not f.follows or f.follows.rule in rules]  # not a slip's echoes
        if _widespread(run, own):
            first = f"the first is {own[0].token} at line {own[0].line}: {own[0].message}"
            return f"we have probably misread this match, since {len(own)} {cause}; {first}"
    return ""


def with_common_cause(run: Run, findings: Sequence[Finding]) -> list[Finding]:
    """A rule that is broken throughout was probably not in force. One breach stands for all."""
    breaches = (f for f in findings if f.kind in ("illegal-move", "capture-mark") and f.rule)
    standing = [f for f in breaches if not (f.follows or f.erratum)]
    rules = Counter(finding.rule for finding in standing)
    own = [finding for finding in standing if finding.rule == max(rules, key=rules.__getitem__)]
    if not _widespread(run, own):
        return list(findings)
    why = "perhaps a variant was played, or we have it wrong"
    cause = replace(own[0], hint=f"this rule is broken {len(own)} times: {why}")
    echoes = (replace(f, follows=cause) if f in own or f.follows in own else f for f in findings)
    return [cause if finding.key == cause.key else finding for finding in echoes]
