name: Sesquy
titles: [Sesqui-Y]
designer: João Pedro Neto and Bill Taylor
source: Sesqui, World of Abstract Games
played_on: triangle of side 10
confirmed: true

board: triangle
size: 10
swap: true
restriction: none
passing: free
turn: place? step?
order: any
moves: [place, step]
end: [{when: connect, edges: y}, full, passes]
examples: c2, c2c3 or o8-m8
habits: closing passes

rules:
  - A turn may place one stone and may step one of the mover's stones to an empty cell next to it,
    in either order. Either or both may be left out.
  - The second player may swap sides after the first turn.
  - A group that touches all three edges wins.
notation_notes:
  - "`d4` places a stone and `c3d3` steps one; `----` is a part left out."
  - "Standard: `@d4`, `c3-d3`."
rulings:
  - decision: A stone steps one cell, diagonals included.
    evidence: "Inferred: only Sesqui-5-Moku states it, but no step between two cells of a published
      match is longer."
  - decision: The goal is judged when the turn is over. Two passes running, or a full board, draw.
    evidence: Our choice; the published match ends by resignation.
