name: ZeN
designer: Bill Taylor
year: 2004
source: ZeN, World of Abstract Games
played_on: torus of 15 by 15

board: square
size: 15
torus: true
numbering: up
pieces: {second: {colour: red}}
moves: [place, link]
end:
  - {when: wrap, by: first, ways_round: [horizontal, rising]}
  - {when: wrap, by: second, ways_round: [vertical, falling]}
  - {when: stuck, reason: the board is full}
examples: e2 or e2f3

rules:
  - A turn either places a stone on an empty cell, or links two of the mover's stones that are
    diagonal neighbours. Links never cross.
  - A chain runs through orthogonal neighbours and along links, across the edges too.
  - Z (Black) wins with a loop round the board that is horizontal, or that rises to the right as it
    winds.
  - N (Red) wins with one that is vertical, or that falls to the right.
notation_notes:
  - "No move list is published, so we read that of Quax: `e2` places a stone and `e2f3` links two.
    Row 1 is at the bottom."
  - "Standard: `@e2`, `e2-f3`."
rulings:
  - decision: Z opens, and there is no swap unless `swap=1` is given.
    evidence: The rules call N the second player, and have no swap.
  - decision: A spiral belongs to the side of its slope, however often it winds.
    evidence: Our choice; the rules show only a spiral that goes round once each way.
  - decision: A loop of the opponent's kind does not end the game.
    evidence: In the rules' spiral example both sides have a rising loop, and the win is Z's.
  - decision: A group that goes round in two directions wins.
    evidence: A walk through it can wind any way at all, and the opponent can make no loop.
  - decision: Rows are numbered from the bottom.
    evidence: The link that the page names a7 to k6 is drawn there only by this numbering.
