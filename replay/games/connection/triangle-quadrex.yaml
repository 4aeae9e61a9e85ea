name: Triangle Quadrex
titles: [Tri-Quadrex, Triangular Quadrex]
designer: Bill Taylor
year: 2008
source: Quadrex, World of Abstract Games
played_on: square of 15 by 15
confirmed: true

size: 15
passing: when stuck
swap: true
moves: tile
effects: fill
end: [connect, full, passes]
notation: "{cell}[[ ]({steps}|..)]{signs}"
examples: c3 es, i11 ne++- or c4 ..

rules:
  - "A turn lays a tile on three cells of a small square: two stones of the mover side by side, and
    one of the opponent."
  - Where no tile can be laid on a cell and two other empty ones, a tile may cover it and overlap
    stones, so long as none changes colour.
  - Fourth cells are filled as in Quadrex.
  - One player wins by joining north to south with an orthogonal chain, the other by joining east to
    west.
notation_notes:
  - "`c3 es` puts the opponent's stone on c3, then the mover's a step east and a further step south.
    `c4 ..` is an overlapping tile whose only new cell is c4. A `+` follows for each cell filled for
    the mover, and a `-` for each filled for the opponent."
  - "Standard: `foe@c3/@d3,d4`, `swap`, `pass`. Fills are not written."
rulings:
  - decision: The notation, as given above, is inferred.
    evidence: It is not explained. Read so, and with five of its 28 tiles corrected, the sample
      match gives every sign and its whole diagram.
  - decision: "The forbidden deadlock is a cross-cut: a tile never has the mover's pair on its
      diagonal, and may not complete a small square with a diagonal of each colour."
    evidence: Inferred, as the word is not defined. The notation cannot write a diagonal pair, and
      the sample match's diagram has no cross-cut.
  - decision: An overlapping tile needs only one new cell that fits no other tile. `c4 ..` is read
      as any such tile, by preference one that gives c4 to the mover.
    evidence: Our choice. The sample match's lone stone is the mover's.
  - decision: The first player joins north to south, unless the columns' labels or the moves show
      otherwise. The opening tile may be swapped.
    evidence: The sample match labels its opener v. The swap comes with the rules of Quadrex.
  - decision: A player with no tile passes, and two passes running are a draw. A chain wins for its
      owner, whoever completes it.
    evidence: Our choice; the rules are silent.
