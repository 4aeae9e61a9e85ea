name: Quax
designer: Bill Taylor
year: 1992
source: Quax, World of Abstract Games
played_on: square of 11 by 11
confirmed: true

board: square
size: 11
numbering: up
pieces: {second: {colour: red}}
moves: [place, link]
swap: true
end:
  - {when: connect, opener: east-west}
  - {when: stuck, reason: the board is full}
examples: e2 or e2f3

rules:
  - A turn either places a stone on an empty cell, or links two of the mover's stones that are
    diagonal neighbours. Links never cross.
  - After the opening stone, the second player may swap sides instead of moving.
  - A chain runs through orthogonal neighbours and along links. Black wins by joining east to west
    with one, and Red by joining north to south.
notation_notes:
  - "`e2` places a stone and `e2f3` links two. Row 1 is at the bottom."
  - "Standard: `@e2`, `e2-f3`, `swap`."
rulings:
  - decision: Black opens and joins east to west, unless only the other way fits the record.
    evidence: The page's rules and its race example agree. The 1992 rules, under the name Link, give
      Black north and south.
  - decision: Rows are numbered from the bottom.
    evidence: Only then does the sample match give the stones and links of its diagram.
