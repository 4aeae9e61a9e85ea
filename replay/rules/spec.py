"""What a game is: its rule sheet, its rules, and the dialect in which its records are written."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Protocol

from notation.errors import InputError
from notation.scoresheet import Scoresheet
from replay.rules.about import About
from replay.rules.dialect import Dialect
from replay.rules.engine import Rules
from replay.rules.game import Game
from replay.rules.options import Option, Value, settle


class RulesMaker(Protocol):
    """A recipe of parts, which serves as a subclass of `Rules` does."""

    @property
    def options(self) -> tuple[Option, ...]: ...
    @property
    def turns(self) -> str | None: ...
    @property
    def setup_keys(self) -> tuple[str, ...]: ...
    def all_options(self) -> tuple[Option, ...]: ...
    def __call__(
        self, settings: Mapping[str, Value], setup: Mapping[str, str], /
    ) -> Rules[Any]: ...


@dataclass(eq=False)
class GameSpec:
    """Calling it with options and a set-up gives the `Game` that one match plays."""

    about: About
    rules: type[Rules[Any]] | RulesMaker
    dialect: type[Dialect[Any]]
    id: str = ""  # for one of ours, the name of its file
    declaration: Mapping[str, Any] | None = None  # what was declared, if it is plain data
    source: str = ""  # the YAML that it came from
    origin: str = ""  # the user's file or package that gave it; nothing for one of ours

    @property
    def turns(self) -> str | None:
        return self.rules.turns

    @property
    def setup_keys(self) -> tuple[str, ...]:
        return self.rules.setup_keys

    @cached_property
    def options(self) -> tuple[Option, ...]:
        """Its own, without those that every game takes."""
        return self.rules.options + self.dialect.options

    @cached_property
    def _all_options(self) -> tuple[Option, ...]:
        return self.rules.all_options() + self.dialect.options

    def all_options(self) -> tuple[Option, ...]:
        return self._all_options

    def read_options(self, sheet: Scoresheet) -> Mapping[str, Value]:
        """The options that a match states in its title or shows by its layout."""
        return self.dialect.read_options(sheet)

    def random_setup(self, options: Mapping[str, Value], random: Random) -> Mapping[str, str]:
        return self(options).rules.random_setup(random)

    def __call__(
        self, options: Mapping[str, Value] | None = None, setup: Mapping[str, str] | None = None
    ) -> Game:
        settings = settle(self.all_options(), options or {}, self.about.name)
        for key in setup or ():
            if key not in self.setup_keys:
                known = ", ".join(self.setup_keys) or "none"
                raise InputError(f"{self.about.name} has no set-up key {key}; it takes: {known}")
        of_records = {option.name for option in self.dialect.options}
        of_rules = {name: value for name, value in settings.items() if name not in of_records}
        return Game(self, settings, self.rules(of_rules, dict(setup or {})))
