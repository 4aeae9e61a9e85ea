"""What the editor has decided about one match. It reaches the verifier on the transcript."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from notation.errata import Erratum

Subject = Literal[
    "accept", "reject", "correct", "played",  # an erratum
    "game", "title", "date", "same", "different", "approve", "note", "read",  # a text
    "players",  # two names
    "match", "publish",  # yes or no
]  # fmt: skip
ERRATUM_SUBJECTS: tuple[Subject, ...] = ("accept", "reject", "correct", "played")


@dataclass(frozen=True, slots=True)
class Decision:
    """`when` is an ISO date and time, or "" if the editor wrote the entry without one."""

    subject: Subject
    value: Erratum | tuple[str, str] | str | bool
    by: str = ""
    when: str = ""

    @property
    def signature(self) -> str:
        return ", ".join(filter(None, (self.by, self.when[:10])))

    def __str__(self) -> str:
        value = self.value
        if isinstance(value, Erratum):
            verb = {"accept": "accepted", "reject": "rejected", "correct": "corrected"}
            return f"{verb.get(self.subject, 'let stand')} {value.change}"
        if isinstance(value, tuple):
            return f"the players are {value[0] or '?'} and {value[1] or '?'}"
        if self.subject == "match":
            return "it is a match" if value else "it is not a match"
        if self.subject == "publish":
            return "publish it" if value else "do not publish it"
        if self.subject == "read":
            return "read" if value else "not read"
        return {
            "same": f"it is the same match as {value}",
            "different": f"it is not the same match as {value}",
            "approve": f'"{value}" may be published',
            "note": f"note: {value}",
        }.get(self.subject, f"the {self.subject} is {value}")


@dataclass(frozen=True, slots=True)
class Decisions:
    """Those that stand, oldest first. `people` holds each person's names, the full one first."""

    standing: tuple[Decision, ...] = ()
    people: tuple[tuple[str, ...], ...] = ()

    def on(self, subject: Subject) -> Decision | None:
        return next((d for d in reversed(self.standing) if d.subject == subject), None)

    def texts(self, subject: Subject) -> list[str]:
        return [str(d.value) for d in self.standing if d.subject == subject]

    def _errata(self, *subjects: Subject) -> list[Erratum]:
        values = (d.value for d in self.standing if d.subject in subjects)
        return [value for value in values if isinstance(value, Erratum)]

    @property
    def errata(self) -> list[Erratum]:
        return self._errata("accept", "correct", "played")

    @property
    def rejected(self) -> list[Erratum]:
        return self._errata("reject")

    @property
    def publish(self) -> bool | None:
        decision = self.on("publish")
        return None if decision is None else bool(decision.value)

    def over(self, errata: Iterable[Erratum]) -> tuple[Erratum, ...]:
        """The editor's errata, and those others that he has neither replaced nor rejected."""
        own = self.errata
        taken = {erratum.place for erratum in own}
        refused = {erratum.reading for erratum in self.rejected}
        return (*(e for e in errata if e.place not in taken and e.reading not in refused), *own)

    def full_name(self, name: str) -> str:
        wanted = name.casefold()
        return next((ns[0] for ns in self.people if wanted in map(str.casefold, ns)), name)
