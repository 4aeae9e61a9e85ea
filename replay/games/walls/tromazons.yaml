name: Tromazons
designer: Bill Taylor and João Pedro Neto
year: 2007
source: Amazons, World of Abstract Games
played_on: 8×8
confirmed: true

size: 8
numbering: up
setup: {first: a3 c8 f1 h6, second: a6 c1 f8 h3}
either_opens: false
turns: 12*
moves: step and wall
end: {when: stuck, whole_turn: true, mover: loses}
published: {start: true, turns: false}
notation: "[{from}[-]]{to}{side}"
examples: c7W

rules:
  - The stones start on a3, c8, f1 and h6 against a6, c1, f8 and h3.
  - A move steps a stone orthogonally to an empty cell, not through a wall, and then walls one open
    side of that cell.
  - The first turn has one move, and every later turn two, by different stones.
  - A player who cannot complete a turn loses.
notation_notes:
  - "`c7W` gives where a stone lands and the side that is walled. Diagrams draw the walls."
  - "Standard: `c8-c7+W`. The set-up keys `P1` and `P2` give another start."
rulings:
  - decision: Turns have two moves, by different stones, unless the table has one in each.
    evidence: "Inferred: the rules give no turn sequence, and the match does so throughout."
  - decision: The rim counts as walled already.
    evidence: The diagrams draw it so, and the match never builds on it.
