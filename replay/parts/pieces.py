"""The kinds of piece, each a layer of the state, and the words that pick some of them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import reduce
from operator import itemgetter, or_
from typing import Annotated, Literal, NamedTuple

from notation.errors import InputError
from notation.quick import build
from replay.boards import many_cells_of
from replay.parts.geometry.stones import COLOURS, SYMBOLS
from replay.parts.part import SIDES, Fields, Mistake, no_such
from replay.rules.state import State
from replay.scene import Colour, Piece, Shape

Layers = Sequence[int]
Picker = Callable[[Layers, int], int]  # the cells that a word stands for, as one side sees it


class Kind(Fields):
    """Each kind of piece, by name. `first` and `second` are the players' plain stones. `neutral`,
    `block`, `ball` and `flag` need no entry either: they exist once a part names them."""

    side: Annotated[
        Literal["first", "second", "both", "nobody"],
        "Its owner. With `both`, each player has such pieces, printed as X and O.",
    ] = "nobody"
    colour: Annotated[Colour | None, "In figures. By default its owner's, or grey."] = None
    symbol: Annotated[str, "Its sign in a text diagram; two signs, for `side: both`."] = ""
    printed: Annotated[str, "Other signs that the players' diagrams use for it."] = ""
    shape: Annotated[Shape, "In figures."] = "stone"
    label: Annotated[str, "What is written on it in figures."] = ""
    solid: Annotated[bool, "Whether it fills its cell. If not, pieces pass and land on it."] = True
    beats: Annotated[str, "The kind that it converts by `contact`."] = ""
    removes: Annotated[str, "The kind that it captures by `contact`."] = ""


_STOCK = {
    "neutral": Kind(symbol="?", printed="n*"),
    "block": Kind(symbol="#", printed="*", shape="block"),
    "ball": Kind(symbol="@", printed="*", shape="ball", colour="orange"),
    "flag": Kind(symbol="f", printed="*#@", shape="flag", colour="black", solid=False),
}


class Layer(NamedTuple):
    name: str
    side: int | None
    colour: Colour
    symbol: str
    kind: Kind


def _layers(kinds: Mapping[str, Kind], exchanged: bool) -> Iterator[Layer]:
    plain = [kinds.get(side, Kind()) for side in SIDES]
    colours = [kind.colour or colour for kind, colour in zip(plain, COLOURS, strict=True)]
    for side, kind in enumerate(plain):
        yield Layer(SIDES[side], side, colours[side], kind.symbol or SYMBOLS[side], kind)
    for name, kind in kinds.items():
        symbols = kind.symbol or ("XO" if kind.side == "both" else name[0])
        if len(symbols) != 1 + (kind.side == "both") or " " in name:
            message = f"{name} needs a name of one word, and one symbol for each owner"
            raise Mistake(message, ("pieces", name))
        if name in SIDES:
            continue
        if kind.side == "both":
            yield from (Layer(name, s, kind.colour or colours[s], symbols[s], kind) for s in (0, 1))
        elif kind.side == "nobody":
            yield Layer(name, None, kind.colour or "grey", symbols, kind)
        else:
            side = SIDES.index(kind.side)
            yield Layer(name, side ^ exchanged, kind.colour or colours[side], symbols, kind)


class Pieces:
    """Layers 0 and 1 are the sides' plain stones."""

    def __init__(
        self, kinds: Mapping[str, Kind], mentioned: Iterable[str], exchanged: bool
    ) -> None:
        words = {word for text in mentioned for word in text.split()}
        stock = {name: kind for name, kind in _STOCK.items() if name in words and name not in kinds}
        self.layers = tuple(_layers({**kinds, **stock}, exchanged))
        self._solid = [n for n, layer in enumerate(self.layers) if layer.kind.solid]
        self.has_armies_of_kinds = any(
            kind.side in SIDES for name, kind in kinds.items() if name not in SIDES
        )
        if len(self._solid) == len(self.layers):
            self.filled: Callable[[Layers], int] = sum
        elif self._solid == [0, 1]:
            self.filled = lambda stones: stones[0] | stones[1]
        else:
            solid = itemgetter(*self._solid)
            self.filled = lambda stones: sum(solid(stones))
        self.own, self.enemy = self.picker("own"), self.picker("enemy")

    def named(self, words: str, side: int) -> list[int]:
        """The layers of `own`, `enemy`, `any`, `stone`, a kind, or `enemy` and a kind."""
        if " or " in words:
            return [layer for word in words.split(" or ") for layer in self.named(word, side)]
        owner, _, name = words.rpartition(" ") if words != "enemy" else ("enemy", "", "own")
        side ^= owner == "enemy"
        if name == "any":
            return self._solid
        if name == "stone":
            return [side]
        if name == "own":
            owned = [n for n, layer in enumerate(self.layers) if layer.side == side]
            return (owned[1:] or owned) if self.has_armies_of_kinds else owned
        found = [n for n, layer in enumerate(self.layers) if layer.name == name]
        if not found or owner not in ("", "enemy", "own"):
            known = dict.fromkeys(("own", "enemy", "any", "stone", *(k.name for k in self.layers)))
            raise no_such("piece", words, list(known))
        return found if len(found) == 1 else [found[side]]

    def one(self, words: str) -> tuple[int, int]:
        """For each side, the one layer that a new piece of this name goes on."""
        first, second = (self.named(words, side) for side in (0, 1))
        if words == "any" or " or " in words:
            raise InputError(f"one kind of piece is needed here, and not {words}")
        return first[0], second[0]

    def side_of(self, words: str) -> int | None:
        """Who owns such pieces, as the first player sees it."""
        return self.layers[self.named(words, 0)[0]].side

    def picker(self, words: str) -> Picker:
        chosen = self.named(words, 0), self.named(words, 1)
        if all(len(layers) == 1 for layers in chosen):
            single = chosen[0][0], chosen[1][0]
            return lambda stones, side: stones[single[side]]
        if chosen == ([0, 1], [0, 1]):
            return lambda stones, side: stones[0] | stones[1]
        getters = [itemgetter(layers[0], *layers) for layers in chosen]  # always a tuple
        return lambda stones, side: reduce(or_, getters[side](stones))

    def layer_at(self, stones: Layers, cell: int) -> int | None:
        """That of the solid piece on a cell."""
        for layer in self._solid:
            if stones[layer] >> cell & 1:
                return layer
        return None

    def owner_at(self, stones: Layers, cell: int) -> int | None:
        layer = self.layer_at(stones, cell)
        return None if layer is None else self.layers[layer].side

    def changed(self, state: State, cleared: int = 0, layer: int = 0, filled: int = 0) -> State:
        """With no solid piece on the cells `cleared`, and a layer's pieces alone on `filled`."""
        layers, fresh, spent, links, taken, points, memory = state
        stones, touched = [*layers], cleared | filled
        for solid in self._solid:
            if lost := stones[solid] & touched:
                stones[solid] ^= lost
        stones[layer] |= filled
        return build(State, (tuple(stones), fresh | touched, spent, links, taken, points, memory))

    def drawn(self, stones: Layers) -> list[Piece]:
        return [
            build(Piece, (cell, colour, symbol, side, kind.shape, None, kind.label))
            for (_, side, colour, symbol, kind), cells in zip(self.layers, stones, strict=True)
            for cell in many_cells_of(cells)
        ]
