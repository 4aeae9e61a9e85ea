"""Everything that a declaration says of how a game is played."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from replay.boards import Coordinates
from replay.parts.endings.counts import Count
from replay.parts.endings.ending import Ending
from replay.parts.limits.turns import RESTRICTION_RULES, Sharing
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Place
from replay.parts.outline import BoardOutline
from replay.parts.part import EMPTY, Effect, Fields, Limit, Mistake, Part, Side
from replay.parts.pieces import Kind
from replay.parts.setups import setup_keys
from replay.parts.turn_order import CatchUp
from replay.rules.engine import Passing, Rules
from replay.rules.options import OPENER, Option, Value, as_published, usual_options, with_opener

if TYPE_CHECKING:
    from replay.parts.declared import DeclaredRules

UNKNOWN_START = {"start": "unknown"}


class DeclaredOption(Fields):
    """Each option, by name: a value that a match may set otherwise. A part takes it as `$name`,
    or is `given` it. For an option that the game has anyway, these keys amend it."""

    default: Annotated[Value | None, "Its usual value."] = None
    help: Annotated[str, "What it is, in a few words."] = ""
    choices: Annotated[Sequence[str], "The words that it may be."] = ()
    low: Annotated[int, "The least number that it may be."] = 0
    high: Annotated[int, "The greatest."] = 0
    fitted: Annotated[bool, "Whether other values are tried on a match that does not say."] = False
    published: Annotated[
        str | bool,
        "The published rule that another value departs from, as a clause; or `true` for a size.",
    ] = ""
    faithful: Annotated[Sequence[Value], "The values that keep that rule, if not the default."] = ()
    titles: Annotated[Mapping[str, Value], "Words in a match's title, and the value for each."] = (
        EMPTY
    )
    sign: Annotated[
        Literal["title", "placements", "later positions"] | None,
        "What must suggest another value before a published rule is lifted to fit a match.",
    ] = None

    def amend(self, name: str, option: Option | None) -> Option:
        given = {k: v for k, v in vars(self).items() if k not in ("path", "titles", "sign")}
        if option is None and self.default is None:
            raise Mistake(f"option {name} needs a default", self.path)
        is_size = given.get("published") is True
        given = {k: tuple(v) if isinstance(v, list) else v for k, v in given.items()}
        given |= {"published": ""} if isinstance(self.published, bool) else {}
        given |= {"needs_a_sign": bool(self.sign)}
        try:
            option = replace(option or Option(name, 0, ""), **given)
        except ValueError as error:
            raise Mistake(str(error), self.path) from None
        if option.default not in option.values and (option.values or option.name != "turns"):
            raise Mistake(
                f"option {name} needs choices, or low and high, with its default", self.path
            )
        return as_published(option) if is_size else option


class Published(Fields):
    """What the authors' text fixes. A report names each such rule that its match did not keep."""

    start: Annotated[bool, "Whether it fixes the set-up."] = False
    swap: Annotated[bool, "False if only a match shows the swap."] = True
    turns: Annotated[str | bool, "Its turn sequence, if not `turns`; false if it gives none."] = (
        True
    )
    turn_rule: Annotated[str, "That sequence as a clause."] = ""


class Auction(Fields):
    """The players take turns to play the game's first move for one side, until one adopts that
    side. The other then moves."""

    side: Annotated[Side, "The side on offer."] = "first"
    most: Annotated[int | str, "The most actions in one bid."] = 1


class BoardSet(Fields):
    """The game is played on several boards at once. One that is won takes no more moves."""

    names: Annotated[Sequence[str], "A capital for each, which goes before its cells' names."]
    win: Annotated[int, "How many boards win the whole."] = 1
    apart: Annotated[bool, "Whether a turn's actions go on different boards."] = True
    new_pair: Annotated[bool, "Whether a player may not use the same two twice running."] = False


