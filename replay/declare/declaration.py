"""A whole declaration, and the game that it makes."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal

from replay.dialects.habits import dialect_of
from replay.dialects.templated import Declared
from replay.dialects.writing import Writing
from replay.parts.auction import AuctionedRules
from replay.parts.composed import ComposedRules
from replay.parts.part import Fields
from replay.parts.play import UNKNOWN_START, Play
from replay.parts.several_boards import CopiedBoards
from replay.parts.unknown_start import UnknownStart
from replay.rules.about import About
from replay.rules.engine import Rules
from replay.rules.options import Value
from replay.rules.spec import GameSpec


class DeclaredRuling(Fields):
    """How a gap in the published rules is filled."""

    decision: Annotated[str, "What was decided."]
    evidence: Annotated[str, "Why."]


class Declaration(Writing):
    """The rule sheet, as `replay games` shows it. Only `name` is needed."""

    format: Annotated[Literal[2], "The version of this format."] = 2
    name: Annotated[str, "The title that the matches stand under. It also gives the game's id."]
    titles: Annotated[Sequence[str], "Other titles."] = ()
    designer: Annotated[str, "Who invented it."] = ""
    year: Annotated[int | None, "When."] = None
    source: Annotated[str, "Where its rules were published."] = ""
    played_on: Annotated[str, "The usual board, in a few words."] = ""
    rules: Annotated[Sequence[str], "In words. By default, what each part says of itself."] = ()
    notation_notes: Annotated[Sequence[str], "The shorthand, and then the standard notation."] = ()
    rulings: Annotated[Sequence[DeclaredRuling], "Each with its `decision` and `evidence`."] = ()
    confirmed: Annotated[bool, "Whether a published match bears the rules out."] = False
    unchecked: Annotated[Sequence[str], "Rules that are not applied. Matches are `partial`."] = ()
    unplayable: Annotated[str, "Why the game cannot be played at all, if it cannot."] = ""
    draft: Annotated[bool, "While it is true, a match is `partial` at best."] = False


class Recipe:
    """Makes the rules of a declaration, under a match's options and set-up."""

    def __init__(self, play: Play) -> None:
        self.play, self.options = play, play.own_options
        self.turns, self.setup_keys = play.sequence, play.setup_keys

    def all_options(self) -> Any:
        return self.play.all_options

    def __call__(self, settings: Mapping[str, Value], setup: Mapping[str, str]) -> Rules[Any]:
        if self.play.engine:
            return self.play.engine(self.play, settings, setup)
        if self.play.boards:
            return CopiedBoards(self.play, settings, setup)
        if self.play.auction:
            return AuctionedRules(self.play, settings, setup)
        kind = UnknownStart if setup == UNKNOWN_START else ComposedRules
        return kind(self.play, settings, setup)


def compose(about: About, *habits: type[Declared], **keys: Any) -> GameSpec:
    """A game of parts, some of which may be its own. The keys are those of a rules file."""
    declaration = Declaration(name=about.name, **keys)
    return GameSpec(about, Recipe(declaration), dialect_of(declaration, habits))
