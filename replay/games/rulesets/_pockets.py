"""Lines between dots, and the pockets that they cut off from the outside."""

from collections.abc import Iterable, Iterator

from replay.boards import Board, bits, cells_of

Face = tuple[int, ...]  # its corner dots, in order round it


def squares(board: Board) -> Iterator[Face]:
    """Each unit square of a grid of dots, anticlockwise from its bottom left corner."""
    for dot in board.cells:
        right, opposite, above = (board.steps[way][dot] for way in ("e", "ne", "n"))
        if right is not None and opposite is not None and above is not None:
            yield dot, right, opposite, above


def rising_triangles(board: Board) -> Iterator[Face]:
    """The halves of each square, on either side of the diagonal that rises to the right."""
    for dot, right, opposite, above in squares(board):
        yield dot, right, opposite
        yield dot, opposite, above


class DotGrid:
    """Faces and the lines that can be drawn round them, both numbered for use in bit sets."""

    def __init__(self, board: Board, faces: Iterable[Face]) -> None:
        self.faces = tuple(faces)
        outlines = [
            [(min(ends), max(ends)) for ends in zip(face, (*face[1:], face[0]), strict=True)]
            for face in self.faces
        ]
        self.lines = tuple(sorted({ends for outline in outlines for ends in outline}))
        self.line_between = {ends: line for line, ends in enumerate(self.lines)}
        self._outlines = [bits(self.line_between[ends] for ends in each) for each in outlines]
        self.lines_at = [0] * len(board.cells)
        for line, ends in enumerate(self.lines):
            for dot in ends:
                self.lines_at[dot] |= 1 << line
        # A line of the border has one face beside it, and any other has two.
        self.faces_beside = [0] * len(self.lines)
        for face, outline in enumerate(self._outlines):
            for line in cells_of(outline):
                self.faces_beside[line] |= 1 << face

    def closes_a_face(self, line: int, drawn: int) -> bool:
        """Whether the line is the last side of a face."""
        undrawn = ~(drawn | 1 << line)
        return any(not self._outlines[face] & undrawn for face in cells_of(self.faces_beside[line]))

    def pocket(self, line: int, drawn: int) -> int:
        """The faces that a new line cuts off, given that it is drawn in open space."""
        if not all(self.lines_at[dot] & drawn for dot in self.lines[line]):
            return 0
        sides = cells_of(self.faces_beside[line])
        return next(filter(None, (self._enclosure(face, drawn | 1 << line) for face in sides)), 0)

    def _enclosure(self, start: int, drawn: int) -> int:
        """All that a face reaches without crossing a line, or 0 if it reaches the outside."""
        reached, waiting = 1 << start, [start]
        while waiting:
            face = waiting.pop()
            for gap in cells_of(self._outlines[face] & ~drawn):
                beyond = self.faces_beside[gap] & ~(1 << face)
                if not beyond:
                    return 0
                if not beyond & reached:
                    reached |= beyond
                    waiting.append(beyond.bit_length() - 1)
        return reached

    def boundary_dots(self, pocket: int) -> set[int]:
        """The ends of the lines that have the pocket on exactly one side."""
        boundary = 0
        for face in cells_of(pocket):
            boundary ^= self._outlines[face]
        return {dot for line in cells_of(boundary) for dot in self.lines[line]}