class Play(BoardOutline):
    """The pieces, the turns and the parts."""

    name: str
    engine: "type[DeclaredRules[Any]] | None" = None  # the rules that a game in Python brings
    pieces: Annotated[Mapping[str, Kind], "Kinds of piece, by name."] = EMPTY
    setup: Annotated[
        Sequence[Mapping[str, str | Mapping[str, Value]]],
        "The zone that each kind starts on, as in `{first: a1 c1, second: north}`; `rest` is all "
        "that is left. Give a list to choose among set-ups by `given`.",
    ] = ()
    either_opens: Annotated[bool, "Whether a match may be opened by the other army."] = True
    forward: Annotated[
        Literal["north", "south", "east", "west"] | None,
        "For the first player. By default, towards the other's army.",
    ] = None
    moves: Annotated[Sequence[Move], "What a player may do. By default, `place`."] = (Place(),)
    effects: Annotated[Sequence[Effect], "What follows from a move, in order."] = ()
    limits: Annotated[Sequence[Limit], "What a move may not do."] = ()
    end: Annotated[Sequence[Ending], "Judged in order, as each turn ends."] = ()
    score: Annotated[Count | None, "A running score, where no ending keeps one."] = None
    turns: Annotated[str, "How many actions each turn has: `12*`, `134*`, `progressive`."] = "1*"
    turn: Annotated[
        Sequence[str],
        "Each way to fill a turn, by the moves' names: `place step?`. `?` marks one that may be "
        "left out, and `*` one that is made as often as `turns` says.",
    ] = ()
    order: Annotated[
        Literal["as listed", "any", "each if possible"],
        "Of a `turn`'s moves. With `each if possible`, one that cannot be made is left out.",
    ] = "as listed"
    short_turns: Annotated[bool, "Whether a turn may stop before it is full."] = False
    restriction: Annotated[Sharing | None, "What two stones of one turn may not share."] = None
    passing: Annotated[Passing, "When a player may pass a whole turn."] = "never"
    swap: Annotated[int | bool, "The turn after which sides may be swapped; `true` is 1."] = 0
    swap_given: Annotated[Mapping[str, Value], "The options without which there is no swap."] = (
        EMPTY
    )
    catch_up: Annotated[CatchUp | None, "Longer turns for the player who is behind."] = None
    auction: Annotated[Auction | None, "An auction before play."] = None
    boards: Annotated[BoardSet | None, "Several boards at once."] = None
    options: Annotated[Mapping[str, DeclaredOption], "Options, by name."] = EMPTY
    published: Annotated[Published, "What the text fixes."] = Published()
    rule_names: Annotated[
        Mapping[str, str], "The name that a finding's `rule` has, for each of the parts' own."
    ] = EMPTY
    unknown_start: Annotated[
        bool, "For `grow` and `jump`: offer the set-up `start=unknown`, for unpublished starts."
    ] = False

    @property
    def parts(self) -> Sequence[Part]:
        return (*self.moves, *self.effects, *self.limits, *self.end)

    @property
    def sequence(self) -> str | None:
        """The turn sequence, unless the game sizes its turns by other means."""
        is_counted = not self.turn or any("*" in pattern for pattern in self.turn)
        is_counted &= self.auction is None and (self.engine or Rules).turns is not None
        return self.turns if is_counted else None

    @property
    def usual_coordinates(self) -> Coordinates | None:
        """None if no match may name the cells otherwise."""
        return None if self.boards else (self.engine or Rules).coordinates and self.coordinates

    @cached_property
    def setup_keys(self) -> tuple[str, ...]:
        area = ["area"] * (self.board == "unbounded")
        own = (self.engine or Rules).setup_keys
        return (*setup_keys(self.setup), *own, *area, *[*UNKNOWN_START] * self.unknown_start)

    @cached_property
    def own_options(self) -> tuple[Option, ...]:
        implied = [*self.board_options(), *(self.engine or Rules).options]
        implied += (option for part in self.parts for option in part.options())
        options = {option.name: option for option in implied}
        for name, choice in self.options.items():
            options[name] = choice.amend(name, options.get(name))
        return tuple(options.values())

    def _has_armies(self) -> bool:
        names = {name.split()[0] for setup in self.setup for name in setup}
        return {"first", "second"} <= {self.pieces.get(n, Kind(side=n)).side for n in names} | names

    def _restriction(self) -> Iterator[Option]:
        if self.restriction:
            text, choices = (
                "what the stones of one turn may not share",
                ("none", *RESTRICTION_RULES),
            )
            rule = RESTRICTION_RULES.get(self.restriction, "")
            yield Option("restriction", self.restriction, text, choices, published=rule)

    @cached_property
    def all_options(self) -> tuple[Option, ...]:
        own = self.own_options
        if (
            self.either_opens
            and self._has_armies()
            and all(option.name != OPENER.name for option in own)
        ):
            layouts = {name for setup in self.setup for name in setup.get("given", ())}
            own = with_opener(own, layouts)
        usual = usual_options(self.sequence, int(self.swap), self.usual_coordinates)
        return (*own, *usual, *self._restriction())
