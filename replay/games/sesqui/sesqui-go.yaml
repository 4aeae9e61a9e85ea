name: Sesqui-Go
designer: João Pedro Neto and Bill Taylor
source: Sesqui, World of Abstract Games
played_on: 7 by 7

board: square
size: 7
surface: points
swap: true
restriction: none
passing: free
turn: place? step?
order: any
moves: [place, step]
effects: liberty
end: [{when: full, most: area}, {when: passes, most: area}]
examples: c2, c2c3 or o8-m8
habits: closing passes

rules:
  - A turn may place one stone and may step one of the mover's stones to an empty cell next to it,
    in either order. Either or both may be left out.
  - The second player may swap sides after the first turn.
  - Enemy groups left without a liberty are captured, as in Go.
  - After two passes running, the side with more stones and territory wins.
notation_notes:
  - "`d4` places a stone and `c3d3` steps one; `----` is a part left out."
  - "Standard: `@d4`, `c3-d3`, or `@a2:a3:a4` with the captured stones."
unchecked:
  - ko, for which this variant has no published rule
rulings:
  - decision: A stone steps one cell, diagonals included.
    evidence: "Inferred: only Sesqui-5-Moku states it, but no step between two cells of a published
      match is longer."
  - decision: The drop and the step each capture at once, and neither may be a suicide.
    evidence: Inferred from Go; the page gives the variant no rules of its own.
  - decision: The count is by area, with every stone alive and no komi.
    evidence: "Our choice: the swap does komi's work, and the match ends by resignation."
  - decision: A capture need not be marked.
    evidence: The published match marks none.
