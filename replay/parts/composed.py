"""Rules that are put together from parts."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TypeVar

from notation.errors import InputError
from notation.quick import build
from replay.boards import bits, cells_of
from replay.parts.declared import DeclaredRules
from replay.parts.endings.counts import amount, shown
from replay.parts.endings.ending import Ending
from replay.parts.endings.stops import Passes, Stop
from replay.parts.geometry.links import Slots, diagonal_slots, diamond_slots
from replay.parts.limits.turns import Once, Restriction
from replay.parts.moves.alike import SpeltAlike
from replay.parts.moves.hopping import Hop
from replay.parts.moves.move import Move
from replay.parts.moves.placing import Place
from replay.parts.part import SIDES, Effect, Limit, Mistake, Part, Remembering, no_such
from replay.parts.pieces import Pieces
from replay.parts.play import Play
from replay.parts.posts import Posts
from replay.parts.setups import Setup
from replay.parts.turn_order import HopsOn, TurnOrder
from replay.parts.ways.racing import race_of
from replay.parts.zones import Zone, cells_in
from replay.rules.options import Value, departure_from
from replay.rules.race import Race
from replay.rules.state import Standing, State, added
from replay.rules.values import PASS, Action, Effects, Outcome, Violation
from replay.scene import Link, Scene, Tally

P = TypeVar("P", bound=Part)


class ComposedRules(DeclaredRules[State]):
    def __init__(
        self, play: Play, settings: Mapping[str, Value], setup: Mapping[str, str], label: str = ""
    ) -> None:
        """A `label` goes before each cell's name, on one of several boards."""
        super().__init__(play, settings, setup)
        self.board = self.board.prefixed(label) if label else self.board
        self.exchanged = settings.get("opener") == "other"
        self.is_on_usual_board = play.size in (0, settings.get("side", settings.get("size")))
        self.pieces = Pieces(play.pieces, play.texts(), self.exchanged)
        # What the parts ask for as they are bound.
        self.first_memory: list[Hashable] = []
        self.counts_captures = self.pieces_act_once = False
        self.slots: Slots | None = None
        self.limits: list[Limit] = []
        self._last_done: tuple[Standing, object, tuple[State, Effects]] | None = None
        self._bind()

    def _bound(self, parts: Iterable[P]) -> list[P]:
        return [part.bound(self) for part in parts if part.applies(self.settings)]

    def _bind(self) -> None:
        play = self.play
        self.start_part = self.make_setup().bound(self)
        self.posts = Posts().bound(self) if play.board == "posts" else None
        self.forward = self._forward()
        declared = self._bound(play.moves)
        self.parts_of_moves = [variant.joined() for move in declared for variant in move.variants()]
        self._by_form: dict[str, list[Move]] = {}
        for move in self.parts_of_moves:
            self._by_form.setdefault(move.form, []).append(move)
        self._only_move = {form: each[0] for form, each in self._by_form.items() if not each[1:]}
        self.forms = tuple(self._by_form) or None
        self._are_always_open = not any(move.may_close for move in self.parts_of_moves)
        owners = {self.pieces.side_of(move.piece) for move in self.parts_of_moves}
        self.has_shared_pieces = owners == {None}
        effects: list[Part] = [*self._bound(play.effects)]
        limits: list[Part] = [*self._bound(play.limits)]
        self.only_places = all(type(m) is Place for m in self.parts_of_moves) and not play.effects
        self._effects = [part for part in effects + limits if isinstance(part, Effect)]
        self._bind_turn()
        self._bind_limits([part for part in limits + effects if isinstance(part, Limit)])
        self._alike = {form: SpeltAlike(each, self.order) for form, each in self._by_form.items()}
        endings = self._bound(play.end)
        self.endings = [ending for ending in endings if ending.during == "play"]
        parts = (self.posts, *declared, *effects, *limits, *self.limits, *endings)
        self.parts = list(dict.fromkeys(filter(None, parts)))
        self._closing = [p for p in (*self.parts, self._catch_up) if isinstance(p, Remembering)]

    def make_setup(self) -> Setup:
        for index, setup in enumerate(self.play.setup):
            if Part(given=setup.get("given", {}), path=("setup", index)).applies(self.settings):
                zones = {name: zone for name, zone in setup.items() if name != "given"}
                return Setup(zones=zones, path=("setup", index))
        return Setup(zones={})

    def _bind_turn(self) -> None:
        play, self.order = self.play, None
        if play.turn:
            self.order = TurnOrder(patterns=play.turn, order=play.order, path=("turn",)).bound(self)
        self._catch_up = play.catch_up and play.catch_up.bound(self)
        self._hops = [m for m in self.parts_of_moves if isinstance(m, Hop) and m.again != "never"]
        self._has_plain_turns = not (self.order or self._catch_up or self._hops or play.engine)

    def _bind_limits(self, declared: Sequence[Limit]) -> None:
        self.limits += [self.order] if self.order else []
        self.limits += [HopsOn(hop=hop).bound(self) for hop in self._hops]
        self.limits += declared
        if (share := str(self.settings.get("restriction", "none"))) != "none":
            self.limits.append(Restriction(share=share).bound(self))
        names = [move.name or move.word for move in self.play.moves]
        for limit in self.limits:
            for name in set(limit.moves).difference(names):
                raise Mistake(str(no_such("move", name, names)), limit.path)
            for move in self.parts_of_moves:
                move.limits += [limit] * (not limit.moves or move.called in limit.moves)

    def _forward(self) -> tuple[str, str]:
        way = (self.play.forward or "north")[0]
        is_turned = self.exchanged
        if self.play.forward is None:
            try:
                armies = [self.pieces.own(self.start_part.stones(), side) for side in (0, 1)]
            except InputError:
                armies = [0, 0]
            rows = [[self.board.spots[cell].row for cell in cells_of(army)] for army in armies]
            is_turned = sum(rows[0]) * len(rows[1]) < sum(rows[1]) * len(rows[0])
        ways = way, self.board.opposite(way)
        return ways[::-1] if is_turned else ways

    # What parts ask of the whole

    def zone(self, zone: Zone) -> tuple[int, int]:
        """Its cells for each side."""
        first, second = (
            cells_in(
                self.board,
                zone if isinstance(zone, str) else zone.get(SIDES[side ^ self.exchanged], ""),
                self.forward[side],
            )
            for side in (0, 1)
        )
        return first, second

    def use_links(self) -> Slots:
        make = diagonal_slots if self.board.grid == "square" else diamond_slots
        self.slots = self.slots or make(self.board)
        return self.slots

    def part(self, kind: type[P]) -> P | None:
        return next((part for part in self.parts if isinstance(part, kind)), None)

    def open_moves(self, position: Standing) -> list[Move]:
        """Those that the turn could go on with."""
        moves = self.parts_of_moves
        if not self._are_always_open:
            moves = [move for move in moves if move.is_open(position)]
        if self.order is None:
            return moves
        due = self.order.due(position)
        return [move for move in moves if move.called in due]

    def can_play(self, position: Standing, name: str = "") -> bool:
        """Whether any move on the board is legal, or any of this name."""
        for move in self.open_moves(position):
            if name in ("", move.called) and move.is_possible(position):
                return True
        return False

    # What every game says

    @cached_property
    def first_stones(self) -> tuple[int, ...]:
        stones = self.start_part.stones()
        for limit in self.limits:
            limit.check_start(stones)
        return (*self.posts.stones, *stones[2:]) if self.posts else stones

    def initial_state(self) -> State:
        return State(self.first_stones, memory=tuple(self.first_memory))

    def candidates(self, position: Standing) -> Iterable[Action]:
        moves = self.open_moves(position)
        actions = (
            build(Action, (move.form, cells))
            for move in moves
            for cells in move.candidates(position)
        )
        return actions if len(self._by_form) == len(self.parts_of_moves) else _each_once(actions)

    def check(self, position: Standing, action: Action) -> Violation | None:
        move = self._only_move.get(action.form) or self._alike[action.form].meant(position, action)
        broken = move.check(position, action.cells)
        if broken is None and (move.limits or move.is_timed):
            broken = move.limitation(position, action)
        return broken and self.renamed(broken)

    def renamed(self, broken: Violation) -> Violation:
        name = self.play.rule_names.get(broken.rule)
        return broken._replace(rule=name) if name else broken

    def apply(self, position: Standing, action: Action) -> tuple[State, Effects]:
        """The last is kept, since a limit may have judged the action by its result."""
        move = self._only_move.get(action.form) or self._alike[action.form].meant(position, action)
        if (last := self._last_done) and last[0] is position and last[1] == (move, action):
            return last[2]
        done = move.apply(position, action.cells)
        for effect in self._effects:
            done = effect.after(position, *done)
        if self.counts_captures and done[1].captured:
            done = self._credited(position, done[0], bits(done[1].captured)), done[1]
        if move.limits:
            self._last_done = position, (move, action), done
        return done

    def _credited(self, position: Standing, state: State, captured: int) -> State:
        """What the mover loses counts for the opponent."""
        stones, side = position.state.stones, position.mover
        won = captured & self.pieces.filled(stones) & ~self.pieces.own(stones, side)
        taken = added(state.taken, side, won.bit_count())
        return state._replace(taken=added(taken, 1 - side, (captured ^ won).bit_count()))

    def judge(self, position: Standing, finished: Standing) -> Outcome | None:
        for ending in self.endings:
            if outcome := ending.judge(position, finished):
                return as_declared(ending, outcome, position)
        return None

    def score(self, position: Standing) -> tuple[object, object] | None:
        if count := self.play.score:
            return amount(self, count, position.state, 0), amount(self, count, position.state, 1)
        return next(filter(None, (ending.score(position.state) for ending in self.endings)), None)

    def scene(self, position: Standing) -> Scene:
        state, layers = position.state, self.pieces.layers
        links = (
            Link(*self.slots.ends[slot], layers[side].colour, side)
            for side in ((0, 1) if self.slots else ())
            for slot in cells_of(state.links[side])
            if self.slots
        )
        scene = self._with_sides(
            Scene(self.board, tuple(self.pieces.drawn(state.stones)), links=tuple(links)), state
        )
        for part in self.parts:
            scene = part.decorate(scene, position)
        return replace(scene, surface=self.play.surface) if self.play.surface else scene

    def _with_sides(self, scene: Scene, state: State) -> Scene:
        """Sides that play the same colours are told apart by their looks."""
        pieces, tallies, count = self.pieces, [], self.play.score
        leaders = [pieces.layers[pieces.named("own", side)[0]] for side in (0, 1)]
        are_alike = leaders[0].colour == leaders[1].colour
        for side, leader in enumerate(leaders):
            look = "crowned" if leader.kind.shape == "king" else "plain"
            tallies += [Tally(look, "", side)] * are_alike
            tallies += (
                [Tally(count, shown(amount(self, count, state, side)), side)] if count else []
            )
        plain = pieces.layers[:2][:: -1 if self.exchanged and pieces.has_armies_of_kinds else 1]
        return replace(
            scene,
            colours=(plain[0].colour, plain[1].colour),
            tallies=tuple(tallies),
            coloured_sides=not (are_alike or self.has_shared_pieces),
        )

    def departures(self) -> Iterator[str]:
        is_marked = self.pieces.has_armies_of_kinds and self.start_is_published
        if is_marked and self.exchanged and not self.setup:
            yield departure_from("the marked army is the first player's", "opener=other")

    def in_order(self, action: Action) -> Action:
        if len(action.cells) < 2 or action.form not in self._by_form:
            return action
        orders = {move.in_order(action.cells) for move in self._by_form[action.form]}
        return Action(action.form, orders.pop()) if len(orders) == 1 else action

    @cached_property
    def _race(self) -> Race | None:
        return race_of(self)

    def race(self, position: Standing) -> Race | None:
        may_swap = position.turn <= self._swap_turn > 1 and not position.swapped
        if may_swap or position.passes or PASS in position.made:
            return None
        limits = (limit for limit in self.limits if not isinstance(limit, Restriction))
        return self._race if all(limit.is_past(position) for limit in limits) else None

    # The turn policy

    def turn_size(self, position: Standing) -> int:
        if self.order:
            return len(next(iter(self.order.fitting(position)), position.made))
        extra = self._catch_up.recall(position.state) if self._catch_up else 0
        return int(self.turn_sizes[position.turn] + extra)

    def _hop_under_way(self, position: Standing) -> Hop | None:
        for hop in self._hops:
            if hop.goes_on_from(position) is not None:
                return hop
        return None

    def turn_is_full(self, position: Standing) -> bool:
        if self._has_plain_turns:
            return len(position.made) >= self.turn_sizes[position.turn]
        if self._hops and self._hop_under_way(position):
            return False
        return not self.order.due(position) if self.order else super().turn_is_full(position)

    def may_stop(self, position: Standing) -> bool:
        if hop := self._hop_under_way(position):
            return hop.again == "may"
        return self.short_turns or bool(self.order and self.order.may_stop(position))

    def can_complete_turn(self, position: Standing) -> bool:
        if self._has_plain_turns:
            if (left := self.turn_sizes[position.turn] - len(position.made)) <= 1:
                return left < 1 or self.can_play(position)
            once = self.part(Once) if self.pieces_act_once and not self.play.effects else None
            if once and once.has_too_few_pieces(position):
                return False
        return super().can_complete_turn(position)

    def may_swap(self, position: Standing) -> bool:
        return super().may_swap(position) and self.play.swap_given.items() <= self.settings.items()

    def close_turn(self, position: Standing) -> State:
        stones, _, _, links, taken, points, memory = position.state
        state = build(State, (stones, 0, 0, links, taken, points, memory))
        for part in self._closing:
            state = part.close_turn(position, state)
        return state


def _each_once(actions: Iterable[Action]) -> Iterator[Action]:
    seen = set()
    for action in actions:
        if action not in seen:
            seen.add(action)
            yield action


def as_declared(ending: Ending, outcome: Outcome, position: Standing) -> Outcome:
    """Two passes stop whatever play might have gone on, unless they are the ending itself."""
    if ending.plays_on and (position.passes < 2 or isinstance(ending, Passes)):
        outcome = outcome._replace(plays_on=True)
    is_reworded = ending.reason and not isinstance(ending, Stop)
    return outcome._replace(reason=ending.reason) if is_reworded else outcome
