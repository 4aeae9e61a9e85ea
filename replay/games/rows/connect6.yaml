name: Connect6
titles: [1222 6-in-a-Row, Rows of 6]
designer: Bill Taylor and Michael Chisnall; found again by I-Chen Wu
year: 1993
source: Connect 6, World of Abstract Games
played_on: 19 by 19
confirmed: true

board: square
size: 19
diagonals: true
turns: 12*
restriction: none
limits:
  - zone: {within: centre, turn: 1, action: 1, given: {opening: centre}}
end: [{when: row, length: 6}, full]
options:
  size: {low: 6, high: 51, help: points along each side}
  opening:
    default: centre
    choices: [centre, free]
    help: where the first stone goes
    published: the first stone goes on the centre
    titles: {1222 6-in-a-Row: free}
habits: offsets
examples: j10 or -1,3

rules:
  - The opening turn places one stone on the centre, and every later turn two anywhere.
  - Six or more stones in a row, straight or diagonal, win.
notation_notes:
  - "`j10` places a stone. So does `-1,3`, one point left of the centre and three above it, which on
    the usual board is i7."
  - "Standard: `@j10`."
rulings:
  - decision: The first stone is on the centre. A record is read with `opening=free` only if its
      title or a diagram's labels show that it was played without edges.
    evidence: The rules ask for the middle, but the published matches, titled 1222 6-in-a-Row, had
      no edges and so no middle.
  - decision: A diagram without letters is laid where it best covers the stones.
    evidence: Such diagrams show only the part of the board that was used.
  - decision: A row of seven or more wins.
    evidence: Our choice, as in Wu's rules.
  - decision: A full board with no winner is a draw.
    evidence: Our choice; the rules are silent.
