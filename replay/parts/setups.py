"""Where the pieces start: as the game declares, or as a match's own set-up says."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from notation.errors import InputError
from replay.boards import bits, cells_of
from replay.parts.part import SIDES, Mistake, Part
from replay.parts.zones import cells_in, names_cells

REST = "rest"
_KEYS = {"first": "P1", "second": "P2"}


def setup_keys(setups: Sequence[Mapping[str, Any]]) -> dict[str, str]:
    """Each key that a match may give, with the kind of piece that it places."""
    names = (name for setup in setups for name, zone in setup.items() if zone != REST)
    return {_KEYS.get(name, name): name for name in names if name != "given" and " " not in name}


class Setup(Part):
    """Each kind's zone. Of a kind that both players have, a name is as in `first king`."""

    zones: Mapping[str, str]

    def prepare(self) -> None:
        self.keys = setup_keys(self.rules.play.setup)
        for name, zone in self.zones.items() if self.rules.is_on_usual_board else ():
            try:
                self.layer(name), cells_in(self.board, "" if zone == REST else zone)
            except InputError as error:
                raise Mistake(str(error), (*self.path, name)) from None

    def layer(self, name: str, exchanged: bool = False) -> int:
        side, _, kind = name.partition(" ")
        if side not in SIDES:
            return self.pieces.one(name)[0]
        return self.pieces.one(kind or "stone")[SIDES.index(side) ^ exchanged]

    def _declared(self, names: Sequence[str]) -> Iterator[tuple[int, int]]:
        rules = self.rules
        for name in names:
            if names_cells(zone := self.zones[name]) and not rules.is_on_usual_board:
                raise InputError(
                    f"{rules.play.name} has no published start on this board; the set-up must "
                    f"give {' and '.join(self.keys)}"
                )
            forward = rules.play.forward[0] if rules.play.forward else "n"
            way = self.board.opposite(forward) if name.startswith("second") else forward
            yield self.layer(name, rules.exchanged), cells_in(self.board, zone, way)

    def _given(self) -> Iterator[tuple[int, int]]:
        """A match that places any army places them all, and likewise what nobody owns."""
        rules, owners = self.rules, {}
        for key, name in self.keys.items():
            owners[key] = rules.pieces.layers[self.layer(name)].side is not None
        given = {owners[key] for key in rules.setup if key in owners}
        replaced = [name for key, name in self.keys.items() if owners[key] in given]
        for key, name in self.keys.items():
            if name in replaced:
                if not (cells := rules.setup_cells(key)) and owners[key]:
                    armies = " and ".join(key for key in owners if owners[key])
                    raise InputError(f"a set-up must give {armies} stones, on different cells")
                yield self.layer(name), bits(cells)
        yield from self._declared(
            [n for n, z in self.zones.items() if n not in replaced and z != REST]
        )

    def stones(self, usual: bool = False) -> tuple[int, ...]:
        """Raises `InputError` if there is no start, or two pieces share a cell."""
        stones, taken = [0] * len(self.pieces.layers), 0
        declared = [name for name, zone in self.zones.items() if zone != REST]
        for layer, cells in self._declared(declared) if usual else self._given():
            if shared := taken & cells:
                names = self.board.spell(cells_of(shared))
                raise InputError(
                    f"a set-up must give pieces different cells, but two share {names}"
                )
            stones[layer], taken = stones[layer] | cells, taken | cells
        for name in self.zones.keys() - set(declared):
            stones[self.layer(name)] = self.board.everything & ~taken
        return tuple(stones)
