"""A declared game's rule sheet, which is read without building its rules."""

import re
from collections.abc import Mapping
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from replay.rules.about import About, Ruling
from replay.rules.claims import plain
from replay.rules.dialect import Dialect
from replay.rules.spec import GameSpec, RulesMaker

if TYPE_CHECKING:
    from replay.declare.declaration import Declaration

Data = Mapping[str, Any]
DRAFT = "the rules, which are only a draft; remove `draft: true` from them once they are right"
CARRIED = "the record"  # the origin of rules that came in one
# What a stored record need not carry in order to be replayed.
PROSE = ("rules", "rulings", "notation_notes", "played_on", "source", "titles", "confirmed")


def id_for(name: str) -> str:
    return "-".join(filter(None, map(plain, re.split(r"[\s_*/-]+", name))))


def listed(value: Any) -> tuple[Any, ...]:
    """Wherever a list is taken, so is one item."""
    return () if value is None else tuple(value) if isinstance(value, list) else (value,)


def about_of(data: Data, family: str) -> About:
    return About(
        data["name"],
        family,
        data.get("designer", ""),
        data.get("year"),
        data.get("played_on", ""),
        listed(data.get("rules")),
        listed(data.get("notation_notes")),
        tuple(Ruling(each["decision"], each["evidence"]) for each in listed(data.get("rulings"))),
        data.get("source", ""),
        listed(data.get("titles")),
        data.get("confirmed", False),
        (*listed(data.get("unchecked")), *[DRAFT] * data.get("draft", False)),
        data.get("unplayable", ""),
    )


class DeclaredSpec(GameSpec):
    """The parts load when the game is first played. One of ours may have a `module`, whose `OWN`
    lists the parts, rules and habits that YAML cannot say."""

    def __init__(
        self, data: Data, game_id: str, family: str, source: str, origin: str = "", module: str = ""
    ) -> None:
        self.about, self.id, self.data = about_of(data, family), game_id, data
        self.source, self.origin, self.module = source, origin, module
        self.declaration = None if module else data

    def __reduce__(self) -> tuple[Any, ...]:
        arguments = self.data, self.id, self.about.family, self.source, self.origin, self.module
        return DeclaredSpec, arguments, {"about": self.about}

    @property
    def _own(self) -> tuple[type, ...]:
        return import_module(self.module).OWN if self.module else ()

    @cached_property
    def built(self) -> "Declaration":
        from replay.declare.building import build

        return build(self.data, self._own)

    @cached_property
    def rules(self) -> RulesMaker:  # type: ignore[override]
        from replay.declare.declaration import Recipe

        return Recipe(self.built)

    @cached_property
    def dialect(self) -> type[Dialect[Any]]:  # type: ignore[override]
        from replay.dialects.habits import dialect_of
        from replay.dialects.templated import Declared

        return dialect_of(self.built, [kind for kind in self._own if issubclass(kind, Declared)])
