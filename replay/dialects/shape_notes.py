"""Checks what the players write of the shapes that they still have to make."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from notation.transcript import Word
from replay.dialects.placeholders import ClosingPasses
from replay.parts.endings.shapes import Shapes
from replay.rules.claims import Discrepancy, Sides, plain
from replay.rules.state import Standing

_STILL_TO_MAKE = re.compile(r"([^\W\d_]+) +(?:still +)?(?:has +)?to make:?((?: *[A-Z]+\b)*)")
_MIAI = re.compile(r"([^\W\d_]+) wins by a miai at (\w+) (?:&|and) (\w+)")


class ShapeNotes(ClosingPasses):
    note_forms = (_STILL_TO_MAKE,)

    @cached_property
    def _set(self) -> Shapes:
        shapes = self.rules.part(Shapes)
        assert shapes is not None
        return shapes

    def check_notes(
        self, position: Standing, notes: Sequence[Word], sides: Sides
    ) -> Iterable[Discrepancy]:
        for note in notes:
            for claim, check in ((_STILL_TO_MAKE, self._check_needs), (_MIAI, self._check_miai)):
                found = claim.search(note.text)
                if found and (side := sides.named(found[1])) is not None:
                    yield from check(found, note, position.state.stones, side, sides)

    def _check_needs(
        self, found: re.Match[str], note: Word, stones: Sequence[int], side: int, sides: Sides
    ) -> Iterator[Discrepancy]:
        name, symbol = sides.names[side], sides.symbols[side]
        claimed, missing = found[2].replace(" ", ""), self._set.missing(stones[side])
        if set(claimed) != set(missing):
            message = (
                f"the note says that {name} lacks {claimed or 'nothing'}, "
                f"but {name} lacks {missing or 'nothing'}"
            )
            yield Discrepancy("note", claimed or found[1], message, note, expected=missing)
        called = plain(found[1])
        if symbol and not plain(name).startswith(called) and called[-1] in {"x", "o"} - {symbol}:
            message = (
                f"the note calls {name} {called[-1]}, but the diagram draws {name} as {symbol}"
            )
            yield Discrepancy("note", found[1], message, note, expected=found[1][:-1] + symbol)

    def _check_miai(
        self, found: re.Match[str], note: Word, stones: Sequence[int], side: int, sides: Sides
    ) -> Iterator[Discrepancy]:
        """A miai is two points, either of which wins."""
        for name in found.groups()[1:]:
            cell = self.board.index.get(name)
            if cell is None or (stones[0] | stones[1]) >> cell & 1:
                problem = f"{name} is not an empty cell"
            elif missing := self._set.missing(stones[side] | 1 << cell):
                problem = f"with {name}, {sides.names[side]} would still lack {missing}"
            else:
                continue
            token = found[0][found[0].index("miai") :]
            yield Discrepancy("result", token, f"the miai does not win: {problem}", note)
            return
