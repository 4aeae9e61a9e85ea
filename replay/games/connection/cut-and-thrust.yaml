name: Cut and Thrust
designer: Craig Duncan and Bill Taylor
year: 2017
source: Hex, World of Abstract Games
played_on: 13 by 13 squares
confirmed: true

board: square
size: 13
diagonals: true
pieces: {first: {colour: white, symbol: o}, second: {colour: black, symbol: x}}
turns: (12)*
restriction: group
end:
  - {when: connect, by: first, edges: any opposite}
  - {when: connect, by: second, edges: any, diagonals: false, reason: a chain joins all four edges}

rules:
  - White places one stone a turn, and Black two, which may not end in one group. Diagonal
    neighbours count for that.
  - White wins by joining any two opposite edges, diagonally or not.
  - Black wins by preventing that, which takes one orthogonal chain that touches all four edges.
notation_notes:
  - "`g7` places a stone. Row 1 is at the top."
  - "Standard: `@g7`."
rulings:
  - decision: White opens, on a board of 13.
    evidence: Inferred from both published matches.
