name: Coil
designer: Nick Bentley
year: 2009
source: Unlur, World of Abstract Games
played_on: hexagon of side 6
confirmed: true

board: hexagon
size: 6
first_row: 0
setup: {first: centre corners}
auction: {side: first, most: 3}
end:
  - {when: loop, by: first}
  - {when: full, winner: second, reason: the board is full and X has no loop}
habits: untold auction
sides: {first: x, second: o}

rules:
  - X starts with stones on the centre and the corners.
  - The players take turns to add one to three X stones, until one of them takes X instead. Each
    turn then places one stone of the mover's colour, O's first.
  - X wins with a loop of its stones, whatever is inside. O wins by preventing that.
notation_notes:
  - "`p6` places a stone. Rows count from 0."
  - "Standard: `@p6`, `adopt`. The set-up `bids=j0,...` gives the stones of an auction that the
    record leaves out."
rulings:
  - decision: The usual board has side 6, and rows from 0.
    evidence: The rules ask for side 7 or more, but the one match is played on side 6, with its rows
      numbered as its table is.
  - decision: A loop encloses at least one cell, and O wins when the board is full.
    evidence: "Our choice: the rules give O no goal but prevention."
