name: Super-Pente
designer: Bill Taylor and João Pedro Neto
year: 2010
source: Pente, World of Abstract Games
played_on: unbounded square grid
confirmed: true

board: unbounded
diagonals: true
turns: 12*
restriction: line
effects:
  - custody: {least: 2}
end: [{when: row, length: 4}, full]
notation: "({cell}{marks})..."
examples: "p6 or p8:"

rules:
  - The opening turn places one stone, and every later turn two.
  - The two stones of a turn may not share a row, a column or a diagonal.
  - A stone that traps a line of two or more enemy stones against a friendly one captures them.
  - Four or more stones in a row, straight or diagonal, win.
notation_notes:
  - "`p6` places a stone, and `p8:` marks a capture. `k5:o3` is two stones, of which the first
    captures."
  - "Standard: `@p6`, or `@p8:p6:p7` with the captured stones."
rulings:
  - decision: The ban on sharing a line holds at any distance.
    evidence: The rules set no limit, and the published match never needs one.
  - decision: Each stone captures as it is placed, in every direction.
    evidence: The published match replays so, to its diagram.
  - decision: A colon must stand on a move that traps stones, but such a move need not have one.
    evidence: Marks are no part of the rules. The published Super-Pente match marks six of its ten
      capturing moves, and Pentello's marks no flip.
  - decision: The board is the part of the grid that a match's diagrams and moves cover.
    evidence: The matches were played without edges, each with its own letters and numbers.
