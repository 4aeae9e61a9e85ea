name: Sesqui-5-Moku
designer: João Pedro Neto and Bill Taylor
source: Sesqui, World of Abstract Games
played_on: 9 by 9
confirmed: true

board: square
size: 9
diagonals: true
swap: true
restriction: none
passing: free
turn: place? step?
order: any
moves: [place, step]
end: [{when: row, length: 5, overlines: win}, full, passes]
options:
  size: {low: 5}
  overlines: {fitted: true}
examples: c2, c2c3 or o8-m8
habits: closing passes

rules:
  - A turn may place one stone and may step one of the mover's stones to an empty cell next to it,
    in either order. Either or both may be left out.
  - The second player may swap sides after the first turn.
  - Five stones in a row win. Rows and steps may be diagonal.
notation_notes:
  - "`d4` places a stone and `c3d3` steps one; `----` is a part left out."
  - "Standard: `@d4`, `c3-d3`."
rulings:
  - decision: The goal is judged when the turn is over. Two passes running, or a full board, draw.
    evidence: Our choice; the published match ends by resignation.
  - decision: A row of six or more wins, unless a match only fits `overlines=void`.
    evidence: The variant's own rules do not mention overlines, and no published match has one.
